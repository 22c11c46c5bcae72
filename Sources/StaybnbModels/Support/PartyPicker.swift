import StaybnbCore

/// Steppers for adults, children and pets. A value outside its range becomes the nearest inside.
package struct PartyPicker: Hashable, Sendable {
  private(set) var party: Party
  private let guestRange: ClosedRange<Int>
  package let petRange: ClosedRange<Int>

  /// Where `guestRange` starts at 0, as in a search, no guests means any number.
  init(_ party: Party, guestRange: ClosedRange<Int>, petRange: ClosedRange<Int>) {
    self.party = party.fitted(toGuests: guestRange, pets: petRange)
    self.guestRange = guestRange
    self.petRange = petRange
  }

  package var adults: Int {
    get { party.adults }
    set { party.guests = adultRange.nearest(to: newValue) + children }
  }

  /// The first child brings an adult, where there was none.
  package var children: Int {
    get { party.children }
    set {
      let children = childRange.nearest(to: newValue)
      party.guests = max(adults, min(1, children)) + children
      party.children = children
    }
  }

  package var pets: Int {
    get { party.pets }
    set { party.pets = petRange.nearest(to: newValue) }
  }

  package var adultRange: ClosedRange<Int> {
    (children > 0 ? 1 : guestRange.lowerBound)...guestRange.upperBound - children
  }

  package var childRange: ClosedRange<Int> { 0...max(0, guestRange.upperBound - max(1, adults)) }

  package var offersChildren: Bool { guestRange.upperBound > 1 }
  package var offersPets: Bool { petRange.upperBound > 0 }

  package var adultsText: String {
    adults == 0 ? "Any number of adults" : Wording.count(adults, "adult")
  }

  package var childrenText: String {
    children == 0 ? "No children" : Wording.count(children, "child", "children")
  }

  package var petsText: String { pets == 0 ? "No pets" : Wording.count(pets, "pet") }
}
