/// Fictional stays in real destinations, for trying Staybnb out and for measuring it.
///
/// Hosts, guests and reviews are made up too. Nothing is stored: each read works a stay out from
/// the seed and its offset, in constant time and alike on every platform. A longer catalogue
/// therefore begins with the stays of a shorter one.
public struct SampleCatalog: RandomAccessCollection, Sendable {
  /// The currency of the sample's prices.
  public static let currency = Currency.usd

  /// Zero.
  public let startIndex = 0
  /// The number of stays.
  public let endIndex: Int
  private let seed: UInt64

  /// Makes a catalogue of `count` stays, or none if that is negative. Each seed gives other stays.
  public init(count: Int = 5_000, seed: UInt64 = 1) {
    endIndex = Swift.max(count, 0)
    self.seed = seed
  }

  /// The stay at `offset`, which must be within the catalogue.
  public subscript(offset: Int) -> Listing {
    precondition(indices.contains(offset), "The offset is outside the sample catalogue")
    var stay = SampleStay(seed: seed, offset: offset)
    do {
      return try stay.listing()
    } catch {
      preconditionFailure("The sample's tables gave an invalid stay: \(error)")
    }
  }
}
