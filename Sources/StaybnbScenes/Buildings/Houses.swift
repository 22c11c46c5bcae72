import StaybnbCore

extension Painter {
  func house() {
    let paint: SceneColor = random.pick([
      .cream, look.trim.lighter(0.45), look.accent.lighter(0.35),
    ])
    let roof: SceneColor = random.pick([0x4A5578, .terracotta, 0x5E4A4A, 0x3F6668])
    let eaves = random.pick([-132.0, -140, -148])
    chimney(84, -176)
    wall(-10, -88, 160, 88, paint.darker(0.1))
    polygon([-10, -146, 132, -146, 166, -84, -10, -84], light.on(roof))
    let gable = [-150, eaves + 8, -66, eaves - random.number(58...84), 18, eaves + 8]
    polygon([-140, 0, -140, eaves] + gable[2...3] + [8, eaves, 8, 0], light.on(paint))
    grid(-140, eaves, 148, -eaves, rows: 11, light.near.faded(0.08), 1.4)
    line(gable, light.on(roof), 12)
    disc(-66, eaves - 20, 12, light.on(.cream))
    disc(-66, eaves - 20, 9, .lamplight)
    for x in [-100.0, -32] { window(x, -120, shutters: look.accent) }
    glazing(-112, -62, 92, 42, columns: 4, rows: 2)
    door(46)
    window(108, -62, shutters: look.accent)
    if random.chance(0.6) {
      grid(8, -82, 210, 82, columns: 3, light.on(.cream), 5)
      railing(80, -2, 68, light.on(.cream))
    }
    for x in [-214.0, 152] { picketFence(x) }
    shrubs([-128, -14, 150])
  }

  /// One storey under a wide roof, with a dormer and a porch.
  func porchHouse() {
    let paint = random.pick([look.accent, look.trim]).lighter(random.number(0.1...0.5))
    chimney(-92, -196)
    wall(-146, -104, 292, 104, paint)
    hippedRoof(-156, -100, 312, rise: 66, random.pick([0x4A5578, 0x6B4A44, .terracotta]))
    polygon([-44, -116, -44, -158, 0, -186, 44, -158, 44, -116], light.on(paint))
    line([-56, -152, 0, -188, 56, -152], light.on(.cream), 7)
    glazing(-27, -154, 54, 28, columns: 3)
    for x in [-118.0, 50] { glazing(x, -78, 68, 38, columns: 3) }
    door(0, -16)
    for x in [-144.0, -34, 34, 144] { rect(x - 4, -98, 8, 82, light.on(.cream)) }
    for x in [-142.0, 36] { railing(x, -18, 106, light.on(.cream)) }
    deck(halfWidth: 158)
  }

  func turretHouse() {
    let paint = look.accent.lighter(random.number(0.2...0.55))
    let roof = look.trim.darker(0.45)
    wall(-120, -150, 200, 150, paint)
    hippedRoof(-120, -150, 200, rise: 56, roof)
    polygon([-100, -146, -50, -226, 0, -146], light.on(paint))
    line([-106, -144, -50, -228, 6, -144], light.on(.cream), 6)
    disc(-50, -176, 10, .lamplight)
    wall(46, -182, 80, 182, paint.lighter(0.25))
    polygon([36, -180, 86, -272, 136, -180], light.on(roof.lighter(0.12)), to: light.on(roof))
    for y in [-158.0, -68] { glazing(60, y, 52, 44, columns: 3, rows: 2) }
    line([46, -94, 126, -94], light.on(.cream), 5)
    for x in spread(3, -88, 14) { window(x, -132) }
    window(-84, -56, shutters: look.trim)
    door(0)
    hippedRoof(-128, -72, 170, rise: 14, roof)
    for x in [-128.0, -36, 36] { line([x, -69, x, 0], light.on(.cream), 4.5) }
    railing(-128, -2, 92, light.on(.cream))
    for x in [-206.0, 130] { picketFence(x) }
    shrubs([-132, 84])
  }

