import StaybnbCore

/// The `reviews` table.
extension Transaction {
  /// The same stays, each with its reviews, newest first.
  package func withReviews(_ stays: [Listing]) throws -> [Listing] {
    var reviews: [Listing.ID: [Review]] = [:]
    for batch in stays.map(\.id).batches {
      try forEach(
        """
        SELECT id, author, day, reviews.rating AS rating, text
        FROM reviews JOIN stays ON stay = number
        WHERE id IN \(list: batch) ORDER BY day DESC NULLS LAST, place
        """
      ) { row in
        let review = try Review(
          author: row["author"], date: row["day"], rating: row["rating"], text: row["text"])
        reviews[try row["id"], default: []].append(review)
      }
    }
    return stays.map { stay in
      var stay = stay
      stay.reviews = reviews[stay.id] ?? []
      return stay
    }
  }

  /// Adds reviews to their stays, which must exist.
  package func add(_ reviews: [(stay: Listing.ID, review: Review)]) throws {
    var numbers: [Listing.ID: Int64] = [:]
    for batch in Array(Set(reviews.lazy.map(\.stay))).batches {
      try forEach("SELECT id, number FROM stays WHERE id IN \(list: batch)") { row in
        numbers[try row["id"]] = try row["number"] as Int64
      }
    }
    try insert(
      reviews, into: "reviews",
      [
        Column("stay") { numbers[$0.stay] }, Column("author") { $0.review.author },
        Column("day") { $0.review.date }, Column("rating") { $0.review.rating },
        Column("text") { $0.review.text },
      ])
  }

  package func removeReviews(of stays: [Listing.ID]) throws {
    for batch in stays.batches {
      try run(
        "DELETE FROM reviews WHERE stay IN (SELECT number FROM stays WHERE id IN \(list: batch))")
    }
  }
}
