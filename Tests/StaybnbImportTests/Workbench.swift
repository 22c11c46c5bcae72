import CZlib
import Foundation
import StaybnbBackend
import StaybnbCore
import StaybnbDatabase
import StaybnbServices
import StaybnbTestSupport
import Testing

@testable import StaybnbImport

/// A real database and files to import, in a folder that goes away afterwards.
final class Workbench {
  let database: Database
  var host: HostService { HostService(database: database) }
  private let store: TemporaryStore
  private var folder: URL { store.folder }

  init() throws {
    store = try TemporaryStore()
    database = try store.open()
  }

  @discardableResult
  func load(_ texts: String..., options: ImportOptions = ImportOptions()) throws -> ImportReport {
    try load(files: texts.map { Array($0.utf8) }, options: options)
  }

  @discardableResult
  func load(files: [[UInt8]], options: ImportOptions = ImportOptions()) throws -> ImportReport {
    let paths = try files.enumerated().map { number, bytes in
      let file = folder.appendingPathComponent("file\(number)")
      try Data(bytes).write(to: file)
      return file.path
    }
    return try Importer(host: host, hasher: SodiumHasher(), options: options).run(paths: paths)
  }

  func stays() throws -> [Listing] { try host.allStays() }

  func stay(titled title: String) throws -> Listing {
    let found = try stays().filter { $0.title == title }
    try #require(found.count == 1)
    return found[0]
  }

  /// Books a stay for a night far ahead.
  @discardableResult
  func book(_ stay: Listing) throws -> Booking {
    let guests = try GuestService(database: database)
    let dates = try #require(Day("2090-06-10").flatMap { StayDates(from: $0, nights: 1) })
    let total = try guests.quote(
      for: stay.id, nights: 1, from: dates.checkIn, party: Party(guests: 1)
    ).total
    let request = try BookingRequest(
      listing: stay.id, dates: dates, guests: 1, name: "Test Guest", email: "guest@example.com",
      expectedTotal: total)
    return try guests.book(request, key: UUID().uuidString)
  }

  func stay(_ id: Listing.ID) throws -> Listing? { try stays().first { $0.id == id } }

  func onlyStay() throws -> Listing {
    let stays = try stays()
    try #require(stays.count == 1)
    return stays[0]
  }

  func export(_ format: ExportFormat) throws -> String {
    var bytes: [UInt8] = []
    try Exporter(host: host, format: format).run { bytes += $0 }
    return String(utf8: bytes)
  }
}

/// The message of the import error that `body` must throw.
func refusal(_ body: () throws -> Any) -> String {
  do {
    return "no error, but \(try body())"
  } catch {
    #expect(error is ImportError)
    return "\(error)"
  }
}

/// An Inside Airbnb file. Each row adds to, or replaces, the cells of a small valid one.
func table(_ rows: [String: String]...) -> String {
  let base = [
    "id": "1", "name": "Tiled flat", "latitude": "38.71", "longitude": "-9.14", "price": "$90.00",
    "room_type": "Entire home/apt",
  ]
  let names = Set(rows.flatMap(\.keys)).union(base.keys).sorted()
  let lines = rows.map { row in
    names.map { "\"\((row[$0] ?? base[$0] ?? "").replacing("\"", with: "\"\""))\"" }
  }
  return ([names] + lines).map { $0.joined(separator: ",") + "\n" }.joined()
}

/// A line of JSON with the seven required fields, and then `more`.
func jsonLine(id: Int = 1, _ more: String = "") -> String {
  #"{"id":\#(id),"title":"Hut","pricePerNight":19.99,"guests":3,"amenities":["Wifi"],"#
    + #""latitude":1.5,"longitude":-2\#(more.isEmpty ? "" : ",")\#(more)}"# + "\n"
}

func gzipped(_ text: some Sequence<UInt8>) -> [UInt8] {
  var input = Array(text)
  var output = [UInt8](repeating: 0, count: input.count + 100)
  var state = z_stream()
  let size = Int32(MemoryLayout<z_stream>.size)
  deflateInit2_(&state, 6, Z_DEFLATED, MAX_WBITS + 16, 8, 0, ZLIB_VERSION, size)
  defer { deflateEnd(&state) }
  input.withUnsafeMutableBufferPointer { input in
    output.withUnsafeMutableBufferPointer { output in
      (state.next_in, state.avail_in) = (input.baseAddress, uInt(input.count))
      (state.next_out, state.avail_out) = (output.baseAddress, uInt(output.count))
      #expect(deflate(&state, Z_FINISH) == Z_STREAM_END)
    }
  }
  return Array(output.prefix(Int(state.total_out)))
}

/// A file of the `Inputs` folder.
func input(_ name: String) throws -> [UInt8] {
  Array(try Data(contentsOf: URL(fileURLWithPath: #filePath + "/../Inputs/\(name)").standardized))
}

extension ImportOptions {
  static func with(_ change: (inout ImportOptions) -> Void) -> ImportOptions {
    var options = ImportOptions()
    change(&options)
    return options
  }

  init(columns first: String, _ others: String...) {
    self = .with { $0.tables.columns = ([first] + others).compactMap(ColumnChoice.init) }
  }
}

extension ByteStream {
  static func text(of source: any ByteSource, encoding: TextEncoding? = nil) throws -> ByteStream {
    try unpacked(source).text(encoding: encoding)
  }
}

extension ImportReport {
  /// The rows that were added, updated, unchanged and skipped.
  var counts: [Int] { [added, updated, unchanged, skipped] }
}

/// A file of the repository's `Examples` folder.
func example(_ name: String) throws -> Data {
  try Data(contentsOf: URL(fileURLWithPath: #filePath + "/../../../Examples/\(name)").standardized)
}
