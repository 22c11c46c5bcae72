import StaybnbCore
import StaybnbModels
import SwiftUI

/// Steppers for a trip's nights and guests, and its price line by line. Present it in a sheet.
public struct BookingSheet: View {
  private let model: BookingModel

  /// Opens on the nearest trip that the stay takes to 5 nights for 2 guests.
  public init(listing: Listing, pricing: Pricing = .standard) {
    self.init(model: BookingModel(listing: listing, pricing: pricing))
  }

  /// Edits the trip of a model, from which the caller can read the guest's choice.
  public init(model: BookingModel) {
    self.model = model
  }

  /// The sheet's content.
  public var body: some View {
    TitledSheet(title: "Your stay", closeTitle: "Close") {
      BookingForm(model: model).id(model.listing.id)
    }
  }
}

private struct BookingForm: View {
  /// As state, so that the trip outlives the presenting view's updates.
  @State private var model: BookingModel

  init(model: BookingModel) {
    _model = State(initialValue: model)
  }

  var body: some View {
    Form {
      Section { stay }
      Section("Your trip") { TripSteppers(model: model) }
      Section {
        breakdown
      } header: {
        Text("Price details")
      } footer: {
        Text(model.paymentNote)
      }
    }
    .formStyle(.grouped)
  }

  private var stay: some View {
    HStack(spacing: 12) {
      PhotoTile(listing: model.listing).frame(width: 72, height: 72).roundedCorners()
      CaptionedText(title: model.listing.title, caption: model.listing.placeText)
    }
  }

  @ViewBuilder private var breakdown: some View {
    ForEach(model.rows) { row in
      LabeledContent(row.label, value: row.amount).monospacedDigit()
    }
    AdaptiveRow {
      Text(model.totalLabel).leadingAligned()
      Text(model.total).monospacedDigit().accessibilityIdentifier("booking-total")
    }
    .font(.headline)
  }
}

private struct TripSteppers: View {
  @Bindable var model: BookingModel

  var body: some View {
    Stepper(value: $model.nights, in: model.nightRange) {
      CaptionedText(title: model.nightsText, caption: model.nightsHint)
    }
    .accessibilityIdentifier("nights-stepper")
    Stepper(value: $model.guests, in: model.guestRange) {
      CaptionedText(title: model.guestsText, caption: model.guestsHint)
    }
  }
}
