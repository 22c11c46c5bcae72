/// Why a calendar cannot be taken in. It quotes neither the calendar nor its secret address.
package struct FeedError: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}
