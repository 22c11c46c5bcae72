import StaybnbCore

extension Terrain {
  fileprivate var words: Set<Substring> {
    switch self {
    case .coast: ["beach", "sea", "ocean", "reef", "surf", "coast", "harbour", "oceanfront"]
    case .lake: ["lake", "lakeside", "lakefront", "river", "riverside", "creek"]
    case .mountains: ["mountain", "mountains", "alpine", "ski", "peaks", "forest", "woods"]
    case .desert: ["desert", "dunes", "oasis"]
    case .hills: ["farm", "vineyard", "vineyards", "hills", "fields", "meadow"]
    case .city: ["downtown", "city", "metro", "subway", "tram"]
    }
  }
}

/// What a listing gives away about its setting, so that a ski chalet is not drawn among palms.
struct Surroundings {
  var terrain: Terrain?
  var isTropical = false
  /// The buildings that the title names.
  var named: [Dwelling] = []
}

extension Surroundings {
  /// The first word of the title, then of the description's opening, that names a terrain decides.
  init(of listing: Listing) {
    func opening(_ text: String) -> [Substring] {
      text.prefix(300).lowercased().split { !$0.isLetter }
    }
    let title = opening(listing.title)
    let words = title + opening(listing.description ?? "")
    named = title.compactMap { Dwelling.byWord[$0] }
    terrain = words.compactMap { word in Terrain.allCases.first { $0.words.contains(word) } }.first
    isTropical = abs(listing.latitude) < 27
  }
}
