import StaybnbCore

/// What an empty list says, with the nearest dates on which the same search finds stays.
struct NoResults {
  let query: SearchQuery
  let nearbyDates: [NearbyDates]
  let catalog: CatalogOverview

  var html: HTML {
    let filter = query.filter
    // With a range of totals, stays may be free and yet left out.
    let blamesDates = !nearbyDates.isEmpty && filter.minTotal == nil && filter.maxTotal == nil
    let closure = filter.dates.flatMap(Availability(searching: catalog).reason(against:))
    let advice = closure ?? (nearbyDates.isEmpty ? GuestText.widenSearch : nil)
    let offers = DateOffers(
      lead: blamesDates ? GuestText.nearestFreeDates : GuestText.nearestMatchingDates,
      offers: nearbyDates.map { nearby in
        var moved = query
        moved.filter.dates = nearby.dates
        return (Route.explore.with(moved.parameters), nearby.text)
      })
    return """
      \(Icon.search)
      <h2>\(blamesDates ? GuestText.nothingFree : GuestText.noMatches)</h2>
      \(advice.map { "<p>\($0)</p>" as HTML })
      \(offers.html)
      <a class="button" href="\(Route.explore)" data-reset>Show all stays</a>
      """
  }
}
