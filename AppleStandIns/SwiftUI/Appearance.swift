extension View {
  nonisolated public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View
  nonisolated public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle>(
    _ primary: S1, _ secondary: S2
  ) -> some View
  nonisolated public func tint<S: ShapeStyle>(_ tint: S?) -> some View
  @_disfavoredOverload nonisolated public func tint(_ tint: Color?) -> some View
  nonisolated public func background<V: View>(
    alignment: Alignment = .center, @ViewBuilder content: () -> V
  ) -> some View
  nonisolated public func background<S: ShapeStyle>(
    _ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all
  ) -> some View
  nonisolated public func background<S: ShapeStyle, T: Shape>(
    _ style: S, in shape: T, fillStyle: FillStyle = FillStyle()
  ) -> some View
  nonisolated public func background<S: ShapeStyle, T: InsettableShape>(
    _ style: S, in shape: T, fillStyle: FillStyle = FillStyle()
  ) -> some View
  @_disfavoredOverload nonisolated public func background<V: View>(
    _ background: V, alignment: Alignment = .center
  ) -> some View
  nonisolated public func overlay<V: View>(
    alignment: Alignment = .center, @ViewBuilder content: () -> V
  ) -> some View
  nonisolated public func overlay<S: ShapeStyle>(
    _ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all
  ) -> some View
  @_disfavoredOverload nonisolated public func overlay<V: View>(
    _ overlay: V, alignment: Alignment = .center
  ) -> some View
  nonisolated public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle())
    -> some View
  nonisolated public func clipped(antialiased: Bool = false) -> some View
  nonisolated public func opacity(_ opacity: Double) -> some View
  nonisolated public func hidden() -> some View
  nonisolated public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> some View
  nonisolated public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View
  nonisolated public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)
    -> some View
  nonisolated public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View
}
