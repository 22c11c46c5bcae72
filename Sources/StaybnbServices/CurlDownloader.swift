import CCurl
import StaybnbBackend
import StaybnbCore

/// Downloads calendar feeds with libcurl.
package struct CurlDownloader: Downloading {
  private static let mostRedirects = 10

  private let seconds: Int

  /// `seconds` limits a whole download, with its redirects.
  package init(seconds: Int) {
    self.seconds = seconds
  }

  package func download(_ address: FeedAddress, isPublicOnly: Bool) throws -> [UInt8] {
    let deadline = ContinuousClock.now + .seconds(seconds)
    var url = address.url.absoluteString
    // Redirects are followed here, one at a time, so that none leads from https back to http.
    for _ in 0...Self.mostRedirects {
      let left = (deadline - .now) / .milliseconds(1)
      let transfer = CurlTransfer(
        url: url, milliseconds: Int(exactly: left.rounded()) ?? 0, mostBytes: TakenRuns.mostBytes)
      if isPublicOnly { transfer.keepToPublicAddresses() }
      transfer.perform()
      guard let target = transfer.redirect else {
        return try body(of: transfer, from: address.host)
      }
      guard target.has(scheme: "https") || (target.has(scheme: "http") && url.has(scheme: "http"))
      else { throw FeedError("\(address.host) redirected to an address that is not https") }
      url = target
    }
    throw FeedError("\(address.host) redirects too often")
  }

  private func body(of transfer: CurlTransfer, from host: String) throws -> [UInt8] {
    if transfer.status > 200 { throw FeedError("\(host) answered with status \(transfer.status)") }
    if transfer.isTooLarge { throw FeedError(TakenRuns.tooLarge) }
    if transfer.code == CURLE_OK, transfer.status == 200 { return transfer.body }
    if transfer.metPrivateAddress {
      throw FeedError(
        "\(host) leads to this machine or a private network, which needs --allow-private-feeds")
    }
    if transfer.code == CURLE_OPERATION_TIMEDOUT {
      throw FeedError("\(host) took more than \(Wording.count(seconds, "second"))")
    }
    throw FeedError("cannot fetch from \(host): \(transfer.cause)")
  }
}

extension String {
  fileprivate func has(scheme: String) -> Bool { lowercased().hasPrefix(scheme + "://") }
}
