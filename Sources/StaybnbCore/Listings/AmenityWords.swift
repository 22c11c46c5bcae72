/// What hosts call the amenities in one language other than English. Each table is by an amenity's
/// id, and each text is a list with commas. Case, accents and punctuation make no difference.
///
/// Databases keep what these words match, so a change here needs a migration.
struct AmenityWords {
  /// Words that offer the amenity, wherever they stand.
  let signs: [String: String]
  /// Words that offer it only with no others.
  let alone: [String: String]
  /// Words that make it something else, as "view" does a pool.
  let unless: [String: String]
  /// Words that deny what follows them, and words that deny it wherever they stand.
  let without: String
  let denials: String

  static let all = [portuguese, spanish, french, german, italian, dutch]

  private static let portuguese = AmenityWords(
    signs: [
      "wifi": "internet sem fios", "kitchen": "cozinha", "air-conditioning": "ar condicionado",
      "pool": "piscina", "hot-tub": "hidromassagem", "parking": "estacionamento, garagem",
      "washer": "máquina de lavar, lavadora", "dryer": "máquina de secar, secadora",
      "heating": "aquecimento, aquecedor",
      "workspace": "secretária, escritório, espaço de trabalho", "tv": "televisão",
      "pets": "animais", "self-check-in": "check-in autónomo",
      "dishwasher": "lavar louça, lavar loiça, lava-louças", "fireplace": "lareira, salamandra",
      "balcony": "varanda, terraço", "garden": "jardim, quintal",
      "bbq": "churrasqueira, churrasco, grelhador", "breakfast": "pequeno-almoço, café da manhã",
      "gym": "ginásio", "ev-charger": "carregador elétrico", "crib": "berço",
      "elevator": "elevador", "step-free": "cadeira de rodas",
      "waterfront": "frente ao mar, acesso à praia", "bathtub": "banheira",
      "hair-dryer": "secador de cabelo", "coffee": "máquina de café, cafeteira",
    ],
    alone: ["pets": "cães", "hair-dryer": "secador", "gym": "academia"],
    unless: [
      "pool": "vista, toalhas", "garden": "vista", "washer": "louça, loiça",
      "kitchen": "exterior, utensílios", "heating": "piscina",
    ],
    without: "sem, não",
    denials: "não permitido, não permitidos, não incluído, não disponível, proibidos")

  private static let spanish = AmenityWords(
    signs: [
      "kitchen": "cocina", "air-conditioning": "aire acondicionado", "pool": "piscina, alberca",
      "hot-tub": "hidromasaje", "parking": "aparcamiento, estacionamiento, garaje",
      "washer": "lavadora", "dryer": "secadora", "heating": "calefacción",
      "workspace": "escritorio, zona de trabajo", "tv": "televisor", "pets": "mascotas, animales",
      "self-check-in": "llegada autónoma", "dishwasher": "lavavajillas, lavaplatos",
      "fireplace": "chimenea", "balcony": "balcón, terraza", "garden": "jardín",
      "bbq": "barbacoa, parrilla", "breakfast": "desayuno", "gym": "gimnasio",
      "ev-charger": "coche eléctrico", "crib": "cuna", "elevator": "ascensor",
      "step-free": "silla de ruedas",
      "waterfront": "primera línea, frente al mar, acceso a la playa", "bathtub": "bañera",
      "hair-dryer": "secador de pelo", "coffee": "cafetera",
    ],
    alone: ["pets": "perros"],
    unless: [
      "pool": "vistas, toallas", "garden": "vistas", "dryer": "pelo, cabello",
      "kitchen": "utensilios",
    ],
    without: "sin",
    denials: "no permitidas, no permitidos, no admitidas, no incluido, no disponible, prohibidas")

  private static let french = AmenityWords(
    signs: [
      "air-conditioning": "climatisation, air conditionné", "pool": "piscine",
      "hot-tub": "bain à remous", "parking": "stationnement",
      "washer": "lave-linge, machine à laver", "dryer": "sèche-linge", "heating": "chauffage",
      "workspace": "espace de travail", "pets": "animaux, chiens acceptés, chiens admis",
      "self-check-in": "arrivée autonome, boîte à clés", "dishwasher": "lave-vaisselle",
      "fireplace": "cheminée, poêle à bois", "balcony": "terrasse, balcon", "garden": "jardin",
      "breakfast": "petit-déjeuner", "gym": "salle de sport", "ev-charger": "borne de recharge",
      "crib": "lit bébé, lit parapluie", "elevator": "ascenseur",
      "step-free": "accès PMR, fauteuil roulant", "waterfront": "front de mer, accès plage",
      "ski-in": "skis aux pieds", "bathtub": "baignoire", "hair-dryer": "sèche-cheveux",
      "coffee": "cafetière, machine à café", "kitchen": "cuisine équipée, coin cuisine",
    ],
    alone: [
      "kitchen": "cuisine", "air-conditioning": "clim", "workspace": "bureau", "pets": "chiens",
    ],
    unless: ["pool": "vue", "garden": "vue, salon"],
    without: "sans, pas",
    denials: "non admis, non acceptés, non autorisés, non inclus, non disponible, interdits")

