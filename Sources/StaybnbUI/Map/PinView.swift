import StaybnbModels
import SwiftUI

/// A pin that slides out of the cluster that it splits from, and into the one that it merges with.
///
/// MapKit cannot animate an annotation's coordinate, so the view inside is offset instead.
struct PinView: View {
  let pin: Pin
  let reduceMotion: Bool
  @State private var hasArrived = false

  var body: some View {
    label
      .scaleEffect(hasArrived || reduceMotion ? 1 : 0.7)
      .opacity(pin.isLeaving ? 0 : 1)
      .offset(x: CGFloat(offset.x), y: CGFloat(offset.y))
      .animation(slide, value: hasArrived)
      .animation(slide, value: pin.isLeaving)
      .onAppear { hasArrived = true }
  }

  private var slide: Animation? { reduceMotion ? nil : Animation.easeOut(duration: 0.3) }

  private var offset: Pin.Offset {
    pin.mergeOffset ?? (hasArrived ? Pin.Offset.zero : pin.splitOffset)
  }

  private var label: some View {
    shape
      .accessibilityElement(children: .ignore)
      .accessibilityLabel(Text(pin.accessibilityLabel))
      .accessibilityHint(Text(pin.accessibilityHint))
      .accessibilityAddTraits(.isButton)
      .accessibilityAddTraits(pin.isSelected ? .isSelected : [])
      .accessibilityIdentifier(pin.kind == .price ? "map-pin" : "map-cluster")
  }

  @ViewBuilder private var shape: some View {
    if pin.kind == .price {
      PricePin(text: pin.label, isSelected: pin.isSelected)
    } else {
      ClusterPin(text: pin.label, isSelected: pin.isHighlighted)
    }
  }
}
