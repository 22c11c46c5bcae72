import StaybnbCore

extension Painter {
  func dwelling() {
    switch look.dwelling {
    case .townhouses: townhouses()
    case .warehouse: warehouse()
    case .hotel: hotel()
    case .terracedBlock: terracedBlock()
    case .hillTown: hillTown()
    case .doorstep: doorstep()
    case .decoHotel: decoHotel()
    case .porchHouse: porchHouse()
    case .turretHouse: turretHouse()
    case .house: house()
    case .farmhouse: farmhouse()
    case .aFrame: aFrame()
    case .chalet: chalet()
    case .modernVilla: modernVilla()
    case .arcadedVilla: arcadedVilla()
    case .bungalow: bungalow()
    case .beachHouse: beachHouse()
    case .tent: tent()
    case .caravan: caravan()
    case .sailboat: sailboat()
    case .houseboat: houseboat()
    case .lighthouse: lighthouse()
    case .dome: dome()
    case .treehouse: treehouse()
    case .windmill: windmill()
    }
  }

  /// A painted wall in the light of the hour, a little darker under its eaves.
  func wall(_ x: Double, _ y: Double, _ width: Double, _ height: Double, _ paint: SceneColor) {
    rect(x, y, width, height, light.on(paint))
    rect(x, y, width, 9, light.near.faded(0.16))
  }

  /// Lit glass with bars.
  func glazing(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, columns: Int = 2, rows: Int = 1,
    frame: SceneColor = .cream
  ) {
    rect(x - 2.5, y - 2.5, width + 5, height + 5, light.on(frame), radius: 1.5)
    rect(x, y, width, height, .lamplight, to: .amber)
    grid(x, y, width, height, columns: columns, rows: rows, light.on(frame), 2.2)
  }

  /// A sash window, by the middle of its top edge. Not every one is lit.
  func window(_ x: Double, _ y: Double, shutters: SceneColor? = nil) {
    if let shutters { rect(x - 21, y - 1, 42, 34, light.on(shutters), radius: 1.5) }
    rect(x - 12, y - 2, 24, 36, light.on(.cream), radius: 1.5)
    let isLit = random.chance(0.55 + light.darkness)
    rect(x - 9.5, y, 19, 31, isLit ? .lamplight : light.water.darker(0.4), to: isLit ? .amber : nil)
    grid(x - 9, y, 18, 31, columns: 2, rows: 2, light.on(.cream), 1.6)
  }

  /// A front door, by the middle of its sill.
  func door(_ x: Double, _ y: Double = 0) {
    arch(x - 18, y - 60, 36, 60, light.on(.cream))
    arch(x - 14, y - 56, 28, 56, light.on(look.accent.darker(0.12)))
    arch(x - 8, y - 50, 16, 17, .lamplight)
    disc(x + 8, y - 24, 2, .lamplight)
  }

  /// A balustrade that stands on `y`.
  func railing(_ x: Double, _ y: Double, _ width: Double, _ color: SceneColor) {
    grid(x, y - 18, width, 18, columns: max(2, Int(width / 8)), color, 1.6)
    line([x, y - 18, x + width, y - 18, x + width, y, x, y, x, y - 18], color, 2.6)
  }

  func awning(_ x: Double, _ y: Double, _ width: Double, _ paint: SceneColor) {
    let count = Int(width / 24) * 2 + 1
    let stripe = width / Double(count)
    for index in 0..<count {
      let left = x + stripe * Double(index)
      fill(
        Pen().arch(left, y + 20, stripe, -20, radius: 0).move(left, y + 19)
          .curve(left, y + 27, left + stripe, y + 27, left + stripe, y + 19),
        light.on(index.isMultiple(of: 2) ? paint : .cream))
    }
  }

  /// A roof that slopes in from both ends of its eaves at `y`.
  func hippedRoof(_ x: Double, _ y: Double, _ width: Double, rise: Double, _ paint: SceneColor) {
    let (right, inset) = (x + width, min(rise * 1.1, width / 2))
    polygon(
      [x - 12, y, x + inset, y - rise, right - inset, y - rise, right + 12, y],
      light.on(paint.lighter(0.1)), to: light.on(paint))
    line([x - 12, y, right + 12, y], light.on(paint.darker(0.25)), 4)
  }

  /// A smoking chimney, by the middle of its top.
  func chimney(_ x: Double, _ y: Double) {
    fill(
      Pen(x - 3, y - 4).curve(x - 16, y - 34, x + 26, y - 36, x + 14, y - 76)
        .curve(x + 52, y - 36, x + 2, y - 28, x + 4, y - 4), light.horizon.faded(0.05),
      to: SceneColor.white.faded(0.7))
    rect(x - 10, y, 20, 62, light.on(0x9C6B5C))
    rect(x - 13, y - 3, 26, 7, light.on(.darkTimber), radius: 2)
  }

  func shrubs(_ places: [Double]) {
    for x in places { at(x, 4, scale: random.number(0.55...0.8)) { bush(foliage) } }
  }

  func parasol() {
    line([0, 0, 0, -84], light.on(.darkTimber), 3)
    for (reach, paint) in [(52.0, look.accent), (32, .cream), (11, look.accent)] {
      fill(
        Pen(-reach, -66).bend(-reach * 0.7, -94, 0, -96).bend(reach * 0.7, -94, reach, -66),
        light.on(paint))
    }
  }
}
