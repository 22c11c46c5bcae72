import StaybnbModels
import SwiftUI

/// Titled paragraphs, such as the cancellation policy and the host's terms, for a form.
struct ConditionsSection: View {
  let conditions: [DetailModel.Fact]

  var body: some View {
    ForEach(conditions) { condition in
      Section(condition.title) { Text(condition.text) }
    }
  }
}
