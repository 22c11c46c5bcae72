import StaybnbCore
import StaybnbDatabase

/// Every use case of a host. Each function is one transaction, and loads no search index.
package struct HostService: Sendable {
  let database: Database
  let clock: WallClock
  /// Where it is set, a change to a booking of another `version` throws `EditConflict`. So a form
  /// that is sent twice records one payment.
  package var expectedBookingVersion: String?

  package init(database: Database, clock: WallClock = .system) {
    self.database = database
    self.clock = clock
  }

  package func settings() throws -> CatalogSettings { try database.read { try $0.settings() } }

  /// The day that it is in the catalogue's time zone.
  package func today() throws -> Day { try database.read { try $0.today(by: clock) } }

  /// Returns the new settings. Throws an error with a fault for each value that is refused.
  ///
  /// `check` is given the settings as they are at that moment, and throws to change nothing.
  @discardableResult
  package func changeSettings(
    _ change: CatalogSettings.Change, check: (CatalogSettings) throws -> Void = { _ in }
  ) throws -> CatalogSettings {
    // Showing the settings must not wait for another writer.
    let current = try settings()
    guard try current.applying(change) != current else { return current }
    return try database.write { transaction in
      let old = try transaction.settings()
      try check(old)
      let (changed, currency) = (try old.applying(change), old.pricing.currency)
      if changed.pricing.currency != currency, !old.isSample, try transaction.hasStays() {
        throw StayError.invalid("currency", mustBe: "\(currency), which your stays are priced in")
      }
      try transaction.save(changed)
      if changed.appearance.logo != old.appearance.logo { try transaction.removeUnusedPhotos() }
      return changed
    }
  }

  package func removeSample() throws { try database.write { try $0.dropSample() } }

  /// Whether there are stays other than the sample's.
  package func hasOwnStays() throws -> Bool {
    try database.read { try $0.hasStays() && !$0.settings().isSample }
  }

  /// Fills a database that has no stays and no account with the sample catalogue, and says whether it did.
  @discardableResult
  package func loadSampleIfEmpty() throws -> Bool {
    guard try database.read({ try !$0.hasStays() && $0.accounts().isEmpty }) else { return false }
    let sample = Array(SampleCatalog())
    return try database.write { transaction in
      // Another process may have got here first.
      guard try !transaction.hasStays() else { return false }
      var settings = try transaction.settings()
      settings.isSample = true
      settings.pricing = settings.pricing.with(SampleCatalog.currency)
      try transaction.save(settings)
      try transaction.save(sample)
      return true
    }
  }
}
