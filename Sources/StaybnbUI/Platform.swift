import MapKit
import StaybnbModels
import SwiftUI

/// Pages that are swiped sideways, one at a time.
struct Pager: View {
  let pages: [Gallery.Picture]
  @Binding var index: Int
  let page: (Gallery.Picture) -> PhotoTile

  var body: some View {
    #if os(iOS)
      TabView(selection: $index) {
        ForEach(pages) { page($0).tag($0.id) }
      }
      .tabViewStyle(.page(indexDisplayMode: .never))
    #else
      ScrollingPager(pages: pages, index: $index, page: page)
    #endif
  }
}

extension View {
  /// Sets up a text field for a web address.
  func addressKeyboard() -> some View {
    #if os(iOS)
      keyboardType(.URL).textInputAutocapitalization(.never).autocorrectionDisabled()
    #else
      autocorrectionDisabled()
    #endif
  }

  /// Gives the navigation bar's room to the screen on iOS.
  func hidingNavigationBar() -> some View {
    #if os(iOS)
      toolbar(.hidden, for: .navigationBar)
    #else
      self
    #endif
  }

  /// Gives a map a scale, and on the Mac buttons to zoom with.
  func standardMapControls() -> some View {
    mapControls {
      MapScaleView()
      #if os(macOS)
        MapZoomStepper()
      #endif
    }
  }

  /// Sizes a sheet or window on the Mac, where it would otherwise shrink round its content.
  func desktopSize(width: CGFloat, height: CGFloat) -> some View {
    #if os(iOS)
      self
    #else
      frame(minWidth: width, minHeight: height)
    #endif
  }
}
