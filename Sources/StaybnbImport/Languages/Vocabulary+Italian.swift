extension Vocabulary {
  static let italian = Vocabulary(
    headings: [
      .listing(.id): "codice, riferimento, rif",
      .listing(.title): """
      titolo, nome struttura, nome alloggio | alloggio, struttura, immobile, denominazione, \
      appartamento, proprietà
      """,
      .listing(.pricePerNight): """
      prezzo a notte, prezzo per notte, prezzo notte, prezzo, tariffa a notte | tariffa, \
      tariffa giornaliera, costo a notte, prezzo base
      """,
      .listing(.guests): """
      ospiti, posti letto, numero di ospiti, numero ospiti, capienza, capacità | persone, \
      posti
      """,
      .listing(.amenities): "servizi, dotazioni, caratteristiche",
      .listing(.latitude): "latitudine",
      .listing(.longitude): "longitudine",
      .coordinates: "coordinate, coordinate gps",
      .listing(.location):
        "luogo, quartiere, frazione, località, comune, città, regione, paese, nazione",
      .listing(.category): "tipo di alloggio | tipologia",
      .listing(.rating): "valutazione, punteggio, voto",
      .listing(.reviewCount): "recensioni, numero di recensioni",
      .listing(.photos): "immagine, immagini",
      .listing(.description): "descrizione",
      .listing(.bedrooms): "camere da letto | camere, stanze da letto, stanze",
      .listing(.beds): "letti",
      .listing(.bathrooms): "bagni",
      .listing(.cleaningFee): """
      pulizia, pulizie, pulizia finale, pulizie finali, spese di pulizia, costo pulizie
      """,
      .listing(.includedGuests): "ospiti inclusi",
      .listing(.extraGuestFee): """
      ospite aggiuntivo, persona aggiuntiva, ospite extra, supplemento persona
      """,
      .listing(.minNights): """
      notti minime, minimo notti, soggiorno minimo, min notti, permanenza minima
      """,
      .listing(.maxNights): "notti massime, massimo notti, soggiorno massimo",
      .listing(.license): "licenza, CIN | CIR, codice CIN",
      .listing(.checkInTime): """
      orario di arrivo, orario check-in, orario di check-in | arrivo, ora check-in
      """,
      .listing(.checkOutTime): """
      orario di partenza, orario check-out, orario di check-out | partenza, ora check-out
      """,
      .listing(.houseRules): "regole della casa, regole, regolamento",
      .listing(.address): "indirizzo, indirizzo completo",
      .listing(.arrivalNotes): """
      istruzioni di arrivo, istruzioni per l'arrivo, note di arrivo, come arrivare, \
      indicazioni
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
    counters: "di, della, dell",
    limits: "massimo, massima",
    names: "nome",
    categories: [
      .apartment: "appartamento, monolocale, bilocale, trilocale, attico, mansarda",
      .house: "casa vacanze, villetta, casa indipendente",
      .cabin: "baita",
      .countryside: "agriturismo, casale, masseria",
      .room: "camera, stanza, camera doppia",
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
    offered: "privata, privato, condivisa, riscaldata, ammessi",
    free: "incluso, inclusa, incluse, compreso, compresa",
    sums: "totale, somma",
    months: """
      gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, \
      novembre, dicembre
      """,
    weekdays: "lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica")
}
