import Foundation
import StaybnbCore
import StaybnbDatabase

/// The letters that are not about one booking.
extension Letter {
  static func test(site: String) -> Letter {
    var letter = Letter(
      subject: "A test message from \(site)", heading: "Mail works",
      paragraphs: ["Your guests’ email will look like this. Check that the button opens your site."]
    )
    letter.links = [Link("Open the site", path: "/")]
    return letter
  }

  static func links(to bookings: [Booking], site: String) -> Letter {
    var letter = Letter(
      subject: "Your trips with \(site)", heading: "Your trips",
      paragraphs: [
        "Somebody asked us for the links to the trips of this address. If it was not you, do nothing.",
        GuestText.linkIsSecret,
      ])
    letter.links = bookings.map { booking in
      let stage = booking.stage == .confirmed ? "" : " (\(booking.stage.title.lowercased()))"
      return Link(
        "\(booking.title), \(booking.dates.longText)\(stage)", path: PagePath.trip(booking.token))
    }
    return letter
  }

  static func clashes(_ clashes: [FeedReport.Clash], feed: String, stay: String) -> Letter {
    let echo =
      "Where the dates are the very same, the other site may only be repeating your booking."
    var letter = Letter(
      subject: "Calendar clash: \(stay), feed \(feed)", heading: "A calendar clashes",
      paragraphs: [
        "The feed \(feed) of \(stay) has taken nights of the bookings below, which still stand. "
          + "Check that they are not sold twice.",
        clashes.contains(where: \.mayBeEcho) ? echo : nil,
      ])
    letter.add(facts: clashes.map { ($0.booking.reference, $0.booking.dates.longText) })
    return letter
  }

  static func failing(_ feed: Feed, stay: String) -> Letter {
    Letter(
      subject: "Calendar not updating: \(stay), feed \(feed.name)",
      heading: "A calendar is not updating",
      paragraphs: [
        "The feed \(feed.name) of \(stay) has failed \(feed.failures) times in a row. Its earlier "
          + "nights are still blocked, but new bookings there are not.",
        feed.lastAttempt.problem.map { "The last attempt: \(Wording.sentence($0))" },
      ])
  }
}

extension Transaction {
  /// Queues a letter for the host, where mail is set up. `letter` is given the stay's title.
  func tellHost(of stay: Listing.ID, at time: Date, _ letter: (String) -> Letter) throws {
    let settings = try settings().bookings
    guard settings.mailFrom != nil, let host = settings.notify else { return }
    let title = try NamedStay(id: stay, listing: listing(stay)).title
    var letter = letter(title)
    letter.links = [Letter.Link("Open the console", path: PagePath.console)]
    try add([
      QueuedMail(booking: nil, recipient: host, replyTo: nil, letter: letter, createdAt: time)
    ])
  }
}
