@_exported import Foundation

public typealias CLLocationDegrees = Double

public typealias CLLocationDistance = Double

public struct CLLocationCoordinate2D: Sendable {
  public var latitude: CLLocationDegrees
  public var longitude: CLLocationDegrees
  public init()
  public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees)
}
