import StaybnbCore

/// Which page of a long list is asked for, and the links to its neighbours.
struct Pager {
  let size: Int
  private let number: Int
  private let visit: ConsoleVisit

  init(_ visit: ConsoleVisit, size: Int) throws {
    (self.visit, self.size) = (visit, size)
    number = try visit.parameters.integer("page", in: 1...1_000_000) ?? 1
  }

  var offset: Int { (number - 1) * size }

  func html(total: Int) -> HTML {
    html(hasMore: offset + size < total, count: " of \(max(1, (total + size - 1) / size))")
  }

  /// Nothing where all of the list is on its first page.
  func html(hasMore: Bool, count: String = "") -> HTML {
    func link(_ title: String, to page: Int, where isThere: Bool) -> HTML {
      let address = visit.route.with(
        visit.parameters.setting(["page": page == 1 ? nil : page], of: "page"))
      return isThere ? .linkButton(title, to: address) : "<span></span>"
    }
    return .when(
      hasMore || number > 1,
      """
      <nav class="pager" aria-label="Pages">\(link("Previous", to: number - 1, where: number > 1))\
      <span class="soft">Page \(number)\(count)</span>\(link("Next", to: number + 1, where: hasMore))</nav>
      """)
  }
}

extension Parameters {
  /// The same, with `others` in place of those with these names.
  func setting(_ others: Parameters, of names: String...) -> Parameters {
    Parameters(items.filter { !names.contains($0.name) }) + others
  }
}
