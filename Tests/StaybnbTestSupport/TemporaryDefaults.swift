import Foundation

/// Defaults that last for one test.
package final class TemporaryDefaults {
  package let defaults: UserDefaults
  private let name = "staybnb-test-\(UUID())"

  package init() throws {
    guard let defaults = UserDefaults(suiteName: name) else { throw CocoaError(.fileWriteUnknown) }
    self.defaults = defaults
  }

  deinit { defaults.removePersistentDomain(forName: name) }
}
