/// Why a calendar cannot be taken in. It quotes neither the calendar nor its secret address.
package struct FeedError: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }

  init(_ error: ReadError) {
    self.init((error.line.map { "line \($0): " } ?? "") + error.cause)
  }

  static func explaining<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as ReadError {
      throw FeedError(error)
    }
  }
}