  private static let german = AmenityWords(
    signs: [
      "kitchen": "Küche, Küchenzeile, Kochnische", "air-conditioning": "Klimaanlage",
      "pool": "Schwimmbad, Swimmingpool, Außenpool, Innenpool, Hallenbad",
      "parking": "Parkplatz, Parkplätze, Stellplatz, Tiefgarage", "washer": "Waschmaschine",
      "dryer": "Trockner, Wäschetrockner", "heating": "Heizung, Zentralheizung, Fußbodenheizung",
      "workspace": "Arbeitsplatz, Schreibtisch", "tv": "Fernseher", "pets": "Haustiere, Hunde",
      "self-check-in": "Schlüsselbox, Schlüsselsafe", "dishwasher": "Geschirrspüler, Spülmaschine",
      "fireplace": "Kamin, Kaminofen", "balcony": "Balkon, Terrasse", "garden": "Garten",
      "breakfast": "Frühstück", "gym": "Fitnessraum", "ev-charger": "Ladestation, Wallbox",
      "crib": "Kinderbett, Babybett", "elevator": "Aufzug, Fahrstuhl",
      "step-free": "barrierefrei, rollstuhlgerecht", "waterfront": "Strandlage, Seezugang",
      "bathtub": "Badewanne", "hair-dryer": "Föhn, Haartrockner", "coffee": "Kaffeemaschine",
    ],
    alone: ["hot-tub": "Whirlpool", "pets": "Hund", "wifi": "W-LAN"],
    unless: ["pool": "Blick", "garden": "Blick"],
    without: "ohne, kein, keine",
    denials: "nicht")

  private static let italian = AmenityWords(
    signs: [
      "kitchen": "cucina, angolo cottura", "air-conditioning": "aria condizionata, climatizzatore",
      "pool": "piscina", "hot-tub": "idromassaggio", "parking": "parcheggio, posto auto",
      "washer": "lavatrice", "dryer": "asciugatrice", "heating": "riscaldamento",
      "workspace": "scrivania", "tv": "televisione, televisore", "pets": "animali",
      "self-check-in": "check-in autonomo", "dishwasher": "lavastoviglie", "fireplace": "caminetto",
      "balcony": "balcone, terrazza, terrazzo", "garden": "giardino", "bbq": "griglia",
      "breakfast": "colazione", "gym": "palestra", "ev-charger": "colonnina di ricarica",
      "crib": "culla", "elevator": "ascensore", "step-free": "sedia a rotelle",
      "waterfront": "fronte mare, sul mare", "bathtub": "vasca da bagno",
      "hair-dryer": "asciugacapelli", "coffee": "macchina del caffè, macchina da caffè",
    ],
    alone: ["fireplace": "camino", "hair-dryer": "phon", "pets": "cani"],
    unless: [:],
    without: "senza, niente, nessun",
    denials: "non ammessi, non incluso, non inclusa, non disponibile, vietati")

  private static let dutch = AmenityWords(
    signs: [
      "wifi": "draadloos internet", "kitchen": "keuken", "air-conditioning": "airco",
      "pool": "zwembad, privézwembad", "hot-tub": "bubbelbad", "parking": "parkeerplaats, parkeren",
      "washer": "wasmachine", "dryer": "droger, wasdroger",
      "heating": "verwarming, vloerverwarming", "workspace": "werkplek", "tv": "televisie",
      "pets": "huisdieren, honden", "self-check-in": "sleutelkluis",
      "dishwasher": "vaatwasser, afwasmachine", "fireplace": "open haard, houtkachel",
      "balcony": "balkon, terras", "garden": "tuin", "breakfast": "ontbijt",
      "gym": "fitnessruimte, sportschool", "ev-charger": "laadpaal",
      "crib": "kinderbed, kinderbedje, babybedje",
      "step-free": "rolstoeltoegankelijk", "waterfront": "aan het water, aan zee",
      "bathtub": "ligbad, badkuip", "hair-dryer": "haardroger, föhn",
      "coffee": "koffiezetapparaat, koffiemachine",
    ],
    alone: ["pets": "hond"],
    unless: ["pool": "uitzicht", "garden": "uitzicht"],
    without: "zonder, geen",
    denials: "niet")
}
