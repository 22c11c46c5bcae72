import StaybnbCore

/// An address of the console. Each page takes its own forms, by `POST` to the same address.
struct ConsoleRoute: Hashable, Sendable, CustomStringConvertible {
  /// Its path below `/host`, in which `*` stands for the subject. The first that fits is taken.
  enum Page: String, CaseIterable, Sendable {
    case login, setup, calendar, bookings, stays, reports, settings
    case today = ""
    case welcome = "welcome/*"
    case newBooking = "bookings/new"
    case booking = "bookings/*"
    case newStay = "stays/new"
    case stay = "stays/*"
    case photos = "stays/*/photos"
    case rates = "stays/*/rates"
    case feeds = "stays/*/calendars"
    case upload = "import"
    case importPreview = "import/*"
    case reportFile = "reports/*"
    case bookingSettings = "settings/bookings"
    case paymentSettings = "settings/payments"
    case termSettings = "settings/terms"
    case mailSettings = "settings/email"
    case accounts = "settings/accounts"
    case backup = "settings/backup"

    fileprivate var parts: [Substring] { rawValue.split(separator: "/") }
  }

  let page: Page
  /// An id, a reference or a token. Ours need no escaping in a path.
  let subject: String

  init(_ page: Page, _ subject: (any CustomStringConvertible)? = nil) {
    self.page = page
    self.subject = subject?.description ?? ""
  }

  /// Matches a path, or returns nil.
  init?(path: String) {
    guard Self.owns(path) else { return nil }
    let parts = path.split(separator: "/").dropFirst()
    let page = Page.allCases.first { $0.parts.elementsEqual(parts) { $0 == "*" || $0 == $1 } }
    guard let page else { return nil }
    let subject = zip(page.parts, parts).first { $0.0 == "*" }?.1 ?? ""
    guard subject.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-.".contains($0)) })
    else {
      return nil
    }
    self.init(page, subject)
  }

  /// Whether a path is below `/host`, whether or not there is a page at it.
  static func owns(_ path: String) -> Bool {
    let prefix = PagePath.console.utf8
    return path.utf8.starts(with: prefix)
      && [nil, UInt8(ascii: "/")].contains(path.utf8.dropFirst(prefix.count).first)
  }

  var description: String {
    ([PagePath.console] + page.parts.map { $0 == "*" ? subject : String($0) }).joined(
      separator: "/")
  }

  func with(_ parameters: Parameters) -> Link { Link(route: self, parameters: parameters) }
}
