import StaybnbCore
import SwiftUI

/// A day of a calendar, over the price of its night.
struct DayButton: View {
  static let height: CGFloat = 48

  let cell: StayCalendar.Cell
  let pick: @MainActor () -> Void

  var body: some View {
    Button {
      pick()
    } label: {
      face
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

  private var face: some View {
    VStack(spacing: 0) {
      Text(String(cell.day.day)).strikethrough(cell.role == .taken && !cell.isEnabled)
      if let price = cell.price { Text(price).font(.caption).minimumScaleFactor(0.6) }
    }
    .lineLimit(1)
    .opacity(cell.role == .closed && !cell.isEnabled ? 0.4 : 1)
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
