import StaybnbCore

/// Setting a record aside in a `Spool`.
extension ListingRecord {
  func pack(into packer: inout Packer) {
    for field in ListingField.allCases {
      packer.add(isEmptied(field) ? .null : self[field])
    }
    for flag in [isCategoryRough, isFromPlatform, isUnpinned, isPartlyEmptied(.location)] {
      packer.add(tag: flag ? 1 : 0)
    }
    packer.add(
      .object(ticks.map { .init(name: $0.amenity, value: $0.isThere.map(JSONValue.bool) ?? .null) })
    )
    let clue = cityClue.map { [$0.city, $0.hostID, $0.hostLocation] }
    packer.add(clue.map { .array($0.map { $0.map(JSONValue.string) ?? .null }) })
  }

  init(from unpacker: inout Unpacker) {
    self.init()
    for field in ListingField.allCases { self[field] = unpacker.json() }
    isCategoryRough = unpacker.tag() == 1
    isFromPlatform = unpacker.tag() == 1
    isUnpinned = unpacker.tag() == 1
    if unpacker.tag() == 1 { noteEmptyPart(of: .location) }
    ticks = (unpacker.json()?.members ?? []).map {
      Tick(amenity: $0.name, isThere: $0.value == .null ? nil : $0.value == .bool(true))
    }
    cityClue = unpacker.json()?.elements.map {
      InsideAirbnbCity.Clue(city: $0[0].text, hostID: $0[1].text, hostLocation: $0[2].text)
    }
  }
}

private enum Tag: UInt8 {
  case absent, null, no, yes, number, string, array, object
}

extension Packer {
  fileprivate mutating func add(_ value: JSONValue?) {
    func start(_ tag: Tag) { add(tag: tag.rawValue) }
    switch value {
    case nil: start(.absent)
    case .null: start(.null)
    case .bool(let flag): start(flag ? .yes : .no)
    case .number(let text), .string(let text):
      start(value == .number(text) ? .number : .string)
      add(text)
    case .array(let elements):
      start(.array)
      add(count: elements.count)
      for element in elements { add(element) }
    case .object(let members):
      start(.object)
      add(count: members.count)
      for member in members {
        add(member.name)
        add(member.value)
      }
    }
  }
}

extension Unpacker {
  fileprivate mutating func json() -> JSONValue? {
    switch Tag(rawValue: tag()) {
    case .absent, nil: nil
    case .null: .null
    case .no: .bool(false)
    case .yes: .bool(true)
    case .number: .number(text())
    case .string: .string(text())
    case .array: .array((0..<count()).compactMap { _ in json() })
    case .object: .object((0..<count()).map { _ in .init(name: text(), value: json() ?? .null) })
    }
  }
}
