/// What a table's ratings are out of. A stay's are out of 5.
struct RatingScale {
  private var best = 5.0

  init() {}

  /// Goes by a heading such as `Score /10`, or else by most of the first cells.
  init(heading: String, cells: [String]) {
    let scores = cells.compactMap { Double(TableNumbers.decimal($0)) }.filter { $0 > 0 }
    for (scale, smaller) in [(10, 5.0), (100, 10.0)] {
      let beyond = scores.filter { $0 > smaller && $0 <= Double(scale) }.count
      if TableHeader.key(heading).hasSuffix("\(scale)") || beyond > 1 && beyond * 2 >= scores.count
      {
        best = Double(scale)
      }
    }
  }

  /// Also reads `9/10`, `92%` and `4 stars`. What it cannot read it passes on, to be reported.
  func outOfFive(_ cell: String, notes: RowNotes) -> String {
    let text = TableNumbers.decimal(cell).lowercased().filter { !$0.isWhitespace }
    let digits = text.prefix { $0.isNumber || $0 == "." }
    let scale: Double? =
      switch text.dropFirst(digits.count) {
      case "": best
      case "/5", "outof5", "star", "stars", "★", "*": 5
      case "/10", "outof10": 10
      case "/100", "%": 100
      default: nil
      }
    guard let scale, let score = Double(digits), score <= scale else { return cell }
    if scale == 5 { return String(digits) }
    notes.warn("the rating was read as out of \(Int(scale)), and made one out of 5", value: cell)
    return String((score * 500 / scale).rounded() / 100)
  }
}
