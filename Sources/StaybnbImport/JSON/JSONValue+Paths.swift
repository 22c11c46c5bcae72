/// Nested objects, read by dotted paths such as `location.lat`.
extension JSONValue {
  /// An object's members, with each inner object's own in its place.
  ///
  /// An object that `isWhole` by its path stays as it is, unless one of the `chosen` paths leads
  /// into it. Those may also lead into a list, as `photos.0.url` and `photos.url` do.
  static func flattened(
    _ members: [Member], under prefix: String = "", chosen: [String], isWhole: (String) -> Bool
  ) -> [Member] {
    var flat: [Member] = []
    for member in members {
      let path = prefix + member.name
      var chosenWithin: [String] { chosen.filter { $0.hasPrefix(path + ".") } }
      switch member.value {
      case .object(let inner) where !isWhole(path) || !chosenWithin.isEmpty:
        if let point = member.value.wellKnownPoint {
          flat.append(Member(name: path + ".coordinates", value: .string(point)))
        } else {
          flat += flattened(inner, under: path + ".", chosen: chosen, isWhole: isWhole)
        }
      case .array where !chosenWithin.isEmpty:
        flat += chosenWithin.map { choice in
          let steps = choice.dropFirst(path.count).split(separator: ".")
          return Member(name: choice, value: member.value.value(at: steps[...]) ?? .null)
        }
      default: flat.append(Member(name: path, value: member.value))
      }
    }
    return flat
  }

  /// A GeoJSON point as WKT, which keeps the order of its numbers plain.
  private var wellKnownPoint: String? {
    guard self["type"] == .string("Point"),
      let numbers = self["coordinates"]?.elements?.compactMap(\.text), numbers.count >= 2
    else { return nil }
    return "POINT (\(numbers[0]) \(numbers[1]))"
  }

  /// A number picks from a list, counting from 0. A name is looked for in each of its elements.
  private func value(at steps: ArraySlice<Substring>) -> JSONValue? {
    guard let step = steps.first else { return self }
    guard let elements else { return self[String(step)]?.value(at: steps.dropFirst()) }
    guard let position = Int(step) else {
      return .array(elements.compactMap { $0.value(at: steps) })
    }
    return elements.indices.contains(position)
      ? elements[position].value(at: steps.dropFirst()) : nil
  }
}
