import CCurl

/// One HTTP GET through libcurl, which does not follow a redirect.
final class CurlTransfer {
  private static let startUp = curl_global_init(Int(CURL_GLOBAL_ALL))

  /// `CURLE_OK`, or why the transfer did not finish.
  private(set) var code = CURLE_OK
  /// The final reply's HTTP status, or 0 where none came.
  private(set) var status = 0
  /// The absolute address that a redirect names.
  private(set) var redirect: String?
  private(set) var body: [UInt8] = []
  private(set) var isTooLarge = false

  private let mostBytes: Int

  /// Runs the transfer to its end. `mostBytes` limits the body after it is decompressed.
  init(url: String, milliseconds: Int, mostBytes: Int) {
    self.mostBytes = mostBytes
    guard Self.startUp == CURLE_OK, let handle = curl_easy_init() else {
      code = CURLE_FAILED_INIT
      return
    }
    defer { curl_easy_cleanup(handle) }
    let options = [
      curl_set_text(handle, CURLOPT_URL, url),
      curl_allow_only_http(handle),
      curl_set_text(handle, CURLOPT_USERAGENT, "Staybnb"),
      // Empty text asks for every compression that libcurl can undo.
      curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, ""),
      // Zero would be no limit.
      curl_set_number(handle, CURLOPT_TIMEOUT_MS, max(1, milliseconds)),
      curl_set_number(handle, CURLOPT_NOSIGNAL, 1),
      curl_set_writer(handle, Self.receive, Unmanaged.passUnretained(self).toOpaque()),
    ]
    code = options.first { $0 != CURLE_OK } ?? curl_easy_perform(handle)
    status = curl_get_number(handle, CURLINFO_RESPONSE_CODE)
    redirect = curl_get_text(handle, CURLINFO_REDIRECT_URL).map(String.init(cString:))
  }

  /// Returning less than it was given makes libcurl stop.
  private static let receive: curl_write_callback = { bytes, _, count, context in
    guard let context else { return 0 }
    let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
    guard transfer.body.count + count <= transfer.mostBytes else {
      transfer.isTooLarge = true
      return 0
    }
    transfer.body += UnsafeRawBufferPointer(start: bytes, count: count)
    return count
  }
}
