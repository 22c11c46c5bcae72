/// The colours of the outdoors at one time of day.
struct Daylight {
  var zenith: SceneColor
  var sky: SceneColor
  var horizon: SceneColor
  var sun: SceneColor
  /// Land at the horizon, in the middle distance and in the foreground.
  var far: SceneColor
  var land: SceneColor
  var near: SceneColor
  var water: SceneColor
  /// From 0 at noon to about a half at night.
  var darkness: Double

  var isNight: Bool { darkness > 0.3 }

  /// What a paint looks like outdoors in this light.
  func on(_ paint: SceneColor) -> SceneColor {
    let tint = sky.mixed(far, 0.5).mixed(.white, 0.12)
    let shaded = SceneColor(
      red: paint.red * tint.red, green: paint.green * tint.green, blue: paint.blue * tint.blue,
      opacity: paint.opacity)
    return paint.mixed(shaded.mixed(zenith.mixed(0x5A6FE0, 0.6), 0.35), darkness * 1.4)
  }

  static let all = [morning, noon, tropic, haze, dawn, golden, coral, sunset, twilight, night]

  private static let morning = Daylight(
    zenith: 0x62B0E0, sky: 0xA9DAEC, horizon: 0xFDF1D6, sun: 0xFFFBE6, far: 0x86ADCB,
    land: 0x74B77F, near: 0x1C5A55, water: 0x36A6C4, darkness: 0)
  private static let noon = Daylight(
    zenith: 0x3489D6, sky: 0x7FC2EE, horizon: 0xE6F5F5, sun: 0xFFF3B8, far: 0x76A3CE,
    land: 0x8FC263, near: 0x21603F, water: 0x1F97C9, darkness: 0)
  private static let tropic = Daylight(
    zenith: 0x279BB0, sky: 0x86D4CB, horizon: 0xFBF2CC, sun: 0xFFE08A, far: 0x62ACAE,
    land: 0x58AD7C, near: 0x114E50, water: 0x14A6B2, darkness: 0.02)
  private static let haze = Daylight(
    zenith: 0xF5C9A4, sky: 0xFAE0BF, horizon: 0xFDF3DF, sun: 0xF0805A, far: 0x8FB5B0,
    land: 0x65A389, near: 0x1D494D, water: 0x4BA3A8, darkness: 0.03)
  private static let dawn = Daylight(
    zenith: 0x8FA8E0, sky: 0xF3C3CE, horizon: 0xFFE9CF, sun: 0xFFFAEB, far: 0xA597C8,
    land: 0x78A79A, near: 0x2A4E60, water: 0x67A5CB, darkness: 0.07)
  private static let golden = Daylight(
    zenith: 0xF29E55, sky: 0xFAC878, horizon: 0xFFEDC2, sun: 0xFFFCEE, far: 0xD9967A,
    land: 0xA9AB55, near: 0x35523A, water: 0x3F9FA3, darkness: 0.06)
  private static let coral = Daylight(
    zenith: 0xE5655F, sky: 0xF89E74, horizon: 0xFFDFA3, sun: 0xFFF5D6, far: 0xC4707E,
    land: 0x5C8585, near: 0x22384D, water: 0x37869C, darkness: 0.14)
  private static let sunset = Daylight(
    zenith: 0x5F55A5, sky: 0xEE8A96, horizon: 0xFFD39A, sun: 0xFFF2C7, far: 0xAB6C9E,
    land: 0x62609A, near: 0x262450, water: 0x6A66B0, darkness: 0.22)
  private static let twilight = Daylight(
    zenith: 0x1B3263, sky: 0x4C73AB, horizon: 0xF8BC9C, sun: 0xFFF4DA, far: 0x5A689E,
    land: 0x356880, near: 0x122640, water: 0x2F6194, darkness: 0.34)
  private static let night = Daylight(
    zenith: 0x101A47, sky: 0x24407F, horizon: 0x5C93BC, sun: 0xFFF6DC, far: 0x375695,
    land: 0x255578, near: 0x0C1B3A, water: 0x1E4783, darkness: 0.44)
}
