import MapClustering
import StaybnbCore
import StaybnbModels
import SwiftUI

/// Exploring on a narrow screen: the list or the map, with a switch between them.
struct ExploreStack: View {
  @Bindable var model: ExploreModel

  var body: some View {
    NavigationStack(path: $model.path) {
      SearchScaffold(model: model) { results }
        .navigationTitle(model.title)
        .hidingNavigationBar()
        .screenDestinations()
    }
  }

  private var showsMap: Bool { model.mode == .map }

  /// Both stay alive, so that each keeps its place while the other is shown.
  private var results: some View {
    ZStack(alignment: .bottom) {
      ListingsMap(search: model, insets: ViewInsets(top: 16, bottom: showsCard ? 220 : 72))
        .shown(showsMap)
      ResultsList(model: model) { model.open($0) }
        .shown(!showsMap)
      controls.barTypeSize()
    }
    .motion(following: showsMap)
  }

  private var showsCard: Bool { showsMap && model.selectedCard != nil }

  private var controls: some View {
    VStack(spacing: 12) {
      if showsMap, let card = model.selectedCard {
        SelectedCard(model: model, card: card)
      }
      Button(model.modeSwitchTitle, systemImage: showsMap ? "list.bullet" : "map") {
        model.toggleMode()
      }
      .buttonStyle(CapsuleButtonStyle(fill: .ink, text: .surface))
      .accessibilityIdentifier("view-switch")
    }
    .padding(16)
    .motion(following: model.selectedCard?.id)
  }
}

/// The stay whose pin was tapped.
private struct SelectedCard: View {
  let model: ExploreModel
  let card: CardContent

  var body: some View {
    HStack(spacing: 0) {
      ListingRow(card: card) { model.open(card) }
        .accessibilityIdentifier("listing-card")
      VStack(spacing: 4) {
        CircleButton(title: "Close", symbol: "xmark") { model.map.selection = nil }
        HeartButton(listing: card.listing)
      }
    }
    .padding([.leading, .vertical], 10)
    .padding(.trailing, 2)
    .floating(in: RoundedRectangle(cornerRadius: 22))
    .frame(maxWidth: 440)
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
  }
}

extension View {
  /// Hides the view from eyes, touches and VoiceOver, but keeps its state.
  fileprivate func shown(_ isShown: Bool) -> some View {
    opacity(isShown ? 1 : 0)
      .allowsHitTesting(isShown)
      .accessibilityElement(children: .contain)
      .accessibilityHidden(!isShown)
  }
}
