import HTTPServer
import StaybnbBackend
import StaybnbCore

/// A stay's seasons, discounts and taxes, beside what any trip then costs.
struct StayRatesPage: ConsolePage {
  private let visit: ConsoleVisit
  private let stay: EditableStay

  init(_ visit: ConsoleVisit) throws {
    self.visit = visit
    stay = try visit.stay()
  }

  func show() throws -> Response {
    let forms = RateForms(visit: visit, stay: stay)
    return ConsoleLayout(visit, stay: stay.listing).page(
      """
      <div class="columns">
        <div class="stack">\(forms.usual)\(forms.seasons)\(forms.discounts)\(forms.taxes)</div>
        <div class="stack is-sticky" id="preview">\(try preview)</div>
      </div>
      """)
  }

  func act(on form: Submission) throws -> Response {
    let change = try RateForms(visit: visit, stay: stay).change(in: form)
    let isForAll = form.has("all")
    let outcome = try visit.service.changeRates(
      change, of: isForAll ? nil : stay.listing.id, seenAt: form.version)
    let saved = isForAll ? "Saved for \(Wording.count(outcome.stays, "stay"))." : "Saved."
    let replaced =
      " It replaced an earlier one\(isForAll ? " at \(outcome.replaced) of them" : "")."
    return visit.done(
      saved + (outcome.replaced > 0 ? replaced : ""),
      at: visit.route.with(visit.parameters.setting([:], of: "season")))
  }

  private var preview: HTML {
    get throws {
      let listing = stay.listing
      let start = visit.today.adding(days: 14)
      let usual = [
        "checkIn": "\(start)",
        "checkOut": "\(start.adding(days: max(3, listing.nightRange.lowerBound)))",
        "guests": "\(min(2, listing.guests))",
      ]
      let values = visit.query(defaults: usual).values
      let form = Form(action: "preview", target: "\(visit.route)#preview", values: values)
      let asked = Parameters(values.map { ($0.key, $0.value) })
      let result: HTML
      do {
        let dates = try Parameters.required(StayDates(asked), "checkIn")
        let party = try Party(
          guests: asked.count("guests") ?? 1, children: asked.count("children") ?? 0,
          pets: asked.count("pets") ?? 0)
        let quote = try visit.service.quote(for: listing, on: dates, party: party)
        result = "\(HTML.breakdown(of: quote))\(HTML.nightPrices(of: quote, from: dates.checkIn))"
      } catch let error as StayError where error.kind != .unavailable {
        result =
          #"<p class="notice">A guest could not book this. \#(HostWording.sentence(error.message))</p>"#
      }
      let fields = form.html(
        "\(form.tripFields)\(form.partyFields)\(Form.submit("Show the total", style: ""))")
      return .panel(
        "Try a trip", note: "The total that a guest would see.", "\(fields)<div>\(result)</div>")
    }
  }
}
