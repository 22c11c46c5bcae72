import Foundation

/// Tells the backend the time. Nothing else in it asks the system.
package struct WallClock: Sendable {
  package static let system = WallClock { Date() }

  private let read: @Sendable () -> Date

  package init(_ read: @escaping @Sendable () -> Date) {
    self.read = read
  }

  package var now: Date { read() }
}
