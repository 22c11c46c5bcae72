import Foundation
import StaybnbCore

extension Rates {
  /// Every kind of rate. With a base of 100 and the standard fees, 1 to 8 March 2027 costs 963.04
  /// for two adults, a child and a dog.
  package static func example() throws -> Rates {
    let json = """
      {"weekendPrice": 130,
       "seasons": [
         {"name": "Summer", "from": "07-01", "until": "09-01", "price": 200, "weekendPrice": 240,
          "minNights": 7, "arrivalDays": ["sat"]},
         {"name": "Festival", "from": "2027-08-10", "until": "2027-08-13", "price": 300}],
       "discounts": [{"minNights": 7, "percent": 10}, {"minNights": 28, "percent": 25}],
       "petFee": 30, "maxPets": 2,
       "taxes": [{"name": "Tourist tax", "amount": 2, "per": "adultNight", "maxNights": 7},
                 {"name": "Lodging tax", "percent": 6}]}
      """
    return try Rates(json: Data(json.utf8))
  }
}
