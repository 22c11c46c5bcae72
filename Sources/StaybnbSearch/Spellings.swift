import StaybnbCore

/// The distinct values of a column of texts, numbered from 0 in the order in which they came.
struct Spellings: Sendable {
  private(set) var texts: [String] = []
  private var numbers: [String: UInt32] = [:]

  mutating func number(of text: String) -> UInt32 {
    if let number = numbers[text] { return number }
    let number = UInt32(texts.count)
    numbers[text] = number
    texts.append(text)
    return number
  }
}
