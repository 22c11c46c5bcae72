/// Who is coming.
public struct Party: Hashable, Sendable {
  /// How many people, children included.
  public var guests: Int
  /// How many of the guests are children. At least one guest must be an adult.
  public var children: Int
  /// How many pets.
  public var pets: Int

  /// Makes a party. A stay checks it when it is priced or booked.
  public init(guests: Int, children: Int = 0, pets: Int = 0) {
    self.guests = guests
    self.children = children
    self.pets = pets
  }

  /// The guests who are not children.
  public var adults: Int { guests &- children }

  /// The nearest party within these limits. It has an adult, unless it has no guests.
  package func fitted(toGuests guestRange: ClosedRange<Int>, pets petRange: ClosedRange<Int>)
    -> Party
  {
    let guests = guestRange.nearest(to: guests)
    return Party(
      guests: guests, children: (0...max(0, guests - 1)).nearest(to: children),
      pets: petRange.nearest(to: pets))
  }

  /// Throws where no stay could take it.
  package func check() throws(StayError) {
    guard guests > 0 else { throw StayError(.againstRules, GuestText.noGuests, field: "guests") }
    guard children >= 0 else { throw .invalid("children", mustBe: "0 or more") }
    guard pets >= 0 else { throw .invalid("pets", mustBe: "0 or more") }
    guard adults > 0 else { throw StayError(.againstRules, GuestText.noAdults, field: "children") }
  }

  /// `guests`, and `children` and `pets` where there are any.
  package var parameters: Parameters {
    ["guests": guests, "children": children == 0 ? nil : children, "pets": pets == 0 ? nil : pets]
  }
}
