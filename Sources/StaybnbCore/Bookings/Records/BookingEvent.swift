import Foundation

/// One line of a booking's history.
package struct BookingEvent: Hashable, Sendable {
  package enum Actor: String, Sendable {
    case guest, host, stripe
    /// The server, acting by itself.
    case site
  }

  package let time: Date
  package let actor: Actor
  /// What happened. It holds nothing about the guest, so it outlasts an erasure.
  package let text: String
  /// What the host wrote to the guest with it.
  package let words: String?

  package init(time: Date, actor: Actor, text: String, words: String? = nil) {
    self.time = time
    self.actor = actor
    self.text = text
    self.words = words
  }
}
