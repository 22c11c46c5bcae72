extension Vocabulary {
  static let dutch = Vocabulary(
    headings: [
      .listing(.id): "referentie, kenmerk, objectnummer",
      .listing(.title): "naam | accommodatie, woning, huis, huisnaam, vakantiewoning, huisje",
      .listing(.pricePerNight): """
      prijs per nacht, prijs nacht, prijs, nachtprijs, tarief per nacht | tarief, huurprijs \
      per nacht, prijs p.n., basisprijs | huurprijs
      """,
      .listing(.guests): """
      gasten, aantal gasten, aantal personen, max gasten, capaciteit | slaapplaatsen
      """,
      .listing(.amenities): "voorzieningen, faciliteiten, kenmerken",
      .listing(.latitude): "breedtegraad",
      .listing(.longitude): "lengtegraad",
      .coordinates: "coördinaten, gps-coördinaten",
      .listing(.location):
        "locatie, buurt, wijk, dorp, plaats, plaatsnaam, woonplaats, stad, gemeente, provincie, regio",
      .listing(.category): "type accommodatie, woningtype | soort",
      .listing(.rating): "beoordeling, waardering",
      .listing(.reviewCount): "beoordelingen, aantal beoordelingen, recensies",
      .listing(.photos): "foto's, afbeelding, afbeeldingen",
      .listing(.description): "beschrijving, omschrijving",
      .listing(.host): "verhuurder, eigenaar, gastheer",
      .listing(.bedrooms): "slaapkamers, aantal slaapkamers, slpk",
      .listing(.beds): "bedden, aantal bedden",
      .listing(.bathrooms): "badkamers, aantal badkamers",
      .listing(.cleaningFee): "schoonmaak, schoonmaakkosten, eindschoonmaak, kosten eindschoonmaak",
      .listing(.includedGuests): "gasten inbegrepen, personen inbegrepen",
      .listing(.extraGuestFee): """
      extra gast, extra persoon, toeslag extra persoon, toeslag per persoon
      """,
      .listing(.minNights): """
      minimum nachten, minimaal aantal nachten, minimum aantal nachten, minimaal verblijf, \
      minimumverblijf, min nachten, minimale verblijfsduur
      """,
      .listing(.maxNights): """
      maximum nachten, maximaal aantal nachten, maximum aantal nachten, maximaal verblijf, max \
      nachten
      """,
      .listing(.license): "registratienummer, vergunning, vergunningnummer",
      .listing(.checkInTime): "inchecktijd, aankomsttijd | inchecken, aankomst, inchecken vanaf",
      .listing(.checkOutTime): "uitchecktijd, vertrektijd | uitchecken, vertrek",
      .listing(.houseRules): "huisregels, regels, huisreglement",
      .listing(.address): "adres | straat, straat en huisnummer",
      .listing(.arrivalNotes): """
      aankomstinstructies, aankomstinformatie, routebeschrijving, sleutelinstructies
      """,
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
    counters: "aantal, van",
    limits: "maximaal",
    names: "naam",
    categories: [
      .camping: "stacaravan, safaritent",
      .house: "huis, vakantiehuis, vakantiewoning, woning, huisje, recreatiewoning, strandhuis",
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
    offered: "privé, gedeeld, verwarmd, toegestaan, welkom",
    free: "inbegrepen, inclusief",
    sums: "totaal, gemiddelde",
    months: """
      januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, \
      december
      """,
    weekdays: "maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag")
}
