import StaybnbCore
import StaybnbScenes

/// The pictures of a stay: its photos, or else its scenes. A scene never stands in for a photo.
struct StayPictures {
  /// Where a picture stands, which decides the copies that a browser chooses from.
  enum Frame {
    case thumbnail, card, cover, tile, viewer

    /// A card gets no more than 800 pixels on any screen, which keeps a page of them light.
    fileprivate var largestSide: Int {
      switch self {
      case .thumbnail: 400
      case .card: 800
      case .cover, .tile: 1280
      case .viewer: PhotoName.largestSide
      }
    }

    fileprivate var sizes: String {
      switch self {
      case .thumbnail: "120px"
      case .card: "(width < 700px) 100vw, 340px"
      case .cover: "(width < 700px) 100vw, 700px"
      case .tile: "(width < 700px) 100vw, 340px"
      case .viewer: "100vw"
      }
    }
  }

  let listing: Listing

  var isDrawn: Bool { listing.photos.isEmpty }
  var count: Int { listing.pictureCount }

  /// Says that a picture is a scene. It lies over the corner of the element that holds both.
  var label: HTML { .when(isDrawn, #"<span class="drawn-label">Illustration</span>"#) }

  func address(_ index: Int) -> String {
    isDrawn
      ? Route.scene(listing.id, index: index).description : listing.photos[index].absoluteString
  }

  /// A kept photo that `waits` has no source until `cards/gallery.js` gives it one: a browser would
  /// otherwise load every picture of every card.
  func image(
    _ index: Int, in frame: Frame, alt: String = "", isEager: Bool = false, waits: Bool = false
  )
    -> HTML
  {
    let manner: HTML = #"alt="\#(alt)" loading="\#(isEager ? "eager" : "lazy")" decoding="async""#
    guard let name = PhotoName(address: address(index)) else {
      let photo = HTML.when(!isDrawn, #" data-photo referrerpolicy="no-referrer""#)
      return #"<img src="\#(address(index))" \#(manner)\#(photo)>"#
    }
    let copies = PhotoName.sides.filter { $0 <= frame.largestSide }
      .map { "\(name.address(covering: $0)) \($0)w" }.joined(separator: ", ")
    let source: HTML =
      waits
      ? #"data-srcset="\#(copies)""#
      : #"src="\#(name.address(covering: frame.largestSide))" srcset="\#(copies)" data-photo"#
    return #"<img \#(source) sizes="\#(frame.sizes)" \#(manner)>"#
  }

  /// The first picture, for a small frame.
  var thumbnail: HTML { #"<div class="thumbnail">\#(image(0, in: .thumbnail))\#(label)</div>"# }
}
