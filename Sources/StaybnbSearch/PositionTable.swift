import MapClustering
import StaybnbCore

/// Finds a stay's position by its id, in 8 to 16 bytes a stay: a `Dictionary` would hold the ids
/// again, and take five times the room.
struct PositionTable {
  private let stays: ClusterIndex<StayKey>.Items
  /// A hash table with open addressing, at most half full. A slot is a position plus one.
  private var slots: [UInt32]

  init(_ stays: ClusterIndex<StayKey>.Items) {
    self.stays = stays
    slots = Array(repeating: 0, count: 2 << (Int.bitWidth - stays.count.leadingZeroBitCount))
    for position in stays.indices {
      var slot = firstSlot(for: stays[position].id)
      while slots[slot] != 0 { slot = (slot + 1) & (slots.count - 1) }
      slots[slot] = UInt32(position + 1)
    }
  }

  subscript(id: Listing.ID) -> Int? {
    var slot = firstSlot(for: id)
    while slots[slot] != 0 {
      if stays[Int(slots[slot] - 1)].id == id { return Int(slots[slot] - 1) }
      slot = (slot + 1) & (slots.count - 1)
    }
    return nil
  }

  private func firstSlot(for id: Listing.ID) -> Int {
    var hash = (id.high ^ id.high >> 32) &* 0x9e37_79b9_7f4a_7c15 ^ id.low
    hash = (hash ^ hash >> 32) &* 0xd6e8_feb8_6659_fd93
    return Int(hash >> 32) & (slots.count - 1)
  }
}
