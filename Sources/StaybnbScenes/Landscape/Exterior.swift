import StaybnbCore

/// The outside view: the dwelling in its landscape.
extension Painter {
  private static let groundLine = 440.0

  func exterior() {
    if look.dwelling.floats { return mooring() }
    if look.dwelling == .doorstep { return lane() }
    let hasCanal = look.dwelling.linesAStreet && look.terrain == .city && random.chance(0.3)
    if look.terrain == .lake || hasCanal { return waterfront() }
    distance(overWater: look.terrain == .coast)
    ground()
    if look.dwelling.linesAStreet {
      homestead()
      return street()
    }
    if look.dwelling.hasPool { pool() } else { footpath() }
    homestead()
    foregroundLeaves()
  }

  var foliage: SceneColor { light.land.mixed(light.near, 0.5) }

  /// The land from the horizon, or the shore, to the bottom of the canvas.
  func ground() {
    let sand = light.on(look.terrain == .desert ? 0xF0B77E : 0xFBE3B4)
    switch look.terrain {
    case .coast:
      ridge(410, swell: 10, foot: 600, light.horizon.mixed(.white, 0.5).faded(0.75), to: sand)
      ridge(420, swell: 8, foot: 600, sand, to: sand.mixed(.terracotta, 0.22))
      ridge(545, swell: 22, foot: 600, sand.mixed(.terracotta, 0.2), to: sand.mixed(light.far, 0.5))
    case .desert:
      ridge(356, swell: 14, foot: 600, sand.mixed(light.far, 0.35), to: sand)
      ridge(405, swell: 18, foot: 600, sand, to: sand.mixed(.terracotta, 0.5))
      ridge(535, swell: 26, foot: 600, sand.mixed(.terracotta, 0.5), to: sand.darker(0.4))
    default:
      let meadow = light.land.mixed(light.horizon, 0.25)
      ridge(361, swell: 9, foot: 600, meadow, to: light.land)
      if look.terrain == .hills { cropRows() }
      ridge(412, swell: 14, foot: 600, light.land, to: foliage)
      ridge(535, swell: 24, foot: 600, foliage, to: light.near)
      blossoms(across: 20...780, down: 480...580, count: 22)
    }
  }

  /// Water from `top` to the bottom of the canvas, over whatever is mirrored in it.
  func waterSurface(from top: Double) {
    rect(0, top, 800, 600 - top, light.water.faded(0.5), to: light.water.darker(0.25).faded(0.94))
    ripples(from: top + 10, to: 590)
  }

  private func cropRows() {
    var pen = Pen()
    for x in spread(19, 0, 800) { pen = pen.move(x, 376).line(x * 1.5 - 200, 430) }
    stroke(pen, foliage.faded(0.4), 6)
  }

  /// The dwelling between its trees.
  private func homestead() {
    let x = 400 + random.number(-22...22)
    let base = Self.groundLine
    let isWide = look.dwelling.linesAStreet
    for side in [-1.0, 1] where !isWide {
      at(x + side * random.number(190...225), base - 10, scale: random.number(0.5...0.72)) {
        tree(foliage.mixed(light.far, 0.3))
      }
    }
    at(x, base, scale: isWide ? 1 : random.number(1.02...1.24), dwelling)
    for side in [-1.0, 1] {
      let size = random.number(side < 0 && !isWide ? 1.05...1.4 : 0.7...0.95)
      at(x + side * random.number(285...320), base + 4, scale: size, flip: side > 0) {
        tree(foliage)
      }
    }
  }

  private func waterfront() {
    let shore = Self.groundLine + 12
    sky()
    farScenery()
    ridge(362, swell: 8, foot: shore, light.land.mixed(light.horizon, 0.2), to: light.land)
    rect(0, shore, 800, 600 - shore, light.horizon, to: light.sky)
    reflecting(in: shore) {
      let bank = look.dwelling.linesAStreet ? light.on(0xB5A196) : foliage
      rect(0, Self.groundLine, 800, 12, bank, to: bank.darker(0.3))
      homestead()
    }
    waterSurface(from: shore)
    at(random.number(500...600), 505, rowingBoat)
    if !look.dwelling.linesAStreet { foregroundLeaves() }
  }

  private func mooring() {
    distance(overWater: true)
    let waterline = 455.0
    reflecting(in: waterline) { at(400, waterline, scale: 1.1, dwelling) }
    rect(0, waterline, 800, 145, light.water.faded(0.62), to: light.water.darker(0.3))
    ripples(from: waterline, to: 590)
  }

  private func footpath() {
    let sway = random.number(-90...90)
    let gravel = light.on(look.terrain == .coast ? .cream : 0xF1D9A9)
    fill(
      Pen(378, 438).curve(360 + sway, 480, 370 - sway, 520, 290, 600).line(500, 600)
        .curve(490 - sway, 520, 430 + sway, 480, 422, 438), gravel.faded(0.85),
      to: gravel.faded(0.45))
  }

  private func pool() {
    polygon([170, 438, 630, 438, 730, 548, 70, 548], light.on(0xF8E8D0))
    let water: SceneColor = light.isNight ? 0x45CFE0 : 0x62D2DA
    polygon([215, 462, 585, 462, 655, 534, 145, 534], water, to: 0x1B9CC0)
    polygon([215, 462, 585, 462, 592, 469, 208, 469], 0x1B8AAE)
    for y in spread(4, 482, 522) {
      let x = random.number(220...470)
      stroke(
        Pen(x, y).bend(x + 15, y - 5, x + 30, y).bend(x + 45, y + 5, x + 60, y)
          .bend(x + 75, y - 5, x + 90, y), SceneColor.white.faded(0.55), 2.5)
    }
    let float = random.number(280...520)
    oval(float, 498, 27, 11, look.trim.lighter(0.2))
    oval(float, 496, 12, 4, water)
  }
}
