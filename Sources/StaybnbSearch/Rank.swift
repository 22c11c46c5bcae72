import StaybnbCore

/// A place in an order of results. As text it is the cursor for the page that follows it.
///
/// It holds the sort key and not an offset, so pages neither repeat nor skip a stay when others
/// are added or booked in between.
struct Rank: Comparable, Sendable {
  let key: Int64
  let id: Listing.ID

  var cursor: String { "\(key)_\(id)" }

  static func < (left: Rank, right: Rank) -> Bool {
    left.key != right.key ? left.key < right.key : left.id < right.id
  }
}

extension Rank {
  init(cursor: String) throws(StayError) {
    let parts = cursor.split(separator: "_")
    guard parts.count == 2, let key = Int64(parts[0]), let id = Listing.ID(String(parts[1])) else {
      throw .invalid("cursor", mustBe: "the `next` of an earlier page")
    }
    self.init(key: key, id: id)
  }
}
