import Observation
import StaybnbCore
import Testing

@testable import StaybnbModels

@MainActor
struct ObservedTests {
  @Test func aViewIsRedrawnOnlyForThePropertyThatItRead() {
    let form = GuestForm()
    let redraws = Locked(0)
    withObservationTracking {
      _ = form.name
    } onChange: {
      redraws.withLock { $0 += 1 }
    }
    form.email = "guest@example.com"
    #expect(redraws.withLock { $0 } == 0)
    form[keyPath: \.name] = "Ana"
    #expect(redraws.withLock { $0 } == 1 && form.name == "Ana")
  }
}
