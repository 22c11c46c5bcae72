import StaybnbCore

/// The views from inside and around a stay.
extension Painter {
  func livingRoom() {
    if random.chance(0.5) {
      room(windowAt: 370, width: 380, sill: 370)
      picture(690, 200)
      rug(390, 500, 270)
      at(125, 462, pottedPlant)
      at(355, 468, sofa)
      if random.chance(0.4) { at(385, 402, cat) }
      at(630, 466, look.dwelling.isTimbered && !look.isTropical ? stove : floorLamp)
    } else {
      room(windowAt: 560, width: 220, sill: 384)
      picture(232, 215)
      picture(330, 228, scale: 0.74)
      rug(380, 502, 290)
      at(98, 456, floorLamp)
      at(290, 466, sofa)
      at(712, 462, pottedPlant)
      at(590, 492, armchair)
      if random.chance(0.4) { at(505, 522, cat) }
    }
    at(370, 528, coffeeTable)
  }

  func bedroom() {
    if random.chance(0.5) {
      room(windowAt: 400, width: random.pick([280, 420]), sill: 340)
      rug(400, 506, 290)
      for x in [190.0, 610] { at(x, 462, nightstand) }
      at(400, 520, bed)
      at(710, 480, pottedPlant)
      picture(84, 210, scale: 0.85)
    } else {
      room(windowAt: 590, width: 190, sill: 384)
      for x in spread(random.integer(2...3), 240, 410) { picture(x, 205, scale: 0.85) }
      rug(370, 508, 280)
      at(125, 462, nightstand)
      at(325, 516, bed)
      at(random.number(590...690), 476, pottedPlant)
    }
    if random.chance(0.25) { at(420, 450, cat) }
  }

  func kitchen() {
    room(windowAt: 400, width: random.pick([200, 260]), sill: 296)
    rect(110, 308, 520, 40, .white)
    grid(110, 308, 520, 40, columns: 22, rows: 2, look.trim.faded(0.35), 1.5)
    for y in [185.0, 255] { shelf(180, y) }
    pendant(590, 170)
    stroke(Pen(400, 346).line(400, 318).curve(400, 298, 424, 298, 424, 318), 0xC9983F, 5)
    let paint = look.accent
    rect(110, 352, 520, 98, paint, to: paint.darker(0.2))
    grid(110, 356, 520, 92, columns: 6, paint.darker(0.35), 2)
    for x in spread(6, 153, 587) { line([x - 11, 370, x + 11, 370], .lamplight, 3.5) }
    rect(197, 356, 86, 92, .cream)
    rect(207, 384, 66, 48, .ink, to: 0xB5623C, radius: 6)
    for x in spread(4, 213, 267) { disc(x, 370, 3.5, .ink) }
    rect(104, 344, 532, 11, 0xE0AE78, radius: 3)
    rect(216, 318, 48, 26, look.trim.darker(0.15), radius: 7)
    line([210, 320, 270, 320], look.trim.darker(0.4), 4)
    rect(640, 226, 98, 226, look.trim.lighter(0.45), to: look.trim.lighter(0.2), radius: 18)
    line([642, 304, 736, 304], look.trim.darker(0.2), 2)
    stroke(Pen(654, 264).line(654, 290).move(654, 320).line(654, 360), .white, 5)
    at(60, 470, pottedPlant)
    at(random.number(420...480), 540, diningSet)
  }

  func terrace() {
    scenery()
    at(690, 450, scale: 1.2, flip: true) { tree(foliage) }
    decking(from: 430)
    let beam = light.on(random.pick([.darkTimber, .cream]))
    for x in [116.0, 670] { rect(x, 60, 14, 392, beam) }
    rect(0, 58, 800, 16, beam)
    for x in spread(17, 0, 800) {
      let green = foliage.mixed(light.land, random.number(0...0.7))
      oval(x, random.number(40...66), 40, random.number(22...36), green)
    }
    blossoms(across: 10...790, down: 36...86, count: 36)
    stringLights(124, 96, 400, 78)
    stringLights(400, 78, 676, 96)
    at(400, 520, scale: 1.15, diningSet)
    for x in [130.0, 676] { at(x, 500, scale: random.number(0.8...1), pottedPlant) }
  }

  func outlook() {
    at(0, -20, scenery)
    if look.terrain == .coast || look.terrain == .lake {
      at(random.number(300...500), 384, scale: 0.26, sailboat)
    } else if !light.isNight {
      at(random.number(300...440), 170, scale: 0.75, balloon)
      at(random.number(190...240), 235, scale: 0.36, balloon)
    }
    at(70, 480, scale: 1.6) { tree(foliage) }
    at(750, 480, scale: 1.15, flip: true) { tree(foliage) }
    decking(from: 470)
    for (x, flip) in [(280.0, false), (520, true)] { at(x, 528, flip: flip, deckchair) }
    at(400, 528) {
      line([-16, 0, 0, -36, 16, 0], light.on(.darkTimber), 4)
      rect(-28, -42, 56, 7, light.on(.cream), radius: 3)
      glow(0, -58, 44, .lamplight)
      rect(-9, -70, 18, 28, .lamplight, to: .amber, radius: 5)
    }
  }

  private func decking(from top: Double) {
    let rail = light.on(look.dwelling.isTimbered ? .darkTimber : .cream)
    grid(0, top - 58, 800, 58, columns: 22, rail, 4)
    line([0, top - 58, 800, top - 58], rail, 8)
    rect(0, top, 800, 600 - top, light.on(0xE0AE78), to: light.on(.timber).darker(0.15))
    grid(0, top, 800, 600 - top, rows: 7, SceneColor.darkTimber.faded(0.25), 2)
  }

  private func deckchair() {
    shadow(62)
    stroke(
      Pen(-52, -104).line(44, 0).move(-44, 0).line(58, -42).move(-36, -86).line(-44, 0),
      light.on(.darkTimber), 5)
    stroke(Pen(-50, -102).bend(-16, -14, 54, -42), light.on(look.accent), 13)
    stroke(Pen(-50, -102).bend(-16, -14, 54, -42), light.on(.cream), 3)
  }

  private func diningSet() {
    shadow(140)
    for (x, flip) in [(-108.0, false), (108, true)] {
      at(x, 0, flip: flip) {
        stroke(Pen(-30, -112).line(-22, -50).line(-28, 0).move(20, -50).line(26, 0), .darkTimber, 5)
        line([-29, -110, -25, -76], look.trim, 10)
        rect(-26, -58, 54, 11, look.trim, radius: 5)
      }
    }
    line([-34, 0, 0, -26, 0, -70, 0, -26, 34, 0], .darkTimber, 7)
    fill(Pen(-74, -92).line(74, -92).line(80, -58).bend(0, -46, -80, -58), .white, to: 0xEFE0D0)
    stroke(Pen(-78, -65).bend(0, -54, 78, -65), look.accent, 3)
    at(-6, -92, scale: 0.85, vase)
    rect(-54, -106, 15, 14, look.accent, radius: 4)
    for x in [32.0, 46] { disc(x, -106, 7.5, 0xF59A3C) }
    fill(Pen(18, -104).curve(20, -88, 58, -88, 60, -104), look.trim.darker(0.2))
  }
}
