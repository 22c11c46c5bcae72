import StaybnbCore

/// A stay as the values of its columns, ready to be written: its id, its new version, the columns
/// of ``StayColumn``, and its reviews.
enum PackedStay {
  static func pack(_ stay: Listing, version: Int, into packer: inout Packer) throws {
    try stay.validate()
    withUnsafeBytes(of: stay.id.bigEndian) { packer.add(value: .borrowedBlob($0)) }
    packer.add(value: version.sqlValue)
    for column in StayColumn.all { packer.add(value: column.value(stay)) }
    packer.add(count: stay.reviews.count)
    for review in stay.reviews { pack(review, into: &packer) }
  }

  static func unpack(from unpacker: inout Unpacker) throws -> Listing {
    var stay = try StayColumn.listing(in: unpacker.row(of: 2 + StayColumn.all.count))
    stay.reviews = try reviews(from: &unpacker)
    return stay
  }

  /// Only the columns that search keeps.
  static func summary(from unpacker: inout Unpacker) throws -> StaySummary {
    try StayColumn.summary(in: unpacker.row(of: 2 + StayColumn.searched.count), from: 2)
  }

  /// Reads what follows a stay's columns.
  static func reviews(from unpacker: inout Unpacker) throws -> [Review] {
    try (0..<unpacker.count()).map { _ in try review(from: &unpacker) }
  }

  static func pack(_ review: Review, into packer: inout Packer) {
    packer.add(value: review.author.sqlValue)
    packer.add(value: review.date.sqlValue)
    packer.add(value: review.rating.sqlValue)
    packer.add(value: review.text.sqlValue)
  }

  static func review(from unpacker: inout Unpacker) throws -> Review {
    let row = unpacker.row(of: 4)
    return try Review(author: row[at: 0], date: row[at: 1], rating: row[at: 2], text: row[at: 3])
  }
}
