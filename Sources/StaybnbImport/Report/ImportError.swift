/// Why an import failed. The catalogue is as it was.
package struct ImportError: Error, Sendable, CustomStringConvertible {
  /// One line that names the cause.
  package let cause: String
  /// The rows and reasons of a file that was read to its end and gave nothing.
  package let report: ImportReport?

  init(_ cause: String, report: ImportReport? = nil) {
    self.cause = cause
    self.report = report
  }

  /// It may work if it is run again.
  static let overtaken = ImportError(
    "some of its stays were changed by someone else while the files were read; import again")

  package var isOvertaken: Bool { cause == Self.overtaken.cause }

  package var description: String { cause + ". Nothing was imported." }

  /// Runs `body`, and adds the file's name to what it finds wrong with the file.
  static func naming<Result>(_ path: String, _ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as ReadError {
      let place = path + (error.line.map { ", line \($0)" } ?? "")
      let hint = error == .unknownEncoding ? ", or name its encoding with --encoding" : ""
      throw ImportError("\(place): \(error.cause)\(hint)")
    }
  }
}
