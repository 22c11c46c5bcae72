import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase

/// Scales photos with libvips's programs. They run as child processes, so that a decoder that
/// crashes or hangs cannot take the server with it.
package struct VipsResizer: PhotoResizing {
  package static let missing = "vipsthumbnail is not installed (libvips-tools, or Homebrew's vips)"

  private static let secondsToRun = 30
  /// A busy picture is saved at a lower quality until it fits this many bytes for each pixel of
  /// its longer side squared. That keeps a card's photo under 100 KB.
  private static let budget = 0.15
  private static let qualities = [74, 55, 35, 15]

  private let folder: URL?

  /// Looks for the programs on the `PATH`.
  package init(path: String? = ProcessInfo.processInfo.environment["PATH"]) {
    folder = (path ?? "").split(separator: ":").map { URL(fileURLWithPath: String($0)) }.first {
      FileManager.default.isExecutableFile(atPath: $0.appendingPathComponent("vipsthumbnail").path)
    }
  }

  package var isInstalled: Bool { folder != nil }

  package func pixelCount(of bytes: [UInt8]) throws -> Int {
    try inScratch(bytes) { scratch in
      let header = try run("vipsheader", [scratch.path + "/in"], in: scratch)
      guard let size = header.firstMatch(of: #/in: (\d{1,9})x(\d{1,9}) /#), let width = Int(size.1),
        let height = Int(size.2)
      else { throw PhotoRefusal.damaged }
      return width * height
    }
  }

  package func checkIsWhole(_ bytes: [UInt8]) throws {
    try inScratch(bytes) {
      _ = try run("vips", ["avg", $0.path + "/in[fail_on=truncated,access=sequential]"], in: $0)
    }
  }

  package func copies(of bytes: [UInt8], largestAs kind: PhotoName.Kind) throws
    -> [PhotoCopy]
  {
    try inScratch(bytes) { scratch in
      func scale(
        _ source: String, to side: Int, as kind: PhotoName.Kind, _ options: String,
        flags: [String] = []
      )
        throws -> PhotoCopy
      {
        let name = "\(side).\(kind.rawValue)"
        // The output's name is relative to the source's folder.
        let arguments = [
          "\(scratch.path)/\(source)", "--size", "\(side)x\(side)>", "-o", "\(name)[\(options)]",
        ]
        _ = try run("vipsthumbnail", arguments + flags, in: scratch)
        let data = try Data(contentsOf: scratch.appendingPathComponent(name))
        return PhotoCopy(side: side, kind: kind, bytes: Array(data))
      }
      // libvips 8.14 leaves camera data in a WebP file, so those are made from a copy without it.
      let largest = try scale(
        "in", to: PhotoName.largestSide, as: kind,
        kind == .png ? "strip" : "strip,Q=82,optimize_coding,background=255",
        flags: ["--export-profile", "srgb"])
      let smaller = try PhotoName.sides.dropLast().map { side in
        var copy = largest
        for quality in Self.qualities {
          copy = try scale(
            "\(largest.side).\(kind.rawValue)", to: side, as: .webp, "strip,Q=\(quality)")
          if Double(copy.bytes.count) <= Self.budget * Double(side * side) { break }
        }
        return copy
      }
      return smaller + [largest]
    }
  }

  /// Gives `body` a folder in which the bytes are the file `in`.
  private func inScratch<Result>(_ bytes: [UInt8], _ body: (URL) throws -> Result) throws -> Result
  {
    try withTemporaryFolder { scratch in
      try Data(bytes).write(to: scratch.appendingPathComponent("in"))
      return try body(scratch)
    }
  }

  /// Returns what the program printed. It is given none of the server's secrets.
  private func run(_ program: String, _ arguments: [String], in scratch: URL) throws -> String {
    guard let folder else {
      throw StayError(.unavailable, "Photos cannot be made: \(Self.missing)")
    }
    let output = scratch.appendingPathComponent("output")
    try Data().write(to: output)
    let (process, ended) = (Process(), DispatchSemaphore(value: 0))
    process.executableURL = folder.appendingPathComponent(program)
    process.arguments = arguments
    process.environment = [
      "VIPS_BLOCK_UNTRUSTED": "1", "VIPS_CONCURRENCY": "1", "TMPDIR": scratch.path,
    ]
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = try FileHandle(forWritingTo: output)
    process.standardError = process.standardOutput
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    if ended.wait(timeout: .now() + .seconds(Self.secondsToRun)) == .timedOut {
      kill(process.processIdentifier, SIGKILL)
      ended.wait()
      throw StayError(.unavailable, "Scaling a photo took over \(Self.secondsToRun) seconds")
    }
    let text = String(decoding: try Data(contentsOf: output), as: UTF8.self)
    guard process.terminationStatus != 0 else { return text }
    // A stop of the service or a full disk says nothing of the photo, which is tried again later.
    let wasStopped = [SIGTERM, SIGINT, SIGKILL].contains(process.terminationStatus)
    guard !wasStopped, !text.contains("No space left") else {
      throw StayError(.unavailable, "Scaling a photo was stopped, or the disk is full")
    }
    throw PhotoRefusal.damaged
  }
}
