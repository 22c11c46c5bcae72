import CMalloc
import StaybnbBackend

/// What a server does by itself.
enum SiteJobs {
  /// Starts each job that the site's providers allow. `log` gets a line for each failure.
  static func start(
    for console: HostConsole, origin: String, metrics: Metrics?,
    log: @escaping @Sendable (String) -> Void
  ) -> [Job] {
    func job(_ aim: String, _ step: @escaping @Sendable () throws -> Bool) -> Job {
      metrics?.count(failures: 0, ofJob: aim)
      return Job(step: step) {
        metrics?.count(failures: 1, ofJob: aim)
        log("error: cannot \(aim): \($0)")
      }
    }
    let stays = console.stays
    let timers = BookingTimers(host: stays.host)
    var jobs = [
      job("take up changes to the catalogue") {
        try stays.host.checkDatabaseIsInPlace()
        if try stays.refresh() { staybnb_return_freed_memory() }
        return false
      },
      job("keep up with bookings' deadlines") { try timers.runNext() },
      job("settle a payment or refund") { try stays.cardPayments.checkNext() },
      job("refresh a calendar feed") { try console.feeds.refreshNext() },
      job("scale a photo") { try console.photos.copyNext() },
      job("drop what has run out") {
        try stays.host.removeLeftovers()
        return false
      },
    ]
    if let mailer = stays.providers.mail {
      let sender = MailSender(
        host: stays.host, mailer: mailer, origin: origin, layout: MailLayout.body)
      jobs.append(
        job("send mail") {
          do {
            return try sender.sendNext()
          } catch is ProviderFailure {
            // A mail server's reply can quote the guest's address, which stays out of the log.
            log("error: an email was not sent; 'staybnb mail list' says why")
            return true
          }
        })
    }
    return jobs
  }
}
