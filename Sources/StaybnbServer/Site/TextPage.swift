import StaybnbCore

/// A page of the host's own words: the terms, or the privacy page.
struct TextPage {
  let route: Route
  let title: String
  private let context: PageContext
  private let text: String?
  private let cancellation: CancellationPolicy?

  /// Those that the host has written.
  static func all(in context: PageContext) -> [TextPage] {
    [Route.terms, .privacy].compactMap { try? TextPage($0, context: context) }
  }

  /// Throws where the host has not written it.
  init(_ route: Route, context: PageContext) throws {
    let settings = context.settings
    let text = route == .terms ? settings.bookings.terms : settings.appearance.privacy
    let cancellation = route == .terms ? settings.bookings.cancellation : nil
    guard text != nil || cancellation != nil else {
      throw Failure(.notFound, "There is nothing at this address")
    }
    (self.route, self.context) = (route, context)
    title = route == .terms ? GuestText.termsTitle : "Privacy"
    (self.text, self.cancellation) = (text, cancellation)
  }

  var html: HTML {
    let policy = cancellation.map { policy -> HTML in
      let terms = BookingTerms(cancellation: policy)
      let text = GuestText.policy(of: terms, checkIn: nil, today: context.catalog.today)
      return "<h2>\(GuestText.cancellationTitle)</h2><p>\(text)</p>"
    }
    return PageLayout(context: context, title: title, preview: .init(route: route)).page(
      """
      <div class="page text-page">
        <h1>\(title)</h1>\(text.map { #"<p dir="auto">\#($0)</p>"# as HTML })\(policy)
      </div>
      """)
  }
}
