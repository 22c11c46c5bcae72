/// Why a photo's file is not read.
enum PhotoFault: Error {
  case outside, missing, unreadable, notExported

  var warning: String {
    switch self {
    case .outside: "a photo is outside the catalogue file's folder, and was left out"
    case .missing: "a photo's file is not beside the catalogue file, and was left out"
    case .unreadable: "a photo's file cannot be read, and was left out"
    case .notExported:
      "a photo is kept in another database, and was left out; export again with --photos"
    }
  }
}
