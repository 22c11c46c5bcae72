/// Builds a path by chaining: `Pen(0, 0).line(10, 0).bend(10, 10, 0, 10)`.
struct Pen {
  private(set) var steps: [SceneShape.Step] = []
  /// The least and greatest y that the path passes through, for vertical gradients.
  private(set) var top = Double.infinity
  private(set) var bottom = -Double.infinity
  private var last = ScenePoint(x: 0, y: 0)

  init() {}

  init(_ x: Double, _ y: Double) {
    self = Pen().move(x, y)
  }

  /// Straight lines through points given as x, y, x, y and so on.
  init(through numbers: [Double]) {
    self = stride(from: 2, to: numbers.count, by: 2).reduce(Pen(numbers[0], numbers[1])) {
      $0.line(numbers[$1], numbers[$1 + 1])
    }
  }

  func move(_ x: Double, _ y: Double) -> Pen { adding(x, y) { .move($0) } }

  func line(_ x: Double, _ y: Double) -> Pen { adding(x, y) { .line($0) } }

  func curve(
    _ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, _ x: Double, _ y: Double
  ) -> Pen {
    adding(x, y) {
      .curve(to: $0, control1: ScenePoint(x: x1, y: y1), control2: ScenePoint(x: x2, y: y2))
    }
  }

  /// A curve to (`x`, `y`) that is pulled towards one point.
  func bend(_ pullX: Double, _ pullY: Double, _ x: Double, _ y: Double) -> Pen {
    func pulled(_ value: Double, _ pull: Double) -> Double { (value + 2 * pull) / 3 }
    return curve(
      pulled(last.x, pullX), pulled(last.y, pullY), pulled(x, pullX), pulled(y, pullY), x, y)
  }

  /// Adds a clockwise box whose top corners are rounded by `radius`.
  func arch(_ x: Double, _ y: Double, _ width: Double, _ height: Double, radius: Double) -> Pen {
    let right = x + width
    let ease = radius * 0.448
    return move(x, y + height).line(x, y + radius)
      .curve(x, y + ease, x + ease, y, x + radius, y).line(right - radius, y)
      .curve(right - ease, y, right, y + ease, right, y + radius).line(right, y + height).closed
  }

  var closed: Pen {
    var pen = self
    pen.steps.append(.close)
    return pen
  }

  private func adding(_ x: Double, _ y: Double, _ step: (ScenePoint) -> SceneShape.Step) -> Pen {
    var pen = self
    pen.last = ScenePoint(x: x, y: y)
    pen.steps.append(step(pen.last))
    pen.top = min(top, y)
    pen.bottom = max(bottom, y)
    return pen
  }
}
