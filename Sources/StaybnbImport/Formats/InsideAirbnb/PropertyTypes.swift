import StaybnbCore

/// Sorts Airbnb's hundreds of property types into the categories that have icons.
final class PropertyTypes {
  private typealias Rule = (category: StayCategory, signs: [String])

  private static func rule(_ category: StayCategory, _ signs: String) -> Rule {
    (category, signs.split(separator: ",").map { " \(FoldedText.key(String($0))) " })
  }

  /// The first rule that matches wins: a room on a boat is a boat, and one in a villa is a room.
  private static let rules = [
    rule(.boat, "boat, houseboat, yacht"),
    rule(.camping, "camper, rv, campsite, tent, yurt, tipi, holiday park"),
    rule(
      .unique,
      """
      treehouse, tiny, cave, castle, dome, earth, earthen, lighthouse, windmill, tower, train, \
      bus, plane, igloo, island, container, religious, hut, trullo, dammuso
      """),
    rule(.countryside, "farm, barn, ranch, nature lodge"),
    rule(.hotel, "hotel, aparthotel, hostel, resort, ryokan, pension, pousada, dorm"),
    rule(.room, "room, breakfast, casa particular, minsu"),
    rule(.cabin, "cabin, chalet"),
    rule(.countryside, "cottage"),
    rule(.villa, "villa, riad"),
    rule(.loft, "loft"),
    rule(.apartment, "apartment, rental unit, condo, condominium, flat, suite, in law, floor"),
    rule(.house, "house, home, townhouse, guesthouse, bungalow"),
  ]

  private var remembered: [String: StayCategory?] = [:]

  /// Nil where the types say too little, as "Entire home/apt" does alone.
  func category(property: String?, room: String?) -> StayCategory? {
    let room = room == "Entire home/apt" ? nil : room
    let text = property.map { "\($0 == "Entire home/apt" ? "" : $0) \(room ?? "")" } ?? room ?? ""
    if let known = remembered[text] { return known }
    let words = " \(FoldedText.key(text)) "
    let category = Self.rules.first { $0.signs.contains { words.contains($0) } }?.category
    if remembered.count < 10_000 { remembered[text] = .some(category) }
    return category
  }
}
