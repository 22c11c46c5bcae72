extension Vocabulary {
  static let dutch = Vocabulary(
    headings: [
      .listing(.id): "referentie, kenmerk, objectnummer",
      .listing(.title): "naam | accommodatie, woning, huis",
      .listing(.pricePerNight): """
      prijs per nacht, prijs nacht, prijs, nachtprijs, tarief per nacht | tarief
      """,
      .listing(.guests): """
      gasten, aantal gasten, aantal personen, max gasten, capaciteit | slaapplaatsen
      """,
      .listing(.amenities): "voorzieningen, faciliteiten",
      .listing(.latitude): "breedtegraad",
      .listing(.longitude): "lengtegraad",
      .coordinates: "coördinaten, gps-coördinaten",
      .listing(.location): "locatie, buurt, wijk, dorp, plaats, stad, gemeente, provincie, regio",
      .listing(.category): "type accommodatie, woningtype | soort",
      .listing(.rating): "beoordeling, waardering",
      .listing(.reviewCount): "beoordelingen, aantal beoordelingen, recensies",
      .listing(.photos): "foto's, afbeelding, afbeeldingen",
      .listing(.description): "beschrijving, omschrijving",
      .listing(.host): "verhuurder, eigenaar, gastheer",
      .listing(.bedrooms): "slaapkamers, aantal slaapkamers",
      .listing(.beds): "bedden, aantal bedden",
      .listing(.bathrooms): "badkamers, aantal badkamers",
      .listing(.cleaningFee): "schoonmaak, schoonmaakkosten, eindschoonmaak",
      .listing(.includedGuests): "gasten inbegrepen, personen inbegrepen",
      .listing(.extraGuestFee): "extra gast, extra persoon",
      .listing(.minNights): """
      minimum nachten, minimaal aantal nachten, minimum aantal nachten, minimaal verblijf, \
      minimumverblijf, min nachten
      """,
      .listing(.maxNights): """
      maximum nachten, maximaal aantal nachten, maximum aantal nachten, maximaal verblijf, max \
      nachten
      """,
      .listing(.license): "registratienummer, vergunning",
      .listing(.checkInTime): "inchecktijd, aankomsttijd | inchecken, aankomst",
      .listing(.checkOutTime): "uitchecktijd, vertrektijd | uitchecken, vertrek",
      .listing(.houseRules): "huisregels",
      .listing(.address): "adres | straat",
      .listing(.arrivalNotes): "aankomstinstructies, aankomstinformatie, routebeschrijving",
      .currency: "munteenheid",
    ],
    seasonHeadings: [
      .stay: "accommodatie, woning, huis, naam",
      .from: "van, vanaf, begindatum",
      .until: "tot, einde, einddatum",
      .weekendPrice: "weekendprijs",
      .arrivalDays: "aankomstdagen, aankomstdag, wisseldag",
      .name: "seizoen",
    ],
    lastNight: "laatste nacht, tot en met, t/m",
    categories: [
      .house: "huis, vakantiehuis, vakantiewoning, woning",
      .cabin: "blokhut",
      .countryside: "boerderij",
      .room: "kamer, privékamer",
      .boat: "woonboot",
    ],
    units: [
      .guests: "gasten, persoon",
      .bedrooms: "slaapkamer, slaapkamers",
      .beds: "bedden",
      .bathrooms: "badkamer, badkamers",
      .minNights: "nachten",
    ],
    yes: "ja, waar",
    no: "nee, onwaar",
    free: "inbegrepen, inclusief",
    sums: "totaal, gemiddelde",
    months: """
      januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, \
      december
      """,
    weekdays: "maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag")
}
