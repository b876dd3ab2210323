-- Library format 2. AUTOINCREMENT keeps an id from being given out twice.

-- The secrets themselves are in the keyring, or in a file of their own.
CREATE TABLE secrets (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, storage TEXT NOT NULL);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL, -- as the user gave it
    user TEXT NOT NULL,
    api TEXT NOT NULL,
    zone TEXT NOT NULL,
    secret INTEGER REFERENCES secrets ON DELETE SET NULL,
    certificate TEXT,
    error TEXT,
    failures INTEGER NOT NULL DEFAULT 0,
    last_sync INTEGER,
    UNIQUE (api, user)
);

CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent INTEGER REFERENCES folders ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    position INTEGER NOT NULL, -- among the folders and feeds beside it
    options TEXT, -- for the feeds that join it
    account INTEGER UNIQUE REFERENCES accounts ON DELETE SET NULL -- for the top-level folder that is the account
);
CREATE INDEX folders_by_parent ON folders (parent, name);

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL DEFAULT 'feed',
    account INTEGER REFERENCES accounts ON DELETE SET NULL,
    url TEXT NOT NULL,
    reach TEXT, -- the zone of the content that supplied the address; NULL if the user gave it
    own_title TEXT,
    custom_title TEXT,
    title TEXT GENERATED ALWAYS AS (coalesce(custom_title, own_title, url)) VIRTUAL,
    site_url TEXT,
    icon_url TEXT,
    folder INTEGER REFERENCES folders ON DELETE SET NULL,
    position INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    trashed_at INTEGER, -- set while a removed feed can be brought back
    options TEXT NOT NULL DEFAULT '{}',
    secret INTEGER REFERENCES secrets ON DELETE SET NULL,
    -- Rises with every change to its keys, since articles are matched against them outside the transaction.
    key_version INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX feeds_by_url ON feeds (url);
CREATE UNIQUE INDEX local_feeds ON feeds (url) WHERE account IS NULL;
CREATE INDEX feeds_by_folder ON feeds (folder);

-- What fetching has learnt. The last five columns are JSON, which no query looks into.
CREATE TABLE feed_state (
    feed INTEGER PRIMARY KEY REFERENCES feeds ON DELETE CASCADE,
    due INTEGER DEFAULT 0, -- NULL if the schedule does not want it
    etag BLOB,
    last_modified BLOB,
    status TEXT NOT NULL DEFAULT 'new',
    new_entries INTEGER NOT NULL DEFAULT 0,
    last_check INTEGER,
    next_check INTEGER,
    reason TEXT NOT NULL DEFAULT 'NeverChecked',
    failures INTEGER NOT NULL DEFAULT 0,
    failing_since INTEGER,
    requests INTEGER NOT NULL DEFAULT 0,
    not_modified INTEGER NOT NULL DEFAULT 0,
    bytes_saved INTEGER NOT NULL DEFAULT 0,
    last_size INTEGER NOT NULL DEFAULT 0,
    needless_200s INTEGER NOT NULL DEFAULT 0,
    body_hash INTEGER,
    last_full_check INTEGER,
    drew_hold_at INTEGER,
    wants_digest INTEGER NOT NULL DEFAULT 0,
    content_zone TEXT NOT NULL DEFAULT 'Public',
    error TEXT,
    warnings TEXT,
    history TEXT,
    hints TEXT,
    posting TEXT
);
CREATE INDEX feed_state_by_due ON feed_state (due) WHERE due IS NOT NULL;

CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guid TEXT,
    title TEXT NOT NULL,
    snippet TEXT NOT NULL,
    thumbnail TEXT,
    url TEXT,
    author TEXT,
    published INTEGER NOT NULL,
    arrived_at INTEGER, -- NULL where format 1 did not record it
    text_length INTEGER, -- likewise, until it is needed
    story INTEGER, -- equal for the same link in several feeds
    comments_url TEXT,
    comments INTEGER,
    season INTEGER,
    episode INTEGER
);
CREATE INDEX entries_by_story ON entries (story) WHERE story IS NOT NULL;

