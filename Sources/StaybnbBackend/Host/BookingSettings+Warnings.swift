import StaybnbCore

/// What is half set up, in words for the host.
extension BookingSettings {
  package var warnings: [String] {
    let cases = [
      (
        mailFrom != nil && siteURL == nil,
        "with no --site-url, links in email lead to the address that the server listens on"
      ),
      (mailFrom != nil && notify == nil, "with no --notify, you get no email yourself"),
      (mailFrom == nil && notify != nil, "with no --mail-from, no email is sent"),
      (mailFrom == nil && confirmsEmail, "with no --mail-from, --confirm-email does nothing"),
      (
        mode == .request && (mailFrom == nil || notify == nil),
        "nothing tells you of a request, so look at your bookings daily"
      ),
      (
        paymentDays > 0 && paymentInstructions == nil,
        "with no --payment-instructions, --payment-days does nothing"
      ),
    ]
    return cases.filter(\.0).map(\.1)
  }

  /// The same for a server, which knows its secrets.
  package func warnings(serving providers: Providers) -> [String] {
    let (hasMail, hasCards) = (providers.mail != nil, providers.cards != nil)
    let cases = [
      (mailFrom != nil && !hasMail, "STAYBNB_SMTP_URL is not set, so email waits in the outbox"),
      (mailFrom == nil && hasMail, "no email is sent until you set --mail-from"),
      (
        hasCards && siteURL == nil,
        "with no --site-url, Stripe sends guests back to the address that the server listens on"
      ),
      (
        providers.cards?.takesWebhooks == false,
        "STAYBNB_STRIPE_WEBHOOK_SECRET is not set, so a refund that fails late goes unseen"
      ),
      (
        prepayPercent < 100 && !hasCards && paymentInstructions == nil,
        "with neither STAYBNB_STRIPE_KEY nor --payment-instructions, no payment is asked for"
      ),
    ]
    return cases.filter(\.0).map(\.1) + warnings
  }
}
