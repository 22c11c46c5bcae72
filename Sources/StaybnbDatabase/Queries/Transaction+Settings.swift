import Foundation
import StaybnbCore

/// The `settings` table, which has a row of text for each setting.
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
    return CatalogSettings(
      storedName: stored["name"] ?? standard.name, contact: stored["contact"],
      timeZone: stored["timeZone"].flatMap(TimeZone.init(identifier:)), pricing: pricing,
      calendarRules: rules, isSample: stored["isSample"] == "1")
  }

  package func save(_ settings: CatalogSettings) throws {
    let rows: [(name: String, value: String?)] = [
      ("name", settings.name), ("contact", settings.contact),
      ("timeZone", settings.timeZone?.identifier), ("isSample", settings.isSample ? "1" : "0"),
      ("currency", settings.pricing.currency.code),
      ("cleaningFee", settings.pricing.cleaningFee.description),
      ("servicePercent", settings.pricing.servicePercent.description),
      ("bookingWindow", settings.calendarRules.bookingWindow?.description),
      ("noticeDays", settings.calendarRules.noticeDays.description),
      ("gapNights", settings.calendarRules.gapNights.description),
    ]
    try run("DELETE FROM settings WHERE name IN \(list: rows.map(\.name))")
    try insert(
      rows.filter { $0.value != nil }, into: "settings",
      [Column("name") { $0.name }, Column("value") { $0.value }])
    try log(.settings, of: [nil])
  }
}