-- The narrow row that every view reads.
CREATE TABLE status (
    id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    feed INTEGER NOT NULL REFERENCES feeds,
    place INTEGER NOT NULL, -- its place in time, which no other entry has
    trashed INTEGER NOT NULL DEFAULT 0,
    read INTEGER NOT NULL DEFAULT 0,
    read_at INTEGER,
    muted INTEGER NOT NULL DEFAULT 0, -- read by a rule, and not by the user
    starred INTEGER NOT NULL DEFAULT 0,
    starred_at INTEGER,
    backlog INTEGER NOT NULL DEFAULT 0, -- it came undated with its feed's first articles, so it is not of today
    updated INTEGER NOT NULL DEFAULT 0, -- 1 once its publisher changes it, 2 once that has been seen
    duplicate_of INTEGER REFERENCES status ON DELETE SET NULL
);
CREATE INDEX status_by_place ON status (place, trashed, duplicate_of);
CREATE INDEX status_by_feed ON status (feed, place, trashed, read, duplicate_of);
CREATE INDEX status_unread ON status (place, trashed, duplicate_of) WHERE read = 0;
CREATE INDEX status_starred ON status (place) WHERE starred = 1;
CREATE INDEX status_updated ON status (place) WHERE updated > 0;
CREATE INDEX status_by_original ON status (duplicate_of) WHERE duplicate_of IS NOT NULL;

CREATE TABLE counts (
    feed INTEGER PRIMARY KEY REFERENCES feeds ON DELETE CASCADE,
    entries INTEGER NOT NULL DEFAULT 0,
    unread INTEGER NOT NULL DEFAULT 0
);

-- A NULL base stands for the entry's own address.
CREATE TABLE bodies (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    base TEXT,
    image TEXT,
    photos TEXT,
    html_zstd BLOB NOT NULL
);

CREATE TABLE full_texts (entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, base TEXT, error TEXT, html_zstd BLOB);

CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    replaced_at INTEGER NOT NULL,
    title TEXT NOT NULL,
    html_zstd BLOB NOT NULL
);
CREATE INDEX revisions_by_entry ON revisions (entry);

CREATE TABLE enclosures (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    position INTEGER NOT NULL,
    url TEXT NOT NULL,
    mime TEXT,
    length INTEGER,
    duration INTEGER,
    PRIMARY KEY (entry, position)
) WITHOUT ROWID;

CREATE TABLE categories (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (entry, position)
) WITHOUT ROWID;

-- Hashes by which an entry is recognised. They have no foreign key to it: they outlive it, so that it cannot return.
CREATE TABLE keys (
    entry INTEGER PRIMARY KEY,
    feed INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    guid INTEGER,
    loose_guid INTEGER,
    link INTEGER,
    title INTEGER,
    text INTEGER,
    date INTEGER,
    words INTEGER, -- NULL where format 1 made the keys
    file INTEGER
);
CREATE INDEX keys_by_feed ON keys (feed);

-- Links that differing items of some feed have shared. They join no stories.
CREATE TABLE common_links (link INTEGER PRIMARY KEY);

-- Holds normalized words, so the plainest tokenizer will do. Its rowid is the entry's place.
-- The body comes first, because a word in any other column costs two bytes more.
CREATE VIRTUAL TABLE search USING fts5 (
    body, title, author, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
);
INSERT INTO search (search, rank) VALUES ('hashsize', 16777216), ('automerge', 32), ('crisismerge', 64);

CREATE TABLE tags (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (entry, name)
) WITHOUT ROWID;
CREATE INDEX tags_by_name ON tags (name, entry);

-- What a feed offers beside an episode's sound, as JSON.
CREATE TABLE extras (entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, extras TEXT NOT NULL);

-- Chapters and transcripts that were fetched, or read from the file, as JSON.
CREATE TABLE cues (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    kind TEXT NOT NULL,
    cues TEXT NOT NULL,
    PRIMARY KEY (entry, kind)
);

CREATE TABLE listens (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    position_ms INTEGER NOT NULL,
    duration_ms INTEGER,
    played INTEGER NOT NULL
);

CREATE TABLE up_next (position INTEGER PRIMARY KEY, entry INTEGER NOT NULL UNIQUE REFERENCES entries ON DELETE CASCADE);

CREATE TABLE highlights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    quote TEXT NOT NULL, -- JSON; empty for the note on the article as a whole
    note TEXT NOT NULL,
    UNIQUE (entry, quote)
);

CREATE TABLE searches (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, query TEXT NOT NULL);

CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, query TEXT NOT NULL, action TEXT NOT NULL, expires INTEGER);

-- The rule as it was spelt, since it may be changed or removed later.
CREATE TABLE rule_hits (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    rule TEXT NOT NULL,
    PRIMARY KEY (entry, rule)
) WITHOUT ROWID;

