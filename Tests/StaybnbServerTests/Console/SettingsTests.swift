import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ConsoleSettingsTests {
  private static let tabs = ["", "/bookings", "/payments", "/terms", "/email"].map {
    "/host/settings" + $0
  }

  @Test func everySettingHasAFieldAndAnUntouchedTabChangesNothing() throws {
    let console = try TestConsole([
      .cancellation: "30:100,7:50", .terms: "One.\nTwo.", .eraseAfter: "90",
    ])
    let before = try console.live.host.settings()
    var names = Set(["cancellation", "logo"])
    for tab in Self.tabs {
      names.formUnion(try console.form("save", at: tab).fields.map(\.name))
      try console.submit("save", at: tab)
    }
    #expect(try console.live.host.settings() == before)
    #expect(
      names.isSuperset(
        of: BookingSettings.Field.allCases.map(\.rawValue)
          + Appearance.Field.allCases.map(\.rawValue)))
  }

  @Test func faultsStandAtTheirFieldsAndTwoTabsDoNotOverwriteEachOther() throws {
    let console = try TestConsole()
    let stale = try console.form("save", at: Self.tabs[0])
    let refused = console.send(stale, ["name": "", "siteUrl": "stays.example"])
    #expect(try refused.fault(at: "save-name") != nil)
    #expect(
      try refused.fault(at: "save-siteUrl")?.hasSuffix("https://stays.example.com, or empty.")
        == true)

    try console.submit("save", at: Self.tabs[1], ["noticeDays": "2"])
    #expect(console.send(stale, ["name": "First"]).status == 303)
    #expect(console.send(stale, ["name": "Second"]).status == 409)
    #expect(try console.page("/").contains("<title>First · "))
  }

  @Test func thePolicyIsTypedAsSteps() throws {
    let (console, tab) = (try TestConsole(), Self.tabs[2])
    let rising = try console.send(
      console.form("save", at: tab),
      ["days0": "30", "percent0": "50", "days1": "7", "percent1": "100"])
    #expect(try rising.fault(at: "save-days0") != nil)
    let saved = try console.submit(
      "save", at: tab, ["days0": "7", "percent0": "50", "days1": "30", "percent1": "100"])
    #expect(saved.contains("Cancel 30 days or more before arrival for a full refund."))
    #expect(try console.words(at: "/terms").contains("for 50% of what you have paid"))
  }

  @Test func setUpProposesSafeAnswersAndRemovesTheSample() throws {
    let console = try TestConsole()
    try console.live.catalog.edit { transaction in
      var settings = CatalogSettings()
      settings.isSample = true
      try transaction.save(settings)
    }
    try console.submit(
      "setup", at: "/host/setup", ["name": "Casa", "currency": "EUR", "timeZone": "Europe/Lisbon"])
    let settings = try console.live.host.settings()
    #expect(
      try settings.pricing
        == Pricing(currency: #require(Currency("EUR")), cleaningFee: 0, servicePercent: 0))
    #expect(settings.bookings.mode == .request && settings.calendarRules.bookingWindow == 365)
    #expect(settings.bookings.notify == TestConsole.email && settings.bookings.siteURL == nil)
    #expect(try console.live.guests.overview().count == 0 && !console.live.host.loadSampleIfEmpty())
  }

  @Test func theCurrencyOfOwnStaysCannotChange() throws {
    let console = try TestConsole()
    let reply = try console.send(
      console.form("setup", at: "/host/setup"), ["name": "Casa", "currency": "EUR"])
    #expect(reply.status == 422 && reply.words.contains("USD, which your stays are priced in"))
  }

  @Test func aTestEmailHasTheHostsColourAndItsFailureIsShown() throws {
    let console = try TestConsole()
    try console.submit("save", at: Self.tabs[0], ["accent": "#aa3300"])
    #expect(
      try console.submit("test", at: Self.tabs[4]).contains(
        "has taken a test email for host@example.com"))
    #expect(console.live.mailer.received.last?.body.html.contains("#aa3300") == true)
    #expect(
      try console.page("/").contains("/theme/aa3300.css")
        && console.page("/theme/aa3300.css").contains("--accent: #aa3300"))

    console.live.mailer.line = .failing(.refused)
    #expect(try console.send(console.form("test", at: Self.tabs[4])).status == 422)
  }

  @Test func accountsAreAddedAndRemovedAndAPasswordIsChanged() throws {
    let (console, page) = (try TestConsole(), "/host/settings/accounts")
    let again = try console.send(
      console.form("add", at: page), ["email": "HOST@example.com", "password": "another one"])
    #expect(try again.fault(at: "add-email") == "That address has an account already.")
    try console.submit("add", at: page, ["email": "b@example.com", "password": "another one"])
    try console.submit("remove", at: page)
    #expect(try console.accounts.emails() == [TestConsole.email])

    let other = TestConsole(beside: console)
    try other.logIn()
    let wrong = try console.send(
      console.form("password", at: page), ["current": "not it", "password": "a new password"])
    #expect(try wrong.fault(at: "password-current") == "That is not your password.")
    try console.submit(
      "password", at: page, ["current": TestConsole.password, "password": "a new password"])
    #expect(other.request("GET", "/host").status == 303)
    #expect(
      try [other.logIn().status, other.logIn(password: "a new password").status] == [422, 303])
  }

  @Test func reportsAreShownAndDownloadedAsSafeCSV() throws {
    let console = try TestConsole()
    try console.submit("save", at: console.path(.stay), ["title": "=cmd()"])
    try console.live.book()
    #expect(try console.words(at: "/host/reports").contains("June 5% 3 $445 $0"))
    #expect(
      try console.page("/host/reports/homes.csv").contains("\"'=cmd()\",3,365,1,445,0,USD\r\n"))
    #expect(
      try console.page("/host/reports/months.csv?stay=\(console.stay.id)").contains(
        "2027-06,3,30,10,445,0,USD"))
    #expect(try console.page("/host/reports/bookings.csv").contains("Test Guest"))
    #expect(try !console.page("/host/reports/bookings.csv?year=2028").contains("Test Guest"))
  }
}
