import Foundation
import StaybnbBackend
import StaybnbCore

/// `staybnb settings`
enum SettingsCommand {
  private static let name = Parameter<String?>.option(
    "--name", "TEXT", .text, help: "The site's name")
  private static let contact = Parameter<String?>.option(
    "--contact", "TEXT|none", .text, help: "How guests reach you")
  private static let timeZone = Parameter<String?>.option(
    "--time-zone", "ZONE|none", .text,
    help: "The zone that decides what today is, such as Europe/Lisbon; none for the machine's")
  private static let cleaningFee = Parameter<Amount?>.option(
    "--cleaning-fee", "AMOUNT", .amount,
    help: "The fee of stays that have none of their own; 0 for no fee")
  private static let servicePercent = Parameter<Amount?>.option(
    "--service-percent", "N", .amount,
    help: "The service fee, in percent of the nights' price; 0 for no fee")
  private static let bookingWindow = Parameter<Int??>.option(
    "--booking-window", "DAYS|none",
    ValueFormat<Int?>("a number of days, or none") {
      $0 == "none" ? .some(nil) : Int($0).map { $0 }
    },
    help: "The last night that can be booked is this many days after today")
  private static let noticeDays = Parameter<Int?>.option(
    "--notice-days", "N", .wholeNumber,
    help: "The first day of arrival is this many days after today; 0 for today")
  private static let gapNights = Parameter<Int?>.option(
    "--gap-nights", "N", .wholeNumber,
    help: "Nights that stay free before and after every booking and block")

  static let command = Command(
    "settings",
    summary: "Show or change the site's name, fees, booking rules, payments and email",
    details: "Bookings that are already made keep their prices and terms.",
    parameters: [
      SharedParameters.database, name, contact, timeZone, cleaningFee, servicePercent,
      bookingWindow, noticeDays, gapNights,
    ] + BookingSettingFlags.all,
    examples: [
      "staybnb settings", "staybnb settings --name 'Casa Azul' --time-zone Europe/Lisbon",
      "staybnb settings --cleaning-fee 40 --service-percent 0",
      "staybnb settings --booking-window 365 --notice-days 2 --gap-nights 1",
      "staybnb settings --booking-mode request --prepay-percent 30 --cancellation 30:100,7:50",
    ]
  ) { arguments in
    let change = try change(in: arguments)
    let location = try arguments.database
    // Another path that does not exist is more likely a typing mistake.
    let mayMake =
      if case .file(let path) = location { path == SharedParameters.defaultDatabase } else { true }
    if mayMake, change != .init(), try !location.exists() {
      try arguments.withHost { try apply(change, with: $0) }
      Console.note("Made a new catalogue at \(location), with no stays yet.")
    } else {
      try apply(change, with: arguments.existingHost())
    }
  }

  private static func change(in arguments: Arguments) throws -> CatalogSettings.Change {
    func emptyForNone(_ text: String?) -> String? { text == "none" ? "" : text }
    return CatalogSettings.Change(
      name: arguments[name], contact: emptyForNone(arguments[contact]),
      timeZone: emptyForNone(arguments[timeZone]), cleaningFee: arguments[cleaningFee],
      servicePercent: arguments[servicePercent], bookingWindow: arguments[bookingWindow],
      noticeDays: arguments[noticeDays], gapNights: arguments[gapNights],
      bookings: try BookingSettingFlags.change(in: arguments))
  }

  private static func apply(_ change: CatalogSettings.Change, with host: HostService) throws {
    let settings = try UsageError.namingFlags { try host.changeSettings(change) }
    try Console.print(table(of: settings, today: host.today()).description)
    for warning in settings.bookings.warnings { Console.note("warning: \(warning)") }
  }

  private static func table(of settings: CatalogSettings, today: Day) -> TextTable {
    let zone = settings.timeZone?.identifier ?? "the machine's, \(TimeZone.current.identifier)"
    let (pricing, rules) = (settings.pricing, settings.calendarRules)
    let open = rules.openNights(today: today)
    let lastNight = open.last.map { " (the last night that can be booked is \($0))" } ?? ""
    return TextTable(
      header: ["SETTING", "VALUE"],
      rows: [
        ["name", settings.name], ["contact", settings.contact ?? "none"],
        ["time-zone", "\(zone) (today is \(today))"],
        ["cleaning-fee", "\(pricing.cleaningFee) \(pricing.currency)"],
        ["service-percent", "\(pricing.servicePercent)"],
        ["booking-window", (rules.bookingWindow?.description ?? "none") + lastNight],
        ["notice-days", "\(rules.noticeDays) (the first day of arrival is \(open.first))"],
        ["gap-nights", "\(rules.gapNights)"],
      ] + BookingSettingFlags.rows(of: settings.bookings))
  }
}
