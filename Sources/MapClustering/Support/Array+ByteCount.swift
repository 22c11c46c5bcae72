extension Array {
  var byteCount: Int { capacity * MemoryLayout<Element>.stride }
}
