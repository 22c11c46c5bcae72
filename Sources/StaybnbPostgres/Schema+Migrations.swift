import StaybnbDatabase

extension Schema {
  /// The tables and columns of SQLite's schema, which says what they hold. A released step never
  /// changes: add another after it, as docs/architecture.md says.
  ///
  /// Text that a query sorts or lowers has the collation "C", which goes by bytes as SQLite does.
  /// A B-tree refuses a long key, so none has text whose length has no limit.
  static var migrations: [SQL] {
    [
      """
      DO $$ BEGIN
      CREATE TABLE staybnb (format BIGINT NOT NULL);
      INSERT INTO staybnb (format) VALUES (2);
      CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
      CREATE TABLE changes (revision BIGINT PRIMARY KEY, kind TEXT NOT NULL, stay_id BYTEA);
      CREATE TABLE stays (
        number BIGINT PRIMARY KEY, id BYTEA NOT NULL UNIQUE, title TEXT NOT NULL, location TEXT,
        category TEXT, latitude FLOAT8 NOT NULL, longitude FLOAT8 NOT NULL, price BIGINT NOT NULL,
        guests BIGINT NOT NULL, amenity_bits BIGINT NOT NULL, rating FLOAT8, review_count BIGINT,
        min_nights BIGINT, max_nights BIGINT, bedrooms BIGINT, max_pets BIGINT, tariff BYTEA,
        is_unlisted BOOLEAN NOT NULL
      );
      CREATE TABLE stay_details (
        stay BIGINT PRIMARY KEY REFERENCES stays ON DELETE CASCADE, version BIGINT NOT NULL,
        amenities TEXT NOT NULL, photos TEXT NOT NULL, photo_colors TEXT NOT NULL, description TEXT,
        host_name TEXT, host_since BIGINT, host_is_superhost BOOLEAN, beds BIGINT, bathrooms FLOAT8,
        cleaning_fee BIGINT, included_guests BIGINT, extra_guest_fee BIGINT, license TEXT,
        guests_assumed BOOLEAN NOT NULL, rates TEXT, check_in_time TEXT, check_out_time TEXT,
        house_rules TEXT, address TEXT, arrival_notes TEXT, photo_captions TEXT
      );
      CREATE TABLE stay_aliases (alias BYTEA PRIMARY KEY, stay_id BYTEA NOT NULL);
      CREATE TABLE reviews (
        place BIGSERIAL PRIMARY KEY, stay BIGINT NOT NULL REFERENCES stays ON DELETE CASCADE,
        author TEXT, day BIGINT, rating FLOAT8, text TEXT NOT NULL
      );
      CREATE INDEX reviews_by_stay ON reviews (stay);
      CREATE TABLE outlines (
        name TEXT COLLATE "C" NOT NULL, west FLOAT8 NOT NULL, south FLOAT8 NOT NULL,
        east FLOAT8 NOT NULL, north FLOAT8 NOT NULL, label_latitude FLOAT8 NOT NULL,
        label_longitude FLOAT8 NOT NULL, shape BYTEA NOT NULL
      );
      CREATE INDEX outlines_by_name ON outlines USING hash (name);
      CREATE TABLE photos (name TEXT PRIMARY KEY, bytes BYTEA NOT NULL);
      CREATE TABLE photo_outcomes (
        name TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE, problem TEXT
      );
      CREATE TABLE photo_copies (
        name TEXT NOT NULL REFERENCES photos ON DELETE CASCADE, side BIGINT NOT NULL,
        kind TEXT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (name, side)
      );
      CREATE TABLE column_choices (headings TEXT PRIMARY KEY, choices TEXT NOT NULL);
      CREATE TABLE uploads (
        token TEXT PRIMARY KEY, name TEXT NOT NULL, created_at FLOAT8 NOT NULL, bytes BYTEA NOT NULL
      );
      CREATE TABLE booking_terms (number BIGSERIAL PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE bookings (
        number BIGSERIAL PRIMARY KEY, token TEXT NOT NULL UNIQUE,
        reference TEXT COLLATE "C" NOT NULL UNIQUE, request_key TEXT NOT NULL UNIQUE,
        is_cancelled BOOLEAN NOT NULL, stage TEXT NOT NULL, expires_at FLOAT8,
        stay_id BYTEA NOT NULL, title TEXT COLLATE "C" NOT NULL, location TEXT,
        check_in BIGINT NOT NULL, check_out BIGINT NOT NULL, name TEXT NOT NULL,
        email TEXT COLLATE "C" NOT NULL, phone TEXT, message TEXT, note TEXT, email_code TEXT,
        guests BIGINT NOT NULL, children BIGINT NOT NULL, pets BIGINT NOT NULL,
        currency TEXT NOT NULL, night_prices TEXT NOT NULL, terms BIGINT REFERENCES booking_terms,
        booked_on BIGINT NOT NULL, moves BIGINT NOT NULL, waived BIGINT NOT NULL,
        reminders BIGINT NOT NULL, due_from BIGINT NOT NULL, balance_day BIGINT,
        is_erased BOOLEAN NOT NULL, search_text TEXT NOT NULL, revenue BIGINT NOT NULL,
        taxes BIGINT NOT NULL, due_day BIGINT, is_owed_refund BOOLEAN NOT NULL
      );
      CREATE INDEX bookings_by_stay ON bookings (stay_id, check_out);
      CREATE INDEX bookings_by_arrival ON bookings (check_in);
      CREATE INDEX bookings_by_departure ON bookings (check_out);
      CREATE INDEX bookings_by_email ON bookings (lower(email));
      CREATE INDEX bookings_by_code ON bookings (email_code) WHERE email_code IS NOT NULL;
      CREATE INDEX bookings_by_expiry ON bookings (expires_at) WHERE expires_at IS NOT NULL;
      CREATE INDEX bookings_by_balance ON bookings (balance_day) WHERE balance_day IS NOT NULL;
      CREATE INDEX bookings_by_due_day ON bookings (due_day) WHERE due_day IS NOT NULL;
      CREATE INDEX bookings_to_erase ON bookings (check_out) WHERE NOT is_erased;
      CREATE INDEX bookings_to_refund ON bookings (check_in) WHERE is_owed_refund;
      CREATE TABLE booking_lines (
        booking BIGINT NOT NULL REFERENCES bookings, place BIGINT NOT NULL, kind TEXT NOT NULL,
        label TEXT NOT NULL, amount BIGINT NOT NULL, PRIMARY KEY (booking, place)
      );
      CREATE TABLE booking_events (
        number BIGSERIAL PRIMARY KEY,
        booking TEXT COLLATE "C" NOT NULL REFERENCES bookings (reference),
        happened_at FLOAT8 NOT NULL, actor TEXT NOT NULL, what TEXT NOT NULL, words TEXT
      );
      CREATE INDEX events_by_booking ON booking_events (booking);
      CREATE TABLE booking_modes (stay_id BYTEA PRIMARY KEY, mode TEXT NOT NULL);
      CREATE TABLE sold_nights (
        stay_id BYTEA NOT NULL, night BIGINT NOT NULL, booking BIGINT NOT NULL REFERENCES bookings,
        PRIMARY KEY (stay_id, night)
      );
      CREATE TABLE transfers (
        number BIGSERIAL PRIMARY KEY, token TEXT NOT NULL UNIQUE,
        booking TEXT COLLATE "C" NOT NULL REFERENCES bookings (reference), kind TEXT NOT NULL,
        method TEXT NOT NULL, amount BIGINT NOT NULL, state TEXT NOT NULL,
        created_at FLOAT8 NOT NULL, stripe_id TEXT UNIQUE, payment_intent TEXT, check_at FLOAT8,
        problem TEXT
      );
      CREATE INDEX transfers_by_booking ON transfers (booking);
      CREATE INDEX transfers_by_intent ON transfers (payment_intent);
      CREATE INDEX transfers_to_check ON transfers (check_at) WHERE check_at IS NOT NULL;
      CREATE TABLE blocks (
        stay_id BYTEA NOT NULL, source TEXT COLLATE "C" NOT NULL, check_in BIGINT NOT NULL,
        check_out BIGINT NOT NULL, PRIMARY KEY (stay_id, source, check_in)
      );
      CREATE TABLE calendars (stay_id BYTEA PRIMARY KEY, runs BYTEA NOT NULL);
      CREATE TABLE calendar_tokens (stay_id BYTEA PRIMARY KEY, token TEXT NOT NULL UNIQUE);
      CREATE TABLE feeds (
        stay_id BYTEA NOT NULL, name TEXT COLLATE "C" NOT NULL, address TEXT, options TEXT NOT NULL,
        attempted_at FLOAT8 NOT NULL, problem TEXT, failures BIGINT NOT NULL, refresh_at FLOAT8,
        PRIMARY KEY (stay_id, name)
      );
      CREATE INDEX feeds_to_refresh ON feeds (refresh_at) WHERE refresh_at IS NOT NULL;
      CREATE TABLE outbox (
        number BIGSERIAL PRIMARY KEY, token TEXT NOT NULL UNIQUE, booking TEXT,
        recipient TEXT COLLATE "C" NOT NULL, reply_to TEXT, letter TEXT NOT NULL,
        created_at FLOAT8 NOT NULL, due_at FLOAT8, attempts BIGINT NOT NULL, problem TEXT
      );
      CREATE INDEX outbox_by_recipient ON outbox (recipient, number);
      CREATE INDEX outbox_by_time ON outbox (due_at, number);
      CREATE TABLE link_requests (
        email TEXT PRIMARY KEY, asked_at FLOAT8 NOT NULL, is_answered BOOLEAN NOT NULL
      );
      CREATE TABLE barred_addresses (email TEXT COLLATE "C" PRIMARY KEY);
      CREATE TABLE hosts (email TEXT COLLATE "C" PRIMARY KEY, password_hash TEXT NOT NULL);
      CREATE TABLE sessions (
        id TEXT COLLATE "C" PRIMARY KEY,
        email TEXT COLLATE "C" NOT NULL REFERENCES hosts ON DELETE CASCADE, device TEXT NOT NULL,
        started_at FLOAT8 NOT NULL, seen_at FLOAT8 NOT NULL
      );
      CREATE TABLE login_attempts (
        account TEXT NOT NULL, address TEXT NOT NULL, tried_at FLOAT8 NOT NULL
      );
      CREATE TABLE admissions (
        address TEXT NOT NULL, purpose TEXT NOT NULL, admitted_at FLOAT8 NOT NULL,
        nights BIGINT NOT NULL
      );
      CREATE INDEX admissions_by_address ON admissions (address);
      CREATE INDEX admissions_by_time ON admissions (admitted_at);
      CREATE TABLE leases (name TEXT PRIMARY KEY, ends_at FLOAT8 NOT NULL);
      END $$
      """
    ]
  }
}
