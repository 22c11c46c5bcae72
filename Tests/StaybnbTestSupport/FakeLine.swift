import StaybnbBackend

/// The way to a fake service, on which a test can lose a request or its answer, or act meanwhile.
package struct FakeLine {
  /// Each runs once for a call. A failure that it gives ends the call.
  package var beforeRequest: () -> ProviderFailure? = { nil }
  package var beforeAnswer: () -> ProviderFailure? = { nil }

  package init() {}

  /// No request arrives.
  package static func failing(_ kind: ProviderFailure.Kind, _ cause: String = "it is down") -> Self
  {
    var line = FakeLine()
    line.beforeRequest = { ProviderFailure(kind, cause) }
    return line
  }

  /// Each request is carried out, and no answer arrives.
  package static var losingAnswers: Self {
    var line = FakeLine()
    line.beforeAnswer = { ProviderFailure(.unanswered, "no answer") }
    return line
  }

  func carry<Answer>(_ request: () throws(ProviderFailure) -> Answer) throws(ProviderFailure)
    -> Answer
  {
    if let failure = beforeRequest() { throw failure }
    let answer = try request()
    if let failure = beforeAnswer() { throw failure }
    return answer
  }
}
