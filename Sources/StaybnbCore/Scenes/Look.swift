/// What all the views of one stay share: its surroundings, its light and its paints.
struct Look {
  let dwelling: Dwelling
  let terrain: Terrain
  let isTropical: Bool
  let light: Daylight
  /// The colour of doors, awnings and sofas, and a second that goes with it.
  let accent: SceneColor
  let trim: SceneColor

  /// Pairs of paints that go together.
  static let schemes: [[SceneColor]] = [
    [0xE2694F, 0x2F8088], [0x2A8C88, 0xF0B04A], [0xE9A83A, 0x3D6499], [0x3F6FB5, 0xF09A76],
    [0x5F9470, 0xE58B62], [0xD9667B, 0x3E7F7A], [0x7D6BB5, 0xF2B85C], [0xC4553F, 0xE8B75E],
    [0x3A9BBF, 0xF27D68], [0x35706A, 0xE9A0A0], [0xE88A4C, 0x56799E], [0x9E4F6B, 0xE6B268],
  ]

  init(category: StayCategory?, colors: [String], seed: UInt64, surroundings: Surroundings) {
    var random = SeededRandom(seed: seed, stream: -1)
    let paints = colors.compactMap(SceneColor.init(hex:)).map(\.tamed) + random.pick(Self.schemes)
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
