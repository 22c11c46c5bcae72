import HTTPServer

extension Request {
  /// Throws where a browser says that another site's page sent the request.
  func checkIsNotCrossSite() throws(Failure) {
    let isOurs =
      if let site = header("Sec-Fetch-Site") {
        site == "same-origin"
      } else if let origin = header("Origin")?.lowercased() {
        ["http://", "https://"].contains { origin == $0 + (header("Host")?.lowercased() ?? "") }
      } else {
        true
      }
    guard isOurs else {
      throw Failure(.forbidden, "Another site's page cannot book, cancel or change anything here")
    }
  }
}
