import SwiftUI

/// A part of a stay's page, under a rule and a heading.
struct DetailSection<Content: View>: View {
  let title: String
  @ViewBuilder let content: Content

  var body: some View {
    VStack(alignment: .leading, spacing: 14) {
      Divider().padding(.bottom, 8)
      Text(title).headingStyle()
      content
    }
  }
}

/// A host or a reviewer: their initial on a disc, their name and a line about them.
struct PersonRow: View {
  let initial: String
  let title: String
  let detail: String

  var body: some View {
    HStack(spacing: 12) {
      Text(initial)
        .font(.system(size: 18, weight: .semibold))
        .foregroundStyle(Palette.accent)
        .frame(width: 44, height: 44)
        .background(Palette.accentWash, in: Circle())
        .accessibilityHidden(true)
      CaptionedText(title: title, caption: detail)
    }
  }
}

/// A symbol and a fact, set so that the facts of a list line up.
struct FactRow: View {
  let symbol: String
  let text: String
  @ScaledMetric private var symbolWidth: CGFloat = 28

  init(symbol: String, text: String) {
    self.symbol = symbol
    self.text = text
  }

  var body: some View {
    HStack(spacing: 12) {
      Image(systemName: symbol).frame(width: symbolWidth).accessibilityHidden(true)
      Text(text)
    }
  }
}
