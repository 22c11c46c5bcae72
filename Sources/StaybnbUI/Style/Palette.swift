import StaybnbCore
import StaybnbScenes
import SwiftUI

/// One of the site's colours, in its light and dark forms.
struct Palette: ShapeStyle {
  static let accent = Palette(light: 0x0B7A75, dark: 0x4FC9BF)
  static let accentWash = Palette(light: 0xE6F3F1, dark: 0x15302F)
  static let onAccent = Palette(light: 0xFFFFFF, dark: 0x06211F)
  static let ink = Palette(light: 0x17262A, dark: 0xEDF2F1)
  static let inkSoft = Palette(light: 0x58686C, dark: 0xA2B1B2)
  static let surface = Palette(light: 0xFFFFFF, dark: 0x101719)
  static let raised = Palette(light: 0xFFFFFF, dark: 0x1B2528)
  static let sunken = Palette(light: 0xF4F6F5, dark: 0x172023)
  static let line = Palette(light: 0xE1E6E5, dark: 0x2B383B)
  static let danger = Palette(light: 0xB3361F, dark: 0xFF9B87)

  let light: SceneColor
  let dark: SceneColor

  func color(in scheme: ColorScheme) -> Color {
    Color(scene: scheme == .dark ? dark : light)
  }

  func resolve(in environment: EnvironmentValues) -> Color {
    color(in: environment.colorScheme)
  }
}

extension Color {
  init(scene color: SceneColor) {
    self.init(.sRGB, red: color.red, green: color.green, blue: color.blue, opacity: color.opacity)
  }
}
