import StaybnbCore
import Testing

struct AccentColorTests {
  @Test func everyColourGivesShadesThatCanBeRead() throws {
    let steps = ["00", "40", "80", "c0", "ff"]
    let (white, night) = try (#require(AccentColor("#ffffff")), #require(AccentColor("#172023")))
    #expect(try white.contrast(with: #require(AccentColor("#767676"))).rounded(.down) == 4)
    for text in steps.flatMap({ red in
      steps.flatMap { green in steps.map { "#\(red)\(green)\($0)" } }
    }) {
      let color = try #require(AccentColor(text))
      for (shades, page) in [(color.light, white), (color.dark, night)] {
        let pairs = [
          (shades.accent, page), (shades.text, shades.accent), (shades.text, shades.strong),
          (shades.strong, shades.wash),
        ]
        #expect(pairs.allSatisfy { $0.contrast(with: $1) >= 4.5 }, "\(text)")
      }
    }
  }

  @Test(arguments: ["", "red", "#12345", "#+12345", "#12345g", "#１２"]) func otherTextIsRefused(
    text: String
  ) {
    #expect(AccentColor(text) == nil)
  }
}
