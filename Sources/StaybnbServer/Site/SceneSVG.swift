import StaybnbCore
import StaybnbScenes

/// Writes a scene as a standalone SVG image.
enum SceneSVG {
  /// The image fills whatever box it is given, cropping evenly. It has no styles or scripts, so it
  /// passes a strict content security policy.
  static func render(_ scene: StayScene) -> String {
    var gradients: [SceneShape.Gradient] = []
    var body = ""
    for shape in scene.shapes {
      body += "<" + geometry(shape.outline)
      switch shape.fill {
      case nil:
        break
      case .solid(let color):
        body += paint(color, as: "fill", opacity: "fill-opacity")
      case .gradient(let gradient):
        if !gradients.contains(gradient) { gradients.append(gradient) }
        body += #" fill="url(#g\#(gradients.firstIndex(of: gradient) ?? 0))""#
      }
      if let stroke = shape.stroke {
        body += paint(stroke.color, as: "stroke", opacity: "stroke-opacity")
        body += attributes(["stroke-width": stroke.width])
      }
      body += "/>"
    }
    return """
      <svg xmlns="http://www.w3.org/2000/svg" \
      viewBox="0 0 \(number(StayScene.width)) \(number(StayScene.height))" \
      preserveAspectRatio="xMidYMid slice" fill="none" stroke-linecap="round" \
      stroke-linejoin="round"><defs>\(gradients.enumerated().map(definition).joined())</defs>\
      \(body)</svg>
      """
  }

  private static func geometry(_ outline: SceneShape.Outline) -> String {
    switch outline {
    case .path(let steps):
      return #"path d="\#(steps.map(command).joined())""#
    case .ellipse(let box):
      let (across, down) = (box.width / 2, box.height / 2)
      return "ellipse"
        + attributes(["cx": box.x + across, "cy": box.y + down, "rx": across, "ry": down])
    case .rectangle(let box, let radius):
      return "rect"
        + attributes(["x": box.x, "y": box.y, "width": box.width, "height": box.height])
        + (radius > 0 ? attributes(["rx": radius]) : "")
    }
  }

  private static func command(_ step: SceneShape.Step) -> String {
    switch step {
    case .move(let end): "M\(pair(end))"
    case .line(let end): "L\(pair(end))"
    case .curve(let end, let first, let second): "C\(pair(first)) \(pair(second)) \(pair(end))"
    case .close: "Z"
    }
  }

  private static func definition(id: Int, _ gradient: SceneShape.Gradient) -> String {
    let (start, end) = (gradient.start, gradient.end)
    let stops = gradient.colors.enumerated().map { index, color in
      let offset = Double(index) / Double(max(gradient.colors.count - 1, 1))
      return #"<stop offset="\#(number(offset, steps: 100))""#
        + paint(color, as: "stop-color", opacity: "stop-opacity") + "/>"
    }
    let line = attributes(["x1": start.x, "y1": start.y, "x2": end.x, "y2": end.y])
    return #"<linearGradient id="g\#(id)" gradientUnits="userSpaceOnUse"\#(line)>"#
      + stops.joined() + "</linearGradient>"
  }

  private static func paint(_ color: SceneColor, as name: String, opacity: String) -> String {
    #" \#(name)="\#(color.hex)""#
      + (color.opacity < 1 ? #" \#(opacity)="\#(number(color.opacity, steps: 100))""# : "")
  }

  private static func attributes(_ values: KeyValuePairs<String, Double>) -> String {
    values.map { #" \#($0.key)="\#(number($0.value))""# }.joined()
  }

  private static func pair(_ point: ScenePoint) -> String {
    "\(number(point.x)) \(number(point.y))"
  }

  /// The value to the nearest 1 / `steps`, with no needless decimals.
  private static func number(_ value: Double, steps: Double = 10) -> String {
    let rounded = (value * steps).rounded() / steps
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}
