import Foundation
import StaybnbClient
import StaybnbCore
import StaybnbModels
import StaybnbStore
import SwiftUI

/// The whole app as a scene, for an `App`'s body.
public struct StaybnbScene: Scene {
  /// Makes the scene.
  public init() {}

  /// A window group that shows ``StaybnbRootView``.
  public var body: some Scene {
    WindowGroup {
      StaybnbRootView().desktopSize(width: 1080, height: 600)
    }
    .defaultSize(width: 1320, height: 860)
  }
}

/// The whole app as a view: exploring, the wishlist, trips and the settings.
///
/// It opens the server named in its settings, or else a sample catalogue that it keeps in the
/// "Staybnb" folder of Application Support.
public struct StaybnbRootView: View {
  @State private var model = AppModel { try await openCatalog(at: $0) }

  /// Makes the view. The catalogue opens when it appears.
  public init() {}

  /// The open catalogue's screens, or the settings where it cannot be opened.
  public var body: some View {
    ZStack { screen }
      .accentTinted()
      .onAppear { model.start() }
  }

  @ViewBuilder private var screen: some View {
    switch model.phase {
    case .opening: opening
    case .ready(let screens): CatalogTabs(model: model, screens: screens).id(screens.id)
    case .failed: SettingsView(model: model, tab: nil)
    }
  }

  private var opening: some View {
    VStack {
      LoadingView(title: model.openingText)
      if model.server != nil {
        Button("Use the sample stays") { model.useSample() }.padding(24)
      }
    }
    .background(Palette.surface)
  }
}

private func openCatalog(at server: URL?) async throws -> any StayService {
  if let server { return StaybnbClient(server: server) }
  let folder = URL.applicationSupportDirectory.appending(path: "Staybnb")
  return try await LocalStayService.sample(in: folder)
}
