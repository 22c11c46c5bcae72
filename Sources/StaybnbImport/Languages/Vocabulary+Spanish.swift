extension Vocabulary {
  static let spanish = Vocabulary(
    headings: [
      .listing(.title): "nombre, nombre del alojamiento | alojamiento, propiedad, vivienda",
      .listing(.pricePerNight): "precio por noche, precio noche, precio, tarifa por noche",
      .listing(.guests): """
      huéspedes, capacidad, plazas, número de huéspedes, nº de huéspedes | personas, nº de \
      personas, ocupación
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
      .listing(.host): "anfitrión, propietario",
      .listing(.bedrooms): "dormitorios, recámaras | habitaciones",
      .listing(.bathrooms): "baños, número de baños",
      .listing(.cleaningFee): "limpieza, gastos de limpieza, tarifa de limpieza, limpieza final",
      .listing(.includedGuests): "huéspedes incluidos",
      .listing(.extraGuestFee): "huésped adicional, persona adicional, persona extra",
      .listing(.minNights): "noches mínimas, mínimo de noches, estancia mínima, mín noches",
      .listing(.maxNights): "noches máximas, máximo de noches, estancia máxima, máx noches",
      .listing(.license): "licencia, número de registro, número de licencia, licencia turística",
      .listing(.checkInTime): "hora de llegada | llegada",
      .listing(.checkOutTime): "hora de salida | salida",
      .listing(.houseRules): "normas de la casa, normas, reglas de la casa, reglas",
      .listing(.address): "dirección, domicilio | calle",
      .listing(.arrivalNotes): "instrucciones de llegada, notas de llegada, cómo llegar",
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
    categories: [
      .apartment: "piso, departamento",
      .house: "adosado, casa de vacaciones",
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
    free: "gratis, incluido, incluida",
    sums: "suma, promedio, total general",
    months: """
      enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, \
      diciembre
      """,
    weekdays: "lunes, martes, miércoles, jueves, viernes, sábado, domingo")
}
