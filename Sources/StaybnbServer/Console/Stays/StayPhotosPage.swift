import Foundation
import HTTPServer
import StaybnbBackend
import StaybnbCore

/// Uploading a stay's photos, and their order and captions.
struct StayPhotosPage: ConsolePage {
  /// What `console/photos.js` is told of one upload.
  private struct Upload: Encodable {
    var problem: String?
    /// The photo's markup, and the stay's version after it was added.
    var item: String?
    var version: Int?
  }

  private let visit: ConsoleVisit
  private let stay: EditableStay

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    stay = try visit.stay()
  }

  func show() throws -> Response {
    var layout = ConsoleLayout(visit, stay: stay.listing)
    layout.script = "photos"
    let upload = visit.form("upload")
    let field = upload.photoField(
      "Choose photos, or drop them here", several: true,
      hint: "Guests get smaller copies, without the camera’s position.")
    let fields: HTML = """
      \(field)<ul class="uploads" aria-live="polite"></ul>
      <div class="without-script">\(Form.submit("Upload"))</div>
      """
    let form = arrangement(of: stay)
    let problems = try visit.service.photoProblems(of: stay.listing)
    let sent = form.typed("photo") ?? []
    let photos = stay.listing.photos.map(\.absoluteString)
    let order = photos.indices.sorted {
      (sent.firstIndex(of: photos[$0]) ?? .max, $0) < (sent.firstIndex(of: photos[$1]) ?? .max, $1)
    }
    let list: HTML = """
      <p class="soft">The first photo is the cover. Changes to the order and the captions count once you save them.</p>
      <ol class="photos">\(order.map { item($0, of: stay.listing, in: form, problems: problems) })</ol>
      <div class="save-bar"><button class="button is-primary">Save</button></div>
      """
    return layout.page(
      """
      <div class="stack">\(HTML.panel("Add photos", upload.html(fields, hasFiles: true)))
      <div data-photos\(HTML.when(photos.isEmpty, " hidden"))>\(form.html(list, guardsChanges: true))</div></div>
      """)
  }

  func act(on form: Submission) throws -> Response {
    let id = stay.listing.id
    switch form.action {
    case "upload" where visit.request.header("Accept") == "application/json":
      do {
        let photo = try visit.prepare(photo: form.files("file")[0])
        let stay = try visit.service.add(photo, to: id)
        let item = stay.listing.photos.firstIndex { $0.absoluteString == photo.name.address }
          .map { self.item($0, of: stay.listing, in: arrangement(of: stay)) }
        return try .json(Upload(item: item?.text, version: stay.version))
      } catch {
        try form.note(error)
        return try .json(Upload(problem: form.problem), status: form.status)
      }
    case "upload":
      let photos = try form.files("file").map(visit.prepare(photo:))
      for photo in photos { try visit.service.add(photo, to: id) }
      return visit.done("Added \(Wording.count(photos.count, "photo")).")
    case "arrange":
      let kept = form.texts("photo").filter { !form.has(Self.field("remove", of: $0)) }
      try visit.service.arrangePhotos(
        kept.map { ($0, form.text(Self.field("caption", of: $0))) }, of: id, seenAt: form.version)
      return visit.done("Saved.")
    default: throw form.unknownAction
    }
  }

  private static func field(_ name: String, of address: String) -> String {
    "\(name)-\(Fingerprint(of: [address]))"
  }

  private func arrangement(of stay: EditableStay) -> Form {
    let captions = stay.listing.photos.map(\.absoluteString).map {
      (Self.field("caption", of: $0), stay.listing.photoCaptions[$0] ?? "")
    }
    return visit.form(
      "arrange", values: Dictionary(captions) { first, _ in first }, version: stay.version)
  }

  private func item(
    _ index: Int, of stay: Listing, in form: Form, problems: [PhotoName: String] = [:]
  ) -> HTML {
    let address = stay.photos[index].absoluteString
    let problem = PhotoName(address: address).flatMap { problems[$0] }
    let picture: HTML =
      problem.map { #"<p class="form-error">Guests do not see this photo: it is \#($0).</p>"# }
      ?? StayPictures(listing: stay).image(index, in: .card)
    let most = ListingField.photoCaptions.mostCharacters
    return """
      <li>\(Form.hidden("photo", address))<div class="photo-frame">\(picture)</div>
      \(form.field(Self.field("caption", of: address), "Caption", attributes: #"maxlength="\#(most)""#))
      <div class="photo-tools">
        <button class="icon-button needs-script" type="button" data-move="earlier" aria-label="Move earlier">\(Icon.chevronLeft)</button>
        <button class="icon-button needs-script" type="button" data-move="later" aria-label="Move later">\(Icon.chevronRight)</button>
        <button class="icon-button needs-script" type="button" data-move="first" aria-label="Make it the cover" \
      title="Make it the cover">\(Icon.star)</button>
        \(form.tick(Self.field("remove", of: address), "Remove"))
      </div></li>
      """
  }
}
