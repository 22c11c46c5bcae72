import StaybnbCore

/// What an import would do.
package struct ImportPreview: Sendable {
  package struct Change: Sendable {
    /// Nil for a new stay.
    package let before: Listing?
    package let after: Listing

    /// The fields that would change, in their usual order.
    package var fields: [ListingField] {
      let changed = before?.fields(differingFrom: after) ?? []
      return ListingField.allCases.filter(changed.contains)
    }
  }

  package let report: ImportReport
  /// The first of the stays that would be added or changed.
  package let changes: [Change]
  /// The titles of the first of the stays that no row is for.
  package let absent: [String]
  /// What ``Importer/run(paths:asPlanned:)`` needs to do just this.
  package let plan: String
}
