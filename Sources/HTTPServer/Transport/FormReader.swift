import CMicrohttpd

/// Reads a URL-encoded or multipart body, piece by piece, with libmicrohttpd's post processor.
final class FormReader {
  private static let mostFields = 2000

  private var processor: OpaquePointer?
  private var fields: [FormField] = []
  private var isSound = true

  /// Nil where the request's content type is not a form's.
  init?(connection: Connection) {
    processor = MHD_create_post_processor(
      connection.handle, 16 << 10, Self.take, Unmanaged.passUnretained(self).toOpaque())
    if processor == nil { return nil }
  }

  func read(_ piece: UnsafeRawBufferPointer) {
    guard isSound else { return }
    let start = piece.baseAddress?.assumingMemoryBound(to: CChar.self)
    if MHD_post_process(processor, start, piece.count) != mhd_result(true) { isSound = false }
  }

  /// The fields, or nil where the body was malformed or cut short. It must be called before the
  /// reader is released.
  func finish() -> [FormField]? {
    if let processor, MHD_destroy_post_processor(processor) != mhd_result(true) { isSound = false }
    processor = nil
    return isSound ? fields : nil
  }

  /// A value comes in pieces, of which only the first starts at 0.
  private static let take: MHD_PostDataIterator = {
    context, _, name, fileName, _, _, bytes, offset, count in
    guard let context, let name else { return mhd_result(false) }
    let reader = Unmanaged<FormReader>.fromOpaque(context).takeUnretainedValue()
    if offset == 0 || reader.fields.isEmpty {
      reader.fields.append(
        FormField(
          name: String(cString: name), fileName: fileName.map(String.init(cString:)), bytes: []))
    }
    reader.fields[reader.fields.count - 1].bytes += UnsafeRawBufferPointer(
      start: bytes, count: count)
    return mhd_result(reader.fields.count <= FormReader.mostFields)
  }
}
