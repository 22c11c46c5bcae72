// What Apple's Foundation has and Linux's lacks.

extension URL {
  public static var applicationSupportDirectory: URL { get }
}
