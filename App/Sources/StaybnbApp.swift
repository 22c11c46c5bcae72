import StaybnbUI
import SwiftUI

@main
struct StaybnbApp: App {
  var body: some Scene {
    StaybnbScene()
  }
}
