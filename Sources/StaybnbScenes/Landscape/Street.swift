import StaybnbCore

extension Painter {
  /// The pavement and road in front of a town building, with something passing by.
  func street() {
    let paving = light.on(0xE6D2BC)
    rect(0, 470, 800, 130, paving.mixed(light.far, 0.4).darker(0.15), to: light.far.darker(0.5))
    rect(0, 440, 800, 30, paving)
    rect(0, 470, 800, 6, paving.darker(0.3))
    grid(0, 522, 800, 54, rows: 3, paving.faded(0.3), 2.5)
    for x in [150.0, 650] { at(x, 464, streetLamp) }
    switch random.integer(0...2) {
    case 0: at(random.number(220...560), 540, tram)
    case 1: at(random.number(240...560), 526, car)
    default: at(random.number(240...540), 520, scale: 1.2, bicycle)
    }
  }

  /// A paved lane, seen from close enough that one house fills the picture.
  func lane() {
    distance(overWater: false)
    let paving = light.on(0xE6CDB0)
    rect(0, 500, 800, 100, paving, to: paving.mixed(light.far, 0.6))
    grid(0, 500, 800, 100, rows: 4, light.near.faded(0.1), 2)
    at(400, 502, dwelling)
    at(160, 524, scale: 2.3, streetLamp)
    if random.chance(0.6) { at(646, 522, scale: 2, bicycle) }
  }

  func rowingBoat() {
    oval(0, 4, 56, 5, light.near.faded(0.25))
    fill(
      Pen(-54, -17).bend(0, -8, 58, -20).bend(48, 3, 30, 3).line(-36, 3).bend(-50, 0, -54, -17),
      light.on(look.accent))
    stroke(Pen(-54, -17).bend(0, -8, 58, -20), light.on(.cream), 3.5)
    line([-10, -24, 26, 10], light.on(.timber), 3)
  }

  /// A sagging wire of bulbs between two points.
  func stringLights(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    let sag = abs(x2 - x1) * 0.2
    stroke(Pen(x1, y1).bend((x1 + x2) / 2, (y1 + y2) / 2 + sag, x2, y2), light.near, 1.5)
    for share in spread(7, 0.08, 0.92) {
      let x = x1 + (x2 - x1) * share
      let y = y1 + (y2 - y1) * share + 2 * share * (1 - share) * sag + 4
      disc(x, y, 10, SceneColor.amber.faded(0.28))
      disc(x, y, 4, .lamplight)
    }
  }

  private func streetLamp() {
    if light.darkness > 0.1 { glow(0, -106, 44, .lamplight) }
    line([0, 0, 0, -94], light.near, 4)
    polygon([-6, -95, -10, -116, 10, -116, 6, -95], .lamplight)
    polygon([-13, -115, 0, -127, 13, -115], light.near)
  }

  private func tram() {
    let paint = light.on(random.pick([0xF4B73B, 0xD9534A, look.trim]))
    line([0, -84, 22, -104, 4, -118], light.near, 2.5)
    for x in [-52.0, 52] { disc(x, -8, 10, .ink) }
    rect(-92, -80, 184, 70, paint, radius: 12)
    rect(-92, -78, 184, 38, light.on(.cream), radius: 8)
    rect(-86, -87, 172, 11, paint.darker(0.35), radius: 6)
    for x in spread(6, -83, 61) { rect(x, -70, 22, 25, .lamplight, to: .amber, radius: 4) }
    line([-88, -22, 88, -22], paint.darker(0.25), 3)
  }

  private func car() {
    let paint = light.on(look.trim)
    oval(0, 1, 72, 5, light.near.faded(0.4))
    fill(
      Pen(-66, -10).curve(-70, -78, 22, -82, 36, -40).bend(68, -38, 68, -10), paint.lighter(0.15),
      to: paint)
    fill(Pen(-42, -39).curve(-32, -64, 14, -64, 24, -39), light.horizon)
    line([-8, -58, -8, -39], paint, 4)
    disc(61, -26, 4, .lamplight)
    for x in [-38.0, 40] { at(x, -12, wheel) }
  }

  func wheel() {
    disc(0, 0, 14, .ink)
    disc(0, 0, 6, light.on(.cream))
  }

  private func bicycle() {
    for x in [-24.0, 24] {
      stroke(
        Pen(x - 15, -16).curve(x - 15, -36, x + 15, -36, x + 15, -16)
          .curve(x + 15, 4, x - 15, 4, x - 15, -16), light.near, 2.5)
    }
    line([-10, -39, -2, -16, -24, -16, -10, -36, 16, -38, -2, -16], light.on(look.accent), 3)
    stroke(Pen(24, -16).line(14, -47).line(6, -48).move(-16, -42).line(-6, -42), light.near, 3)
  }
}
