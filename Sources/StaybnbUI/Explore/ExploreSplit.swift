import MapClustering
import StaybnbCore
import StaybnbModels
import SwiftUI

/// Exploring on a wide screen: the list beside the map, whose selection opens a stay's page.
struct ExploreSplit: View {
  private static let pageWidth = 400.0

  let model: ExploreModel
  let tab: Binding<AppModel.Tab>
  @State private var columns = NavigationSplitViewVisibility.all

  var body: some View {
    NavigationSplitView(columnVisibility: $columns) {
      sidebar
    } detail: {
      map.toolbarTitleDisplayMode(.inline).tabPicker(tab)
    }
    .navigationSplitViewStyle(.balanced)
  }

  private var sidebar: some View {
    SearchScaffold(model: model) {
      ResultsList(model: model) { model.map.selection = $0.id }
    }
    .navigationTitle(model.title)
    .toolbarTitleDisplayMode(.inline)
    .navigationSplitViewColumnWidth(min: 320, ideal: 370, max: 640)
  }

  /// The page lies over the map, because narrowing the map would move its camera.
  private var map: some View {
    let covered = model.selectedDetail == nil ? 0 : Self.pageWidth
    return ListingsMap(search: model, insets: ViewInsets(top: 16, bottom: 16, right: covered))
      .overlay(alignment: .trailing) { page }
      .ignoresSafeArea(.keyboard)
  }

  private var page: some View {
    ZStack {
      if let detail = model.selectedDetail {
        DetailView(model: detail)
          .id(detail.id)
          .overlay(alignment: .topLeading) { closeButton }
          .roundedCorners()
          .floating(in: RoundedRectangle(cornerRadius: 16))
          .padding(12)
          .padding(.bottom, 16)
      }
    }
    .frame(maxWidth: CGFloat(Self.pageWidth))
    .motion(following: model.selectedDetail == nil)
  }

  private var closeButton: some View {
    CircleButton(title: "Close", symbol: "xmark") { model.map.selection = nil }.padding(4)
  }
}
