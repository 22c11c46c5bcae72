extension String {
  /// `time-zone` for `timeZone`.
  package var hyphenated: String {
    map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
  }
}
