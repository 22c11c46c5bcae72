import Foundation
import StaybnbCore

/// The `settings` table, which has a row of text for each setting, and `booking_modes`.
extension Transaction {
  package func settings() throws -> CatalogSettings {
    var stored: [String: String] = [:]
    try forEach("SELECT name, value FROM settings") { row in
      stored[try row["name"]] = try row["value"] as String
    }
    let standard = CatalogSettings()
    let pricing = try Pricing(
      currency: stored["currency"].flatMap { Currency($0) } ?? standard.pricing.currency,
      cleaningFee: stored["cleaningFee"].flatMap { Amount($0) } ?? standard.pricing.cleaningFee,
      servicePercent: stored["servicePercent"].flatMap { Amount($0) }
        ?? standard.pricing.servicePercent)
    let rules = CalendarRules(
      bookingWindow: stored["bookingWindow"].flatMap { Int($0) },
      noticeDays: stored["noticeDays"].flatMap { Int($0) } ?? 0,
      gapNights: stored["gapNights"].flatMap { Int($0) } ?? 0)
    var settings = CatalogSettings(
      storedName: stored["name"] ?? standard.name, contact: stored["contact"],
      timeZone: stored["timeZone"].flatMap(TimeZone.init(identifier:)), pricing: pricing,
      calendarRules: rules, isSample: stored["isSample"] == "1")
    for field in BookingSettings.Field.allCases {
      guard let text = stored[field.rawValue] else { continue }
      guard settings.bookings.set(field, to: text) == nil else {
        throw StayError.damaged("setting")
      }
    }
    for field in Appearance.Field.allCases {
      guard settings.appearance.set(field, to: stored[field.rawValue] ?? "") == nil else {
        throw StayError.damaged("setting")
      }
    }
    return settings
  }

  package func save(_ settings: CatalogSettings) throws {
    var rows: [(name: String, value: String?)] = [
      ("name", settings.name), ("contact", settings.contact),
      ("timeZone", settings.timeZone?.identifier), ("isSample", settings.isSample ? "1" : "0"),
      ("currency", settings.pricing.currency.code),
      ("cleaningFee", settings.pricing.cleaningFee.description),
      ("servicePercent", settings.pricing.servicePercent.description),
      ("bookingWindow", settings.calendarRules.bookingWindow?.description),
      ("noticeDays", settings.calendarRules.noticeDays.description),
      ("gapNights", settings.calendarRules.gapNights.description),
    ]
    rows += BookingSettings.Field.allCases.map { ($0.rawValue, settings.bookings.text(of: $0)) }
    rows += Appearance.Field.allCases.map { ($0.rawValue, settings.appearance.text(of: $0)) }
    try run("DELETE FROM settings WHERE name IN \(list: rows.map(\.name))")
    try insert(
      rows.filter { $0.value != nil }, into: "settings",
      [Column("name") { $0.name }, Column("value") { $0.value }])
    try log(.settings, of: [nil])
  }

  /// How one stay is booked, where that is not left to the site's setting.
  package func bookingMode(of stay: Listing.ID) throws -> BookingSettings.Mode? {
    try all("SELECT mode FROM booking_modes WHERE stay_id = \(stay)") {
      try $0["mode"] as BookingSettings.Mode
    }.first
  }

  package func setBookingMode(_ mode: BookingSettings.Mode?, of stay: Listing.ID) throws {
    try run("DELETE FROM booking_modes WHERE stay_id = \(stay)")
    guard let mode else { return }
    try run("INSERT INTO booking_modes (stay_id, mode) VALUES (\(stay), \(mode))")
  }
}

extension BookingSettings.Mode: StoredAsText {}
