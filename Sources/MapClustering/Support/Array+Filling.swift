import Foundation

extension Array {
  /// Makes an array without clearing it first, so that several threads can fill it.
  ///
  /// `fill` must write every element before reading it, and stay within the buffer. The elements
  /// must be plain values, which hold no references.
  @inlinable
  init(count: Int, filledBy fill: (UnsafeMutableBufferPointer<Element>) -> Void) {
    self.init(unsafeUninitializedCapacity: count) { storage, filled in
      let buffer = UnsafeMutableBufferPointer(rebasing: storage[..<count])
      preferHugePages(for: UnsafeMutableRawBufferPointer(buffer))
      fill(buffer)
      filled = count
    }
  }
}

/// Asks Linux for 2 MB pages. With 4 KB ones, a third of a large build goes to page faults.
@usableFromInline
func preferHugePages(for memory: UnsafeMutableRawBufferPointer) {
  #if os(Linux)
    let pageSize = 1 << 21
    guard memory.count >= 2 * pageSize, let start = memory.baseAddress else { return }
    let skipped = -Int(bitPattern: start) & (pageSize - 1)
    madvise(start + skipped, (memory.count - skipped) & -pageSize, MADV_HUGEPAGE)
  #endif
}
