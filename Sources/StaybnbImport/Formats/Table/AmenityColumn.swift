import StaybnbCore

/// A column that is headed by an amenity, such as Pool or Animais, and says yes or no.
struct AmenityColumn {
  private static let offers = Set(Vocabulary.keys(\.free) + Vocabulary.keys(\.offered))

  let position: Int
  /// What guests read: the heading, unless that is a question or was written for a program.
  let name: String

  init?(_ heading: String, at position: Int) {
    let own = heading.split(separator: ".").last.map(String.init) ?? ""
    let words = own.flatMap {
      $0.isUppercase && own.first?.isLowercase == true ? " \($0)" : "\($0)"
    }
    guard own.utf8.count <= 40, let amenity = Amenity.recognised(in: String(words)).first else {
      return nil
    }
    let isProse = own.first?.isUppercase == true && !own.contains { "_?(".contains($0) }
    self.position = position
    name = isProse ? own.singleLine : amenity.title
  }

  /// Adds what the row's cell says. An empty one says nothing of what another column offers.
  func read(_ row: CSVRow, into record: inout ListingRecord, notes: RowNotes) {
    guard let cell = row.value(at: position) else {
      return record.ticks.insert(ListingRecord.Tick(amenity: name, isThere: nil), at: 0)
    }
    // As in "Yes (€10)" and "Não permitidos".
    let opening = String(cell.prefix(while: \.isLetter))
    let isOffered = Self.offers.contains(TableHeader.key(opening)) ? true : nil
    let answer = opening.count > 1 ? Vocabulary.truth(opening) : nil
    guard let isThere = Vocabulary.truth(cell) ?? answer ?? isOffered else {
      return notes.warn("the column for \(name) is not yes or no, and was left out", value: cell)
    }
    record.ticks.append(ListingRecord.Tick(amenity: name, isThere: isThere))
  }
}
