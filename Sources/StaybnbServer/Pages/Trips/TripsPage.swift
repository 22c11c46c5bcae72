import Foundation

/// The frame of the list of trips. The browser keeps their tokens, so a script fills it.
struct TripsPage {
  let context: PageContext

  var html: HTML {
    let layout = PageLayout(
      context: context, title: "Trips", stylesheets: ["trips"], script: "trips/index.js")
    let groups = BookedTrip.Group.allCases.map { group -> HTML in
      """
      <section data-group="\(group.rawValue)" hidden>
        <h2>\(group.rawValue.capitalized)</h2><ul class="trip-list"></ul>
      </section>
      """
    }
    return layout.page(
      """
      <div class="page trips" data-source="\(Route.tripsFragment)">
        <header>
          <h1>Trips</h1>
          <p class="trip-note needs-script" role="status" data-summary>Loading your trips…</p>
          <p class="trip-note without-script">Your browser keeps this list, which needs JavaScript.</p>
        </header>
        \(groups)
        <div class="empty-state" hidden>
          \(Icon.suitcase)
          <h2>No trips yet</h2>
          <p>Stays that you book in this browser appear here. If you booked elsewhere, open the link that you kept.</p>
          <a class="button is-primary" href="\(Route.explore)">Explore stays</a>
        </div>
      </div>
      """)
  }
}