  func farmhouse() {
    let stone: SceneColor = random.pick([0xF0CF9A, 0xF7E6C8, 0xE8B88C])
    if random.chance(0.55) {
      wall(-140, -196, 72, 196, stone.darker(0.08))
      hippedRoof(-140, -196, 72, rise: 28, .terracotta)
      for x in [-126.0, -99] { arch(x, -180, 17, 30, .lamplight, to: .amber) }
      window(-106, -70, shutters: look.trim)
    } else {
      at(-128, 0, barn)
    }
    chimney(62, -186)
    wall(104, -74, 76, 74, stone.darker(0.14))
    hippedRoof(70, -74, 110, rise: 28, .terracotta)
    arch(124, -54, 38, 54, .lamplight, to: .amber)
    wall(-74, -130, 184, 130, stone)
    hippedRoof(-74, -130, 184, rise: 40, .terracotta)
    for x in spread(3, -40, 76) { window(x, -110, shutters: look.trim) }
    for x in [-40.0, 76] { window(x, -56, shutters: look.trim) }
    door(18)
    shrubs([-66, 106, 184])
  }

  func aFrame() {
    let top = random.number(-250 ... -215)
    let roof = light.on(random.pick([0x33394F, look.accent.darker(0.3)]))
    chimney(66, top + 62)
    polygon([-124, -14, 0, top, 124, -14], light.on(.timber))
    polygon([-88, -20, 0, top + 48, 88, -20], .lamplight, to: .amber)
    let beam = light.on(.darkTimber)
    line([-52, -104, 52, -104], beam, 7)
    line([0, top + 40, 0, -20], beam, 3.5)
    for x in [-38.0, 38] { line([x, -102, x, -20], beam, 3.5) }
    railing(-50, -106, 100, beam)
    line([-132, -14, 0, top, 132, -14], roof, 16)
    deck(halfWidth: 160)
  }

  func chalet() {
    let paint: SceneColor = random.pick([.timber, 0xB5483C, 0x9A5F3C, 0x3F4A5C])
    chimney(72, -206)
    polygon([-122, -14, -122, -126, 0, -196, 122, -126, 122, -14], light.on(paint))
    grid(-122, -136, 244, 122, rows: 10, light.near.faded(0.22), 2)
    line([-146, -110, 0, -192, 146, -110], light.near.faded(0.25), 14)
    line([-152, -116, 0, -202, 152, -116], light.on(0x46364A), 15)
    glazing(-36, -150, 72, 48, columns: 3)
    railing(-84, -92, 168, light.on(0xF0D2A4))
    blossoms(across: -80...80, down: -114 ... -108, count: 15)
    for x in [-98.0, 46] { glazing(x, -72, 52, 34, rows: 2) }
    door(0, -16)
    deck(halfWidth: 146)
  }

  /// A low wooden platform with steps up its middle.
  func deck(halfWidth: Double) {
    rect(-halfWidth + 10, -10, halfWidth * 2 - 20, 12, light.on(.darkTimber).darker(0.3))
    rect(-halfWidth, -18, halfWidth * 2, 9, light.on(0xD39A66), radius: 2)
    rect(-30, -8, 60, 5, light.on(0xD39A66))
    rect(-37, -1, 74, 5, light.on(0xD39A66))
    shrubs([-halfWidth, halfWidth])
  }

  private func barn() {
    let roofline: [Double] = [-66, -82, -44, -128, 0, -150, 44, -128, 66, -82]
    polygon([-62, 0] + roofline + [62, 0], light.on(0xB9483E))
    line(roofline, light.on(.cream), 6)
    line([-28, -2, -28, -60, 28, -60, 28, -2, -28, -60, 28, -60, -28, -2], light.on(.cream), 3.5)
    glazing(-11, -112, 22, 22, rows: 2)
  }

  private func picketFence(_ x: Double) {
    grid(x, -26, 72, 26, columns: 7, light.on(.cream), 5)
    grid(x + 4, -28, 64, 30, rows: 3, light.on(.cream), 2.5)
  }
}
