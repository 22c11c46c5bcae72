import Foundation
import HTTPServer
import StaybnbCore

/// What a booking's token opens.
struct TripRoutes {
  let stays: LocalStayService

  func page(_ token: SecretToken, context: PageContext) throws -> Response {
    .html(BookingPage(context: context, trip: try trip(stays.booking(token))).html).secret
  }

  func calendar(_ token: SecretToken) throws -> Response {
    let booking = try stays.booking(token)
    var response = Response(
      type: "text/calendar; charset=utf-8", body: ICalendar.file(for: booking, stamp: Date()))
    response.headers["Content-Disposition"] = #"attachment; filename="\#(booking.reference).ics""#
    return response.secret
  }

  /// The cards of each `token`, by group.
  func cards(_ parameters: Parameters) throws -> Response {
    let tokens: [SecretToken] = try parameters.values("token")
    let bookings = try Set(tokens).compactMap { token in
      try Self.ifFound { try stays.booking(token) }
    }
    let today = stays.today
    let groups = try TripGroup.allCases.compactMap { group -> (String, String)? in
      let cards = try group.members(of: bookings, today: today).map { try trip($0).card }
      return cards.isEmpty ? nil : (group.rawValue, ("\(cards)" as HTML).text)
    }
    return try .json(Dictionary(uniqueKeysWithValues: groups)).secret
  }

  private func trip(_ booking: Booking) throws -> BookedTrip {
    let listing = try Self.ifFound { try stays.listingWithoutReviews(booking.listing) }
    return BookedTrip(booking: booking, listing: listing, today: stays.today)
  }

  private static func ifFound<Value>(_ read: () throws -> Value) throws -> Value? {
    do {
      return try read()
    } catch let error as StayError where error.kind == .notFound {
      return nil
    }
  }
}
