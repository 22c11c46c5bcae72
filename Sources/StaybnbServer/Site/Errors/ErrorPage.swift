import StaybnbCore

/// A failure as a guest sees it, with a way on.
struct ErrorPage {
  let context: PageContext
  let failure: Failure

  var html: HTML {
    PageLayout(context: context, title: heading).page(
      """
      <div class="page">
        <div class="empty-state">
          \(failure.status == .notFound ? Icon.compass : Icon.alert)
          <h1>\(heading)</h1>
          <p>\(Wording.sentence(failure.detail))</p>
          <a class="button is-primary" href="\(Route.explore)">Explore stays</a>
        </div>
      </div>
      """)
  }

  private var heading: String {
    switch failure.status.code {
    case 404: GuestText.pageNotFound
    case 500...: GuestText.tryAgainSoon
    default: GuestText.requestFailed
    }
  }
}
