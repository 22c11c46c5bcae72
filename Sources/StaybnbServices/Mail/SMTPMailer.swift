import CCurl
import Foundation
import StaybnbBackend
import StaybnbCore

/// Sends email through a mail server, with libcurl.
package struct SMTPMailer: Mailing {
  /// Replies that are about the log-in or TLS, and say nothing of the message.
  private static let setUpReplies = [530, 534, 535, 538]

  /// Without the user and the password.
  let address: String
  let login: (user: String, password: String)?
  /// Whether it must have TLS with a trusted certificate. If not, it takes any that is offered.
  let needsTLS: Bool
  private let host: String
  private let certificates: String?

  /// `url` is `smtp://user:password@host:587` or `smtps://…`. `certificates` is a file of the
  /// authorities to trust, in place of the system's.
  package init(url: String, certificates: String? = nil) throws(StayError) {
    let fault = StayError.invalid(
      "STAYBNB_SMTP_URL", mustBe: "like smtp://user:password@host:587 or smtps://user:password@host"
    )
    // A user is often an email address, and a password may hold anything, so the last @ counts.
    guard let slashes = url.range(of: "://") else { throw fault }
    let (scheme, rest) = (url[..<slashes.lowerBound].lowercased(), url[slashes.upperBound...])
    let at = rest.lastIndex(of: "@")
    let server = at.map { rest[$0...].dropFirst() } ?? rest
    guard ["smtp", "smtps"].contains(scheme), url.isPlainLine,
      let parts = URLComponents(string: "\(scheme)://\(server)"), let host = parts.host,
      !host.isEmpty, parts.query == nil, parts.fragment == nil, 1...65535 ~= parts.port ?? 25
    else { throw fault }
    login = at.map { at in
      let halves = rest[..<at].split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
        .map { $0.removingPercentEncoding ?? String($0) }
      return (halves[0], halves.dropFirst().joined())
    }
    address = "\(scheme)://\(server)"
    needsTLS = scheme == "smtps" || certificates != nil || !parts.isLoopback
    self.host = host
    self.certificates = certificates
  }

  package func send(_ mail: OutgoingMail) throws(ProviderFailure) {
    let transfer = CurlTransfer(
      url: address, isMail: true, milliseconds: MailSender.secondsToSend * 1000, mostBytes: 65_536)
    transfer.set(CURLOPT_USE_SSL, Int((needsTLS ? CURLUSESSL_ALL : CURLUSESSL_TRY).rawValue))
    if !needsTLS {
      // A mail server on this machine usually has a certificate of its own making.
      transfer.set(CURLOPT_SSL_VERIFYPEER, 0)
      transfer.set(CURLOPT_SSL_VERIFYHOST, 0)
    }
    if let certificates { transfer.set(CURLOPT_CAINFO, certificates) }
    if let login {
      transfer.set(CURLOPT_USERNAME, login.user)
      transfer.set(CURLOPT_PASSWORD, login.password)
    }
    transfer.set(CURLOPT_MAIL_FROM, "<\(mail.sender)>")
    transfer.set(CURLOPT_MAIL_RCPT, ["<\(mail.queued.recipient)>"])
    transfer.set(CURLOPT_HTTPHEADER, MailHeaders.lines(of: mail))
    let mime = Self.mime(of: mail, for: transfer)
    defer { curl_mime_free(mime) }
    transfer.note(curl_set_pointer(transfer.handle, CURLOPT_MIMEPOST, .init(mime)))
    transfer.perform()
    guard transfer.code != CURLE_OK else { return }

    let status = transfer.status
    guard status >= 400, transfer.code != CURLE_LOGIN_DENIED, transfer.code != CURLE_USE_SSL_FAILED
    else { throw ProviderFailure(.temporary, "cannot send through \(host): \(transfer.cause)") }
    let reply = transfer.lines.last { $0.hasPrefix(String(status)) } ?? String(status)
    // Before the first 250, which answers our greeting, the server has seen nothing of the message.
    let isAboutMessage =
      transfer.lines.contains { $0.hasPrefix("250") } && !Self.setUpReplies.contains(status)
    throw ProviderFailure(
      status >= 500 && isAboutMessage ? .refused : .temporary, "\(host) answered: \(reply)")
  }

  /// The text and the HTML as alternatives, and beside them any calendar file.
  private static func mime(of mail: OutgoingMail, for transfer: CurlTransfer) -> OpaquePointer? {
    func add(_ text: String, as type: String, named name: String? = nil, to mime: OpaquePointer?) {
      let part = curl_mime_addpart(mime)
      let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
        .joined(separator: "\r\n")
      transfer.note(curl_mime_data(part, lines, lines.utf8.count))
      transfer.note(curl_mime_type(part, "\(type); charset=utf-8"))
      transfer.note(curl_mime_encoder(part, name == nil ? "quoted-printable" : "base64"))
      if let name { transfer.note(curl_mime_filename(part, name)) }
    }
    let (whole, bodies) = (curl_mime_init(transfer.handle), curl_mime_init(transfer.handle))
    add(mail.body.text, as: "text/plain", to: bodies)
    add(mail.body.html, as: "text/html", to: bodies)
    let alternatives = curl_mime_addpart(whole)
    transfer.note(curl_mime_subparts(alternatives, bodies))
    transfer.note(curl_mime_type(alternatives, "multipart/alternative"))
    if let calendar = mail.queued.letter.calendar {
      add(calendar, as: ICalendar.mediaType, named: "booking.ics", to: whole)
    }
    return whole
  }
}
