import Foundation
import StaybnbBackend
import StaybnbCore

/// `staybnb settings`
enum SettingsCommand {
  private static let amount = ValueFormat("a plain number such as 12.50") { Amount($0) }
  private static let name = Parameter<String?>.option(
    "--name", "TEXT", .text, help: "The site's name")
  private static let contact = Parameter<String?>.option(
    "--contact", "TEXT|none", .text, help: "How guests reach you")
  private static let timeZone = Parameter<String?>.option(
    "--time-zone", "ZONE|none", .text,
    help: "The zone that decides what today is, such as Europe/Lisbon; none for the machine's")
  private static let cleaningFee = Parameter<Amount?>.option(
    "--cleaning-fee", "AMOUNT", amount,
    help: "The fee of stays that have none of their own; 0 for no fee")
  private static let servicePercent = Parameter<Amount?>.option(
    "--service-percent", "N", amount,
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
    let change = change(in: arguments)
    // Another path that does not exist is more likely a typing mistake.
    let mayMake = arguments.databasePath == SharedParameters.defaultDatabase && change != .init()
    if mayMake, !arguments.hasDatabase {
      try arguments.withHost { try apply(change, with: $0) }
      Console.note("Made a new catalogue at \(arguments.databasePath), with no stays yet.")
    } else {
      try apply(change, with: arguments.existingHost())
    }
  }

  private static func change(in arguments: Arguments) -> CatalogSettings.Change {
    func emptyForNone(_ text: String?) -> String? { text == "none" ? "" : text }
    return CatalogSettings.Change(
      name: arguments[name], contact: emptyForNone(arguments[contact]),
      timeZone: emptyForNone(arguments[timeZone]), cleaningFee: arguments[cleaningFee],
      servicePercent: arguments[servicePercent])
  }

  private static func apply(_ change: CatalogSettings.Change, with host: HostService) throws {
    do {
      try Console.print(table(of: host.changeSettings(change), today: host.today()).description)
    } catch let error as StayError where !error.faults.isEmpty {
      let faults = error.faults.map { "\(flag(for: $0.field)) must be \($0.expectation)" }
      throw UsageError(faults.joined(separator: "; "))
    }
  }

  /// `--time-zone` for `timeZone`.
  private static func flag(for field: String) -> String {
    "--" + field.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
  }

  private static func table(of settings: CatalogSettings, today: Day) -> TextTable {
    let zone = settings.timeZone?.identifier ?? "the machine's, \(TimeZone.current.identifier)"
    let pricing = settings.pricing
    return TextTable(
      header: ["SETTING", "VALUE"],
      rows: [
        ["name", settings.name], ["contact", settings.contact ?? "none"],
        ["time-zone", "\(zone) (today is \(today))"],
        ["cleaning-fee", "\(pricing.cleaningFee) \(pricing.currency)"],
        ["service-percent", "\(pricing.servicePercent)"],
      ])
  }
}
