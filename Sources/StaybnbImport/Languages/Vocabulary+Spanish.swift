extension Vocabulary {
  static let spanish = Vocabulary(
    headings: [
      .listing(.title): """
      nombre, nombre del alojamiento | alojamiento, propiedad, vivienda, inmueble, \
      denominación
      """,
      .listing(.pricePerNight): """
      precio por noche, precio noche, precio, tarifa por noche, precio base, tarifa diaria, \
      precio por día | importe, PVP
      """,
      .listing(.guests): """
      huéspedes, capacidad, plazas, número de huéspedes, nº de huéspedes | personas, nº de \
      personas, ocupación, aforo, ocupantes
      """,
      .listing(.amenities): "servicios, equipamiento, instalaciones, amenidades",
      .listing(.latitude): "latitud",
      .listing(.longitude): "longitud",
      .listing(.location): """
      ubicación, lugar, barrio, pueblo, población, localidad, ciudad, provincia, comunidad \
      autónoma
      """,
      .listing(.category): "tipo de alojamiento, tipo de propiedad",
      .listing(.rating): "valoración, puntuación, calificación",
      .listing(.reviewCount): "número de reseñas, reseñas, opiniones",
      .listing(.photos): "imagen, imágenes",
      .listing(.description): "descripción | resumen",
      .listing(.host): "anfitrión, propietario, dueño",
      .listing(.bedrooms): "dormitorios, recámaras | habitaciones, hab, cuartos",
      .listing(.bathrooms): "baños, número de baños, cuartos de baño | aseos",
      .listing(.cleaningFee): """
      limpieza, gastos de limpieza, tarifa de limpieza, limpieza final, coste limpieza, \
      suplemento limpieza
      """,
      .listing(.includedGuests): "huéspedes incluidos",
      .listing(.extraGuestFee): """
      huésped adicional, persona adicional, persona extra, suplemento por persona
      """,
      .listing(.minNights): "noches mínimas, mínimo de noches, estancia mínima, mín noches",
      .listing(.maxNights): "noches máximas, máximo de noches, estancia máxima, máx noches",
      .listing(.license): """
      licencia, número de registro, número de licencia, licencia turística, registro \
      turístico, nº licencia, VUT
      """,
      .listing(.checkInTime): "hora de llegada | llegada, horario de entrada",
      .listing(.checkOutTime): "hora de salida | salida, horario de salida",
      .listing(.houseRules): "normas de la casa, normas, reglas de la casa, reglas",
      .listing(.address): "dirección, domicilio | calle, dirección completa",
      .listing(.arrivalNotes): """
      instrucciones de llegada, notas de llegada, cómo llegar, indicaciones, instrucciones de \
      acceso
      """,
      .currency: "moneda, divisa",
    ],
    seasonHeadings: [
      .stay: "alojamiento, propiedad, vivienda, nombre",
      .from: "fecha de inicio",
      .until: "hasta, fin, fecha de fin",
      .weekendPrice: "fin de semana, precio fin de semana",
      .arrivalDays: "días de llegada, día de llegada",
    ],
    lastNight: "última noche",
    counters: "del, la",
    limits: "máximo",
    names: "nombre",
    categories: [
      .apartment: "piso, departamento, apartamento turístico, ático, dúplex",
      .house: "adosado, casa de vacaciones, casa de playa, casa de pueblo",
      .cabin: "cabaña",
      .countryside: "casa rural, finca, cortijo, masía",
      .room: "habitación, habitación privada",
      .hotel: "hostal",
      .camping: "tienda de campaña",
    ],
    units: [
      .guests: "huésped, huéspedes, persona, personas, plazas",
      .bedrooms: "dormitorio, dormitorios, habitación, habitaciones",
      .bathrooms: "baño, baños",
      .minNights: "noche, noches",
    ],
    yes: "sí, verdadero",
    no: "no",
    offered: "compartida, comunitaria, climatizada, permitidas",
    free: "gratis, incluido, incluida",
    sums: "suma, promedio, total general",
    months: """
      enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, \
      diciembre
      """,
    weekdays: "lunes, martes, miércoles, jueves, viernes, sábado, domingo")
}
