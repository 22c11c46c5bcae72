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
    .testTarget(name: "MapClusteringTests", dependencies: ["MapClustering"]),
  ]
)
