import Foundation
import StaybnbCore
import StaybnbDatabase

/// The photos of stays, and the site's logo.
extension HostService {
  /// Puts a photo after a stay's others, unless it has that one. Returns the stay as it then is.
  @discardableResult
  package func add(_ photo: PhotoDesk.Prepared, to id: Listing.ID) throws -> EditableStay {
    try database.write { transaction in
      try transaction.refuseSample()
      var stay = try transaction.existingListing(id)
      try photo.save(in: transaction)
      if let url = URL(string: photo.name.address), !stay.photos.contains(url) {
        let most = ListingField.photos.mostItems
        guard stay.photos.count < most else {
          throw StayError(.againstRules, "a stay can have at most \(most) photos")
        }
        stay.photos.append(url)
        try transaction.save([stay])
      }
      return try transaction.editableStay(id)
    }
  }

  /// Keeps only these of a stay's photos, in this order and with these captions.
  package func arrangePhotos(
    _ photos: [(address: String, caption: String)], of id: Listing.ID, seenAt version: Int
  ) throws {
    let most = ListingField.photoCaptions.mostCharacters
    try database.write { transaction in
      var stay = try transaction.stayToEdit(id, seenAt: version)
      let known = stay.photos
      (stay.photos, stay.photoCaptions) = ([], [:])
      for (address, typed) in photos {
        guard let url = known.first(where: { $0.absoluteString == address }),
          !stay.photos.contains(url)
        else { continue }
        guard let caption = typed.plainText(atMost: most), caption.isPlainLine else {
          throw StayError.invalid("a caption", mustBe: "one line of at most \(most) characters")
        }
        stay.photos.append(url)
        stay.photoCaptions[address] = caption.isEmpty ? nil : caption
      }
      try transaction.save([stay])
      if stay.photos.count < known.count { try transaction.removeUnusedPhotos() }
    }
  }

  /// Why guests are not shown some of a stay's photos, by their addresses.
  package func photoProblems(of stay: Listing) throws -> [PhotoName: String] {
    let names = stay.photos.compactMap { PhotoName(address: $0.absoluteString) }
    return try database.read { try $0.photoProblems(of: names) }
  }

  package func setLogo(_ photo: PhotoDesk.Prepared) throws {
    var change = CatalogSettings.Change()
    change.appearance = [.logo: photo.name.address]
    try database.write { transaction in
      try photo.save(in: transaction)
      try transaction.save(transaction.settings().applying(change))
      try transaction.removeUnusedPhotos()
    }
  }
}
