import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Adding a stay, or changing, copying and removing one.
struct StayDetailsPage: ConsolePage {
  private let visit: ConsoleVisit
  /// Nil for a new one.
  private let stay: EditableStay?

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    stay = visit.route.page == .newStay ? nil : try visit.stay()
  }

  func show() throws -> Response {
    var layout =
      stay.map { ConsoleLayout(visit, stay: $0.listing) }
      ?? ConsoleLayout(visit, title: "Add a stay")
    layout.parent = ("Stays", ConsoleRoute(.stays))
    (layout.stylesheet, layout.script, layout.hasMap) = ("stays", "pin", true)
    if stay == nil, visit.context.catalog.isSample {
      layout.subtitle = "Saving it removes the fictional sample stays."
    }
    // A new stay's id stands in for a version, so that sending the form twice adds one stay.
    let form = visit.form(
      "save", values: StayForm.values(of: stay),
      version: stay.map { "\($0.version)" } ?? UUID().uuidString)
    let isPinned = stay?.listing.isDraft == false
    let nearby = try isPinned ? nil : visit.console.stays.stayIDs(skipping: 0, limit: 1).first
    let fields = StayForm(
      form: form, stay: stay?.listing, context: visit.context,
      nearby: try nearby.map { try visit.service.editableStay($0).listing })
    let bar: HTML =
      #"<div class="save-bar"><button class="button is-primary">\#(stay == nil ? "Add the stay" : "Save")</button></div>"#
    return layout.page(
      #"<div class="stack is-narrow">\#(form.html("\(fields.html)\(bar)", guardsChanges: true))\#(HTML.when(stay != nil, others))</div>"#
    )
  }

  func act(on form: Submission) throws -> Response {
    let service = visit.service
    switch (form.action, stay?.listing) {
    case ("save", nil):
      let id = Listing.ID(form.text("version")) ?? Listing.ID(UUID())
      try service.addStay(StayForm.edit(in: form), as: id)
      return visit.done(
        "The stay is added. Now give it some photos.", at: ConsoleRoute(.photos, id))
    case ("save", let stay?):
      try service.changeStay(stay.id, StayForm.edit(in: form), seenAt: form.version)
      let drafts = try service.stays(
        matching: "", in: stay.isDraft ? [.draft] : [], skipping: 0, limit: 1)
      guard let next = drafts.items.first, try !visit.stay().listing.isDraft else {
        return visit.done("Saved.")
      }
      return visit.done(
        "“\(stay.title.prefix(80))” is on the map. \(Wording.count(drafts.total, "draft")) to go: here is the next.",
        at: ConsoleRoute(.stay, next.id))
    case ("duplicate", let stay?):
      return visit.done(
        "This is the copy. It is unlisted until you list it.",
        at: ConsoleRoute(.stay, try service.duplicateStay(stay.id)))
    case ("remove", let stay?):
      try service.removeStay(stay.id)
      return visit.done("“\(stay.title.prefix(80))” is removed.", at: ConsoleRoute(.stays))
    default: throw form.unknownAction
    }
  }

  private var others: HTML {
    let duplicate = visit.form("duplicate").fold(
      "Duplicate", submit: "Make a copy",
      "<p>The copy has these details, photos and rates as they are saved, and no bookings, feeds, reviews or licence.</p>"
    )
    let remove = visit.form("remove").fold(
      "Remove", submit: "Remove this stay", style: "is-danger",
      "<p>Its photos, rates and feeds go too, for good. Past bookings are kept. To hide it for a while, unlist it instead.</p>"
    )
    return .panel("More", "<div>\(duplicate)\(remove)</div>")
  }
}
