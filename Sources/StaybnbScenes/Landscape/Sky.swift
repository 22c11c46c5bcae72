import StaybnbCore

extension Painter {
  /// The sky down to the horizon, with its sun or moon. Gives the x of that light.
  @discardableResult
  func sky() -> Double {
    rect(0, 0, 800, 600, light.horizon)
    rect(0, 0, 800, 191, light.zenith, to: light.sky)
    rect(0, 190, 800, 150, light.sky, to: light.horizon)
    let x = random.number(540...650)
    if light.isNight {
      stars()
      moon(x, random.number(105...150))
    } else {
      let isLow = light.darkness > 0.025
      let y = random.number(isLow ? 165...235 : 105...150)
      let radius = random.number(isLow ? 48...68 : 30...40)
      glow(x, y, radius * 2.7, light.sun)
      disc(x, y, radius, light.sun)
    }
    for left in spread(3, 110, 720) where random.chance(light.isNight ? 0.35 : 0.8) {
      let y = random.number(85...205)
      at(left + random.number(-50...50), y, scale: random.number(0.6...1.15), flip: y > 150, cloud)
    }
    if !light.isNight && random.chance(0.6) { birds(random.number(170...300), 115) }
    return x
  }

  func balloon() {
    line([-13, 44, -7, 62, 7, 62, 13, 44], light.near, 1.5)
    rect(-8, 60, 16, 12, light.on(.darkTimber), radius: 3)
    for (width, color) in [(42.0, look.accent), (27, .cream), (11, look.trim)] {
      let neck = width * 0.3
      fill(
        Pen(-neck, 46).curve(-neck * 2, 28, -width, 18, -width, -8)
          .curve(-width, -62, width, -62, width, -8).curve(width, 18, neck * 2, 28, neck, 46),
        light.on(color))
    }
  }

  private func cloud() {
    let color = light.horizon.mixed(.white, 0.6)
    fill(
      Pen(-95, 0).bend(-88, -16, -62, -15).curve(-58, -38, -30, -40, -20, -30)
        .curve(-8, -62, 42, -56, 44, -22).bend(66, -30, 74, -12).bend(98, -13, 104, 0),
      color.faded(light.isNight ? 0.22 : 0.9), to: color.faded(light.isNight ? 0.05 : 0.35))
    line([-40, 11, 70, 11], color.faded(0.25), 5)
  }

  private func stars() {
    for size in [1.8, 3.2] {
      var pen = Pen()
      for _ in 0..<22 {
        let (x, y) = (random.number(0...800), random.number(0...230))
        pen = pen.move(x, y).line(x + 0.2, y)
      }
      stroke(pen, light.sun.faded(0.75), size)
    }
  }

  private func moon(_ x: Double, _ y: Double) {
    glow(x, y, 92, light.sun.mixed(light.sky, 0.45))
    at(x, y) {
      if random.chance(0.5) {
        fill(
          Pen(6, -31).curve(-40, -32, -42, 30, 2, 31).bend(20, 31, 29, 14)
            .curve(-2, 26, -20, -12, 6, -31), light.sun)
      } else {
        disc(0, 0, 32, light.sun)
        disc(-10, -8, 7, light.sky.faded(0.13))
        disc(11, 10, 9, light.sky.faded(0.1))
      }
    }
  }

  private func birds(_ x: Double, _ y: Double) {
    for offset in spread(3, 0, 62) {
      at(x + offset, y + random.number(-18...18), scale: random.number(0.7...1.1)) {
        stroke(Pen(-11, -3).bend(-4, -7, 0, 1).bend(4, -7, 11, -4), light.near.faded(0.6), 2.2)
      }
    }
  }
}
