import StaybnbBackend
import StaybnbCore

/// A flag that turns each option of a feed on, and one that turns it off.
enum FeedOptionFlags {
  static let details = "The feed remembers its options until you turn them off."

  static let all: [any AnyParameter] = pairs.flatMap { [$0.on, $0.off] }

  private static let pairs = Feed.Option.allCases.map { option in
    (
      option: option, on: Parameter.toggle(option.flag, help: option.help),
      off: Parameter.toggle("--no-\(option.rawValue)", help: "Turn that off again")
    )
  }

  /// Throws where an option is turned both on and off.
  static func change(in arguments: Arguments) throws -> FeedOptionsChange {
    let on = pairs.filter { arguments[$0.on] }
    for pair in on { try arguments.refuse([pair.off], beside: pair.option.flag) }
    let off = pairs.filter { arguments[$0.off] }
    return FeedOptionsChange(on: Set(on.map(\.option)), off: Set(off.map(\.option)))
  }
}

extension Feed.Option {
  var flag: String { "--\(rawValue)" }

  fileprivate var help: String {
    switch self {
    case .skipUnreadable: "Leave out events that cannot be understood, and take the rest"
    case .ignoreFree: "Block nothing for events that are marked as free"
    case .ignoreNotAvailable: "Block nothing for Airbnb's \"Not available\" events"
    }
  }
}
