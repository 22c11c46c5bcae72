import StaybnbCore

/// Works out a stay's id from what its row says.
///
/// Links, hearts and bookings rest on these ids: the way they are derived must never change.
enum ListingIdentity {
  /// What a row's id cell is worth.
  enum Source: Equatable {
    case exact(Listing.ID)
    /// A spreadsheet has rounded it, so that other rows may have it too. One that only ends in zeros
    /// may also be exact, and then stands for `ifExact`.
    case rounded(ifExact: Listing.ID?)
    case missing

    init(_ text: String?) {
      guard let text else {
        self = .missing
        return
      }
      if isScientific(text) {
        self = .rounded(ifExact: nil)
      } else {
        let id = id(forSource: text)
        self = mayBeRounded(withoutZeroFraction(text)) ? .rounded(ifExact: id) : .exact(id)
      }
    }

    var exactID: Listing.ID? {
      if case .exact(let id) = self { id } else { nil }
    }

    var possibleID: Listing.ID? {
      if case .rounded(let id) = self { id } else { exactID }
    }
  }

  /// The id of the stay that its file calls `source`.
  static func id(forSource source: String) -> Listing.ID {
    Listing.ID(source) ?? id(named: withoutZeroFraction(source), prefix: "id:")
  }

  /// What a row with no usable id is known by.
  static func contentName(of row: RequiredFields) -> String {
    contentName(title: row.title ?? "", at: row.point)
  }

  static func contentName(title: String, at point: (Double, Double)) -> String {
    "row:\(point.0),\(point.1),\(title)"
  }

  /// Whether the stay has its id from its title and coordinates, as one of the first few twins.
  static func isByContent(_ stay: StaySummary) -> Bool {
    let name = contentName(title: stay.title, at: (stay.point.latitude, stay.point.longitude))
    return twin(withID: stay.id, named: name) != nil
  }

  /// Which of the first few twins with a content name has this id, if any has.
  static func twin(withID id: Listing.ID, named name: String) -> Int? {
    (0..<10).first { self.id(forContent: name, twin: $0) == id }
  }

  /// The id of the first stay with a content name, or of a later one, counted from 1.
  static func id(forContent name: String, twin: Int) -> Listing.ID {
    id(named: name, prefix: twin == 0 ? "" : "\(twin):")
  }

  /// The ids of the same text in another case, or of the same number with other zeros in front.
  static func lookalikes(of source: String) -> [Listing.ID] {
    guard source.utf8.count < 15, source.utf8.allSatisfy(\.isDigit) else {
      return [source.uppercased(), source.lowercased()].map(id(forSource:))
    }
    let digits = String(source.drop { $0 == "0" })
    return (0..<8).map { id(forSource: String(repeating: "0", count: $0) + digits) }
  }

  /// `24742386.0` is `24742386`.
  private static func withoutZeroFraction(_ text: String) -> String {
    text.withBytes { bytes in
      guard let end = bytes.firstIndex(where: { !$0.isDigit }), bytes[end] == .point,
        bytes[(end + 1)...].allSatisfy({ $0 == UInt8(ascii: "0") })
      else { return text }
      return String(utf8: bytes[..<end])
    }
  }

  /// `7.35E+17`, but not a code such as `12E4`.
  private static func isScientific(_ text: String) -> Bool {
    let hasMarks = text.withBytes { bytes in
      bytes.contains { $0 | 0x20 == UInt8(ascii: "e") }
        && bytes.contains { $0 == UInt8(ascii: "+") || $0 == .point }
    }
    return hasMarks && Double(text) != nil
  }

  /// Spreadsheets keep 15 digits, and write zeros for the rest.
  private static func mayBeRounded(_ text: String) -> Bool {
    text.withBytes { bytes in
      bytes.count > 15 && bytes[15...].allSatisfy { $0 == UInt8(ascii: "0") }
        && bytes.allSatisfy { $0.isDigit }
    }
  }

  /// A version 8 UUID (RFC 9562) from the 128-bit FNV-1a hash of the prefix and the name.
  static func id(named name: String, prefix: String = "") -> Listing.ID {
    var (high, low) = hash(
      name, after: hash(prefix, after: (0x6C62_272E_07BB_0142, 0x62B8_2175_6295_C58D)))
    // FNV leaves like names with like hashes, and pages pick a stay's scene by bits of its id.
    high ^= scrambled(low)
    low ^= scrambled(high)
    return Listing.ID(high: high & ~0xF000 | 0x8000, low: low >> 2 | 1 << 63)
  }

  private static func hash(_ text: String, after start: (UInt64, UInt64)) -> (UInt64, UInt64) {
    text.withBytes { bytes in
      var (high, low) = start
      for byte in bytes {
        low ^= UInt64(byte)
        let product = low.multipliedFullWidth(by: 0x13B)
        (high, low) = (high &* 0x13B &+ product.high &+ low << 24, product.low)
      }
      return (high, low)
    }
  }

  private static func scrambled(_ value: UInt64) -> UInt64 {
    let product = value.multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    return product.high ^ product.low
  }
}
