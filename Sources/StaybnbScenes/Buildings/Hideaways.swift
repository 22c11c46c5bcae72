import Foundation
import StaybnbCore

/// Camps, boats and the odder places to sleep.
extension Painter {
  func tent() {
    let canvas = light.on(random.pick([.cream, 0xF6DDB0, look.accent.lighter(0.4)]))
    line([-178, 2, -130, -54, 0, -100, 130, -54, 178, 2], canvas.darker(0.2), 1.5)
    line([0, -170, 0, -216], light.on(.darkTimber), 4)
    polygon([2, -216, 32, -207, 2, -198], light.on(look.trim))
    rect(-128, -58, 256, 58, canvas.darker(0.13))
    fill(Pen(-140, -52).bend(-50, -100, 0, -188).bend(50, -100, 140, -52), canvas)
    fill(Pen(46, -52).bend(20, -110, 0, -188).bend(50, -100, 140, -52), canvas.darker(0.09))
    polygon([-54, 0, 0, -128, 54, 0], .lamplight, to: .amber)
    for flip in [false, true] {
      at(0, 0, flip: flip) {
        fill(Pen(0, -130).bend(16, -60, 46, -36).line(48, 0).line(66, 0), light.on(look.accent))
      }
    }
    stringLights(0, -186, 214, -120)
    line([214, -124, 214, 0], light.on(.darkTimber), 4)
    at(-118, 10, campfire)
  }

  func caravan() {
    oval(0, 2, 150, 8, light.near.faded(0.25))
    line([-120, -24, -168, -24, -168, 0], light.near, 4)
    rect(-130, -146, 260, 130, light.on(.cream), radius: 52)
    fill(
      Pen(-130, -74).line(130, -74).bend(134, -16, 84, -16).line(-84, -16)
        .bend(-134, -16, -130, -74), light.on(look.accent))
    line([-128, -74, 128, -74], light.on(look.trim), 5)
    rect(-96, -118, 90, 34, .lamplight, to: .amber, radius: 12)
    awning(-102, -132, 102, look.trim)
    rect(32, -124, 48, 104, light.on(look.trim), radius: 12)
    disc(56, -96, 13, .lamplight)
    at(-46, -18, scale: 1.5, wheel)
    stringLights(92, -140, 220, -128)
    line([220, -132, 220, 0], light.on(.darkTimber), 4)
    at(160, 10, campfire)
  }

  func sailboat() {
    line([-152, -40, 0, -306, 172, -48], light.near.faded(0.5), 1.2)
    let sail = light.on(.white)
    fill(Pen(-6, -296).bend(-104, -190, -134, -78).line(-6, -74), sail, to: sail.darker(0.08))
    polygon([-6, -134, -113, -134, -122, -112, -6, -112], light.on(look.trim))
    fill(
      Pen(8, -284).bend(132, -180, 160, -62).bend(80, -84, 16, -68).bend(44, -170, 8, -284),
      light.on(look.accent))
    line([0, -310, 0, -44, 0, -72, -138, -74], light.on(.darkTimber), 5)
    rect(-84, -62, 132, 32, light.on(.cream), radius: 12)
    for x in spread(4, -62, 26) { disc(x, -50, 5.5, .amber) }
    fill(
      Pen(-158, -40).bend(0, -32, 178, -48).bend(150, -8, 120, 0).line(-134, 0),
      light.on(look.trim.darker(0.4)))
    stroke(Pen(-158, -40).bend(0, -32, 178, -48), light.on(.cream), 5)
  }

  func houseboat() {
    chimney(-92, -158)
    wall(-140, -116, 270, 86, look.accent.lighter(0.15))
    grid(-140, -116, 270, 86, rows: 8, light.near.faded(0.12), 1.5)
    rect(-154, -124, 298, 11, light.on(.cream), radius: 5)
    glazing(-120, -96, 104, 46, columns: 3)
    door(20, -34)
    for x in [68.0, 106] {
      disc(x, -76, 15, light.on(.cream))
      disc(x, -76, 11, .lamplight)
    }
    at(-30, -124, scale: 0.55) { bush(foliage) }
    at(76, -124, scale: 0.85, parasol)
    railing(-60, -125, 196, light.on(.cream))
    line([196, -44, 196, -112], light.near, 3)
    fill(
      Pen(-190, -38).bend(20, -30, 206, -48).bend(196, -8, 168, 0).line(-176, 0), light.on(0x2F3B58)
    )
    stroke(Pen(-190, -38).bend(20, -30, 206, -48), light.on(look.trim), 6)
    polygon([196, -112, 222, -104, 196, -95], light.on(look.trim))
  }

