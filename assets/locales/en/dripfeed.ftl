### Every text that a person sees. A key begins with the part of the program that shows it.

## action

action-group-moving = Moving
action-next = Next article
action-previous = Previous article
action-next-unread = Next unread
action-read-on = Scroll, then next unread
action-read-back = Scroll back
action-down = Down in this pane
action-up = Up in this pane
action-page-down = Page down
action-page-up = Page up
action-top = To the top
action-bottom = To the bottom
action-pane-left = Pane to the left
action-pane-right = Pane to the right
action-next-feed = Next feed
action-previous-feed = Previous feed
action-go-today = Go to Today
action-go-unread = Go to Unread
action-go-starred = Go to Starred
action-go-all = Go to All
action-extend-down = Select down
action-extend-up = Select up
action-select-all = Select all
action-group-articles = Articles
action-toggle-read = Mark read or unread
action-toggle-star = Star or unstar
action-tag = Tags…
action-open-in-browser = Open in browser
action-copy-link = Copy link
action-download = Download
action-full-text = Full text or feed's text
action-show-changes = Show or hide changes
action-find = Find in article
action-links = Links and pictures…
action-mute = Mute selected word…
action-mark-all-read = Mark all read
action-mark-above-read = Mark above read
action-mark-below-read = Mark below read
action-undo = Undo
action-group-feeds = Feeds
action-add-feed = Add feed…
action-refresh = Refresh
action-refresh-all = Refresh all
action-stop-refresh = Stop refreshing
action-new-folder = New folder…
action-toggle-folder = Open or close folder
action-feed-settings = Feed settings…
action-open-site = Open home page
action-copy-feed-address = Copy feed address
action-rename = Rename…
action-move = Move to folder…
action-toggle-pause = Pause or resume feed
action-remove = Unsubscribe or remove
action-import = Import…
action-export = Export subscriptions…
action-add-samples = Try sample feeds
action-prepare-offline = Prepare for offline…
action-trash = Trash…
action-work-offline = Work offline
action-group-views = Views
action-search = Search
action-save-search = Save this search…
action-rules = Rules…
action-unread-only = Unread only
action-newest-first = Newest first
action-oldest-first = Oldest first
action-quiet-first = Quiet feeds first
action-light-theme = Light theme
action-dark-theme = Dark theme
action-system-theme = The system's theme
action-larger-text = Larger text
action-smaller-text = Smaller text
action-activity = Activity
action-downloads = Downloads
action-group-dripfeed = Dripfeed
action-export-downloads = Export downloads…
action-cancel-downloads = Cancel all downloads
action-verify-downloads = Verify downloads
action-back-up = Back up…
action-restore = Restore…
action-settings = Settings…
action-palette = Command palette…
action-help = Keyboard shortcuts
action-quit = Quit
action-open-comments = Open comments
action-typography = Typeface and size…
action-export-articles = Export articles…
action-move-to-account = Move to account…
action-add-account = Add an account…
action-open = Open the article, or its page
action-back = Back
action-forward = Forward
action-mark-all-and-go-on = Mark all read and go to the next place
action-mark-older-day = Mark read: older than a day
action-mark-older-week = Mark read: older than a week
action-mark-older-month = Mark read: older than a month
action-collapse-all = Close all folders
action-expand-all = Open all folders
action-sort-by-name = Sort feeds by name
action-hide-read-feeds = Hide feeds with nothing unread
action-move-up = Move the feed or folder up
action-move-down = Move the feed or folder down
action-rows = Rows
action-lines = One line each
action-cards = Cards
action-style-all-lists = Show all lists like this one
action-mark-on-scroll = Mark read on scrolling past
action-toggle-sidebar = Show or hide the sidebar
action-focus-mode = Show the article alone
action-widen-pane = Widen this pane
action-narrow-pane = Narrow this pane
action-hide-sidebar = Hide the sidebar
action-show-sidebar = Show the sidebar
action-leave-focus-mode = Show the other panes again
action-send-to = Send to…
action-close-window = Close the window
action-highlight = Highlight
action-notes = Highlights and notes…
action-save-page = Save a page…
action-remove-saved = Remove from Saved…
action-backfill = Load older posts
action-choose-list = Choose the list on the page…
action-group-listening = Listening
action-play-pause = Play or pause
action-play-episode = Play this episode
action-skip-back = Back 15 seconds
action-skip-forward = Forward 30 seconds
action-previous-chapter = Previous chapter
action-next-chapter = Next chapter
action-slower = Play slower
action-faster = Play faster
action-quieter = Play quieter
action-louder = Play louder
action-add-to-up-next = Add to Up next
action-up-next = Up next…
action-next-episode = Play the next episode
action-toggle-played = Mark played or unplayed
action-player-settings = Speed, volume and sleep timer…
action-close-player = Close the player

## activity

activity-silent = Nothing new for { $span }. It may have moved.
activity-never-304 = Never answers 304, so each check costs { $size }.
activity-nothing-needs-attention = Nothing needs attention
activity-feeds-fail-are-gone = Feeds that fail, are gone, fall silent or never answer 304 appear here.
activity-checking = Checking…
activity-when = When
activity-feed = Feed
activity-result = Result
activity-took = Took
activity-size = Size
activity-log-row = Fetch of { $url }
activity-one-fetch = One fetch
activity-log-pattern = %-d %b %H:%M:%S
activity-after-redirects = { $result }, after { $redirects ->
        [one] { $redirects } redirect
       *[other] { $redirects } redirects
    }
activity-milliseconds = { $millis } ms
activity-last-check = Last check
activity-history = History
activity-share-of-304s = 304s
activity-next-check = Next check
activity-waiting-its-turn = Waiting its turn
activity-fetching = Fetching…
activity-built-in = Built in
activity-late = Late: { $result }
activity-soon-pacing-this-host = soon, pacing this host
activity-now = now
activity-never-a-sample = never, a sample
activity-never-paused = never, paused
activity-never-because = never, { $reason }
activity-when-back-online = when back online
activity-when-you-refresh = when you refresh
activity-next-because = { $when }, { $reason }
activity-row = Activity of { $title }
activity-checked = Checked { $ago }.
activity-saving = { $unchanged } of { $requests ->
        [one] { $requests } request
       *[other] { $requests } requests
    }, which saved { $size }
activity-last-24-hours = Last 24 hours
activity-last-7-days = Last 7 days
activity-last-30-days = Last 30 days
activity-all-time = All time
activity-activity = Activity
activity-attention-with-count = Needs attention ({ $concerns })
activity-needs-attention = Needs attention
activity-feeds = Feeds
activity-hosts = Hosts
activity-log = Log
activity-copy-log = Copy log
activity-requests = requests
activity-unchanged-304 = unchanged (304)
activity-fetched = fetched
activity-not-downloaded-again = not downloaded again
activity-new-articles = new articles
activity-sort-by = Sort by { $name }
activity-host = Host
activity-admitted = Admitted
activity-interval = Interval
activity-queue = Queue
activity-hold = Hold
activity-attempts-gate-admitted = Attempts that the gate has admitted
activity-interval-seconds = { $seconds } s
activity-held-until = until { $time }, { $wait }
activity-try-once-now = Try once now
activity-none-your-feeds-on = None of your feeds is on this host, so there is nothing to try.
activity-synced = Synced
activity-imported = Imported
activity-by-server = Its server fetches it
activity-never-no-feed = Never: it has no address
activity-sync = Sync
activity-request-count = Requests
activity-sync-row = Sync with { $name }, { $at }
activity-no-answer = No answer
activity-sync-request = { $call }: { $answer }, { $size }, { $millis } ms

## add

add-feed-find-feed = Find feed
add-feed-looking = Looking…
add-feed-add-anyway = Add anyway
add-feed-trust-this-certificate = Trust this certificate
add-feed-site-offers-several-feeds = This site offers several feeds. Choose one:
add-feed-article-count = { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }
add-feed-folder = Folder
add-feed-new-folder = New folder
add-feed-optional = Optional
add-feed-subscribe = Subscribe
add-feed-add-a-feed = Add a feed
add-feed-address = Address
add-feed-address-feed-site-channel = The address of a feed, a site, a channel or a profile
add-feed-subscribing = Subscribing…
add-feed-this-computer = This computer
add-feed-add-to = Add to
add-feed-follow-page-instead = Follow the page itself instead…
add-feed-save-page-instead = Save the page for later instead
add-feed-follow-page = Follow the page itself…

## app

app-upgrade-advice = This happens once. You can quit at any time, and nothing is lost.
app-library-cannot-opened = The library cannot be opened
app-try-again = Try again
app-backup-file = Backup file
app-path-backup = The path of a backup
app-restore-this-backup = Restore this backup
app-no-window = The window could not be opened: { $detail }. The commands in `dripfeed --help` need no display.

