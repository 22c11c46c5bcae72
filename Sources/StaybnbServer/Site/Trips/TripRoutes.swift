import HTTPServer
import StaybnbBackend
import StaybnbCore

/// What a booking's token opens.
struct TripRoutes {
  let stays: GuestService

  func page(_ token: SecretToken, context: PageContext) throws -> Response {
    .html(BookingPage(context: context, trip: try stays.trip(token)).html).secret
  }

  func calendar(_ token: SecretToken) throws -> Response {
    let booking = try stays.booking(token)
    var response = Response(
      type: "text/calendar; charset=utf-8", body: stays.calendarFile(for: booking))
    response.headers["Content-Disposition"] = #"attachment; filename="\#(booking.reference).ics""#
    return response.secret
  }

  /// The cards of each `token`, by group.
  func cards(_ parameters: Parameters) throws -> Response {
    let trips = try stays.trips(Set(parameters.values("token")))
    let cards = Dictionary(grouping: trips, by: \.group.rawValue).mapValues { trips in
      ("\(trips.map(\.card))" as HTML).text
    }
    return try .json(cards).secret
  }
}
