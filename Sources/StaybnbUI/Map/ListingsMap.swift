import MapClustering
import StaybnbCore
import StaybnbModels
import SwiftUI

/// A map of stays as price pins, which gather into clusters wherever they would overlap.
///
/// A tap on a pin selects its stay. A tap on a cluster zooms in, or lists the stays where they
/// share one spot. The camera frames the stays when they change, and at no other time.
///
/// ```swift
/// @State private var selected: Listing.ID?
///
/// var body: some View {
///   ListingsMap(listings: listings, selected: $selected)
/// }
/// ```
public struct ListingsMap: View {
  private enum Source {
    case listings([Listing], selected: Binding<Listing.ID?>, currency: Currency)
    case search(ExploreModel, insets: ViewInsets)
  }

  private let source: Source

  /// Shows an array of stays, which is clustered off the main actor. `currency` is that of their
  /// prices. `selected` becomes nil if its stay leaves the array.
  public init(listings: [Listing], selected: Binding<Listing.ID?>, currency: Currency = .usd) {
    source = .listings(listings, selected: selected, currency: currency)
  }

  /// Shows a search's stays, and offers "Search this area" once the guest has moved the map.
  /// The selection is `search.map.selection`. `insets` are the margins that other views cover.
  public init(search: ExploreModel, insets: ViewInsets = .zero) {
    source = .search(search, insets: insets)
  }

  /// The map.
  public var body: some View {
    switch source {
    case .listings(let listings, let selected, let currency):
      ArrayMap(listings: listings, selected: selected, currency: currency).id(currency)
    case .search(let model, let insets):
      SearchMap(model: model, insets: insets).id(ObjectIdentifier(model))
    }
  }
}

private struct ArrayMap: View {
  private let listings: [Listing]
  @Binding private var selected: Listing.ID?
  @State private var model: MapModel

  init(listings: [Listing], selected: Binding<Listing.ID?>, currency: Currency) {
    self.listings = listings
    _selected = selected
    _model = State(initialValue: MapModel(pricing: Pricing.standard.with(currency)))
  }

  var body: some View {
    PinMap(model: model, insets: .zero)
      .onChange(of: listings, initial: true) { model.show(listings) }
      .onChange(of: selected, initial: true) { model.selection = selected }
      .onChange(of: model.selection) { selected = model.selection }
  }
}

private struct SearchMap: View {
  let model: ExploreModel
  let insets: ViewInsets

  var body: some View {
    PinMap(model: model.map, insets: insets)
      .overlay(alignment: .top) { notices.barTypeSize() }
      .onAppear { model.start() }
  }

  private var notices: some View {
    VStack(spacing: 8) {
      if let failure = model.map.failure ?? model.selectionFailure {
        FailureNote(message: failure) { model.retry() }
      } else if model.offersAreaSearch {
        Button("Search this area", systemImage: "magnifyingglass") { model.searchThisArea() }
          .buttonStyle(CapsuleButtonStyle(fill: .raised, text: .ink))
      } else if model.status != .ready {
        Text(model.heading).detailStyle().padding(12).floating(in: Capsule())
      }
    }
    .padding(12)
    .padding(.trailing, CGFloat(insets.right))
    .motion(following: model.offersAreaSearch)
  }
}
