import Foundation
import StaybnbCore

extension UsageError {
  /// Runs `body`, and turns the faults that it finds in fields into faults in their flags.
  /// `flags` has those that are not named after their field.
  static func namingFlags<Result>(_ flags: [String: String] = [:], _ body: () throws -> Result)
    throws -> Result
  {
    do {
      return try body()
    } catch let error as StayError where !error.faults.isEmpty {
      let faults = error.faults.map {
        "\(flags[$0.field] ?? "--" + $0.field.hyphenated) must be \($0.expectation)"
      }
      throw UsageError(
        faults.joined(separator: "; ")
          .replacingOccurrences(
            of: "minNights or arrivalDays", with: "--min-nights or --arrival-days"))
    }
  }
}
