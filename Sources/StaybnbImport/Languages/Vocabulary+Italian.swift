extension Vocabulary {
  static let italian = Vocabulary(
    headings: [
      .listing(.id): "codice, riferimento, rif",
      .listing(.title): "titolo, nome struttura, nome alloggio | alloggio, struttura",
      .listing(.pricePerNight): """
      prezzo a notte, prezzo per notte, prezzo notte, prezzo, tariffa a notte | tariffa
      """,
      .listing(.guests): """
      ospiti, posti letto, numero di ospiti, numero ospiti, capienza, capacità | persone
      """,
      .listing(.amenities): "servizi, dotazioni",
      .listing(.latitude): "latitudine",
      .listing(.longitude): "longitudine",
      .coordinates: "coordinate, coordinate gps",
      .listing(.location): "luogo, quartiere, località, comune, città, regione, paese, nazione",
      .listing(.category): "tipo di alloggio | tipologia",
      .listing(.rating): "valutazione, punteggio, voto",
      .listing(.reviewCount): "recensioni, numero di recensioni",
      .listing(.photos): "immagine, immagini",
      .listing(.description): "descrizione",
      .listing(.bedrooms): "camere da letto | camere",
      .listing(.beds): "letti",
      .listing(.bathrooms): "bagni",
      .listing(.cleaningFee): "pulizia, pulizie, pulizia finale, pulizie finali, spese di pulizia",
      .listing(.includedGuests): "ospiti inclusi",
      .listing(.extraGuestFee): "ospite aggiuntivo, persona aggiuntiva, ospite extra",
      .listing(.minNights): "notti minime, minimo notti, soggiorno minimo",
      .listing(.maxNights): "notti massime, massimo notti, soggiorno massimo",
      .listing(.license): "licenza, CIN | CIR",
      .listing(.checkInTime): "orario di arrivo, orario check-in, orario di check-in | arrivo",
      .listing(.checkOutTime): """
      orario di partenza, orario check-out, orario di check-out | partenza
      """,
      .listing(.houseRules): "regole della casa, regole, regolamento",
      .listing(.address): "indirizzo | via",
      .listing(.arrivalNotes): """
      istruzioni di arrivo, istruzioni per l'arrivo, note di arrivo, come arrivare
      """,
      .postcode: "CAP",
      .currency: "valuta",
    ],
    seasonHeadings: [
      .stay: "alloggio, struttura",
      .from: "dal, da, inizio, data inizio",
      .until: "al, fino al, fine, data fine",
      .weekendPrice: "fine settimana, prezzo weekend",
      .arrivalDays: "giorni di arrivo, giorno di arrivo",
      .name: "stagione",
    ],
    lastNight: "ultima notte",
    categories: [
      .apartment: "appartamento, monolocale, bilocale",
      .house: "casa vacanze, villetta",
      .cabin: "baita",
      .countryside: "agriturismo, casale, masseria",
      .room: "camera, stanza",
      .hotel: "albergo",
      .camping: "campeggio",
      .boat: "barca",
    ],
    units: [
      .guests: "ospite, ospiti, persone, posti letto",
      .bedrooms: "camera, camere",
      .beds: "letto, letti",
      .bathrooms: "bagno, bagni",
      .minNights: "notte, notti",
    ],
    yes: "sì, vero",
    no: "no",
    free: "incluso, inclusa, incluse, compreso, compresa",
    sums: "totale, somma",
    months: """
      gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, \
      novembre, dicembre
      """,
    weekdays: "lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica")
}
