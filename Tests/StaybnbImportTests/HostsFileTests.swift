import StaybnbCore
import Testing

@testable import StaybnbImport

/// A host's own file, with no flags.
struct HostsFileTests {
  private let bench: Workbench

  init() throws { bench = try Workbench() }

  @Test func aPortugueseSheetNeedsNoFlags() throws {
    let report = try bench.load(files: [input("portuguese.csv")])
    #expect(report.added == 2 && report.currency.code == "EUR")
    #expect(!report.description.contains("left out"))
    let (house, studio) = try (
      bench.stay(titled: "Casa Inventada"), bench.stay(titled: "Estúdio Fictício")
    )
    #expect(house.hasAmenity("pool") && house.petRange == 0...2 && studio.petRange == 0...0)
    #expect(house.amenities == ["Wi-Fi", "Piscina", "Cozinha", "Animais"])
    #expect(studio.amenities == ["Wi-Fi", "Ar condicionado"])
    #expect((house.category, studio.category) == (.house, .apartment))
    #expect((house.pricePerNight, house.cleaningFee, house.guests) == (152, 94, 8))
    #expect((house.location, house.bedrooms, house.minNights) == ("Carvoeiro", 4, 3))
  }

  @Test(arguments: [
    "Name;Price;Sleeps;Lat;Lon;Type;Cleaning;Facilities;Dogs;Sauna;Check-in;Address;Country;Town\n"
      + "Hut;90;4 people;1,5;2,5;Flat;Included;Pool, Dishwasher;Yes;No;3pm;Quay 1;Peru;Lima",
    "Nome;Diária;Lotação;Latitude;Longitude;Tipo;Limpeza;Comodidades;Animais;Sauna;Entrada;Morada;"
      + "País;Cidade\nHut;90;4 pessoas;1,5;2,5;Apartamento;Incluída;Piscina, Máquina de lavar louça;"
      + "Sim;Não;15h;Quay 1;Peru;Lima",
    "Nombre;Precio por noche;Plazas;Latitud;Longitud;Tipo;Limpieza;Servicios;Mascotas;Sauna;Llegada;"
      + "Dirección;País;Ciudad\nHut;90;4 personas;1,5;2,5;Piso;Gratis;Piscina, Lavavajillas;Sí;No;"
      + "15:00;Quay 1;Peru;Lima",
    "Nom;Prix / nuit;Capacité;Latitude;Longitude;Type;Ménage;Équipements;Animaux acceptés;Sauna;"
      + "Heure d’arrivée;Adresse;Pays;Ville\nHut;90;4 pers.;1,5;2,5;Appartement;Inclus;"
      + "Piscine, Lave-vaisselle;Oui;Non;15h00;Quay 1;Peru;Lima",
    "Unterkunft;Preis pro Nacht;Personen;Breitengrad;Längengrad;Art;Endreinigung;Ausstattung;"
      + "Haustiere;Sauna;Anreise;Anschrift;Land;Ort\nHut;90;4 Gäste;1,5;2,5;Ferienwohnung;inkl.;"
      + "Schwimmbad, Geschirrspüler;Ja;Nein;15.00 Uhr;Quay 1;Peru;Lima",
    "Nome;Prezzo a notte;Posti letto;Latitudine;Longitudine;Tipologia;Pulizie;Servizi;"
      + "Animali ammessi;Sauna;Arrivo;Indirizzo;Nazione;Città\nHut;90;4 ospiti;1,5;2,5;Appartamento;"
      + "Incluse;Piscina, Lavastoviglie;Sì;No;15:00:00;Quay 1;Peru;Lima",
    "Naam;Prijs per nacht;Aantal personen;Breedtegraad;Lengtegraad;Soort;Schoonmaak;Voorzieningen;"
      + "Huisdieren;Sauna;Inchecken;Adres;Land;Plaats\nHut;90;4 gasten;1,5;2,5;Appartement;"
      + "Inbegrepen;Zwembad, Vaatwasser;Ja;Nee;15:00 uur;Quay 1;Peru;Lima",
  ])
  func everyLanguageGivesTheSameStay(file: String) throws {
    #expect(try bench.load(file).warnings.isEmpty)
    let stay = try bench.onlyStay()
    #expect((stay.title, stay.pricePerNight, stay.guests, stay.latitude) == ("Hut", 90, 4, 1.5))
    #expect((stay.category, stay.cleaningFee, stay.checkInTime) == (.apartment, 0, "15:00"))
    #expect((stay.address, stay.location) == ("Quay 1", "Lima, Peru"))
    #expect(Amenity.allCases.filter(stay.hasAmenity).map(\.id) == ["pool", "pets", "dishwasher"])
  }

