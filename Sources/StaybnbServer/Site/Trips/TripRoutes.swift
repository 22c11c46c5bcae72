import HTTPServer
import StaybnbBackend
import StaybnbCore

/// What a booking's token opens.
struct TripRoutes {
  let stays: GuestService

  func page(_ token: SecretToken, _ parameters: Parameters, context: PageContext) throws -> Response
  {
    let page = BookingPage(
      context: context, trip: try stays.trip(token),
      isPaymentUnchecked: parameters.text("payment") == "unchecked")
    return .html(page.html).secret
  }

  /// Only a press of the page's button confirms, since mail filters open links.
  func confirmEmail(_ code: SecretToken, isPressed: Bool, context: PageContext) throws -> Response {
    if isPressed { _ = try stays.confirmEmail(code) }
    let trip = try stays.trip(emailCode: code)
    guard trip.booking.stage == .awaitingEmail else {
      return .redirect(to: Route.trip(trip.booking.token).description).secret
    }
    return .html(EmailConfirmationPage(context: context, trip: trip).html).secret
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
