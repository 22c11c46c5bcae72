import StaybnbCore

/// Pieces that several parts of a stay's page and of a booking's share.
extension HTML {
  /// A dialog with a title and a close button.
  static func sheet(id: String, title: String, _ content: HTML) -> HTML {
    """
    <dialog class="dialog sheet" id="\(id)" aria-labelledby="\(id)-title">
      <div class="dialog-header">
        <h2 id="\(id)-title">\(title)</h2>
        \(closeButton(of: id))
      </div>
      \(content)
    </dialog>
    """
  }

  static func closeButton(of dialog: String) -> HTML {
    """
    <button class="icon-button" type="button" commandfor="\(dialog)" command="close"
      aria-label="Close">\(Icon.close)</button>
    """
  }

  /// Someone's own words, with their line breaks. A script folds them where they run long.
  static func prose(_ text: String) -> HTML {
    """
    <p class="stay-prose is-folded" dir="auto">\(text)</p>
    <button class="button is-quiet fold-button" type="button" aria-expanded="false" hidden>Read more</button>
    """
  }

  /// A star and a rating.
  static func score(_ text: String) -> HTML {
    #"<span class="stay-score">\#(Icon.star)<span class="visually-hidden">Rated </span>\#(text)</span>"#
  }

  /// An initial in a circle, beside a title and such facts as are known.
  static func person(_ name: String?, title: String, facts: [String?], isHost: Bool = false) -> HTML
  {
    let initial = name.flatMap(Wording.initial).map { "\($0)" as HTML }
    return """
      <div class="person">
        <span class="avatar\(when(isHost, " is-host"))" aria-hidden="true">\(initial ?? "\(Icon.person)")</span>
        <div>
          <strong>\(title)</strong>
          <p class="stay-note">\(facts.compactMap { $0 }.joined(separator: " · "))</p>
        </div>
      </div>
      """
  }
}