## article

article-untitled = Untitled
article-enclosure = Enclosure
article-original = Original
article-audio = Audio
article-video = Video
article-embedded-content = Embedded content
article-too-deep = This article nests deeper than the limit of { $limit } levels, so some formatting is left out.
article-image = Image
article-page = Link
article-unshown = Something that only a browser can show
article-spoiler = Spoiler
article-details = Details

## cli

cli-yes = yes
cli-about = A feed reader that is quick for its user and gentle on servers. With no command it opens the window
cli-data-dir = Keep the library in this folder
cli-offline = Make no request at all
cli-link = A feed: link, web address or OPML file to open in the window
cli-not-a-command = it is not a command, a link or a file
cli-not-an-action = the action must be read, star, download, notify, tag:NAME or send:NAME
cli-not-a-fingerprint = a SHA-256 fingerprint has 64 hexadecimal digits
cli-add = Subscribe to a feed or a site, storing its entries
cli-remove = Move a feed to the Trash, keeping starred articles and downloaded files
cli-feed = The feed's id, address or title
cli-trash = List the removed feeds, bring one back, or delete them
cli-import = Import a list of feeds, another reader's library, or an export
cli-export = Write the subscriptions as OPML, to a file or standard output
cli-without-private = Leave out the feeds whose addresses look private
cli-refresh = Check the feeds for new entries
cli-due = Only those that the schedule wants
cli-feeds = List the feeds
cli-entries = List entries, newest first
cli-show = Print one article
cli-mark = Mark entries
cli-download = Download these entries' enclosures, and wait for them
cli-downloads = List the downloads
cli-export-downloads = Copy finished downloads to a folder, with a SHA256SUMS file
cli-rule = Act on new entries that match a query
cli-passwords = Keep passwords in the system's keyring, or in a private file that cron can read
cli-inspect = Print what the parser reads from a feed or a subscription list
cli-backup = Write a copy of the library
cli-restore = Replace the library with a backup, first setting it aside
cli-completions = Print the completions for a shell
cli-folder = Put it in this folder
cli-anyway = Subscribe even if it cannot be fetched just now
cli-trust = Trust the certificate with this fingerprint for the feed's server
cli-json = Print JSON
cli-only-feed = Only this feed's
cli-only-unread = Only unread ones
cli-only-starred = Only starred ones
cli-only-matching = Only those that match
cli-limit = At most this many
cli-rule-add = Add a rule
cli-rule-action = read, star, download, notify, tag:NAME or send:NAME
cli-rule-list = List the rules
cli-rule-remove = Remove a rule
cli-trash-list = List the feeds in the Trash
cli-trash-restore = Follow a removed feed again, with all its articles
cli-trash-empty = Delete the feeds in the Trash for good
cli-bad-attempts = warning: { $variable } is not an integer, so { $attempts } attempts are made
cli-import-needs-file = `import` reads a file. Save the list first, or use `add` for one feed's address.
cli-needs-network = This command needs the network, and --offline allows no request.
cli-password-prompt = API password:
cli-no-password = No password was given on standard input.
cli-account = Sync with a Miniflux or FreshRSS server
cli-export-articles = Export all articles, or those that the filters choose
cli-export-articles-path = A file for JSON Lines (or - for standard output), else a folder
cli-add-to-account = Subscribe on this account's server
cli-account-add = Sign in and sync. The API password is read from standard input
cli-account-list = List the accounts
cli-account-move = Move local feeds to an account, with their marks
cli-account-remove = Forget an account. Its server is left as it is
cli-keep-feeds = Keep its feeds as local ones
cli-background = Start behind the tray icon, if Settings says to keep running
cli-watch = Refresh, sync, download and back up with no window, until stopped
cli-once = Do all that is due, and then end
cli-feed-verb = Change a feed
cli-tag = Tag entries, or take a tag off
cli-send-to = Hand articles to commands of your own
cli-verify = Hash the downloaded files again, and fail if any is changed or missing
cli-quiet = Print nothing but failures
cli-feed-set = Change the title, folder, address or settings of a feed
cli-tag-add = Give entries a tag
cli-tag-remove = Take a tag off entries
cli-send-add = Set up a command. It gets an article as JSON, and its address as the last argument
cli-show-output = Show what it prints
cli-send-list = List the commands
cli-send-remove = Remove a command
cli-send-run = Run a command on entries, one after another
cli-feed-keys = The keys are { $keys }
cli-not-a-switch = write true or false
cli-not-a-count = write a whole number, or default
cli-not-an-interval = write a time from 1m to 365d, like 30m or 6h, or default
cli-not-a-charset-source = write document or server
cli-no-library = There is no library in { $folder } yet. Check --data-dir, or start one with `add` or `import`.
cli-highlight = Highlight the first place in an article that has these words
cli-highlight-text = The words. With none, the note is on the whole article
cli-save = Save the article on a web page, or in an HTML file, and print its id
cli-backfill = Load the older posts of a feed, as read
cli-page = Follow the page itself, by its list of articles
cli-select = Where the page has its articles
cli-inspect-as = Read it as a web page with an article, or with a list of them
cli-inspect-url = The address of the page
cli-try-page = { $error } With --page, the page itself is followed.
cli-not-a-place = write seconds, or a time like 12:30
cli-play = Play an episode to its end or to Ctrl+C, and keep the position
cli-from = Start here, and not where it was left
cli-speed = From 0.5 to 3, for this time only
cli-not-a-speed = write a number from 0.5 to 3
cli-only-lines-to-output = Only JSON Lines can go to standard output. Give a path.

## control

control-cut = Cut
control-copy = Copy
control-paste = Paste
control-scroll-bar = Scroll bar
control-other = Other
control-differs = Differs

## dialog

dialog-close = Close
dialog-cancel = Cancel
dialog-no-folder = No folder
dialog-every-15-minutes = Every 15 minutes
dialog-every-30-minutes = Every 30 minutes
dialog-every-hour = Every hour
dialog-every-3-hours = Every 3 hours
dialog-every-12-hours = Every 12 hours
dialog-every-day = Every day
dialog-every-week = Every week
dialog-more-lines = And { $count } more. Copy has them all.
dialog-copy = Copy

## downloads

downloads-time-left = { $span } left
downloads-resumed = resumed
downloads-queued = Queued
downloads-paused = Paused · { $detail }
downloads-the-file-is-missing = The file is missing
downloads-file-changed-since-downloaded = The file has changed since it was downloaded
downloads-kept = Kept as it was · { $why }
downloads-verified = Verified
downloads-done = Done
downloads-delete-question = Delete “{ $title }”?
downloads-file-deleted-from-disk = The file is deleted from the disk. This cannot be undone.
downloads-delete-file = Delete file
downloads-cancel-download = Cancel download
downloads-pause-download = Pause download
downloads-resume-download = Resume download
downloads-remove-from-the-list = Remove from the list
downloads-download-again = Download again
downloads-more-for-this-file = More for this file
downloads-play-or-open = Play or open
downloads-kind-file-could-run = This kind of file could run code, so it is only shown in its folder.
downloads-path-missing = { $path } is missing.
downloads-show-in-folder = Show in folder
downloads-copy-sha256 = Copy sha256
downloads-check-newer-version = Check for a newer version
downloads-export = Export…
downloads-downloads = Downloads
downloads-export-some = Export { $count }…
downloads-cancel-all = Cancel all
downloads-no-downloads = No downloads
downloads-press-download-on-episode = Press Download on an episode, or on a link or an image in its menu.
downloads-row = Download of { $title }

## error

