/// A column of numbers stored sideways: for each *sheet* of 512 numbers, one plane for each bit.
///
/// A plane is 64 bytes, so a few vector operations test 512 numbers. Bits that no number uses
/// take no room.
struct BitPlanes {
  /// A bit for each number of a sheet, in eight *blocks* of 64.
  typealias Plane = SIMD8<UInt64>

  /// How many bits each number has, from 0 to 64.
  let width: Int
  /// Each sheet's planes, from the lowest bit up.
  let planes: [Plane]

  /// The largest number that fits.
  var limit: UInt64 { .max >> (64 - width) }

  subscript(position: Int) -> UInt64 {
    (0..<width).reduce(0) { number, bit in
      let word = plane(bit, of: position >> 9)[position >> 6 & 7]
      return number | (word &>> UInt64(position) & 1) &<< UInt64(bit)
    }
  }

  @inline(__always)
  func plane(_ bit: Int, of sheet: Int) -> Plane { planes[width &* sheet &+ bit] }

  /// The sheet's numbers that are at least `bound`, which must fit.
  ///
  /// It compares from the lowest bit up, and a later difference overrules an earlier one.
  @inline(__always)
  func numbers(atLeast bound: UInt64, in sheet: Int) -> Plane {
    var (result, rest) = (Plane(repeating: .max), bound)
    withPlanes(of: sheet) { planes in
      for plane in planes {
        if rest & 1 == 1 { result &= plane } else { result |= plane }
        rest &>>= 1
      }
    }
    return result
  }

  /// The lowest of the block's numbers whose bit is set in `chosen`, which must have one.
  @inline(__always)
  func lowest(of chosen: UInt64, in block: Int) -> UInt64 {
    var (candidates, lowest) = (chosen, UInt64(0))
    withPlanes(of: block &>> 3) { planes in
      UnsafeRawBufferPointer(planes).withMemoryRebound(to: UInt64.self) { words in
        var place = words.count &- 8 &+ block & 7
        while place >= 0 {
          let zeros = candidates & ~words[place]
          candidates = zeros == 0 ? candidates : zeros
          lowest = lowest &<< 1 | (zeros == 0 ? 1 : 0)
          place &-= 8
        }
      }
    }
    return lowest
  }

  /// One bounds check for the sheet, in place of one for each plane.
  @inline(__always)
  private func withPlanes(of sheet: Int, _ body: (UnsafeBufferPointer<Plane>) -> Void) {
    precondition(sheet >= 0 && width * (sheet + 1) <= planes.count)
    planes.withUnsafeBufferPointer {
      body(UnsafeBufferPointer(start: $0.baseAddress?.advanced(by: width &* sheet), count: width))
    }
  }
}

extension BitPlanes {
  /// One sheet's numbers on their way to becoming planes.
  struct Rows: ~Copyable {
    /// Number `n` of block `b` is word `8 * n + b`, so that eight blocks are turned at once.
    private let words = UnsafeMutablePointer<UInt64>.allocate(capacity: 512)

    init() { words.initialize(repeating: 0, count: 512) }

    deinit { words.deallocate() }

    @inline(__always)
    func set(_ number: UInt64, at position: Int) {
      words[(position & 63) &* 8 &+ position &>> 6 & 7] = number
    }

    /// Transposes each block, by swapping ever smaller squares of bits as far as `width` needs.
    func write(width: Int, to planes: UnsafeMutableBufferPointer<Plane>, sheet: Int) {
      var (mask, side) = (UInt64.max, 32)
      while side > 0 {
        mask ^= mask &<< UInt64(side)
        for row in stride(from: 0, to: width, by: 2 * side) {
          let (upper, lower) = (words + 8 * row, words + 8 * (row + side))
          for word in 0..<8 * side {
            let difference = (upper[word] &>> UInt64(side) ^ lower[word]) & mask
            upper[word] ^= difference &<< UInt64(side)
            lower[word] ^= difference
          }
        }
        side /= 2
      }
      UnsafeMutableRawBufferPointer(
        UnsafeMutableBufferPointer(rebasing: planes[(width * sheet)...])
      )
      .copyMemory(from: UnsafeRawBufferPointer(start: words, count: width * 64))
    }
  }
}
