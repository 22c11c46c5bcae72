import MapClustering
import StaybnbCore

/// One page of a search as cards. Encoded, it is the fragment that scripts add to a page.
struct CardList {
  let query: SearchQuery
  let page: SearchPage
  /// The place that the search's text names, if it names one.
  private let place: Place?

  /// Runs the search that `parameters` describe, with their `limit` and `cursor`.
  init(_ parameters: Parameters, stays: LocalStayService) throws {
    query = try SearchQuery(parameters)
    page = try stays.search(query, limit: parameters.limit(), cursor: parameters.text("cursor"))
    let text = query.filter.text
    let key = FoldedText.key(text)
    let candidates = key.isEmpty ? [] : try stays.places(matching: text, in: nil, limit: 5)
    place = candidates.first { [$0.query, $0.name].map(FoldedText.key).contains(key) }
  }

  var cards: HTML { "\(page.offers.map { StayCard(offer: $0, filter: query.filter).html })" }

  /// Such as "412 stays in Lisbon".
  var heading: String {
    let count = page.total == 0 ? "No stays" : Wording.count(page.total, "stay")
    if case .area = query.scope { return "\(count) in this area" }
    if let place { return "\(count) in \(place.name)" }
    return query.filter.text.isEmpty ? count : "\(count) for “\(query.filter.text)”"
  }
}

extension CardList: Encodable {
  private enum CodingKeys: String, CodingKey {
    case total, html, next, frame, heading
  }

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(page.total, forKey: .total)
    try fields.encode(cards.text, forKey: .html)
    try fields.encode(page.next, forKey: .next)
    try fields.encode(page.frame, forKey: .frame)
    try fields.encode(heading, forKey: .heading)
  }
}
