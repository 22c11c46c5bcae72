import StaybnbCore
import StaybnbModels
import SwiftUI

/// The stays at one spot, which zooming cannot part.
struct StackSheet: View {
  let stack: MapModel.Stack
  let choose: @MainActor (CardContent) -> Void

  var body: some View {
    TitledSheet(title: stack.title, closeTitle: "Close") {
      CardsOrStatus(status: stack.members.status, pager: stack.members) {
        ScrollView { rows }
      } empty: {
        ContentUnavailableView(GuestText.stackIsGone, systemImage: "mappin.slash")
      }
    }
    .presentationDetents([.medium, .large])
  }

  private var rows: some View {
    LazyVStack(spacing: 16) {
      ForEach(stack.members.cards) { card in
        ListingRow(card: card) { choose(card) }
          .onAppear { stack.members.cardAppeared(card.id) }
      }
      FeedFooter(pager: stack.members)
    }
    .padding(20)
  }
}
