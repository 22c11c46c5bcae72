extension Vocabulary {
  static let french = Vocabulary(
    headings: [
      .listing(.id): "identifiant",
      .listing(.title): """
      nom, titre, nom du logement, nom du gîte | logement, hébergement, gîte, intitulé, \
      désignation, libellé, bien
      """,
      .listing(.pricePerNight): """
      prix par nuit, prix nuit, prix de la nuit, prix, tarif par nuit, tarif nuit | tarif, \
      nuitée, tarif nuitée, prix nuitée, prix à la nuit, tarif de base, prix TTC
      """,
      .listing(.guests): """
      voyageurs, capacité, capacité d'accueil, nombre de voyageurs, nombre de personnes, nb de \
      personnes, nb personnes | personnes, couchages, pers, places
      """,
      .listing(.amenities): "équipements, commodités, prestations | services",
      .coordinates: "coordonnées gps, coordonnées",
      .listing(.location):
        "localisation, lieu, quartier, localité, commune, ville, département, pays",
      .listing(.category): "type de logement, type de bien, catégorie",
      .listing(.rating): "note moyenne, évaluation",
      .listing(.reviewCount): "nombre d'avis, avis",
      .listing(.description): "descriptif | résumé, présentation",
      .listing(.host): "hôte, propriétaire",
      .listing(.bedrooms): "chambres, nombre de chambres, nb de chambres, nb chambres",
      .listing(.beds): "lits, nombre de lits",
      .listing(.bathrooms): """
      salles de bain, salle de bain, salles de bains, sdb, salle de bains | salles d'eau
      """,
      .listing(.cleaningFee): """
      ménage, frais de ménage, forfait ménage, nettoyage, ménage fin de séjour, frais de \
      nettoyage
      """,
      .listing(.includedGuests): "voyageurs inclus, personnes incluses",
      .listing(.extraGuestFee): """
      voyageur supplémentaire, personne supplémentaire, supplément par personne
      """,
      .listing(.minNights): """
      nuits minimum, minimum de nuits, séjour minimum, durée minimale, nuits min, durée \
      minimum, nuits mini
      """,
      .listing(.maxNights): """
      nuits maximum, maximum de nuits, séjour maximum, durée maximale, nuits max
      """,
      .listing(.license): "numéro d'enregistrement, n° d'enregistrement, n° de déclaration",
      .listing(.checkInTime): "heure d'arrivée | arrivée, horaire d'arrivée, arrivée à partir de",
      .listing(.checkOutTime): "heure de départ | départ, horaire de départ",
      .listing(.houseRules): "règlement intérieur, règlement, règles de la maison, règles",
      .listing(.address): "adresse | rue, adresse complète, adresse postale",
      .listing(.arrivalNotes): """
      instructions d'arrivée, consignes d'arrivée, notes d'arrivée, infos d'accès, remise des \
      clés
      """,
      .postcode: "code postal",
      .currency: "devise, monnaie",
    ],
    seasonHeadings: [
      .stay: "logement, hébergement, gîte, nom",
      .from: "du, début, date de début",
      .until: "au, jusqu'au, date de fin",
      .weekendPrice: "prix week-end, tarif week-end",
      .arrivalDays: "jours d'arrivée, jour d'arrivée",
      .name: "saison, période",
    ],
    lastNight: "dernière nuit",
    counters: "nb, nbre, nombre, du",
    limits: "maxi, maximale",
    names: "nom",
    categories: [
      .apartment: "appartement",
      .house: "maison, maison de vacances, maison de village, longère",
      .cabin: "cabane",
      .countryside: "gîte, ferme, mas, gîte rural",
      .room: "chambre, chambre d'hôtes, chambre privée",
      .hotel: "hôtel",
      .camping: "tente, yourte, roulotte, mobil-home",
      .boat: "bateau, péniche",
    ],
    units: [
      .guests: "voyageur, voyageurs, personne, personnes, pers",
      .bedrooms: "chambre, chambres",
      .beds: "lit, lits",
      .bathrooms: "salle de bain, salles de bain, sdb",
      .minNights: "nuit, nuits",
    ],
    yes: "oui, vrai",
    no: "non, faux",
    offered: "privée, privé, partagée, chauffée, acceptés, admis",
    free: "gratuit, inclus, compris, offert",
    sums: "somme, moyenne",
    months: """
      janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, \
      décembre
      """,
    weekdays: "lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche")
}
