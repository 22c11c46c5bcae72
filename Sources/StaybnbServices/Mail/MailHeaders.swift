import Foundation
import StaybnbBackend
import StaybnbCore

/// An email's headers. libcurl sends them as they are, so all free text is encoded here. Addresses
/// were checked when they were entered.
enum MailHeaders {
  static func lines(of mail: OutgoingMail) -> [String] {
    let queued = mail.queued
    let domain = mail.sender.split(separator: "@").last.flatMap {
      $0.allSatisfy(\.isASCII) ? String($0) : nil
    }
    return [
      "From: \(words(mail.senderName)) <\(mail.sender)>", "To: <\(queued.recipient)>",
      queued.replyTo.map { "Reply-To: <\($0)>" }, "Subject: \(words(queued.letter.subject))",
      "Date: \(date(queued.createdAt))", "Message-ID: <\(queued.key)@\(domain ?? "staybnb")>",
      "Auto-Submitted: auto-generated",
    ].compactMap { $0 }
  }

  /// Short plain words as they are, and anything else as RFC 2047 words, one on each line.
  static func words(_ text: String) -> String {
    let isPlain = text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == " ") }
    if isPlain, text.count <= 60 { return text }
    var pieces = [Data()]
    for scalar in text.unicodeScalars {
      if pieces[pieces.count - 1].count + scalar.utf8.count > 39 { pieces.append(Data()) }
      pieces[pieces.count - 1] += String(scalar).isPlainLine ? Array(scalar.utf8) : [0x20]
    }
    return pieces.map { "=?UTF-8?B?\($0.base64EncodedString())?=" }.joined(separator: "\r\n ")
  }

  private static func date(_ time: Date) -> String {
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = .gmt
    formatter.dateFormat = "EEE, d MMM yyyy HH:mm:ss Z"
    return formatter.string(from: time)
  }
}
