import StaybnbCore

/// Gives each row the same id on every import, and tells apart the rows of one file.
///
/// Links, hearts and bookings rest on these ids: the way they are derived must never change.
struct ListingIdentity {
  /// The ids that this file has used.
  private var used = Set<Listing.ID>()
  /// How often rows that nothing tells apart have come again.
  private var repeats: [Listing.ID: Int] = [:]

  /// Throws where an earlier row has the id.
  mutating func claim(for row: RequiredFields, notes: RowNotes) throws -> Listing.ID {
    guard let source = row.sourceID else {
      notes.assume("no id, so the stay is known by its title and coordinates")
      return claimByContent(of: row)
    }
    let digits = Self.withoutZeroFraction(source)
    if !Self.isScientific(source) {
      let id = Self.id(forSource: source)
      if used.insert(id).inserted { return id }
      guard Self.mayBeRounded(digits) else {
        throw RowProblem("an earlier row has the same id", value: source)
      }
    }
    notes.warn(
      "a spreadsheet rounded the id, so the stay is known by its title and coordinates",
      value: source)
    return claimByContent(of: row)
  }

  /// The id of the stay that its file calls `source`.
  static func id(forSource source: String) -> Listing.ID {
    Listing.ID(source) ?? id(named: "id:" + withoutZeroFraction(source))
  }

  /// Every id that `claim` might give the row. A row whose id may have been rounded gets that id
  /// if it is the first to have it, and is otherwise known by its title and coordinates.
  static func possibleIDs(of row: RequiredFields) -> [Listing.ID] {
    let byContent = id(named: contentName(of: row))
    guard let source = row.sourceID, !isScientific(source) else { return [byContent] }
    return [id(forSource: source)] + (mayBeRounded(withoutZeroFraction(source)) ? [byContent] : [])
  }

  private static func contentName(of row: RequiredFields) -> String {
    "row:\(row.point.latitude),\(row.point.longitude),\(row.title ?? "")"
  }

  private mutating func claimByContent(of row: RequiredFields) -> Listing.ID {
    let name = Self.contentName(of: row)
    let first = Self.id(named: name)
    if used.insert(first).inserted { return first }
    repeats[first, default: 0] += 1
    return Self.id(named: "\(repeats[first, default: 0]):\(name)")
  }

  /// `24742386.0` is `24742386`.
  private static func withoutZeroFraction(_ text: String) -> String {
    let whole = text.utf8.prefix(while: \.isDigit)
    let fraction = text.utf8.dropFirst(whole.count)
    let isZero =
      fraction.first == UInt8(ascii: ".")
      && fraction.dropFirst().allSatisfy { $0 == UInt8(ascii: "0") }
    return isZero ? String(utf8: whole) : text
  }

  /// `7.35E+17`, but not a code such as `12E4`.
  private static func isScientific(_ text: String) -> Bool {
    text.utf8.contains { $0 | 0x20 == UInt8(ascii: "e") }
      && text.utf8.contains { $0 == UInt8(ascii: "+") || $0 == UInt8(ascii: ".") }
      && Double(text) != nil
  }

  /// Spreadsheets keep 15 digits, and write zeros for the rest.
  private static func mayBeRounded(_ text: String) -> Bool {
    text.utf8.count > 15 && text.utf8.allSatisfy(\.isDigit)
      && text.utf8.dropFirst(15).allSatisfy { $0 == UInt8(ascii: "0") }
  }

  /// A version 8 UUID (RFC 9562) from the name's 128-bit FNV-1a hash.
  private static func id(named name: String) -> Listing.ID {
    var (high, low): (UInt64, UInt64) = (0x6C62_272E_07BB_0142, 0x62B8_2175_6295_C58D)
    for byte in name.utf8 {
      low ^= UInt64(byte)
      let product = low.multipliedFullWidth(by: 0x13B)
      (high, low) = (high &* 0x13B &+ product.high &+ low << 24, product.low)
    }
    // FNV leaves like names with like hashes, and pages pick a stay's scene by bits of its id.
    high ^= scrambled(low)
    low ^= scrambled(high)
    return Listing.ID(high: high & ~0xF000 | 0x8000, low: low >> 2 | 1 << 63)
  }

  private static func scrambled(_ value: UInt64) -> UInt64 {
    let product = value.multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    return product.high ^ product.low
  }
}
