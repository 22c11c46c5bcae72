import StaybnbBackend
import StaybnbCore

/// A letter as plain text and as HTML.
///
/// Mail programs drop stylesheets, so the HTML is tables with inline styles.
package struct MailLayout {
  private static let ink: HTML = "color:#17262a"
  private static let softInk: HTML = "color:#58686c"
  private static let rule: HTML = "border-top:1px solid #e1e6e5"

  let letter: Letter
  let settings: CatalogSettings
  let site: String

  /// Lays a letter out. Its links start with `site`.
  @Sendable package static func body(of letter: Letter, settings: CatalogSettings, site: String)
    -> OutgoingMail.Body
  {
    let layout = MailLayout(letter: letter, settings: settings, site: site)
    return OutgoingMail.Body(text: layout.text, html: layout.html.text)
  }

  private var accent: String { (settings.appearance.accent ?? .standard).light.accent.description }

  /// At its plain address a photo is a PNG or a JPEG, which every mail program shows.
  private var logo: HTML? {
    settings.appearance.logo.map {
      #"<img src="\#(site + $0.address)" alt="" height="36" style="height:36px;margin-right:10px;vertical-align:middle">"#
    }
  }

  private var text: String {
    let footer = ["-- ", settings.name, settings.contact.map { "Contact: \($0)" }]
    let blocks = [
      [letter.heading], letter.paragraphs, letter.links.map { "\($0.label):\n\(site)\($0.path)" },
      [letter.facts.map { "\($0.title): \($0.text)" }.joined(separator: "\n")],
      letter.sections.map { "\($0.title)\n\($0.text)" },
      [footer.compactMap { $0 }.joined(separator: "\n")],
    ]
    return blocks.joined().filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
  }

  private var html: HTML {
    let paragraphs = letter.paragraphs.map {
      #"<p style="margin:0 0 14px">\#(Self.lines($0))</p>"# as HTML
    }
    let sections = letter.sections.map { section -> HTML in
      """
      <div style="margin-top:20px;padding-top:16px;\(Self.rule)">
      <h2 style="margin:0 0 6px;font-size:16px">\(section.title)</h2>
      <p style="margin:0;font-size:15px" dir="auto">\(Self.lines(section.text))</p></div>
      """
    }
    return """
      <!doctype html>
      <html lang="en">
      <head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(letter.subject)</title></head>
      <body style="margin:0;background:#f4f6f5">
      <table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr>
      <td align="center" style="padding:24px 12px">
      <table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;\
      font:16px/1.5 -apple-system,'Segoe UI',Helvetica,Arial,sans-serif;\(Self.ink);\
      word-break:break-word">
      <tr><td style="padding:0 24px 14px;font-size:19px;font-weight:700;color:\(accent)">\
      \(logo)\(settings.name)</td></tr>
      <tr><td style="padding:28px 24px;border-radius:16px;background:#fff">
      <h1 style="margin:0 0 14px;font-size:24px;line-height:1.25">\(letter.heading)</h1>
      \(paragraphs)
      \(links)
      \(facts)
      \(sections)
      </td></tr>
      <tr><td style="padding:16px 24px;font-size:13px;\(Self.softInk)">\(settings.name)\
      \(settings.contact.map { "<br>Contact: \(HTML.contact($0))" as HTML })</td></tr>
      </table>
      </td></tr></table>
      </body>
      </html>
      """
  }

  /// One link is a button, and several are a list.
  private var links: [HTML] {
    let button: HTML = """
      display:inline-block;padding:12px 22px;border-radius:24px;background:\(accent);\
      color:#fff;text-decoration:none
      """
    let style = letter.links.count == 1 ? button : "color:\(accent)"
    return letter.links.map {
      #"<p style="margin:18px 0"><a href="\#(site + $0.path)" style="font-weight:600;\#(style)">\#($0.label)</a></p>"#
    }
  }

  private var facts: HTML {
    let rows = letter.facts.map { fact -> HTML in
      """
      <tr><th scope="row" align="left" valign="top" width="38%" style="padding:8px 12px 8px 0;\
      font-weight:400;\(Self.softInk);\(Self.rule)">\(fact.title)</th>
      <td valign="top" style="padding:8px 0;\(Self.rule)"><bdi>\(fact.text)</bdi></td></tr>
      """
    }
    return .when(
      !rows.isEmpty,
      #"<table width="100%" cellpadding="0" cellspacing="0" style="margin-top:22px;font-size:15px">\#(rows)</table>"#
    )
  }

  private static func lines(_ text: String) -> [HTML] {
    text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().map {
      "\(HTML.when($0 > 0, "<br>"))\($1)"
    }
  }
}
