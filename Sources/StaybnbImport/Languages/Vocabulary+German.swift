extension Vocabulary {
  static let german = Vocabulary(
    headings: [
      .listing(.id): "Objektnummer, Objekt-Nr, Objekt-ID, Kennung, Referenz",
      .listing(.title): """
      Titel, Bezeichnung, Objektname | Unterkunft, Objekt, Ferienwohnung, Haus, Wohnung, \
      Objektbezeichnung
      """,
      .listing(.pricePerNight): """
      Preis pro Nacht, Preis Nacht, Preis je Nacht, Preis, Übernachtungspreis, Nachtpreis, \
      Tagespreis, Preis pro Übernachtung, Preis pro Tag, Preis ÜN, Grundpreis | Mietpreis
      """,
      .listing(.guests): """
      Gäste, max Gäste, max Personen, Personenzahl, Anzahl Personen, Anzahl Gäste, Kapazität | \
      Personen | Schlafplätze, Belegung, Personenanzahl, Gästezahl
      """,
      .listing(.amenities): "Ausstattung, Annehmlichkeiten, Merkmale, Ausstattungsmerkmale",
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
      .listing(.description): "Beschreibung, Objektbeschreibung | Kurzbeschreibung",
      .listing(.host): "Gastgeber, Vermieter, Eigentümer",
      .listing(.bedrooms): "Schlafzimmer, Anzahl Schlafzimmer, Schlafräume, SZ",
      .listing(.beds): "Betten, Anzahl Betten",
      .listing(.bathrooms): "Badezimmer, Bäder | Bad",
      .listing(.cleaningFee): """
      Endreinigung, Reinigung, Reinigungsgebühr, Reinigungskosten, Reinigungspauschale
      """,
      .listing(.includedGuests): "Personen inklusive, Gäste inklusive",
      .listing(.extraGuestFee): """
      weitere Person, jede weitere Person, Zusatzperson, Aufpreis pro Person
      """,
      .listing(.minNights): """
      Mindestaufenthalt, Mindestnächte, min Nächte, Mindestmietdauer, Mindestübernachtungen
      """,
      .listing(.maxNights): "Höchstaufenthalt, Maximalaufenthalt, max Nächte",
      .listing(.license): "Registrierungsnummer, Lizenz, Registriernummer",
      .listing(.checkInTime): "Anreisezeit, Anreise ab | Anreise, Check-in ab, Ankunft",
      .listing(.checkOutTime): "Abreisezeit, Abreise bis | Abreise, Check-out bis",
      .listing(.houseRules): "Hausordnung, Hausregeln, Regeln",
      .listing(.address): "Anschrift | Straße, Straße und Hausnummer, Straße Nr",
      .listing(.arrivalNotes): """
      Anreisehinweise, Hinweise zur Anreise, Anfahrt, Schlüsselübergabe, Wegbeschreibung, \
      Anreiseinformationen
      """,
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
    counters: "Anzahl, der, des",
    limits: "maximal, maximale",
    names: "Name",
    categories: [
      .apartment: "Wohnung, Ferienwohnung, FeWo",
      .house: "Haus, Ferienhaus, Reihenhaus, Doppelhaushälfte",
      .cabin: "Hütte, Berghütte, Blockhaus, Almhütte",
      .countryside: "Bauernhof, Landhaus",
      .room: "Zimmer, Privatzimmer, Gästezimmer, Doppelzimmer, Einzelzimmer",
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
    offered: "privat, beheizt, erlaubt, vorhanden, willkommen",
    free: "kostenlos, inklusive, inkl, inbegriffen",
    sums: "Summe, Gesamt, Gesamtsumme, Durchschnitt, Mittelwert",
    months: """
      Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, \
      Dezember
      """,
    weekdays: "Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag")
}
