import HTTPServer
import StaybnbBackend
import StaybnbCore
import StaybnbScenes

/// The illustrated scenes that stand in for photos.
enum SceneRoutes {
  static func scene(of id: Listing.ID, index: Int, stays: GuestService) throws -> Response {
    let scene = StayScene(listing: try stays.listingWithoutReviews(id), index: index)
    var response = Response(type: "image/svg+xml", body: Array(SceneSVG.render(scene).utf8))
    response.headers["Cache-Control"] = "public, max-age=86400"
    return response
  }
}
