extension CatalogOverview {
  /// What a guest must know before booking, and after: who is paid, and whether the stay is real.
  package var bookingNote: String {
    Quote.paymentNote + (isSample ? " This sample stay is fictional, so nobody expects you." : "")
  }
}
