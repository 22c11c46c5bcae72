import MapClustering
import StaybnbCore

/// A marker, ready to draw.
package struct Pin: Hashable, Sendable, Identifiable {
  package enum Kind: Hashable, Sendable {
    case price, cluster, stack
  }

  /// Points right and down from the pin's coordinate.
  package struct Offset: Hashable, Sendable {
    package static let zero = Offset(x: 0, y: 0)

    package let x: Double
    package let y: Double
  }

  let marker: StayMarker
  let currency: Currency
  /// The selected stay's own pin.
  package internal(set) var isSelected = false
  /// The cluster that holds the selected stay, or the stack that is listed.
  package internal(set) var isHighlighted = false
  /// Where it starts when it first appears: on the cluster that it splits out of, or else zero.
  package internal(set) var splitOffset = Offset.zero
  /// Set while it leaves: where the cluster that it merges into is.
  package internal(set) var mergeOffset: Offset?

  package var id: MarkerID<Listing.ID> { marker.id }
  package var coordinate: Coordinate { marker.coordinate }
  package var isLeaving: Bool { mergeOffset != nil }
  package var kind: Kind { marker.count == 1 ? .price : marker.isStacked ? .stack : .cluster }

  /// A pin's price, such as `$120`, or a cluster's count, such as `1.2K`.
  package var label: String {
    kind == .price ? currency.formatShort(marker.lowestPrice) : Wording.short(Int64(marker.count))
  }

  package var accessibilityLabel: String {
    let price = currency.formatShort(marker.lowestPrice)
    return switch kind {
    case .price: GuestText.pin(price: price)
    case .cluster: GuestText.cluster(count: label, price: price)
    case .stack: GuestText.stack(count: label, price: price)
    }
  }

  package var accessibilityHint: String {
    switch kind {
    case .price: "Shows the stay"
    case .cluster: "Zooms in"
    case .stack: "Lists the stays"
    }
  }
}

extension Pin.Offset {
  init(from marker: StayMarker, to parent: StayMarker, atZoom zoom: Double) {
    (x, y) = Camera.offset(from: marker.coordinate, to: parent.coordinate, atZoom: zoom)
  }
}
