/// A time of day as people type it and spreadsheets save it.
enum TypedTime {
  static func text(hour: Int, minute: Int) -> String {
    "\(String(100 + hour).dropFirst()):\(String(100 + minute).dropFirst())"
  }

  /// `3pm`, `15h`, `15.00 Uhr` and `03:00:00 PM` are `15:00`. Anything else, such as `15:00 to 20:00`
  /// or `flexible`, stays as it is.
  static func tidied(_ typed: String) -> String {
    let packed = typed.lowercased().filter { !$0.isWhitespace }
    let digits = packed.prefix { "0123456789:.h".contains($0) }
    let ending = packed.dropFirst(digits.count).filter { $0 != "." }
    let parts = digits.split { !$0.isNumber }
    let numbers = parts.compactMap { Int($0) }
    guard (1...3).contains(numbers.count), parts.dropFirst().allSatisfy({ $0.count == 2 }),
      ["", "am", "pm", "uhr", "uur", "u", "rs"].contains(ending)
    else { return typed }
    var (hour, minute) = (numbers[0], numbers.dropFirst().first ?? 0)
    if ending == "am" || ending == "pm" {
      guard (1...12).contains(hour) else { return typed }
      hour = hour % 12 + (ending == "pm" ? 12 : 0)
    }
    // A bare 3 or 3:00 is likelier the afternoon than the night.
    guard (7..<24).contains(hour) || hour < 7 && ending == "am", minute < 60 else { return typed }
    return text(hour: hour, minute: minute)
  }
}
