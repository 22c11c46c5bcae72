// swift-tools-version: 6.0
import PackageDescription

// A package of its own, so that it measures what an app that depends on Staybnb gets.
let package = Package(
  name: "Benchmarks",
  platforms: [.macOS(.v14)],
  dependencies: [.package(name: "Staybnb", path: "..")],
  targets: [
    .systemLibrary(name: "CHeap"),
    .executableTarget(
      name: "ClusterBench",
      dependencies: ["CHeap", .product(name: "MapClustering", package: "Staybnb")]),
  ]
)
