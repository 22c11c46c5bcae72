extension Vocabulary {
  static let german = Vocabulary(
    headings: [
      .listing(.id): "Objektnummer, Objekt-Nr, Objekt-ID, Kennung, Referenz",
      .listing(.title): "Titel, Bezeichnung, Objektname | Unterkunft, Objekt, Ferienwohnung, Haus",
      .listing(.pricePerNight): """
      Preis pro Nacht, Preis Nacht, Preis je Nacht, Preis, Übernachtungspreis, Nachtpreis
      """,
      .listing(.guests): """
      Gäste, max Gäste, max Personen, Personenzahl, Anzahl Personen, Anzahl Gäste, Kapazität | \
      Personen | Schlafplätze, Belegung
      """,
      .listing(.amenities): "Ausstattung, Annehmlichkeiten, Merkmale",
      .listing(.latitude): "Breitengrad | Breite",
      .listing(.longitude): "Längengrad | Länge",
      .coordinates: "Koordinaten, GPS-Koordinaten",
      .listing(.location): """
      Standort, Ortsteil, Stadtteil, Ort, Stadt, Gemeinde, Bundesland, Kanton, Land
      """,
      .listing(.category): "Unterkunftsart, Unterkunftstyp, Objektart, Kategorie | Typ, Art",
      .listing(.rating): "Bewertung",
      .listing(.reviewCount): "Bewertungen, Anzahl Bewertungen",
      .listing(.photos): "Bild, Bilder",
      .listing(.description): "Beschreibung",
      .listing(.host): "Gastgeber, Vermieter, Eigentümer",
      .listing(.bedrooms): "Schlafzimmer, Anzahl Schlafzimmer",
      .listing(.beds): "Betten, Anzahl Betten",
      .listing(.bathrooms): "Badezimmer, Bäder",
      .listing(.cleaningFee): "Endreinigung, Reinigung, Reinigungsgebühr, Reinigungskosten",
      .listing(.includedGuests): "Personen inklusive, Gäste inklusive",
      .listing(.extraGuestFee): "weitere Person, jede weitere Person, Zusatzperson",
      .listing(.minNights): "Mindestaufenthalt, Mindestnächte, min Nächte",
      .listing(.maxNights): "Höchstaufenthalt, Maximalaufenthalt, max Nächte",
      .listing(.license): "Registrierungsnummer, Lizenz",
      .listing(.checkInTime): "Anreisezeit, Anreise ab | Anreise",
      .listing(.checkOutTime): "Abreisezeit, Abreise bis | Abreise",
      .listing(.houseRules): "Hausordnung, Hausregeln",
      .listing(.address): "Anschrift | Straße",
      .listing(.arrivalNotes): "Anreisehinweise, Hinweise zur Anreise, Anfahrt",
      .postcode: "PLZ, Postleitzahl",
      .currency: "Währung",
    ],
    seasonHeadings: [
      .stay: "Unterkunft, Objekt, Ferienwohnung, Haus",
      .from: "von, ab, Beginn",
      .until: "bis, Ende",
      .weekendPrice: "Wochenende, Wochenendpreis",
      .arrivalDays: "Anreisetage, Anreisetag",
      .name: "Zeitraum",
    ],
    lastNight: "letzte Nacht",
    categories: [
      .apartment: "Wohnung, Ferienwohnung, FeWo",
      .house: "Haus, Ferienhaus",
      .cabin: "Hütte, Berghütte, Blockhaus",
      .countryside: "Bauernhof, Landhaus",
      .room: "Zimmer, Privatzimmer, Gästezimmer",
      .camping: "Zelt",
      .boat: "Boot, Hausboot",
    ],
    units: [
      .guests: "Gast, Gäste, Personen",
      .bedrooms: "Schlafzimmer",
      .beds: "Bett, Betten",
      .bathrooms: "Bad, Bäder, Badezimmer",
      .minNights: "Nacht, Nächte",
    ],
    yes: "ja, j, wahr",
    no: "nein, falsch",
    free: "kostenlos, inklusive, inkl, inbegriffen",
    sums: "Summe, Gesamt, Gesamtsumme, Durchschnitt, Mittelwert",
    months: """
      Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, \
      Dezember
      """,
    weekdays: "Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag")
}
