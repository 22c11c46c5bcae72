import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The calendars that a stay reads from other sites, and the one that it gives them.
struct StayFeedsPage: ConsolePage {
  private let visit: ConsoleVisit
  private let listing: Listing
  private let feeds: [Feed]

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    listing = try visit.stay().listing
    feeds = try visit.service.feeds(of: listing.id).map(\.feed)
  }

  func show() throws -> Response {
    ConsoleLayout(visit, stay: listing).page(
      #"<div class="stack is-narrow">\#(try incoming)\#(try outgoing)</div>"#)
  }

  func act(on form: Submission) throws -> Response {
    let (service, sync) = (visit.service, visit.console.feeds)
    let (stay, name) = (NamedStay(id: listing.id, listing: listing), form.text("name"))
    let ticked = Set(Feed.Option.allCases.filter { form.has($0.rawValue) })
    let options = FeedOptionsChange(on: ticked, off: Set(Feed.Option.allCases).subtracting(ticked))
    switch form.action {
    case "add":
      let name = form.value("name", mustBe: "1 to 40 Latin letters and digits", isRequired: true) {
        text in
        let name = FoldedText.key(text).replacing(" ", with: "-")
        return Feed.isName(name) ? name : nil
      }
      let address = form.value(
        "address", mustBe: "an address that starts with https or webcal", isRequired: true,
        parse: FeedAddress.init)
      guard let name, let address else {
        try form.check()
        throw form.unknownAction
      }
      do {
        return done(
          try sync.add(name, of: stay.id, at: address, change: options, fromConsole: true))
      } catch let error as FeedError {
        throw StayError(.invalid, "The calendar was not read: \(error)", field: "address")
      }
    case "read-\(name)":
      let feed = try service.changeFeed(name, of: stay, options)
      return feed.address == nil ? visit.done("Saved.") : done(try sync.refresh(feed))
    case "remove":
      try service.removeFeed(name, of: stay)
      return visit.done("The feed is removed, and its nights are open again.")
    case "publish", "renew":
      _ = try service.calendarToken(of: stay, for: nil, renews: form.action == "renew")
      return visit.done(
        form.action == "renew"
          ? "The old addresses no longer work." : "Copy the address to the other site.")
    default: throw form.unknownAction
    }
  }

  private func done(_ report: FeedReport) -> Response {
    let counts =
      "Read \(Wording.count(report.events, "event")), which block \(Wording.count(report.nightsAhead, "night"))."
    let skipped =
      report.skipped.isEmpty
      ? [] : ["Left out \(Wording.count(report.skipped.count, "event")) that cannot be read."]
    return visit.done(
      ([counts] + skipped + report.judgements.prefix(2).map(\.description)).joined(separator: " "))
  }

  private func optionFields(of form: Form) -> [HTML] {
    Feed.Option.allCases.map { form.tick($0.rawValue, $0.label) }
  }

  private var incoming: HTML {
    get throws {
      let clashes = try visit.service.clashes(of: listing.id).map { clash in
        HTML.item(
          "Booking \(clash.reference)", at: ConsoleRoute(.booking, clash.reference),
          details: ["The feed \(clash.feed) also has \(clash.nights.longText)."],
          end: .badge("Clash", .bad))
      }
      let add = visit.form("add")
      let fields: HTML = """
        \(add.field("name", "Name of the site", hint: "Such as Airbnb. A feed with the same name is replaced."))
        \(add.field("address", "Its calendar’s address", .url, hint: "The other site calls it Export calendar, or iCal."))
        \(optionFields(of: add))
        """
      return .panel(
        "From other sites",
        note:
          "Nights that are taken there are blocked here. The server reads each feed that you add here every "
          + "\(FeedSync.minutesBetweenRefreshes) minutes.",
        "\(HTML.items(clashes + feeds.map(item)))\(add.fold("Add a feed", submit: "Add the feed", isOpen: feeds.isEmpty, fields))"
      )
    }
  }

  private func item(_ feed: Feed) -> HTML {
    let form = visit.form(
      "read-\(feed.name)",
      values: Dictionary(feed.options.map { ($0.rawValue, "on") }) { first, _ in first })
    let source = feed.address.flatMap(FeedAddress.init)?.host ?? "a file"
    let problem = feed.lastAttempt.problem
    let isOperators = feed.refreshAt == nil && feed.address != nil
    let summary = HTML.item(
      feed.name,
      details: [
        "From \(source) · last tried \(visit.text(feed.lastAttempt.time))",
        problem.map(HostWording.sentence),
        isOperators
          ? "It was added at the command line, so the server does not read it by itself." : nil,
      ],
      end: problem == nil ? .badge("Read", .good) : .badge("Failing", .bad))
    let fold = form.fold(
      "Read \(feed.name) again", submit: "Read it now",
      "\(Form.hidden("name", feed.name))\(optionFields(of: form))")
    let remove = visit.form("remove").fold(
      "Remove \(feed.name)", submit: "Remove the feed", style: "is-danger",
      "\(Form.hidden("name", feed.name))<p>The nights that it blocks can then be booked here.</p>")
    return #"\#(summary)<li class="is-form">\#(fold)\#(remove)</li>"#
  }

  private var outgoing: HTML {
    get throws {
      let note =
        "Give another site this stay’s calendar, so that it blocks the nights that are taken here. It names no guest."
      guard let token = try visit.service.existingCalendarToken(of: listing.id) else {
        return .panel(
          "To other sites", note: note, visit.form("publish").button("Make the address"))
      }
      let addresses = (feeds.map(\.name) + [nil]).map { reader in
        HTML.copyable(
          reader.map { "For \($0), with the nights of your other feeds" }
            ?? (feeds.isEmpty ? "Address" : "For any other site"),
          visit.context.absolute("\(Route.calendarFeed(token, reader: reader))"))
      }
      let renew = visit.form("renew").fold(
        "Replace the addresses", submit: "Replace them", style: "is-danger",
        "<p>For an address that has got out. Every site then needs the new one.</p>")
      return .panel("To other sites", note: note, "\(addresses)\(renew)")
    }
  }
}

extension Feed.Option {
  var label: String {
    switch self {
    case .skipUnreadable: "Leave out events that cannot be read"
    case .ignoreFree: "Ignore events marked as free"
    case .ignoreNotAvailable: "Ignore Airbnb’s Not available events"
    }
  }
}
