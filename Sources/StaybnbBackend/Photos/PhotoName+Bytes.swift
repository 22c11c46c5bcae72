import StaybnbCore

extension PhotoName {
  /// Names an image by its bytes, whatever its file was called.
  package init(of bytes: [UInt8], hasher: any Hashing) throws(PhotoRefusal) {
    guard bytes.count <= PhotoRefusal.megabyteLimit << 20 else { throw .tooLarge }
    let kind = try Self.kind(of: bytes)
    self.init(hash: hasher.sha256(bytes), kind: kind)
  }

  private static func kind(of bytes: [UInt8]) throws(PhotoRefusal) -> Kind {
    func has(_ mark: String, at offset: Int) -> Bool {
      bytes.dropFirst(offset).starts(with: mark.utf8)
    }
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return .jpeg }
    if bytes.first == 0x89, has("PNG\r\n\u{1A}\n", at: 1) { return .png }
    if has("GIF87a", at: 0) || has("GIF89a", at: 0) { return .gif }
    if has("RIFF", at: 0), has("WEBP", at: 8) { return .webp }
    guard has("ftyp", at: 4) else { throw .notAnImage }
    // The first box, whose length ends at byte 3, lists the formats that the file meets.
    func meets(_ brands: String...) -> Bool {
      stride(from: 8, to: Int(bytes[3]), by: 4).contains { offset in
        brands.contains { has($0, at: offset) }
      }
    }
    if meets("avif", "avis") { return .avif }
    throw meets("heic", "heix", "hevc", "mif1") ? .heic : .notAnImage
  }
}
