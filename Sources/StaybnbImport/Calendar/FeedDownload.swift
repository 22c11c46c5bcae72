import Foundation
import StaybnbCore

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension FeedAddress {
  /// Waits for the whole body, for at most `seconds`. Throws a ``FeedError``.
  package func fetch(within seconds: Int) throws -> [UInt8] {
    let download = FeedDownload(host: host)
    let session = URLSession(configuration: .ephemeral, delegate: download, delegateQueue: nil)
    defer { session.invalidateAndCancel() }
    var request = URLRequest(
      url: url, cachePolicy: .reloadIgnoringLocalCacheData, timeoutInterval: Double(seconds + 1))
    request.setValue("Staybnb", forHTTPHeaderField: "User-Agent")
    session.dataTask(with: request).resume()
    // The request's own timeout starts again with each byte.
    guard download.ended.wait(timeout: .now() + .seconds(seconds)) == .success else {
      throw FeedError("\(host) took more than \(Wording.count(seconds, "second"))")
    }
    return try download.outcome.withLock { try $0.get() }
  }
}

/// Gathers one response, and gives up as soon as it is known to be useless.
private final class FeedDownload: NSObject, URLSessionDataDelegate, Sendable {
  let ended = DispatchSemaphore(value: 0)
  let outcome = Locked(Result<[UInt8], FeedError>.success([]))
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
    let allowed = ["https", task.originalRequest?.url?.scheme]
    let isAllowed = allowed.contains(newRequest.url?.scheme?.lowercased())
    if !isAllowed { fail(FeedError("\(host) redirected to an address that is not https")) }
    completionHandler(isAllowed ? newRequest : nil)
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
    case .httpTooManyRedirects?: "it redirects too often"
    default: "the connection broke off or could not be made secure"
    }
  }
}
