import Foundation
import StaybnbBackend
import StaybnbCore

/// Flags and operands that several commands take.
enum SharedParameters {
  static let stayHelp = "its id, its page's address, or words of its title in quotes"

  static let defaultDatabase = "staybnb.db"
  static let databaseVariable = "STAYBNB_DB"
  static let database = Parameter<String?>.option(
    "--db", "PATH|URL", .text,
    help:
      "A SQLite file or a postgresql:// address (default: $\(databaseVariable), or else \(defaultDatabase))"
  )
  static let stay = Parameter.operand("STAY", .text, help: "A stay: \(stayHelp)")
  static let onlyStay = Parameter<String?>.option(
    "--stay", "STAY", .text, help: "Only this stay: \(stayHelp)")
  static let privateFeeds = Parameter.toggle(
    "--allow-private-feeds",
    help: "Let feeds that were added in the console lead to this machine or a private network")
  static let defaultSite = "http://127.0.0.1:8080"
  /// It is only printed, so unlike the setting it may hold a log-in, as for a proxy that asks for one.
  static let site = Parameter<String?>.option(
    "--site", "URL",
    ValueFormat(BookingSettings.expectedSiteURL) { text in
      guard let url = URL(string: text), ["http", "https"].contains(url.scheme), url.host != nil
      else { return nil }
      return text.hasSuffix("/") ? String(text.dropLast()) : text
    }, help: "The site's address (default: the --site-url setting, or else \(defaultSite))")
}

extension Arguments {
  /// The address at which others reach the site.
  func site(of host: HostService) throws -> String {
    try self[SharedParameters.site] ?? host.settings().bookings.siteURL
      ?? SharedParameters.defaultSite
  }
}
