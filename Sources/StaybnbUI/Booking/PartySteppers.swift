import StaybnbModels
import SwiftUI

/// Adults, and children and pets where they can come, as rows of a form.
struct PartySteppers: View {
  @Binding var picker: PartyPicker
  var guestsHint: String?
  var petsHint: String?

  var body: some View {
    Stepper(value: $picker.adults, in: picker.adultRange) {
      CaptionedText(title: picker.adultsText, caption: guestsHint)
    }
    if picker.offersChildren {
      Stepper(value: $picker.children, in: picker.childRange) {
        CaptionedText(title: picker.childrenText, caption: nil)
      }
    }
    if picker.offersPets {
      Stepper(value: $picker.pets, in: picker.petRange) {
        CaptionedText(title: picker.petsText, caption: petsHint)
      }
    }
  }
}