error-damaged = The library is damaged ({ $detail }). It is kept as it is; restore a backup to go on.
error-not-a-library = The library is damaged: the file is empty, or is not a Dripfeed library. It is kept as it is; restore a backup to go on.
error-newer-format = The library comes from a newer version of Dripfeed (format { $format }) and is left untouched. Update Dripfeed to open it.
error-disk-full = The library could not be written, because its disk is full. Nothing is lost; free some room and try again.
error-unwritable = The library could not be used ({ $detail }). Nothing is lost; check that its folder is writable and its disk has room.
error-sql = The library could not be read or changed: { $detail }.
error-in-use = Another Dripfeed window or command is using the library. Close it and try again.
error-no-home = There is no home folder. Name a folder with --data-dir.
error-not-a-backup = { $path } is not a sound Dripfeed backup. Nothing was changed.
error-backup-onto-library = That is the library itself. Choose another file for the backup.
error-backup-onto-other = { $path } is there and is not a backup that this version can read, so it was left alone.
error-backup-of-empty = { $path } is there and this library is empty, so it was left alone.
error-outdated = The feed changed while its articles were being read, so they were not stored. Try again.
error-damaged-text = An article's stored text is damaged. It is fetched again if its publisher still has it.
error-no-such-feed = There is no such feed. `dripfeed feeds` lists them.
error-ambiguous-feed = Several feeds have that title. Give the id that `dripfeed feeds` shows.
error-no-such-folder = That folder is gone.
error-no-such-entry = There is no entry { $id }. `dripfeed entries` lists them.
error-no-such-rule = There is no rule { $id }.
error-not-in-trash = No such feed is in the Trash. `dripfeed trash list` shows what is.
error-folder-name-taken = There is already a folder named “{ $name }” there.
error-folder-inside-itself = A folder cannot go inside itself.
error-empty-tag = A tag needs a name.
error-empty-rule = A rule needs a query, or it would match every article.
error-unknown-term = “{ $term }” is no state or date. There are is:unread, is:read, is:starred, is:updated, has:enclosure, and dates like before:2027-01-02. Put it in quotes to look for the words.
error-invalid-user-agent = A User-Agent must be one line of text.
error-address-taken = “{ $title }” has that address. Merging makes one feed of the two, with the articles and stars of both, and cannot be undone.
error-read = Could not read { $path }: { $detail }.
error-write = Could not write { $path }: { $detail }. Check that the folder is there, is writable and has room.
error-file-too-large = { $path } is past the limit of { $limit } MiB.
error-not-a-file = { $path } is not a file. Name a file to write.
error-would-replace-library = { $path } belongs to a library or a backup, so it was left alone. Name another file.
error-not-checksums = { $path } is not a list of checksums, so it was left alone and nothing was exported.
error-wrong-length = The file does not have the length that it should.
error-wrong-hash = The file no longer has the stored sha256.
error-no-room = There is too little free space in { $folder }: the file needs { $needed } and { $free } is free.
error-download-folder-missing = The download folder { $folder } is not there. Connect its drive, or choose another folder in Settings.
error-no-enclosure = Entry { $id } has no enclosure to download.
error-no-feed-on-page = That is a web page (HTML), not a feed, and it leads to none. Look on the site for its feed's address.
error-preview-expired = The preview is out of date. Look the address up again.
error-password-refused = { $host } refused that user name, password or token (401), so it was not stored.
error-keyring-locked = Its password is in the keyring, which is locked. Unlock it, or keep passwords in a private file: in Settings, or with `dripfeed passwords file`.
error-no-keyring = Its password is in a keyring that cannot be reached from here. Sign in to the feed again, or run `dripfeed passwords file` where the keyring is.
error-no-web-page = The article has no web page to take the full text from.
error-budget-used-up = The disk budget is used up.
error-offline = Dripfeed is working offline, so nothing was refreshed.
error-cancelled = It was stopped.
error-closed = Dripfeed closed before this was finished.
error-engine-hung = Another Dripfeed process has the library and does not answer, so nothing was done. Resume or end that process, and try again.
error-engine-lost = Another Dripfeed process took this command and then hung or ended. Check whether it was done before you repeat it.
error-other-version = Another version of Dripfeed is using the library. Close it and try again.
error-bug = This ran into a fault in Dripfeed. Its log file has the details.
error-images-off = Remote images are switched off.
error-not-an-image = It is not an image that Dripfeed can show.
error-image-too-large = The image is past the limit of { $limit } MiB.
error-image-too-many-pixels = The image is past the limit of { $limit } megapixels.
error-image-too-deep = The image nests past the limit of { $limit } levels.
error-image-entities = The image declares XML entities, which are not read.
error-image-damaged = The image is damaged, or in a format that Dripfeed cannot read.
error-page-too-deep = The site gave no full text: the page nests deeper than the limit of { $limit } levels.
error-page-too-large = The page has more than the limit of { $limit } elements.
error-no-article = The site gave no full text: no article text was found on the page.
error-no-such-account = There is no such account.
error-across-accounts = An account's feeds and folders stay within it. A local feed can join one by “Move to account”.
error-nested-in-account = An account's server has no folders within folders.
error-synced-address = A synced feed's address is changed on its server.
error-low-on-space = Automatic downloads are waiting, to keep { $reserve } free on the disk that holds { $folder }.
error-metered = Automatic downloads are waiting, because this connection is metered.
error-incomplete-target = Give a name and a command.
error-unclosed-quote = The command has a quote that is not closed.
error-no-such-target = No command named “{ $name }” is set up under Send to.
error-not-started = { $program } could not be run: { $detail }
error-command-failed = The command ended with status { $status }. { $said }
error-command-killed = The command was killed. { $said }
error-command-timed-out = The command ran for an hour, and was stopped.
error-no-older-posts = This feed does not lead to older posts.
error-not-fetched-here = That works only for a feed that Dripfeed fetches from its publisher.
error-words-not-found = The article does not have those words.
error-too-many-for-book = A book holds at most { $most } articles. Choose fewer.
error-nothing-for-book = There are no articles to make a book of.
error-shorter-than-feed = The page has less text than the feed. It may ask for consent or payment first.
error-not-a-page = That is { $kind }, not a web page.
error-no-list = No list of articles was found on the page. It may be built by a script, which Dripfeed does not run.
error-list-is-gone = The page has no articles where its selectors point. It may have been redesigned.
error-bad-selector = That is not a CSS selector.
error-no-episode = Entry { $id } has nothing to play.
error-play-unsupported = Dripfeed plays MP3, AAC, Vorbis, FLAC and WAV, and this is video or another format.
error-play-damaged = The file is damaged, and cannot be played on from here.
error-play-no-device = There is no sound device. Your place is kept.
error-play-device-lost = The sound device has gone. Your place is kept.
error-play-past-end = The episode ends before that time.
error-play-replaced = The file changed while it was playing.

## feed

feed-videos = Videos
feed-posts = Posts
feed-releases = Releases
feed-tags = Tags
feed-commits = Commits
feed-episodes = Episodes
feed-activity = Activity
feed-settings-name = Name
feed-settings-the-feeds-own = The feed's own
feed-settings-address = Address
feed-settings-folder = Folder
feed-settings-check = Check
feed-settings-as-in-settings = As in Settings
feed-settings-pause-this-feed = Pause checking
feed-settings-notify-me-new-articles = Notify me of new articles
feed-settings-remote-images = Remote images
feed-settings-show = Show
feed-settings-do-not-load = Do not load
feed-settings-always-fetch-full-text = Always fetch the full text
feed-settings-download-new-episodes = Download new episodes
feed-settings-all = All
feed-settings-keep-latest = { $count ->
        [one] The latest
       *[other] The latest { $count }
    }
feed-settings-of-those-keep = Of those, keep
feed-settings-keep-read-articles = Keep read articles
feed-settings-for-ever = For ever
feed-settings-sign-stored = A sign-in is stored
feed-settings-forget-it = Forget it
feed-settings-user-agent = User-Agent
feed-settings-a-certificate-is-trusted = A certificate is trusted
feed-settings-stop-trusting-it = Stop trusting it
feed-settings-credentials-are-sent-feeds = Credentials are sent to this feed's own server and nowhere else. New ones are tried before they are stored.
feed-settings-general = General
feed-settings-articles = Articles
feed-settings-access = Access
feed-settings-merge-the-feeds = Merge the feeds
feed-settings-save = Save
feed-imported = Imported articles
feed-saved-pages = Saved
feed-settings-of-folder = Feeds in { $name }
feed-settings-of-several = { $count } selected feeds
feed-settings-reach = What you change here goes to all { $count } of them.
feed-settings-folder-reach = What you change here goes to { $count ->
        [one] its feed
       *[other] its { $count } feeds
    }, and to feeds that join it with no settings of their own.
feed-settings-delete-played = Delete played episodes, unless starred
feed-settings-oldest-first = List the oldest first

## fetch

