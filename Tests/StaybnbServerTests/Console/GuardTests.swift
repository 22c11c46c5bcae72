import Foundation
import HTTPServer
import StaybnbCore
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

struct ConsoleGuardTests {
  private static let script = #"<script>x("'&</script>"#

  /// An address of every page that needs a session, each with a subject that exists.
  private func addresses(in console: TestConsole) throws -> [String] {
    let subjects: [ConsoleRoute.Page: String] = [
      .booking: try console.live.book().reference, .reportFile: "homes.csv",
      .importPreview: String(try console.upload("Title,Price\n\(Self.script),90\n").suffix(32)),
    ]
    return ConsoleRoute.Page.allCases.filter { $0 != .login && $0 != .welcome }.map {
      ConsoleRoute($0, subjects[$0] ?? console.live.stays[0].id.description).description
    }
  }

  @Test func everyPageNeedsASessionAndEveryFormItsToken() throws {
    let console = try TestConsole()
    let (stranger, other) = (TestConsole(beside: console), TestConsole(beside: console))
    try other.logIn()
    let tokens = try [console, other].map { try #require($0.form("logOut", at: "/host")["token"]) }
    func form(_ token: String?) -> [FormField] {
      [("action", "remove"), ("token", token)].compactMap { name, value in
        value.map { FormField(name: name, bytes: Array($0.utf8)) }
      }
    }
    for address in try addresses(in: console) {
      #expect(ConsoleRoute(path: address)?.description == address)
      let shown = console.request("GET", address)
      #expect(
        shown.status == 200 && shown.response.headers["Cache-Control"] == "no-store", "\(address)")

      for session in [nil, SecretToken().description] {
        stranger.cookies["staybnb_session"] = session
        for method in ["GET", "HEAD", "POST"] {
          let reply = stranger.request(method, address, fields: form(tokens[0]))
          #expect(
            reply.status == 303 && reply.location == "/host/login" && reply.text.isEmpty,
            "\(method) \(address)")
        }
      }
      for token in [nil, "", tokens[1]] {
        #expect(console.request("POST", address, fields: form(token)).status == 403, "\(address)")
      }
      for foreign: Headers in [
        ["Sec-Fetch-Site": "cross-site"], ["Origin": "https://other.example"],
      ] {
        #expect(
          console.request("POST", address, fields: form(tokens[0]), headers: foreign).status == 403,
          "\(address)")
      }
    }
    #expect(try console.live.host.allStays().count == 2)
    #expect(stranger.request("GET", "/host/nothing").location == "/host/login")
    #expect(console.request("GET", "/host/nothing").status == 404)
  }

  @Test func theLogInFormHasATokenOfItsOwnBrowser() throws {
    let console = try TestConsole()
    let (one, other) = (TestConsole(beside: console), TestConsole(beside: console))
    let typed = ["email": TestConsole.email, "password": TestConsole.password]
    let form = try one.form("enter", at: "/host/login")
    #expect(other.send(form, typed).status == 403)
    #expect(one.send(form, typed, headers: ["Sec-Fetch-Site": "cross-site"]).status == 403)

    #expect(one.request("GET", "/host/reports").status == 303)
    let reply = one.send(form, typed, headers: ["X-Forwarded-Proto": "https"])
    #expect(reply.location == "/host/reports")
    let cookie = try #require(reply.response.headers["Set-Cookie"])
    #expect(["HttpOnly", "SameSite=Lax", "Secure", "Path=/host"].allSatisfy(cookie.contains))
  }

  @Test func wrongPasswordsAreRefusedAndThenLimited() throws {
    let browser = TestConsole(beside: try TestConsole())
    let replies = try (0..<10).map { try browser.logIn(password: "wrong \($0)") }
    #expect(replies.allSatisfy { $0.status == 422 && $0.words.contains("do not match") })
    #expect(try PageForm("enter", in: replies[0].text)["email"] == TestConsole.email)
    #expect(!replies[0].text.contains("wrong 0"))
    let limited = try browser.logIn()
    #expect(limited.status == 429 && limited.response.headers["Retry-After"] == "900")
    browser.live.pass(minutes: 16)
    #expect(try browser.logIn().status == 303)
  }

  @Test func anotherServersWelcomeLinkWorksForAWeek() throws {
    let console = try TestConsole(logsIn: false)
    let catalog = console.guests.catalog
    let other = try Site(stays: catalog.newGuestService(), tiles: .openStreetMap) {
      Issue.record("\($0)")
    }
    let link = try #require(try other.welcomePath())
    let statuses = [6, 1].map { days in
      catalog.clock.withLock { $0 += Double(days * 86_400) }
      return console.request("GET", link).status
    }
    #expect(statuses == [200, 303])
  }

  @Test func theWelcomeLinkMakesOneAccount() throws {
    let console = try TestConsole(logsIn: false)
    let link = try #require(try console.guests.site.welcomePath())
    #expect(console.request("GET", "/host/welcome/\(SecretToken())").location == "/host/login")
    let late = TestConsole(beside: console)
    let (form, lateForm) = try (console.form("enter", at: link), late.form("enter", at: link))
    let short = console.send(form, ["email": "me@example.com", "password": "short"])
    #expect(try short.fault(at: "enter-password") == "This must be 8 to 256 characters long.")

    #expect(
      console.send(form, ["email": "Me@example.com", "password": "long enough"]).location
        == "/host/setup")
    #expect(
      late.send(lateForm, ["email": "you@example.com", "password": "long enough"]).location
        == "/host/login")
    #expect(
      try console.accounts.emails() == ["me@example.com"]
        && console.guests.site.welcomePath() == nil)
  }

  @Test func aSessionEndsFromAnotherBrowserOrByLoggingOut() throws {
    let console = try TestConsole()
    let phone = TestConsole(beside: console)
    try phone.logIn()
    try console.submit("end", at: "/host/settings/accounts")
    #expect(phone.request("GET", "/host").status == 303)

    phone.cookies = console.cookies
    #expect(try console.send(console.form("logOut", at: "/host")).location == "/host/login")
    #expect(phone.request("GET", "/host").status == 303)
  }

  @Test func whatPeopleWroteStaysText() throws {
    let (console, script) = (try TestConsole([.bookingMode: "request"]), Self.script)
    let texts = [
      "title", "description", "location", "category", "host", "amenities", "address", "houseRules",
    ]
    try console.submit(
      "save", at: console.path(.stay), Dictionary(uniqueKeysWithValues: texts.map { ($0, script) }))
    try console.submit(
      "save", at: "/host/settings", ["name": script, "contact": script, "introduction": script])
    try console.submit("save", at: "/host/settings/terms", ["terms": script, "privacy": script])
    try console.submit("tax", at: console.path(.rates), ["name": script, "amount": "1"])
    try console.submit("removeTax", at: console.path(.rates))
    try console.submit(
      "season", at: console.path(.rates),
      ["name": script, "from": "2027-11-01", "until": "2027-11-02", "price": "9"])
    let added = try console.send(
      console.form("add", at: "/host/bookings/new"),
      [
        "stay": "\(console.live.stays[0].id)", "checkIn": "2027-01-01", "checkOut": "2027-01-04",
        "name": script,
      ])
    let booking = try #require(added.location)
    try console.submit("note", at: booking, ["note": script])

    let pages =
      try addresses(in: console) + [
        booking, "/host/bookings?q=%3Cscript%3Ex", "/", "/terms", "/privacy",
        "/stays/\(console.live.stays[0].id)",
      ]
    for address in pages where !address.hasSuffix(".csv") {
      let page = try console.page(address)
      #expect(!page.contains("<script>x") && page.contains("&lt;script&gt;x"), "\(address)")
    }
  }

  @Test(arguments: [
    "/host/calendar?from=9999-12-31", "/host/calendar?from=9999-12-01",
    "/host/calendar?from=0001-01-01",
    "/host/calendar?page=1000000", "/host/stays?page=0", "/host/bookings?view=x",
    "/host/reports?year=9000",
    "/host/reports?year=99999999999999999999", "/host/reports/x.csv", "/host/stays/x",
    "/host/import/x",
    "/host/bookings/%22", "/host/bookings?q=%25_%00",
  ])
  func anOddAddressGetsAPageOrARefusal(address: String) throws {
    #expect([200, 400, 404].contains(try TestConsole().request("GET", address).status))
  }
}
