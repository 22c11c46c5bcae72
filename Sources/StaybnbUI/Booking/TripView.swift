import StaybnbCore
import StaybnbModels
import SwiftUI

/// A booking's confirmation: what was agreed, and what the guest can do about it.
struct TripView: View {
  @Bindable var model: TripModel
  @State private var calendarEntry: CalendarEntry?

  var body: some View {
    Form {
      facts
      PriceSection(price: model.price, notes: [model.paymentNote])
      account
      ConditionsSection(conditions: model.conditions)
      keeping
      cancelling
    }
    .formStyle(.grouped)
    .refreshable { await model.reload() }
    .task { await model.follow() }
    .addingToCalendar($calendarEntry, of: model)
    .alert(GuestText.cancelQuestion, isPresented: $model.isAskingToCancel) {
      Button("Cancel booking", role: .destructive) { model.cancel() }
      Button("Keep booking", role: .cancel) {}
    } message: {
      Text(GuestText.cancelWarning(for: model.booking))
    }
  }

  private var facts: some View {
    Section {
      Text(model.heading).headingStyle().accessibilityIdentifier("trip-heading")
      ForEach(model.prompts, id: \.self) { Text($0) }
      if let pay = model.payLink { Link(pay.title, destination: pay.url).font(.headline) }
      CaptionedText(title: model.booking.title, caption: model.booking.location)
      ForEach(model.facts) { LabeledContent($0.title, value: $0.text) }
      ForEach(model.contactLinks, id: \.self) { part in
        if let link = part.link { Link(part.text, destination: link) }
      }
    } footer: {
      AgeText(age: model.age)
    }
  }

  @ViewBuilder private var account: some View {
    if !model.account.isEmpty {
      Section("Payments") {
        ForEach(model.account) { LabeledContent($0.title, value: $0.text) }
      }
    }
  }

  private var keeping: some View {
    Section {
      if let entry = model.calendarEntry() {
        Button("Add to calendar", systemImage: "calendar.badge.plus") { calendarEntry = entry }
      }
      if let link = model.link { Link("Open on the web", destination: link) }
    } footer: {
      if model.link != nil { Text(GuestText.linkIsSecret) }
    }
  }

  private var cancelling: some View {
    Section {
      ProblemText(message: model.problem)
      if model.canCancel {
        Button("Cancel booking…", role: .destructive) { model.isAskingToCancel = true }
          .disabled(model.isCancelling)
      }
    }
  }
}
