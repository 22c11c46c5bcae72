import StaybnbCore

/// What a quote is for.
struct PlannedTrip: Hashable, Sendable {
  let nights: Int
  let checkIn: Day?
  let party: Party
}

/// What a guest has asked of one stay, and the nearest trip that the stay takes.
struct TripChoice: Hashable, Sendable {
  /// Dates that were asked for and cannot be had.
  struct Refusal: Hashable, Sendable {
    let dates: StayDates
    let reason: String
    let nearestDates: [StayDates]
  }

  var listing: Listing
  /// Zero where the catalogue's service knows nothing of pets, and would lose them from a booking.
  var mostPets = Int.max
  /// Nil where there is no catalogue.
  private(set) var picker: MonthPicker?
  /// It stands until the guest chooses other dates.
  private(set) var refusal: Refusal?
  private var askedNights: Int?
  private var askedParty: Party

  init(listing: Listing, nights: Int?, guests: Int?) {
    self.listing = listing
    askedNights = nights
    askedParty = NearestTrip.party(guests: guests, children: 0, pets: 0)
  }

  var dates: StayDates? { picker?.calendar.dates }

  var trip: PlannedTrip {
    PlannedTrip(nights: dates?.nights ?? nearest.nights, checkIn: dates?.checkIn, party: party)
  }

  var party: Party {
    get { partyPicker.party }
    set { askedParty = newValue }
  }

  var partyPicker: PartyPicker {
    PartyPicker(
      askedParty, guestRange: listing.guestRange,
      petRange: listing.petRange.clamped(to: 0...max(0, mostPets)))
  }

  /// The price by the listing's own rates, which need not be what a service charges.
  func estimate(by pricing: Pricing) -> PriceBreakdown {
    PriceBreakdown(quote: pricing.quote(for: listing, on: nearest), checkIn: dates?.checkIn)
  }

  private var nearest: NearestTrip {
    let party = party
    return NearestTrip(
      at: listing, dates: dates, nights: dates?.nights ?? askedNights, guests: party.guests,
      children: party.children, pets: party.pets)
  }

  // MARK: Dates

  /// Starts again from some dates, made as long as the stay needs. Until the service's calendar has
  /// come, `availability` is nil and every night from `today` counts as free.
  mutating func ask(for dates: StayDates?, in availability: Availability?, today: Day) {
    let wanted = NearestTrip(at: listing, dates: dates, guests: nil).dates
    let lengths = listing.arrivalRule(on: wanted?.checkIn).nightRange
    picker = MonthPicker(
      availability: availability ?? Availability(today: today, nightRange: lengths), dates: wanted)
    askedNights = dates?.nights
    explain(wanted)
  }

  /// Chooses dates that the calendar allows, and turns to their month.
  mutating func choose(_ dates: StayDates) {
    guard let availability = picker?.calendar.availability else { return }
    picker = MonthPicker(availability: availability, dates: dates)
    askedNights = dates.nights
    explain(dates)
  }

  mutating func setNights(_ nights: Int) {
    askedNights = nights
    if dates != nil { changeDates { $0.setNights(nights) } }
  }

  mutating func changeDates(_ change: (inout StayCalendar) -> Void) {
    guard var calendar = picker?.calendar else { return }
    change(&calendar)
    picker?.calendar = calendar
    (askedNights, refusal) = (dates?.nights ?? askedNights, nil)
  }

  mutating func show(monthOf day: Day) { picker?.show(monthOf: day) }

  /// Takes up a newer calendar, and drops dates that it does not allow.
  mutating func update(_ availability: Availability) {
    let wanted = dates ?? refusal?.dates
    picker?.update(availability)
    explain(wanted)
  }

  private mutating func explain(_ wanted: StayDates?) {
    refusal = nil
    guard dates == nil, let wanted, let availability = picker?.calendar.availability,
      let reason = availability.reason(against: wanted)
    else { return }
    refusal = Refusal(
      dates: wanted, reason: reason, nearestDates: availability.nearestDates(to: wanted))
  }
}
