import Foundation
import StaybnbCore

extension Painter {
  /// A tree that suits the landscape, about 200 high.
  func tree(_ color: SceneColor) {
    switch look.terrain {
    case .desert where random.chance(0.7): cactus(color)
    case _ where look.isTropical, .coast: palm(color)
    case .mountains, .lake: pine(color)
    case .hills where random.chance(0.6): cypress(color)
    default: broadleaf(color)
    }
  }

  func pine(_ color: SceneColor) {
    rect(-5, -30, 10, 30, color.darker(0.45))
    let half = Pen(0, -215).bend(12, -180, 27, -160).line(15, -161).bend(24, -132, 41, -114)
      .line(25, -115).bend(35, -86, 53, -68).line(34, -69).bend(44, -40, 64, -22)
      .bend(30, -14, -1, -16)
    at(0, 0, flip: true) { fill(half, color) }
    fill(half, color.darker(0.24))
  }

  func cypress(_ color: SceneColor) {
    fill(Pen(0, -205).curve(30, -140, 36, -20, 0, 0).curve(-36, -20, -30, -140, 0, -205), color)
    fill(Pen(0, -205).curve(30, -140, 36, -20, 0, 0).bend(12, -90, 0, -205), color.darker(0.24))
  }

  func broadleaf(_ color: SceneColor) {
    let blossoms: [SceneColor] = [0xF2A3B0, 0xEDA544]
    let crown = random.chance(0.25) ? light.on(random.pick(blossoms)) : color
    disc(32, -102, 42, crown.darker(0.18))
    disc(-34, -104, 39, crown.darker(0.07))
    disc(0, -140, 50, crown)
    disc(-16, -152, 27, crown.mixed(light.horizon, 0.16))
    stroke(
      Pen(0, 0).line(0, -112).move(0, -62).bend(20, -72, 26, -98).move(0, -76)
        .bend(-18, -84, -22, -104), light.near.darker(0.3), 6)
  }

  func palm(_ color: SceneColor) {
    let lean = random.number(14...44)
    fill(
      Pen(-8, 0).bend(-8, -110, lean - 4, -190).line(lean + 4, -190).bend(4, -110, 8, 0),
      light.on(.darkTimber).mixed(color, 0.3))
    let tips: [(Double, Double)] = [
      (-66, 50), (68, 52), (-94, 10), (96, 14), (-72, -34), (76, -30), (-26, -58), (32, -58),
    ]
    at(lean, -190) {
      for (index, (x, y)) in tips.enumerated() {
        fill(
          Pen(0, 0).bend(x * 0.55, y * 0.5 - 46, x, y).bend(x * 0.55, y * 0.5 - 10, 0, 3),
          color.darker(index < 2 ? 0.28 : index % 3 == 0 ? 0.12 : 0))
      }
      disc(-4, 8, 6, light.on(.darkTimber))
      disc(6, 9, 6, light.on(.timber))
    }
  }

  private func cactus(_ color: SceneColor) {
    let plant = Pen(0, -8).line(0, -140).move(0, -56).bend(-38, -52, -36, -100).move(0, -76)
      .bend(36, -72, 34, -118)
    stroke(plant, color, 21)
    stroke(plant, color.lighter(0.18), 3)
  }

  func bush(_ color: SceneColor) {
    fill(
      Pen(-44, 0).curve(-54, -22, -34, -34, -22, -26).curve(-18, -52, 18, -52, 22, -28)
        .curve(40, -36, 54, -16, 44, 0), color, to: color.darker(0.2))
    blossoms(across: -32...32, down: -30 ... -8, count: 7)
  }

  func blossoms(across: ClosedRange<Double>, down: ClosedRange<Double>, count: Int) {
    var pen = Pen()
    for x in spread(count, across.lowerBound, across.upperBound) {
      let y = random.number(down)
      pen = pen.move(x, y).line(x + 0.2, y)
    }
    stroke(pen, light.on(random.pick([0xFFD9A0, 0xF78FA0, .cream])), 5.5)
  }

  /// A fan of pointed leaves, about 110 high.
  func leaves(_ color: SceneColor) {
    for (index, angle) in [-1.05, 1.0, -0.68, 0.62, -0.3, 0.26, 0].enumerated() {
      let length = random.number(85...120) - abs(angle) * 18
      let (x, y) = (sin(angle) * length, -cos(angle) * length)
      let (bulgeX, bulgeY) = (cos(angle) * 24, sin(angle) * 24)
      fill(
        Pen(0, 0).bend(x * 0.55 - bulgeX, y * 0.7 - bulgeY, x, y)
          .bend(x * 0.55 + bulgeX, y * 0.7 + bulgeY, 0, 0),
        color.mixed(light.land, Double(index % 3) * 0.16))
    }
  }

  /// Dark leaves in the lower corners, which give the picture depth.
  func foregroundLeaves() {
    for (x, scale) in [(40.0, 1.5), (150, 0.95), (760, 1.35), (670, 0.8)] {
      at(x + random.number(-18...18), 612, scale: scale) { leaves(light.near) }
    }
  }
}
