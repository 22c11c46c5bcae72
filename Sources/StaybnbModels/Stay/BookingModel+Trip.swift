import StaybnbCore

/// Choosing the trip.
extension BookingModel: DateChoosing {
  /// The stay.
  public internal(set) var listing: Listing {
    get { choice.listing }
    set { edit { $0.listing = newValue } }
  }

  /// The nights that are chosen, if any.
  public var dates: StayDates? { choice.dates }

  /// The length of the stay. A value that cannot be booked becomes the nearest that can.
  public var nights: Int {
    get { choice.trip.nights }
    set { editDates { $0.setNights(newValue) } }
  }

  /// The size of the party. A value outside the listing's limits becomes the nearest inside.
  public var guests: Int {
    get { party.guests }
    set { party.guests = newValue }
  }

  /// Who is coming. A party that the stay does not take becomes the nearest that it does.
  public var party: Party {
    get { choice.party }
    set { edit { $0.party = newValue } }
  }

  package var partyPicker: PartyPicker {
    get { choice.partyPicker }
    set { party = newValue.party }
  }

  /// Nil where there is no catalogue, and the sheet only prices a trip.
  package var picker: MonthPicker? { choice.picker }

  package var nightRange: ClosedRange<Int> { picker?.calendar.nightRange ?? listing.nightRange }

  /// Taps wait for the free nights, and for the answer to a booking.
  package var canChooseDates: Bool { status == .ready && !isSubmitting }

  /// What to offer in place of dates that cannot be had, once the service's calendar has come.
  package var nearestDates: [StayDates] {
    status == .ready ? choice.refusal?.nearestDates ?? [] : []
  }

  package func choose(_ dates: StayDates) { editDates { $0.choose(dates) } }

  package func pick(_ day: Day) {
    editDates { [nights] choice in choice.changeDates { $0.pick(day, nights: nights) } }
  }

  package func show(monthOf day: Day) { edit { $0.show(monthOf: day) } }

  package func clearDates() { editDates { choice in choice.changeDates { $0.clear() } } }
}
