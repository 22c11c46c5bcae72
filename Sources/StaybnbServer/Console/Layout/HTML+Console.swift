import StaybnbCore

/// Pieces that the console's pages share.
extension HTML {
  enum Tone: String {
    case plain, good, waiting, bad
  }

  static func panel(_ title: String, note: String? = nil, _ content: HTML) -> HTML {
    """
    <section class="panel">
      <h2>\(title)</h2>\(note.map { #"<p class="soft">\#($0)</p>"# as HTML })
      \(content)
    </section>
    """
  }

  /// Fields side by side, as many as fit.
  static func row(_ fields: HTML...) -> HTML { #"<div class="form-row">\#(fields)</div>"# }

  static func badge(_ text: String, _ tone: Tone = .plain) -> HTML {
    #"<span class="badge is-\#(tone.rawValue)">\#(text)</span>"#
  }

  static func linkButton(_ title: String, to address: some HTMLText, style: String = "") -> HTML {
    #"<a class="button \#(style)" href="\#(address)">\#(title)</a>"#
  }

  static func empty(_ icon: Icon, _ title: String, text: String? = nil, buttons: HTML? = nil)
    -> HTML
  {
    """
    <div class="empty-state">\(icon)<h2>\(title)</h2>\(text.map { "<p>\($0)</p>" as HTML })\
    \(buttons.map { #"<div class="buttons">\#($0)</div>"# as HTML })</div>
    """
  }

  /// What a page says where there is no stay yet.
  static var noStays: HTML {
    empty(
      .home, "No stays yet", text: "Import your spreadsheet, or add your first home by hand.",
      buttons: """
        \(linkButton("Import a spreadsheet", to: ConsoleRoute(.upload), style: "is-primary"))\
        \(linkButton("Add a stay", to: ConsoleRoute(.newStay)))
        """)
  }

  /// One line of a list. With an address, all of it is the link.
  static func item(
    _ title: String, at address: (any CustomStringConvertible)? = nil, details: [String?] = [],
    start: HTML? = nil, end: HTML? = nil
  ) -> HTML {
    let name: HTML = address.map { #"<a href="\#($0.description)">\#(title)</a>"# } ?? "\(title)"
    let lines = details.compactMap { $0 }.map { #"<p class="soft">\#($0)</p>"# as HTML }
    return """
      <li>\(start)<div class="item-text"><strong><bdi>\(name)</bdi></strong>\(lines)</div>\
      \(end.map { #"<div class="item-end">\#($0)</div>"# as HTML })</li>
      """
  }

  static func items(_ items: [HTML]) -> HTML {
    when(!items.isEmpty, #"<ul class="items">\#(items)</ul>"#)
  }

  /// Titles and their values, without those that have none.
  static func facts(_ facts: [(title: String, value: HTML?)]) -> HTML {
    let rows = facts.compactMap { title, value in
      value.map { "<div><dt>\(title)</dt><dd>\($0)</dd></div>" as HTML }
    }
    return #"<dl class="facts">\#(rows)</dl>"#
  }

  /// An address to copy.
  static func copyable(_ label: String, _ text: String) -> HTML {
    """
    <div class="copyable"><label class="entry"><span>\(label)</span><input readonly value="\(text)"></label>\
    <button class="button needs-script" type="button" data-copy aria-label="Copy: \(label)">Copy</button></div>
    """
  }

  static func alert(_ text: String) -> HTML {
    #"<p class="banner is-bad" role="alert">\#(Icon.alert)<span>\#(text)</span></p>"#
  }

  /// Why a form was refused. It must be made after the form's fields.
  static func refusal(of posted: Submission?) -> HTML? { posted?.summary.map(alert) }
}
