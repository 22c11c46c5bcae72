/// Why a photo file is left out.
enum PhotoFault: Error {
  case outside, missing, unreadable, tooLarge, heic, notAnImage, notExported

  var warning: String {
    switch self {
    case .outside: "a photo is outside the catalogue file's folder, and was left out"
    case .missing: "a photo's file is not beside the catalogue file, and was left out"
    case .unreadable: "a photo's file cannot be read, and was left out"
    case .tooLarge:
      "a photo is over the limit of \(PhotoFolder.megabyteLimit) MB, and was left out"
    case .heic:
      "a photo is HEIC, which most browsers cannot show, and was left out; export it as JPEG "
        + "from Photos or Preview, or run heif-convert"
    case .notAnImage: "a photo is not a JPEG, PNG, WebP, GIF or AVIF image, and was left out"
    case .notExported:
      "a photo is kept in another database, and was left out; export again with --photos"
    }
  }
}