-- A file outlives its entry and its feed.
CREATE TABLE downloads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry INTEGER REFERENCES entries ON DELETE SET NULL,
    feed INTEGER REFERENCES feeds ON DELETE SET NULL,
    url TEXT NOT NULL,
    mime TEXT,
    title TEXT NOT NULL,
    feed_title TEXT NOT NULL,
    published INTEGER NOT NULL,
    automatic INTEGER NOT NULL, -- queued by the feed's setting
    state TEXT NOT NULL DEFAULT 'queued',
    path TEXT, -- relative to the download folder, with slashes; absolute for a file that was left in an earlier one
    lower_path TEXT, -- for file systems that ignore case
    bytes INTEGER NOT NULL DEFAULT 0,
    total INTEGER,
    sha256 TEXT,
    etag BLOB,
    last_modified BLOB,
    part_validator BLOB,
    error TEXT,
    integrity TEXT,
    unasked INTEGER NOT NULL DEFAULT 0, -- it waits for an unmetered network, and for room to spare
    UNIQUE (entry, url)
);
CREATE INDEX downloads_by_feed ON downloads (feed, automatic);
CREATE INDEX downloads_by_path ON downloads (lower_path);

-- Requests that storing or starring an entry calls for, to be made in the background.
CREATE TABLE prefetches (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    kind TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (entry, kind)
) WITHOUT ROWID;

-- Articles that a rule sends to a command, which is set up outside the library.
CREATE TABLE sends (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    target TEXT NOT NULL,
    PRIMARY KEY (entry, target)
) WITHOUT ROWID;

-- Cached images that stay while their entry is unread or starred.
CREATE TABLE kept_images (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (entry, name)
) WITHOUT ROWID;

-- A server's subscriptions as it last had them. Where the feed differs or is gone, the user has changed it since.
CREATE TABLE remote_feeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    remote_id TEXT NOT NULL,
    feed INTEGER UNIQUE REFERENCES feeds ON DELETE SET NULL,
    title TEXT NOT NULL,
    folder TEXT,
    has_synced INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, remote_id)
);

-- Like the keys, a server's id outlives its entry.
CREATE TABLE remote_items (
    entry INTEGER PRIMARY KEY,
    remote_feed INTEGER NOT NULL REFERENCES remote_feeds ON DELETE CASCADE,
    item INTEGER NOT NULL
);
CREATE INDEX remote_items_by_feed ON remote_items (remote_feed, item);

-- Marks that a server has yet to get. A later one replaces the row.
CREATE TABLE outbox (
    entry INTEGER NOT NULL REFERENCES remote_items ON DELETE CASCADE,
    is_star INTEGER NOT NULL,
    is_set INTEGER NOT NULL,
    PRIMARY KEY (entry, is_star)
) WITHOUT ROWID;

CREATE TABLE syncs (id INTEGER PRIMARY KEY, record TEXT NOT NULL);

CREATE TABLE hosts (
    name TEXT PRIMARY KEY,
    admitted INTEGER NOT NULL,
    last_slot_unix_ms INTEGER NOT NULL,
    held_until INTEGER,
    widened_ms INTEGER,
    widened_at INTEGER,
    limit_resets_unix_ms INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE log (id INTEGER PRIMARY KEY, line TEXT NOT NULL);

CREATE TABLE totals (
    hour INTEGER PRIMARY KEY,
    requests INTEGER NOT NULL,
    not_modified INTEGER NOT NULL,
    bytes_fetched INTEGER NOT NULL,
    bytes_saved INTEGER NOT NULL,
    new_entries INTEGER NOT NULL
);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TRIGGER feed_added AFTER INSERT ON feeds BEGIN
    INSERT INTO feed_state (feed) VALUES (new.id);
    INSERT INTO counts (feed) VALUES (new.id);
END;

CREATE TRIGGER entry_added AFTER INSERT ON status WHEN NOT new.trashed BEGIN
    UPDATE counts SET entries = entries + 1, unread = unread + 1 - new.read WHERE feed = new.feed;
END;

CREATE TRIGGER entry_deleted AFTER DELETE ON status BEGIN
    UPDATE counts SET entries = entries - 1, unread = unread - 1 + old.read WHERE feed = old.feed AND NOT old.trashed;
    DELETE FROM search WHERE rowid = old.place;
END;

-- No statement changes an entry's read state together with its feed, or while it is in the Trash.
CREATE TRIGGER entry_marked AFTER UPDATE OF read ON status BEGIN
    UPDATE counts SET unread = unread + old.read - new.read WHERE feed = new.feed;
END;

CREATE TRIGGER entry_moved AFTER UPDATE OF feed, trashed ON status BEGIN
    UPDATE counts SET entries = entries - 1, unread = unread - 1 + old.read WHERE feed = old.feed AND NOT old.trashed;
    UPDATE counts SET entries = entries + 1, unread = unread + 1 - new.read WHERE feed = new.feed AND NOT new.trashed;
END;
