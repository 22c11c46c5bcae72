import StaybnbCore

/// The words on the reserve bar and the booking sheet.
extension BookingModel {
  /// Why the dates that were asked for are not chosen.
  package var datesNotice: String? { choice.refusal?.reason }
  /// Why nothing was booked, or why the dates were dropped.
  package var notice: String? { problem ?? datesNotice }

  package var nightsText: String { Wording.count(nights, "night") }

  /// "2 to 28 nights", or the shortest stay from the day of arrival where its season has its own.
  package var nightsHint: String? {
    let shortest = nightRange.lowerBound
    guard dates != nil, shortest != listing.nightRange.lowerBound else {
      return listing.stayLengthText
    }
    return GuestText.shortestStayOnDates(nights: shortest)
  }

  /// "Up to 4 guests".
  package var guestsHint: String? { listing.partySizeText }
  /// "Up to 2 pets, at $30 each".
  package var petsHint: String? { listing.petsText(in: pricing.currency) }
  /// "$769".
  package var total: String { price.quote.totalText }
  /// "for 5 nights".
  package var coverage: String { price.quote.coverageText }

  /// The reserve bar's second line: the dates, or else the nightly price.
  package var barDetail: String {
    guard priceFailure == nil else { return GuestText.priceFailed }
    return dates?.shortText ?? price.quote.nightlyText(base: listing.pricePerNight)
  }

  /// The reserve bar's price, for VoiceOver.
  package var accessibilityLabel: String {
    [
      "\(total) \(coverage)", dates?.longText,
      price.quote.priceBeforeFeesText(base: listing.pricePerNight), priceFailure,
    ]
    .compactMap { $0 }.joined(separator: ", ")
  }

  /// Who is paid; nil where nothing can be booked.
  package var paymentNote: String? {
    desk.map { GuestText.confirmNote(for: $0.overview, terms: terms) }
  }

  /// What the guest agrees to by confirming.
  package var conditions: [DetailModel.Fact] {
    guard let desk else { return [] }
    let stated = GuestText.conditions(
      of: terms, quote: price.quote, checkIn: dates?.checkIn, today: desk.today)
    return (stated + GuestText.hostTerms(terms)).map(DetailModel.Fact.init)
  }

  package var confirmTitle: String {
    if isSubmitting { return "Confirming…" }
    guard let dates else { return "Choose your dates" }
    let title = desk.flatMap {
      GuestText.confirmTitle(
        terms: terms, quote: price.quote, checkIn: dates.checkIn, today: $0.today)
    }
    guard priceFailure == nil else { return title ?? "Confirm" }
    return title.map { "\($0) · \(total)" } ?? "Confirm for \(total)"
  }
}
