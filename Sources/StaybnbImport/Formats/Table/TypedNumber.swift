/// A number with the marks of any locale: `1,250.50`, `1.250,50`, `1 250`, `1'250` or `1,25,000`.
struct TypedNumber {
  /// The only mark of a number such as `1.250`, which may part thousands or decimals.
  private(set) var doubtfulMark: DecimalMark?
  /// The decimal mark, where the number itself shows which it is.
  private(set) var decimalMark: DecimalMark?
  /// The number as Swift reads it, with a doubtful mark taken to be the decimal one.
  private(set) var plain: String

  /// The number with a doubtful mark taken to part thousands.
  var whole: String { plain.filter { $0 != "." } }

  init?(_ text: String) {
    var groups: [[UInt8]] = [[]]
    var marks: [DecimalMark?] = []
    for scalar in text.unicodeScalars {
      switch scalar {
      case "0"..."9":
        groups[groups.count - 1].append(UInt8(ascii: scalar))
        continue
      case ".": marks.append(.point)
      case ",": marks.append(.comma)
      case " ", "\u{A0}", "\u{2009}", "\u{202F}", "'", "’": marks.append(nil)
      default: return nil
      }
      groups.append([])
    }
    var fraction = ""
    if let last = marks.last ?? nil {
      if marks.dropLast().contains(last) {
        decimalMark = last == .point ? .comma : .point
      } else {
        let mayBeGrouped = marks.count == 1 && Self.areThousands(groups)
        (doubtfulMark, decimalMark) = mayBeGrouped ? (last, nil) : (nil, last)
        fraction = "." + String(utf8: groups.removeLast())
        marks.removeLast()
      }
    }
    guard marks.isEmpty || Set(marks).count == 1 && Self.areThousands(groups) else { return nil }
    plain = String(utf8: Array(groups.joined())) + fraction
  }

  /// India parts the higher digits in twos.
  private static func areThousands(_ groups: [[UInt8]]) -> Bool {
    let middle = Set(groups.dropFirst().dropLast().map(\.count))
    return (1...3).contains(groups[0].count) && groups[0].first != UInt8(ascii: "0")
      && groups.last?.count == 3
      && (middle.isSubset(of: [3]) || middle == [2] && groups[0].count < 3)
  }
}
