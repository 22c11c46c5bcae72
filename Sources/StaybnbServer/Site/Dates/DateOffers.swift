/// Other dates for the guest to take with one tap, where theirs cannot be had.
struct DateOffers {
  let lead: String
  /// Each link is the same page with other dates. A script follows it in place.
  let offers: [(link: Link, text: String)]

  var html: HTML {
    let links = offers.map { #"<li><a class="chip" href="\#($0)">\#($1)</a></li>"# as HTML }
    return .when(
      !links.isEmpty, #"<div class="date-offers"><p>\#(lead)</p><ul>\#(links)</ul></div>"#)
  }
}
