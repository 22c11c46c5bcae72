import Foundation
import StaybnbCore

/// What the site's scripts need to know and Swift already does, so that none of it is written twice.
struct ScriptData: Encodable {
  let filters = StayFilter.parameterNames
  /// The HTTP statuses after which a retried booking must be kept.
  let inconclusiveOnRetry = StayError.Kind.inconclusiveOnRetry.map {
    Failure(StayError($0, "")).status.code
  }
  let noTerms = BookingTerms.noVersion
  /// By the names that scripts pass to `say`. Words in braces are placeholders.
  let sentences = [
    "asMapMoves": GuestText.asMapMoves,
    "cannotCopy": GuestText.cannotCopy,
    "cannotKeepWishlist": GuestText.cannotKeepWishlist,
    "cluster": GuestText.cluster(count: "{count}", price: "{price}"),
    "earlierAttempt": GuestText.earlierAttempt,
    "goToGuest": GuestText.goToGuest,
    "guestIsHere": GuestText.guestIsHere,
    "linkCopied": GuestText.linkCopied,
    "listStack": GuestText.listStack(count: "{count}"),
    "mapFailed": GuestText.mapFailed,
    "nightlyRange": GuestText.nightlyRangeHint,
    "noMatches": GuestText.noMatches,
    "pin": GuestText.pin(price: "{price}"),
    "pinIsAmong": GuestText.pinIsAmong(count: "{count}"),
    "pinIsSaved": GuestText.pinIsSaved,
    "pinTotal": GuestText.pin(total: "{price}"),
    "positionRefused": GuestText.positionRefused,
    "positionUnknown": GuestText.positionUnknown,
    "priceFailed": GuestText.priceFailed,
    "retryIsSafe": GuestText.retryIsSafe,
    "searchArea": GuestText.searchArea,
    "searchAsMapMoves": GuestText.searchAsMapMoves,
    "serverFailed": GuestText.serverFailed,
    "serverTooSlow": GuestText.serverTooSlow,
    "serverUnreachable": GuestText.serverUnreachable,
    "show": GuestText.show(stays: "{stays}"),
    "stack": GuestText.stack(count: "{count}", price: "{price}"),
    "totalRange": GuestText.totalRangeHint,
    "tripsFailed": GuestText.tripsFailed,
    "wishlistFailed": GuestText.wishlistFailed,
    "zoomIn": GuestText.zoomIn(count: "{count}"),
  ]

  /// For the head of every page. `shared/server-data.js` reads it.
  static let tag: HTML = {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    let json = (try? encoder.encode(ScriptData())).map { String(decoding: $0, as: UTF8.self) }
    return #"<meta name="staybnb" content="\#(json)">"#
  }()
}