fetch-hold-pattern = %H:%M on %-d %B
fetch-cancelled = The request to { $host } was stopped.
fetch-offline = Dripfeed is working offline, so { $host } was not asked. Go online to fetch it.
fetch-no-network = Could not reach { $host }: there is no network connection. Try again once there is.
fetch-portal = This network answers for { $host } with its own sign-in page. Sign in to it in a browser.
fetch-proxy-address = Could not reach { $host }: the proxy's address should look like http://host:8080 or socks5://host:1080.
fetch-proxy-unreachable = Could not reach { $host }: the proxy does not accept connections. Check the proxy setting.
fetch-proxy-sign-in = Could not reach { $host }: the proxy wants a user name and password (407). Put them in its address, as in http://user:password@host:8080.
fetch-held = { $host } has asked for a pause, so it is left alone until { $until }.
fetch-throttled = { $host } asked for a pause ({ $status }), so it is left alone until { $until }.
fetch-status = { $host } answered { $answer }. { $advice }
fetch-challenge = { $host } answered with a bot challenge, which only a browser can pass. Ask the site to let feed readers through.
fetch-digest = { $host } takes a password only by Digest, which Dripfeed does not speak. The password is not sent to it again. Ask for Basic over https, or for a token.
fetch-unknown-host = Could not find the host { $host }. Check the address for a typing error.
fetch-blocked = The name { $host } leads nowhere, as it does when a DNS blocker or the hosts file blocks it. Allow it there.
fetch-connect = Could not connect to { $host }: { $detail }. Check the address, or try again later.
fetch-connect-timeout = Could not connect to { $host } within the limit of 15 seconds. Try again later.
fetch-silence = { $host } was silent past the limit of 30 seconds. Try again later.
fetch-cut = The connection to { $host } was cut before the answer was complete. Try again later.
fetch-certificate = Could not connect securely to { $host }: { $problem } Its SHA-256 fingerprint is { $sha256 }.
fetch-tls = Could not connect securely to { $host }: { $detail }. Check that it offers https.
fetch-guarded = { $host } is at { $address }, which content from another network may not lead to. If you trust it, add that address yourself, or save it again in the feed's settings.
fetch-invalid-address = Could not ask { $host }: the address or a header cannot be sent. Check the address.
fetch-invalid-redirect = { $host } redirects to no valid address. Check the address in a browser.
fetch-redirect-loop = { $host } redirects in a loop. Check the address in a browser.
fetch-too-many-redirects = { $host } redirected past the limit of { $limit } redirects. Check the address in a browser.
fetch-too-slow = { $host } took longer than the limit of 5 minutes. Try again later.
fetch-too-large = { $host } sent more than the limit of { $mebibytes } MiB. Look for a shorter version of it.
fetch-not-http = What { $host } sent is not valid HTTP ({ $detail }). Tell the site.
fetch-damaged-body = What { $host } sent is damaged ({ $detail }). Tell the site.
fetch-unknown-compression = { $host } compressed its answer in a way that was not asked for. Tell the site.
fetch-no-stored-copy = { $host } says 304 Not modified, but there is no stored copy to keep. Tell the site.
fetch-unreadable = Could not use what { $host } sent: { $why }. Check the address in a browser.
fetch-page-instead-of-file = { $host } sent a web page, perhaps a sign-in page, and not the file. Check the address in a browser.
fetch-empty-file = { $host } sent an empty file. Try again later.
fetch-bug = Reading what { $host } sent ran into a fault in Dripfeed. Its log file has the details.
fetch-advice-401 = It needs a user name and password, or a token.
fetch-advice-403 = It may want credentials or another User-Agent.
fetch-advice-404 = It may have moved, or the address may be wrong.
fetch-advice-410 = Its publisher has taken it down for good.
fetch-advice-500 = The trouble is on its side; try again later.
fetch-advice-other = Check the address, or try again later.
fetch-a-loopback-address = a loopback address
fetch-a-link-local-address = a link-local address
fetch-a-private-address = a private address
fetch-certificate-expired = its certificate has expired. Check this computer's date, or tell the site.
fetch-certificate-early = its certificate is not valid yet. Check this computer's date.
fetch-certificate-wrong-name = its certificate is for another name. Check the address, or tell the site.
fetch-certificate-self-signed = its certificate is self-signed, or from an unknown authority. If the server is your own, you can trust it.
fetch-certificate-invalid = its certificate is not valid. Tell the site.
fetch-summary-status = { $status } { $phrase }
fetch-summary-throttled = { $status } Slow down
fetch-stopped = Stopped
fetch-network-is-down = No network
fetch-network-wants-sign = The network wants a sign-in
fetch-proxy-failed = Proxy failed
fetch-host-on-hold = Host on hold
fetch-bot-challenge = Bot challenge
fetch-wants-digest = Wants Digest
fetch-host-not-found = Host not found
fetch-name-blocked = Name blocked
fetch-could-not-connect = Could not connect
fetch-timed-out = Timed out
fetch-connection-cut = Connection cut
fetch-not-secure = Not secure
fetch-address-refused = Address refused
fetch-bad-redirect = Bad redirect
fetch-summary-too-large = Too large
fetch-summary-unreadable = Unreadable
fetch-not-a-feed = it is not a feed: it seems to be { $kind }
fetch-not-a-list = it is not a subscription list: it seems to be { $kind }
fetch-no-addresses = it is plain text with no addresses in it
fetch-saved-pages = it lists saved articles, as Pocket and Instapaper export them, and not feeds
fetch-too-damaged = it looks like a feed, but is too damaged to read
fetch-too-deep = its XML nests deeper than the limit of { $limit } levels
fetch-too-many-items = it has more than the limit of { $limit } items
fetch-too-many-elements = it has more than the limit of { $limit } XML elements
fetch-kind-html = a web page (HTML)
fetch-kind-feed = a single feed
fetch-kind-opml = a subscription list (OPML)
fetch-kind-pdf = a PDF document
fetch-kind-zip = a ZIP archive
fetch-kind-gzip = a gzip archive
fetch-kind-image = an image
fetch-kind-audio = an MP3 file
fetch-kind-database = an SQLite database
fetch-kind-rich-text = a rich text document
fetch-kind-binary = binary data
fetch-kind-empty = empty
fetch-kind-xml = some other kind of XML
fetch-kind-json = some other kind of JSON
fetch-kind-text = plain text
fetch-ends-early = The document ends early, so only its complete items were read.
fetch-list-ends-early = The file ends early, so some feeds may be missing from it.
fetch-broken-json = The document is not valid JSON at line { $line }, so only the items before that were read.
fetch-undecodable = Some bytes are not valid { $encoding } and show as �.
fetch-charset-conflict = The document and its server name different encodings. It is read as { $used }, and may be { $other }.
fetch-not-an-address = That is not a web address, like example.org/feed.
fetch-unescaped-password = A #, / or ? in an address's password must be written as %23, %2F or %3F.
fetch-scheme = Only http and https addresses are fetched, not { $scheme }:.
fetch-unreadable-address = The address holds bytes that could not be read.
fetch-no-known-library = It holds no reader's library or export that Dripfeed knows. Those are the libraries of Newsboat, Liferea, RSS Guard, QuiteRSS, gPodder and NetNewsWire, starred articles as JSON, Pocket's and Instapaper's CSV, and OPML.
fetch-unknown-schema = It is from { $program }, in version { $version } of its format, which Dripfeed cannot read. An OPML export from that program will bring the feeds.
fetch-unnumbered-schema = It is from { $program }, in an unnumbered version of its format that Dripfeed cannot read. An OPML export from that program will bring the feeds.
fetch-own-library = It is a Dripfeed library. Restore it as a backup, or export its articles as JSON Lines and import those.
fetch-damaged-source = It is damaged or incomplete ({ $detail }). Nothing was imported.
fetch-cut-short = It ends before its last line, so it was cut short. Nothing was imported.
fetch-export-too-large = It holds more than { $limit } MiB. Unpack or split it, and import the parts.
fetch-text-before-json = It holds JSON below other text. Take that text out.

## help

help-keyboard-shortcuts = Keyboard shortcuts
help-key-taken = { $chord } was taken from “{ $action }”.
help-choose-action-give-another = Choose an action to give it another key. Backspace then leaves it with none.
help-use-the-usual-keys = Use the usual keys
help-press-a-key = Press a key

## lightbox

lightbox-close-the-enlarged-image = Close the enlarged image
lightbox-previous = Previous picture
lightbox-next = Next picture
lightbox-zoom-in = Zoom in
lightbox-zoom-out = Zoom out

## list

list-late = This feed is late, and is being asked again. { $why }
list-sort-and-filter = Sort and filter
list-found = { $count } found
list-search = Search
list-clear-search = Clear search
list-in-this-view = In this view
list-everywhere = Everywhere
list-more-from = { $count } more from { $feed }
list-no-matches = No matches
list-try-fewer-words-or = Try fewer words, or put OR between them.
list-fetching = Fetching
list-articles-appear-here-as = Articles appear here as they arrive.
list-nothing-starred = Nothing starred
list-star-article-keep-here = Star an article to keep it here.
list-no-updates = No updates
list-articles-appear-here-when = Articles appear here when their publishers change them.
list-nothing-yet-today = Nothing in the last 24 hours
list-refresh-ask-your-feeds = Refresh to ask your feeds now.
list-all-read = All read
list-new-articles-appear-here = New articles appear here as they arrive.
list-read-articles-are-hidden = Read articles are hidden by the unread filter.
list-no-articles = No articles
list-refresh-ask-some-now = Refresh to ask for some now.
list-search-everywhere = Search everywhere
list-show-read-articles = Show read articles
list-row-read = { $title }, read
list-row-unread = { $title }, unread
list-row-read-starred = { $title }, read, starred
list-row-unread-starred = { $title }, unread, starred
list-month-pattern = %b %Y
list-day-pattern = %-d %b
list-updated = Updated
list-open-page = Open its page
list-backlog = { $count } unread articles are over a week old, or have no date. Start afresh by marking them read?
list-backlog-mark = Mark them read
list-backlog-keep = Keep them unread
list-layout = Layout
list-new-above = { $count ->
        [one] { $count } new article
       *[other] { $count } new articles
    } above
