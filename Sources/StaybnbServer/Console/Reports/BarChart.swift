/// Upright bars with their values above them. The policy allows no inline style, so each is an SVG.
struct BarChart {
  struct Bar {
    let name: String
    let value: Double
    let text: String
  }

  let title: String
  let bars: [Bar]
  /// The value of a full bar. Nil for the largest.
  let top: Double?

  var html: HTML {
    let full = top ?? bars.map(\.value).max() ?? 0
    let columns = bars.map { bar -> HTML in
      // The top of each is left for its value.
      let height = Self.percent(bar.value, of: full) * 0.86
      return """
        <div title="\(bar.name): \(bar.text)"><svg><rect x="16%" width="68%" y="\(100 - height)%" height="\(height + 5)%" rx="3"/>\
        <text x="50%" y="\(100 - height)%" dy="-5">\(bar.value > 0 ? bar.text : "")</text></svg>\
        <span>\(bar.name.prefix(3))</span></div>
        """
    }
    return
      #"<div class="chart" role="img" aria-label="\#(title) by month. The table below has the figures.">\#(columns)</div>"#
  }

  /// One lying bar, for a row of a table.
  static func strip(_ value: Double, of full: Double) -> HTML {
    #"<svg class="strip" aria-hidden="true"><rect width="\#(percent(value, of: full))%" height="100%" rx="2"/></svg>"#
  }

  private static func percent(_ value: Double, of full: Double) -> Double {
    full > 0 ? min(100, (value / full * 100).rounded()) : 0
  }
}
