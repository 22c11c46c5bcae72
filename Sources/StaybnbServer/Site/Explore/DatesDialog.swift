import StaybnbCore

/// The calendar that the search bar opens.
struct DatesDialog {
  let picker: DatePicker

  var html: HTML {
    """
    <dialog class="dialog dates" id="dates" aria-labelledby="dates-title"
      data-source="\(Route.datesFragment)">
      <div class="dialog-header">
        <h2 id="dates-title">When is your trip?</h2>
        \(HTML.closeButton(of: "dates"))
      </div>
      <div class="dialog-body">\(picker.html)</div>
      <div class="dialog-footer">
        <button class="button is-primary" type="button" data-apply>Show stays</button>
      </div>
    </dialog>
    """
  }
}
