import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

struct JoinedWordsTests {
  /// A term such as `a+b` is held against a plain search of each folded title.
  @Test func aTermOfSeveralWordsMatchesThemInARow() throws {
    var random = SeededRandom(seed: 17, stream: 0)
    func words(_ count: ClosedRange<Int>) -> [String] {
      (0..<random.integer(count)).map { _ in random.pick(["w", "wo", "wood", "1", "12", "東", "京"]) }
    }
    let stays = try (1...200).map { number in
      let title = words(1...6).joined(separator: " ")
      return try Listing.fixture(number) { ($0.title, $0.location) = (title, nil) }
    }
    let catalog = try TemporaryCatalog(stays)
    var totals = Set<Int>()
    for _ in 0..<300 {
      let terms = (0..<random.integer(1...2)).map { _ in words(1...3).joined(separator: "+") }
      let expected = stays.filter { stay in
        terms.allSatisfy {
          FoldedText.bytes(stay.title).firstRange(of: FoldedText.bytes($0)) != nil
        }
      }
      let query = SearchQuery(filter: StayFilter(text: terms.joined(separator: " ")))
      let found = try catalog.guests.search(query, limit: 0, cursor: nil).total
      #expect(found == expected.count, "\(terms)")
      totals.insert(found)
    }
    #expect(totals.count > 20)
  }
}
