import StaybnbCore

/// Who is coming, which the search bar opens. It starts at the party that the cards are priced for.
struct PartyDialog {
  let catalog: CatalogOverview
  let query: SearchQuery

  var html: HTML {
    let steppers = PartySteppers(
      party: query.filter.party, mostGuests: catalog.mostGuests, mostPets: catalog.mostPets)
    var anyone = query
    (anyone.filter.guests, anyone.filter.children, anyone.filter.pets) = (nil, 0, 0)
    return .sheet(
      id: "party", title: "Who’s coming?",
      """
      <form action="\(Route.explore)">
        \(HTML.hiddenFields(anyone.parameters, except: []))
        <div class="dialog-body steppers">\(steppers.html)</div>
        <div class="dialog-footer">
          <a class="button is-quiet" href="\(Route.explore.with(anyone.parameters))" data-clear>Any guests</a>
          <button class="button is-primary" type="submit">Show stays</button>
        </div>
      </form>
      """)
  }
}

extension StayFilter {
  /// The party in the few words that fit the search bar, such as "3 guests, 1 pet". Empty for any.
  var partyText: String {
    let people = guests != nil || children > 0 ? [Wording.count(party.guests, "guest")] : []
    return (people + (pets > 0 ? [Wording.count(pets, "pet")] : [])).joined(separator: ", ")
  }
}
