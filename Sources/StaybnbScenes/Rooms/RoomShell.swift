import StaybnbCore

/// Walls, floors and windows.
extension Painter {
  static let floorLine = 432.0

  /// The landscape with no dwelling in it.
  func scenery() {
    let isWater = look.terrain == .coast || look.terrain == .lake || look.dwelling.floats
    distance(overWater: isWater)
    if !isWater { ground() }
  }

  /// An empty room whose window, centred on `x`, looks out on the stay's landscape.
  func room(windowAt x: Double, width: Double, sill: Double) {
    let top = 104.0
    let (left, height) = (x - width / 2, sill - top)
    let scale = max(width / 760, height / 400)
    at(x - 400 * scale, sill - 440 * scale, scale: scale, scenery)

    let isArched = !look.dwelling.isTimbered && width < 300 && random.chance(0.65)
    let radius = isArched ? width / 2 : 6
    let paint = wallPaint()
    let around = Pen(through: [0, 0, 0, 600, 800, 600, 800, 0]).closed
    fill(
      around.arch(left, top, width, height, radius: radius),
      paint.darker(0.05 + light.darkness / 3),
      to: paint.lighter(0.2))
    if look.dwelling.isTimbered || look.dwelling == .warehouse {
      for (start, end) in [(0, left), (left + width, 800)] {
        grid(start, 0, end - start, Self.floorLine, rows: 14, SceneColor.darkTimber.faded(0.13), 2)
      }
      rect(0, 46, 800, 22, SceneColor.darkTimber.lighter(0.15))
    }
    let frame: SceneColor = look.dwelling == .warehouse ? .ink : .white
    grid(left, top + 2, width, height - 2, columns: isArched || width < 300 ? 2 : 3, frame, 5)
    if isArched { line([left, top + radius, left + width, top + radius], frame, 5) }
    stroke(Pen().arch(left, top, width, height, radius: radius), frame, 10)
    rect(left - 14, sill, width + 28, 10, frame, radius: 3)
    if !isArched && sill > 330 { curtains(left, left + width) }
    floor(lightFrom: left, width: width)
  }

  func rug(_ x: Double, _ y: Double, _ reach: Double) {
    let wool = look.trim.lighter(random.pick([0.15, 0.7]))
    if random.chance(0.5) {
      oval(x, y, reach, 46, wool)
      oval(x, y, reach - 20, 37, SceneColor.cream.faded(0.45))
      oval(x, y, reach - 30, 32, wool)
    } else {
      polygon(
        [x - reach + 50, y - 42, x + reach - 50, y - 42, x + reach, y + 44, x - reach, y + 44], wool
      )
      let zigzag = spread(25, x - reach + 24, x + reach - 24).enumerated()
      line(zigzag.flatMap { [$1, y + ($0.isMultiple(of: 2) ? 34 : 22)] }, .cream, 3)
    }
  }

  /// The shadow under a piece of furniture.
  func shadow(_ reach: Double) {
    oval(0, 0, reach, 9, SceneColor.ink.faded(0.14))
  }

  private func wallPaint() -> SceneColor {
    if look.dwelling == .warehouse { return 0xCF8668 }
    if look.dwelling.isTimbered { return random.pick([0xE3B583, 0xEDCBA0]) }
    return random.pick([
      0xF7E6CF, look.trim.lighter(0.62), look.accent.lighter(0.72), look.trim.lighter(0.3),
    ])
  }

  private func floor(lightFrom left: Double, width: Double) {
    let top = Self.floorLine
    let wood: SceneColor = random.pick([0xD9A36E, 0xC48757, 0xE2BD8E])
    rect(0, top, 800, 600 - top, wood.mixed(.darkTimber, 0.25), to: wood)
    var boards = Pen()
    for x in spread(15, 0, 800) { boards = boards.move(x, top).line(x * 1.8 - 320, 600) }
    stroke(boards, SceneColor.darkTimber.faded(0.16), 2)
    rect(0, top - 12, 800, 13, .cream)
    polygon(
      [left, top + 8, left + width, top + 8, left + width + 10, 590, left - 130, 590],
      light.sun.faded(0.32), to: light.sun.faded(0))
  }

  private func curtains(_ left: Double, _ right: Double) {
    let cloth = random.pick([.cream, look.trim.lighter(0.15), look.accent.lighter(0.4)])
    for (x, flip) in [(left, false), (right, true)] {
      at(x, 88, flip: flip) {
        fill(
          Pen(-30, 0).line(40, 0).bend(36, 140, -2, 208).bend(16, 260, 14, 326).line(-30, 326),
          cloth, to: cloth.darker(0.1))
        stroke(
          Pen(14, 4).bend(12, 130, -12, 204).line(-6, 320).move(-10, 4).line(-20, 200),
          SceneColor.ink.faded(0.09), 4)
        line([-29, 210, -2, 208], .timber, 5)
      }
    }
    line([left - 40, 88, right + 40, 88], .darkTimber, 5)
  }
}
