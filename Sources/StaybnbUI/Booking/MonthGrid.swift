import StaybnbCore
import StaybnbModels
import SwiftUI

/// One month of a date picker, with what to do next below it.
struct MonthGrid: View {
  let picker: MonthPicker
  let model: any DateChoosing

  var body: some View {
    let month = picker.month
    VStack(spacing: 4) {
      HStack {
        turn(to: month.previous, title: "Previous month", symbol: "chevron.left")
        Text(month.title).headingStyle(.headline).frame(maxWidth: .infinity)
        turn(to: month.next, title: "Next month", symbol: "chevron.right")
          .accessibilityIdentifier("next-month")
      }
      weekdays
      ForEach(picker.weeks, id: \.self) { week in row(week) }
      prompt.padding(.top, 8)
    }
    // Seven columns have no room for larger type.
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
  }

  private var weekdays: some View {
    HStack(spacing: 0) {
      ForEach(Day.weekdayNames, id: \.self) { name in
        Text(String(name.prefix(2))).detailStyle().frame(maxWidth: .infinity)
      }
    }
    .accessibilityHidden(true)
  }

  private var prompt: some View {
    HStack {
      Text(picker.calendar.prompt).detailStyle().leadingAligned()
      if picker.calendar.dates != nil {
        Button("Clear dates") { model.clearDates() }.buttonStyle(.borderless)
      }
    }
  }

  private func row(_ week: [StayCalendar.Cell?]) -> some View {
    HStack(spacing: 0) {
      ForEach(0..<7, id: \.self) { column in
        if let cell = week[column] {
          DayButton(cell: cell) { model.pick(cell.day) }
        } else {
          Color.clear.frame(maxWidth: .infinity).frame(height: DayButton.height)
        }
      }
    }
  }

  private func turn(to day: Day?, title: String, symbol: String) -> some View {
    CircleButton(title: title, symbol: symbol) { if let day { model.show(monthOf: day) } }
      .disabled(day == nil)
  }
}

private struct DayButton: View {
  static let height: CGFloat = 44

  let cell: StayCalendar.Cell
  let pick: @MainActor () -> Void

  var body: some View {
    Button {
      pick()
    } label: {
      Text(String(cell.day.day))
        .strikethrough(cell.role == .taken && !cell.isEnabled)
        .foregroundStyle(isEnd ? Palette.onAccent : cell.isEnabled ? Palette.ink : Palette.inkSoft)
        .frame(maxWidth: .infinity)
        .frame(height: Self.height)
        .background { if let fill { RoundedRectangle(cornerRadius: 10).fill(fill) } }
        .contentShape(Rectangle())
    }
    .buttonStyle(.plain)
    .disabled(!cell.isEnabled)
    .accessibilityLabel(Text(cell.label))
    .accessibilityAddTraits(isEnd ? .isSelected : [])
    .accessibilityIdentifier("day-\(cell.role.rawValue)")
  }

  private var isEnd: Bool { cell.role == .checkIn || cell.role == .checkOut }

  private var fill: Palette? {
    switch cell.role {
    case .checkIn, .checkOut: Palette.accent
    case .within: Palette.accentWash
    case .taken: Palette.sunken
    case .past, .closed, .free: nil
    }
  }
}
