import StaybnbCore
import StaybnbTestSupport
import Testing

struct BookingTermsTests {
  @Test(
    arguments: [
      ("30:100,7:50", "30:100,7:50"), (" 7:50%, 30:100% ", "30:100,7:50"), ("0:0", "0:0"),
      ("7:100,30:50", nil), ("7:50,7:40", nil), ("7:101", nil), ("-1:50", nil), ("731:50", nil),
      ("7", nil), ("", nil), ("99999999999999999999:1", nil),
    ] as [(String, String?)])
  func aPolicyIsReadAsPeopleTypeIt(text: String, read: String?) {
    #expect(CancellationPolicy(text)?.description == read)
  }

  @Test func aPolicyIsToldInDatesWithoutTheStepsThatHavePassed() {
    let terms = BookingTerms(cancellation: CancellationPolicy("30:100,7:50"))
    let texts = [Day.of(month: 5, 11), .of(month: 5, 12), .of(month: 6, 4)].map {
      GuestText.policy(of: terms, checkIn: .of(month: 6, 10), today: $0)
    }
    let half =
      "Cancel by 3 June 2027 for 50% of what you have paid.\nAfter that there is no refund."
    #expect(
      texts == [
        "Cancel by 11 May 2027 for a full refund.\n\(half)", half,
        "What you pay is not refunded if you cancel.",
      ])
  }

  @Test(arguments: [
    ("USD", "100.01", 30, "30"), ("JPY", "10001", 30, "3000"), ("KWD", "100.129", 100, "100.12"),
    ("USD", "20", 1, "20"), ("USD", "20", 99, "20"), ("USD", "20", 0, "0"),
    ("USD", "0.4", 100, "0"),
  ])
  func aCardIsAskedOnlyForWhatStripeCanTake(
    code: String, total: String, percent: Int, first: String
  )
    throws
  {
    let line = try Quote.Line(kind: .nights, label: "1 night", amount: #require(Amount(total)))
    let quote = try Quote(nights: 1, guests: 1, currency: #require(Currency(code)), lines: [line])
    let plan = PaymentPlan(method: .card, prepayPercent: percent, balanceDays: 14)
    let due = plan.firstPayment(of: quote, checkIn: .of(month: 6, 1), bookedOn: .of(month: 1, 1))
    #expect(due == Amount(first))
  }
}
