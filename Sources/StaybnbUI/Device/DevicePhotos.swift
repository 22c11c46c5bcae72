import Foundation
import ImageIO
import StaybnbClient
import StaybnbModels
import SwiftUI

/// The photos of every tile in the process.
@MainActor let devicePhotos = PhotoLibrary<Image> { request in
  try await downloads.photo(at: request.download) { downsampled($0, toSide: request.side) }
}

private let downloads = PhotoDownloads(
  folder: URL.cachesDirectory.appending(path: "Staybnb/Photos"))

/// Decodes a photo upright and no larger than asked, without ever holding it at full size.
private func downsampled(_ file: Data, toSide side: Int) -> Image? {
  let options: [CFString: Any] = [
    kCGImageSourceCreateThumbnailFromImageAlways: true,
    kCGImageSourceCreateThumbnailWithTransform: true,
    kCGImageSourceShouldCacheImmediately: true,
    kCGImageSourceThumbnailMaxPixelSize: side,
  ]
  guard let source = CGImageSourceCreateWithData(file as CFData, nil),
    let image = CGImageSourceCreateThumbnailAtIndex(source, 0, options as CFDictionary)
  else { return nil }
  return Image(decorative: image, scale: 1)
}
