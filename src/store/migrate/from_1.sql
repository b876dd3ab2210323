-- Copies the attached library `old`, of format 1, into an empty one of format 2.

INSERT INTO main.folders (id, parent, name, position)
SELECT id, (SELECT id FROM old.folders WHERE id = each.parent), name, position FROM old.folders AS each;

INSERT INTO main.feeds
    (id, kind, url, own_title, custom_title, site_url, icon_url, folder, position, removed, trashed_at, options)
SELECT id, iif(url LIKE 'sample:%', 'sample', 'feed'), url, own_title, custom_title, site_url, icon_url,
    (SELECT id FROM old.folders WHERE id = folder), position, removed,
    iif(removed AND (state != '{}' OR id IN (SELECT feed FROM old.trash)), now()), options
FROM old.feeds;

-- The body's hash is left out, so that the next document is read for what format 1 did not keep.
REPLACE INTO main.feed_state
    (feed, due, etag, last_modified, status, last_check, next_check, reason, failures, requests, not_modified,
    bytes_saved, last_size, needless_200s, last_full_check, drew_hold_at, content_zone, new_entries, error, warnings,
    history, hints, posting)
SELECT id, due, etag, last_modified, coalesce(state ->> 'status', 'new'), state ->> 'last_check',
    state ->> 'next_check', coalesce(state ->> 'reason', 'NeverChecked'), coalesce(state ->> 'failures', 0),
    coalesce(state ->> 'requests', 0), coalesce(state ->> 'not_modified', 0), coalesce(state ->> 'bytes_saved', 0),
    coalesce(state ->> 'last_size', 0), coalesce(state ->> 'needless_200s', 0), state ->> 'last_full_check',
    state ->> 'drew_hold_at', coalesce(state ->> 'content_zone', 'Public'),
    iif(state ->> 'summary' LIKE '200, %', CAST(substr(state ->> 'summary', 6) AS INTEGER), 0),
    iif(state ->> 'error' NOTNULL AND state ->> 'status' IN ('failed', 'held', 'gone'),
        json_object('Verbatim', state ->> 'error')),
    iif(state ->> 'flaw' NOTNULL, json_array(json_object('Verbatim', state ->> 'flaw'))),
    state -> 'history', state -> 'hints',
    json_set(state -> 'pace', '$.item_lifetime', state -> '$.pace.shelf_life', '$.shortened_wait', state -> '$.pace.rush')
FROM old.feeds;

INSERT INTO main.entries (id, title, snippet, url, author, published, story)
SELECT id, title, snippet, url, author, published, story FROM old.entries ORDER BY id;

-- An id was its entry's place, so both it and the search index stay as they are.
-- Format 1 did not record when an entry was read, so retention counts from today.
INSERT INTO main.status (id, feed, place, trashed, read, read_at, muted, starred, updated)
SELECT id, feed, id, trashed, read, iif(read, now()),
    read AND EXISTS (SELECT 1 FROM old.rule_hits WHERE entry = id AND rule LIKE '% → read'), starred, updated
FROM (
    SELECT id, feed, 0 AS trashed, read, starred, updated FROM old.status
    UNION ALL SELECT id, feed, 1, read, 0, updated FROM old.trash
    ORDER BY id
);

INSERT INTO main.bodies (entry, base, image, html_zstd)
SELECT each.id, nullif(base, url), image, html_zstd
FROM old.entries AS each CROSS JOIN old.bodies ON bodies.id = each.body ORDER BY each.id;

INSERT INTO main.full_texts
SELECT each.id, base, iif(full_text_error NOTNULL, json_object('Verbatim', full_text_error)), html_zstd
FROM old.entries AS each LEFT JOIN old.bodies ON bodies.id = each.full_text
WHERE full_text NOTNULL OR full_text_error NOTNULL;

INSERT INTO main.enclosures
SELECT each.id, key, value ->> 'url', value ->> 'mime', value ->> 'length', value ->> 'duration'
FROM old.entries AS each, json_each(each.enclosures) WHERE each.enclosures NOTNULL;

-- The keys of a deleted entry get a negative id, which no entry has.
INSERT INTO main.keys (entry, feed, fingerprint, guid, loose_guid, link, title, text, date, file)
SELECT coalesce(entry, -id), feed, fingerprint, guid, loose_guid, link, title, text, date,
    file_key((SELECT url FROM main.enclosures WHERE enclosures.entry = each.entry AND position = 0))
FROM old.keys AS each WHERE feed IN (SELECT id FROM main.feeds) ORDER BY 1;

DELETE FROM main.search_data;
INSERT INTO main.search_data SELECT * FROM old.search_data;
INSERT INTO main.search_idx SELECT * FROM old.search_idx;
INSERT INTO main.search_docsize SELECT * FROM old.search_docsize;

INSERT INTO main.common_links SELECT * FROM old.common_links;
INSERT INTO main.revisions SELECT * FROM old.revisions;
INSERT INTO main.tags SELECT * FROM old.tags;
INSERT INTO main.searches SELECT * FROM old.searches;
INSERT INTO main.rules SELECT * FROM old.rules;
INSERT INTO main.rule_hits SELECT * FROM old.rule_hits;
INSERT INTO main.prefetches SELECT * FROM old.chores;
INSERT INTO main.kept_images SELECT * FROM old.kept_images;
INSERT INTO main.hosts SELECT *, 0 FROM old.hosts;
INSERT INTO main.totals SELECT * FROM old.totals;
INSERT INTO main.settings SELECT name, json_set(value, '$.list_style', json_object(
    'layout', iif(value ->> 'compact', 'Lines', 'Rows'),
    'order', coalesce(value ->> 'order', 'Newest'),
    'unread_only', json(iif(value ->> 'unread_only', 'true', 'false'))
)) FROM old.settings WHERE name = 'window';



INSERT INTO main.downloads
    (id, entry, feed, url, mime, title, feed_title, published, automatic, state, bytes, total, sha256, etag,
    last_modified, part_validator, error, integrity, unasked)
SELECT id, entry, (SELECT id FROM main.feeds WHERE id = feed), url, mime, title, feed_title, published, automatic,
    state, bytes, total, sha256, etag, last_modified, part_etag, iif(error NOTNULL, json_object('Verbatim', error)),
    integrity, automatic
FROM old.downloads;

INSERT INTO main.log
SELECT id, json_set(
    json_remove(line, '$.result', '$.failed', '$.http_status'),
    '$.status', CASE WHEN line ->> 'failed' THEN 'failed' WHEN line ->> 'http_status' = 304 THEN 'not_modified' ELSE 'ok' END,
    '$.new_entries', iif(line ->> 'result' LIKE '200, %', CAST(substr(line ->> 'result', 6) AS INTEGER), 0),
    '$.error', json(iif(line ->> 'failed', json_object('Verbatim', line ->> 'result')))
)
FROM old.log;

-- A deleted entry's id was its time, at four to the second, so new ids begin a day beyond today's.
DELETE FROM main.sqlite_sequence;
INSERT INTO main.sqlite_sequence SELECT name, seq FROM old.sqlite_sequence WHERE name != 'requests';
INSERT INTO main.sqlite_sequence SELECT 'entries', max(coalesce(max(id), 0), (now() + 86400) * 4) FROM main.entries;
