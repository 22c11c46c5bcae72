import StaybnbCore

/// A stay's pictures, on the page and in the full-screen viewer.
struct StayGallery {
  let listing: Listing

  private var pictures: StayPictures { StayPictures(listing: listing) }
  private var count: Int { pictures.count }

  var html: HTML {
    let links = (0..<count).map { index -> HTML in
      let counter = HTML.when(
        count > 1, #"<span class="stay-count" aria-hidden="true">\#(index + 1) / \#(count)</span>"#)
      return """
        <a href="\(pictures.address(index))" data-picture="\(index)">\
        \(pictures.image(index, in: index == 0 ? .cover : .tile, alt: caption(index), isEager: index == 0))\(counter)</a>
        """
    }
    let showAll: HTML = """
      <button class="button stay-show-all needs-script" type="button" data-picture="0"
        aria-haspopup="dialog">\(Icon.grid)Show all \(count) \(pictures.isDrawn ? "pictures" : "photos")</button>
      """
    return """
      <section class="stay-gallery card-media" aria-label="Pictures">
        <div class="card-gallery">\(links)</div>
        \(HTML.when(pictures.isDrawn, #"<p class="stay-drawn">Illustrations, not photos</p>"#))
        \(HTML.when(count > 1, showAll))
      </section>
      """
  }

  var viewer: HTML {
    let figures = (0..<count).map { index -> HTML in
      "<figure><figcaption>\(caption(index))</figcaption>\(pictures.image(index, in: .viewer))</figure>"
    }
    let arrows: HTML = """
      <button class="card-step" type="button" data-step="-1"
        aria-label="Previous picture">\(Icon.chevronLeft)</button>
      <button class="card-step" type="button" data-step="1"
        aria-label="Next picture">\(Icon.chevronRight)</button>
      """
    return """
      <dialog class="viewer" id="viewer" aria-label="Picture viewer">
        <div class="card-media">
          \(HTML.closeButton(of: "viewer"))
          <div class="card-gallery" tabindex="0" role="group" aria-label="All pictures">\(figures)</div>
          \(HTML.when(count > 1, arrows))
        </div>
      </dialog>
      """
  }

  /// The first picture beside the title, to say which stay a sheet is about.
  var thumbnail: HTML {
    """
    <div class="sheet-stay">
      \(pictures.thumbnail)
      <div><strong>\(listing.title)</strong><p class="stay-note">\(listing.shortLocation)</p></div>
    </div>
    """
  }

  private func caption(_ index: Int) -> String { listing.pictureCaption(index, of: count) }
}
