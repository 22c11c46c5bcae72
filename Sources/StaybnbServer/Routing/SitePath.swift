import StaybnbCore

/// The paths that the command line hands to operators.
package enum SitePath {
  /// A guest's confirmation page.
  package static func trip(_ token: SecretToken) -> String { Route.trip(token).description }

  /// A stay's calendar, as published for the site whose feed is named `reader`, or for any.
  package static func calendar(_ token: SecretToken, for reader: String?) -> String {
    Route.calendarFeed(token, reader: reader).description
  }
}
