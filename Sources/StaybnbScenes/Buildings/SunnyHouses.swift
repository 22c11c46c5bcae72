import StaybnbCore

extension Painter {
  func modernVilla() {
    let shift = random.number(-50...40)
    wall(-170, -88, 340, 88, 0xF7EEE0)
    rect(70, -88, 100, 88, light.on(.timber))
    grid(70, -86, 100, 84, columns: 10, light.near.faded(0.22), 2)
    glazing(-152, -70, 204, 66, columns: 5, frame: .ink)
    at(shift, -94) {
      wall(-110, -80, 220, 80, .cream)
      rect(-110, -80, 56, 80, light.on(look.accent))
      glazing(-40, -62, 134, 58, columns: 3, frame: .ink)
      rect(-128, -90, 264, 11, light.on(.white), radius: 2)
    }
    rect(-184, -122, 368, 26, light.sky.lighter(0.4).faded(0.35))
    rect(-190, -98, 380, 12, light.on(.white), radius: 2)
    at(150, 10, scale: 0.85, parasol)
    shrubs([-178])
  }

  func arcadedVilla() {
    let paint: SceneColor =
      look.terrain == .desert ? 0xE8A07A : random.pick([.cream, 0xF8D3B4, .white])
    let isDomed = look.terrain == .desert || (look.terrain == .coast && random.chance(0.6))
    if isDomed {
      fill(Pen(-58, -174).curve(-58, -252, 58, -252, 58, -174), light.on(look.accent))
    }
    wall(-88, -172, 176, 90, paint)
    wall(-170, -92, 340, 92, paint.darker(0.03))
    for (x, y, width) in [(-88.0, -172.0, 176.0), (-170, -92, 340)] {
      if isDomed {
        rect(x - 5, y - 7, width + 10, 10, light.on(paint.lighter(0.5)), radius: 5)
      } else {
        hippedRoof(x, y, width, rise: y < -100 ? 38 : 20, .terracotta)
      }
    }
    for x in spread(3, -54, 54) { window(x, -152, shutters: look.trim) }
    for x in spread(5, -150, 106) {
      arch(x - 4, -74, 52, 74, light.on(paint.darker(0.14)))
      arch(x, -70, 44, 70, .lamplight, to: .amber)
      grid(x, -69, 44, 68, columns: 2, light.on(.timber), 2)
    }
    for (x, y, radius) in [(-168.0, -88.0, 22.0), (-144, -98, 17), (-174, -58, 15)] {
      disc(x, y, radius, light.on(0xDB5A8C))
    }
    blossoms(across: -182 ... -136, down: -104 ... -76, count: 8)
    shrubs([-176, 176])
  }

  func bungalow() {
    stilts()
    wall(-104, -136, 208, 94, 0xDDA76C)
    grid(-104, -136, 208, 92, columns: 18, light.near.faded(0.14), 1.6)
    glazing(-26, -112, 52, 66, frame: .darkTimber)
    for x in [-70.0, 70] { window(x, -108, shutters: look.accent) }
    let thatch = light.on(0xE3B665)
    for (reach, eaves) in [(156.0, -122.0), (104, -158), (54, -194)] {
      var pen = Pen(reach, eaves).bend(reach * 0.4, eaves - 36, 0, -238)
        .bend(-reach * 0.4, eaves - 36, -reach, eaves)
      for (index, x) in spread(Int(reach / 6), -reach, reach).enumerated() {
        pen = pen.line(x, eaves + (index.isMultiple(of: 2) ? 0 : 7))
      }
      fill(pen, thatch.lighter(0.25), to: thatch.mixed(.darkTimber, 0.25))
    }
    veranda(light.on(.darkTimber))
  }

  func beachHouse() {
    stilts()
    let paint = look.trim.lighter(0.3)
    polygon([-106, -42, -106, -146, 0, -218, 106, -146, 106, -42], light.on(paint))
    grid(-106, -144, 212, 100, columns: 9, light.on(.cream).faded(0.4), random.pick([2, 11]))
    line([-124, -136, 0, -220, 124, -136], light.on(.white), 11)
    disc(0, -166, 17, light.on(.white))
    disc(0, -166, 12, .lamplight)
    for x in [-86.0, 40] { glazing(x, -114, 46, 40, rows: 2) }
    door(0, -46)
    for x in [-94.0, 32] { awning(x, -132, 62, look.accent) }
    veranda(light.on(.white))
  }

  private func stilts() {
    oval(0, 2, 160, 9, light.near.faded(0.16))
    grid(-180, -42, 360, 42, columns: 6, light.on(.darkTimber), 8)
  }

  /// A raised deck with its stairs, a surfboard and a parasol.
  private func veranda(_ rail: SceneColor) {
    for x in [-138.0, 30] { railing(x, -48, 108, rail) }
    rect(-144, -48, 288, 9, light.on(.timber), radius: 2)
    grid(-28, -44, 56, 56, rows: 5, light.on(0xD39A66), 6)
    fill(Pen(-172, 8).bend(-186, -56, -158, -96).bend(-138, -52, -152, 8), light.on(look.accent))
    line([-162, 6, -159, -88], light.on(.cream), 3)
    at(176, 40, parasol)
  }
}
