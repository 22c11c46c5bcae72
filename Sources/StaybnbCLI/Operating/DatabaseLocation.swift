import Foundation
import StaybnbCore
import StaybnbDatabase
import StaybnbPostgres
import StaybnbStore

/// What `--db` names. Its description has no password.
enum DatabaseLocation: CustomStringConvertible {
  case file(String)
  case postgres(PostgresAddress)

  /// What a command says of a database that fails goes to standard error.
  static var commandOptions: PostgresDriver.Options {
    var options = PostgresDriver.Options()
    options.report = { Console.note("PostgreSQL: \($0.printable)") }
    return options
  }

  /// Throws for what is meant as an address of another kind, which must not become a file's name.
  init(_ text: String) throws {
    let looksLikeAddress = text.contains(#/^\w+:/.*@|^[\w+]+://|\bpassword=/#)
    self = looksLikeAddress ? .postgres(try PostgresAddress(text)) : .file(text)
  }

  var description: String {
    switch self {
    case .file(let path): path
    case .postgres(let address): address.description
    }
  }

  /// Whether there is a file, or PostgreSQL has Staybnb's tables.
  func exists() throws -> Bool {
    switch self {
    case .file(let path): FileManager.default.fileExists(atPath: path)
    case .postgres(let address): try Self.driver(address, Self.commandOptions).hasTables()
    }
  }

  /// Opens it, or makes it.
  func open(_ options: PostgresDriver.Options = commandOptions) throws -> Database {
    switch self {
    case .file(let path): try Database(sqliteFile: path)
    case .postgres(let address): try Database(driver: Self.driver(address, options))
    }
  }

  /// The same, for a `body` whose failure should leave no new file behind.
  func withDatabase<Result>(_ body: (Database) throws -> Result) throws -> Result {
    guard case .file(let path) = self, try !exists() else { return try body(open()) }
    return try Database.making(sqliteFile: path, body)
  }

  private static func driver(_ address: PostgresAddress, _ options: PostgresDriver.Options)
    -> PostgresDriver
  {
    PostgresDriver(address, options: options) { try $0.copy(toNewSQLiteFile: $1) }
  }
}

extension String {
  /// The same message without the password of any PostgreSQL address among a command's words. A
  /// message may quote one that was given in the wrong place.
  func withoutPasswords(in words: [String]) -> String {
    words.reduce(self) { message, word in
      var message = message
      if let match = word.firstMatch(of: #/postgres\w*:/+[^:/@]*(:.*@)/#) {
        message.replace(match.1, with: ":*@")
      }
      if let match = word.firstMatch(of: #/password=[^&]+/#) {
        message.replace(match.0, with: "password=*")
      }
      return message
    }
  }
}
