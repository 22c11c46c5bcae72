import StaybnbCore

extension Painter {
  func sofa() {
    let cloth = look.accent
    let radius = random.pick([14.0, 30])
    shadow(165)
    for x in [-126.0, 126] { line([x, -24, x * 1.04, -2], .darkTimber, 8) }
    rect(-138, -132, 276, 100, cloth, to: cloth.darker(0.25), radius: radius)
    grid(-138, -126, 276, 60, columns: random.integer(2...6), cloth.darker(0.25), 2)
    cushion(-92, -92, look.trim)
    cushion(-54, -86, .cream)
    cushion(92, -92, look.trim.lighter(0.5))
    rect(-140, -46, 280, 26, cloth.darker(0.18), radius: 8)
    for x in [-128.0, 1] { rect(x, -68, 127, 28, cloth.lighter(0.18), radius: 11) }
    for x in [-158.0, 124] {
      rect(x, -92, 34, 72, cloth.lighter(0.06), to: cloth.darker(0.15), radius: 15)
    }
  }

  func armchair() {
    shadow(62)
    for x in [-36.0, 36] { line([x, -30, x * 1.2, -2], .darkTimber, 6) }
    rect(-44, -128, 88, 96, look.trim, to: look.trim.darker(0.25), radius: 32)
    cushion(0, -80, .cream)
    rect(-48, -58, 96, 30, look.trim.lighter(0.18), radius: 12)
    for x in [-58.0, 38] { rect(x, -80, 20, 50, look.trim.darker(0.1), radius: 10) }
  }

  func coffeeTable() {
    shadow(78)
    for x in [-52.0, 52] { line([x, -40, x * 1.2, 0], .darkTimber, 6) }
    oval(0, -40, 84, 13, .darkTimber)
    oval(0, -45, 84, 13, 0xE0AE78)
    rect(-54, -54, 44, 8, look.trim.darker(0.2), radius: 2)
    rect(-49, -61, 36, 7, .cream, radius: 2)
    at(30, -45, scale: 0.8, vase)
  }

  func bed() {
    let head = random.pick([look.accent.darker(0.15), .timber, 0xD9AE76])
    shadow(180)
    rect(-138, -218, 276, 160, head, to: head.darker(0.2), radius: random.pick([12, 40, 72]))
    grid(-120, -196, 240, 90, columns: 7, head.darker(0.2), 2)
    for x in [-150.0, 150] { line([x, -20, x, -2], .darkTimber, 10) }
    polygon([-130, -122, 130, -122, 164, -66, -164, -66], 0xF3E8DC)
    for x in [-116.0, 6] { rect(x, -160, 110, 48, .white, to: 0xEFE3D8, radius: 18) }
    cushion(-30, -128, look.trim)
    cushion(30, -128, look.trim.lighter(0.45))
    func cover(from top: Double, reach: Double, _ color: SceneColor) {
      fill(
        Pen(-reach, top).line(reach, top).line(164, -66).bend(174, -54, 172, -16)
          .bend(0, -8, -172, -16).bend(-174, -54, -164, -66), color, to: color.darker(0.14))
    }
    cover(from: -104, reach: 143, .white)
    cover(from: -84, reach: 155, look.accent.lighter(0.08))
    for y in [-36.0, -27] {
      stroke(Pen(-170, y).bend(0, y + 8, 170, y), look.accent.lighter(0.6), 3)
    }
  }

  func nightstand() {
    shadow(40)
    for x in [-24.0, 24] { line([x, -22, x * 1.15, -2], .darkTimber, 5) }
    rect(-33, -68, 66, 48, .timber, radius: 5)
    grid(-30, -68, 60, 48, rows: 2, .darkTimber, 1.5)
    for y in [-56.0, -32] { disc(0, y, 2.5, .lamplight) }
    oval(0, -84, 13, 17, look.trim)
    lampshade(0, -100)
  }

  func floorLamp() {
    line([-24, 0, 0, -90, 0, -200, 0, -90, 24, 0], .darkTimber, 4.5)
    at(0, -196, scale: 1.3) { lampshade(0, 0) }
  }

  func pendant(_ x: Double, _ y: Double) {
    line([x, 0, x, y - 26], .ink, 2)
    glow(x, y + 4, 56, .lamplight)
    disc(x, y + 2, 9, .lamplight)
    fill(Pen(x - 28, y).curve(x - 26, y - 38, x + 26, y - 38, x + 28, y), look.trim.darker(0.1))
  }