  @Test(arguments: [
    "Animaux non admis", "Sem piscina", "Haustiere nicht erlaubt", "No se admiten mascotas",
    "Geen tuin", "Vista para o jardim", "Whirlpool refrigerator", "Animali non ammessi",
  ])
  func whatIsDeniedOrOnlySeenIsNoAmenity(words: String) {
    #expect(Amenity.recognised(in: words).isEmpty)
  }

  @Test func noHeadingMeansTwoThings() {
    for field in TableField.all {
      for key in field.headingKeys { #expect(TableField(heading: key) == field, "\(key)") }
    }
  }

  @Test(arguments: [
    ("Nº máximo de hóspedes", "guests"), ("Max. aantal personen", "guests"),
    ("Nbre chambres", "bedrooms"),
    ("N. bagni", "bathrooms"), ("Mindestaufenthalt (Nächte)", "minNights"),
    ("Name der Unterkunft", "title"), ("Nome da propriedade", "title"), ("Nome do dono", ""),
    ("Max price", ""), ("Max beds", ""), ("property.id", ""), ("rating.count", "reviewCount"),
  ])
  func aHeadingMayHaveWordsAroundIt(heading: String, field: String) {
    #expect(TableField(heading: heading)?.name ?? "" == field)
  }

  @Test func anAmenitysCellMaySayMoreThanYesOrNo() throws {
    try bench.load("id;price;lat;lon;Piscina;Animais;Parking\n1;9;1;2;Privada;Sim (10€);gratis")
    #expect(try bench.onlyStay().amenities.count == 3)
    try bench.load("id;price;lat;lon;Animais\n1;9;1;2;Não permitidos")
    #expect(try bench.onlyStay().amenities == ["Piscina", "Parking"])
  }

  @Test func anEnglishHeadingGoesBeforeItsTranslation() throws {
    let report = try bench.load("Nome,Name,Price,Lat,Lon\nCabana,Hut,9,1,2")
    #expect(try bench.onlyStay().title == "Hut" && report.description.contains("left out: Nome;"))
  }

  @Test(arguments: [
    "Casa;Época;Desde;Última noite;Preço;Dia de chegada\nHut;Alta;1 de julho;31 de agosto;200;sábado",
    "Unterkunft;Saison;Von;Bis;Preis;Anreisetag\nHut;Alta;1. Juli;1. Sept.;200;Samstag",
    "Gîte;Saison;Du;Au;Tarif;Jour d'arrivée\nHut;Alta;1er juillet;1er septembre;200;sam.",
  ])
  func seasonsAreReadInOtherLanguages(file: String) throws {
    try bench.load(jsonLine(), file)
    let season = try #require(try bench.onlyStay().rates?.seasons.first)
    #expect("\(season.from) \(season.until)" == "07-01 09-01")
    #expect(season.price == 200 && season.arrivalDays.map(\.title) == ["Saturday"])
  }

  @Test func aColumnOfYesAndNoChangesOnlyItsAmenity() throws {
    try bench.load("id,price,lat,lon,amenities\n1,9,1,2,\"Wifi, Dogs welcome, Heated pool\"")
    let report = try bench.load("id,price,lat,lon,Pets,Pool,has_sauna,Gym\n1,9,1,2,no,yes,1,soon")
    #expect(try bench.onlyStay().amenities == ["Wifi", "Heated pool", "Sauna"])
    #expect(report.description.contains("the column for Gym is not yes or no"))
  }

  @Test(arguments: [
    ("3 PM", "15:00"), ("10.30 a.m.", "10:30"), ("12pm", "12:00"), ("03:00:00 PM", "15:00"),
    ("9", "09:00"), ("3", "3"), ("15:00 to 20:00", "15:00 to 20:00"), ("25:00", "25:00"),
    ("99999999999999999999", "99999999999999999999"), ("flexible", "flexible"),
  ])
  func aTimeIsTidiedOnlyWhereItIsPlain(typed: String, stored: String) {
    #expect(TypedTime.tidied(typed) == stored)
  }

  @Test func aCapacityHeadingIsRead() throws {
    try bench.load(files: [input("capacity-heading.csv")])
    #expect(try bench.stays().map(\.guests).sorted() == [4, 6])
  }

  @Test func aPriceIsChargedInWholeCents() throws {
    try bench.load(files: [input("subcent-price.csv")])
    let quote = try bench.host.settings().pricing.quote(
      for: bench.onlyStay(), nights: 7, from: nil, party: Party(guests: 2))
    #expect(quote.totalText == "€1,633.21" && quote.items[0].label.contains("€194.03"))
  }

  @Test(arguments: [
    "POINT ZM (-5.0711 50.1602 3 4)", "SRID=4326;POINT(-5.0711 50.1602)",
    "PointZ(-5.0711 50.1602 9)",
  ])
  func aPointMayHaveAHeight(cell: String) throws {
    try bench.load(files: [input("wkt-height.csv")])
    #expect(try bench.load("WKT,name,Price\n\"\(cell)\",Tern House,150").unchanged == 1)
    #expect(try (bench.onlyStay().latitude, bench.onlyStay().longitude) == (50.1602, -5.0711))
  }

  @Test func everyCurrentCodeOfTheBolivarIsKnown() throws {
    #expect(
      try bench.load(jsonLine(), options: .init(currency: Currency("VED"))).currency.code == "VED")
  }

