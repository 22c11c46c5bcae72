import CCurl
import Foundation

/// One exchange through libcurl, over HTTP or SMTP. It does not follow a redirect.
///
/// Set its options, call ``perform()`` once, and read the outcome.
final class CurlTransfer {
  private static let startUp = curl_global_init(Int(CURL_GLOBAL_ALL))

  /// Nil where libcurl could not start.
  let handle: UnsafeMutableRawPointer?
  /// `CURLE_OK`, or why the transfer did not finish.
  private(set) var code = CURLE_OK
  /// The last HTTP status or SMTP reply code, or 0 where none came.
  private(set) var status = 0
  /// The absolute address that a redirect names.
  private(set) var redirect: String?
  /// The lines of an HTTP reply's head, or an SMTP server's replies.
  private(set) var lines: [String] = []
  private(set) var body: [UInt8] = []
  private(set) var isTooLarge = false
  /// Whether an address was refused after ``keepToPublicAddresses()``.
  private(set) var metPrivateAddress = false

  private let mostBytes: Int
  private var lists: [UnsafeMutablePointer<curl_slist>?] = []

  /// `mostBytes` limits the body after it is decompressed.
  init(url: String, isMail: Bool = false, milliseconds: Int, mostBytes: Int) {
    self.mostBytes = mostBytes
    handle = Self.startUp == CURLE_OK ? curl_easy_init() : nil
    let context = Unmanaged.passUnretained(self).toOpaque()
    note(handle == nil ? CURLE_FAILED_INIT : curl_limit_protocols(handle, isMail))
    note(curl_set_writer(handle, Self.receive, context))
    note(curl_set_line_reader(handle, Self.receiveLine, context))
    set(CURLOPT_URL, url)
    set(CURLOPT_USERAGENT, "Staybnb")
    // Empty text asks for every compression that libcurl can undo.
    set(CURLOPT_ACCEPT_ENCODING, "")
    // Zero would be no limit.
    set(CURLOPT_TIMEOUT_MS, max(1, milliseconds))
    set(CURLOPT_NOSIGNAL, 1)
  }

  deinit {
    // Closing an SMTP connection reads one more reply.
    _ = curl_set_line_reader(handle, nil, nil)
    curl_easy_cleanup(handle)
    for list in lists { curl_slist_free_all(list) }
  }

  /// Keeps the first failure, so that ``perform()`` does not go on without an option.
  func note(_ result: CURLcode) {
    if code == CURLE_OK { code = result }
  }

  func set(_ option: CURLoption, _ text: String) { note(curl_set_text(handle, option, text)) }

  func set(_ option: CURLoption, _ number: Int) { note(curl_set_number(handle, option, number)) }

  func set(_ option: CURLoption, _ texts: [String]) {
    let list = texts.reduce(nil) { curl_slist_append($0, $1) }
    lists.append(list)
    note(curl_set_pointer(handle, option, list))
  }

  /// Refuses to connect to this machine or to a private network. It uses no proxy, which would hide
  /// where the connection leads.
  func keepToPublicAddresses() {
    set(CURLOPT_PROXY, "")
    note(curl_set_opener(handle, Self.openIfPublic, Unmanaged.passUnretained(self).toOpaque()))
  }

  /// Runs the transfer to its end.
  func perform() {
    guard code == CURLE_OK else { return }
    code = curl_easy_perform(handle)
    status = curl_get_number(handle, CURLINFO_RESPONSE_CODE)
    redirect = curl_get_text(handle, CURLINFO_REDIRECT_URL).map(String.init(cString:))
  }

  /// Why no answer came, in our own words, because libcurl's may quote a secret address.
  var cause: String {
    switch code {
    case CURLE_OPERATION_TIMEDOUT: "it took too long"
    case CURLE_COULDNT_RESOLVE_HOST: "its name was not found"
    case CURLE_COULDNT_CONNECT: "it cannot be reached"
    case CURLE_PEER_FAILED_VERIFICATION: "its certificate is not trusted"
    case CURLE_SSL_CACERT_BADFILE: "the file of trusted certificates cannot be read"
    case CURLE_USE_SSL_FAILED: "it does not offer TLS"
    case CURLE_LOGIN_DENIED: "it refused the log-in"
    default: "the connection broke off or could not be made secure"
    }
  }

  private static let openIfPublic: curl_opensocket_callback = { context, _, address in
    guard let context, let address else { return CURL_SOCKET_BAD }
    var bytes = [UInt8](repeating: 0, count: 16)
    let count = Int(curl_address_bytes(address, &bytes))
    guard PublicAddress.isPublic(Array(bytes.prefix(count))) else {
      Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue().metPrivateAddress = true
      return CURL_SOCKET_BAD
    }
    return socket(address.pointee.family, address.pointee.socktype, address.pointee.protocol)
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

  /// Keeps the starts of the first 200 lines.
  private static let receiveLine: curl_write_callback = { bytes, _, count, context in
    guard let context else { return 0 }
    let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
    let line = UnsafeRawBufferPointer(start: bytes, count: count).prefix(300).filter { $0 >= 0x20 }
    if transfer.lines.count < 200 { transfer.lines.append(String(decoding: line, as: UTF8.self)) }
    return count
  }
}
