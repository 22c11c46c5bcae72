import Foundation
import StaybnbCore

/// A question that is asked again and again, of which only the newest answer counts.
@MainActor
final class LatestRequest {
  /// The request that is still awaited, if any.
  private(set) var task: Task<Void, Never>?
  /// Hears of each failure that counts, after whoever asked.
  var onFailure: @MainActor (StayError) -> Void = { _ in }

  /// Runs `work` off the main actor. Its reply or failure is dropped if another has been asked for.
  func run<Value: Sendable>(
    _ work: @escaping @Sendable () async throws -> Value,
    then finish: @escaping @MainActor (Result<Value, StayError>) -> Void
  ) {
    cancel()
    task = Task {
      let result: Result<Value, StayError>
      do {
        result = .success(try await work())
      } catch {
        result = .failure(StayError(explaining: error))
      }
      guard !Task.isCancelled else { return }
      task = nil
      finish(result)
      if case .failure(let error) = result { onFailure(error) }
    }
  }

  func cancel() {
    task?.cancel()
    task = nil
  }
}

extension StayError {
  fileprivate init(explaining error: any Error) {
    let isForPeople = error is any LocalizedError || error is URLError || error is CocoaError
    self =
      error as? StayError
      ?? StayError(.unavailable, isForPeople ? error.localizedDescription : "\(error)")
  }
}
