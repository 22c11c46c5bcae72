import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The way to Stripe and back, and Stripe's own calls.
struct PaymentRoutes {
  let stays: GuestService
  let log: @Sendable (String) -> Void

  /// It is a link and not a form, since our `form-action` would stop a form's redirect to Stripe.
  func pay(_ token: SecretToken, context: PageContext) throws -> Response {
    do {
      return .redirect(to: try stays.checkoutURL(for: token) ?? Route.trip(token).description)
        .secret
    } catch let failure as ProviderFailure {
      log("error: cannot open a checkout: \(failure)")
      let page = BookingPage(
        context: context, trip: try stays.trip(token), problem: GuestText.checkoutFailed)
      return .html(page.html, status: .serviceUnavailable).secret
    }
  }

  func afterPayment(_ token: SecretToken) throws -> Response {
    do {
      try stays.settleCheckout(of: token)
      return .redirect(to: Route.trip(token).description).secret
    } catch let failure as ProviderFailure {
      log("error: cannot settle a checkout yet: \(failure)")
      return .redirect(to: Route.trip(token).with(["payment": "unchecked"]).description).secret
    }
  }

  func webhook(_ request: Request) throws -> Response {
    do {
      try stays.receive(webhook: request.body, signature: request.header("Stripe-Signature") ?? "")
    } catch let failure as ProviderFailure {
      // Stripe calls again after anything but a success, which helps only if the failure can pass.
      guard failure.kind == .refused else { throw StayError(.unavailable, failure.description) }
      log("error: cannot follow up a webhook: \(failure)")
    }
    return try .json(["received": true])
  }
}
