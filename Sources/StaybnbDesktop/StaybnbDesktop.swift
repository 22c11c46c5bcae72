import AppKit
import StaybnbUI
import SwiftUI

/// The Mac app without a bundle, for `swift run StaybnbDesktop`.
@main
struct StaybnbDesktop: App {
  init() {
    // A bare executable starts in the background, with no Dock icon, menu bar or keyboard focus.
    NSApplication.shared.setActivationPolicy(.regular)
    Task { NSApplication.shared.activate(ignoringOtherApps: true) }
  }

  var body: some Scene {
    StaybnbScene()
  }
}
