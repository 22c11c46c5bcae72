/// An ISO 4217 currency, and how its amounts are written for guests.
public struct Currency: Hashable, Sendable, LosslessStringConvertible, TextCodable {
  /// The US dollar.
  public static let usd = Currency(knownCode: "USD")

  package static let expectedText = "an ISO 4217 currency code, such as EUR"

  /// The three capital letters, such as `EUR`.
  public let code: String

  /// Makes a currency from its code in any case, or nil where ISO 4217 has no such code.
  public init?(_ code: String) {
    let code = code.uppercased()
    guard Self.codes.contains(code) else { return nil }
    self.init(knownCode: code)
  }

  private init(knownCode: String) {
    code = knownCode
  }

  /// The code.
  public var description: String { code }

  /// How many decimals the currency's minor unit has: 2 for EUR, 0 for JPY, 3 for KWD.
  public var decimals: Int {
    Self.withoutDecimals.contains(code) ? 0 : Self.withThreeDecimals.contains(code) ? 3 : 2
  }

  /// What stands before an amount: a sign, or else the code and a no-break space.
  package var prefix: String { Self.signs[code] ?? code + "\u{A0}" }

  /// Writes an amount exactly, such as `$1,139`, `€19.90` or `KWD 25.500`.
  public func format(_ amount: Amount) -> String {
    let whole = prefix + Wording.grouped(amount.wholePart)
    let fraction = amount.fractionDigits
    guard !fraction.isEmpty else { return whole }
    return whole + "." + fraction + String(repeating: "0", count: max(0, decimals - fraction.count))
  }

  /// Writes an amount rounded to fit a price pin, such as `$120` or `¥125K`.
  ///
  /// It has at most six characters; the sign is left out where there is no room for it.
  public func formatShort(_ amount: Amount) -> String {
    let number = Wording.short(Self.wholeUnits(of: amount))
    let prefix = prefix
    return prefix.unicodeScalars.count + number.utf8.count <= 6 ? prefix + number : number
  }

  /// Writes a lead's price with every digit, such as `$1,641`, where seven characters hold it.
  package func formatForPin(_ amount: Amount) -> String {
    let (digits, short) = (Wording.grouped(Self.wholeUnits(of: amount)), formatShort(amount))
    // The digits stand alone only where the short form has no room for the sign either.
    let choices = [prefix + digits, short.hasPrefix(prefix) ? short : digits]
    return choices.first { $0.unicodeScalars.count <= 7 } ?? short
  }

  /// Rounds half up, but never turns a price into nothing.
  private static func wholeUnits(of amount: Amount) -> Int64 {
    let roundsUp = amount.units % Amount.unitsPerMajor >= Amount.unitsPerMajor / 2
    return max(amount.wholePart + (roundsUp ? 1 : 0), amount == 0 ? 0 : 1)
  }
}

extension Currency {
  /// Every currency, in order of code.
  package static let all = codes.sorted().map(Currency.init(knownCode:))

  /// The currencies whose `prefix` is a sign.
  package static let withSigns = signs.keys.sorted().map(Currency.init(knownCode:))

  private static let signs = [
    "USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "CNY": "¥", "KRW": "₩", "INR": "₹",
    "THB": "฿", "VND": "₫", "ILS": "₪", "TRY": "₺", "PHP": "₱", "UAH": "₴", "NGN": "₦",
    "AUD": "A$", "CAD": "C$", "NZD": "NZ$", "SGD": "S$", "HKD": "HK$", "TWD": "NT$",
    "MXN": "MX$", "BRL": "R$", "ZAR": "R", "IDR": "Rp", "MYR": "RM",
  ]

  private static let withoutDecimals = codeSet(
    "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF")

  private static let withThreeDecimals = codeSet("BHD IQD JOD KWD LYD OMR TND")

  private static let codes = codeSet(
    """
    AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD
    CAD CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD
    GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL
    MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK
    PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB
    TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG
    """
  ).union(withoutDecimals).union(withThreeDecimals)

  private static func codeSet(_ list: String) -> Set<String> {
    Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}

extension Currency: Codable {
  /// Reads the code.
  public init(from decoder: any Decoder) throws { self = try .decodeText(from: decoder) }

  /// Writes the code.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
