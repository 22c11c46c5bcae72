/// How one filter is recognised in a host's words.
struct AmenityRule {
  /// Folded words.
  struct Phrase {
    let words: [Substring]

    init(_ text: String) {
      words = FoldedText.key(text).split(separator: " ")
    }

    /// The thing itself, without details such as those in "Pool - heated, pool cover".
    init(subjectOf text: String) {
      let folded = text.replacing(" with ", with: ":").replacing(" - ", with: ":")
      self.init(String(folded.prefix { $0 != ":" && $0 != "–" }))
    }

    static func list(_ text: String) -> [Phrase] {
      text.split(separator: ",").map { Phrase(String($0)) }
    }

    func contains(_ other: Phrase) -> Bool {
      words.indices.contains { words[$0...].starts(with: other.words) }
    }

    func ends(with other: Phrase) -> Bool {
      words.suffix(other.words.count).elementsEqual(other.words)
    }
  }

  /// A bare "not" denies nothing: "Backyard – Not fully fenced" is a garden.
  private static let denials =
    [
      "allowed", "available", "included", "provided", "working", "wheelchair", "pet", "dog",
    ].map { Phrase("not " + $0) } + AmenityWords.all.flatMap { Phrase.list($0.denials) }

  /// Words that deny whatever follows them.
  private static let withouts = Phrase.list(
    "no," + AmenityWords.all.map(\.without).joined(separator: ","))

  /// Hosts name the brands of these, and a brand may hold any word.
  private static let products = ["soap", "shampoo", "sound system", "speaker"].map { Phrase($0) }

  let id: String
  let title: String
  private let signs: [Phrase]
  /// Words such as "whirlpool", which is also a brand, that count only with no others.
  private let loneSigns: [Phrase]
  private let exceptions: [Phrase]

  /// The rule holds where the words hold one of `signs` and none of `unless`, both split at commas.
  /// ``AmenityWords`` adds those of other languages.
  private init(
    _ id: String, _ title: String, _ signs: String, alone: String = "", unless: String = ""
  ) {
    func phrases(_ english: String, _ table: (AmenityWords) -> [String: String]) -> [Phrase] {
      ([english] + AmenityWords.all.compactMap { table($0)[id] }).flatMap(Phrase.list)
    }
    self.id = id
    self.title = title
    self.signs = phrases(signs) { $0.signs } + [Phrase(id), Phrase(id.filter(\.isLetter))]
    loneSigns = phrases(alone) { $0.alone }
    exceptions = phrases(unless) { $0.unless }
  }

  /// Whether a host's words, `phrase`, offer this amenity. `subject` is their part before details.
  func matches(_ phrase: Phrase, subject: Phrase) -> Bool {
    if loneSigns.contains(where: { $0.words == phrase.words }) { return true }
    guard signs.contains(where: phrase.contains) else { return false }
    let isDenied =
      Self.withouts.contains { phrase.words.starts(with: $0.words) }
      || Self.denials.contains(where: phrase.contains)
    let isProduct = Self.products.contains(where: subject.ends)
    guard !isDenied, !isProduct else { return false }

    // "Pool - heated, pool cover" is a pool: once the subject names the amenity, an exception such
    // as "cover" counts only in the subject. "Nearby" counts anywhere, as in "Gym - nearby".
    let subjectNamesIt = signs.contains(where: subject.contains)
    return !exceptions.contains { exception in
      let countsAnywhere = !subjectNamesIt || exception.words == ["nearby"]
      return (countsAnywhere ? phrase : subject).contains(exception)
    }
  }

  /// At most 32 rules. Databases keep each stay's matches as bits in this order, so once a
  /// database format is released, a change here needs a migration that works them out again.
  static let all = [
    AmenityRule("wifi", "Wifi", "wi fi, wlan, wireless internet", unless: "speaker, sound system"),
    AmenityRule(
      "kitchen", "Kitchen", "kitchenette", unless: "outdoor, aid, oven, stove, refrigerator"),
    AmenityRule(
      "air-conditioning", "Air conditioning", "air conditioner, aircon, air con, ac, a c",
      unless: "fresh air"),
    AmenityRule("pool", "Pool", "pools", unless: "table, view, toys, cover, hoist, towels"),
    AmenityRule("hot-tub", "Hot tub", "jacuzzi, whirlpool tub, spa pool"),
    AmenityRule("parking", "Parking", "garage, carport, car park", unless: "disabled"),
    AmenityRule("washer", "Washer", "washing machine", unless: "dish, nearby"),
    AmenityRule("dryer", "Dryer", "drier", unless: "hair, blow, hand, boot, nearby"),
    AmenityRule("heating", "Heating", "heater, radiator", unless: "water, pool, patio"),
    AmenityRule("workspace", "Workspace", "work space, desk, office", unless: "front, reception"),
    AmenityRule("tv", "TV", "hdtv, television"),
    AmenityRule(
      "pets", "Pets allowed", "pet friendly, dog friendly, dogs allowed, dogs welcome",
      alone: "dogs, pet", unless: "live"),
    AmenityRule("self-check-in", "Self check-in", "lockbox, keypad, smart lock, key safe"),
    AmenityRule("dishwasher", "Dishwasher", "dish washer"),
    AmenityRule("fireplace", "Fireplace", "wood burner, log burner, wood stove", unless: "guards"),
    AmenityRule("balcony", "Balcony or patio", "patio, terrace, deck, veranda", unless: "heater"),
    AmenityRule("garden", "Garden", "backyard, yard", unless: "view"),
    AmenityRule("bbq", "Barbecue", "barbecue, barbeque, grill", unless: "utensils, oven, stove"),
    AmenityRule("breakfast", "Breakfast", "", unless: "table, bar"),
    AmenityRule("gym", "Gym", "fitness, exercise equipment", unless: "nearby"),
    AmenityRule("sauna", "Sauna", ""),
    AmenityRule("ev-charger", "EV charger", "ev charging, electric vehicle"),
    AmenityRule("crib", "Cot", "cot"),
    AmenityRule("elevator", "Lift", "lift", unless: "ski"),
    AmenityRule("step-free", "Step-free access", "wheelchair accessible, wheelchair access"),
    AmenityRule("waterfront", "By the water", "beachfront, beach access, lake access, lakefront"),
    AmenityRule("ski-in", "Ski-in, ski-out", ""),
    AmenityRule("bathtub", "Bath", "bath tub, soaking tub", unless: "baby"),
    AmenityRule("hair-dryer", "Hair dryer", "hair drier, blow dryer"),
    AmenityRule("coffee", "Coffee maker", "espresso, nespresso", unless: "table"),
  ]
}
