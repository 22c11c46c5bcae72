import StaybnbCore

extension Painter {
  func townhouses() {
    let paints = random.pick(
      4, of: [0xF6D38B, 0xF2B5A0, 0xA9CFC4, 0xFBEBD3, 0x9DB9DC, 0xD98368, look.trim.lighter(0.3)])
    let roofs = random.pick([[0, 1], [2, 3], [3, 4], [0, 1, 4], [2, 4]])
    for (x, paint) in zip([-218.0, 218, -114, 114], paints) {
      at(x, 0) {
        townhouse(width: 104, floors: random.integer(2...3), paint, roof: random.pick(roofs))
      }
    }
    townhouse(width: 128, floors: 4, look.accent.lighter(0.22), roof: random.pick(roofs))
  }

  private func townhouse(width: Double, floors: Int, _ paint: SceneColor, roof: Int) {
    let (half, top) = (width / 2, -74 - Double(floors) * 49)
    wall(-half, top, width, -top, paint)
    at(0, top) { townRoof(roof, half: half, paint) }
    rect(half - 6, top, 6, -top, light.near.faded(0.13))
    for floor in 0..<floors {
      let y = top + 17 + Double(floor) * 49
      for x in spread(width > 110 ? 3 : 2, -half + 26, half - 26) { window(x, y) }
      if random.chance(0.45) { railing(-half + 9, y + 36, width - 18, light.near) }
    }
    if random.chance(0.5) {
      glazing(-half + 14, -48, width - 28, 42, columns: 3, frame: .darkTimber)
      awning(-half + 6, -66, width - 12, random.pick([look.accent, look.trim]))
    } else {
      door(-half + 30)
      window(half - 28, -50)
      shrubs([half - 26])
    }
  }

  private func townRoof(_ style: Int, half: Double, _ paint: SceneColor) {
    switch style {
    case 0:
      let gable = Pen(-half, 1).bend(-22, -6, -22, -38).curve(-22, -62, 22, -62, 22, -38)
        .bend(22, -6, half, 1)
      fill(gable, light.on(paint))
      stroke(gable, light.on(.cream), 4)
      disc(0, -26, 8, .lamplight)
    case 1:
      for step in 0..<3 {
        let (reach, y) = (half - 10 - Double(step) * 14, -16 - Double(step) * 16)
        rect(-reach, y, reach * 2, 17, light.on(paint))
        line([-reach, y, reach, y], light.on(.cream), 3)
      }
      arch(-7, -28, 14, 22, .lamplight)
    case 2:
      rect(half - 32, -52, 12, 20, light.on(.terracotta))
      polygon([-half, 0, 14 - half, -40, half - 14, -40, half, 0], light.on(0x56628A))
      for x in [-26.0, 10] { arch(x, -30, 16, 24, .lamplight, to: .amber) }
      line([-half, 0, half, 0], light.on(.cream), 5)
    case 3:
      rect(-half - 4, -9, half * 2 + 8, 10, light.on(.cream), radius: 2)
      at(-half + 28, -9, scale: 0.5) { bush(foliage) }
      railing(-half + 4, -10, half * 2 - 8, light.near)
    default:
      hippedRoof(-half + 7, 0, half * 2 - 14, rise: 30, .terracotta)
    }
  }

  func warehouse() {
    let brick: SceneColor = random.pick([0xBF5F45, 0xA5523F, 0xD99562, 0x5C6B86, 0xE8D5BA])
    for (x, paint) in [(-212.0, look.trim.lighter(0.35)), (212, look.accent.lighter(0.4))] {
      at(x, 0) { townhouse(width: 104, floors: 2, paint, roof: 3) }
    }
    if random.chance(0.6) {
      line([70, -240, 78, -272, 118, -240, 112, -272, 72, -240], light.near, 3)
      rect(72, -312, 46, 42, light.on(.timber), radius: 3)
      grid(72, -312, 46, 42, rows: 3, light.on(.darkTimber), 2)
      polygon([67, -311, 95, -332, 123, -311], light.near)
      line([-146, -240, -146, -286], light.near, 3)
      stringLights(-146, -286, 72, -290)
      for x in [-112.0, -20] { at(x, -246, scale: 0.6) { bush(foliage) } }
    } else {
      for x in spread(4, -160, 80) {
        polygon([x, -239, x + 80, -290, x + 80, -239], light.on(brick.darker(0.2)))
        polygon([x + 32, -250, x + 72, -276, x + 72, -250], .lamplight)
      }
    }
    wall(-160, -240, 320, 240, brick)
    grid(-160, -240, 320, 240, rows: 24, light.near.faded(0.1), 1.2)
    rect(-166, -248, 332, 10, light.on(brick.darker(0.35)), radius: 2)
    for x in spread(4, -141, 87) {
      arch(x, -222, 54, 70, .lamplight, to: .amber)
      grid(x, -222, 54, 70, columns: 3, rows: 3, light.on(brick.darker(0.5)), 2)
      glazing(x, -134, 54, 52, columns: 3, rows: 2, frame: .ink)
    }
    for x in [-141.0, 41] { glazing(x, -54, 100, 46, columns: 4, frame: .ink) }
    for x in [-147.0, 35] { awning(x, -70, 112, look.accent) }
    door(0)
  }

  func hotel() {
    let paint: SceneColor = random.pick([.cream, 0xF5BFB4, 0xF7DCA2, look.accent.lighter(0.6)])
    let roof = look.trim.darker(0.25)
    wall(-230, -172, 460, 172, paint.darker(0.07))
    hippedRoof(-230, -172, 460, rise: 36, roof)
    line([0, -290, 0, -338], light.near, 2.5)
    polygon([1, -338, 32, -329, 1, -320], light.on(look.accent))
    if random.chance(0.5) {
      fill(Pen(-62, -232).curve(-62, -322, 62, -322, 62, -232), light.on(roof))
    } else {
      hippedRoof(-76, -236, 152, rise: 62, roof)
    }
    disc(0, -262, 11, .lamplight)
    wall(-80, -232, 160, 232, paint)
    rect(-87, -239, 174, 9, light.on(.cream), radius: 2)
    for x in spread(3, 108, 200).flatMap({ [$0, -$0] }) {
      for y in [-154.0, -106] { window(x, y) }
      arch(x - 14, -54, 28, 48, .lamplight, to: .amber)
    }
    for y in [-214.0, -166, -118] {
      for x in spread(3, -46, 46) { window(x, y) }
      railing(-66, y + 36, 132, light.near)
    }
    glazing(-42, -52, 84, 50, columns: 4, frame: .darkTimber)
    awning(-62, -72, 124, look.accent)
    shrubs([-84, 84])
  }
}
