@_exported import Foundation

@MainActor public class NSApplication: NSObject {
  public enum ActivationPolicy: Sendable {
    case regular, accessory, prohibited
  }
  public class var shared: NSApplication { get }
  @discardableResult public func setActivationPolicy(_ activationPolicy: ActivationPolicy) -> Bool
  public func activate(ignoringOtherApps flag: Bool)
}
