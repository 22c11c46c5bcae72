import Foundation

/// Where pages get Leaflet: from the system's package where it is installed, else from a CDN.
enum Leaflet {
  static let folderName = "leaflet"

  static let systemFolder: URL? = {
    let folder = URL(fileURLWithPath: "/usr/share/javascript/leaflet").resolvingSymlinksInPath()
    return FileManager.default.fileExists(atPath: folder.path + "/leaflet.min.js") ? folder : nil
  }()

  private static let pinnedCopy = "https://unpkg.com/leaflet@1.9.4/dist/"

  /// What a content security policy must allow besides the site itself.
  static var policySource: String { systemFolder == nil ? " " + pinnedCopy : "" }

  /// The stylesheet and the script, for a page's head.
  static func tags(files: StaticFiles) -> HTML {
    guard systemFolder == nil else {
      return """
        <link rel="stylesheet" href="\(files.route("\(folderName)/leaflet.css"))">
        <script defer src="\(files.route("\(folderName)/leaflet.min.js"))"></script>
        """
    }
    return """
      <link rel="stylesheet" href="\(pinnedCopy)leaflet.css" crossorigin
        integrity="sha256-p4NxAoJBhIIN+hmNHrzRCf9tD/miZyoHS5obTRR9BMY=">
      <script defer src="\(pinnedCopy)leaflet.js" crossorigin
        integrity="sha256-20nQCchB9co0qIjJZRGuk2/Z9VM+kNiyxNV1lvTlZBo="></script>
      """
  }
}
