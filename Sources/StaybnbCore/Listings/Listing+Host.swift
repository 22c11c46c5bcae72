extension Listing {
  /// Who lets a stay. In JSON it is an object, or just the name.
  public struct Host: Hashable, Sendable {
    /// The name that guests see.
    public var name: String
    /// The year in which they began to host.
    public var since: Int?
    /// Whether the catalogue marks them as an outstanding host.
    public var isSuperhost: Bool

    /// Makes a host.
    public init(name: String, since: Int? = nil, isSuperhost: Bool = false) {
      self.name = name
      self.since = since
      self.isSuperhost = isSuperhost
    }
  }
}

extension Listing.Host: Codable {
  /// Reads an object with a `name`, or a bare name.
  public init(from decoder: any Decoder) throws {
    guard let fields = try? decoder.container(keyedBy: CodingKeys.self) else {
      self.init(name: try String(from: decoder))
      return
    }
    self.init(
      name: try fields.decode(String.self, forKey: .name),
      since: try fields.decodeIfPresent(Int.self, forKey: .since),
      isSuperhost: try fields.decodeIfPresent(Bool.self, forKey: .isSuperhost) ?? false)
  }
}
