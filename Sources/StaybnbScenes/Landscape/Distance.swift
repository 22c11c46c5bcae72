import StaybnbCore

/// The far scenery. All of it stands on the horizon.
extension Painter {
  static let horizon = 370.0

  /// The sky, the far scenery and, from the horizon down, water or land.
  func distance(overWater: Bool) {
    let sunX = sky()
    guard overWater else { return farScenery() }
    rect(0, Self.horizon, 800, 230, light.horizon, to: light.sky)
    farScenery()
    rect(0, Self.horizon, 800, 230, light.water.mixed(light.horizon, 0.22), to: light.water)
    for (row, y) in spread(7, 377, 450).enumerated() {
      let reach = random.number(16...34) + Double(row) * 4
      let x = sunX + random.number(-12...12)
      line([x - reach, y, x + reach, y], light.sun.faded(0.6 - Double(row) * 0.06), 3.5)
    }
    ripples(from: 382, to: 590)
  }

  func ripples(from top: Double, to bottom: Double) {
    var pen = Pen()
    for y in spread(16, top, bottom) {
      let x = random.number(0...760)
      pen = pen.move(x, y).line(x + random.number(24...84), y)
    }
    stroke(pen, light.horizon.faded(0.4), 2.5)
  }

  /// A band of land with a rolling top edge around `y`, filled down to `foot`.
  func ridge(_ y: Double, swell: Double, foot: Double, _ color: SceneColor, to lower: SceneColor) {
    var sign = random.pick([-1.0, 1])
    var (x, height) = (random.number(-120...0), y + sign * swell)
    var pen = Pen(x, foot).line(x, height)
    while x < 800 {
      sign = -sign
      let run = random.number(220...380)
      let next = y + sign * swell * random.number(0.5...1)
      pen = pen.curve(x + run * 0.45, height, x + run * 0.55, next, x + run, next)
      (x, height) = (x + run, next)
    }
    fill(pen.line(x, foot), color, to: lower)
  }

  func farScenery() {
    let mist = light.far.mixed(light.horizon, 0.55)
    switch look.terrain {
    case .mountains, .lake:
      ridge(285, swell: 26, foot: 371, mist, to: light.horizon)
      for x in random.pick(4, of: [40.0, 235, 450, 750]) {
        at(x + random.number(-45...45), 371, scale: random.number(0.68...1.1), flip: false, peak)
      }
      treeline(light.far.mixed(light.land, 0.55).mixed(light.near, 0.15))
    case .coast:
      at(random.number(640...760), 371, scale: 0.55, flip: true) { headland(mist) }
      at(random.number(40...150), 371, scale: 1.15) { headland(light.far.mixed(mist, 0.3)) }
      at(random.number(-60...0), 371, scale: 0.8) { headland(light.far.mixed(light.land, 0.6)) }
    case .hills:
      ridge(275, swell: 34, foot: 371, mist, to: light.horizon)
      ridge(310, swell: 28, foot: 371, light.far, to: mist)
      let green = light.far.mixed(light.land, 0.6)
      ridge(345, swell: 20, foot: 371, green, to: green.mixed(mist, 0.3))
    case .desert:
      ridge(290, swell: 26, foot: 371, mist, to: light.horizon)
      for x in [random.number(70...170), random.number(640...760)] {
        at(x, 371, scale: random.number(0.7...1.15), mesa)
      }
    case .city:
      skyline(heights: 90...200, mist, windows: false)
      skyline(heights: 45...135, light.far, windows: true)
    }
  }

  private func peak() {
    let lean = random.number(-22...22)
    let rock = light.far.mixed(light.horizon, random.number(0...0.18))
    let mist = rock.mixed(light.horizon, 0.45)
    polygon(
      [-250, 0, -128, -118, -100, -124, -52, -186, lean, -245, 58, -178, 84, -168, 250, 0], rock,
      to: mist)
    if !look.isTropical {
      polygon(
        [lean, -245, 58, -178, 30, -186, 18, -156, -6, -184, -34, -160, -36, -184, -52, -186],
        light.horizon.mixed(.white, 0.65))
    }
    polygon(
      [lean, -245, 58, -178, 84, -168, 250, 0, 70, 0, 14, -82, 30, -128, 0, -176],
      light.near.faded(0.22), to: light.near.faded(0.03))
  }

  private func treeline(_ color: SceneColor) {
    var pen = Pen(-20, 371)
    for x in spread(42, -10, 810) {
      let height = random.number(14...30) + abs(x - 400) * 0.06
      pen = pen.line(x - 10, 362).line(x, 358 - height)
    }
    fill(pen.line(820, 371), color)
  }

  private func headland(_ color: SceneColor) {
    let top = random.number(-125 ... -80)
    fill(
      Pen(-260, 0).curve(-180, -20, -110, top, -30, top).curve(30, top, 50, -52, 110, -46)
        .curve(170, -40, 190, -8, 250, 0), color, to: color.mixed(light.horizon, 0.2))
  }

  private func mesa() {
    let rock = light.far.mixed(.terracotta, 0.45)
    polygon(
      [-170, 0, -88, -58, -76, -138, -18, -144, -10, -120, 52, -124, 68, -56, 170, 0], rock,
      to: rock.mixed(light.horizon, 0.4))
    polygon([22, -122, 52, -124, 68, -56, 170, 0, 60, 0, 28, -54], light.near.faded(0.16))
  }

  private func skyline(heights: ClosedRange<Double>, _ color: SceneColor, windows: Bool) {
    var (outline, lights) = (Pen(-10, 371), Pen())
    var x = -10.0
    while x < 800 {
      let (width, top) = (random.number(36...70), 371 - random.number(heights))
      let middle = x + width / 2
      outline = outline.line(x, top)
      switch random.integer(0...6) {
      case 0:
        outline = outline.line(middle - 9, top - 8).line(middle, top - 56).line(middle + 9, top - 8)
      case 1:
        outline = outline.curve(x, top - width * 0.7, x + width, top - width * 0.7, x + width, top)
      case 2: outline = outline.line(middle, top - 18)
      default: break
      }
      outline = outline.line(x + width, top)
      for y in stride(from: top + 14, to: 360, by: 18) where windows {
        for left in [middle - 9, middle + 9] where random.chance(0.55) {
          lights = lights.move(left, y).line(left, y + 4)
        }
      }
      x += width
    }
    fill(outline.line(x, 371), color, to: color.mixed(light.horizon, 0.3))
    stroke(lights, SceneColor.lamplight.faded(0.75), 4)
  }
}
