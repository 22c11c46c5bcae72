/// Some nights with a price or rules of their own.
package struct Season: Hashable, Sendable {
  package var name: String?
  /// The first night.
  package var from: Edge
  /// The day after the last night. A yearly season may run over New Year.
  package var until: Edge
  /// Nil leaves the price to the seasons before it, or to the base.
  package var price: Amount?
  package var weekendPrice: Amount?
  /// The shortest stay that begins in it, in place of the listing's.
  package var minNights: Int?
  /// The days on which a stay may begin in it. Empty for any.
  package var arrivalDays: Set<Weekday>

  package init(
    name: String? = nil, from: Edge, until: Edge, price: Amount? = nil,
    weekendPrice: Amount? = nil, minNights: Int? = nil, arrivalDays: Set<Weekday> = []
  ) {
    self.name = name
    self.from = from
    self.until = until
    self.price = price
    self.weekendPrice = weekendPrice
    self.minNights = minNights
    self.arrivalDays = arrivalDays
  }

  /// Where a season begins or ends: `MM-DD` for each year, or `YYYY-MM-DD` for once.
  package enum Edge: Hashable, Sendable, TextCodable {
    case yearly(MonthDay)
    case once(Day)

    package static let expectedText = "a real date, as MM-DD for each year or as YYYY-MM-DD"

    package init?(_ text: String) {
      guard let edge = Day(text).map(Self.once) ?? MonthDay(text).map(Self.yearly) else {
        return nil
      }
      self = edge
    }

    package var description: String {
      switch self {
      case .yearly(let day): day.description
      case .once(let day): day.description
      }
    }
  }
}
