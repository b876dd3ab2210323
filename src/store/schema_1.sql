CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent INTEGER,
    name TEXT NOT NULL,
    position INTEGER NOT NULL -- among the folders and feeds beside it
);

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL UNIQUE,
    own_title TEXT,
    custom_title TEXT,
    title TEXT GENERATED ALWAYS AS (coalesce(custom_title, own_title, url)) VIRTUAL,
    site_url TEXT,
    icon_url TEXT,
    folder INTEGER,
    position INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    options TEXT NOT NULL DEFAULT '{}',
    credentials TEXT,
    etag BLOB,
    last_modified BLOB,
    state TEXT NOT NULL DEFAULT '{}',
    -- When the schedule wants it, or NULL if it does not.
    due INTEGER DEFAULT 0,
    -- Rises with every change to its keys: a fetch is matched off the writer, and must not commit a stale match.
    key_version INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX feeds_by_due ON feeds (due) WHERE due IS NOT NULL;

-- An entry's id is its place in time. Rows lie in order of arrival instead, so that their pages stay full.
CREATE TABLE entries (
    arrival INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    feed INTEGER NOT NULL,
    title TEXT NOT NULL,
    snippet TEXT NOT NULL,
    url TEXT,
    author TEXT,
    published INTEGER NOT NULL,
    enclosures TEXT,
    body INTEGER NOT NULL,
    full_text INTEGER,
    full_text_error TEXT,
    story INTEGER -- equal for the same link in several feeds
);
CREATE INDEX entries_by_story ON entries (story) WHERE story IS NOT NULL;

-- Links that differing items of some feed have shared. They join no stories.
CREATE TABLE common_links (link INTEGER PRIMARY KEY);

-- Apart from entries, so that a list's rows stay narrow.
CREATE TABLE bodies (id INTEGER PRIMARY KEY, base TEXT, image TEXT, html_zstd BLOB NOT NULL);

-- Every view reads this table, so an entry without a row here is in none.
CREATE TABLE status (
    id INTEGER PRIMARY KEY,
    feed INTEGER NOT NULL,
    read INTEGER NOT NULL DEFAULT 0,
    starred INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL DEFAULT 0, -- 1 once its publisher changes it, 2 once that has been seen
    has_enclosure INTEGER NOT NULL DEFAULT 0,
    duplicate_of INTEGER
);
CREATE INDEX status_by_feed ON status (feed, id, read, duplicate_of);
CREATE INDEX status_unread ON status (id, duplicate_of) WHERE read = 0;
CREATE INDEX status_starred ON status (id) WHERE starred = 1;
CREATE INDEX status_updated ON status (id) WHERE updated > 0;
CREATE INDEX status_by_original ON status (duplicate_of) WHERE duplicate_of IS NOT NULL;

-- The status rows of unsubscribed feeds, for as long as that can be undone.
CREATE TABLE trash (id INTEGER PRIMARY KEY, feed INTEGER NOT NULL, read INTEGER NOT NULL, updated INTEGER NOT NULL, has_enclosure INTEGER NOT NULL);

CREATE TABLE counts (feed INTEGER PRIMARY KEY, entries INTEGER NOT NULL, unread INTEGER NOT NULL);
CREATE TRIGGER count_added AFTER INSERT ON status BEGIN
    INSERT INTO counts VALUES (new.feed, 1, 1 - new.read)
    ON CONFLICT DO UPDATE SET entries = entries + 1, unread = unread + 1 - new.read;
END;
CREATE TRIGGER count_removed AFTER DELETE ON status BEGIN
    UPDATE counts SET entries = entries - 1, unread = unread - 1 + old.read WHERE feed = old.feed;
END;
CREATE TRIGGER count_marked AFTER UPDATE OF read ON status BEGIN
    UPDATE counts SET unread = unread + old.read - new.read WHERE feed = new.feed;
END;

-- A deleted entry leaves its row here with no entry, so that it cannot return.
CREATE TABLE keys (
    id INTEGER PRIMARY KEY,
    feed INTEGER NOT NULL,
    entry INTEGER,
    fingerprint INTEGER NOT NULL,
    guid INTEGER,
    loose_guid INTEGER,
    link INTEGER,
    title INTEGER,
    text INTEGER,
    date INTEGER
);
CREATE INDEX keys_by_feed ON keys (feed);

-- Holds folded words, so the plainest tokenizer will do. Its rowid is the entry's id.
-- The body comes first, because a word in any other column costs two bytes more.
CREATE VIRTUAL TABLE search USING fts5 (
    body, title, author, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#'"
);
INSERT INTO search (search, rank) VALUES ('hashsize', 16777216), ('automerge', 32), ('crisismerge', 64);

CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    replaced_at INTEGER NOT NULL,
    title TEXT NOT NULL,
    html_zstd BLOB NOT NULL
);
CREATE INDEX revisions_by_entry ON revisions (entry);

CREATE TABLE tags (entry INTEGER NOT NULL, name TEXT NOT NULL COLLATE NOCASE, PRIMARY KEY (entry, name)) WITHOUT ROWID;
CREATE INDEX tags_by_name ON tags (name, entry);

CREATE TABLE searches (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, query TEXT NOT NULL);
CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, query TEXT NOT NULL, action TEXT NOT NULL, expires INTEGER);
-- The rule in words, since it may be changed or removed later.
CREATE TABLE rule_hits (entry INTEGER NOT NULL, rule TEXT NOT NULL, PRIMARY KEY (entry, rule)) WITHOUT ROWID;

CREATE TABLE downloads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry INTEGER,
    feed INTEGER NOT NULL,
    url TEXT NOT NULL,
    mime TEXT,
    title TEXT NOT NULL,
    feed_title TEXT NOT NULL,
    published INTEGER NOT NULL,
    automatic INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'queued',
    path TEXT,
    bytes INTEGER NOT NULL DEFAULT 0,
    total INTEGER,
    sha256 TEXT,
    etag BLOB,
    last_modified BLOB,
    part_etag BLOB,
    error TEXT,
    integrity TEXT,
    UNIQUE (entry, url)
);

-- Requests that storing or starring an entry calls for, and that the window makes when it can.
CREATE TABLE chores (
    entry INTEGER NOT NULL,
    kind TEXT NOT NULL,
    put_off INTEGER NOT NULL DEFAULT 0,
    due INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (entry, kind)
) WITHOUT ROWID;
-- Cached images that stay while their entry is unread or starred.
CREATE TABLE kept_images (entry INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (entry, name)) WITHOUT ROWID;

CREATE TABLE hosts (
    name TEXT PRIMARY KEY,
    admitted INTEGER NOT NULL,
    last_slot_unix_ms INTEGER NOT NULL,
    held_until INTEGER,
    widened_ms INTEGER,
    widened_at INTEGER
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

-- Commands that other processes hand to the one that runs the engine.
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    command TEXT NOT NULL,
    progress TEXT,
    reply TEXT
);
