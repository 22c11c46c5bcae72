@_exported import Foundation

public struct CGAffineTransform: Equatable, Sendable {
  public init(scaleX sx: CGFloat, y sy: CGFloat)
  public init(translationX tx: CGFloat, y ty: CGFloat)
  public static var identity: CGAffineTransform { get }
}

public enum CGLineCap: Int32, Sendable {
  case butt, round, square
  public typealias RawValue = Int32
}

public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel
  public typealias RawValue = Int32
}
