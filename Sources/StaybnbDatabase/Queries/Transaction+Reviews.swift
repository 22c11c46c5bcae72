import StaybnbCore

/// The `reviews` table.
extension Transaction {
  /// The reviews of those stays that have any, newest first.
  package func reviews(of stays: [Listing.ID]) throws -> [Listing.ID: [Review]] {
    var reviews: [Listing.ID: [Review]] = [:]
    for batch in stays.batches {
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
    return reviews
  }

  /// The same stays, each with its reviews.
  package func withReviews(_ stays: [Listing]) throws -> [Listing] {
    let reviews = try reviews(of: stays.map(\.id))
    return stays.map { stay in
      var stay = stay
      stay.reviews = reviews[stay.id] ?? []
      return stay
    }
  }

  /// Adds reviews to their stays, and drops those of a stay that does not exist.
  package func add(_ reviews: [(stay: Listing.ID, review: Review)]) throws {
    var numbers: [Listing.ID: Int64] = [:]
    for batch in Array(Set(reviews.lazy.map(\.stay))).batches {
      try forEach("SELECT id, number FROM stays WHERE id IN \(list: batch)") { row in
        numbers[try row["id"]] = try row["number"] as Int64
      }
    }
    try insert(
      reviews.filter { numbers[$0.stay] != nil }, into: "reviews",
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
