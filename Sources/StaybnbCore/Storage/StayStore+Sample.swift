extension StayStore {
  /// Fills a store that has no stays with the sample catalogue, and says whether it did.
  @discardableResult
  package func loadSampleIfEmpty() throws -> Bool {
    guard try isEmpty() else { return false }
    return try edit { editor in
      // Another process may have got here first.
      guard try editor.stayCount() == 0 else { return false }
      var settings = try editor.settings()
      settings.isSample = true
      settings.pricing = settings.pricing.with(SampleCatalog.currency)
      try editor.save(settings)
      for listing in SampleCatalog() { try editor.save(listing) }
      return true
    }
  }
}
