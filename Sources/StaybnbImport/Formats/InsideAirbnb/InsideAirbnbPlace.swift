/// What a row says of where a stay is. The host's own location is no part of that.
struct InsideAirbnbPlace {
  let neighbourhood: String?
  let district: String?
  let city: String?
  let country: String?

  /// `address` is "City, State, Country" in the files that have no `city` column, and other text
  /// in the rest.
  init(neighbourhood: String?, district: String?, city: String?, country: String?, address: String?)
  {
    let addressParts = address?.split(separator: ",").map { String($0).trimmed } ?? []
    let isAddress = addressParts.count > 1
    self.neighbourhood = neighbourhood
    self.district = district
    self.city = city ?? (isAddress ? addressParts.first : nil)
    self.country = country ?? (isAddress ? addressParts.last : nil)
  }

  /// The parts that are known, narrowest first and each once.
  var location: String? { Self.joined(area, district, city, country) }

  /// Nil where the row names no city.
  var cityAndCountry: String? { city == nil ? nil : Self.joined(city, country) }

  private static func joined(_ levels: String?...) -> String? {
    var text: String?
    for (position, level) in levels.enumerated() {
      guard let level, !level.isEmpty,
        !levels[..<position].contains(where: { $0.map { isSame($0, level) } == true })
      else { continue }
      text = text.map { $0 + ", " + level } ?? level
    }
    return text
  }

  /// Lowercasing is slow, and seldom needed.
  private static func isSame(_ one: String, _ other: String) -> Bool {
    if let left = one.utf8.first, let right = other.utf8.first, left | 0x20 != right | 0x20,
      left < 0x80, right < 0x80
    {
      return false
    }
    return one.lowercased() == other.lowercased()
  }

  /// Some cities are divided by postcode, and a bare number does not read as a place.
  private var area: String? {
    guard let neighbourhood, neighbourhood.utf8.allSatisfy(\.isDigit) else { return neighbourhood }
    if neighbourhood.utf8.count < 4 { return "Area \(neighbourhood)" }
    return city != nil ? nil : "Postcode \(neighbourhood)"
  }
}
