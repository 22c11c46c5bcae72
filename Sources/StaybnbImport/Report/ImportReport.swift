import StaybnbCore

/// What an import did, or in a dry run would do. Its JSON is what `import --json` prints.
package struct ImportReport: Equatable, Sendable, Encodable {
  package struct File: Equatable, Sendable, Encodable {
    package let path: String
    package let format: String
  }

  package internal(set) var files: [File] = []
  /// Rows of listings: `imported` and `skipped` together.
  package internal(set) var read = 0
  /// `added` and `updated` together.
  package internal(set) var imported = 0
  package internal(set) var added = 0
  package internal(set) var updated = 0
  package internal(set) var skipped = 0
  /// Why rows were skipped.
  package internal(set) var reasons: [Finding] = []
  /// Values of imported rows that were changed or left out.
  package internal(set) var warnings: [Finding] = []
  /// Values of imported rows that were filled in.
  package internal(set) var defaults: [Finding] = []
  package internal(set) var removedSamples = 0
  package internal(set) var currency = Currency.usd
  package internal(set) var currencyAssumed = false
  package internal(set) var dryRun = false
}

extension ImportReport: CustomStringConvertible {
  /// The report for a person to read.
  package var description: String {
    func number(_ count: Int) -> String { Wording.grouped(Int64(count)) }
    var lines = files.map { "\($0.path): \($0.format)" }
    lines.append(
      "Read \(Wording.count(read, "row")): \(number(added)) added, \(number(updated)) updated, "
        + "\(number(skipped)) skipped.")
    for (heading, findings) in [
      ("Skipped", reasons), ("Warnings", warnings), ("Defaults", defaults),
    ]
    where !findings.isEmpty {
      lines.append(heading + ":")
      lines += findings.map { "  " + $0.summary(namingFiles: files.count > 1) }
    }
    if removedSamples > 0 {
      let verb = dryRun ? "Would remove" : "Removed"
      lines.append("\(verb) the sample catalogue (\(Wording.count(removedSamples, "stay"))).")
    }
    lines.append(
      currencyAssumed
        ? "No --currency was given, so prices are assumed to be in \(currency)."
        : "Prices are in \(currency).")
    if dryRun { lines.append("This was a dry run: nothing was written.") }
    return lines.joined(separator: "\n")
  }
}
