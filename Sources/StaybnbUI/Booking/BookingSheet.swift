import StaybnbCore
import StaybnbModels
import SwiftUI

/// A trip's nights and party, and its price item by item. Present it in a sheet.
///
/// With the model of a `DetailModel`, it also has a calendar and books the stay.
public struct BookingSheet: View {
  private let model: BookingModel

  /// Prices a trip and books nothing. It opens on the nearest that the stay takes to 5 nights for 2.
  public init(listing: Listing, pricing: Pricing = .standard) {
    self.init(model: BookingModel(listing: listing, pricing: pricing))
  }

  /// Edits the trip of a model, from which the caller can read the guest's choice.
  public init(model: BookingModel) {
    self.model = model
  }

  /// The sheet's content.
  public var body: some View {
    TitledSheet(
      title: "Your stay", closeTitle: "Close", isWide: model.picker != nil,
      onClose: { model.close() }, content: { BookingSteps(model: model).id(model.listing.id) }
    )
    // Only Close ends a confirmation, since a swipe cannot be told from a change of layout.
    .interactiveDismissDisabled(model.trip != nil)
  }
}

private struct BookingSteps: View {
  /// As state, so that the trip outlives the presenting view's updates.
  @State private var model: BookingModel
  /// Keeps the confirmation on screen while the sheet slides away.
  @State private var lastTrip: TripModel?

  init(model: BookingModel) {
    _model = State(initialValue: model)
  }

  var body: some View {
    ZStack {
      if let trip = model.trip ?? lastTrip {
        TripView(model: trip)
      } else {
        form.safeAreaInset(edge: .bottom, spacing: 0) {
          if model.picker != nil { ConfirmBar(model: model) }
        }
      }
    }
    .onAppear { model.open() }
    .onChange(of: model.confirmation, initial: true) { lastTrip = model.trip ?? lastTrip }
  }

  private var form: some View {
    Form {
      Section { stay }
      if model.picker != nil {
        Section("Dates") { StayDatesPicker(model: model) }
      }
      Section("Your trip") { TripSteppers(model: model) }
      if model.picker != nil {
        Section("Your details") { GuestFields(form: model.guest) }
      }
      PriceSection(
        price: model.price, isStale: model.isPriceStale,
        notes: [model.priceNote, model.paymentNote])
      ConditionsSection(conditions: model.conditions)
    }
    .formStyle(.grouped)
    .disabled(model.isSubmitting)
  }

  private var stay: some View {
    HStack(spacing: 12) {
      PhotoTile(listing: model.listing).frame(width: 72, height: 72).roundedCorners()
      CaptionedText(title: model.listing.title, caption: model.listing.placeText)
    }
  }
}

/// The notice is beside the button, where it is seen however far the form has been scrolled.
private struct ConfirmBar: View {
  let model: BookingModel

  var body: some View {
    BottomBar {
      VStack(spacing: 8) {
        ProblemText(message: model.notice)
        if let failure = model.priceFailure { FailureNote(message: failure) { model.refresh() } }
        Button(model.confirmTitle) { model.confirm() }
          .buttonStyle(CapsuleButtonStyle())
          .disabled(!model.canConfirm)
          .faded(!model.canConfirm)
          .accessibilityIdentifier("confirm")
      }
      .frame(maxWidth: .infinity)
    }
  }
}

private struct GuestFields: View {
  @Bindable var form: GuestForm

  var body: some View {
    TextField("Name", text: $form.name)
      .textContentType(.name)
      .autocorrectionDisabled()
      .accessibilityIdentifier("guest-name")
    ProblemText(message: form.nameProblem)
    TextField("Email", text: $form.email)
      .textContentType(.emailAddress)
      .emailKeyboard()
      .autocorrectionDisabled()
      .accessibilityIdentifier("guest-email")
    ProblemText(message: form.emailProblem)
    TextField("Phone (optional)", text: $form.phone)
      .textContentType(.telephoneNumber)
      .phoneKeyboard()
    ProblemText(message: form.phoneProblem)
    TextField("Message to the host (optional)", text: $form.message, axis: .vertical)
    ProblemText(message: form.messageProblem)
  }
}

private struct TripSteppers: View {
  @Bindable var model: BookingModel

  var body: some View {
    Stepper(value: $model.nights, in: model.nightRange) {
      CaptionedText(title: model.nightsText, caption: model.nightsHint)
    }
    .accessibilityIdentifier("nights-stepper")
    PartySteppers(
      picker: $model.partyPicker, guestsHint: model.guestsHint, petsHint: model.petsHint)
  }
}
