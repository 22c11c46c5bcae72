import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbServices
import StaybnbTestSupport
import Testing

@testable import StaybnbServer

/// One browser on the console of a ``LiveSite``, asked in process. It sends a page's own forms.
final class TestConsole {
  static let (email, password) = ("host@example.com", "correct horse")

  let live: LiveSite
  let guests: TestSite
  var cookies: [String: String] = [:]

  init(_ settings: LiveSite.Settings = [:], cards: Bool = false, logsIn: Bool = true) throws {
    live = try LiveSite(settings, cards: cards)
    guests = try TestSite(on: live)
    guard logsIn else { return }
    try accounts.add(Self.email, password: Self.password)
    try logIn()
  }

  /// Another browser on the same site, which is not logged in.
  init(beside other: TestConsole) {
    (live, guests) = (other.live, other.guests)
  }

  var accounts: HostAccounts {
    get throws { HostAccounts(host: live.host, hasher: try SodiumHasher()) }
  }
  var stay: Listing { get throws { try live.host.editableStay(live.stays[0].id).listing } }

  func path(_ page: ConsoleRoute.Page) -> String {
    ConsoleRoute(page, live.stays[0].id).description
  }

  @discardableResult
  func logIn(password: String = password) throws -> Reply {
    try send(form("enter", at: "/host/login"), ["email": Self.email, "password": password])
  }

  func request(
    _ method: String, _ address: String, fields: [FormField] = [], headers: Headers = [:]
  ) -> Reply {
    let parts = URLComponents(string: address)
    var headers = headers
    headers["Cookie"] = cookies.map { "\($0)=\($1)" }.joined(separator: "; ")
    var request = Request(
      method: method, path: parts?.path ?? "",
      query: parts?.queryItems?.map { QueryItem(name: $0.name, value: $0.value ?? "") } ?? [],
      headers: headers)
    request.form = fields
    let response = guests.site.respond(to: request)
    for (name, value) in response.headers where name == "Set-Cookie" {
      let pair = value.prefix { $0 != ";" }.split(separator: "=").map(String.init)
      cookies[pair[0]] = pair.dropFirst().first
    }
    return Reply(response: response)
  }

  func page(_ address: String) throws -> String {
    let reply = request("GET", address)
    try #require(reply.status == 200, "\(address): \(reply.words)")
    return reply.text
  }

  /// What a page says, without its markup.
  func words(at address: String) throws -> String { try page(address).words }

  func form(_ action: String, at address: String) throws -> PageForm {
    try PageForm(action, in: page(address))
  }

  /// Sends a form with some fields changed. An empty text unticks a box.
  @discardableResult
  func send(
    _ form: PageForm, _ changes: [String: String] = [:], files: [(String, [UInt8])] = [],
    headers: Headers = [:]
  )
    -> Reply
  {
    let texts =
      form.fields.filter { changes[$0.name] == nil }
      + changes.filter { !($0.value.isEmpty && form.boxes.contains($0.key)) }.map { ($0, $1) }
    let fields =
      texts.map { FormField(name: $0, bytes: Array($1.utf8)) }
      + files.map { FormField(name: "file", fileName: $0, bytes: $1) }
    return request("POST", form.target, fields: fields, headers: headers)
  }

  /// Sends a form that must be taken, and returns what the page that it leads to says.
  @discardableResult
  func submit(
    _ action: String, at address: String, _ changes: [String: String] = [:],
    files: [(String, [UInt8])] = []
  )
    throws -> String
  {
    let reply = send(try form(action, at: address), changes, files: files)
    return try words(at: #require(reply.location, "\(reply.words)"))
  }

  /// Uploads a spreadsheet, and returns the address of its preview.
  func upload(_ text: String, named name: String = "homes.csv") throws -> String {
    try #require(
      send(form("upload", at: "/host/import"), files: [(name, Array(text.utf8))]).location)
  }
}

struct Reply {
  let response: Response

  var status: Int { response.status.code }
  var location: String? { response.headers["Location"] }
  var text: String { String(decoding: response.body, as: UTF8.self) }
  var words: String { text.words }

  /// The fault that is shown at a field, by the field's id.
  func fault(at id: String) throws -> String? {
    try text.captures(#"id="\#(id)-notes"><p class="form-error">(.*?)</p>"#).first?.unescaped
  }
}

/// The first form of a page with an action, as a browser would send it untouched.
struct PageForm {
  let target: String
  var fields: [(name: String, value: String)] = []
  var boxes = Set<String>()

  init(_ action: String, in page: String) throws {
    let markup = try #require(
      page.captures(#"(<form [^>]*data-action="\#(action)".*?</form>)"#).first,
      "No form \(action) in \(page.words)")
    func attribute(_ name: String, of tag: String) throws -> String? {
      try tag.captures(#" \#(name)="([^"]*)""#).first?.unescaped
    }
    target = try attribute("action", of: markup) ?? ""
    for tag in try markup.captures(
      #"(<input [^>]*>|<textarea .*?</textarea>|<select .*?</select>)"#)
    {
      guard let name = try attribute("name", of: tag), !tag.contains(#"type="file""#) else {
        continue
      }
      let value: String?
      if tag.hasPrefix("<textarea") {
        value = try tag.captures(">\n(.*)</textarea>").first?.unescaped
      } else if tag.hasPrefix("<select") {
        let chosen = try tag.captures(#"value="([^"]*)" selected"#).first
        value = try chosen ?? (tag.contains(" multiple") ? nil : attribute("value", of: tag))
      } else if tag.contains(#"type="checkbox""#) {
        boxes.insert(name)
        value = tag.contains(" checked") ? try attribute("value", of: tag) ?? "on" : nil
      } else {
        value = try attribute("value", of: tag) ?? ""
      }
      if let value { fields.append((name, value)) }
    }
  }

  subscript(name: String) -> String? { fields.last { $0.name == name }?.value }
}

extension String {
  fileprivate var unescaped: String {
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")].reduce(self) {
      $0.replacingOccurrences(of: $1.0, with: $1.1)
    }
  }

  /// The text of a page's `main` element.
  var words: String {
    (components(separatedBy: "<main").last ?? "").drop { $0 != ">" }.dropFirst()
      .replacingOccurrences(of: "<[^>]*>", with: " ", options: .regularExpression)
      .split(whereSeparator: \.isWhitespace).joined(separator: " ").unescaped
  }
}
