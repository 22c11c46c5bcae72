import Foundation
import HTTPServer
import StaybnbCore

/// A copy of the whole database, to download.
struct BackupPage: ConsolePage {
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit) {
    self.visit = visit
  }

  func show() throws -> Response {
    let panel = HTML.panel(
      "Backup",
      note: "One file with your stays, photos, bookings, settings and accounts, as they are now.",
      """
      <p>It holds your guests’ details, so keep it somewhere private. To restore it, whoever runs the \
      server puts it in place of the database.</p>
      \(visit.form("download").button("Download a backup", style: "is-primary"))
      """)
    return SettingsPage.layout(visit).page(#"<div class="stack is-narrow">\#(panel)</div>"#)
  }

  func act(on form: Submission) throws -> Response {
    var response = Response(type: "application/vnd.sqlite3", body: [])
    // An open file outlasts its folder, and is gone once it has been sent.
    response.file = try withTemporaryFolder { folder in
      let file = folder.appendingPathComponent("backup.db")
      try visit.service.backUp(to: file.path)
      return try FileHandle(forReadingFrom: file)
    }
    return response.download(named: "staybnb-\(visit.today).db")
  }
}