list-no-highlights = No highlights
list-how-to-highlight = Select words in an article, and press h.
list-quoted = “{ $words }”

## move

move-to-move-to-a-folder = Move to a folder
move-to-folder = Folder
move-to-move = Move

## mute

mute-mute-a-word = Mute a word
mute-new-articles-with-these = New articles with these words arrive already read. Nothing is deleted.
mute-words = Words
mute-only-for-a-week = Only for a week
mute-mute = Mute

## palette

palette-saved-search = Saved search
palette-tag = Tag
palette-folder = Folder
palette-feed = Feed
palette-commands = Commands
palette-type-command-or-feeds = Type a command or a feed's name
palette-picture = Picture
palette-enlarge = Enlarge
palette-links-and-pictures = Links and pictures
palette-type-words-link = Type the words of a link
palette-there-are-none-here = There are none here.
palette-nothing-has-that-name = Nothing has that name.
palette-place = Place

## prepare

prepare-prepare-for-offline = Prepare for offline
prepare-fetches-images-views-unread = Fetches the images of this view's unread articles, and the full text of those that came as a teaser.
prepare-disk-budget = Disk budget
prepare-download-episodes-too = Download episodes too
prepare-prepare = Prepare

## reader

reader-article = Article
reader-copy = Copy
reader-season-and-episode = Season { $season }, episode { $episode }
reader-episode = Episode { $episode }
reader-reading-time = { $minutes } min read
reader-earlier = Earlier
reader-changes-since = Changes made since { $when }
reader-hide-changes = Hide changes
reader-changed = Changed by its publisher, { $count ->
        [one] { $count } earlier version
       *[other] { $count } earlier versions
    } kept
reader-show-changes = Show changes
reader-fetching-the-full-text = Fetching the full text…
reader-full-text-from-site = Full text from the site
reader-show-the-feeds-text = Show the feed's text
reader-the-feeds-own-text = The feed's own text
reader-show-the-full-text = Show the full text
reader-stored-text-damaged-so = Its stored text is damaged, so the feed is asked for it again
reader-fetch-the-full-text = Fetch the full text
reader-try-again = Try again
reader-feed-sent-no-text = The feed sent no text
reader-also-in = Also in { $feeds }
reader-tagged = Tagged { $tags }
reader-rule = Rule: { $rules }
reader-comments = Comments
reader-comment-count = { $count ->
        [one] { $count } comment
       *[other] { $count } comments
    }
reader-download = Download
reader-download-file = Download { $name }
reader-no-full-text = The full text could not be fetched. { $why }
reader-article-not-changed-since = This article has not changed since it arrived.
reader-selected = { $selected ->
        [one] { $selected } article
       *[other] { $selected } articles
    } selected
reader-choose-one-from-list = Choose one from the list.
reader-hint-next = Press { $keys } for the next unread.
reader-hint-help = Press { $keys } to see every key.
reader-no-article-is-open = No article is open
reader-mark-unread = Mark unread
reader-mark-read = Mark read
reader-unstar = Unstar
reader-star = Star
reader-more = More
reader-close-find = Close find
reader-next-match = Next match
reader-previous-match = Previous match
reader-no-matches = No matches
reader-match-number = { $number } of { $count }
reader-find-in-article = Find in article
reader-embed-opens = Opens { $site } in your browser
reader-copy-code = Copy code
reader-copied = Copied.
reader-open-link-in-browser = Open link in browser
reader-copy-link-address = Copy link address
reader-download-link = Download link
reader-open-image-in-browser = Open image in browser
reader-copy-image-address = Copy image address
reader-download-image = Download image
reader-image = Image
reader-plays-when-enlarged = Plays when enlarged
reader-toolbar-title = Reading { $title }
reader-go-to-note = Go to the note
reader-play = Play
reader-fold-hide = Hide
reader-fold-show = Show
reader-opens-original = Opens the original article
reader-embed-plays = Plays from { $site } in your browser
reader-show-spoiler = Show the spoiler
reader-task-done = Done
reader-task-open = Not done
reader-only-address-saved = Only this page's address was saved.
reader-back-to-list = Back to the list
reader-show-notes = Show
reader-highlights-absent = { $absent ->
        [one] { $absent } highlight is
       *[other] { $absent } highlights are
    } not in this text.
reader-save-for-later = Save for later
reader-chapters = Chapters
reader-transcript = Transcript
reader-has-transcript = It has a transcript.
reader-open-page-of = Open the page: { $title }
reader-show-transcript = Show

## remedy

remedy-retry = Retry
remedy-try-once-now = Try once now
remedy-reload-in-full = Reload in full
remedy-sign-in = Sign in…
remedy-trust-this-certificate = Trust this certificate…
remedy-use-the-other-encoding = Use the other encoding
remedy-edit-address = Edit address…
remedy-unsubscribe = Unsubscribe
remedy-choose-list = Choose the list…

## report

report-marked-read = Marked { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } read.
report-marked-unread = Marked { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } unread.
report-marked-starred = Marked { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } starred.
report-marked-unstarred = Marked { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } unstarred.
report-tagged = Tagged { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }.
report-untagged = Untagged { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }.
report-renamed = Renamed “{ $name }”.
report-moved = Moved “{ $name }”.
report-paused = Paused “{ $name }”.
report-resumed = Resumed “{ $name }”.
report-configured = Changed the settings of “{ $name }”.
report-address-changed = Changed the address of “{ $name }”.
report-merged = Merged “{ $name }” with the feed at its new address.
report-sign-in-saved = Saved the sign-in for “{ $name }”.
report-sign-in-forgotten = Forgot the sign-in for “{ $name }”.
report-folder-created = Made the folder “{ $name }”.
report-empty-folder-removed = Removed the folder.
report-folder-removed = Removed the folder, and moved its { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    } to the Trash.
report-unsubscribed = Unsubscribed from “{ $name }”, and moved it to the Trash for { $days } days.
report-unsubscribed-feeds = Moved { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    } to the Trash.
report-restored-feeds = Brought { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    } back from the Trash.
report-purged = Deleted { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    } for good.
report-removed-expired = Removed { $count ->
        [one] { $count } old article
       *[other] { $count } old articles
    }.
report-search-saved = Saved the search, which is in the sidebar.
report-search-removed = Removed the saved search.
report-rule-saved = Saved rule { $id }: { $rule }
report-rule-exists = Rule { $id } already does that, for as long or longer: { $rule }
report-rule-removed = Removed the rule { $rule }
report-rule-applied = Applied the rule, which matches { $matches ->
        [one] { $matches } article
       *[other] { $matches } articles
    }.
report-settings-saved = Changed the settings.
report-added = Added “{ $title }” with { $entries ->
        [one] { $entries } article
       *[other] { $entries } articles
    }.
report-added-unchecked = Added “{ $title }”. Its articles come once it can be fetched.
report-already-followed = You already follow “{ $title }”.
report-imported = Added { $added ->
        [one] { $added } feed
       *[other] { $added } feeds
    }.
report-imported-some = Added { $added ->
        [one] { $added } feed
       *[other] { $added } feeds
    } and skipped { $skipped }.
report-refreshed = Checked { $done ->
        [one] { $done } feed
       *[other] { $done } feeds
    }: { $new ->
        [one] { $new } new article
       *[other] { $new } new articles
    }, { $not_modified } unchanged (304), { $failed } failed.
report-refreshed-with-holds = Checked { $done ->
        [one] { $done } feed
       *[other] { $done } feeds
    }: { $new ->
        [one] { $new } new article
       *[other] { $new } new articles
    }, { $not_modified } unchanged (304), { $failed } failed, { $held } on hold.
report-exported-feeds = Exported { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    } to { $path }.
report-exported-articles = Exported { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } to { $path }.
report-exported-files = Exported { $copied ->
        [one] { $copied } file
       *[other] { $copied } files
    } to { $path }.
report-exported-some-files = Exported { $copied ->
        [one] { $copied } file
       *[other] { $copied } files
    } to { $path }; { $identical } already there.
report-nothing-to-export = There are no finished downloads to export.
report-downloaded = Downloaded { $count ->
        [one] { $count } file
       *[other] { $count } files
    }.
