extension Vocabulary {
  static let portuguese = Vocabulary(
    headings: [
      .listing(.id): "referência, código, identificador",
      .listing(.title): """
      nome, título, nome da casa, nome do alojamento | alojamento, casa, propriedade, imóvel, \
      designação, unidade
      """,
      .listing(.pricePerNight): """
      preço por noite, preço noite, preço, diária, valor da diária, valor por noite | tarifa, \
      valor, preço base, preço diário, valor noite, tarifa por noite
      """,
      .listing(.guests): """
      hóspedes, capacidade, lotação, número de hóspedes, nº de hóspedes, máximo de hóspedes | \
      pessoas, nº de pessoas, ocupação, acomoda
      """,
      .listing(.amenities): "comodidades, equipamentos, facilidades, características, serviços",
      .coordinates: "coordenadas, coordenadas gps",
      .listing(.location): """
      localização, local, zona, bairro, freguesia, localidade, cidade, concelho, município, \
      distrito, região, país
      """,
      .listing(.category): "tipo de alojamento, tipo de imóvel, categoria | tipo",
      .listing(.rating): "classificação, avaliação, pontuação",
      .listing(.reviewCount): "número de avaliações, nº de avaliações, avaliações",
      .listing(.photos): "foto, fotos, fotografia, fotografias, imagem, imagens",
      .listing(.description): "descrição | resumo, descritivo",
      .listing(.host): "anfitrião, proprietário, dono",
      .listing(.bedrooms): "quartos, número de quartos, nº de quartos",
      .listing(.beds): "camas, número de camas, nº de camas",
      .listing(.bathrooms): "casas de banho, casa de banho, banheiros | wc, wcs, quartos de banho",
      .listing(.cleaningFee): """
      limpeza, taxa de limpeza, limpeza final, custo de limpeza, valor da limpeza, preço \
      limpeza, faxina
      """,
      .listing(.includedGuests): "hóspedes incluídos",
      .listing(.extraGuestFee): "hóspede extra, pessoa extra, hóspede adicional",
      .listing(.minNights): """
      noites mínimas, mínimo de noites, estadia mínima, mín noites, estada mínima, mínimo de \
      diárias
      """,
      .listing(.maxNights): "noites máximas, máximo de noites, estadia máxima, máx noites",
      .listing(.license): """
      licença, registo, número de registo, registo AL, RNAL, nº AL, licença AL, nº de registo
      """,
      .listing(.checkInTime): """
      hora de entrada, hora de chegada, hora de check-in | entrada, chegada, horário de \
      check-in
      """,
      .listing(.checkOutTime): "hora de saída, hora de check-out | saída, horário de check-out",
      .listing(.houseRules): "regras da casa, regras, regulamento",
      .listing(.address): "morada, endereço | rua, morada completa",
      .listing(.arrivalNotes): """
      instruções de chegada, notas de chegada, como chegar, instruções de acesso, instruções \
      de check-in
      """,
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
    counters: "nº, n, número, qtd, de, da, do",
    limits: "máx, máximo, máxima",
    names: "nome",
    categories: [
      .apartment: "apartamento, estúdio, cobertura, kitnet",
      .house: "casa, moradia, casa de férias, moradia geminada, casa de praia",
      .villa: "vivenda",
      .cabin: "cabana, chalé",
      .countryside: "quinta, casa de campo, turismo rural, sítio, monte",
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
    offered: "privada, privado, privativa, partilhada, aquecida, permitidos",
    free: "grátis, gratuito, gratuita, incluído, incluída",
    sums: "soma, média, total geral",
    months: """
      janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, \
      dezembro
      """,
    weekdays: "segunda, terça, quarta, quinta, sexta, sábado, domingo")
}
