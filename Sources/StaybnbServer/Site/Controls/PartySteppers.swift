import StaybnbCore

/// Steppers for adults, children and pets. Those that could only be zero are left out.
struct PartySteppers {
  let party: Party
  let mostGuests: Int
  let mostPets: Int
  var guestsHint: String?
  var petsHint: String?

  /// The limits stretch to hold the party, so that a guest can undo whatever a link asked for.
  var html: HTML {
    let guests = max(mostGuests, party.guests, 1)
    let steppers = [
      Stepper(
        name: "adults", label: "Adults", unit: "adult", value: party.adults, range: 1...guests,
        hint: "\(guestsHint)"),
      Stepper(
        name: "children", label: "Children", unit: "child", value: party.children,
        range: 0...guests - 1, hint: "\(GuestText.childrenAreGuests)"),
      Stepper(
        name: "pets", label: "Pets", unit: "pet", value: party.pets,
        range: 0...max(mostPets, party.pets), hint: "\(petsHint)"),
    ]
    return "\(steppers.filter { $0.range.upperBound > 0 }.map(\.html))"
  }
}

extension Party {
  /// The steppers' values by their names, for a script to set.
  var stepperValues: [String: Int] { ["adults": adults, "children": children, "pets": pets] }
}

extension Parameters {
  /// With `guests` worked out from `adults`, which the steppers send where no script adds them up.
  func countingAdults() throws(StayError) -> Parameters {
    guard let adults = try integer("adults", in: 1...Int(Int32.max)) else { return self }
    let children = try count("children") ?? 0
    return self + ["guests": adults + children]
  }
}