report-cancelled-downloads = Cancelled { $count ->
        [one] { $count } download
       *[other] { $count } downloads
    }.
report-verified = Verified { $files ->
        [one] { $files } file
       *[other] { $files } files
    }: all intact.
report-verified-some = Verified { $files ->
        [one] { $files } file
       *[other] { $files } files
    }: { $bad } changed or missing.
report-deleted = Deleted “{ $title }”.
report-left-file = { $path } is not the file that was downloaded, so it was left there.
report-folder-set = Changed the download folder.
report-folder-set-and-moved = Changed the download folder, and moved { $moved ->
        [one] { $moved } file
       *[other] { $moved } files
    } there.
report-nothing-to-prepare = Nothing here is unread, so there is nothing to prepare.
report-prepared = { $ready } of { $unread ->
        [one] { $unread } unread article
       *[other] { $unread } unread articles
    } ready for offline.
report-prepared-with-episodes = { $ready } of { $unread ->
        [one] { $unread } unread article
       *[other] { $unread } unread articles
    } ready for offline. See Downloads for { $episodes ->
        [one] { $episodes } episode
       *[other] { $episodes } episodes
    }.
report-backed-up = Backed up to { $path }.
report-restored-backup = Restored { $path }.
report-about-feed = { $title }: { $what }
report-not-checked = { $title } was not checked. { $why }
report-also-offered = The page also offers { $url } { $title }
report-skipped-followed = Skipped “{ $name }”: it is already followed.
report-skipped-address = Skipped “{ $name }”. { $why }
report-skipped-folder = Skipped the folder “{ $name }”, which holds no feed.
report-looks-private = The address of “{ $title }” looks private, so do not share this list.
report-left-out-private = Left out “{ $title }”, whose address looks private.
report-not-downloaded = “{ $title }” was not downloaded. { $why }
report-download-paused = “{ $title }” is paused.
report-download-cancelled = A download was cancelled.
report-not-exported = “{ $title }” was not exported. { $why }
report-not-moved = “{ $title }” was not moved. { $why }
report-file-changed = “{ $title }” has changed since it was downloaded.
report-file-missing = “{ $title }” is missing.
report-damaged-article = The stored text of “{ $title }” is damaged. The next refresh fetches it again.
report-set-aside = The library that was there is kept as { $path }.
report-job-working = Working
report-job-waiting = Waiting for another Dripfeed process, which has the library and does not answer
report-job-upgrading = Upgrading the library
report-job-refreshing = Refreshing
report-job-downloading = Downloading { $files_left ->
        [one] { $files_left } file
       *[other] { $files_left } files
    }
report-job-exporting-files = Exporting
report-job-exporting-articles = Exporting articles
report-job-moving = Moving files
report-job-verifying = Verifying
report-job-preparing = Preparing for offline
report-signed-in = Signed in to { $name }: { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    }, { $entries ->
        [one] { $entries } new article
       *[other] { $entries } new articles
    }.
report-moved-to-account = Moved { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    } to { $name }.
report-account-removed-feeds-kept = Removed the account { $name }. Its feeds are local ones now.
report-account-removed = Removed the account { $name }. Its feeds are in the Trash, and its starred and tagged articles stay.
report-synced = Synced { $synced ->
        [one] { $synced } account
       *[other] { $synced } accounts
    }: { $new } new.
report-refreshed-and-synced = { $feeds } Synced { $synced ->
        [one] { $synced } account
       *[other] { $synced } accounts
    }.
report-sync-failed = { $name } was not synced in full. { $why }
report-job-syncing = Syncing
report-job-importing = Importing
report-configured-feeds = Saved the settings of { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    }.
report-moved-feeds = Moved { $count ->
        [one] { $count } feed or folder
       *[other] { $count } feeds and folders
    }.
report-arranged = Changed the order of feeds and folders.
report-checked = { $title }: { $result }
report-synced-account = Synced { $name }: { $new ->
        [one] { $new } new article
       *[other] { $new } new articles
    }.
report-sent = Sent { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } to { $target }.
report-target-saved = “{ $name }” is now under Send to.
report-target-removed = Removed “{ $name }” from Send to.
report-file-saved = Downloaded { $path }.
report-prefetched = Asked for the full text or the images of { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }.
report-not-sent = “{ $title }” was not sent to { $target }. { $error }
report-page-saved = Saved “{ $title }”.
report-page-waiting = Saved “{ $title }”. Its text will be fetched once it can be.
report-page-known = “{ $title }” is saved already.
report-backfilled = Loaded { $count ->
        [one] { $count } older post
       *[other] { $count } older posts
    } of { $title }.
report-highlighted = Highlighted.
report-highlight-removed = Removed the highlight.
report-note-saved = Saved the note.
report-job-backfilling = Loading older posts: { $posts } so far
report-up-next-changed = Changed Up next.
report-added-to-up-next = Added { $count ->
        [one] { $count } episode
       *[other] { $count } episodes
    } to Up next.
report-played = “{ $title }” is played.
report-unplayed = “{ $title }” is unplayed.
report-job-playing = Playing
report-passed-over = “{ $title }” was passed over. { $why }

## retention

retention-for-a-week = For a week
retention-for-a-month = For a month
retention-for-3-months = For 3 months
retention-for-a-year = For a year
retention-preview = This removes { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } now. The time counts from when you read one. Unread, starred, tagged and downloaded articles are always kept.
retention-counting = Counting…

## rules

rules-mark-it-read = Mark it read
rules-star-it = Star it
rules-download-its-files = Download its files
rules-notify-me = Notify me
rules-tag-it = Tag it { $name }
rules-broken = Not run, for its unknown term: { $rule }
rules-until = { $rule }, until { $day }
rules-remove = Remove the rule { $query }
rules-edit = Edit the rule { $query }
rules-rules-use-search-language = Rules use the search language, like: feed:weekly "release notes" -beta
rules-matches = It matches { $count ->
        [one] { $count } stored article
       *[other] { $count } stored articles
    }.
rules-rules = Rules
rules-if-an-article-matches = If an article matches
rules-a-search = A search
rules-then = Then
rules-tag = Tag
rules-save-rule = Save rule
rules-apply-to-stored-articles = Apply to stored articles
rules-send-it = Send it to { $name }
rules-give-a-tag = Tag it
rules-for-new-articles = A saved rule acts on the articles that arrive from now on.

## settings

settings-check-feeds-automatically = Check feeds automatically
settings-schedule = Schedule
settings-by-how-often-each = By how often each posts
settings-pace-at-one-host = Pace at one host
settings-pace = A request every { $seconds } s
settings-proxy = Proxy
settings-from-the-environment = From the environment
settings-none = None
settings-at-this-address = At this address
settings-proxy-address = Proxy address
settings-proxy-hint = http://host:8080 or socks5://host:1080
settings-load-remote-images-site = Load remote images and site icons
settings-image-cache = Image cache
settings-folder = Folder
settings-backups = Backups
settings-keep-passwords-private-file = Keep passwords in a private file
settings-they-are-otherwise-systems = They are otherwise in the system's keyring, which a refresh that cron runs cannot unlock.
settings-keep-read-articles = Keep read articles
settings-for-ever = For ever
settings-apply-and-remove = Apply and remove
settings-theme = Theme
settings-follow-the-system = Follow the system
settings-light = Light
settings-dark = Dark
settings-text-size = Text size
settings-pixels = px
settings-column-width = Column width
settings-interface-zoom = Interface zoom
settings-mark-rows-read-as = Mark rows read as they scroll past
settings-download-folder = Download folder
settings-choose = Choose…
settings-use-the-usual-folder = Use the usual folder
settings-at-the-same-time = At the same time
settings-download-count = { $count ->
        [one] { $count } download
       *[other] { $count } downloads
    }
settings-speed-limit = Speed limit
settings-settings = Settings
settings-reading = Reading
settings-fetching = Fetching
settings-downloading = Downloading
settings-library = Library
settings-keys = Keyboard shortcuts…
settings-accounts = Accounts
settings-lists = Usual list
settings-keep-running = Keep running when the window is closed
settings-start-at-login = Start at login
settings-login-failed = Starting at login could not be changed: { $detail }
settings-keep-running-explained = To get the window back, use the tray icon or start Dripfeed again. Quit ends it all.
settings-metered = Download unasked on a metered connection too
settings-language = Language
settings-no-limit = No limit

## sidebar

