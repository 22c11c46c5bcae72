import StaybnbCore

/// How a stay's facts are laid out in the cluster index's 64 tag bits, so that the commonest
/// filters are one mask test: 32 bits of amenities, 16 of party sizes and 16 of categories.
enum Tags {
  static let mostGuests = 16
  static let categories = 16

  static func amenities(_ bits: UInt32) -> UInt64 { UInt64(bits) }

  /// One bit for each party size up to `guests`.
  static func guests(_ guests: Int) -> UInt64 {
    (1 << UInt64((0...mostGuests).nearest(to: guests)) - 1) << 32
  }

  /// The bit of the category that has the `rank`th most stays; none for rare ones.
  static func category(rank: Int) -> UInt64 { rank < categories ? 1 << UInt64(48 + rank) : 0 }
}
