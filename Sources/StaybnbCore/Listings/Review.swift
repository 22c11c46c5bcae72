/// What one guest wrote about a stay.
public struct Review: Hashable, Sendable, Codable {
  /// The guest's name.
  public var author: String?
  /// When they wrote it.
  public var date: Day?
  /// Their rating, from 0 to 5.
  public var rating: Double?
  /// Their words, as plain text.
  public var text: String

  /// Makes a review.
  public init(author: String? = nil, date: Day? = nil, rating: Double? = nil, text: String) {
    self.author = author
    self.date = date
    self.rating = rating
    self.text = text
  }
}
