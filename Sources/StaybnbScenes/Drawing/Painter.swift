import StaybnbCore

/// Collects a scene's shapes from back to front. Its extensions know how to draw each subject.
///
/// Boxes are x, y, width, height. A `to:` colour makes a gradient from top to bottom. Things that
/// stand are drawn around the middle of their foot, and put in place with `at`.
final class Painter {
  let look: Look
  var random: SeededRandom
  private(set) var shapes: [SceneShape] = []

  init(look: Look, random: SeededRandom) {
    self.look = look
    self.random = random
  }

  var light: Daylight { look.light }

  // MARK: Shapes

  func rect(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: SceneColor,
    to lower: SceneColor? = nil, radius: Double = 0
  ) {
    let box = SceneShape.Box(x: x, y: y, width: width, height: height)
    add(.rectangle(box, cornerRadius: radius), color, lower, from: y, to: y + height)
  }

  /// An ellipse, by its centre and radii.
  func oval(
    _ x: Double, _ y: Double, _ across: Double, _ down: Double, _ color: SceneColor,
    to lower: SceneColor? = nil
  ) {
    let box = SceneShape.Box(x: x - across, y: y - down, width: across * 2, height: down * 2)
    add(.ellipse(box), color, lower, from: y - down, to: y + down)
  }

  func disc(_ x: Double, _ y: Double, _ radius: Double, _ color: SceneColor) {
    oval(x, y, radius, radius, color)
  }

  func fill(_ pen: Pen, _ color: SceneColor, to lower: SceneColor? = nil) {
    guard !pen.steps.isEmpty else { return }
    add(.path(pen.steps), color, lower, from: pen.top, to: pen.bottom)
  }

  func polygon(_ points: [Double], _ color: SceneColor, to lower: SceneColor? = nil) {
    fill(Pen(through: points), color, to: lower)
  }

  /// A box with a half-round top.
  func arch(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: SceneColor,
    to lower: SceneColor? = nil
  ) {
    add(
      .path(Pen().arch(x, y, width, height, radius: width / 2).steps), color, lower, from: y,
      to: y + height)
  }

  func stroke(_ pen: Pen, _ color: SceneColor, _ width: Double) {
    guard !pen.steps.isEmpty else { return }
    shapes.append(SceneShape(outline: .path(pen.steps), stroke: .init(color: color, width: width)))
  }

  func line(_ points: [Double], _ color: SceneColor, _ width: Double) {
    stroke(Pen(through: points), color, width)
  }

  /// The lines that part a box into columns and rows: glazing bars, planks, tiles.
  func grid(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, columns: Int = 1, rows: Int = 1,
    _ color: SceneColor, _ thickness: Double
  ) {
    var pen = Pen()
    for column in 1..<columns {
      let left = x + width * Double(column) / Double(columns)
      pen = pen.move(left, y).line(left, y + height)
    }
    for row in 1..<rows {
      let top = y + height * Double(row) / Double(rows)
      pen = pen.move(x, top).line(x + width, top)
    }
    stroke(pen, color, thickness)
  }

  /// Rings of light that fade outwards.
  func glow(_ x: Double, _ y: Double, _ radius: Double, _ color: SceneColor) {
    for share in [1, 0.72, 0.48] { disc(x, y, radius * share, color.faded(0.14)) }
  }

  // MARK: Groups

  /// Draws with the origin at (`x`, `y`).
  func at(_ x: Double, _ y: Double, scale: Double = 1, flip: Bool = false, _ draw: () -> Void) {
    let first = shapes.count
    draw()
    let placement = Placement(x: x, y: y, scaleX: flip ? -scale : scale, scaleY: scale)
    for index in first..<shapes.count { shapes[index] = placement.apply(to: shapes[index]) }
  }

  /// Draws above `waterline`, with an upside-down copy behind it for the water to cover.
  func reflecting(in waterline: Double, _ draw: () -> Void) {
    let first = shapes.count
    draw()
    let mirror = Placement(y: waterline * 1.7, scaleY: -0.7)
    shapes.insert(contentsOf: shapes[first...].map(mirror.apply), at: first)
  }

  /// `count` values spaced evenly from `first` to `last`.
  func spread(_ count: Int, _ first: Double, _ last: Double) -> [Double] {
    guard count > 1 else { return [(first + last) / 2] }
    return (0..<count).map { first + (last - first) * Double($0) / Double(count - 1) }
  }

  private func add(
    _ outline: SceneShape.Outline, _ color: SceneColor, _ lower: SceneColor?, from top: Double,
    to bottom: Double
  ) {
    let gradient = lower.map {
      SceneShape.Gradient(
        colors: [color, $0], start: ScenePoint(x: 0, y: top), end: ScenePoint(x: 0, y: bottom))
    }
    shapes.append(
      SceneShape(outline: outline, fill: gradient.map { .gradient($0) } ?? .solid(color)))
  }
}
