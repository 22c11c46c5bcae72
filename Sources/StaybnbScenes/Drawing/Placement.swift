/// Moves, scales and mirrors shapes.
struct Placement {
  var x = 0.0
  var y = 0.0
  var scaleX = 1.0
  var scaleY = 1.0

  func apply(to shape: SceneShape) -> SceneShape {
    var placed = shape
    switch shape.outline {
    case .path(let steps):
      placed.outline = .path(steps.map(step))
    case .ellipse(let frame):
      placed.outline = .ellipse(box(frame))
    case .rectangle(let frame, let radius):
      let frame = box(frame)
      let fitting = min(radius * abs(scaleX), frame.width / 2, frame.height / 2)
      placed.outline = .rectangle(frame, cornerRadius: fitting)
    }
    if case .gradient(let gradient) = shape.fill {
      placed.fill = .gradient(
        .init(colors: gradient.colors, start: point(gradient.start), end: point(gradient.end)))
    }
    placed.stroke?.width *= abs(scaleX)
    return placed
  }

  private func point(_ point: ScenePoint) -> ScenePoint {
    ScenePoint(x: x + point.x * scaleX, y: y + point.y * scaleY)
  }

  private func box(_ box: SceneShape.Box) -> SceneShape.Box {
    let near = point(ScenePoint(x: box.x, y: box.y))
    let far = point(ScenePoint(x: box.x + box.width, y: box.y + box.height))
    return .init(
      x: min(near.x, far.x), y: min(near.y, far.y), width: abs(far.x - near.x),
      height: abs(far.y - near.y))
  }

  private func step(_ step: SceneShape.Step) -> SceneShape.Step {
    switch step {
    case .move(let end): .move(point(end))
    case .line(let end): .line(point(end))
    case .curve(let end, let first, let second):
      .curve(to: point(end), control1: point(first), control2: point(second))
    case .close: .close
    }
  }
}