  func lighthouse() {
    wall(-20, -72, 150, 72, .cream)
    hippedRoof(-20, -72, 150, rise: 40, look.accent.darker(0.2))
    for x in [46.0, 100] { window(x, -54, shutters: look.trim) }
    at(-44, 0) {
      glow(0, -240, 84, .lamplight)
      for band in 0..<5 {
        let (y, reach) = (Double(band) * -43, 46 - Double(band) * 4)
        polygon(
          [-reach, y, 4 - reach, y - 44, reach - 4, y - 44, reach, y],
          light.on(band.isMultiple(of: 2) ? .white : look.accent))
      }
      polygon([18, 0, 10, -215, 26, -215, 46, 0], light.near.faded(0.13))
      glazing(-18, -256, 36, 38, columns: 3, frame: .ink)
      fill(Pen(-26, -256).bend(0, -298, 26, -256), light.on(look.accent.darker(0.2)))
      railing(-36, -216, 72, light.near)
      arch(-7, -160, 14, 24, .lamplight)
      door(0)
    }
    shrubs([-100, 134])
  }

  func dome() {
    let shell = light.on(.cream)
    fill(Pen(-140, -16).curve(-140, -236, 140, -236, 140, -16), shell, to: shell.darker(0.14))
    fill(Pen(-88, -16).curve(-92, -170, 92, -170, 88, -16), .lamplight, to: .amber)
    rect(-48, -46, 96, 30, light.on(look.accent), radius: 6)
    for x in [-38.0, 4] { rect(x, -57, 34, 14, .cream, radius: 6) }
    for flip in [false, true] {
      at(0, 0, flip: flip) {
        line(
          [0, -18, 42, -74, 86, -18, 122, -96, 42, -74, 0, -131, 70, -160, 42, -74, 0, -74],
          shell.darker(0.3), 2.2)
        line([0, -180, 0, -131, 122, -96], shell.darker(0.3), 2.2)
      }
    }
    deck(halfWidth: 168)
  }

  func treehouse() {
    let crown: [(Double, Double, Double)] = [
      (-112, -206, 64), (116, -200, 66), (-48, -244, 66), (52, -246, 64),
    ]
    for (index, (x, y, radius)) in crown.enumerated() {
      disc(x, y, radius, foliage.mixed(light.land, Double(index) * 0.16))
    }
    let bark = light.on(.darkTimber)
    fill(Pen(-44, 2).bend(-14, -20, -18, -110).line(18, -110).bend(14, -20, 44, 2), bark)
    line([-84, -104, 0, -50, 84, -104], bark, 9)
    polygon([-68, -108, -68, -186, 0, -234, 68, -186, 68, -108], light.on(0xD39A66))
    line([-86, -176, 0, -236, 86, -176], light.on(look.accent), 12)
    glazing(6, -174, 44, 34, rows: 2)
    door(-32, -108)
    railing(-112, -110, 224, bark)
    rect(-120, -110, 240, 9, light.on(.timber), radius: 2)
    grid(72, -104, 24, 106, rows: 8, light.on(.timber), 3)
    grid(48, -104, 72, 104, columns: 3, light.on(.timber), 3.5)
    stringLights(-116, -100, -18, -84)
  }

  func windmill() {
    polygon([-70, 0, -46, -180, 46, -180, 70, 0], light.on(.cream))
    polygon([30, 0, 20, -180, 46, -180, 70, 0], light.near.faded(0.13))
    fill(Pen(-54, -178).bend(0, -276, 54, -178), light.on(look.accent))
    door(0)
    window(0, -112, shutters: look.trim)
    let start = random.number(0.5...1.05)
    at(0, -196) {
      for quarter in 0..<4 {
        let angle = start + Double(quarter) * .pi / 2
        let (x, y) = (cos(angle) * 124, sin(angle) * 124)
        let (sideX, sideY) = (-y * 0.24, x * 0.24)
        let (rootX, rootY) = (x * 0.25, y * 0.25)
        polygon(
          [rootX, rootY, x, y, x + sideX, y + sideY, rootX + sideX, rootY + sideY],
          light.on(look.trim.lighter(0.3)))
        line([0, 0, x, y], light.on(.darkTimber), 4.5)
      }
      disc(0, 0, 8, light.on(.darkTimber))
    }
    shrubs([-76, 76])
  }

  private func campfire() {
    glow(0, -22, 58, .amber)
    line([-22, 0, 20, -9, 0, -5, -20, -9, 22, 0], light.on(.darkTimber), 7)
    flame()
  }

  func flame() {
    for (scale, color) in [(1.0, 0xF2703F as SceneColor), (0.6, .lamplight)] {
      at(0, -7, scale: scale) {
        fill(
          Pen(0, 0).curve(-28, 0, -18, -26, -11, -32).line(-7, -23).bend(-8, -42, 3, -52)
            .curve(4, -34, 36, -4, 0, 0), color)
      }
    }
  }
}