  func stove() {
    shadow(58)
    rect(-9, -470, 18, 370, 0x3B3E57)
    glow(0, -58, 104, .amber)
    for x in [-32.0, 32] { line([x, -20, x * 1.15, -2], .ink, 6) }
    rect(-46, -112, 92, 96, .ink, radius: 14)
    rect(-33, -96, 66, 62, 0x7A3A2E, to: .amber, radius: 8)
    at(0, -29, flame)
  }

  func pottedPlant() {
    shadow(34)
    let green: SceneColor = random.pick([0x2F7D5B, 0x23665A])
    if random.chance(0.5) {
      at(0, -42, scale: 1.05) { leaves(green) }
    } else {
      line([0, -40, 0, -170], .darkTimber, 3.5)
      for (index, y) in spread(7, -66, -166).enumerated() {
        at(0, y, scale: 1.1 - Double(index) * 0.05, flip: index.isMultiple(of: 2)) {
          fill(
            Pen(0, 0).curve(4, -34, 34, -40, 52, -32).curve(48, -8, 24, 8, 0, 0),
            green.lighter(Double(index % 3) * 0.1))
        }
      }
    }
    let clay: SceneColor = random.pick([.terracotta, .cream, 0xD9AE76])
    fill(
      Pen(-28, -50).line(28, -50).bend(30, 0, 14, 0).line(-14, 0).bend(-30, 0, -28, -50), clay,
      to: clay.darker(0.16))
  }

  func vase() {
    stroke(
      Pen(0, -24).line(-14, -54).move(0, -24).line(1, -64).move(0, -24).line(16, -52), 0x3F8560, 2.5
    )
    for (x, y) in [(-14.0, -54.0), (1, -64), (16, -52)] {
      disc(x, y, 7, random.pick([0xF27D68, 0xF7C04F]))
    }
    oval(0, -14, 12, 15, .white, to: 0xDDD3CF)
  }

  /// A framed print, by its centre.
  func picture(_ x: Double, _ y: Double, scale: Double = 1) {
    at(x, y, scale: scale) {
      rect(-40, -50, 80, 100, .darkTimber, radius: 3)
      rect(-36, -46, 72, 92, .cream)
      switch random.integer(0...2) {
      case 0:
        disc(10, -16, 13, .amber)
        polygon([-28, 36, -28, 16, -10, -8, 16, 36], look.accent)
        polygon([-8, 36, 14, 6, 28, 22, 28, 36], look.trim)
      case 1:
        for (reach, paint) in [(26.0, look.accent), (17, .amber), (8, look.trim)] {
          arch(-reach, -4 - reach, reach * 2, 36 + reach, paint)
        }
      default:
        disc(0, -8, 24, look.trim.lighter(0.5))
        at(0, 32, scale: 0.36) { leaves(0x2F7D5B) }
      }
    }
  }

  /// A wall shelf of books and pots, by the middle of its board.
  func shelf(_ x: Double, _ y: Double) {
    for left in spread(5, x - 54, x - 10) {
      let height = random.number(24...38)
      rect(
        left, y - height, 10, height, random.pick([look.accent, look.trim, .white, .amber]),
        radius: 1.5)
    }
    at(x + 32, y - 14, scale: 0.3) { leaves(0x2F7D5B) }
    rect(x + 21, y - 18, 22, 18, .terracotta, radius: 4)
    rect(x - 62, y, 124, 7, .darkTimber, radius: 2)
  }

  func cat() {
    let fur: SceneColor = random.pick([.ink, 0xE8964A, .white])
    oval(4, -13, 28, 15, fur)
    disc(-22, -14, 13, fur)
    polygon([-35, -16, -35, -34, -23, -25, -13, -34, -10, -16], fur)
    stroke(Pen(28, -10).bend(40, 6, 4, 2), fur, 7)
  }

  private func cushion(_ x: Double, _ y: Double, _ color: SceneColor) {
    at(x, y) {
      fill(
        Pen(-26, -24).bend(0, -18, 26, -24).bend(21, 0, 26, 24).bend(0, 19, -26, 24)
          .bend(-21, 0, -26, -24), color, to: color.darker(0.1))
    }
  }

  private func lampshade(_ x: Double, _ y: Double) {
    glow(x, y - 16, 66, .lamplight)
    polygon([x - 26, y, x - 16, y - 36, x + 16, y - 36, x + 26, y], 0xFFF3CF, to: 0xFFCE73)
  }
}
