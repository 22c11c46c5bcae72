@_exported import Foundation

public enum CGLineCap: Int32, Sendable {
  case butt, round, square
  public typealias RawValue = Int32
}

public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel
  public typealias RawValue = Int32
}
