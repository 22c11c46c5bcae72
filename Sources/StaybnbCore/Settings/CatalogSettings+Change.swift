import Foundation

extension CatalogSettings {
  /// What a host asks to change. Nil leaves a setting as it is.
  package struct Change: Equatable, Sendable {
    package var name: String?
    /// Empty for no contact.
    package var contact: String?
    /// A name such as `Europe/Lisbon`, or empty for the machine's zone.
    package var timeZone: String?
    package var cleaningFee: Amount?
    package var servicePercent: Amount?
    /// `.some(nil)` for no window.
    package var bookingWindow: Int??
    package var noticeDays: Int?
    package var gapNights: Int?
    package var bookings: [BookingSettings.Field: String]
    package var appearance: [Appearance.Field: String] = [:]
    /// Only a catalogue with no stays of its own can take another.
    package var currency: Currency?

    package init(
      name: String? = nil, contact: String? = nil, timeZone: String? = nil,
      cleaningFee: Amount? = nil, servicePercent: Amount? = nil, bookingWindow: Int?? = nil,
      noticeDays: Int? = nil, gapNights: Int? = nil, bookings: [BookingSettings.Field: String] = [:]
    ) {
      self.name = name
      self.contact = contact
      self.timeZone = timeZone
      self.cleaningFee = cleaningFee
      self.servicePercent = servicePercent
      self.bookingWindow = bookingWindow
      self.noticeDays = noticeDays
      self.gapNights = gapNights
      self.bookings = bookings
    }
  }

  /// The settings after a change. Throws one error with a fault for each value that is refused.
  package func applying(_ change: Change) throws(StayError) -> CatalogSettings {
    var faults: [StayError.Fault] = []
    func line(_ text: String, named field: String, atMost length: Int) -> String {
      let line = text.trimmingCharacters(in: .whitespaces)
      if !line.isPlainLine || !(1...length).contains(line.count) {
        faults.append(StayError.Fault(field, mustBe: "one line of 1 to \(length) characters"))
      }
      return line
    }

    var changed = self
    if let text = change.name { changed.name = line(text, named: "name", atMost: 60) }
    if let text = change.contact {
      changed.contact = text.isEmpty ? nil : line(text, named: "contact", atMost: 200)
    }
    if let text = change.timeZone {
      changed.timeZone = Self.timeZone(named: text)
      if changed.timeZone == nil, !text.isEmpty {
        faults.append(StayError.Fault("timeZone", mustBe: Self.expectedTimeZone(not: text)))
      }
    }
    let currency = change.currency ?? pricing.currency
    if let fee = change.cleaningFee, fee.fractionDigits.count > currency.decimals {
      let expectation = "an amount with at most \(currency.decimals) decimals in \(currency)"
      faults.append(StayError.Fault("cleaningFee", mustBe: expectation))
    }
    do {
      changed.pricing = try Pricing(
        currency: currency, cleaningFee: change.cleaningFee ?? pricing.cleaningFee,
        servicePercent: change.servicePercent ?? pricing.servicePercent)
    } catch {
      faults += error.faults
    }
    changed.calendarRules = CalendarRules(
      bookingWindow: change.bookingWindow ?? calendarRules.bookingWindow,
      noticeDays: change.noticeDays ?? calendarRules.noticeDays,
      gapNights: change.gapNights ?? calendarRules.gapNights)
    faults += BookingSettings.Field.allCases.compactMap { field in
      change.bookings[field].flatMap { changed.bookings.set(field, to: $0) }
    }
    faults += Appearance.Field.allCases.compactMap { field in
      change.appearance[field].flatMap { changed.appearance.set(field, to: $0) }
    }
    try StayError.check(faults + changed.calendarRules.faults)
    return changed
  }

  /// Takes no abbreviation such as PST and no offset, which may not follow summer time.
  private static func timeZone(named name: String) -> TimeZone? {
    name.contains("/") || name == "UTC" || name == "GMT" ? TimeZone(identifier: name) : nil
  }

  /// Suggests the zone whose city is spelt most like the one that was typed.
  private static func expectedTimeZone(not text: String) -> String {
    func city(_ identifier: String) -> String {
      FoldedText.key(String(identifier.split(separator: "/").last?.prefix(100) ?? ""))
    }
    let typed = city(text)
    let nearest = (TimeZone.knownTimeZoneIdentifiers + ["UTC"])
      .map { (distance: typed.editDistance(to: city($0)), name: $0) }
      .filter { $0.distance <= typed.count / 4 }.min { $0 < $1 }
    guard let nearest else { return "a time zone such as Europe/Lisbon, not '\(text)'" }
    return "a time zone, not '\(text)' (did you mean '\(nearest.name)'?)"
  }
}
