import StaybnbCore

/// Town buildings other than the terrace, so that a page of flats does not repeat itself.
extension Painter {
  /// A modern block that steps back in planted terraces.
  func terracedBlock() {
    let lean = random.pick([0.0, 22, 34])
    let panels = [look.accent, look.trim, .timber]
    at(random.number(-130 ... -90), 0) {
      wall(-70, -228, 140, 228, look.trim.lighter(0.4))
      for y in spread(4, -206, -62) { glazing(-54, y, 60, 24, columns: 3) }
    }
    for floor in 0..<5 {
      let half = 180 - Double(floor) * 24
      at(Double(floor) * (lean - 10), Double(floor) * -56) {
        wall(-half, -56, half * 2, 56, .cream)
        for x in spread(Int(half / 40), -half + 12, half - 72) {
          glazing(x, -42, 44, 40, frame: .darkTimber)
          rect(x + 48, -44, 14, 44, light.on(random.pick(panels)))
        }
        rect(-half - 14, -60, half * 2 + 28, 8, light.on(.white), radius: 4)
        guard floor > 0 else { return }
        for x in [-half - 16, half + 12] { at(x, -3, scale: 0.5) { bush(foliage) } }
        rect(-half - 28, -20, half * 2 + 56, 17, light.sky.lighter(0.3).faded(0.45), radius: 3)
      }
    }
  }

  /// Small houses that climb a hill to a bell tower.
  func hillTown() {
    fill(Pen(-340, 0).curve(-170, -290, 170, -290, 340, 0), foliage.mixed(light.far, 0.3))
    let isWhitewashed = random.chance(0.25)
    let paints: [SceneColor] =
      isWhitewashed
      ? [.white, .cream]
      : [.cream, 0xF6CB7B, 0xF2A893, look.accent.lighter(0.2), look.trim.lighter(0.3)]
    let roof = isWhitewashed ? look.accent : .terracotta
    at(random.number(-50...50), -180) {
      wall(-22, -104, 44, 104, .cream)
      arch(-9, -92, 18, 30, .lamplight, to: .amber)
      fill(Pen(-26, -103).bend(-22, -132, 0, -146).bend(22, -132, 26, -103), light.on(roof))
    }
    for (count, y) in [(3, -142.0), (4, -72), (5, 0)] {
      let reach = Double(count - 1) * 50
      at(random.pick([-1, 1]) * (reach + 58), y, scale: 0.45) { cypress(foliage) }
      for x in random.pick(count, of: spread(count, -reach, reach)) {
        let height = random.number(58...88)
        at(x + random.number(-8...8), y) {
          wall(-46, -height, 92, height + (y < 0 ? 30 : 0), random.pick(paints))
          rect(34, -height, 12, height, light.near.faded(0.12))
          hippedRoof(-40, -height, 80, rise: 20, roof)
          for left in [-22.0, 14] { window(left, 14 - height) }
        }
      }
    }
    shrubs([-150, 50, 240])
  }

  /// A front door from close by, between its neighbours' walls.
  func doorstep() {
    for (x, paint) in [(-430.0, look.trim.lighter(0.3)), (150, look.trim.lighter(0.65))] {
      let top = random.number(-250 ... -190)
      wall(x, top, 280, -top, paint)
      hippedRoof(x, top, 280, rise: 26, .terracotta)
      for left in [x + 90, x + 190] { at(left, -150, scale: 2) { window(0, 0) } }
    }
    let paint: SceneColor = random.pick([look.accent.lighter(0.45), 0xF7D488, 0xF5B9A4, .cream])
    wall(-175, -346, 350, 346, paint)
    hippedRoof(-175, -346, 350, rise: 40, .terracotta)
    rect(-175, -44, 350, 44, light.on(paint.darker(0.16)))
    for x in [-100.0, 0, 100] { at(x, -312, scale: 2.1) { window(0, 0, shutters: look.trim) } }
    at(0, -226, scale: 1.8) {
      blossoms(across: -78...78, down: -23 ... -17, count: 22)
      railing(-84, 0, 168, light.near)
      rect(-88, 0, 176, 5, light.on(.cream), radius: 2)
    }
    at(-62, -8, scale: 2.7) { door(0) }
    rect(-122, -9, 120, 11, light.on(.cream), radius: 3)
    glazing(34, -146, 104, 82, columns: 3, rows: 2)
    at(86, -176, scale: 1.5) { awning(-42, 0, 84, look.accent) }
    let flowers = light.on(random.pick([0xDB5A8C, 0xA583D1, 0xEF8354]))
    for y in spread(12, -70, -340) {
      let x = -172 + random.number(-16...16)
      at(x, y) {
        disc(random.number(-14...14), 8, random.number(14...22), foliage)
        for left in spread(4, -18, 18) {
          disc(
            left, random.number(-14...14), random.number(5...10),
            flowers.lighter(random.number(0...0.4)))
        }
      }
    }
    for x in [-150.0, 150] { at(x, 8, scale: 0.7, pottedPlant) }
    if random.chance(0.5) { at(56, 2, scale: 0.8, cat) }
  }

  /// A pastel hotel of the 1930s, with rounded corners and a fin.
  func decoHotel() {
    let paint = light.on(look.accent.lighter(random.pick([0.35, 0.6])))
    fill(Pen().arch(-190, -204, 380, 204, radius: 44), paint, to: paint.darker(0.1))
    for y in spread(3, -172, -76) {
      for x in [-176.0, 62] {
        glazing(x, y, 114, 24, columns: 4)
        rect(x - 18, y - 11, 150, 6, light.on(.white), radius: 3)
      }
    }
    rect(-52, -244, 104, 244, light.on(.cream), radius: 6)
    rect(-32, -272, 64, 40, light.on(.cream), radius: 6)
    rect(-11, -312, 22, 226, light.on(look.trim), radius: 11)
    for y in spread(6, -290, -110) { disc(0, y, 5.5, .lamplight) }
    grid(-96, -228, 192, 140, columns: 3, light.on(look.trim).faded(0.6), 3)
    glazing(-40, -54, 80, 52, columns: 4, frame: .darkTimber)
    rect(-74, -70, 148, 12, light.on(look.trim), radius: 6)
    for x in [-140.0, 140] { at(x, 14, scale: 0.66, parasol) }
    shrubs([-72, 72])
  }
}
