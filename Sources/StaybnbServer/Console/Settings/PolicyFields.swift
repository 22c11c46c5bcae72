import StaybnbCore

/// The cancellation policy, as a row of two fields for each step.
struct PolicyFields {
  private static let mostSteps = 10

  let policy: CancellationPolicy?

  var values: [String: String] {
    var values: [String: String] = [:]
    for (row, step) in (policy?.steps ?? []).enumerated() {
      (values["days\(row)"], values["percent\(row)"]) = ("\(step.days)", "\(step.percent)")
    }
    return values
  }

  func html(in form: Form, today: Day) -> HTML {
    let count = min(Self.mostSteps, max(2, (policy?.steps.count ?? 0) + 1))
    let rows = (0..<count).map { row -> HTML in
      """
      <fieldset class="form-row"><legend class="visually-hidden">Step \(row + 1)</legend>\
      \(form.field("days\(row)", "Days before arrival", .number))\
      \(form.field("percent\(row)", "Refund (%)", .number))</fieldset>
      """
    }
    let reads = GuestText.policy(of: BookingTerms(cancellation: policy), checkIn: nil, today: today)
    return .panel(
      "Cancellation policy",
      note:
        "A guest who cancels at least so many days ahead gets that share back. With no steps, cancelling is free.",
      "\(rows)\(reads.map { #"<p class="notice lines">Guests now read:\#("\n" + $0)</p>"# as HTML })"
    )
  }

  /// The steps as the setting has them.
  static func text(in form: Submission) throws -> String {
    let steps = (0..<mostSteps).compactMap { row -> String? in
      let isUsed = !(form.text("days\(row)") + form.text("percent\(row)")).isBlank
      let numbers = ["days", "percent"].compactMap {
        form.number("\($0)\(row)", isRequired: isUsed)
      }
      return isUsed ? numbers.map(String.init).joined(separator: ":") : nil
    }.joined(separator: ",")
    try form.check()
    guard steps.isEmpty || CancellationPolicy(steps) != nil else {
      throw StayError(
        .invalid,
        "Each step needs its own number of days, up to 730, and a refund of 0 to 100 that is no larger than an earlier step’s",
        field: "days0")
    }
    return steps.isEmpty ? "none" : steps
  }
}
