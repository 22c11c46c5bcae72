import StaybnbCore

/// The rows that could be one stay or another. Any of them stops the import.
struct Doubts {
  private static let mostShown = 10

  private var shown: [String] = []
  private var count = 0
  private var hasRoundedID = false

  /// `cause` follows the rows' lines and title. `stays` are those that they might be.
  mutating func add(
    file: String, lines: [Int], title: String?, isRounded: Bool = false, _ cause: String,
    stays: [Listing] = []
  ) {
    count += 1
    hasRoundedID = hasRoundedID || isRounded
    guard count <= Self.mostShown else { return }
    func few(_ items: [String]) -> String {
      Wording.list(items.prefix(Self.mostShown) + (items.count > Self.mostShown ? ["more"] : []))
    }
    let place = "\(file), line\(lines.count > 1 ? "s" : "") \(few(lines.map(String.init)))"
    let named = title.map { " (\(Finding.Example.shortened($0)))" } ?? ""
    let known = stays.isEmpty ? "" : "; the catalogue has " + few(stays.map(Self.describe))
    shown.append("\(place)\(named): \(cause)\(known)")
  }

  /// Throws one error for them all, which says how to add ids.
  func check() throws {
    guard count > 0 else { return }
    let more = count > shown.count ? ["\(count - shown.count) more are like these"] : []
    let rounding = hasRoundedID ? ["A spreadsheet rounded the ids, so format them as text"] : []
    let advice = """
      To say which home each of these rows is, fill in the file's column of ids, or if it has none \
      add a column headed id. Give a stay of the catalogue its id from there, and a new home the id \
      named or any text, such as room-2. Other rows can stay as they are
      """
    throw ImportError((shown + more + rounding + [advice]).joined(separator: ". "))
  }

  private static func describe(_ stay: Listing) -> String {
    let facts = "\(Wording.count(stay.guests, "guest")), at \(stay.pricePerNight)"
    return "\(stay.id) (\(Finding.Example.shortened(stay.title)), \(facts))"
  }
}
