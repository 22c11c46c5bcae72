/// Why a value was refused, or why a request to a ``StayService`` failed.
public struct StayError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The sort of failure.
  public enum Kind: String, Sendable {
    /// A value is malformed or out of range.
    case invalid
    /// There is no such stay, marker or booking.
    case notFound
    /// The request is well formed, but the stay's rules do not allow it.
    case againstRules
    /// Somebody else has one of the nights.
    case datesTaken
    /// The total is not the one that the guest agreed to. The error's `quote` has the new one.
    case priceChanged
    /// The server has had too many bookings from this address lately.
    case tooManyRequests
    /// The database or the server cannot answer now; the same request may work later.
    case unavailable
  }

  /// The sort of failure.
  public let kind: Kind
  /// The cause, in words that can be shown to whoever made the request.
  public let message: String
  /// The name of the field or parameter at fault, where there is one.
  public let field: String?
  /// The price as it is now, where the kind is `priceChanged`.
  public let quote: Quote?
  /// Each faulty field, where a value with several fields was checked.
  package private(set) var faults: [Fault] = []

  /// Makes an error.
  public init(_ kind: Kind, _ message: String, field: String? = nil, quote: Quote? = nil) {
    self.quote = quote
    self.kind = kind
    self.message = message
    self.field = field
  }

  /// The message.
  public var description: String { message }

  /// A field whose value is not allowed.
  package struct Fault: Hashable, Sendable {
    package let field: String
    package let expectation: String

    package init(_ field: String, mustBe expectation: String) {
      self.field = field
      self.expectation = expectation
    }

    fileprivate var message: String { "\(field) must be \(expectation)" }
  }

  /// An error that reads "`field` must be `expectation`".
  package static func invalid(_ field: String, mustBe expectation: String) -> StayError {
    StayError(.invalid, Fault(field, mustBe: expectation).message, field: field)
  }

  /// Throws one error for all the faults, if there are any.
  package static func check(_ faults: [Fault]) throws(StayError) {
    guard let first = faults.first else { return }
    let message = faults.map(\.message).joined(separator: "; ")
    var error = StayError(.invalid, message, field: first.field)
    error.faults = faults
    throw error
  }

  package static func noListing(_ id: some CustomStringConvertible, field: String? = nil)
    -> StayError
  {
    StayError(.notFound, "There is no stay with the id \(id)", field: field)
  }

  package static let noBooking = StayError(.notFound, "There is no such booking")

  package static func datesTaken(_ dates: StayDates) -> StayError {
    StayError(.datesTaken, GuestText.refusal(ofTaken: dates), field: "checkIn")
  }

  package init(priceChangedTo quote: Quote) {
    self.init(
      .priceChanged, GuestText.priceChanged(to: quote), field: "expectedTotal", quote: quote)
  }
}

extension StayError.Kind {
  /// The refusals that say nothing of what an earlier try of the same booking did. The site's
  /// scripts are given this list too.
  package static let inconclusiveOnRetry: [Self] = [.tooManyRequests]

  /// Whether a request to book that failed like this may have been booked all the same, so that
  /// the guest's device must keep it.
  package func leavesBookingOpen(isRetry: Bool) -> Bool {
    self == .unavailable || (isRetry && Self.inconclusiveOnRetry.contains(self))
  }
}
