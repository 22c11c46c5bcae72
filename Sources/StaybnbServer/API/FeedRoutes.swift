import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The calendars that other booking sites subscribe to.
enum FeedRoutes {
  /// Matches what follows `/calendars/`: `TOKEN.ics` or `TOKEN/READER.ics`.
  static func route(_ rest: Substring) -> Route? {
    let parts = rest.dropLast(4).split(separator: "/", omittingEmptySubsequences: false)
    let reader = parts.dropFirst().first.map(String.init)
    guard rest.hasSuffix(".ics"), parts.count <= 2, reader.map(Feed.isName) ?? true,
      let token = parts.first.flatMap({ SecretToken(String($0)) })
    else { return nil }
    return .calendarFeed(token, reader: reader)
  }

  static func feed(at token: SecretToken, for reader: String?, stays: GuestService) throws
    -> Response
  {
    let body = try stays.publishedCalendar(at: token, for: reader)
    return Response(type: ICalendar.mediaType + "; charset=utf-8", body: body).secret
  }
}
