import Foundation
import StaybnbBackend

/// The folder of a catalogue file. Nothing outside it is ever read.
struct PhotoFolder {
  /// With links resolved, and a slash at its end.
  private let root: String
  /// The names in each folder that has been searched, by their lower case.
  private var listings: [String: [String: String]] = [:]

  init(beside catalogue: String) {
    let folder = URL(fileURLWithPath: catalogue).deletingLastPathComponent().path
    let real = Self.realPath(folder) ?? folder
    root = real.hasSuffix("/") ? real : real + "/"
  }

  /// The bytes at a relative path, which may have backslashes, `%20` or another case.
  mutating func read(_ path: String) throws(PhotoFault) -> [UInt8] {
    var found = try locate(path)
    if found == nil, let decoded = path.removingPercentEncoding { found = try locate(decoded) }
    guard let file = found else { throw .missing }
    guard file.utf8.starts(with: root.utf8) else { throw file + "/" == root ? .missing : .outside }
    let attributes = try? FileManager.default.attributesOfItem(atPath: file)
    // Opening a pipe would wait for ever.
    guard attributes?[.type] as? FileAttributeType == .typeRegular,
      let handle = FileHandle(forReadingAtPath: file)
    else { throw .unreadable }
    defer { try? handle.close() }
    // One byte over the limit is enough to have it refused.
    let most = PhotoRefusal.megabyteLimit << 20 + 1
    do { return Array(try handle.read(upToCount: most) ?? Data()) } catch { throw .unreadable }
  }

  /// The real path of the file, or nil where there is none.
  private mutating func locate(_ path: String) throws(PhotoFault) -> String? {
    guard !path.utf8.contains(0) else { return nil }
    let parts = path.utf8.split(omittingEmptySubsequences: false) {
      $0 == UInt8(ascii: "/") || $0 == .backslash
    }.map { String(decoding: $0, as: UTF8.self) }
    let hasDrive = path.utf8.dropFirst().first == UInt8(ascii: ":")
    guard parts.first != "", parts.first != "~", !hasDrive, !parts.contains("..") else {
      throw .outside
    }
    var found = root
    for part in parts where !part.isEmpty {
      let isExact = FileManager.default.fileExists(atPath: found + "/" + part)
      guard let name = isExact ? part : names(in: found)[part.lowercased()] else { return nil }
      found += "/" + name
    }
    return Self.realPath(found)
  }

  private mutating func names(in folder: String) -> [String: String] {
    if let known = listings[folder] { return known }
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    let listing = Dictionary(names.map { ($0.lowercased(), $0) }, uniquingKeysWith: min)
    listings[folder] = listing
    return listing
  }

  private static func realPath(_ path: String) -> String? {
    guard let real = realpath(path, nil) else { return nil }
    defer { free(real) }
    return String(cString: real)
  }
}
