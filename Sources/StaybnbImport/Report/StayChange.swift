import StaybnbCore

/// What an import would make of one stay.
package struct StayChange: Sendable {
  /// Nil for a new stay.
  package let before: Listing?
  package let after: Listing

  /// The fields that would change, in their usual order.
  package var fields: [ListingField] {
    let changed = before?.fields(differingFrom: after) ?? []
    return ListingField.allCases.filter(changed.contains)
  }
}
