/// What an email says, before it is laid out as text and HTML. Every part is plain text.
package struct Letter: Hashable, Sendable, Codable {
  package struct Row: Hashable, Sendable, Codable {
    package let title: String
    package let text: String
  }

  package struct Link: Hashable, Sendable, Codable {
    package let label: String
    /// From the site's root.
    package let path: String

    package init(_ label: String, path: String) {
      self.label = label
      self.path = path
    }
  }

  package var subject: String
  package var heading: String
  package var paragraphs: [String]
  package var links: [Link] = []
  /// Short facts, side by side with their titles.
  package private(set) var facts: [Row] = []
  /// Longer texts, each under its title.
  package private(set) var sections: [Row] = []
  /// An iCalendar file to attach.
  package var calendar: String?

  package init(subject: String, heading: String, paragraphs: [String?]) {
    self.subject = subject
    self.heading = heading
    self.paragraphs = paragraphs.compactMap { $0 }
  }

  /// Leaves out those with no text.
  package mutating func add(facts rows: [(title: String, text: String?)]) {
    facts += Self.rows(rows)
  }

  /// Leaves out those with no text.
  package mutating func add(sections rows: [(title: String, text: String?)]) {
    sections += Self.rows(rows)
  }

  private static func rows(_ rows: [(title: String, text: String?)]) -> [Row] {
    rows.compactMap { title, text in text.map { Row(title: title, text: $0) } }
  }
}
