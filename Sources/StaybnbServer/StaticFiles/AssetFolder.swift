import Foundation
import StaybnbCore

/// Finds the site's static files from where the executable is.
///
/// It does not use `Bundle.module`, which falls back to the build folder and so hides a broken
/// install until the checkout is gone, and then crashes.
enum AssetFolder {
  static func locate() throws(StayError) -> URL {
    let candidates =
      ProcessInfo.processInfo.environment["STAYBNB_ASSETS"].map { [URL(fileURLWithPath: $0)] }
      ?? besideExecutable
    let found = candidates.first { FileManager.default.fileExists(atPath: $0.path + "/css") }
    guard let found else {
      let tried = candidates.first?.standardized.path ?? "share/staybnb/assets"
      throw StayError(.unavailable, "The site's files are missing from \(tried); install again")
    }
    return found.resolvingSymlinksInPath()
  }

  /// An install's folder first, then those that SwiftPM makes on Linux and on a Mac.
  private static var besideExecutable: [URL] {
    let folders = [Bundle.main.executableURL?.resolvingSymlinksInPath(), testBundle]
      .compactMap { $0?.deletingLastPathComponent() }
    let paths = [
      "../share/staybnb/assets", "Staybnb_StaybnbServer.resources/Assets",
      "Staybnb_StaybnbServer.bundle/Assets",
      "Staybnb_StaybnbServer.bundle/Contents/Resources/Assets",
    ]
    return folders.flatMap { folder in paths.map { folder.appendingPathComponent($0) } }
  }

  /// On a Mac, tests are loaded into a runner that lies elsewhere. On Linux, Swift 6.0's
  /// `Bundle(for:)` crashes in a program that was found through `PATH`.
  private static var testBundle: URL? {
    #if os(macOS)
      final class Anchor {}
      let bundle = Bundle(for: Anchor.self).bundleURL
      return bundle.pathExtension == "xctest" ? bundle : nil
    #else
      return nil
    #endif
  }
}
