import Foundation
import StaybnbBackend
import StaybnbCore

/// The forms in which a catalogue can be written out.
package enum ExportFormat: String, CaseIterable, Sendable {
  case jsonl, geojson, csv
}

/// Writes every field of every stay, the private ones too, in order of id, holding one page of them at a time.
package struct Exporter {
  private static let pieceSize = 256 * 1024

  private let host: HostService
  private let format: ExportFormat
  private let encoder = JSONEncoder.forFiles

  package init(host: HostService, format: ExportFormat) {
    self.host = host
    self.format = format
    encoder.userInfo[Listing.isForHostKey] = true
  }

  /// Passes the UTF-8 to `write` in large pieces, and returns the number of stays.
  @discardableResult
  package func run(write: ([UInt8]) throws -> Void) throws -> Int {
    var output = Array(opening.utf8)
    var count = 0
    try host.exportStays { listing, currency in
      try append(listing, in: currency, isFirst: count == 0, to: &output)
      count += 1
      guard output.count >= Self.pieceSize else { return }
      try write(output)
      output.removeAll(keepingCapacity: true)
    }
    if format == .geojson { output += "\n]}\n".utf8 }
    try write(output)
    return count
  }

  private var opening: String {
    switch format {
    case .jsonl: ""
    case .geojson: #"{"type":"FeatureCollection","features":["#
    case .csv: ListingTable.opening
    }
  }

  private func append(
    _ listing: Listing, in currency: Currency, isFirst: Bool, to output: inout [UInt8]
  ) throws {
    // Each stay names the currency, so that it outlives a file's being split, filtered or resaved.
    func appendObject() throws {
      output += try encoder.encode(listing).dropLast()
      output += #","\#(TableField.currency.name)":"\#(currency.code)"}"#.utf8
    }
    switch format {
    case .jsonl:
      try appendObject()
      output.append(.lineFeed)
    case .geojson:
      let point = #"{"type":"Point","coordinates":[\#(listing.longitude),\#(listing.latitude)]}"#
      output += (isFirst ? "\n" : ",\n").utf8
      output += #"{"type":"Feature","id":"\#(listing.id)","geometry":\#(point),"properties":"#.utf8
      try appendObject()
      output += "}".utf8
    case .csv:
      output += try ListingTable.row(for: listing, in: currency, encoder: encoder).utf8
    }
  }
}
