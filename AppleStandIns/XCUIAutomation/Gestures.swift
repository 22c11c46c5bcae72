extension XCUIElement {
  public func swipeUp()
}
