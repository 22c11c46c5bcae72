import StaybnbModels
import SwiftUI

/// A search's dates and guests, with a count of the stays that can be booked for them.
struct DatesSheet: View {
  let model: DatesModel

  var body: some View {
    TitledSheet(title: "Dates and guests", closeTitle: "Cancel", isWide: true) {
      Form {
        ProblemText(message: model.filter.failure)
        Section("Dates") {
          MonthGrid(picker: model.picker, model: model)
          if let notice = model.filter.rangeNotice { Text(notice).detailStyle() }
        }
        GuestsSection(model: model.filter)
      }
      .formStyle(.grouped)
      .safeAreaInset(edge: .bottom, spacing: 0) { bar }
    }
  }

  private var bar: some View {
    BottomBar {
      Button(model.filter.applyTitle) { model.filter.apply() }
        .buttonStyle(CapsuleButtonStyle())
        .frame(maxWidth: .infinity)
    }
  }
}
