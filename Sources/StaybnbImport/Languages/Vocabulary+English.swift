extension Vocabulary {
  static let english = Vocabulary(
    headings: [
      .listing(.id): """
      listing id, property id, stay id | ref, reference, code, uuid | property ref, property \
      code, unit id
      """,
      .listing(.title): """
      name, listing name, listing title, property name | property, headline | house name, \
      cottage name, home name
      """,
      .listing(.pricePerNight): """
      price, nightly price, night price, price night, nightly rate, rate, rate per night, per \
      night, cost per night, daily rate, base price | | nightly, pricing, base rate, price per \
      day, offers price
      """,
      .listing(.guests): """
      sleeps, capacity, accommodates, max guests, maximum guests, number of guests, max \
      occupancy | people, persons, occupancy | person capacity, guest capacity, max persons, \
      max people, number of people, number of persons, no of guests, num guests, guest count, \
      sleeps up to, max sleeps, pax
      """,
      .listing(.amenities): "amenity, facilities, features | | listing amenities",
      .listing(.latitude): "lat, gps lat, gps latitude, location lat, latitude deg",
      .listing(.longitude): """
      lon, lng, long, gps lon, gps long, gps longitude, location lng, location lon, longitude \
      deg
      """,
      .coordinates: """
      coords, gps, gps coordinates, lat lon, lat lng, lat long, latitude longitude, lon lat, \
      lng lat, long lat, longitude latitude, geolocation
      """,
      .listing(.location): """
      place, neighbourhood, neighborhood, neighbourhood group, district, village, town, city, \
      county, region, state, province, country
      """,
      .listing(.category): """
      property type, accommodation type | type, kind | home type, listing type
      """,
      .listing(.rating): """
      review score, average rating, guest rating, rating 5, rating out of 5, rating 10, rating \
      out of 10, score 10, score out of 10 | stars, score | review rate number, review rating, \
      review scores rating, star rating, avg rating
      """,
      .listing(.reviewCount): """
      number of reviews, reviews count, no of reviews, num reviews | | rating count, ratings \
      count
      """,
      .listing(.photos): """
      photo, photo url, photo urls, image, images, image url, image urls, picture, pictures, \
      picture url, picture urls | | listing images
      """,
      .listing(.photoColors): "photo colours",
      .listing(.isUnlisted): "unlisted",
      .listing(.description): "| summary, about, details",
      .listing(.host): "host name, owner, owner name",
      .listing(.bedrooms): """
      bedroom, number of bedrooms | | no of bedrooms, num bedrooms, bedroom count, bedrooms \
      number
      """,
      .listing(.beds): "bed, number of beds | | no of beds, num beds, bed count",
      .listing(.bathrooms): """
      bathroom, baths, number of bathrooms | | no of bathrooms, num bathrooms, bathroom count, \
      bathrooms number
      """,
      .listing(.cleaningFee): """
      cleaning, cleaning charge, cleaning cost | | cleaning price, final cleaning
      """,
      .listing(.includedGuests): "guests included",
      .listing(.extraGuestFee): "extra guest, extra people, extra person, extra person fee",
      .listing(.minNights): "minimum nights, min stay, minimum stay",
      .listing(.maxNights): "maximum nights, max stay, maximum stay",
      .listing(.license): """
      licence, license number, licence number, registration, registration number, permit
      """,
      .listing(.checkInTime): """
      | | check in, check in from, arrival time | arrival, check in time start, default check \
      in time
      """,
      .listing(.checkOutTime): "| | check out, check out by, departure time | departure",
      .listing(.houseRules): "| | rules",
      .listing(.address): """
      | | street address, full address, property address | address 1, address line 1 | street, \
      address full
      """,
      .listing(.arrivalNotes): """
      | | arrival instructions, check in instructions, check in notes | directions, access \
      instructions
      """,
      .postcode: "| | post code, postal code, zip, zip code",
      .hostSince: "hosting since",
      .superhost: "is superhost, host is superhost",
      .currency: "currency code",
    ],
    seasonHeadings: [
      .stay: """
      listing, property, home, house, cottage, apartment, unit, accommodation, stay name, \
      property name, listing name, listing title, title, name
      """,
      .from: "from, first night, start, start date, from date, date from, starts, begins, begin",
      .until: "to, end, end date, to date, date to, until date, date until, ends, till",
      .price: "season price, weekday price, weekday rate, weeknight price, midweek price",
      .weekendPrice: "weekend price, weekend, weekend rate, weekends, fri sat, price weekend",
      .minNights: "shortest stay",
      .arrivalDays: """
      arrival days, arrival day, arrivals, check in days, check in day, changeover, changeover \
      day, changeover days
      """,
      .name: "season, season name, name, period, label",
    ],
    lastNight: "last night, through, thru, to inclusive, until inclusive",
    counters: "number, no, num, of, the",
    limits: "max, maximum",
    names: "name",
    categories: [
      .apartment: "apartments, flat, flats, apt, condo",
      .house: "houses, entire house, holiday home",
      .cabin: "cabins, log cabin",
      .villa: "villas",
      .room: "private room",
      .camping: "campsite",
      .boat: "houseboat",
    ],
    units: [
      .guests: "guest, guests, people, person, persons, adult, adults, pax",
      .bedrooms: "bedroom, bedrooms",
      .beds: "bed, beds",
      .bathrooms: "bath, baths, bathroom, bathrooms",
      .minNights: "night, nights",
      .reviewCount: "review, reviews",
    ],
    yes: "yes, y, true, t, x",
    no: "no, n, false, f, none",
    offered: "private, shared, communal, heated, allowed, welcome",
    free: "free, included, incl, no charge",
    sums: "total, totals, subtotal, grand total, sum, average, avg, mean, median",
    months: """
      January, February, March, April, May, June, July, August, September, October, November, \
      December
      """,
    weekdays: "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday")
}
