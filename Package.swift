// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Staybnb",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(name: "MapClustering", targets: ["MapClustering"])
  ],
  targets: [
    .target(name: "MapClustering"),
    .systemLibrary(
      name: "CMicrohttpd", pkgConfig: "libmicrohttpd",
      providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .target(name: "HTTPServer", dependencies: ["CMicrohttpd"]),
    .testTarget(name: "MapClusteringTests", dependencies: ["MapClustering"]),
  ]
)
