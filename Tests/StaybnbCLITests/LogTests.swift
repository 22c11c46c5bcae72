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
    ("argument 'postgresql://me:s3c@r /et@db/a'", "argument 'postgresql://me:*@db/a'"),
    ("at postgres:/me:s3cret@db", "at postgres:/me:*@db"),
    ("postgresql://db/a?password=s3cret&user=me", "postgresql://db/a?password=*&user=me"),
    ("http://127.0.0.1:8080/a and me@example.com", "http://127.0.0.1:8080/a and me@example.com"),
  ])
  func aMessageLosesAnyPassword(message: String, shown: String) {
    #expect(message.withoutPasswords == shown)
  }
}
