import StaybnbCore

/// The frame of the list of trips. The browser keeps their tokens, so a script fills it.
struct TripsPage {
  let context: PageContext

  var html: HTML {
    let layout = PageLayout(
      context: context, title: "Trips", stylesheets: ["trips"], script: "trips/index.js")
    let groups = TripGroup.allCases.map { group -> HTML in
      """
      <section data-group="\(group.rawValue)" hidden>
        <h2>\(group.title)</h2><ul class="trip-list"></ul>
      </section>
      """
    }
    return layout.page(
      """
      <div class="page trips" data-source="\(Route.tripsFragment)">
        <header>
          <h1>Trips</h1>
          <p class="trip-note needs-script" role="status" data-summary>Loading your trips…</p>
          <p class="trip-note without-script">\(GuestText.tripsNeedScripts)</p>
        </header>
        \(unanswered)
        \(groups)
        <div class="empty-state" hidden>
          \(Icon.suitcase)
          <h2>\(GuestText.noTrips)</h2>
          <p>\(GuestText.tripsInBrowser)</p>
          <a class="button is-primary" href="\(Route.explore)">Explore stays</a>
        </div>
        \(HTML.when(context.catalog.sendsMail, findTrips))
      </div>
      """)
  }

  private var findTrips: HTML {
    """
    <form class="find-trips needs-script" action="\(Route.api(.tripLinks))" method="post" novalidate>
      <h2>Find your trips</h2>
      <p class="trip-note">\(GuestText.findTripsNote)</p>
      <div>
        <label class="field"><span>Email</span><input name="email" type="email" required
          autocomplete="email" spellcheck="false" aria-describedby="find-error"></label>
        <button class="button">Send my links</button>
      </div>
      <p class="form-error" id="find-error" aria-live="polite"></p>
      <p role="status"></p>
    </form>
    """
  }

  /// Where the script lists the requests that got no reply.
  private var unanswered: HTML {
    """
    <section data-unanswered="\(Route.api(.bookings))" hidden>
      <h2>\(GuestText.unansweredHeading)</h2>
      <p class="trip-note">\(GuestText.unansweredNote)</p>
      <p class="form-error" role="alert"></p>
      <ul class="trip-list"></ul>
      <template>
        <li class="trip-attempt">
          <div><h3></h3><p></p></div>
          <button class="button is-primary" type="button" data-finish>Finish booking</button>
          <button class="button is-quiet" type="button" data-forget>Forget</button>
        </li>
      </template>
    </section>
    """
  }
}
