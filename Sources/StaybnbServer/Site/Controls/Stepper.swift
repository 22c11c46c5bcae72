/// A labelled number between a minus and a plus button. Without a script it is typed.
struct Stepper {
  /// The name of its form field, and its id.
  let name: String
  let label: String
  /// What one step adds, such as "night".
  let unit: String
  let value: Int
  let range: ClosedRange<Int>
  var hint: HTML = ""

  var html: HTML {
    """
    <div class="stepper-row">
      <div>
        <label for="\(name)">\(label)</label>
        <div class="stepper-hint" id="\(name)-hint">\(hint)</div>
      </div>
      <div class="stepper">
        <button class="icon-button needs-script" type="button" value="-1"
          aria-label="One \(unit) fewer">\(Icon.minus)</button>
        <input id="\(name)" name="\(name)" type="number" inputmode="numeric" value="\(value)" required
          min="\(range.lowerBound)" max="\(range.upperBound)" autocomplete="off"
          aria-describedby="\(name)-hint">
        <button class="icon-button needs-script" type="button" value="1"
          aria-label="One \(unit) more">\(Icon.plus)</button>
      </div>
    </div>
    """
  }
}
