import StaybnbCore
import StaybnbModels
import SwiftUI

/// A stay in a feed: its pictures, place, rating and title, and its price with every fee.
///
/// It takes the width that it is given.
public struct ListingCard: View {
  private let card: CardContent
  private let open: (@MainActor () -> Void)?

  /// Shows a stay priced for a usual trip: the nearest that it takes to 5 nights for 2 guests.
  ///
  /// A tap calls `open`. Without it the card leaves taps alone, and can be the label of a link.
  public init(
    listing: Listing, pricing: Pricing = .standard, open: (@MainActor () -> Void)? = nil
  ) {
    self.init(card: CardContent(listing: listing, pricing: pricing), open: open)
  }

  init(card: CardContent, open: (@MainActor () -> Void)?) {
    self.card = card
    self.open = open
  }

  /// The gallery above the words.
  public var body: some View {
    VStack(alignment: .leading, spacing: 10) {
      if let open {
        gallery.onTapGesture { open() }
        Button(action: { open() }, label: { CardText(card: card) }).buttonStyle(.plain)
      } else {
        gallery
        CardText(card: card)
      }
    }
    .accessibilityElement(children: .contain)
    .accessibilityIdentifier("listing-card")
  }

  private var gallery: some View {
    Color.clear
      .aspectRatio(1.2, contentMode: .fit)
      .overlay { PhotoGallery(listing: card.listing, gallery: card.gallery) }
      .roundedCorners()
  }
}

/// A stay where there is little room: one picture beside the words.
struct ListingRow: View {
  let card: CardContent
  let open: @MainActor () -> Void

  var body: some View {
    Button {
      open()
    } label: {
      HStack(spacing: 12) {
        PhotoTile(listing: card.listing, picture: card.gallery.pictures[0])
          .frame(width: 92, height: 92)
          .roundedCorners()
          .accessibilityHidden(true)
        CardText(card: card)
      }
      .contentShape(Rectangle())
    }
    .buttonStyle(.plain)
  }
}

private struct CardText: View {
  let card: CardContent
  @Environment(\.dynamicTypeSize) private var typeSize

  var body: some View {
    VStack(alignment: .leading, spacing: 3) {
      AdaptiveRow {
        Text(card.place ?? "").detailStyle().leadingAligned()
        RatingLabel(listing: card.listing).font(.subheadline)
      }
      Text(card.title).font(.headline)
      if !card.specs.isEmpty { Text(card.specs).detailStyle() }
      price.padding(.top, 2)
    }
    .lineLimit(typeSize.isAccessibilitySize ? 3 : 1)
    .multilineTextAlignment(.leading)
    .foregroundStyle(Palette.ink)
    .contentShape(Rectangle())
    .accessibilityElement(children: .ignore)
    .accessibilityLabel(Text(card.accessibilityLabel))
  }

  private var price: some View {
    ViewThatFits(in: .horizontal) {
      HStack {
        total
        Spacer(minLength: 8)
        nightly
      }
      VStack(alignment: .leading, spacing: 2) {
        total
        nightly
      }
    }
  }

  private var total: some View {
    TotalText(total: card.total, coverage: card.coverage).font(.subheadline)
  }

  private var nightly: some View {
    Text(card.nightly).font(.footnote).foregroundStyle(Palette.inkSoft)
  }
}

/// "$769 for 5 nights", with the amount in bold.
struct TotalText: View {
  let total: String
  let coverage: String

  var body: some View {
    Text("\(Text(total).bold()) \(coverage)")
  }
}
