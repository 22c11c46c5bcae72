import Foundation
import StaybnbCore

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension FeedAddress {
  private static let redirectLimit = 10

  /// Waits for the whole body, for at most `seconds`. Throws a ``FeedError``.
  package func fetch(within seconds: Int) throws -> [UInt8] {
    let deadline = DispatchTime.now() + .seconds(seconds)
    var next = self
    for _ in 0...Self.redirectLimit {
      let download = FeedDownload(host: host)
      let session = URLSession(configuration: .ephemeral, delegate: download, delegateQueue: nil)
      defer { session.invalidateAndCancel() }
      var request = URLRequest(url: next.url, timeoutInterval: Double(seconds + 1))
      request.setValue("Staybnb", forHTTPHeaderField: "User-Agent")
      session.dataTask(with: request).resume()
      // The request's own timeout starts again with each byte.
      guard download.ended.wait(timeout: deadline) == .success else {
        throw FeedError("\(host) took more than \(Wording.count(seconds, "second"))")
      }
      guard let target = download.redirect.withLock({ $0 }) else {
        return try download.outcome.withLock { try $0.get() }
      }
      guard let moved = FeedAddress(target), ["https", next.url.scheme].contains(moved.url.scheme)
      else { throw FeedError("\(host) redirected to an address that is not https") }
      next = moved
    }
    throw FeedError("\(host) redirects too often")
  }
}

/// Gathers one response, and gives up as soon as it is known to be useless.
private final class FeedDownload: NSObject, URLSessionDataDelegate, Sendable {
  let ended = DispatchSemaphore(value: 0)
  let outcome = Locked(Result<[UInt8], FeedError>.success([]))
  let redirect = Locked<String?>(nil)
  private let host: String

  init(host: String) {
    self.host = host
  }

  /// The status is judged here because, on Linux, a task that meets a 401 never completes.
  func urlSession(
    _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
    completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
  ) {
    check(response)
    completionHandler(.allow)
  }

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    let size = outcome.withLock { outcome in
      guard case .success(var body) = outcome else { return 0 }
      outcome = .success([])  // Leaves one reference, so that appending does not copy.
      body += data
      outcome = .success(body)
      return body.count
    }
    if size > ReadLimits.calendarBytes { fail(FeedError(ReadLimits.calendarTooLarge)) }
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection: HTTPURLResponse,
    newRequest: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
  ) {
    // The handler is left uncalled: on Linux, an answer that crosses a cancellation traps.
    redirect.withLock { $0 = newRequest.url?.absoluteString ?? "" }
    ended.signal()
  }

  func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError: (any Error)?) {
    check(task.response)
    if let error = didCompleteWithError {
      fail(FeedError("cannot fetch from \(host): \(Self.cause(of: error))"))
    } else {
      ended.signal()
    }
  }

  private func check(_ response: URLResponse?) {
    guard let status = (response as? HTTPURLResponse)?.statusCode, status != 200 else { return }
    fail(FeedError("\(host) answered with status \(status)"))
  }

  /// The first failure stands.
  private func fail(_ error: FeedError) {
    outcome.withLock { $0 = $0.flatMap { _ in .failure(error) } }
    ended.signal()
  }

  /// In our own words, as the system's may quote the address.
  private static func cause(of error: any Error) -> String {
    switch (error as? URLError)?.code {
    case .cannotFindHost?, .dnsLookupFailed?: "its name was not found"
    case .cannotConnectToHost?, .notConnectedToInternet?: "it cannot be reached"
    default: "the connection broke off or could not be made secure"
    }
  }
}
