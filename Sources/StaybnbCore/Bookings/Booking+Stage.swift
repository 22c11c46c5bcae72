extension Booking {
  /// How far a booking has come. Later versions may add stages, so go by ``Booking/status`` to
  /// learn whether it holds its nights.
  public struct Stage: RawRepresentable, Hashable, Sendable, Codable {
    /// The guest must confirm their address, from an email.
    public static let awaitingEmail = Stage(rawValue: "awaitingEmail")
    /// The host must approve it.
    public static let requested = Stage(rawValue: "requested")
    /// The guest must make the first payment.
    public static let awaitingPayment = Stage(rawValue: "awaitingPayment")
    /// The guest is expected.
    public static let confirmed = Stage(rawValue: "confirmed")
    /// The host refused the request.
    public static let declined = Stage(rawValue: "declined")
    /// What it waited for did not come in time.
    public static let expired = Stage(rawValue: "expired")
    /// The guest or the host called it off.
    public static let cancelled = Stage(rawValue: "cancelled")

    /// The stage in JSON.
    public let rawValue: String

    /// Makes a stage.
    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// The stage of a booking from a service that has no others.
    init(_ status: Status) {
      self = status == .confirmed ? .confirmed : .cancelled
    }

    /// Whether it holds its nights only until a deadline.
    package var isWaiting: Bool { [.awaitingEmail, .requested, .awaitingPayment].contains(self) }

    package var status: Status { self == .confirmed || isWaiting ? .confirmed : .cancelled }

    /// A few words for a list.
    package var title: String {
      switch self {
      case .awaitingEmail: "Waiting for email confirmation"
      case .requested: "Waiting for approval"
      case .awaitingPayment: "Waiting for payment"
      default: rawValue.prefix(1).uppercased() + rawValue.dropFirst()
      }
    }

    /// The title, where it says more than the heading of the booking's ``TripGroup``.
    package var remark: String? { self == .confirmed || self == .cancelled ? nil : title }
  }

  package mutating func enter(_ next: Stage) {
    stage = next
    status = next.status
  }
}
