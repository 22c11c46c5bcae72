import MapClustering
import MapKit
import StaybnbCore
import StaybnbModels

extension Listing {
  /// Where the stay is, as MapKit takes it.
  public var coordinate: CLLocationCoordinate2D { point.location }
}

extension MKCoordinateRegion {
  /// The region that holds the coordinates with a margin, the short way round longitude 180. O(n).
  ///
  /// One coordinate gives a neighbourhood. Those that are NaN or out of range are passed over, and
  /// with none left it is the whole world. The spans are always ones that MapKit accepts.
  public init(coordinates: [CLLocationCoordinate2D]) {
    let places = coordinates.map { (latitude: $0.latitude, longitude: $0.longitude) }
    let region = MapRegion(framing: places)
    self.init(
      center: region.center.location,
      span: MKCoordinateSpan(
        latitudeDelta: region.latitudeDelta, longitudeDelta: region.longitudeDelta))
  }
}

extension Coordinate {
  var location: CLLocationCoordinate2D {
    CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
  }
}

extension MapRegion {
  var mapKitRect: MKMapRect {
    MKMapRect(x: rect.x, y: rect.y, width: rect.width, height: rect.height)
  }
}

extension MapRect {
  init(mapKit rect: MKMapRect) {
    self.init(x: rect.origin.x, y: rect.origin.y, width: rect.size.width, height: rect.size.height)
  }
}
