import CPostgres
import StaybnbCore

/// A `postgresql://` address, as libpq reads it. Its description has no password.
package struct PostgresAddress: Sendable, CustomStringConvertible {
  let url: String
  package let description: String

  /// Throws where libpq cannot read it, or would take part of a password for something else. The
  /// error leaves out libpq's own words, which quote the address.
  package init(_ url: String) throws(StayError) {
    let refusal = StayError(
      .invalid,
      "a PostgreSQL address must be like postgresql://user:password@host:5432/name, with only "
        + "libpq's parameters; in a password, write @ as %40, / as %2F and % as %25")
    guard url.hasPrefix("postgresql://") || url.hasPrefix("postgres://"),
      let options = PQconninfoParse(url, nil)
    else { throw refusal }
    defer { PQconninfoFree(options) }
    var given: [String: String] = [:]
    var option = options
    while let keyword = option.pointee.keyword {
      given[String(cString: keyword)] = option.pointee.val.map { String(cString: $0) }
      option += 1
    }
    let (host, port, name) = (given["host"] ?? "", given["port"] ?? "", given["dbname"] ?? "")
    // With no path, libpq takes a query up to an @ for the user and the password.
    let hasSplitQuery = url.contains(#/^\w+://[^/@]*\?\w+=[^/]*@/#)
    guard !hasSplitQuery, !(host + name).contains("@"),
      port.allSatisfy({ $0.isNumber || $0 == "," })
    else {
      throw refusal
    }
    self.url = url
    let user = given["user"].map { $0 + "@" } ?? ""
    description =
      "postgresql://\(user)\(host)\(port.contains(where: \.isNumber) ? ":" + port : "")/\(name)"
  }
}
