import HTTPServer

/// A request as the log shows it, such as `GET /trips/* 200 5120 0.412ms`.
///
/// A mistyped address matches no route but still holds its secret, so each part of a path is judged
/// by its look. It becomes `*` if it could be a piece of a token, or has a character that no
/// address of ours has, as emails, queries and line ends do.
struct RequestLine {
  private typealias Text = Slice<UnsafeBufferPointer<UInt8>>

  /// A part with this many hexadecimal digits could be a piece of a token.
  private static let tokenDigits = 10
  /// A longer path is cut, between parts.
  private static let pathBytes = 200
  /// What follows these is a public id, provided that the request succeeded.
  private static let publicFolders = [
    "stays", "listings", "fragments", "markers", "photos", "assets",
  ].map { Array($0.utf8) }

  private(set) var bytes: [UInt8] = []

  init(_ outcome: Outcome) {
    bytes.reserveCapacity(128)
    var (method, path) = (outcome.method, outcome.path)
    method.withUTF8 { append(part: $0.prefix(16), isPublic: false) }
    append(" ")
    path.withUTF8 { append(path: $0[...], succeeded: (outcome.status ?? .max) < 400) }
    append(" ")
    if let status = outcome.status { append(number: status) } else { append("-") }
    append(" ")
    append(number: outcome.bytes)
    append(" ")
    append(number: outcome.microseconds / 1000)
    append(".")
    append(number: outcome.microseconds % 1000, width: 3)
    append("m")
    append("s")
  }

  private mutating func append(path: Text, succeeded: Bool) {
    guard !path.isEmpty else { return append("*") }
    var (previous, rest) = (path.prefix(0), path)
    while true {
      let part = rest.prefix { $0 != UInt8(ascii: "/") }
      guard part.endIndex <= Self.pathBytes else { return append("*") }
      append(
        part: part,
        isPublic: succeeded && Self.publicFolders.contains { $0.elementsEqual(previous) }
      )
      guard part.endIndex < path.endIndex else { return }
      append("/")
      (previous, rest) = (part, rest.dropFirst(part.count + 1))
    }
  }

  private mutating func append(part: Text, isPublic: @autoclosure () -> Bool) {
    var digits = 0
    for byte in part {
      switch Unicode.Scalar(byte) {
      case "0"..."9", "a"..."f", "A"..."F": digits += 1
      case "g"..."z", "G"..."Z", "-", ".", "_": break
      default: return append("*")
      }
    }
    guard digits < Self.tokenDigits || isPublic() else { return append("*") }
    bytes += UnsafeBufferPointer(rebasing: part)
  }

  private mutating func append(number: Int, width: Int = 1) {
    if number > 9 || width > 1 { append(number: number / 10, width: width - 1) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }

  private mutating func append(_ character: Unicode.Scalar) {
    bytes.append(UInt8(ascii: character))
  }
}
