import Foundation
import StaybnbCore

/// The `settings` table: the operator's choices, and the catalogue's revision.
struct SettingsTable {
  let connection: Connection

  func revision() throws -> Int64 {
    try connection.integer("SELECT value FROM settings WHERE name = 'revision'")
  }

  func advanceRevision() throws { try set("revision", to: revision() &+ 1) }

  func load() throws -> CatalogSettings {
    var stored: [String: String] = [:]
    try connection.forEach("SELECT name, value FROM settings") { row in
      let name = row.text()
      stored[name] = row.text()
    }
    var settings = CatalogSettings()
    let standard = settings.pricing
    settings.name = stored["name"] ?? settings.name
    settings.contact = stored["contact"]
    settings.timeZone = stored["timeZone"].flatMap(TimeZone.init(identifier:))
    settings.isSample = stored["isSample"] == "1"
    settings.pricing = try Pricing(
      currency: stored["currency"].flatMap(Currency.init) ?? standard.currency,
      cleaningFee: stored["cleaningFee"].flatMap(Amount.init) ?? standard.cleaningFee,
      servicePercent: stored["servicePercent"].flatMap(Amount.init) ?? standard.servicePercent)
    return settings
  }

  func save(_ settings: CatalogSettings) throws {
    try set("name", to: settings.name)
    try set("contact", to: settings.contact)
    try set("timeZone", to: settings.timeZone?.identifier)
    try set("isSample", to: settings.isSample)
    try set("currency", to: settings.pricing.currency.code)
    try set("cleaningFee", to: settings.pricing.cleaningFee.description)
    try set("servicePercent", to: settings.pricing.servicePercent.description)
  }

  private func set(_ name: String, to value: (some SQLBindable)?) throws {
    try connection.run(
      value == nil
        ? "DELETE FROM settings WHERE name = \(name)"
        : "INSERT OR REPLACE INTO settings VALUES (\(name), \(value))")
  }
}
