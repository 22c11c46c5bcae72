import Foundation

extension Rates {
  /// ``faults`` for a host who typed one season, discount or tax, and sees no JSON. Each has its
  /// field's bare name, such as `price`, and no position in a list.
  package var typedFaults: [StayError.Fault] {
    faults.map { fault in
      StayError.Fault(
        String(fault.field.split(separator: ".").last ?? ""),
        mustBe: fault.expectation.replacingOccurrences(
          of: #" \(\w+ \d+\)$"#, with: "", options: .regularExpression))
    }
  }
}
