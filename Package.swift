// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Staybnb",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .executable(name: "staybnb", targets: ["StaybnbCLI"]),
    .library(name: "MapClustering", targets: ["MapClustering"]),
    .library(name: "StaybnbCore", targets: ["StaybnbCore"]),
    .library(name: "StaybnbModels", targets: ["StaybnbModels"]),
    .library(name: "StaybnbStore", targets: ["StaybnbStore"]),
    .library(name: "StaybnbClient", targets: ["StaybnbClient"]),
  ],
  targets: [
    .target(name: "MapClustering"),
    .target(name: "StaybnbCore", dependencies: ["MapClustering"]),
    .target(name: "StaybnbScenes", dependencies: ["StaybnbCore"]),
    .systemLibrary(
      name: "CMicrohttpd", pkgConfig: "libmicrohttpd",
      providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "StaybnbStore", dependencies: ["CSQLite", "StaybnbCore"]),
    .target(name: "StaybnbClient", dependencies: ["StaybnbCore"]),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    .target(name: "StaybnbImport", dependencies: ["CZlib", "StaybnbCore"]),
    .target(
      name: "StaybnbModels", dependencies: ["MapClustering", "StaybnbCore", "StaybnbScenes"]),
    .target(name: "HTTPServer", dependencies: ["CMicrohttpd"]),
    .target(
      name: "StaybnbServer", dependencies: ["CZlib", "HTTPServer", "StaybnbCore", "StaybnbScenes"],
      resources: [.copy("Assets")]),
    .executableTarget(
      name: "StaybnbCLI", dependencies: ["StaybnbImport", "StaybnbServer", "StaybnbStore"]),
    .testTarget(name: "StaybnbCLITests", dependencies: ["StaybnbCLI"]),
    .target(
      name: "StaybnbTestSupport", dependencies: ["StaybnbCore", "StaybnbStore"],
      path: "Tests/StaybnbTestSupport"),
    .testTarget(name: "StaybnbCoreTests", dependencies: ["StaybnbTestSupport"]),
    .testTarget(name: "StaybnbScenesTests", dependencies: ["StaybnbScenes"]),
    .testTarget(name: "StaybnbImportTests", dependencies: ["StaybnbImport", "StaybnbStore"]),
    .testTarget(
      name: "StaybnbStoreTests", dependencies: ["StaybnbTestSupport"], exclude: ["Fixtures"]),
    .testTarget(
      name: "StaybnbClientTests",
      dependencies: ["StaybnbClient", "StaybnbModels", "StaybnbServer", "StaybnbTestSupport"]),
    .testTarget(name: "StaybnbModelsTests", dependencies: ["StaybnbModels", "StaybnbTestSupport"]),
    .testTarget(name: "StaybnbServerTests", dependencies: ["StaybnbServer", "StaybnbTestSupport"]),
    .testTarget(name: "HTTPServerTests", dependencies: ["HTTPServer"]),
    .testTarget(name: "MapClusteringTests", dependencies: ["MapClustering"]),
  ]
)

// A manifest runs on the machine that builds, so this covers builds for iOS too.
#if os(macOS)
  package.products += [
    .library(name: "StaybnbUI", targets: ["StaybnbUI"]),
    .executable(name: "StaybnbDesktop", targets: ["StaybnbDesktop"]),
  ]
  package.targets += [
    .target(name: "StaybnbUI", dependencies: ["StaybnbClient", "StaybnbModels", "StaybnbStore"]),
    .executableTarget(name: "StaybnbDesktop", dependencies: ["StaybnbUI"]),
  ]
#endif