  // MARK: Inside Airbnb

  @Test func everydayHeadingsAreReadInInsideAirbnbsFiles() throws {
    let report = try bench.load(files: [input("silent-columns.csv")])
    #expect(try bench.onlyStay().rating == 4)
    #expect(
      report.description.contains(
        "left out: Host_ID, Calculated_host_listings_count, Availability_365;"))
    let added = ["availability_365": "9", "Sleeps": "6", "Cleaning": "40", "Pool": "yes"]
    try bench.load(table(added.merging(["neighbourhood": "Belém", "Town": "Lisbon"]) { $1 }))
    let stay = try bench.stay(titled: "Tiled flat")
    #expect((stay.guests, stay.cleaningFee, stay.location) == (6, 40, "Belém, Lisbon"))
    #expect(stay.hasAmenity("pool"))
  }

  @Test func theFormOf2026GivesItsCurrencyAndItsHostsYears() throws {
    let report = try bench.load(files: [input("inside-airbnb-2026.csv")])
    #expect(report.currency.code == "EUR" && !report.currencyAssumed)
    #expect(try (bench.onlyStay().pricePerNight, bench.onlyStay().host?.since) == (80, 2019))
    let day = try #require(Day("2026-06-16"))
    #expect(InsideAirbnbCells.firstYear(years: "7", months: "6", on: day) == "2018")
  }

  // MARK: Remembered columns

  @Test func choicesOfColumnsAreRememberedForTheSameHeadings() throws {
    let file = "Hytte,Døgn,Nord,Øst,Helg\nBu,80,61.1,9.2,95"
    let choices = ImportOptions(columns: "name=Hytte", "price=2", "lat=Nord", "lon=Øst")
    var rehearsal = choices
    rehearsal.dryRun = true
    try bench.load(file, options: rehearsal)
    #expect(refusal { try bench.load(file) }.contains("--column price=COLUMN"))

    try bench.load(file, options: choices)
    let report = try bench.load("HELG;Nord;Øst;Hytte;Døgn\n95;61,1;9,2;Bu;85")
    #expect(report.updated == 1 && report.description.contains("as chosen before: title=Hytte"))
    try bench.load(file, options: .init(columns: "price=Helg"))
    #expect(try bench.load(file).unchanged == 1 && bench.onlyStay().pricePerNight == 95)
    #expect(refusal { try bench.load("Hytte,Døgn,Nord,Øst\nBu,1,2,3") }.contains("--column"))
  }

  @Test func aChoiceThatANewColumnEndsIsNamed() throws {
    try bench.load("Name,Price,Lat,Lon,Net\nHut,90,1,2,60", options: .init(columns: "price=Net"))
    let report = try bench.load("Name,Price,Lat,Lon,Net,Beds\nHut,90,1,2,60,1")
    #expect(report.description.contains("earlier choices were not used: pricePerNight=Net"))
  }

  @Test func choicesCanBeForgotten() throws {
    let file = "Name,Price,Lat,Lon,Winter\nHut,90,1,2,60"
    try bench.load(file, options: .init(columns: "price=Winter"))
    try bench.load(file, options: .with { $0.tables.forgetsColumns = true })
    #expect(try bench.load(file).unchanged == 1 && bench.onlyStay().pricePerNight == 90)
  }
}
