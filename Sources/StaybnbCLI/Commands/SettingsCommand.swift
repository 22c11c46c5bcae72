import Foundation
import StaybnbCore
import StaybnbStore

/// `staybnb settings`
enum SettingsCommand {
  private static let name = Parameter<String?>.option(
    "--name", "TEXT", line(atMost: 60), help: "The site's name")
  private static let contact = Parameter<String?>.option(
    "--contact", "TEXT|none", line(atMost: 200), help: "How guests reach you")
  private static let timeZone = Parameter<String?>.option(
    "--time-zone", "ZONE|none", .text,
    help: "The zone that decides what today is, such as Europe/Lisbon; none for the machine's")
  private static let cleaningFee = Parameter<Amount?>.option(
    "--cleaning-fee", "AMOUNT", amount(atMost: Listing.largestPrice),
    help: "The fee of stays that have none of their own; 0 for no fee")
  private static let servicePercent = Parameter<Amount?>.option(
    "--service-percent", "N", amount(atMost: 100),
    help: "The service fee, in percent of the nights' price; 0 for no fee")

  static let command = Command(
    "settings", summary: "Show or change the site's name, contact, time zone and fees",
    details: "Bookings that are already made keep their prices.",
    parameters: [SharedParameters.database, name, contact, timeZone, cleaningFee, servicePercent],
    examples: [
      "staybnb settings", "staybnb settings --name 'Casa Azul' --time-zone Europe/Lisbon",
      "staybnb settings --cleaning-fee 40 --service-percent 0",
    ]
  ) { arguments in
    let path = arguments[SharedParameters.database]
    let given: [Any?] = [
      arguments[name], arguments[contact], arguments[timeZone], arguments[cleaningFee],
      arguments[servicePercent],
    ]
    // Another path that does not exist is more likely a typing mistake.
    let mayMake = path == SharedParameters.defaultDatabase && given.contains { $0 != nil }
    if mayMake, !FileManager.default.fileExists(atPath: path) {
      try SQLiteStore.making(path: path) { try apply(arguments, to: $0) }
      Console.note("Made a new catalogue at \(path), with no stays yet.")
    } else {
      try apply(arguments, to: arguments.existingStore())
    }
  }

  private static func apply(_ arguments: Arguments, to store: any StayStore) throws {
    var settings = try store.settings()
    // An edit makes a running server reload its catalogue, so only looking must not be one.
    if try changed(settings, by: arguments) != settings {
      settings = try store.edit { editor in
        try editor.save(changed(editor.settings(), by: arguments))
        return try editor.settings()
      }
    }
    try Console.print(table(of: settings).description)
  }

  private static func changed(_ old: CatalogSettings, by arguments: Arguments) throws
    -> CatalogSettings
  {
    var new = old
    new.name = arguments[name] ?? old.name
    if let text = arguments[contact] { new.contact = text == "none" ? nil : text }
    if let text = arguments[timeZone] { new.timeZone = text == "none" ? nil : try zone(text) }
    let (currency, fee) = (old.pricing.currency, arguments[cleaningFee])
    if let fee, fee.fractionDigits.count > currency.decimals {
      throw UsageError("--cleaning-fee can have \(currency.decimals) decimals in \(currency)")
    }
    new.pricing = try Pricing(
      currency: currency, cleaningFee: fee ?? old.pricing.cleaningFee,
      servicePercent: arguments[servicePercent] ?? old.pricing.servicePercent)
    return new
  }

  private static func table(of settings: CatalogSettings) -> TextTable {
    let zone = settings.timeZone?.identifier ?? "the machine's, \(TimeZone.current.identifier)"
    let pricing = settings.pricing
    return TextTable(
      header: ["SETTING", "VALUE"],
      rows: [
        ["name", settings.name], ["contact", settings.contact ?? "none"],
        ["time-zone", "\(zone) (today is \(settings.today()))"],
        ["cleaning-fee", "\(pricing.cleaningFee) \(pricing.currency)"],
        ["service-percent", "\(pricing.servicePercent)"],
      ])
  }

  /// Takes no abbreviation such as PST and no offset, which may not follow summer time.
  private static func zone(_ text: String) throws -> TimeZone {
    if text.contains("/") || text == "UTC" || text == "GMT", let zone = TimeZone(identifier: text) {
      return zone
    }
    func city(_ identifier: String) -> String {
      FoldedText.key(String(identifier.split(separator: "/").last ?? ""))
    }
    let wanted = city(text)
    let nearest = (TimeZone.knownTimeZoneIdentifiers + ["UTC"])
      .map { (distance: editDistance(wanted, city($0)), name: $0) }
      .filter { $0.distance <= wanted.count / 4 }.min { $0 < $1 }
    let hint = nearest.map { "did you mean '\($0.name)'?" } ?? "give one such as Europe/Lisbon"
    throw UsageError("unknown time zone '\(text)'; \(hint)")
  }

  private static func line(atMost length: Int) -> ValueFormat<String> {
    ValueFormat("one line of 1 to \(length) characters") {
      let text = $0.trimmingCharacters(in: .whitespaces)
      return text.isPlainLine && (1...length).contains(text.count) ? text : nil
    }
  }

  private static func amount(atMost limit: Amount) -> ValueFormat<Amount> {
    ValueFormat("a plain number from 0 to \(limit)") {
      Amount($0).flatMap { $0 <= limit ? $0 : nil }
    }
  }
}
