import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// The console's cookies. Scripts cannot read them, and the guests' pages are not sent them.
enum Cookie: String {
  case session = "staybnb_session"
  /// The token of the log-in form, which has no session to take one from.
  case entrance = "staybnb_entrance"
  /// The page that was asked for before logging in.
  case wanted = "staybnb_wanted"
  /// What the last form did, for the page that follows it.
  case notice = "staybnb_notice"

  fileprivate var seconds: Int {
    switch self {
    case .session, .entrance: Int(HostAccounts.sessionLife)
    case .wanted: 3600
    case .notice: 60
    }
  }
}

extension Request {
  func cookie(_ cookie: Cookie) -> String? {
    let start = cookie.rawValue + "="
    return header("Cookie")?.split { "; ,".contains($0) }.first { $0.hasPrefix(start) }?
      .dropFirst(start.count).removingPercentEncoding
  }
}

extension Response {
  /// Nil removes it.
  mutating func set(_ cookie: Cookie, to value: String?, in context: PageContext) {
    let parts = [
      "\(cookie.rawValue)=\(value?.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")",
      "Max-Age=\(value == nil ? 0 : cookie.seconds)", "Path=\(PagePath.console)", "HttpOnly",
      // With Strict, a link in an email would always lead to the log-in page.
      "SameSite=Lax",
    ]
    let secure = context.origin.hasPrefix("https:") ? ["Secure"] : []
    headers.add("Set-Cookie", (parts + secure).joined(separator: "; "))
  }
}
