/// One decoded `name=value` pair of a query string. A bare name has an empty value.
package struct QueryItem: Hashable, Sendable {
  package var name: String
  package var value: String

  package init(name: String, value: String) {
    self.name = name
    self.value = value
  }
}

/// One field of a posted form.
package struct FormField: Hashable, Sendable {
  package var name: String
  /// Nil unless it is a file. It is empty where none was chosen.
  package var fileName: String?
  package var bytes: [UInt8]

  package init(name: String, fileName: String? = nil, bytes: [UInt8]) {
    self.name = name
    self.fileName = fileName
    self.bytes = bytes
  }
}

/// A whole request. It owns its bytes, so it may outlive its connection.
package struct Request: Sendable {
  package var method: String
  /// The path with its escapes decoded. Bytes that are not UTF-8 become U+FFFD.
  package var path: String
  /// The query's items in order, repeats included.
  package var query: [QueryItem]
  package var body: [UInt8]
  /// The fields in order, where the server was told to read the body as a form. It is then empty.
  package var form: [FormField] = []
  /// The numeric IPv4 or IPv6 address at the other end of the connection.
  package var peerAddress: String
  var fields = PackedFields()
  /// The host of a target such as `http://example.com/`, which overrules the `Host` header.
  var authority: String?

  package init(
    method: String = "GET", path: String, query: [QueryItem] = [], headers: Headers = [:],
    body: [UInt8] = [], peerAddress: String = "127.0.0.1"
  ) {
    self.method = method
    self.path = path
    self.query = query
    self.body = body
    self.peerAddress = peerAddress
    for (name, value) in headers { fields.append(name: name.utf8, value: value.utf8) }
  }

  /// The value of a header, whatever the case of its name. Repeated fields are joined with ", ".
  package func header(_ name: String) -> String? {
    if let authority, namesMatch(name.utf8, "Host".utf8) { return authority }
    return fields.value(of: name)
  }
}