sidebar-feeds = Feeds
sidebar-menu = Menu
sidebar-place-all = { $name }, { $count } in all
sidebar-place-unseen = { $name }, { $count } unseen
sidebar-place-unread = { $name }, { $count } unread
sidebar-open-folder = Open { $name }
sidebar-close-folder = Close { $name }
sidebar-paused = Paused
sidebar-trash-row = Trash, { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    }
sidebar-trash = Trash
sidebar-resume = Resume
sidebar-pause = Pause
sidebar-unsubscribe = Unsubscribe
sidebar-remove-folder = Remove folder…
sidebar-edit = Edit…
sidebar-remove = Remove
sidebar-remove-tag = Remove tag
sidebar-folder-settings = Settings for its feeds…
sidebar-local = On this computer
sidebar-tags-and-searches = Tags and searches
sidebar-place-articles = { $name }, { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }

## sign

sign-in-user-name = User name
sign-in-password = Password
sign-in-or-a-bearer-token = Or a bearer token
sign-in-title = Sign in to { $title }
sign-in-trying = Trying…
sign-in-sign-in = Sign in

## state

state-never-checked = never checked
state-posts-often = posts often
state-posts-daily = posts daily
state-posts-weekly = posts weekly
state-posts-rarely = posts rarely
state-your-interval = your interval
state-articles-were-missed = articles were missed
state-servers-max-age = server's max-age
state-feeds-own-hint = feed's own hint
state-feeds-quiet-hours = feed's quiet hours
state-backing-off = backing off
state-never-answers-304 = never answers 304
state-server-asked = server asked
state-feed-is-gone = feed is gone
state-keyring-locked = Keyring locked
state-failed = Failed
state-not-checked-yet = Not checked yet
state-unchanged = 304 Unchanged
state-nothing-new = 200, nothing new
state-new = 200, { $count } new
state-no-validators = none
state-log-redirect = { $status } to { $url }
state-log-result = { $result } ({ $millis } ms, { $bytes } bytes, attempts: { $attempts })
state-log-sent = sent: { $headers }
state-log-received = received: { $headers }

## status

status-bar-downloads = Downloads
status-bar-queued = { $queued } queued
status-bar-downloading = { $running } downloading · { $amount }
status-bar-stop = Stop
status-bar-working-offline = Working offline
status-bar-refreshing = Refreshing, { $done } of { $total }
status-bar-paused = { $cause }, so checks are paused
status-bar-refreshed-at = Refreshed at { $time }
status-bar-refreshed-ago = Refreshed { $ago }
status-bar-not-refreshed-yet = Not refreshed yet
status-bar-new = { $new } new
status-bar-unchanged = { $not_modified } of { $done } unchanged (304)
status-bar-late = { $late } late
status-bar-failed = { $failed } failed
status-bar-syncing = Syncing { $done } of { $total }
status-bar-not-synced = { $name }: { $cause }

## tags

tags-title = Tag { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }
tags-new-tag = New tag
tags-a-new-tag = Find or add a tag
tags-enter-adds = Enter adds “{ $name }”.

## toast

toast-dismiss = Dismiss

## trash

trash-trash = Trash
trash-the-trash-is-empty = The Trash is empty.
trash-explanation = A removed feed waits here for { $days } days, with its articles and their state.
trash-empty-trash = Empty Trash…
trash-empty-text = This deletes { $count ->
        [one] { $count } feed
       *[other] { $count } feeds
    } and their articles for good. Starred and tagged articles and downloaded files stay.
trash-empty-the-trash = Empty the Trash?
trash-delete-for-good = Delete for good
trash-restore-all = Restore all
trash-restore = Restore
trash-restore-feed = Restore { $title }
trash-time-left = { $span } left

## type

type-sans = Sans
type-serif = Serif
type-typeface = Typeface
type-line-height = Line height

## typography

typography-typography-title = Type

## unit

unit-bytes = { $size } B
unit-kilobytes = { $size } kB
unit-megabytes = { $size } MB
unit-gigabytes = { $size } GB
unit-speed = { $size }/s
unit-part-of = { $part } of { $whole }
unit-percent = { $share }%
# In these four, $relative is "yes" within unit-ago and unit-from-now, for languages that inflect there.
unit-seconds = { $count } s
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
unit-just-now = just now
unit-ago = { $span } ago
unit-now = now
unit-from-now = in { $span }
unit-today = Today
unit-yesterday = Yesterday
# Patterns are in the notation of strftime. %B, %b and %A take their names from these lists.
unit-months = January, February, March, April, May, June, July, August, September, October, November, December
unit-months-short = Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec
unit-weekdays = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
# How 1234.5 is written.
unit-thousands-separator = ,
unit-decimal-separator = .
unit-day-pattern = %A %-d %B
unit-day-and-year-pattern = %-d %B %Y
unit-time-pattern = %H:%M
unit-day-and-time = { $day }, { $time }

## welcome

welcome-follow-site-by-pasting = Follow a site by pasting its address, sync with your own server, or import from another reader. You can also drop its library or an OPML file on this window.
welcome-welcome-to-dripfeed = Welcome to Dripfeed
welcome-add-a-feed = Add a feed…
welcome-readers-found = Or bring your feeds, articles and stars along. The other reader is left as it is.
welcome-import-from = Import from { $program }

## window

window-asks-to-sign-in = “{ $title }” asks for a user name and password.
window-sign-in = Sign in…
window-nothing-was-chosen = Nothing was chosen.
window-type-a-path = Type a path…
window-type-path-file = Type the path of the file.
window-type-path-file-write = Type the path of the file to write.
window-type-path-folder = Type the path of the folder.
window-continue = Continue
window-path = Path
window-file-exists = { $path } already exists.
window-replace-the-file = Replace the file?
window-replace = Replace
window-restore-text = { $path } will take the library's place. The library as it is now is set aside in its folder.
window-restore-this-backup = Restore this backup?
window-restore = Restore
window-private-text = { $count ->
        [one] The address of { $count } feed looks
       *[other] The addresses of { $count } feeds look
    } private: { $names }. Keep them to move to another reader, and leave them out of a list that you share.
window-export-private-feeds-too = Export private feeds too?
window-export-all = Export all
window-leave-them-out = Leave them out
window-move-files-text = You have { $count ->
        [one] { $count } downloaded file
       *[other] { $count } downloaded files
    }. Dripfeed keeps track of any that you leave where they are.
window-move-files-new-folder = Move the files to the new folder?
window-move-files = Move files
window-leave-them = Leave them
window-nothing-more-unread-here = Nothing more is unread here.
window-saved-search = Saved search
window-save = Save
window-name = Name
window-query = Query
window-new-folder = New folder
window-create = Create
window-saved-search-looks-everywhere = A saved search looks everywhere. Narrow it with feed:, tag: or is:unread.
window-rename-feed = Rename feed
window-rename = Rename
window-leave-empty-use-feeds = Leave it empty to use the feed's own name.
window-rename-folder = Rename folder
window-rename-tag = Rename tag
window-remove-folder-text = This moves the { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    } in it to the Trash. Starred and tagged articles stay where they are.
window-remove-folder-title = Remove “{ $name }”?
window-remove-and-unsubscribe = Remove and unsubscribe
window-choose-feed-sidebar-first = Choose a feed in the sidebar first.
window-trust-text = Trust it only if the server is yours, and its certificate has this SHA-256 fingerprint: { $sha256 }
window-trust-title = Trust the certificate of { $host }?
window-trust = Trust
window-open-an-article-first = Open an article first.
window-choose-an-article-first = Choose an article first.
window-article-no-web-page = This article has no web page.
window-too-many-to-open = At most { $limit } articles are opened at once.
window-copied = Copied.
window-there-no-file-here = There is no file here. A link or an image can be downloaded from its menu.
window-details = Details
window-undo = Undo
window-today = Today
window-unread = Unread
window-starred = Starred
window-updated = Updated
window-all = All
window-there-nothing-undo = There is nothing to undo.
window-cannot-undo = This cannot be undone: { $change }
window-been-undone-already = That has been undone already.
window-nothing-left-to-undo = Nothing was left to undo of this: { $change }
window-undone = Undone: { $change }
window-export-subscriptions = Export subscriptions
window-export-downloads-folder = Export downloads to a folder
window-export-articles-folder = Export articles to a folder
window-back-up-the-library = Back up the library
window-restore-a-backup = Restore a backup
window-choose-the-download-folder = Choose the download folder
window-notification = { $count ->
        [one] { $count } new article
       *[other] { $count } new articles
    }
window-only-http-https-mailto = Only http, https and mailto links are opened.
window-cannot-open = This desktop has no program to open it with: { $detail }.
window-no-comments = This article has no page of comments.
window-signed-out = { $name } is signed out, and is not synced until you sign in again.
window-no-account = There is no account yet.
window-no-local-feeds = There is no local feed here to move.
window-remove-account-text = Nothing changes on its server. Its feeds can stay here with their articles, and be fetched from their publishers, or go to the Trash. Starred and tagged articles stay either way.
window-remove-account-unsent = { $text } { $pending ->
        [one] { $pending } mark has
       *[other] { $pending } marks have
    } not reached the server, and never will.
