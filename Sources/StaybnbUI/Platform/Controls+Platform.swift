import MapClustering
import MapKit
import SwiftUI

#if os(iOS)
  typealias Pager = SwipingPager

  extension ViewInsets {
    /// The scale shows only during a zoom, so it needs no room.
    static var standardMapControls: ViewInsets { .zero }
  }

  extension View {
    func swipingPages() -> some View { tabViewStyle(.page(indexDisplayMode: .never)) }
    func addressKeyboard() -> some View { keyboardType(.URL).textInputAutocapitalization(.never) }
    func emailKeyboard() -> some View {
      keyboardType(.emailAddress).textInputAutocapitalization(.never)
    }
    func phoneKeyboard() -> some View { keyboardType(.phonePad) }
    func hidingNavigationBar() -> some View { toolbar(.hidden, for: .navigationBar) }
    func standardMapControls() -> some View { mapControls { MapScaleView() } }
    func desktopSize(width: CGFloat, height: CGFloat) -> some View { self }

    func fullScreen<Item: Identifiable, Cover: View>(
      item: Binding<Item?>, @ViewBuilder content: @escaping (Item) -> Cover
    ) -> some View {
      fullScreenCover(item: item, content: content)
    }
  }
#else
  typealias Pager = ScrollingPager

  extension ViewInsets {
    /// The room of the zoom buttons.
    static var standardMapControls: ViewInsets { ViewInsets(right: 44) }
  }

  extension View {
    func swipingPages() -> some View { self }
    func addressKeyboard() -> some View { self }
    func emailKeyboard() -> some View { self }
    func phoneKeyboard() -> some View { self }
    func hidingNavigationBar() -> some View { self }

    func standardMapControls() -> some View {
      mapControls {
        MapScaleView()
        MapZoomStepper()
      }
    }

    /// Sizes a sheet or window, which would otherwise shrink round its content.
    func desktopSize(width: CGFloat, height: CGFloat) -> some View {
      frame(minWidth: width, minHeight: height)
    }

    /// A Mac has no cover for a whole window, so this is a large sheet.
    func fullScreen<Item: Identifiable, Cover: View>(
      item: Binding<Item?>, @ViewBuilder content: @escaping (Item) -> Cover
    ) -> some View {
      sheet(item: item) { content($0).desktopSize(width: 960, height: 580) }
    }
  }
#endif
