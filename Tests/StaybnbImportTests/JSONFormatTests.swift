import Foundation
import StaybnbCore
import Testing

@testable import StaybnbImport

struct JSONFormatTests {
  private static let properties = #"{"id":1,"title":"Hut ]}\\\"","pricePerNight":90}"#

  private static let located: String = properties.dropLast() + #","lat":38.71,"lon":-9.14}"#

  private static let swapped = jsonLine(id: 2).replacing("1.5", with: "-122.4")
  private static let swappedFeature = feature(at: #"{"type":"Point","coordinates":[37.7,-122.4]}"#)

  private static func feature(
    _ properties: String = properties,
    at geometry: String = #"{"type":"Point","coordinates":[-9.14,38.71,12]}"#
  ) -> String {
    #"{"properties":\#(properties),"geometry":\#(geometry),"type":"Feature"}"#
  }

  private static func collection(_ features: String...) -> String {
    "{\"features\": [\n\(features.joined(separator: ",\n"))\n], \"type\": \"FeatureCollection\"}"
  }

  static let forms: [String] = [
    collection(feature().replacing("Feature", with: "feature")),
    feature(), collection(feature()), "[\n  \(feature())\n]\n",
    #"[ {"id":1,"title":"Hut ]}\\\"","pricePerNight":90,"latitude":38.71,"longitude":-9.14} ]"#,
    feature(#"{"ID":1,"Title":"Hut ]}\\\"","Price per night":"90"}"#),
    feature(#"{"ref":1,"name":"Hut ]}\\\"","rate":90.000,"facilities":["Wifi"],"lat":0}"#),
    feature(#"{"id":1,"name":"Hut ]}\\\"","price":90,"room_type":"Private room"}"#),
    feature(at: #"{"type":"MultiPoint","coordinates":[[-9.14,38.71]]}"#),
    "{\"count\": 1,\n\"data\": [\n\(located)\n]}", located.replacing("90", with: #"90,"beds":NaN"#),
  ]

  @Test(arguments: forms)
  func everyFormGivesTheSameStay(text: String) throws {
    let bench = try Workbench()
    #expect(try bench.load(text).warnings.isEmpty)
    let stay = try bench.onlyStay()
    #expect(stay.id == ListingIdentity.id(forSource: "1"))
    #expect((stay.title, stay.pricePerNight) == (#"Hut ]}\""#, 90))
    #expect((stay.latitude, stay.longitude) == (38.71, -9.14))
  }

  @Test func aCommentAboveLinesOfFeaturesIsSkipped() throws {
    let line = #"{"type":"Feature","properties":{"price":9,"lat":1,"lon":2}}"#
    #expect(try Workbench().load("# My stays\n" + line).counts == [1, 0, 0, 1])
  }

  @Test func otherShapesAreSkippedWithTheirLine() throws {
    let path = Self.feature("{}", at: #"{"type":"LineString","coordinates":[[1,2],[3,4]]}"#)
    let report = try Workbench().load(Self.collection(Self.feature(), path))
    #expect(report.reasons.map(\.message) == ["the feature is not a point"])
    #expect(report.reasons.first?.examples.map(\.line) == [3])
  }

  static let inEuros: [String] = [
    #"{"currency":"EUR","stays":[\#(located)]}"#, jsonLine().replacing("19.99", with: #""€90""#),
    #"{"features":[\#(feature())],"currency":"EUR"}"#,
  ]

  @Test(arguments: inEuros)
  func jsonSetsTheCurrencyThatItNames(text: String) throws {
    #expect(try Workbench().load(text).currency.code == "EUR")
  }

  static let doubtful: [(String, String)] = [
    (#"{"name":{"0":"Hut"},"price":{"0":9}}"#, #"orient="records""#),
    (#"{"0":{"name":"Hut","price":9}}"#, #"orient="records""#),
    (#"{"columns":["name","lat","lon","price"],"data":[]}"#, #"orient="records""#),
    (#"[{"lat":1,"lon":2,"tariff":9}]"#, "--column price=FIELD (line 1: tariff)"),
    (#"{"id":"","lat":"","lon":"","price":""}"#, "the price is empty"),
    (#"{"a":[\#(located)],"b":[\#(located)]}"#, "a second list"),
    (jsonLine().replacing("19.99", with: #""1.200""#), "--decimal"),
    (jsonLine(#""currency":"yen?""#), "the currency is not a code"),
    (jsonLine() + swapped + swapped, "line 2: a latitude cannot be -122.4"),
    (collection(feature(), swappedFeature, swappedFeature), "seem to be swapped"),
    (feature(at: #"{"type":"Point","coordinates":[-1017000,4680000]}"#), "WGS 84"),
  ]

  @Test(arguments: doubtful)
  func jsonInDoubtSaysWhatToChange(text: String, advice: String) {
    #expect(refusal { try Workbench().load(text) }.contains(advice))
  }

  @Test func oneImpossibleLatitudeIsOnlySkipped() throws {
    #expect(try Workbench().load(jsonLine() + Self.swapped).skipped == 1)
  }

  @Test func aListingWithFeaturesOfItsOwnIsNotGeoJSON() throws {
    let report = try Workbench().load(jsonLine(#""features":["Wifi"],"type":"Hut""#))
    #expect(report.files.map(\.format) == ["JSON Lines"])
  }

  @Test func anExportOfManyChunksImportsBackUnchanged() throws {
    let (original, copy) = (try Workbench(), try Workbench())
    try original.host.loadSampleIfEmpty()
    let text = try original.export(.geojson)
    #expect(text.utf8.count > 2 * FileSource.chunkSize)
    try copy.load(text)
    #expect(try copy.stays() == original.stays())
  }

  static let broken: [(String, String)] = [
    (String(collection(feature()).dropLast(40)), "cut off"), ("[\(feature())", "cut off"),
    ("[\(feature())\n\(feature())]", "line 2: the JSON needs a comma"),
    ("[{\n\n'id': 1}]", "line 3: the JSON is not valid"), ("[]", "no rows"),
    (String(repeating: "[", count: 100_000), "nests over the limit"),
  ]

  @Test(arguments: broken)
  func brokenJSONIsRefused(text: String, cause: String) throws {
    let bench = try Workbench()
    #expect(refusal { try bench.load(text) }.contains(cause))
    #expect(try bench.stays().isEmpty)
  }

  static let originals: [String] = [
    collection(feature(), feature(jsonLine(id: 2))), "[\(jsonLine()),\(jsonLine(id: 2))]",
    jsonLine(#""host":{"name":"\ud83d\ude00","since":2019},"reviews":[{"text":"a\n"}]"#),
  ]

  @Test(arguments: originals)
  func aMutatedFileGivesAReportOrAnImportError(text: String) throws {
    let bench = try Workbench()
    let alphabet = Array(#"{}[]",:\-.e09u "#.utf8) + [0, 0x0A, 0xFF]
    var state: UInt64 = 5
    func random(below limit: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1
      return Int(state >> 33) % limit
    }
    var outcomes = Set<Bool>()
    for _ in 0..<300 {
      var bytes = Array(text.utf8)
      for _ in 0...random(below: 3) {
        let start = random(below: bytes.count)
        let end = min(bytes.count, start + random(below: 4))
        bytes[start..<end] =
          (0..<random(below: 3)).map { _ in
            alphabet[random(below: alphabet.count)]
          }[...]
      }
      do {
        let report = try bench.load(files: [bytes], options: ImportOptions(dryRun: true))
        #expect(report.imported > 0 && report.read == report.imported + report.skipped)
        outcomes.insert(true)
      } catch is ImportError {
        outcomes.insert(false)
      }
    }
    #expect(outcomes == [true, false])
  }
}
