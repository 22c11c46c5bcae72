import ClusteredMap
import Observation
import StaybnbCore

/// Who is booking. Problems show from the first try to confirm, and go as they are put right.
@MainActor
@Observable
package final class GuestForm {
  @ObservationIgnored @Observed package var name = ""
  @ObservationIgnored @Observed package var email = ""
  @ObservationIgnored @Observed package var phone = ""
  @ObservationIgnored @Observed package var message = ""
  private var showsProblems = false

  package var nameProblem: String? { problem { try BookingRequest.checked(name: name) } }
  package var emailProblem: String? { problem { try BookingRequest.checked(email: email) } }
  package var phoneProblem: String? { problem { try BookingRequest.checked(phone: phone) } }
  package var messageProblem: String? { problem { try BookingRequest.checked(message: message) } }

  /// Shows the problems, and gives the first.
  func check() -> String? {
    showsProblems = true
    return nameProblem ?? emailProblem ?? phoneProblem ?? messageProblem
  }

  private func problem(_ check: () throws -> String?) -> String? {
    guard showsProblems, case .failure(let error) = Result(catching: check) else { return nil }
    return (error as? StayError)?.message
  }
}
