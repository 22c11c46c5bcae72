import StaybnbCore
import Testing

@testable import StaybnbImport

struct NestedJSONTests {
  private let bench: Workbench

  init() throws { bench = try Workbench() }

  @Test(arguments: [
    [], ["price=pricing.rate.amount", "lat=location.lat", "guests=numberOfGuests"],
  ])
  func nestedMembersAreReadWithOrWithoutFlags(columns: [String]) throws {
    let options = ImportOptions.with { $0.tables.columns = columns.compactMap(ColumnChoice.init) }
    let report = try bench.load(files: [input("nested-json.json")], options: options)
    #expect(report.currency.code == "EUR" && report.warnings.isEmpty)
    let stays = try bench.stays().sorted { $0.title < $1.title }
    #expect(stays.map(\.pricePerNight) == [130, 75] && stays.map(\.guests) == [5, 3])
  }

  @Test func onlyTheStaysOwnObjectsGiveItsFields() throws {
    let report = try bench.load(
      #"""
      {"data": {"results": [{"listing": {"name": "Hut"}, "agent": {"name": "Jo", "id": 4, "price": 1},
        "price": {"amount": 90, "currency": "CHF"}, "capacity": {"guests": 5, "beds": 3},
        "geo": {"type": "Point", "coordinates": [8.5, 46.5]},
        "address": {"street": "Weg 1", "postalCode": "3800", "city": "Interlaken", "name": "Old"},
        "amenities": {"Wifi": true, "Pool": false}, "images": [{"url": "https://a.test/1.jpg"}]}]}}
      """#)
    let stay = try bench.onlyStay()
    #expect((stay.title, stay.pricePerNight, stay.guests, stay.beds) == ("Hut", 90, 5, 3))
    #expect((stay.latitude, stay.location, stay.address) == (46.5, "Interlaken", "Weg 1, 3800"))
    #expect(stay.amenities == ["Wifi"] && stay.photos.count == 1 && report.currency.code == "CHF")
    #expect(
      report.description.contains("left out: agent.name, agent.id, agent.price, address.name;"))
  }

  @Test func aChosenPathMayLeadIntoAnyObjectOrListAndIsRemembered() throws {
    let file = #"""
      {"stays": [{"name": "Hut", "rates": {"low": 70, "high": 90}, "at": [8.5, 46.5],
        "media": [{"src": "https://a.test/1.jpg"}, {"src": "https://a.test/2.jpg"}]}]}
      """#
    try bench.load(
      file, options: .init(columns: "price=rates.high", "lon=at.0", "lat=at.1", "photos=media.src"))
    let stay = try bench.onlyStay()
    #expect((stay.pricePerNight, stay.longitude, stay.photos.count) == (90, 8.5, 2))
    #expect(try bench.load(file.replacing("90", with: "95")).updated == 1)
  }

  @Test func anotherProgramsShapesDoNotStopAnImport() throws {
    let file = #"""
      [{"name": "Hut", "lat": 1, "lon": 2, "cost": {"gross": 90, "currency": "EUR"},
        "fee": {"currency": "EUR"}, "rating": {"value": 4.5, "count": 3}, "rates": [{"low": 1}]}]
      """#
    let report = try bench.load(file, options: .init(columns: "price=cost.gross", "guests=cap.m"))
    #expect(try (bench.onlyStay().rating, bench.onlyStay().reviewCount) == (4.5, 3))
    #expect(
      report.currency.code == "EUR" && report.description.contains("'cap.m', which no object"))
    let pair = #"[{"price": 9, "coordinates": [8.5, 46.5]}]"#
    #expect(refusal { try bench.load(pair) }.contains("--column lon=coordinates.0"))
  }

  @Test func textBeforeJSONIsNamedAsTheCause() throws {
    let script = try input("text-before-geojson.js")
    #expect(
      refusal { try bench.load(files: [script]) }.contains("before its JSON (var cottages =)"))
    let call = #"show([{"name":"Hut","price":9,"lat":1,"lon":2}]);"#
    #expect(refusal { try bench.load(call) }.contains("before its JSON (show()"))
  }

  @Test func aKMLFileIsNamed() {
    let map = #"<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"></kml>"#
    #expect(refusal { try bench.load(map) }.contains("KML map; convert it to GeoJSON"))
  }

  @Test func aPolygonMayHaveAPointAmongItsProperties() throws {
    let feature = #"""
      {"type": "Feature", "properties": {"name": "Old Town",
        "centre": {"type": "Point", "coordinates": [1.5, 1.2]}},
       "geometry": {"type": "Polygon", "coordinates": [[[1, 1], [2, 1], [2, 2], [1, 1]]]}}
      """#
    let report = try bench.load(#"{"type": "FeatureCollection", "features": [\#(feature)]}"#)
    #expect(report.neighbourhoods.imported == 1)
    #expect(refusal { try bench.load(feature) }.contains("the feature is not a point"))
  }
}
