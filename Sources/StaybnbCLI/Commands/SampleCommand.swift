import Foundation
import StaybnbCore
import StaybnbImport

/// `staybnb sample`: the sample catalogue as JSON Lines.
enum SampleCommand {
  private static let count = Parameter.option(
    "--count", "N", .integer(in: 0...Int.max), default: SampleCatalog().count,
    help: "How many stays to write")
  private static let seed = Parameter.option(
    "--seed", "N", .integer(in: 0...UInt64.max), default: 1,
    help: "The same seed always gives the same stays")

  static let command = Command(
    "sample", summary: "Write fictional stays as JSON Lines, priced in US dollars",
    parameters: [count, seed],
    examples: [
      "staybnb sample > stays.jsonl", "staybnb sample --count 1000000 --seed 7 > big.jsonl",
    ]
  ) { arguments in
    try write(SampleCatalog(count: arguments[count], seed: arguments[seed])) {
      try Console.write($0)
    }
  }

  /// Hands the lines to `output` some 64 KB at a time, so memory does not grow with the count.
  static func write(_ catalog: SampleCatalog, to output: (Data) throws -> Void) throws {
    let encoder = JSONEncoder.forFiles
    var piece = Data()
    for listing in catalog {
      piece += try encoder.encode(listing)
      piece.append(UInt8(ascii: "\n"))
      if piece.count >= 65_536 {
        try output(piece)
        piece.removeAll(keepingCapacity: true)
      }
    }
    try output(piece)
  }
}
