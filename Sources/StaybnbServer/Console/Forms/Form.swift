import StaybnbCore

/// Draws one form. After a refusal it shows what was typed, and each fault at its field.
struct Form {
  typealias Option = (value: String, label: String)

  enum Kind {
    case line, email, phone, url, number, decimal, date, color
    case password(isNew: Bool)
    /// With this many rows.
    case prose(Int)
    case choice([Option])
    case file(accepting: String, several: Bool)
  }

  let action: String
  let target: String
  /// Nil for a form that only asks, by `GET`.
  var token: String?
  /// What is stored, or proposed. A ticked box has any text but none.
  var values: [String: String] = [:]
  var version: String?
  var posted: Submission?

  /// The submission, if it is this form's.
  private var own: Submission? {
    guard let posted, posted.action == action, !posted.isConflict || posted.staleMessage == nil
    else { return nil }
    return posted
  }

  var isInConflict: Bool { own?.isConflict == true }

  var wasRefused: Bool { own != nil }

  func value(_ name: String) -> String { own?.text(name) ?? values[name] ?? "" }

  /// What was sent under a name that repeats, or nil where this form was not sent.
  func typed(_ name: String) -> [String]? { own?.texts(name) }

  /// The whole form. With `guardsChanges`, the browser asks before unsaved changes are left.
  func html(
    _ content: HTML, class style: String = "form", hasFiles: Bool = false,
    guardsChanges: Bool = false
  )
    -> HTML
  {
    guard let token else {
      return #"<form class="\#(style)" action="\#(target)">\#(content)</form>"#
    }
    // After a conflict the host has seen the newer version, and may save over it.
    let seen = own?.isConflict == false ? own?.text("version") : version
    return """
      <form class="\(style)" method="post" action="\(target)" data-action="\(action)" novalidate\
      \(HTML.when(hasFiles, #" enctype="multipart/form-data""#))\(HTML.when(guardsChanges, " data-guard"))>
      \(Self.hidden("token", token))\(Self.hidden("action", action))\
      \(HTML.when(version != nil, Self.hidden("version", seen ?? "")))
      \(content)
      </form>
      """
  }

  /// A form that is one button, with these hidden values.
  func button(
    _ title: String, _ hidden: [String: String] = [:], style: String = "", label: String? = nil
  ) -> HTML {
    let named = label.map { #" aria-label="\#($0)""# as HTML }
    return html(
      #"\#(hidden.sorted { $0.key < $1.key }.map(Self.hidden))<button class="button \#(style)"\#(named)>\#(title)</button>"#,
      class: "one-button")
  }

  /// The form folded away under a title, unless it was refused.
  func fold(
    _ title: String, submit: String, style: String = "is-primary", isOpen: Bool = false,
    _ content: HTML
  )
    -> HTML
  {
    """
    <details class="fold"\(HTML.when(isOpen || wasRefused, " open"))>
      <summary>\(title)\(Icon.chevronDown)</summary>
      \(html("\(content)\(Self.submit(submit, style: style))"))
    </details>
    """
  }

  static func submit(_ title: String, style: String = "is-primary") -> HTML {
    #"<div class="form-buttons"><button class="button \#(style)">\#(title)</button></div>"#
  }

  static func hidden(_ name: String, _ value: String) -> HTML {
    #"<input type="hidden" name="\#(name)" value="\#(value)">"#
  }

  /// A labelled field. `attributes` go on its control.
  func field(
    _ name: String, _ label: String, _ kind: Kind = .line, hint: String? = nil,
    attributes: HTML = ""
  )
    -> HTML
  {
    let id = id(of: name)
    let (notes, marks) = notes(of: name, hint: hint, kind: kind)
    let common: HTML = #"id="\#(id)" name="\#(name)"\#(marks) \#(attributes)"#
    return """
      <div class="entry"><label for="\(id)">\(label)</label>\
      \(control(kind, common, value: value(name)))\(notes)</div>
      """
  }

  func tick(_ name: String, _ label: String, hint: String? = nil) -> HTML {
    let (notes, marks) = notes(
      of: name, hint: hint, kind: .choice([("", "not ticked"), ("on", "ticked")]))
    return """
      <div class="tick"><input type="checkbox" id="\(id(of: name))" name="\(name)"\
      \(HTML.when(!value(name).isEmpty, " checked"))\(marks)>\
      <label for="\(id(of: name))">\(label)</label>\(notes)</div>
      """
  }

  private func id(of name: String) -> String { "\(action)-\(name)" }

  /// What stands below a control, and the attributes that tie it to the control.
  private func notes(of name: String, hint: String?, kind: Kind) -> (HTML, marks: HTML) {
    let fault = own?.faults.removeValue(forKey: name)
    let remark = fault ?? difference(of: name, kind: kind)
    guard remark != nil || hint != nil else { return ("", "") }
    let isFirst = fault != nil && own?.hasShownFault == false
    if fault != nil { own?.hasShownFault = true }
    let notes: HTML = """
      <div class="entry-notes" id="\(id(of: name))-notes">\
      \(remark.map { #"<p class="form-error">\#($0)</p>"# as HTML })\(hint.map { "<p>\($0)</p>" as HTML })</div>
      """
    let invalid = HTML.when(fault != nil, #" aria-invalid="true""#)
    return (
      notes,
      #" aria-describedby="\#(id(of: name))-notes"\#(invalid)\#(HTML.when(isFirst, " autofocus"))"#
    )
  }

  /// After a conflict, what is stored where that is not what was typed.
  private func difference(of name: String, kind: Kind) -> String? {
    guard isInConflict, var stored = values[name],
      stored != value(name).replacing("\r\n", with: "\n")
    else { return nil }
    if case .choice(let options) = kind {
      stored = options.first { $0.value == stored }?.label ?? stored
    }
    return stored.isEmpty ? "It is now saved as empty." : "It is now saved as: \(stored)"
  }

  private func control(_ kind: Kind, _ common: HTML, value: String) -> HTML {
    func input(_ type: HTML) -> HTML { #"<input \#(type) \#(common) value="\#(value)">"# }
    switch kind {
    case .line: return input(#"dir="auto""#)
    case .email: return input(#"type="email" autocapitalize="off""#)
    case .phone: return input(#"type="tel""#)
    case .url: return input(#"type="url""#)
    case .number: return input(#"inputmode="numeric""#)
    case .decimal: return input(#"inputmode="decimal""#)
    case .date: return input(#"type="date""#)
    case .color: return input(#"type="color""#)
    case .password(let isNew):
      return
        #"<input type="password" \#(common) autocomplete="\#(isNew ? "new" : "current")-password">"#
    case .prose(let rows):
      // A browser drops a line break that follows the tag.
      return "<textarea \(common) rows=\"\(rows)\" dir=\"auto\">\n\(value)</textarea>"
    case .choice(let options):
      let items = options.map {
        #"<option value="\#($0.value)"\#(HTML.when($0.value == value, " selected"))>\#($0.label)</option>"#
          as HTML
      }
      return "<select \(common)>\(items)</select>"
    case .file(let types, let several):
      return
        #"<input class="drop" type="file" accept="\#(types)" \#(common)\#(HTML.when(several, " multiple"))>"#
    }
  }
}
