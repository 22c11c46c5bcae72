import CSQLite
import Foundation
import StaybnbDatabase

/// The tables, as the steps that build them. A database's `user_version` counts those it has had.
///
/// A released step never changes: add another after it, as docs/architecture.md says.
enum Schema {
  /// "Stay" in ASCII, which tells our files from other programs' databases.
  private static let applicationID: Int64 = 0x5374_6179

  /// Amounts are ten-thousandths of the major unit, days count from 1970-01-01, ids are 16 bytes,
  /// and lists are lines. `stays` is narrow because search reads all of it at every start.
  ///
  /// `booking_lines` holds a quote's items: `kind` is the code, and a discount's amount is negative.
  /// A stay's `version` counts the times that it was saved. Instants are seconds from 1970.
  /// `is_cancelled` is true in every stage in which a booking has given its nights back.
  /// The wide indexes of `bookings` let the console search and report without reading the table.
  ///
  /// The key of `sold_nights` is what keeps a night from being sold twice. Bookings and blocks name
  /// their stay by id, with no foreign key, so that removing a stay leaves them whole.
  private static let migrations = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
    CREATE TABLE stays (
      number INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, title TEXT NOT NULL, location TEXT,
      category TEXT, latitude REAL NOT NULL, longitude REAL NOT NULL, price INTEGER NOT NULL,
      guests INTEGER NOT NULL, amenity_bits INTEGER NOT NULL, rating REAL, review_count INTEGER,
      min_nights INTEGER, max_nights INTEGER
    );
    CREATE TABLE stay_details (
      stay INTEGER PRIMARY KEY REFERENCES stays ON DELETE CASCADE, amenities TEXT NOT NULL,
      photos TEXT NOT NULL, photo_colors TEXT NOT NULL, description TEXT, host_name TEXT,
      host_since INTEGER, host_is_superhost INTEGER, bedrooms INTEGER, beds INTEGER,
      bathrooms REAL, cleaning_fee INTEGER, included_guests INTEGER, extra_guest_fee INTEGER,
      license TEXT, guests_assumed INTEGER NOT NULL
    );
    CREATE TABLE reviews (
      place INTEGER PRIMARY KEY, stay INTEGER NOT NULL REFERENCES stays ON DELETE CASCADE,
      author TEXT, day INTEGER, rating REAL, text TEXT NOT NULL
    );
    CREATE INDEX reviews_by_stay ON reviews (stay);
    CREATE TABLE photos (name TEXT PRIMARY KEY, bytes BLOB NOT NULL);
    CREATE TABLE outlines (
      name TEXT NOT NULL, west REAL NOT NULL, south REAL NOT NULL, east REAL NOT NULL,
      north REAL NOT NULL, label_latitude REAL NOT NULL, label_longitude REAL NOT NULL,
      shape BLOB NOT NULL
    );
    CREATE INDEX outlines_by_name ON outlines (name);
    CREATE TABLE bookings (
      number INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, reference TEXT NOT NULL UNIQUE,
      request_key TEXT NOT NULL UNIQUE, is_cancelled INTEGER NOT NULL, stay_id BLOB NOT NULL,
      title TEXT NOT NULL, location TEXT, check_in INTEGER NOT NULL, check_out INTEGER NOT NULL,
      name TEXT NOT NULL, email TEXT NOT NULL, guests INTEGER NOT NULL, currency TEXT NOT NULL,
      booked_on INTEGER NOT NULL
    );
    CREATE INDEX bookings_by_stay ON bookings (stay_id);
    CREATE TABLE booking_lines (
      booking INTEGER NOT NULL REFERENCES bookings, place INTEGER NOT NULL, kind TEXT NOT NULL,
      label TEXT NOT NULL, amount INTEGER NOT NULL, PRIMARY KEY (booking, place)
    ) WITHOUT ROWID;
    CREATE TABLE sold_nights (
      stay_id BLOB NOT NULL, night INTEGER NOT NULL, booking INTEGER NOT NULL REFERENCES bookings,
      PRIMARY KEY (stay_id, night)
    ) WITHOUT ROWID;
    CREATE TABLE blocks (
      stay_id BLOB NOT NULL, source TEXT NOT NULL, check_in INTEGER NOT NULL,
      check_out INTEGER NOT NULL, PRIMARY KEY (stay_id, source, check_in)
    ) WITHOUT ROWID;
    CREATE TABLE feeds (
      stay_id BLOB NOT NULL, name TEXT NOT NULL, address TEXT, attempted_at REAL NOT NULL,
      problem TEXT, PRIMARY KEY (stay_id, name)
    ) WITHOUT ROWID;
    CREATE TABLE calendar_tokens (
      stay_id BLOB PRIMARY KEY, token TEXT NOT NULL UNIQUE
    ) WITHOUT ROWID;
    CREATE TABLE calendar_changes (
      revision INTEGER PRIMARY KEY AUTOINCREMENT, stay_id BLOB NOT NULL UNIQUE
    );
    """,
    """
    ALTER TABLE stays ADD COLUMN bedrooms INTEGER;
    ALTER TABLE stays ADD COLUMN max_pets INTEGER;
    ALTER TABLE stays ADD COLUMN tariff BLOB;
    UPDATE stays SET bedrooms = (SELECT bedrooms FROM stay_details WHERE stay = number);
    ALTER TABLE stay_details DROP COLUMN bedrooms;
    ALTER TABLE stay_details ADD COLUMN rates TEXT;
    ALTER TABLE stay_details ADD COLUMN check_in_time TEXT;
    ALTER TABLE stay_details ADD COLUMN check_out_time TEXT;
    ALTER TABLE stay_details ADD COLUMN house_rules TEXT;
    ALTER TABLE stay_details ADD COLUMN address TEXT;
    ALTER TABLE stay_details ADD COLUMN arrival_notes TEXT;
    ALTER TABLE stay_details ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE stay_aliases (alias BLOB PRIMARY KEY, stay_id BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE column_choices (headings TEXT PRIMARY KEY, choices TEXT NOT NULL);
    ALTER TABLE bookings ADD COLUMN children INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN pets INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN night_prices TEXT NOT NULL DEFAULT '';
    ALTER TABLE feeds ADD COLUMN options TEXT NOT NULL DEFAULT '';
    CREATE TABLE calendars (stay_id BLOB PRIMARY KEY, runs BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE changes (revision INTEGER PRIMARY KEY, kind TEXT NOT NULL, stay_id BLOB);
    INSERT INTO changes (revision, kind) SELECT 1, 'settings' FROM settings WHERE name = 'revision';
    DELETE FROM settings WHERE name = 'revision';
    DROP TABLE calendar_changes;
    CREATE TABLE booking_terms (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
    ALTER TABLE bookings ADD COLUMN stage TEXT NOT NULL DEFAULT 'confirmed';
    UPDATE bookings SET stage = 'cancelled' WHERE is_cancelled;
    ALTER TABLE bookings ADD COLUMN expires_at REAL;
    ALTER TABLE bookings ADD COLUMN terms INTEGER REFERENCES booking_terms;
    ALTER TABLE bookings ADD COLUMN phone TEXT;
    ALTER TABLE bookings ADD COLUMN message TEXT;
    ALTER TABLE bookings ADD COLUMN note TEXT;
    ALTER TABLE bookings ADD COLUMN email_code TEXT;
    ALTER TABLE bookings ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN waived INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN due_from INTEGER NOT NULL DEFAULT 0;
    UPDATE bookings SET due_from = booked_on;
    ALTER TABLE bookings ADD COLUMN balance_day INTEGER;
    ALTER TABLE bookings ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX bookings_by_email ON bookings (lower(email));
    CREATE INDEX bookings_by_code ON bookings (email_code) WHERE email_code IS NOT NULL;
    CREATE INDEX bookings_by_expiry ON bookings (expires_at) WHERE expires_at IS NOT NULL;
    CREATE INDEX bookings_by_balance ON bookings (balance_day) WHERE balance_day IS NOT NULL;
    CREATE INDEX bookings_to_erase ON bookings (check_out) WHERE NOT is_erased;
    CREATE TABLE booking_events (
      number INTEGER PRIMARY KEY, booking TEXT NOT NULL REFERENCES bookings (reference),
      happened_at REAL NOT NULL, actor TEXT NOT NULL, what TEXT NOT NULL, words TEXT
    );
    CREATE INDEX events_by_booking ON booking_events (booking);
    CREATE TABLE transfers (
      number INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE,
      booking TEXT NOT NULL REFERENCES bookings (reference), kind TEXT NOT NULL,
      method TEXT NOT NULL, amount INTEGER NOT NULL, state TEXT NOT NULL, created_at REAL NOT NULL,
      stripe_id TEXT UNIQUE, payment_intent TEXT, check_at REAL, problem TEXT
    );
    CREATE INDEX transfers_by_booking ON transfers (booking);
    CREATE INDEX transfers_by_intent ON transfers (payment_intent);
    CREATE INDEX transfers_to_check ON transfers (check_at) WHERE check_at IS NOT NULL;
    CREATE TABLE outbox (
      number INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, booking TEXT, recipient TEXT NOT NULL,
      reply_to TEXT, letter TEXT NOT NULL, created_at REAL NOT NULL, due_at REAL,
      attempts INTEGER NOT NULL, problem TEXT
    );
    CREATE INDEX outbox_by_recipient ON outbox (recipient, number);
    CREATE INDEX outbox_by_time ON outbox (due_at);
    CREATE TABLE link_requests (
      email TEXT PRIMARY KEY, asked_at REAL NOT NULL, is_answered INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE barred_addresses (email TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE booking_modes (stay_id BLOB PRIMARY KEY, mode TEXT NOT NULL) WITHOUT ROWID;
    ALTER TABLE feeds ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE feeds ADD COLUMN refresh_at REAL;
    CREATE INDEX feeds_to_refresh ON feeds (refresh_at) WHERE refresh_at IS NOT NULL;
    ALTER TABLE stays ADD COLUMN is_unlisted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE stay_details ADD COLUMN photo_captions TEXT;
    CREATE TABLE photo_outcomes (
      name TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE, problem TEXT
    ) WITHOUT ROWID;
    CREATE TABLE photo_copies (
      name TEXT NOT NULL REFERENCES photos ON DELETE CASCADE, side INTEGER NOT NULL,
      kind TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (name, side)
    );
    ALTER TABLE bookings ADD COLUMN search_text TEXT NOT NULL DEFAULT '';
    ALTER TABLE bookings ADD COLUMN revenue INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN taxes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bookings ADD COLUMN due_day INTEGER;
    ALTER TABLE bookings ADD COLUMN is_owed_refund INTEGER NOT NULL DEFAULT 0;
    DROP INDEX bookings_by_stay;
    CREATE INDEX bookings_by_stay ON bookings (stay_id, check_out, check_in, is_cancelled);
    CREATE INDEX bookings_by_departure ON bookings (
      check_out, check_in, stay_id, is_cancelled, expires_at, currency, revenue, taxes
    );
    CREATE INDEX bookings_by_arrival ON bookings (check_in, check_out, is_cancelled, search_text);
    CREATE INDEX bookings_by_due_day ON bookings (due_day) WHERE due_day IS NOT NULL;
    CREATE INDEX bookings_to_refund ON bookings (check_in) WHERE is_owed_refund;
    CREATE TABLE hosts (email TEXT PRIMARY KEY, password_hash TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE sessions (
      id TEXT PRIMARY KEY, email TEXT NOT NULL REFERENCES hosts ON DELETE CASCADE,
      device TEXT NOT NULL, started_at REAL NOT NULL, seen_at REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE login_attempts (
      account TEXT NOT NULL, address TEXT NOT NULL, tried_at REAL NOT NULL
    );
    CREATE TABLE uploads (
      token TEXT PRIMARY KEY, name TEXT NOT NULL, created_at REAL NOT NULL, bytes BLOB NOT NULL
    );
    CREATE TABLE admissions (
      address TEXT NOT NULL, purpose TEXT NOT NULL, admitted_at REAL NOT NULL,
      nights INTEGER NOT NULL
    );
    CREATE INDEX admissions_by_address ON admissions (address);
    CREATE INDEX admissions_by_time ON admissions (admitted_at);
    CREATE TABLE leases (name TEXT PRIMARY KEY, ends_at REAL NOT NULL) WITHOUT ROWID;
    """,
  ]

  /// Applies the steps that a database lacks. Refuses, unchanged, one that is newer or not ours.
  /// `finish` runs after them, unless the database was new.
  static func migrate(_ connection: Connection, finish: (any DriverConnection) throws -> Void)
    throws
  {
    let version = try checkedVersion(connection)
    try startLog(connection)
    guard version < migrations.count else { return }
    try connection.transaction("BEGIN IMMEDIATE") {
      // Another process may have got here first.
      let done = try checkedVersion(connection)
      for step in migrations.dropFirst(done) { try connection.run(script: step) }
      if (1..<migrations.count).contains(done) { try finish(connection) }
      try connection.run(
        script:
          "PRAGMA application_id = \(applicationID); PRAGMA user_version = \(migrations.count)"
      )
    }
  }

  /// Where two processes start a new file's log at once, SQLite refuses one without waiting.
  private static func startLog(_ connection: Connection) throws {
    let deadline = ContinuousClock.now + .seconds(Database.secondsToWait)
    while true {
      do {
        try connection.run("PRAGMA journal_mode = WAL")
        return
      } catch let error as SQLiteError where error.code == SQLITE_BUSY && .now < deadline {
        Thread.sleep(forTimeInterval: 0.01)
      }
    }
  }

  private static func checkedVersion(_ connection: Connection) throws -> Int {
    var version = 0
    try connection.run(
      """
      SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
      FROM pragma_user_version, pragma_application_id
      """
    ) { row in
      version = Int(clamping: row.integer(at: 0))
      let (owner, tables) = (row.integer(at: 1), row.integer(at: 2))
      guard version >= 0, owner == applicationID || (tables == 0 && version == 0) else {
        throw SQLiteError(code: SQLITE_ERROR, message: "it belongs to another program")
      }
    }
    guard version <= migrations.count else {
      let message = "a newer Staybnb wrote it (format \(version)); upgrade to open it"
      throw SQLiteError(code: SQLITE_ERROR, message: message)
    }
    return version
  }
}
