import StaybnbModels
import SwiftUI

/// Pages that a finger swipes sideways, one at a time.
struct SwipingPager: View {
  let pages: [Gallery.Picture]
  @Binding var index: Int
  let page: (Gallery.Picture) -> PhotoTile

  var body: some View {
    TabView(selection: $index) {
      ForEach(pages) { page($0).tag($0.id) }
    }
    .swipingPages()
  }
}
