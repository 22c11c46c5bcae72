import Foundation
import StaybnbCore

/// The backend's messages name the command line's flags. In the console they name its fields.
enum HostWording {
  /// Patterns and what replaces them, in order.
  private static let phrases = [
    (#"(; |, so |, or )(give --db another file[^.]*|import each with its own --db)"#, ""),
    ("; --column FIELD=COLUMN reads one", ""),
    (#"an encoding that 'iconv -l' lists, such as"#, "the name of an encoding, such as"),
    (
      #"a photo('s file is not beside the catalogue file| is outside the catalogue file's folder), and was left out"#,
      "a photo is a file on your computer, so upload it under the stay’s Photos"
    ),
    (#"has (\S+) until (\S+) at '"#, "has the nights from $1 to the morning of $2 at '"),
    (GuestText.nameIsMissing, "Enter the guest’s name"),
    (#"; --forget-columns drops that|, or pass --forget-columns"#, ""),
    (#"(pass )?--(decimal|dates) (point|comma|day-first|month-first)"#, "set --$2 to $3"),
    (
      #"pass (them with )?--column( \S+=[^\s,;]+)?( --column \S+=[^\s,;]+)*"#,
      "match them under “Columns”"
    ),
    (#",? as in --(column \S+=\S+( --column \S+=\S+)*|sheet '.*')"#, ""),
    (#"--column( \S+=[^\s,;]+)?( --column \S+=[^\s,;]+)*"#, "a choice under “Columns”"),
    (
      #"needs --allow-private-feeds"#,
      "the server allows only if it is started with --allow-private-feeds"
    ),
    (#", or none(?=$|;)"#, ", or empty"),
    ("minNights or arrivalDays", "a shortest stay or days of arrival"),
    (#"\bminNights\b"#, "the shortest stay"),
    ("other than from, since .*", "less than a whole year after the first"),
  ]

  /// The text with each known flag replaced by the label of its field.
  static func plain(_ text: String) -> String {
    var text = phrases.reduce(text) {
      $0.replacingOccurrences(of: $1.0, with: $1.1, options: .regularExpression)
    }
    let labels =
      SettingField.allCases.map { ($0.rawValue.hyphenated, $0.label) }
      + ImportChoices.labels + Feed.Option.allCases.map { ($0.rawValue, $0.label) }
    for (flag, label) in labels where text.contains("--") {
      text = text.replacingOccurrences(
        of: "--\(flag)(?![a-z-])", with: "“\(label)”", options: .regularExpression)
    }
    return text
  }

  /// The same, with a capital and a full stop. A first word that is a name keeps its case.
  static func sentence(_ message: String) -> String {
    let text = Wording.sentence(plain(message))
    let isName = text.prefix { $0 != " " }.dropLast().contains(".")
    return isName ? text : text.prefix(1).uppercased() + text.dropFirst()
  }
}
