/// Coordinates as people type them and maps show them. What it cannot read it passes on.
enum TypedDegrees {
  /// Reads `-9,14`, `9.14° W`, `W 9.14` and `9°08'24"W`.
  static func plain(_ text: String, isLatitude: Bool) -> String {
    if text.withBytes({ $0.allSatisfy { $0 >= .comma && $0 <= UInt8(ascii: "9") } }) {
      return TableNumbers.decimal(text)
    }
    if Double(TableNumbers.decimal(text)) != nil { return TableNumbers.decimal(text) }
    let visible = CSVText.unguarded(text).unicodeScalars.filter {
      $0.properties.generalCategory != .format
    }
    var words = TableNumbers.decimal(String(String.UnicodeScalarView(visible))).uppercased()
      .split(whereSeparator: \.isWhitespace).joined(separator: " ")[...]
    let (positive, negative): (Character, Character) = isLatitude ? ("N", "S") : ("E", "W")
    var sign = ""
    if let first = words.first, [positive, negative, "+", "-", "−", "–"].contains(first) {
      (sign, words) = (first == positive || first == "+" ? "" : "-", words.dropFirst())
      if words.last == negative, !first.isLetter, !sign.isEmpty { words = words.dropLast() }
    } else if let last = words.last, last == positive || last == negative {
      (sign, words) = (last == negative ? "-" : "", words.dropLast())
    }
    return unsigned(words).map { sign + $0 } ?? text
  }

  /// Parts `38.71, -9.14`, `38,71; -9,14`, `38°42'N 9°08'W` or `POINT (-9.14 38.71)`.
  static func pair(_ text: String, isLongitudeFirst: Bool) -> (latitude: String, longitude: String)?
  {
    var text = text[...]
    if text.hasPrefix("SRID=4326;") { text = text.drop { $0 != ";" }.dropFirst() }
    let isWKT = text.uppercased().hasPrefix("POINT")
    var body = String(text.dropFirst(isWKT ? 5 : 0).filter { $0 != "(" && $0 != ")" }).trimmed
    if isWKT { body = withoutHeight(body) }
    var cuts = [";", ", ", ",", " "].map { body.split(separator: $0).map(String.init) }
    if let side = body.dropFirst().firstIndex(where: { $0 == "N" || $0 == "S" }) {
      cuts.append([String(body[...side]), String(body[side...].dropFirst())])
    }
    for parts in cuts where parts.count == 2 {
      let ordered = isWKT || isLongitudeFirst ? parts.reversed() : parts
      let latitude = plain(ordered[0].trimmed, isLatitude: true)
      let longitude = plain(ordered[1].trimmed, isLatitude: false)
      // `38,71` is one number, not a place.
      guard latitude.contains(".") || longitude.contains(".") else { continue }
      if Double(latitude) != nil, Double(longitude) != nil { return (latitude, longitude) }
    }
    return nil
  }

  /// `Z -9.14 38.71 20` is `-9.14 38.71`: a WKT point may go on to a height and a measure.
  private static func withoutHeight(_ numbers: String) -> String {
    let words = numbers.drop { "ZMzm ".contains($0) }.split(separator: " ")
    return (3...4).contains(words.count) ? words.prefix(2).joined(separator: " ") : numbers
  }

  /// Whether the text is a pair of coordinates, or a database's point in hexadecimal.
  static func isPoint(_ text: String) -> Bool {
    guard text.utf8.contains(where: \.isDigit) else { return false }
    return pair(text, isLongitudeFirst: false) != nil
      || text.utf8.count >= 42 && text.allSatisfy(\.isHexDigit)
  }

  /// Degrees, and after a degree sign perhaps minutes and seconds. Only the last has a fraction.
  private static func unsigned(_ text: Substring) -> String? {
    let parts = text.split { " °º˚'′’\"″”".contains($0) }
    guard parts.allSatisfy({ $0.utf8.allSatisfy { $0.isDigit || $0 == .point } }) else {
      return nil
    }
    let numbers = parts.compactMap { Double($0) }
    guard numbers.count == parts.count, (1...3).contains(parts.count) else { return nil }
    if parts.count == 1 { return String(parts[0]) }
    guard text.contains(where: "°º˚".contains), numbers.dropFirst().allSatisfy({ $0 < 60 }),
      !parts.dropLast().contains(where: { $0.contains(".") })
    else { return nil }
    let degrees = zip(numbers, [1.0, 60, 3600]).reduce(0.0) { $0 + $1.0 / $1.1 }
    return String((degrees * 1e7).rounded() / 1e7)
  }
}
