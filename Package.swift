// swift-tools-version: 6.0
import PackageDescription

// A manifest runs on the machine that builds, so this covers builds for iOS too.
#if os(macOS)
  let hasSwiftUI = true
#else
  let hasSwiftUI = false
#endif

let package = Package(
  name: "Staybnb",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .executable(name: "staybnb", targets: ["StaybnbCLI"]),
    .library(name: "MapClustering", targets: ["MapClustering"]),
    .library(name: "ClusteredMap", targets: ["ClusteredMap"]),
    .library(name: "StaybnbCore", targets: ["StaybnbCore"]),
    .library(name: "StaybnbModels", targets: ["StaybnbModels"]),
    .library(name: "StaybnbStore", targets: ["StaybnbStore"]),
    .library(name: "StaybnbClient", targets: ["StaybnbClient"]),
  ],
  targets: [
    // System libraries. What the app links needs only SQLite.
    .systemLibrary(name: "CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
    .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
    .systemLibrary(
      name: "CICal", pkgConfig: "libical", providers: [.apt(["libical-dev"]), .brew(["libical"])]),
    .systemLibrary(name: "CMalloc"),
    .systemLibrary(
      name: "CMicrohttpd", pkgConfig: "libmicrohttpd",
      providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .systemLibrary(
      name: "CPostgres", pkgConfig: "libpq", providers: [.apt(["libpq-dev"]), .brew(["libpq"])]),
    .systemLibrary(
      name: "CSodium", pkgConfig: "libsodium",
      providers: [.apt(["libsodium-dev"]), .brew(["libsodium"])]),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(
      name: "CZip", pkgConfig: "libzip", providers: [.apt(["libzip-dev"]), .brew(["libzip"])]),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),

    // Modules, from the lowest layer up.
    .target(name: "MapClustering"),
    .target(name: "HTTPServer", dependencies: ["CMicrohttpd"]),
    .target(name: "StaybnbCore", dependencies: ["MapClustering"]),
    .target(
      name: "ClusteredMap", dependencies: ["MapClustering"], exclude: hasSwiftUI ? [] : ["Views"]),
    .target(name: "StaybnbDatabase", dependencies: ["MapClustering", "StaybnbCore"]),
    .target(name: "StaybnbScenes", dependencies: ["StaybnbCore"]),
    .target(name: "StaybnbSearch", dependencies: ["MapClustering", "StaybnbCore"]),
    .target(
      name: "StaybnbBackend",
      dependencies: ["MapClustering", "StaybnbCore", "StaybnbDatabase", "StaybnbSearch"]),
    .target(name: "StaybnbClient", dependencies: ["MapClustering", "StaybnbCore"]),
    .target(
      name: "StaybnbImport",
      dependencies: [
        "CExpat", "CICal", "CZip", "CZlib", "MapClustering", "StaybnbBackend", "StaybnbCore",
      ],
      linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    .target(
      name: "StaybnbModels",
      dependencies: ["ClusteredMap", "MapClustering", "StaybnbCore", "StaybnbScenes"]),
    .target(
      name: "StaybnbPostgres", dependencies: ["CPostgres", "StaybnbCore", "StaybnbDatabase"]),
    .target(
      name: "StaybnbServices",
      dependencies: ["CCurl", "CSodium", "StaybnbBackend", "StaybnbCore", "StaybnbDatabase"]),
    .target(
      name: "StaybnbStore",
      dependencies: ["CSQLite", "StaybnbBackend", "StaybnbCore", "StaybnbDatabase"]),
    .target(
      name: "StaybnbServer",
      dependencies: [
        "CMalloc", "CZlib", "HTTPServer", "MapClustering", "StaybnbBackend", "StaybnbCore",
        "StaybnbDatabase", "StaybnbImport", "StaybnbScenes", "StaybnbServices",
      ],
      resources: [.copy("Assets")]),
    .executableTarget(
      name: "StaybnbCLI",
      dependencies: [
        "HTTPServer", "StaybnbBackend", "StaybnbCore", "StaybnbDatabase", "StaybnbImport",
        "StaybnbPostgres", "StaybnbServer", "StaybnbServices", "StaybnbStore",
      ]),

    .target(
      name: "StaybnbTestSupport", dependencies: ["StaybnbPostgres", "StaybnbStore"],
      path: "Tests/StaybnbTestSupport"),
    .testTarget(name: "ClusteredMapTests", dependencies: ["ClusteredMap"]),
    .testTarget(name: "HTTPServerTests", dependencies: ["HTTPServer"]),
    .testTarget(name: "MapClusteringTests", dependencies: ["MapClustering"]),
    .testTarget(name: "StaybnbBackendTests", dependencies: ["StaybnbTestSupport"]),
    .testTarget(name: "StaybnbCLITests", dependencies: ["StaybnbCLI"]),
    .testTarget(
      name: "StaybnbClientTests",
      dependencies: ["StaybnbClient", "StaybnbModels", "StaybnbServer", "StaybnbTestSupport"]),
    .testTarget(name: "StaybnbCoreTests", dependencies: ["StaybnbTestSupport"]),
    .testTarget(
      name: "StaybnbImportTests",
      dependencies: ["StaybnbImport", "StaybnbServices", "StaybnbTestSupport"], exclude: ["Inputs"]),
    .testTarget(name: "StaybnbModelsTests", dependencies: ["StaybnbModels", "StaybnbTestSupport"]),
    .testTarget(name: "StaybnbScenesTests", dependencies: ["StaybnbScenes"]),
    .testTarget(
      name: "StaybnbServerTests",
      dependencies: ["StaybnbServer", "StaybnbServices", "StaybnbTestSupport"]),
    .testTarget(
      name: "StaybnbServicesTests", dependencies: ["StaybnbServices", "StaybnbTestSupport"]),
    .testTarget(
      name: "StaybnbStoreTests", dependencies: ["StaybnbTestSupport"], exclude: ["Fixtures"]),
  ]
)

if hasSwiftUI {
  package.products += [
    .library(name: "StaybnbUI", targets: ["StaybnbUI"]),
    .executable(name: "StaybnbDesktop", targets: ["StaybnbDesktop"]),
  ]
  package.targets += [
    .target(
      name: "StaybnbUI",
      dependencies: [
        "ClusteredMap", "MapClustering", "StaybnbClient", "StaybnbCore", "StaybnbModels",
        "StaybnbScenes", "StaybnbStore",
      ]),
    .executableTarget(name: "StaybnbDesktop", dependencies: ["StaybnbUI"]),
  ]
}
