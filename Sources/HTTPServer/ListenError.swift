import Foundation

/// Why a server could not start. Each description is one line for the operator.
package enum ListenError: Error, Equatable, CustomStringConvertible {
  case badHost(String)
  case badPort(Int)
  case foreignHost(String)
  case portInUse(Int)
  case portForbidden(Int)
  case system(String)

  init(code: Int32, host: String, port: Int) {
    switch code {
    case EADDRINUSE: self = .portInUse(port)
    case EACCES: self = .portForbidden(port)
    case EADDRNOTAVAIL: self = .foreignHost(host)
    default: self = .system(String(cString: strerror(code)))
    }
  }

  package var description: String {
    switch self {
    case .badHost(let host): "cannot listen on '\(host)': give an IP address or localhost"
    case .badPort(let port): "cannot listen on port \(port): ports go from 0 to 65535"
    case .foreignHost(let host): "cannot listen on \(host): it is not an address of this machine"
    case .portInUse(let port): "port \(port) is already in use"
    case .portForbidden(let port): "no permission to listen on port \(port): try one above 1023"
    case .system(let cause): "cannot start the server: \(cause)"
    }
  }
}
