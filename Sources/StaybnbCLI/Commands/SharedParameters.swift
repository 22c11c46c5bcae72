import Foundation

/// Flags and operands that several commands take.
enum SharedParameters {
  private static let stayHelp = "its id, its page's address, or words of its title in quotes"

  static let defaultDatabase = "staybnb.db"
  static let database = Parameter.option(
    "--db", "PATH", .text, default: defaultDatabase,
    help: "The SQLite file that holds the catalogue")
  static let stay = Parameter.operand("STAY", .text, help: "A stay: \(stayHelp)")
  static let onlyStay = Parameter<String?>.option(
    "--stay", "STAY", .text, help: "Only this stay: \(stayHelp)")
  static let site = Parameter.option(
    "--site", "URL",
    ValueFormat("the site's address, such as https://stays.example.com") { text in
      guard let url = URL(string: text), ["http", "https"].contains(url.scheme), url.host != nil
      else { return nil }
      return text.hasSuffix("/") ? String(text.dropLast()) : text
    }, default: "http://127.0.0.1:8080", help: "The address at which others reach the site")
}
