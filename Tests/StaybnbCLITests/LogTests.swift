import Testing

@testable import StaybnbCLI

struct LogTests {
  @Test func aMessageIsWrittenOnceAMinuteWithItsCount() {
    let (filter, start) = (RepeatFilter(), ContinuousClock.now)
    let lines = [("down", 0), ("down", 1), ("full", 2), ("down", 59), ("down", 60), ("full", 62)]
      .map { filter.line(for: $0, at: start + .seconds($1)) }
    let counted = "down (and 2 times since this line was last written)"
    #expect(lines == ["down", nil, "full", nil, counted, "full"])
  }

  @Test(arguments: [
    ("postgresql://me:s3c@r /et@db/a", "postgresql://me:*@db/a"),
    ("postgres:/me:s3cret@db", "postgres:/me:*@db"),
    ("postgresql://db/a?password=s3cret&user=me", "postgresql://db/a?password=*&user=me"),
    ("postgresql://me@db:5432/a", "postgresql://me@db:5432/a"),
  ])
  func aMessageLosesAnyPassword(word: String, shown: String) {
    let message = "'\(word)' is not like postgresql://user:password@host"
    #expect(
      message.withoutPasswords(in: ["copy", word])
        == "'\(shown)' is not like postgresql://user:password@host")
  }
}
