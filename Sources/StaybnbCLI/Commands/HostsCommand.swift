import StaybnbBackend
import StaybnbCore
import StaybnbServices

/// `staybnb hosts`
enum HostsCommand {
  private static let email = Parameter.operand("EMAIL", .text, help: "The address to log in with")
  private static let fromInput = Parameter.toggle(
    "--password-stdin", help: "Read the password from the first line of standard input")

  static let command = Command(
    "hosts", summary: "Add, list and remove the accounts of the console",
    subcommands: [add, list, remove])

  private static let add = Command(
    "add", summary: "Make an account, or reset its password and end its sessions",
    parameters: [email, fromInput, SharedParameters.database],
    examples: ["staybnb hosts add me@example.com --password-stdin < password.txt"]
  ) { arguments in
    guard arguments[fromInput] else {
      throw UsageError("pass --password-stdin, and give the password on standard input")
    }
    let (address, password) = (arguments[email], readLine() ?? "")
    let isNew = try arguments.withHost { try accounts(of: $0).set(address, password: password) }
    try Console.print(
      "\(isNew ? "Made an account for" : "Reset the password of") \(address.printable).")
  }

  private static let list = Command(
    "list", summary: "List the accounts", parameters: [SharedParameters.database],
    examples: ["staybnb hosts list"]
  ) { arguments in
    let emails = try accounts(of: arguments.existingHost()).emails()
    try TextTable(columns: [("EMAIL", emails)]).print(orNote: "No accounts.")
  }

  private static let remove = Command(
    "remove", summary: "Remove an account, and end its sessions",
    parameters: [email, SharedParameters.database],
    examples: ["staybnb hosts remove old@example.com"]
  ) { arguments in
    try accounts(of: arguments.existingHost()).remove(arguments[email])
    try Console.print("Removed the account of \(arguments[email].printable).")
  }

  private static func accounts(of host: HostService) throws -> HostAccounts {
    HostAccounts(host: host, hasher: try SodiumHasher())
  }
}
