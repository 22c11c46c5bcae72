/// The paths of the site's pages to which the app links.
package enum PagePath {
  /// A stay's page.
  package static func stay(_ id: Listing.ID) -> String { "/stays/\(id)" }

  /// A guest's confirmation page.
  package static func trip(_ token: SecretToken) -> String { "/trips/\(token)" }
}
