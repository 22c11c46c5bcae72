import Foundation
import StaybnbCore

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Sends every request of the client. It keeps no cookie and writes nothing to disk.
enum Sessions {
  /// Throws `unavailable` where no reply comes, and `CancellationError` where it is not wanted.
  static func reply(to request: URLRequest) async throws
    -> (body: Data, status: Int, response: URLResponse)
  {
    do {
      let (body, response) = try await data(for: request)
      try Task.checkCancellation()
      return (body, (response as? HTTPURLResponse)?.statusCode ?? 0, response)
    } catch {
      try Task.checkCancellation()
      let name = request.url?.host ?? "the server"
      throw StayError(.unavailable, "Cannot reach \(name): \(error.localizedDescription)")
    }
  }

  #if canImport(FoundationNetworking)
    /// Linux's URLSession waits for ever after a 401 whose challenge nobody answers.
    private final class ChallengeRefuser: NSObject, URLSessionTaskDelegate {
      func urlSession(
        _ session: URLSession, task: URLSessionTask,
        didReceive challenge: URLAuthenticationChallenge,
        completionHandler:
          @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
      ) {
        completionHandler(.cancelAuthenticationChallenge, nil)
      }
    }

    private static let usual = URLSession(
      configuration: .ephemeral, delegate: ChallengeRefuser(), delegateQueue: nil)

    private static func data(for request: URLRequest) async throws -> (Data, URLResponse) {
      do {
        // Linux's URLSession traps where a request is cancelled as it ends, so there it runs on.
        return try await Task { try await usual.data(for: request) }.value
      } catch let error as URLError where error.code == .cancelled {
        throw URLError(
          .userAuthenticationRequired, userInfo: [NSLocalizedDescriptionKey: "it asks for a log-in"]
        )
      }
    }
  #else
    private static let usual = URLSession(configuration: .ephemeral)

    /// The first request to the local network fails while the user is asked to allow it, unless it
    /// waits. An app may use plain http on the local network only.
    private static let local: URLSession = {
      let configuration = URLSessionConfiguration.ephemeral
      configuration.waitsForConnectivity = true
      configuration.timeoutIntervalForResource = 30
      return URLSession(configuration: configuration)
    }()

    private static func data(for request: URLRequest) async throws -> (Data, URLResponse) {
      try await (request.url?.scheme == "http" ? local : usual).data(for: request)
    }
  #endif
}