window-remove-account-title = Remove the account { $name }?
window-keep-feeds = Keep as local feeds
window-trash-feeds = Move feeds to the Trash
window-import = Import a list of feeds, a library or an export
window-export-articles = Export articles
window-nothing-that-old = Nothing here is that old.
window-remove-selected-title = Remove the selected feeds and folders?
window-remove-selected-text = This moves { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    } to the Trash. Starred and tagged articles stay where they are.
window-select-words-first = Select some words of the article first.
window-page-address = Address or file
window-save-a-page = Save a page
window-choose-saved-page = Choose a saved page first.
window-remove-saved-text = { $count ->
        [one] This page
       *[other] These { $count } pages
    } will be deleted for good, unless starred, tagged or highlighted.
window-remove-saved = Remove from Saved?
window-saving-page = Saving the page…
window-highlights = Highlights
window-not-a-page = Give a web address, like example.org/story, or the path of a saved page.
window-remove = Remove

account-move-title = Move { $count ->
        [one] a feed
       *[other] { $count } feeds
    } to an account
account-move-text = The server subscribes and does the fetching from then on. What you have read and starred goes with the articles that it has, and older articles stay here. A feed that it cannot fetch stays local. Unless you choose a folder, each feed's folder keeps its name.
account-account = Account
account-server = Server
account-password = API password
account-add-title = Add an account
account-about = Sync with your Miniflux or FreshRSS server. The address of its home page is enough. The password is the one that you have set for its Google Reader API, and it is not stored.
account-none-yet = An account keeps your feeds, and what you have read and starred, in step with a Miniflux or FreshRSS server, and so with your phone.
account-move-all = Move all local feeds…
account-user-at = { $user } at { $url }
account-sync-now = Sync now
account-sign-in-again = Sign in again…
account-remove = Remove account…

export-chosen = { $count ->
        [one] The selected article
       *[other] The { $count } selected articles
    }
export-view = { $count ->
        [one] The article in this list
       *[other] All { $count } in this list
    }
export-library = The whole library
export-articles = Articles
export-json-lines = JSON Lines
export-markdown = Markdown
export-html = HTML
export-format = Format
export-about-json-lines = One file with the articles, their feeds, marks and tags, which Import reads back. It holds the addresses of private feeds.
export-about-markdown = A file for each article, with its highlights and notes. Exporting again leaves alone what you have written around them.
export-about-html = A page for each article, with its pictures inside.
export-export = Export…
export-epub = EPUB book
export-about-epub = One book for an e-reader, with a table of contents and the pictures.

import-nothing-new = There was nothing new to import.
import-articles = Imported { $articles ->
        [one] { $articles } article
       *[other] { $articles } articles
    }.
import-starred-articles = Imported { $articles ->
        [one] { $articles } article
       *[other] { $articles } articles
    }, { $starred } of them starred.
import-feeds = Imported { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    } and { $articles ->
        [one] { $articles } article
       *[other] { $articles } articles
    }.
import-feeds-and-stars = Imported { $feeds ->
        [one] { $feeds } feed
       *[other] { $feeds } feeds
    } and { $articles ->
        [one] { $articles } article
       *[other] { $articles } articles
    }, { $starred } of them starred.
import-known = { $known ->
        [one] { $known } article was
       *[other] { $known } articles were
    } here already, and { $marked } gained marks or tags.
import-left-not-a-feed = Left out “{ $name }”: it is a query, a command or a file, and no feed on the web.
import-left-deleted = Left out { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } that you had deleted.
import-left-unfollowed = Left out { $count ->
        [one] { $count } unstarred article
       *[other] { $count } unstarred articles
    } whose feed is not among those imported.
import-left-files = Left { $count ->
        [one] { $count } downloaded file where it is
       *[other] { $count } downloaded files where they are
    }.
import-left-filters = Left out { $count ->
        [one] { $count } filter or search folder
       *[other] { $count } filters or search folders
    }. Rules and saved searches do that here.
import-left-rows = Left out { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } without a web address.
import-left-other-files = Left out { $count ->
        [one] { $count } file that is
       *[other] { $count } files that are
    } no known export: { $names }

sync-wrong-password = { $host } refused the user name or the password. It wants the API password, which is not the one for its web pages: Miniflux has it under Settings, Integrations, Google Reader, and FreshRSS under Profile.
sync-signed-out = The sign-in at { $host } has expired, or its password has changed. Sign in again. Your marks are kept until then.
sync-api-disabled = { $host } says that its API is switched off, or out of service. In FreshRSS, turn on “Allow API access” under Authentication.
sync-not-a-server = No Miniflux or FreshRSS answers at that address on { $host }. Give the address of the server's home page, or of its Google Reader API.
sync-bad-answer = { $host } gave an answer to “{ $call }” that cannot be read. Nothing was changed because of it, and the next sync asks again.
sync-feed-refused = { $host } could not subscribe to the feed. It may find none at that address, be unable to reach it, or follow it already.
sync-summary-wrong-password = Wrong password
sync-summary-signed-out = Signed out
sync-summary-api-disabled = API switched off
sync-summary-bad-answer = Unreadable answer
sync-summary-feed-refused = Feed refused
sync-synced = Synced { $ago }.
sync-not-yet = Not synced yet.
sync-state-and-pending = { $state } { $pending ->
        [one] { $pending } mark is
       *[other] { $pending } marks are
    } waiting to be sent.
sync-nothing-new = Nothing new
sync-result = { $new } new, { $sent ->
        [one] { $sent } mark
       *[other] { $sent } marks
    } sent, { $received } received

search-unread = Not read yet
search-starred = Starred
search-downloaded = Its file is here
search-updated = Changed by its publisher
search-enclosure = Comes with a file
search-after = Of the last week, or a date on
search-before = Older than this, or a date
search-feed = In a feed
search-folder = In a folder
search-tag = With your tag
search-title = In the title
search-author = By an author
search-category = Filed so by its publisher
search-highlight = With a highlight
search-note = Words in your notes

tray-open = Open
tray-title = Dripfeed: { $count } unread

watch-notified = Notified: { $title }
watch-offline = Working offline, so nothing is fetched.
watch-stopped = Stopped.
watch-waiting = Another Dripfeed has the library. Waiting for it to quit.
watch-watching = Watching { $folder }.

send-sending = Sending to { $target }…
send-has-answered = { $target } has answered.
send-show = Show
send-close-output = Close the output
send-copy-output = Copy the output
send-no-output = It printed nothing.
send-more-output = There is more. Copy it to read the rest.
send-set-up = Set up commands…
send-title = Send to
send-type-name = Type the name of a command
send-edit = Edit { $name }
send-remove = Remove { $name }
send-name = Name
send-name-hint = Watch
send-command = Command
send-shows-output = Show what it prints beside the article
send-explained = It gets the address of the article as its last argument, and the article as JSON on standard input. No shell reads the line, so use a script for pipes, variables and ~.
send-save = Save command

page-list = { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }: { $title }
page-type-selectors = Type CSS selectors
page-items = Each article
page-title = Its title
page-link = Its link
page-date = Its date
page-guessed = Guessed
page-use-list = Use this list
page-follow = Follow
page-follow-a-page = Follow a page
page-explained = Dripfeed can read a list on this page as if it were a feed.
page-nothing-matches = No linked item matches these selectors.
page-no-date = No date

highlight-note = Note on this passage
highlight-show = Go there
highlight-remove = Remove
highlight-article-note = Note on the article
highlight-done = Done
highlight-gone = These words are no longer in the article.
highlight-title = Highlights and notes

player-speed-is = Speed: { $speed }
player-now-playing = Now playing: { $title }
player-waiting = Waiting for the download…
player-resume = Resume
player-pause = Pause
player-position = Position
player-choose-episode = Choose an episode first.
player-mark-unplayed = Mark unplayed
player-mark-played = Mark played
player-handed-over = { $why } It opens in your own player.
player-pause-episode = Pause this episode
player-time-left = { $time } left
player-played = Played
player-up-next = Up next
player-up-next-empty = Nothing is queued. Add an episode from its menu, or with q.
player-play-title = Play { $title }
player-remove-title = Remove { $title }
player-later = Move down: { $title }
player-earlier = Move up: { $title }
player-player = Player
player-times = { $factor }×
player-speed = Speed
player-volume = Volume
player-sleep-off = Off
player-sleep-at = At { $time }
player-sleep-in = In { $minutes } minutes
player-sleep-after = After this episode
player-sleep = Sleep timer

## key

key-control = Ctrl
key-shift = Shift
key-space = Space
key-delete = Delete
key-enter = Enter
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
