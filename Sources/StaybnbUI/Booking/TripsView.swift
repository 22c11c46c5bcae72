import StaybnbCore
import StaybnbModels
import SwiftUI

/// The bookings that were made on this device.
struct TripsView: View {
  @Bindable var model: TripsModel
  let tab: Binding<AppModel.Tab>?

  var body: some View {
    NavigationStack(path: $model.path) {
      content
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .navigationTitle("Trips")
        .tabPicker(tab)
        .screenDestinations()
    }
    .onAppear { model.refresh() }
    .alert(GuestText.forgetQuestion, isPresented: $model.isAskingToForget) {
      Button("Forget", role: .destructive) { model.forgetUnknown() }
      Button("Keep", role: .cancel) {}
    } message: {
      Text(GuestText.forgetWarning)
    }
  }

  @ViewBuilder private var content: some View {
    switch model.status {
    case .loading:
      LoadingView(title: "Finding your trips…")
    case .failed(let message):
      FailureView(title: GuestText.tripsFailed, message: message) { model.refresh() }
    case .empty:
      ContentUnavailableView {
        Label(GuestText.noTrips, systemImage: "suitcase")
      } description: {
        Text(model.unknownNote ?? GuestText.tripsOnDevice)
      } actions: {
        forgetUnknown.buttonStyle(SoftButtonStyle())
        findLink
      }
    case .ready:
      list
    }
  }

  private var list: some View {
    Form {
      Section {
        if let failure = model.failure { FailureNote(message: failure) { model.refresh() } }
        ProblemText(message: model.resendProblem)
        ProblemText(message: model.unknownNote)
        forgetUnknown
        findLink
      } footer: {
        AgeText(age: model.age)
      }
      ForEach(model.unanswered) { unanswered($0) }
      ForEach(model.groups) { group in
        Section(group.title) {
          ForEach(group.bookings) { row($0) }
        }
      }
    }
    .formStyle(.grouped)
    .refreshable { await model.reload() }
  }

  @ViewBuilder private var forgetUnknown: some View {
    if model.unknownNote != nil {
      Button("Forget…", role: .destructive) { model.isAskingToForget = true }
    }
  }

  @ViewBuilder private var findLink: some View {
    if let link = model.findLink { Link("Find trips by email", destination: link) }
  }

  private func row(_ booking: Booking) -> some View {
    Button {
      model.open(booking)
    } label: {
      CaptionedText(title: booking.title, caption: model.facts(of: booking))
        .leadingAligned()
        .contentShape(Rectangle())
    }
    .buttonStyle(.plain)
    .accessibilityIdentifier("trip-row")
  }

  private func unanswered(_ request: TripsModel.Unanswered) -> some View {
    Section {
      CaptionedText(title: request.title, caption: request.facts)
      Button("Finish booking") { model.resend(request) }.disabled(model.isResending)
      Button("Forget this request", role: .destructive) { model.forget(request) }
    } header: {
      Text(GuestText.unansweredHeading)
    } footer: {
      Text(GuestText.unansweredNote)
    }
  }
}
