extension DetailModel.ReviewRow {
  /// The letter on the reviewer's avatar.
  package var initial: String { author.prefix(1).uppercased() }
}
