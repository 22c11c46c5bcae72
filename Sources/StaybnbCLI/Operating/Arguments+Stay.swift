import StaybnbBackend
import StaybnbCore

extension Arguments {
  private static let candidatesShown = 10

  /// The stay that the `STAY` operand names.
  func stay(in host: HostService) throws -> NamedStay {
    try Self.stay(named: self[SharedParameters.stay], in: host)
  }

  /// The stay of `--stay`, or nil for all.
  func onlyStay(in host: HostService) throws -> Listing.ID? {
    try self[SharedParameters.onlyStay].map { try Self.stay(named: $0, in: host).id }
  }

  /// Where the words fit several stays, it lists them on standard error and throws.
  static func stay(named text: String, in host: HostService) throws -> NamedStay {
    let candidates = try host.stays(named: text)
    guard let stay = candidates.first else {
      throw StayError(.notFound, "no stay's title has '\(text)'; 'staybnb stays' lists them")
    }
    guard candidates.count == 1 else {
      Console.note(TextTable(stays: candidates.prefix(candidatesShown)).description)
      let count = Wording.count(candidates.count, "stay")
      throw StayError(.invalid, "'\(text)' fits \(count); give more words, or an id")
    }
    return stay
  }
}

extension TextTable {
  init(stays: some Sequence<NamedStay>) {
    self.init(
      header: ["ID", "TITLE", "LOCATION"],
      rows: stays.map { ["\($0.id)", $0.title, $0.location ?? "-"] })
  }
}
