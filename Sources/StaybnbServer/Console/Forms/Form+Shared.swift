import StaybnbBackend
import StaybnbCore

/// Fields that several pages have.
extension Form {
  /// A form that asks for `q`, and keeps these other parameters.
  func search(_ label: String, placeholder: String, keeping names: [String] = []) -> HTML {
    html(
      """
      \(names.filter { !value($0).isEmpty }.map { Self.hidden($0, value($0)) })\
      <input type="search" name="q" value="\(value("q"))" aria-label="\(label)" placeholder="\(placeholder)">\
      <button class="icon-button" aria-label="Search">\(Icon.search)</button>
      """, class: "search-form")
  }

  func newPassword(_ label: String) -> HTML {
    let least = HostAccounts.passwordLengths.lowerBound
    return field(
      "password", label, .password(isNew: true),
      hint: "At least \(least) characters. A few unrelated words work well.")
  }

  var tripFields: HTML {
    .row(field("checkIn", "Check-in", .date), field("checkOut", "Check-out", .date))
  }

  var nightFields: HTML {
    .row(field("from", "First night", .date), field("until", "Last night", .date))
  }

  var partyFields: HTML {
    #"<div class="form-row is-tight">\#([("guests", "Guests"), ("children", "Children"), ("pets", "Pets")].map { field($0, $1, .number) })</div>"#
  }

  /// A choice of any of the host's stays.
  func stayField(among stays: [NamedStay]) -> HTML {
    field("stay", "Stay", .choice(stays.map { ("\($0.id)", $0.title) }))
  }

  /// A field named `file`, which a script checks for size before it is sent.
  func fileField(
    _ label: String, accepting types: String, several: Bool, megabytes: Int, hint: String
  ) -> HTML {
    field(
      "file", label, .file(accepting: types, several: several), hint: hint,
      attributes:
        #"data-most-bytes="\#(megabytes << 20)" data-too-large="is over the limit of \#(megabytes) MB.""#
    )
  }

  /// An iPhone converts HEIC to JPEG for a field that does not list it.
  func photoField(_ label: String, several: Bool, hint: String) -> HTML {
    let limits =
      "up to \(PhotoRefusal.megabyteLimit) MB and \(PhotoRefusal.megapixelLimit) megapixels"
    return fileField(
      label, accepting: "image/jpeg,image/png,image/webp,image/gif,image/avif", several: several,
      megabytes: PhotoRefusal.megabyteLimit,
      hint: "JPEG, PNG, WebP, GIF or AVIF, \(limits). \(hint)")
  }
}

extension Submission {
  func stayID() -> Listing.ID? {
    value("stay", mustBe: "one of your stays", isRequired: true) { Listing.ID($0) }
  }
}

extension ConsoleVisit {
  /// Checks an uploaded photo. A refusal names the file, and is shown at the field `file`.
  func prepare(photo file: (name: String, bytes: [UInt8])) throws -> PhotoDesk.Prepared {
    do {
      return try console.photos.prepare(file.bytes)
    } catch let refusal as PhotoRefusal {
      throw StayError(.invalid, "“\(file.name.prefix(80))” is \(refusal)", field: "file")
    }
  }
}
