import Observation
import StaybnbCore

/// The booking sheet: a trip within a stay's limits, and its price.
@MainActor
@Observable
public final class BookingModel {
  /// A line of the breakdown.
  package struct Row: Hashable, Sendable, Identifiable {
    package let id: Quote.Line.Kind
    package let label: String
    package let amount: String
  }

  /// The stay.
  public internal(set) var listing: Listing
  private let pricing: Pricing
  private var askedNights: Int?
  private var askedGuests: Int?

  /// Opens on the nearest trip that the stay takes: 5 nights for 2 unless told otherwise.
  public init(
    listing: Listing, pricing: Pricing = .standard, nights: Int? = nil, guests: Int? = nil
  ) {
    self.listing = listing
    self.pricing = pricing
    askedNights = nights
    askedGuests = guests
  }

  /// The price of the trip, worked out on each reading.
  public var quote: Quote {
    pricing.quote(for: listing, nearNights: askedNights, guests: askedGuests)
  }

  /// The length of the stay. A value outside the listing's limits becomes the nearest inside.
  public var nights: Int {
    get { quote.nights }
    set { askedNights = newValue }
  }

  /// The size of the party. A value outside the listing's limits becomes the nearest inside.
  public var guests: Int {
    get { quote.guests }
    set { askedGuests = newValue }
  }

  package var nightRange: ClosedRange<Int> { listing.nightRange }
  package var guestRange: ClosedRange<Int> { listing.guestRange }
  package var nightsText: String { Wording.count(nights, "night") }
  package var guestsText: String { Wording.count(guests, "guest") }
  /// "2 to 28 nights".
  package var nightsHint: String? { listing.stayLengthText }
  /// "Up to 4 guests".
  package var guestsHint: String? { listing.partySizeText }
  /// "Total (USD)".
  package var totalLabel: String { quote.totalLabel }
  /// "$769".
  package var total: String { quote.totalText }
  /// "for 5 nights".
  package var coverage: String { quote.coverageText }
  /// "$120 a night".
  package var nightly: String { listing.nightlyText(in: pricing.currency) }
  /// The reserve bar's price, for VoiceOver.
  package var accessibilityLabel: String { "\(total) \(coverage), \(nightly) before fees" }
  package var paymentNote: String { Quote.paymentNote }

  package var rows: [Row] {
    quote.lines.map {
      Row(id: $0.kind, label: $0.label, amount: pricing.currency.format($0.amount))
    }
  }
}
