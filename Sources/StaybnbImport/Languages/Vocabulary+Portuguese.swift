extension Vocabulary {
  static let portuguese = Vocabulary(
    headings: [
      .listing(.id): "referência, código, identificador",
      .listing(.title): """
      nome, título, nome da casa, nome do alojamento | alojamento, casa, propriedade, imóvel
      """,
      .listing(.pricePerNight): """
      preço por noite, preço noite, preço, diária, valor da diária, valor por noite | tarifa, \
      valor
      """,
      .listing(.guests): """
      hóspedes, capacidade, lotação, número de hóspedes, nº de hóspedes, máximo de hóspedes | \
      pessoas, nº de pessoas
      """,
      .listing(.amenities): "comodidades, equipamentos, facilidades, características",
      .coordinates: "coordenadas, coordenadas gps",
      .listing(.location): """
      localização, local, bairro, freguesia, localidade, cidade, concelho, município, \
      distrito, região, país
      """,
      .listing(.category): "tipo de alojamento, tipo de imóvel, categoria | tipo",
      .listing(.rating): "classificação, avaliação, pontuação",
      .listing(.reviewCount): "número de avaliações, nº de avaliações, avaliações",
      .listing(.photos): "foto, fotos, fotografia, fotografias, imagem, imagens",
      .listing(.description): "descrição | resumo",
      .listing(.host): "anfitrião, proprietário",
      .listing(.bedrooms): "quartos, número de quartos, nº de quartos",
      .listing(.beds): "camas, número de camas, nº de camas",
      .listing(.bathrooms): "casas de banho, casa de banho, banheiros | wc",
      .listing(.cleaningFee): "limpeza, taxa de limpeza, limpeza final",
      .listing(.includedGuests): "hóspedes incluídos",
      .listing(.extraGuestFee): "hóspede extra, pessoa extra, hóspede adicional",
      .listing(.minNights): "noites mínimas, mínimo de noites, estadia mínima, mín noites",
      .listing(.maxNights): "noites máximas, máximo de noites, estadia máxima, máx noites",
      .listing(.license): "licença, registo, número de registo, registo AL, RNAL",
      .listing(.checkInTime): """
      hora de entrada, hora de chegada, hora de check-in | entrada, chegada
      """,
      .listing(.checkOutTime): "hora de saída, hora de check-out | saída",
      .listing(.houseRules): "regras da casa, regras",
      .listing(.address): "morada, endereço | rua",
      .listing(.arrivalNotes): "instruções de chegada, notas de chegada, como chegar",
      .postcode: "código postal, CEP",
      .currency: "moeda",
    ],
    seasonHeadings: [
      .stay: "alojamento, casa, propriedade, imóvel, nome",
      .from: "desde, início, data de início, de",
      .until: "até, fim, data de fim",
      .weekendPrice: "fim de semana, preço fim de semana, preço de fim de semana",
      .arrivalDays: "dias de chegada, dia de chegada, dia de entrada",
      .name: "época, temporada, período",
    ],
    lastNight: "última noite",
    categories: [
      .apartment: "apartamento, estúdio",
      .house: "casa, moradia, casa de férias",
      .villa: "vivenda",
      .cabin: "cabana, chalé",
      .countryside: "quinta, casa de campo, turismo rural, sítio",
      .room: "quarto, quarto privado",
      .hotel: "pousada",
      .camping: "campismo, tenda",
      .boat: "barco",
    ],
    units: [
      .guests: "hóspede, hóspedes, pessoa, pessoas",
      .bedrooms: "quarto, quartos",
      .beds: "cama, camas",
      .bathrooms: "casa de banho, casas de banho, banheiro, banheiros, wc",
      .minNights: "noite, noites",
    ],
    yes: "sim, s, verdadeiro",
    no: "não, falso",
    free: "grátis, gratuito, gratuita, incluído, incluída",
    sums: "soma, média, total geral",
    months: """
      janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, \
      dezembro
      """,
    weekdays: "segunda, terça, quarta, quinta, sexta, sábado, domingo")
}
