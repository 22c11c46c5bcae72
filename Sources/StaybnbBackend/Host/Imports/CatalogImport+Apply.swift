import StaybnbCore
import StaybnbDatabase

/// Ending an import.
extension CatalogImport {
  /// Someone changed what the import rests on while its files were read.
  package struct Overtaken: Error {}

  /// The bookings that have a night which the import blocks. They still stand.
  package func clashes() throws -> [Booking] {
    try host.database.read { try $0.bookings(clashingWith: blocks, today: today) }
  }

  /// For the same files, it differs once another stay would be added, changed or removed, or one of
  /// them has been saved.
  package var plan: String {
    Fingerprint(of: staged.versions.sorted() + ["and"] + removals.sorted().map(\.description))
      .description
  }

  /// The first few stays that it adds or changes, as they are and as they will be.
  package func firstChanges(_ limit: Int) throws -> [(before: Listing?, after: Listing)] {
    try staged.stayIDs.prefix(limit).compactMap { id in
      try staged.stay(id).map { (try stayBeforeImport(id), $0) }
    }
  }

  /// Makes every staged change in one write, or throws and makes none. Bookings, settings and stays
  /// that the import leaves alone may have changed meanwhile. If any other stay has, it throws
  /// ``Overtaken``, so that neither change is lost in silence.
  package func apply() throws {
    do {
      try host.database.write { transaction in
        try applySettings(in: transaction)
        guard try photosReliedOn.isSubset(of: transaction.photoNames()) else { throw Overtaken() }
        try staged.write(to: transaction)
        try transaction.removeListings(removals)
        try transaction.setBlocks(blocks, from: .catalog)
        for outline in outlines { try transaction.save(outline) }
        try transaction.save(aliases: newAliases)
        try transaction.save(columnChoices: newColumnChoices)
        try transaction.removeUnusedPhotos()
      }
    } catch is EditConflict {
      throw Overtaken()
    }
  }

  private func applySettings(in transaction: Transaction) throws {
    try transaction.dropSample()
    var settings = try transaction.settings()
    if settings.pricing.currency != currency {
      guard try !transaction.hasStays() else { throw Overtaken() }
      settings.pricing = settings.pricing.with(currency)
    }
    try transaction.save(settings)
  }
}
