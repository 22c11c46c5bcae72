import StaybnbCore

/// What all the views of one stay share: its surroundings, its light and its paints.
struct Look {
  let dwelling: Dwelling
  let terrain: Terrain
  let isTropical: Bool
  let light: Daylight
  /// The colour of doors, awnings and sofas, and a second that goes with it.
  let accent: SceneColor
  let trim: SceneColor

  init(category: StayCategory?, colors: [String], seed: UInt64, surroundings: Surroundings) {
    var random = SeededRandom(seed: seed, stream: -1)
    let scheme = random.pick(Paints.pairs).compactMap(SceneColor.init(hex:))
    let paints = colors.compactMap(SceneColor.init(hex:)).map(\.tamed) + scheme
    accent = paints[0]
    trim = paints[1]
    var light = random.pick(Daylight.all)
    light.zenith = light.zenith.mixed(accent, 0.06)
    light.far = light.far.mixed(accent, 0.1)
    let isAutumn = random.chance(0.18) && !surroundings.isTropical && light.darkness < 0.2
    if isAutumn { light.land = light.land.mixed(0xE8A23E, 0.7) }
    self.light = light
    let fitting = Dwelling.choices(for: category)
    let local = fitting.filter { surroundings.terrain.map($0.terrains.contains) ?? true }
    dwelling =
      surroundings.named.first(where: fitting.contains)
      ?? random.pick(local.isEmpty ? fitting : local)
    let wanted = dwelling.terrains.filter { $0 == surroundings.terrain }
    terrain = random.pick(wanted.isEmpty ? dwelling.terrains : wanted)
    isTropical = surroundings.isTropical || terrain == .desert || dwelling == .bungalow
  }
}
