import Foundation
import StaybnbCore
import StaybnbDatabase

/// Files that wait while a host looks at what importing them would do.
extension HostService {
  package static let uploadMegabytes = 50
  /// A file that is not imported is kept for this long.
  private static let uploadLife: TimeInterval = 86_400

  package func keepUpload(_ bytes: [UInt8], named name: String) throws -> SecretToken {
    guard bytes.count <= Self.uploadMegabytes << 20 else {
      throw StayError.invalid("file", mustBe: "at most \(Self.uploadMegabytes) MB")
    }
    let token = SecretToken()
    try database.write { try $0.addUpload(bytes, named: name, as: token, at: clock.now) }
    return token
  }

  package func upload(_ token: SecretToken) throws -> (name: String, bytes: [UInt8]) {
    guard let upload = try database.read({ try $0.upload(token) }) else {
      throw StayError(.notFound, "That file has been imported already, or has waited over a day")
    }
    return upload
  }

  package func removeUpload(_ token: SecretToken) throws {
    try database.write { try $0.removeUpload(token) }
  }

  func removeOldUploads() throws {
    for token in try database.read({ try $0.uploads(before: clock.now - Self.uploadLife) }) {
      try removeUpload(token)
    }
  }
}
