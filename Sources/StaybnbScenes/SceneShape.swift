/// A place on a scene's canvas. The origin is the top left corner, and y grows downwards.
package struct ScenePoint: Hashable, Sendable {
  package var x: Double
  package var y: Double
}

/// One thing to draw: fill the outline by the non-zero winding rule, then stroke it.
package struct SceneShape: Hashable, Sendable {
  package enum Step: Hashable, Sendable {
    case move(ScenePoint)
    case line(ScenePoint)
    /// A cubic Bézier curve.
    case curve(to: ScenePoint, control1: ScenePoint, control2: ScenePoint)
    case close
  }

  /// An upright box. Its sides are never negative.
  package struct Box: Hashable, Sendable {
    package var x: Double
    package var y: Double
    package var width: Double
    package var height: Double
  }

  package enum Outline: Hashable, Sendable {
    case path([Step])
    case ellipse(Box)
    case rectangle(Box, cornerRadius: Double)
  }

  /// Colours spaced evenly from `start` to `end`, which are in canvas coordinates.
  package struct Gradient: Hashable, Sendable {
    package var colors: [SceneColor]
    package var start: ScenePoint
    package var end: ScenePoint
  }

  package enum Fill: Hashable, Sendable {
    case solid(SceneColor)
    case gradient(Gradient)
  }

  /// A line with round caps and joins.
  package struct Stroke: Hashable, Sendable {
    package var color: SceneColor
    package var width: Double
  }

  package var outline: Outline
  package var fill: Fill?
  package var stroke: Stroke?
}
