import StaybnbBackend
import StaybnbCore
import StaybnbServices
import Testing

@testable import StaybnbImport

struct PhotoNameTests {
  /// The lengths lie on both sides of where the padding needs another block.
  @Test(arguments: [
    (0, "e3b0c44298fc1c149afbf4c8996fb924"),
    (55, "463eb28e72f82e0a96c0a4cc53690c57"),
    (56, "da2ae4d6b36748f2a318f23e7ab1dfdf"),
    (64, "fdeab9acf3710362bd2658cdc9a29e8f"),
    (1000, "4e4c294b331f7a2099a379bec34b9f9f"),
  ])
  func aNameStartsTheSHA256OfTheBytes(length: Int, digits: String) throws {
    let hash = try SodiumHasher().sha256((0..<length).map { UInt8($0 % 251) })
    #expect(PhotoName(hash: hash, kind: .png).description == digits + ".png")
  }

  @Test(arguments: [
    ("GIF89a", "image/gif"), ("RIFF0000WEBPVP8 ", "image/webp"),
    ("\0\0\0\u{14}ftypmif1\0\0\0\0avif", "image/avif"),
  ])
  func theBytesDecideTheKind(start: String, type: String) throws {
    let name = try PhotoName(of: Array(start.utf8), hasher: SodiumHasher())
    #expect(name.kind.mediaType == type)
    #expect(PhotoName(address: name.address) == name)
  }

  @Test(arguments: ["", "<svg/>", "<!doctype html>", "RIFF0000WAVE", "\0\0\0\0ftyp"])
  func otherBytesAreNoImage(start: String) {
    #expect(throws: PhotoRefusal.notAnImage) {
      try PhotoName(of: Array(start.utf8), hasher: SodiumHasher())
    }
  }
}
