extension Booking {
  /// Where a booking's money stands, in its quote's currency.
  public struct Payment: Hashable, Sendable, Codable {
    /// All that the guest has paid, before any refund.
    public package(set) var paid = Amount.zero
    /// What has been paid back.
    public package(set) var refunded = Amount.zero
    /// What is still to be paid back.
    public package(set) var refundDue = Amount.zero
    /// All that is still to be paid.
    public package(set) var outstanding = Amount.zero
    /// The next payment. It is zero while the booking waits for something else.
    public package(set) var due = Amount.zero
    /// The last day for `due`, or nil where it is due now.
    public package(set) var dueOn: Day?
    /// How to pay the host directly, as plain text.
    public package(set) var instructions: String?
    /// What the guest would get back by cancelling today.
    public package(set) var refundIfCancelled = Amount.zero

    package init() {}
  }
}
