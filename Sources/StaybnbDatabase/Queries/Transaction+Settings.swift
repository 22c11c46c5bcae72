import Foundation
import StaybnbCore

/// The `settings` table, which has a row of text for each setting and for the revision.
extension Transaction {
  /// A number that grows whenever the stays or the settings change. It is 0 in a new database.
  package func revision() throws -> Int64 {
    try all("SELECT CAST(value AS BIGINT) AS revision FROM settings WHERE name = 'revision'") {
      try $0["revision"] as Int64
    }.first ?? 0
  }

  func advanceRevision() throws {
    try run(
      """
      INSERT INTO settings (name, value) VALUES ('revision', '1')
      ON CONFLICT (name) DO UPDATE SET value = CAST(CAST(settings.value AS BIGINT) + 1 AS TEXT)
      """)
  }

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
    return CatalogSettings(
      storedName: stored["name"] ?? standard.name, contact: stored["contact"],
      timeZone: stored["timeZone"].flatMap(TimeZone.init(identifier:)), pricing: pricing,
      isSample: stored["isSample"] == "1")
  }

  package func save(_ settings: CatalogSettings) throws {
    let rows: [(name: String, value: String?)] = [
      ("name", settings.name), ("contact", settings.contact),
      ("timeZone", settings.timeZone?.identifier), ("isSample", settings.isSample ? "1" : "0"),
      ("currency", settings.pricing.currency.code),
      ("cleaningFee", settings.pricing.cleaningFee.description),
      ("servicePercent", settings.pricing.servicePercent.description),
    ]
    try run("DELETE FROM settings WHERE name IN \(list: rows.map(\.name))")
    try insert(
      rows.filter { $0.value != nil }, into: "settings",
      [Column("name") { $0.name }, Column("value") { $0.value }])
    try advanceRevision()
  }
}
