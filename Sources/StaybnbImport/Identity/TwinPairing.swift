import StaybnbCore

/// Pairs rows with stored stays that all have one title and coordinates, by what else they say. It
/// makes only the pairs that are beyond doubt. O(rows² × stays) at worst.
struct TwinPairing {
  /// How well a row fits a stay, by what it would change.
  private enum Fit: Comparable, CaseIterable {
    case none, traits, traitsAndPrice, everything
  }

  /// For each row, the position of its stay, if it has one.
  private(set) var partners: [Int?]

  private let stays: [Listing]
  /// What each row would make of each stay, and how well that fits.
  private let trials: [[Listing]]
  private let fits: [[Fit]]

  init(rows: [StayRow], stays: [Listing], options: ImportOptions) {
    self.stays = stays
    partners = rows.map { _ in nil }
    trials = rows.map { row in stays.map { row.trial(on: $0, options: options) } }
    fits = trials.map { merged in zip(merged, stays).map { Self.fit(of: $0, to: $1, among: stays) }
    }
    for least in Fit.allCases.dropFirst().reversed() {
      // One pair may settle another.
      while pairRows(fitting: least) {}
    }
  }

  /// The positions of the stays that have no row.
  var unpaired: [Int] { stays.indices.filter { !partners.contains($0) } }

  private static func fit(of merged: Listing, to stay: Listing, among twins: [Listing]) -> Fit {
    let changes = merged.fields(differingFrom: stay).subtracting([.latitude, .longitude])
    let traits = changes.intersection(Listing.traits)
    guard traits.allSatisfy({ merged.onlyAdds(to: $0, of: stay) }) else { return .none }
    guard changes.contains(.pricePerNight) else {
      return changes.isEmpty ? .everything : .traitsAndPrice
    }
    // With another twin's price, it may as well be that twin with new traits.
    return twins.contains { $0.pricePerNight == merged.pricePerNight } ? .none : .traits
  }

  /// Returns whether it made any pair.
  private mutating func pairRows(fitting least: Fit) -> Bool {
    let before = partners
    for row in partners.indices where partners[row] == nil {
      let options = unpaired.filter { fits[row][$0] >= least }
      // Among stays or rows that are alike in everything, it makes no difference which is which.
      guard let stay = options.first, options.allSatisfy({ areAlike(stays[$0], stays[stay]) })
      else {
        continue
      }
      let rivals = partners.indices.filter { partners[$0] == nil && fits[$0][stay] >= least }
      if rivals.allSatisfy({ trials[$0][stay] == trials[row][stay] }) { partners[row] = stay }
    }
    return partners != before
  }

  private func areAlike(_ one: Listing, _ other: Listing) -> Bool {
    one.id == other.id || one.fields(differingFrom: other).isEmpty
  }
}

extension Listing {
  /// Whether its field says what the stay's does and more, as when more of a file is understood.
  fileprivate func onlyAdds(to field: ListingField, of stay: Listing) -> Bool {
    guard stay.value(of: field) != nil else { return true }
    return switch field {
    case .title: stay.title == Self.assumedTitle(in: stay.location)
    case .amenities: amenities.isSuperset(of: stay.amenities)
    case .category: category == stay.category.flatMap { Vocabulary.category(named: $0.rawValue) }
    case .location: Region.isCompletion(location ?? "", of: stay.location ?? "")
    default: false
    }
  }
}
