/// What holds for a catalogue as a whole.
package struct CatalogSettings: Hashable, Sendable {
  /// The site's name.
  package var name = "Staybnb"
  package var pricing = Pricing.standard
  /// Whether the stays are the fictional sample, which the first real import removes.
  package var isSample = false

  package init() {}
}
