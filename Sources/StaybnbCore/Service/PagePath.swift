/// The paths of the site's pages to which the app, emails and Stripe link.
package enum PagePath {
  package static let stays = "/stays/"
  package static let trips = "/trips/"

  /// A stay's page.
  package static func stay(_ id: Listing.ID) -> String { stays + id.description }

  /// A guest's confirmation page.
  package static func trip(_ token: SecretToken) -> String { trips + token.description }

  /// The list of a browser's trips.
  package static let tripList = "/trips"

  /// What leads a guest to Stripe.
  package static func payment(_ token: SecretToken) -> String { trip(token) + "/pay" }

  /// Where Stripe sends a guest who has paid.
  package static func afterPayment(_ token: SecretToken) -> String { trip(token) + "/paid" }

  /// The page on which a guest confirms their email address.
  package static func emailConfirmation(_ code: SecretToken) -> String { "/confirm/\(code)" }

  /// The host's console.
  package static let console = "/host"

  /// A booking in the host's console.
  package static func hostBooking(_ reference: String) -> String {
    "\(console)/bookings/\(reference)"
  }

  /// The stay whose page is at a path, if any.
  package static func stay(at path: String) -> Listing.ID? {
    name(in: path, under: stays).flatMap { Listing.ID($0) }
  }

  /// The token of the confirmation page at a path, if any.
  package static func trip(at path: String) -> SecretToken? {
    name(in: path, under: trips).flatMap { SecretToken($0) }
  }

  /// The one part that follows a folder. Capitals and extra slashes make no difference.
  private static func name(in path: String, under folder: String) -> String? {
    guard let parts = PathParts(path.lowercased(), after: ""), parts.count == 2,
      parts[0].map({ "/\($0)/" }) == folder
    else { return nil }
    return parts[1]
  }
}
