/// Part of a list, and how long all of it is.
package struct Excerpt<Item: Sendable>: Sendable {
  package let items: [Item]
  package let total: Int
}
