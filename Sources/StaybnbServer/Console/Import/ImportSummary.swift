import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbImport

/// The report of an import that has not been applied.
struct ImportSummary {
  let preview: ImportPreview
  let file: String

  private var report: ImportReport { preview.report }
  private var changes: [ImportPreview.Change] { preview.changes }

  /// What it comes to, as it is said before and after. There is always at least one.
  static func counts(of report: ImportReport) -> [(count: Int, planned: String, done: String)] {
    let counts = [
      (report.added, "to add", "added"), (report.updated, "to update", "updated"),
      (report.unchanged, "unchanged", "unchanged"), (report.skipped, "skipped", "skipped"),
      (report.removed, "to remove", "removed"), (report.seasons.imported, "seasons", "seasons"),
      (report.reviews.imported, "reviews", "reviews"),
      (report.blockedNights, "nights to block", "nights blocked"),
      (report.neighbourhoods.imported, "neighbourhoods", "neighbourhoods"),
    ]
    return counts.contains { $0.0 > 0 } ? counts.filter { $0.0 > 0 } : [counts[0]]
  }

  func html(apply: HTML) -> HTML {
    let figures = Self.counts(of: report).map {
      "<div><dt>\($0.planned)</dt><dd>\(Wording.grouped(Int64($0.count)))</dd></div>" as HTML
    }
    let remarks =
      [
        "Prices are read as \(report.currency).",
        report.removedSamples > 0 ? "The fictional sample stays will be removed." : nil,
      ].compactMap { $0 }
      + report.clashes.map { "Booking \($0) has a night that the file blocks. It stands." }
      + report.passedOver.map {
        "Not read: \($0.path.components(separatedBy: file).last ?? ""), because \(HostWording.plain($0.reason))."
      }
    let skipped = [
      report.reasons, report.seasons.reasons, report.reviews.reasons, report.calendar.reasons,
    ].joined()
    let summary: HTML = """
      <dl class="figures is-plain">\(figures)</dl><ul class="remarks">\(remarks.map { "<li>\($0)</li>" as HTML })</ul>\(absence)\(apply)
      """
    let rest = report.added + report.updated > changes.count ? "The first \(changes.count)." : nil
    return """
      \(HTML.panel("What would change", summary))
      \(findings("Rows that would be skipped", Array(skipped)))\(findings("Worth a look", report.warnings + report.defaults))
      \(HTML.when(!changes.isEmpty, .panel("Stays", note: rest, .items(changes.map(item)))))
      """
  }

  /// Names the stays that no row is for, where they would be removed or may get a twin.
  private var absence: HTML? {
    let titles = Wording.list(preview.absent.map { "“\($0)”" })
    guard report.removed == 0 else { return .alert("To remove, with photos and rates: \(titles).") }
    guard !titles.isEmpty, changes.contains(where: { $0.before == nil && $0.after.isDraft }) else {
      return nil
    }
    return """
      <p class="notice">The file has no row for \(titles). If a new draft is one of those under another \
      title, rename that stay first, or the home could be booked twice.</p>
      """
  }

  private func findings(_ title: String, _ findings: [Finding]) -> HTML {
    let lines = findings.prefix(40).map {
      "<li>\(HostWording.plain($0.summary(namingFiles: false)))</li>" as HTML
    }
    return .when(!lines.isEmpty, .panel(title, #"<ul class="remarks">\#(lines)</ul>"#))
  }

  private func item(_ change: ImportPreview.Change) -> HTML {
    let stay = change.after
    guard let before = change.before else {
      return .item(
        stay.title,
        details: [
          stay.location,
          "\(report.currency.format(stay.pricePerNight)) a night · \(Wording.count(stay.guests, "guest"))",
        ],
        end: stay.stateBadge ?? .badge("New", .good))
    }
    let lines = change.fields.map { field -> String in
      let (old, new) = (StayEdit.text(of: field, in: before), StayEdit.text(of: field, in: stay))
      guard old != new, max(old.count, new.count) <= 60, field != .amenities else {
        return "\(field.label): changed"
      }
      return "\(field.label): \(old.isEmpty ? "empty" : old) → \(new.isEmpty ? "empty" : new)"
    }
    let state =
      before.isUnlisted == stay.isUnlisted
      ? nil : stay.isUnlisted ? "Guests will no longer see it" : "Guests will see it"
    return .item(stay.title, details: lines + [state], end: .badge("Changed", .waiting))
  }
}
