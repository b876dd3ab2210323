### German. Model-translated from the English catalogue; docs/languages.md says how to correct it.

## action

action-group-moving = Navigation
action-next = Nächster Artikel
action-previous = Voriger Artikel
action-next-unread = Nächster ungelesener
action-read-on = Weiterlesen
action-read-back = Zurückblättern
action-down = Im Bereich nach unten
action-up = Im Bereich nach oben
action-page-down = Seite abwärts
action-page-up = Seite aufwärts
action-top = Zum Anfang
action-bottom = Zum Ende
action-pane-left = Bereich links
action-pane-right = Bereich rechts
action-next-feed = Nächster Feed
action-previous-feed = Voriger Feed
action-go-today = Zu „Heute“
action-go-unread = Zu „Ungelesen“
action-go-starred = Zu „Favoriten“
action-go-all = Zu „Alle“
action-extend-down = Abwärts auswählen
action-extend-up = Aufwärts auswählen
action-select-all = Alles auswählen
action-group-articles = Artikel
action-toggle-read = Gelesen oder ungelesen
action-toggle-star = Favorit ein/aus
action-tag = Tags…
action-open-in-browser = Im Browser öffnen
action-copy-link = Link kopieren
action-download = Herunterladen
action-full-text = Volltext oder Feed-Text
action-show-changes = Änderungen ein/aus
action-find = Im Artikel suchen
action-links = Links und Bilder…
action-mute = Wort stummschalten…
action-mark-all-read = Alle als gelesen
action-mark-above-read = Obere als gelesen
action-mark-below-read = Untere als gelesen
action-undo = Rückgängig
action-group-feeds = Feeds
action-add-feed = Neuer Feed…
action-refresh = Aktualisieren
action-refresh-all = Alle aktualisieren
action-stop-refresh = Aktualisieren stoppen
action-new-folder = Neuer Ordner…
action-toggle-folder = Ordner auf-/zuklappen
action-feed-settings = Feed-Einstellungen…
action-open-site = Website öffnen
action-copy-feed-address = Feed-Adresse kopieren
action-rename = Umbenennen…
action-move = Verschieben nach…
action-toggle-pause = Feed pausieren/fortsetzen
action-remove = Abbestellen oder entfernen
action-import = Importieren…
action-export = Abos exportieren…
action-add-samples = Beispiel-Feeds testen
action-prepare-offline = Für offline vorbereiten…
action-trash = Papierkorb…
action-work-offline = Offline arbeiten
action-group-views = Ansicht
action-search = Suchen
action-save-search = Suche speichern…
action-rules = Regeln…
action-unread-only = Nur ungelesene
action-newest-first = Neueste zuerst
action-oldest-first = Älteste zuerst
action-quiet-first = Ruhige Feeds zuerst
action-light-theme = Helles Design
action-dark-theme = Dunkles Design
action-system-theme = Systemdesign
action-larger-text = Größerer Text
action-smaller-text = Kleinerer Text
action-activity = Aktivität
action-downloads = Downloads
action-group-dripfeed = Dripfeed
action-export-downloads = Downloads exportieren…
action-cancel-downloads = Alle Downloads abbrechen
action-verify-downloads = Downloads prüfen
action-back-up = Sichern…
action-restore = Wiederherstellen…
action-settings = Einstellungen…
action-palette = Befehlspalette…
action-help = Tastenkürzel
action-quit = Beenden
action-open-comments = Kommentare öffnen
action-typography = Schrift und Größe…
action-export-articles = Artikel exportieren…
action-move-to-account = In Konto verschieben…
action-add-account = Konto hinzufügen…
action-open = Artikel oder seine Seite öffnen
action-back = Zurück
action-forward = Vorwärts
action-mark-all-and-go-on = Alle als gelesen markieren und weiter
action-mark-older-day = Als gelesen: älter als 1 Tag
action-mark-older-week = Als gelesen: älter als 1 Woche
action-mark-older-month = Als gelesen: älter als 1 Monat
action-collapse-all = Alle Ordner zuklappen
action-expand-all = Alle Ordner aufklappen
action-sort-by-name = Feeds nach Name ordnen
action-hide-read-feeds = Gelesene Feeds ausblenden
action-move-up = Feed oder Ordner nach oben
action-move-down = Feed oder Ordner nach unten
action-rows = Liste
action-lines = Einzeilig
action-cards = Karten
action-style-all-lists = Alle Listen wie diese anzeigen
action-mark-on-scroll = Beim Scrollen als gelesen markieren
action-toggle-sidebar = Seitenleiste ein/aus
action-focus-mode = Nur den Artikel anzeigen
action-widen-pane = Bereich verbreitern
action-narrow-pane = Bereich verschmälern
action-hide-sidebar = Seitenleiste aus
action-show-sidebar = Seitenleiste ein
action-leave-focus-mode = Alle Bereiche wieder anzeigen
action-send-to = Senden an…
action-close-window = Fenster schließen
action-highlight = Hervorheben
action-notes = Hervorhebungen und Notizen…
action-save-page = Seite speichern…
action-remove-saved = Aus „Gespeichert“ entfernen…
action-backfill = Ältere Beiträge laden
action-choose-list = Liste auf der Seite wählen…
action-group-listening = Wiedergabe
action-play-pause = Wiedergabe/Pause
action-play-episode = Diese Folge abspielen
action-skip-back = 15 Sekunden zurück
action-skip-forward = 30 Sekunden vor
action-previous-chapter = Voriges Kapitel
action-next-chapter = Nächstes Kapitel
action-slower = Langsamer
action-faster = Schneller
action-quieter = Leiser
action-louder = Lauter
action-add-to-up-next = In die Hörliste
action-up-next = Hörliste…
action-next-episode = Nächste Folge abspielen
action-toggle-played = Gehört oder ungehört
action-player-settings = Tempo, Lautstärke und Schlaftimer…
action-close-player = Player schließen

## activity

activity-silent = Schon { $span } lang nichts Neues. Vielleicht ist der Feed umgezogen.
activity-never-304 = Antwortet nie mit 304, daher kostet jeder Abruf { $size }.
activity-nothing-needs-attention = Keine Probleme
activity-feeds-fail-are-gone = Hier erscheinen Feeds, die fehlschlagen, verschwunden sind, verstummen oder nie mit 304 antworten.
activity-checking = Abruf läuft…
activity-when = Zeit
activity-feed = Feed
activity-result = Ergebnis
activity-took = Dauer
activity-size = Größe
activity-log-row = Abruf von { $url }
activity-one-fetch = Ein Abruf
activity-log-pattern = %-d. %b %H:%M:%S
activity-after-redirects = { $result }, nach { $redirects ->
        [one] { $redirects } Weiterleitung
       *[other] { $redirects } Weiterleitungen
    }
activity-milliseconds = { $millis } ms
activity-last-check = Letzter Abruf
activity-history = Verlauf
activity-share-of-304s = 304
activity-next-check = Nächster Abruf
activity-waiting-its-turn = Wartet
activity-fetching = Abruf läuft…
activity-built-in = Integriert
activity-late = Überfällig: { $result }
activity-soon-pacing-this-host = bald, Host wird geschont
activity-now = jetzt
activity-never-a-sample = nie, Beispiel
activity-never-paused = nie, pausiert
activity-never-because = nie, { $reason }
activity-when-back-online = sobald wieder online
activity-when-you-refresh = beim Aktualisieren
activity-next-because = { $when }, { $reason }
activity-row = Aktivität von { $title }
activity-checked = Zuletzt { $ago } abgerufen.
activity-saving = { $unchanged } von { $requests ->
        [one] { $requests } Anfrage
       *[other] { $requests } Anfragen
    }, dadurch { $size } gespart
activity-last-24-hours = 24 Stunden
activity-last-7-days = 7 Tage
activity-last-30-days = 30 Tage
activity-all-time = Insgesamt
activity-activity = Aktivität
activity-attention-with-count = Probleme ({ $concerns })
activity-needs-attention = Probleme
activity-feeds = Feeds
activity-hosts = Hosts
activity-log = Protokoll
activity-copy-log = Protokoll kopieren
activity-requests = Anfragen
activity-unchanged-304 = unverändert (304)
activity-fetched = abgerufen
activity-not-downloaded-again = nicht erneut geladen
activity-new-articles = neue Artikel
activity-sort-by = Nach { $name } sortieren
activity-host = Host
activity-admitted = Zugelassen
activity-interval = Intervall
activity-queue = Wartend
activity-hold = Pause
activity-attempts-gate-admitted = Versuche, die die Drosselung zugelassen hat
activity-interval-seconds = { $seconds } s
activity-held-until = bis { $time }, { $wait }
activity-try-once-now = Jetzt versuchen
activity-none-your-feeds-on = Keiner Ihrer Feeds liegt auf diesem Host, daher gibt es nichts zu versuchen.
activity-synced = Synchron
activity-imported = Importiert
activity-by-server = Der Server ruft ihn ab
activity-never-no-feed = Nie: keine Adresse
activity-sync = Sync
activity-request-count = Anfragen
activity-sync-row = Synchronisierung mit { $name }, { $at }
activity-no-answer = Keine Antwort
activity-sync-request = { $call }: { $answer }, { $size }, { $millis } ms

## add

add-feed-find-feed = Feed suchen
add-feed-looking = Suche läuft…
add-feed-add-anyway = Trotzdem hinzufügen
add-feed-trust-this-certificate = Diesem Zertifikat vertrauen
add-feed-site-offers-several-feeds = Diese Website bietet mehrere Feeds an. Wählen Sie einen:
add-feed-article-count = { $count } Artikel
add-feed-folder = Ordner
add-feed-new-folder = Neuer Ordner
add-feed-optional = Optional
add-feed-subscribe = Abonnieren
add-feed-add-a-feed = Feed hinzufügen
add-feed-address = Adresse
add-feed-address-feed-site-channel = Adresse eines Feeds, einer Website, eines Kanals oder Profils
add-feed-subscribing = Wird abonniert…
add-feed-this-computer = Dieser Computer
add-feed-add-to = Ziel
add-feed-follow-page-instead = Stattdessen der Seite selbst folgen…
add-feed-save-page-instead = Stattdessen Seite für später speichern
add-feed-follow-page = Der Seite selbst folgen…

## app

app-upgrade-advice = Das geschieht nur einmal. Sie können jederzeit beenden, ohne dass etwas verloren geht.
app-library-cannot-opened = Die Bibliothek lässt sich nicht öffnen
app-try-again = Wiederholen
app-backup-file = Sicherungsdatei
app-path-backup = Pfad einer Sicherung
app-restore-this-backup = Sicherung wiederherstellen
app-no-window = Das Fenster konnte nicht geöffnet werden: { $detail }. Die Befehle in `dripfeed --help` brauchen keinen Bildschirm.

## article

article-untitled = Ohne Titel
article-enclosure = Anhang
article-original = Original
article-audio = Audio
article-video = Video
article-embedded-content = Eingebetteter Inhalt
article-too-deep = Dieser Artikel ist tiefer verschachtelt als die erlaubten { $limit } Ebenen, daher fehlt ein Teil der Formatierung.
article-image = Bild
article-page = Link
article-unshown = Inhalt, den nur ein Browser anzeigen kann
article-spoiler = Spoiler
article-details = Details

## cli

cli-yes = ja
cli-about = Ein Feedreader, der schnell ist und Server schont. Ohne Befehl öffnet er das Fenster
cli-data-dir = Die Bibliothek in diesem Ordner ablegen
cli-offline = Keinerlei Anfragen senden
cli-link = Ein feed:-Link, eine Webadresse oder eine OPML-Datei zum Öffnen im Fenster
cli-not-a-command = das ist weder ein Befehl noch ein Link oder eine Datei
cli-not-an-action = die Aktion muss read, star, download, notify, tag:NAME oder send:NAME sein
cli-not-a-fingerprint = ein SHA-256-Fingerabdruck hat 64 Hexadezimalziffern
cli-add = Einen Feed oder eine Website abonnieren und die Einträge speichern
cli-remove = Einen Feed in den Papierkorb verschieben; Favoriten und heruntergeladene Dateien bleiben
cli-feed = ID, Adresse oder Titel des Feeds
cli-trash = Entfernte Feeds auflisten, zurückholen oder löschen
cli-import = Eine Feed-Liste, die Bibliothek eines anderen Readers oder einen Export importieren
cli-export = Die Abos als OPML in eine Datei oder auf die Standardausgabe schreiben
cli-without-private = Feeds auslassen, deren Adressen privat aussehen
cli-refresh = Die Feeds auf neue Einträge prüfen
cli-due = Nur die laut Zeitplan fälligen
cli-feeds = Die Feeds auflisten
cli-entries = Einträge auflisten, neueste zuerst
cli-show = Einen Artikel ausgeben
cli-mark = Einträge markieren
cli-download = Die Anhänge dieser Einträge herunterladen und darauf warten
cli-downloads = Die Downloads auflisten
cli-export-downloads = Fertige Downloads samt SHA256SUMS-Datei in einen Ordner kopieren
cli-rule = Aktionen auf neue Einträge anwenden, die zu einer Suchanfrage passen
cli-passwords = Passwörter im Schlüsselbund des Systems speichern oder in einer privaten Datei, die cron lesen kann
cli-inspect = Ausgeben, was der Parser aus einem Feed oder einer Aboliste liest
cli-backup = Eine Kopie der Bibliothek schreiben
cli-restore = Die Bibliothek beiseitelegen und durch eine Sicherung ersetzen
cli-completions = Die Vervollständigungen für eine Shell ausgeben
cli-folder = In diesem Ordner ablegen
cli-anyway = Auch abonnieren, wenn der Abruf gerade nicht möglich ist
cli-trust = Dem Zertifikat mit diesem Fingerabdruck für den Server des Feeds vertrauen
cli-json = JSON ausgeben
cli-only-feed = Nur aus diesem Feed
cli-only-unread = Nur ungelesene
cli-only-starred = Nur Favoriten
cli-only-matching = Nur passende
cli-limit = Höchstens so viele
cli-rule-add = Eine Regel hinzufügen
cli-rule-action = read, star, download, notify, tag:NAME oder send:NAME
cli-rule-list = Die Regeln auflisten
cli-rule-remove = Eine Regel entfernen
cli-trash-list = Die Feeds im Papierkorb auflisten
cli-trash-restore = Einen entfernten Feed mit allen Artikeln wieder abonnieren
cli-trash-empty = Die Feeds im Papierkorb endgültig löschen
cli-bad-attempts = Warnung: { $variable } ist keine ganze Zahl, daher werden { $attempts } Versuche unternommen
cli-import-needs-file = `import` liest eine Datei. Speichern Sie die Liste zuerst oder verwenden Sie `add` für die Adresse eines einzelnen Feeds.
cli-needs-network = Dieser Befehl braucht das Netzwerk, und --offline erlaubt keine Anfragen.
cli-password-prompt = API-Passwort:
cli-no-password = Über die Standardeingabe wurde kein Passwort übergeben.
cli-account = Mit einem Miniflux- oder FreshRSS-Server synchronisieren
cli-export-articles = Alle oder die gefilterten Artikel exportieren
cli-export-articles-path = Für JSON Lines eine Datei (oder - für die Standardausgabe), sonst ein Ordner
cli-add-to-account = Auf dem Server dieses Kontos abonnieren
cli-account-add = Anmelden und synchronisieren. Das API-Passwort wird von der Standardeingabe gelesen
cli-account-list = Die Konten auflisten
cli-account-move = Lokale Feeds samt Markierungen in ein Konto verschieben
cli-account-remove = Ein Konto entfernen. Sein Server bleibt unverändert
cli-keep-feeds = Seine Feeds als lokale Feeds behalten
cli-background = Im Infobereich starten, wenn das Weiterlaufen in den Einstellungen aktiviert ist
cli-watch = Ohne Fenster aktualisieren, synchronisieren, herunterladen und sichern, bis zum Beenden
cli-once = Alles Fällige erledigen und dann beenden
cli-feed-verb = Einen Feed ändern
cli-tag = Einträge taggen oder ein Tag entfernen
cli-send-to = Artikel an eigene Befehle übergeben
cli-verify = Die Prüfsummen der Downloads neu berechnen; schlägt fehl, wenn eine Datei verändert ist oder fehlt
cli-quiet = Nur Fehler ausgeben
cli-feed-set = Titel, Ordner, Adresse oder Einstellungen eines Feeds ändern
cli-tag-add = Einträgen ein Tag geben
cli-tag-remove = Ein Tag von Einträgen entfernen
cli-send-add = Einen Befehl einrichten. Er erhält einen Artikel als JSON und dessen Adresse als letztes Argument
cli-show-output = Seine Ausgabe anzeigen
cli-send-list = Die Befehle auflisten
cli-send-remove = Einen Befehl entfernen
cli-send-run = Einen Befehl nacheinander auf Einträge anwenden
cli-feed-keys = Die Schlüssel sind { $keys }
cli-not-a-switch = geben Sie true oder false an
cli-not-a-count = geben Sie eine ganze Zahl oder default an
cli-not-an-interval = geben Sie eine Dauer von 1m bis 365d an, etwa 30m oder 6h, oder default
cli-not-a-charset-source = geben Sie document oder server an
cli-no-library = In { $folder } gibt es noch keine Bibliothek. Prüfen Sie --data-dir oder legen Sie mit `add` oder `import` eine an.
cli-highlight = Die erste Stelle eines Artikels hervorheben, an der diese Wörter stehen
cli-highlight-text = Die Wörter. Ohne Angabe gilt die Notiz für den ganzen Artikel
cli-save = Den Artikel einer Webseite oder HTML-Datei speichern und seine ID ausgeben
cli-backfill = Die älteren Beiträge eines Feeds als gelesen laden
cli-page = Der Seite selbst folgen, anhand ihrer Artikelliste
cli-select = Wo auf der Seite die Artikel stehen
cli-inspect-as = Als Webseite mit einem Artikel oder mit einer Artikelliste lesen
cli-inspect-url = Die Adresse der Seite
cli-try-page = { $error } Mit --page folgen Sie der Seite selbst.
cli-not-a-place = geben Sie Sekunden oder eine Zeit wie 12:30 an
cli-play = Eine Folge bis zum Ende oder bis Strg+C abspielen und die Position merken
cli-from = Hier beginnen statt an der letzten Position
cli-speed = Von 0.5 bis 3, nur für dieses Mal
cli-not-a-speed = geben Sie eine Zahl von 0.5 bis 3 an
cli-only-lines-to-output = Nur JSON Lines lässt sich auf die Standardausgabe schreiben. Geben Sie einen Pfad an.

## control

control-cut = Ausschneiden
control-copy = Kopieren
control-paste = Einfügen
control-scroll-bar = Bildlaufleiste
control-other = Andere
control-differs = Gemischt

## dialog

dialog-close = Schließen
dialog-cancel = Abbrechen
dialog-no-folder = Kein Ordner
dialog-every-15-minutes = Alle 15 Minuten
dialog-every-30-minutes = Alle 30 Minuten
dialog-every-hour = Stündlich
dialog-every-3-hours = Alle 3 Stunden
dialog-every-12-hours = Alle 12 Stunden
dialog-every-day = Täglich
dialog-every-week = Wöchentlich
dialog-more-lines = Und { $count ->
        [one] { $count } weitere Zeile
       *[other] { $count } weitere Zeilen
    }. „Kopieren“ erfasst alle.
dialog-copy = Kopieren

## downloads

downloads-time-left = noch { $span }
downloads-resumed = fortgesetzt
downloads-queued = Wartet
downloads-paused = Pausiert · { $detail }
downloads-the-file-is-missing = Die Datei fehlt
downloads-file-changed-since-downloaded = Die Datei wurde seit dem Download verändert
downloads-kept = Unverändert behalten · { $why }
downloads-verified = Geprüft
downloads-done = Fertig
downloads-delete-question = „{ $title }“ löschen?
downloads-file-deleted-from-disk = Die Datei wird vom Datenträger gelöscht. Das lässt sich nicht rückgängig machen.
downloads-delete-file = Datei löschen
downloads-cancel-download = Download abbrechen
downloads-pause-download = Download pausieren
downloads-resume-download = Download fortsetzen
downloads-remove-from-the-list = Aus der Liste entfernen
downloads-download-again = Erneut laden
downloads-more-for-this-file = Mehr zu dieser Datei
downloads-play-or-open = Abspielen/öffnen
downloads-kind-file-could-run = Dateien dieser Art können Code ausführen, daher wird sie nur im Ordner angezeigt.
downloads-path-missing = { $path } fehlt.
downloads-show-in-folder = Im Ordner anzeigen
downloads-copy-sha256 = sha256 kopieren
downloads-check-newer-version = Nach neuerer Version suchen
downloads-export = Exportieren…
downloads-downloads = Downloads
downloads-export-some = { $count } exportieren…
downloads-cancel-all = Alle abbrechen
downloads-no-downloads = Keine Downloads
downloads-press-download-on-episode = Wählen Sie „Herunterladen“ bei einer Folge oder im Menü eines Links oder Bildes.
downloads-row = Download von { $title }

## error

error-damaged = Die Bibliothek ist beschädigt ({ $detail }). Sie bleibt unverändert; stellen Sie eine Sicherung wieder her, um fortzufahren.
error-not-a-library = Die Bibliothek ist beschädigt: Die Datei ist leer oder keine Dripfeed-Bibliothek. Sie bleibt unverändert; stellen Sie eine Sicherung wieder her, um fortzufahren.
error-newer-format = Die Bibliothek stammt aus einer neueren Version von Dripfeed (Format { $format }) und bleibt unverändert. Aktualisieren Sie Dripfeed, um sie zu öffnen.
error-disk-full = Die Bibliothek konnte nicht geschrieben werden, weil der Datenträger voll ist. Nichts ist verloren; schaffen Sie Platz und versuchen Sie es erneut.
error-unwritable = Die Bibliothek konnte nicht verwendet werden ({ $detail }). Nichts ist verloren; prüfen Sie, ob ihr Ordner beschreibbar und genug Platz frei ist.
error-sql = Die Bibliothek konnte nicht gelesen oder geändert werden: { $detail }.
error-in-use = Ein anderes Fenster oder ein anderer Befehl von Dripfeed verwendet die Bibliothek. Beenden Sie diese Instanz und versuchen Sie es erneut.
error-no-home = Es gibt keinen persönlichen Ordner. Geben Sie mit --data-dir einen Ordner an.
error-not-a-backup = { $path } ist keine intakte Dripfeed-Sicherung. Es wurde nichts geändert.
error-backup-onto-library = Das ist die Bibliothek selbst. Wählen Sie eine andere Datei für die Sicherung.
error-backup-onto-other = { $path } existiert und ist keine Sicherung, die diese Version lesen kann. Die Datei bleibt daher unverändert.
error-backup-of-empty = { $path } existiert und diese Bibliothek ist leer. Die Datei bleibt daher unverändert.
error-outdated = Der Feed wurde geändert, während seine Artikel gelesen wurden, daher wurden sie nicht gespeichert. Versuchen Sie es erneut.
error-damaged-text = Der gespeicherte Text eines Artikels ist beschädigt. Er wird neu abgerufen, sofern der Anbieter ihn noch hat.
error-no-such-feed = Diesen Feed gibt es nicht. `dripfeed feeds` listet alle auf.
error-ambiguous-feed = Mehrere Feeds haben diesen Titel. Geben Sie die ID an, die `dripfeed feeds` anzeigt.
error-no-such-folder = Diesen Ordner gibt es nicht mehr.
error-no-such-entry = Es gibt keinen Eintrag { $id }. `dripfeed entries` listet alle auf.
error-no-such-rule = Es gibt keine Regel { $id }.
error-not-in-trash = Dieser Feed liegt nicht im Papierkorb. `dripfeed trash list` zeigt den Inhalt.
error-folder-name-taken = Dort gibt es bereits einen Ordner namens „{ $name }“.
error-folder-inside-itself = Ein Ordner lässt sich nicht in sich selbst verschieben.
error-empty-tag = Ein Tag braucht einen Namen.
error-empty-rule = Eine Regel braucht eine Suchanfrage, sonst träfe sie auf jeden Artikel zu.
error-unknown-term = „{ $term }“ ist weder Status noch Datum. Möglich sind is:unread, is:read, is:starred, is:updated, has:enclosure und Daten wie before:2027-01-02. Setzen Sie den Begriff in Anführungszeichen, um nach den Wörtern zu suchen.
error-invalid-user-agent = Ein User-Agent muss aus einer einzigen Textzeile bestehen.
error-address-taken = „{ $title }“ hat diese Adresse bereits. Beim Zusammenführen wird aus beiden ein Feed mit allen Artikeln und Favoriten. Das lässt sich nicht rückgängig machen.
error-read = { $path } konnte nicht gelesen werden: { $detail }.
error-write = { $path } konnte nicht geschrieben werden: { $detail }. Prüfen Sie, ob der Ordner existiert, beschreibbar ist und genug Platz bietet.
error-file-too-large = { $path } überschreitet die Grenze von { $limit } MiB.
error-not-a-file = { $path } ist keine Datei. Geben Sie eine Zieldatei an.
error-would-replace-library = { $path } gehört zu einer Bibliothek oder Sicherung und bleibt daher unverändert. Geben Sie eine andere Datei an.
error-not-checksums = { $path } ist keine Prüfsummenliste. Die Datei bleibt unverändert, und es wurde nichts exportiert.
error-wrong-length = Die Datei hat nicht die erwartete Länge.
error-wrong-hash = Die Datei hat nicht mehr den gespeicherten sha256-Wert.
error-no-room = In { $folder } ist zu wenig Platz: Die Datei braucht { $needed }, frei sind { $free }.
error-download-folder-missing = Der Download-Ordner { $folder } fehlt. Schließen Sie sein Laufwerk an oder wählen Sie in den Einstellungen einen anderen Ordner.
error-no-enclosure = Eintrag { $id } hat keinen Anhang zum Herunterladen.
error-no-feed-on-page = Das ist eine Webseite (HTML), kein Feed, und sie verweist auch auf keinen. Suchen Sie auf der Website nach der Feed-Adresse.
error-preview-expired = Die Vorschau ist veraltet. Rufen Sie die Adresse erneut ab.
error-password-refused = { $host } hat Benutzername, Passwort oder Token abgelehnt (401), daher wurde nichts gespeichert.
error-keyring-locked = Das Passwort liegt im Schlüsselbund, der gesperrt ist. Entsperren Sie ihn oder speichern Sie Passwörter in einer privaten Datei: in den Einstellungen oder mit `dripfeed passwords file`.
error-no-keyring = Das Passwort liegt in einem Schlüsselbund, der von hier nicht erreichbar ist. Melden Sie sich erneut beim Feed an oder führen Sie `dripfeed passwords file` dort aus, wo der Schlüsselbund erreichbar ist.
error-no-web-page = Der Artikel hat keine Webseite, von der sich der Volltext abrufen ließe.
error-budget-used-up = Das Speicherlimit ist erreicht.
error-offline = Dripfeed arbeitet offline, daher wurde nichts aktualisiert.
error-cancelled = Der Vorgang wurde abgebrochen.
error-closed = Dripfeed wurde beendet, bevor der Vorgang abgeschlossen war.
error-engine-hung = Ein anderer Dripfeed-Prozess belegt die Bibliothek und antwortet nicht, daher wurde nichts ausgeführt. Setzen Sie den Prozess fort oder beenden Sie ihn und versuchen Sie es erneut.
error-engine-lost = Ein anderer Dripfeed-Prozess hat diesen Befehl übernommen und ist dann hängen geblieben oder wurde beendet. Prüfen Sie, ob der Befehl ausgeführt wurde, bevor Sie ihn wiederholen.
error-other-version = Eine andere Version von Dripfeed verwendet die Bibliothek. Beenden Sie diese und versuchen Sie es erneut.
error-bug = In Dripfeed ist ein Fehler aufgetreten. Details stehen in der Protokolldatei.
error-images-off = Externe Bilder sind ausgeschaltet.
error-not-an-image = Das ist kein Bild, das Dripfeed anzeigen kann.
error-image-too-large = Das Bild überschreitet die Grenze von { $limit } MiB.
error-image-too-many-pixels = Das Bild überschreitet die Grenze von { $limit } Megapixeln.
error-image-too-deep = Das Bild ist tiefer verschachtelt als die erlaubten { $limit } Ebenen.
error-image-entities = Das Bild deklariert XML-Entitäten, die nicht gelesen werden.
error-image-damaged = Das Bild ist beschädigt oder hat ein Format, das Dripfeed nicht lesen kann.
error-page-too-deep = Die Website lieferte keinen Volltext: Die Seite ist tiefer verschachtelt als die erlaubten { $limit } Ebenen.
error-page-too-large = Die Seite hat mehr als die erlaubten { $limit } Elemente.
error-no-article = Die Website lieferte keinen Volltext: Auf der Seite wurde kein Artikeltext gefunden.
error-no-such-account = Dieses Konto gibt es nicht.
error-across-accounts = Feeds und Ordner eines Kontos bleiben in diesem Konto. Ein lokaler Feed lässt sich mit „In Konto verschieben“ aufnehmen.
error-nested-in-account = Der Server eines Kontos kennt keine Unterordner.
error-synced-address = Die Adresse eines synchronisierten Feeds wird auf seinem Server geändert.
error-low-on-space = Automatische Downloads warten, damit auf dem Datenträger von { $folder } noch { $reserve } frei bleiben.
error-metered = Automatische Downloads warten, weil diese Verbindung getaktet ist.
error-incomplete-target = Geben Sie einen Namen und einen Befehl an.
error-unclosed-quote = Im Befehl fehlt ein schließendes Anführungszeichen.
error-no-such-target = Unter „Senden an“ ist kein Befehl namens „{ $name }“ eingerichtet.
error-not-started = { $program } konnte nicht ausgeführt werden: { $detail }
error-command-failed = Der Befehl endete mit Status { $status }. { $said }
error-command-killed = Der Befehl wurde zwangsweise beendet. { $said }
error-command-timed-out = Der Befehl lief eine Stunde lang und wurde abgebrochen.
error-no-older-posts = Dieser Feed verweist auf keine älteren Beiträge.
error-not-fetched-here = Das geht nur bei Feeds, die Dripfeed direkt beim Anbieter abruft.
error-words-not-found = Diese Wörter kommen im Artikel nicht vor.
error-too-many-for-book = Ein Buch fasst höchstens { $most } Artikel. Wählen Sie weniger aus.
error-nothing-for-book = Es gibt keine Artikel für ein Buch.
error-shorter-than-feed = Die Seite enthält weniger Text als der Feed. Vielleicht verlangt sie erst eine Einwilligung oder Bezahlung.
error-not-a-page = Das ist keine Webseite, sondern { $kind }.
error-no-list = Auf der Seite wurde keine Artikelliste gefunden. Vielleicht wird sie von einem Skript erzeugt, und Dripfeed führt keine Skripte aus.
error-list-is-gone = Wo die Selektoren hinzeigen, hat die Seite keine Artikel. Vielleicht wurde sie umgestaltet.
error-bad-selector = Das ist kein CSS-Selektor.
error-no-episode = Eintrag { $id } hat nichts zum Abspielen.
error-play-unsupported = Dripfeed spielt MP3, AAC, Vorbis, FLAC und WAV ab; dies ist ein Video oder ein anderes Format.
error-play-damaged = Die Datei ist beschädigt und lässt sich ab hier nicht weiter abspielen.
error-play-no-device = Es gibt kein Audiogerät. Ihre Position bleibt gespeichert.
error-play-device-lost = Das Audiogerät ist nicht mehr verfügbar. Ihre Position bleibt gespeichert.
error-play-past-end = Die Folge endet vor diesem Zeitpunkt.
error-play-replaced = Die Datei wurde während der Wiedergabe verändert.

## feed

feed-videos = Videos
feed-posts = Beiträge
feed-releases = Releases
feed-tags = Tags
feed-commits = Commits
feed-episodes = Folgen
feed-activity = Aktivität
feed-settings-name = Name
feed-settings-the-feeds-own = Wie im Feed
feed-settings-address = Adresse
feed-settings-folder = Ordner
feed-settings-check = Abrufen
feed-settings-as-in-settings = Wie in Einstellungen
feed-settings-pause-this-feed = Abruf pausieren
feed-settings-notify-me-new-articles = Bei neuen Artikeln benachrichtigen
feed-settings-remote-images = Externe Bilder
feed-settings-show = Anzeigen
feed-settings-do-not-load = Nicht laden
feed-settings-always-fetch-full-text = Immer den Volltext abrufen
feed-settings-download-new-episodes = Neue Folgen herunterladen
feed-settings-all = Alle
feed-settings-keep-latest = { $count ->
        [one] Die neueste
       *[other] Die neuesten { $count }
    }
feed-settings-of-those-keep = Davon behalten
feed-settings-keep-read-articles = Gelesene behalten
feed-settings-for-ever = Für immer
feed-settings-sign-stored = Zugangsdaten gespeichert
feed-settings-forget-it = Verwerfen
feed-settings-user-agent = User-Agent
feed-settings-a-certificate-is-trusted = Einem Zertifikat wird vertraut
feed-settings-stop-trusting-it = Nicht mehr vertrauen
feed-settings-credentials-are-sent-feeds = Zugangsdaten gehen nur an den Server dieses Feeds. Neue werden vor dem Speichern getestet.
feed-settings-general = Allgemein
feed-settings-articles = Artikel
feed-settings-access = Zugang
feed-settings-merge-the-feeds = Zusammenführen
feed-settings-save = Speichern
feed-imported = Importierte Artikel
feed-saved-pages = Gespeichert
feed-settings-of-folder = Feeds in { $name }
feed-settings-of-several = { $count } ausgewählte Feeds
feed-settings-reach = Was Sie hier ändern, gilt für alle { $count }.
feed-settings-folder-reach = Was Sie hier ändern, gilt für { $count ->
        [one] den Feed
       *[other] die { $count } Feeds
    } im Ordner und für hinzukommende Feeds ohne eigene Einstellungen.
feed-settings-delete-played = Gehörte Folgen löschen, außer Favoriten
feed-settings-oldest-first = Älteste zuerst anzeigen

## fetch

fetch-hold-pattern = %-d. %B, %H:%M
fetch-cancelled = Die Anfrage an { $host } wurde abgebrochen.
fetch-offline = Dripfeed arbeitet offline, daher wurde { $host } nicht abgefragt. Gehen Sie zum Abrufen online.
fetch-no-network = { $host } ist nicht erreichbar: Es besteht keine Netzwerkverbindung. Versuchen Sie es erneut, sobald eine besteht.
fetch-portal = Dieses Netzwerk antwortet anstelle von { $host } mit seiner eigenen Anmeldeseite. Melden Sie sich dort im Browser an.
fetch-proxy-address = { $host } ist nicht erreichbar: Die Proxy-Adresse muss die Form http://host:8080 oder socks5://host:1080 haben.
fetch-proxy-unreachable = { $host } ist nicht erreichbar: Der Proxy nimmt keine Verbindungen an. Prüfen Sie die Proxy-Einstellung.
fetch-proxy-sign-in = { $host } ist nicht erreichbar: Der Proxy verlangt Benutzername und Passwort (407). Tragen Sie beides in seine Adresse ein, etwa http://user:password@host:8080.
fetch-held = { $host } hat um eine Pause gebeten und wird bis { $until } nicht abgefragt.
fetch-throttled = { $host } hat um eine Pause gebeten ({ $status }) und wird bis { $until } nicht abgefragt.
fetch-status = { $host } antwortete mit { $answer }. { $advice }
fetch-challenge = { $host } antwortete mit einer Bot-Prüfung, die nur ein Browser bestehen kann. Bitten Sie den Betreiber, Feedreader durchzulassen.
fetch-digest = { $host } nimmt Passwörter nur per Digest an, was Dripfeed nicht unterstützt. Das Passwort wird nicht erneut gesendet. Bitten Sie um Basic über https oder um ein Token.
fetch-unknown-host = Der Host { $host } wurde nicht gefunden. Prüfen Sie die Adresse auf Tippfehler.
fetch-blocked = Der Name { $host } führt ins Leere, wie bei einer Sperre durch einen DNS-Blocker oder die hosts-Datei. Geben Sie ihn dort frei.
fetch-connect = Keine Verbindung zu { $host }: { $detail }. Prüfen Sie die Adresse oder versuchen Sie es später erneut.
fetch-connect-timeout = Keine Verbindung zu { $host } innerhalb der erlaubten 15 Sekunden. Versuchen Sie es später erneut.
fetch-silence = { $host } hat länger als die erlaubten 30 Sekunden nichts gesendet. Versuchen Sie es später erneut.
fetch-cut = Die Verbindung zu { $host } brach ab, bevor die Antwort vollständig war. Versuchen Sie es später erneut.
fetch-certificate = Keine sichere Verbindung zu { $host }: { $problem } Der SHA-256-Fingerabdruck lautet { $sha256 }.
fetch-tls = Keine sichere Verbindung zu { $host }: { $detail }. Prüfen Sie, ob der Server https anbietet.
fetch-guarded = { $host } hat { $address }, zu der Inhalte aus einem anderen Netzwerk nicht führen dürfen. Wenn Sie ihr vertrauen, fügen Sie die Adresse selbst hinzu oder speichern Sie sie in den Feed-Einstellungen erneut.
fetch-invalid-address = Keine Anfrage an { $host } möglich: Die Adresse oder ein Header lässt sich nicht senden. Prüfen Sie die Adresse.
fetch-invalid-redirect = { $host } leitet auf keine gültige Adresse weiter. Prüfen Sie die Adresse im Browser.
fetch-redirect-loop = { $host } leitet im Kreis weiter. Prüfen Sie die Adresse im Browser.
fetch-too-many-redirects = { $host } hat die Grenze von { $limit } Weiterleitungen überschritten. Prüfen Sie die Adresse im Browser.
fetch-too-slow = { $host } brauchte länger als die erlaubten 5 Minuten. Versuchen Sie es später erneut.
fetch-too-large = { $host } hat mehr als die erlaubten { $mebibytes } MiB gesendet. Suchen Sie nach einer kürzeren Fassung.
fetch-not-http = Die Antwort von { $host } ist kein gültiges HTTP ({ $detail }). Informieren Sie den Betreiber.
fetch-damaged-body = Die Antwort von { $host } ist beschädigt ({ $detail }). Informieren Sie den Betreiber.
fetch-unknown-compression = { $host } hat die Antwort mit einem nicht angeforderten Verfahren komprimiert. Informieren Sie den Betreiber.
fetch-no-stored-copy = { $host } meldet 304 Not modified, aber es gibt keine gespeicherte Kopie. Informieren Sie den Betreiber.
fetch-unreadable = Die Antwort von { $host } ist unbrauchbar: { $why }. Prüfen Sie die Adresse im Browser.
fetch-page-instead-of-file = { $host } hat statt der Datei eine Webseite gesendet, vielleicht eine Anmeldeseite. Prüfen Sie die Adresse im Browser.
fetch-empty-file = { $host } hat eine leere Datei gesendet. Versuchen Sie es später erneut.
fetch-bug = Beim Lesen der Antwort von { $host } ist in Dripfeed ein Fehler aufgetreten. Details stehen in der Protokolldatei.
fetch-advice-401 = Benutzername und Passwort oder ein Token sind erforderlich.
fetch-advice-403 = Vielleicht sind Zugangsdaten oder ein anderer User-Agent nötig.
fetch-advice-404 = Vielleicht ist der Inhalt umgezogen oder die Adresse falsch.
fetch-advice-410 = Der Anbieter hat den Inhalt dauerhaft entfernt.
fetch-advice-500 = Das Problem liegt beim Server; versuchen Sie es später erneut.
fetch-advice-other = Prüfen Sie die Adresse oder versuchen Sie es später erneut.
fetch-a-loopback-address = eine Loopback-Adresse
fetch-a-link-local-address = eine Link-Local-Adresse
fetch-a-private-address = eine private Adresse
fetch-certificate-expired = Das Zertifikat ist abgelaufen. Prüfen Sie das Datum dieses Computers oder informieren Sie den Betreiber.
fetch-certificate-early = Das Zertifikat ist noch nicht gültig. Prüfen Sie das Datum dieses Computers.
fetch-certificate-wrong-name = Das Zertifikat gilt für einen anderen Namen. Prüfen Sie die Adresse oder informieren Sie den Betreiber.
fetch-certificate-self-signed = Das Zertifikat ist selbstsigniert oder stammt von einer unbekannten Stelle. Wenn es Ihr eigener Server ist, können Sie ihm vertrauen.
fetch-certificate-invalid = Das Zertifikat ist ungültig. Informieren Sie den Betreiber.
fetch-summary-status = { $status } { $phrase }
fetch-summary-throttled = { $status } Zu häufig
fetch-stopped = Abgebrochen
fetch-network-is-down = Kein Netzwerk
fetch-network-wants-sign = Netzwerk verlangt Anmeldung
fetch-proxy-failed = Proxy-Fehler
fetch-host-on-hold = Host pausiert
fetch-bot-challenge = Bot-Prüfung
fetch-wants-digest = Verlangt Digest
fetch-host-not-found = Host nicht gefunden
fetch-name-blocked = Name gesperrt
fetch-could-not-connect = Keine Verbindung
fetch-timed-out = Zeit abgelaufen
fetch-connection-cut = Verbindung getrennt
fetch-not-secure = Nicht sicher
fetch-address-refused = Adresse abgelehnt
fetch-bad-redirect = Weiterleitungsfehler
fetch-summary-too-large = Zu groß
fetch-summary-unreadable = Unlesbar
fetch-not-a-feed = Das ist kein Feed, sondern offenbar { $kind }
fetch-not-a-list = Das ist keine Aboliste, sondern offenbar { $kind }
fetch-no-addresses = Das ist reiner Text ohne Adressen
fetch-saved-pages = Das ist eine Liste gespeicherter Artikel, wie Pocket und Instapaper sie exportieren, keine Liste von Feeds
fetch-too-damaged = Der Inhalt sieht aus wie ein Feed, ist aber zu stark beschädigt
fetch-too-deep = Das XML ist tiefer verschachtelt als die erlaubten { $limit } Ebenen
fetch-too-many-items = Der Inhalt hat mehr als die erlaubten { $limit } Einträge
fetch-too-many-elements = Der Inhalt hat mehr als die erlaubten { $limit } XML-Elemente
fetch-kind-html = eine Webseite (HTML)
fetch-kind-feed = ein einzelner Feed
fetch-kind-opml = eine Aboliste (OPML)
fetch-kind-pdf = ein PDF-Dokument
fetch-kind-zip = ein ZIP-Archiv
fetch-kind-gzip = ein gzip-Archiv
fetch-kind-image = ein Bild
fetch-kind-audio = eine MP3-Datei
fetch-kind-database = eine SQLite-Datenbank
fetch-kind-rich-text = ein Rich-Text-Dokument
fetch-kind-binary = eine Binärdatei
fetch-kind-empty = eine leere Datei
fetch-kind-xml = eine andere Art von XML
fetch-kind-json = eine andere Art von JSON
fetch-kind-text = reiner Text
fetch-ends-early = Das Dokument endet vorzeitig, daher wurden nur die vollständigen Einträge gelesen.
fetch-list-ends-early = Die Datei endet vorzeitig, daher fehlen vielleicht einige Feeds.
fetch-broken-json = Das Dokument enthält in Zeile { $line } ungültiges JSON, daher wurden nur die Einträge davor gelesen.
fetch-undecodable = Einige Bytes sind kein gültiges { $encoding } und erscheinen als �.
fetch-charset-conflict = Dokument und Server nennen verschiedene Kodierungen. Es wird als { $used } gelesen, könnte aber { $other } sein.
fetch-not-an-address = Das ist keine Webadresse wie example.org/feed.
fetch-unescaped-password = Ein #, / oder ? im Passwort einer Adresse muss als %23, %2F oder %3F geschrieben werden.
fetch-scheme = Nur http- und https-Adressen werden abgerufen, nicht { $scheme }:.
fetch-unreadable-address = Die Adresse enthält unlesbare Bytes.
fetch-no-known-library = Darin steckt keine Bibliothek und kein Export in einem Format, das Dripfeed kennt. Unterstützt werden die Bibliotheken von Newsboat, Liferea, RSS Guard, QuiteRSS, gPodder und NetNewsWire, Favoriten als JSON, CSV von Pocket und Instapaper sowie OPML.
fetch-unknown-schema = Die Daten stammen von { $program }, in Formatversion { $version }, die Dripfeed nicht lesen kann. Mit einem OPML-Export aus diesem Programm lassen sich die Feeds übernehmen.
fetch-unnumbered-schema = Die Daten stammen von { $program }, in einer Formatversion ohne Nummer, die Dripfeed nicht lesen kann. Mit einem OPML-Export aus diesem Programm lassen sich die Feeds übernehmen.
fetch-own-library = Das ist eine Dripfeed-Bibliothek. Stellen Sie sie als Sicherung wieder her oder exportieren Sie ihre Artikel als JSON Lines und importieren Sie diese.
fetch-damaged-source = Die Datei ist beschädigt oder unvollständig ({ $detail }). Es wurde nichts importiert.
fetch-cut-short = Die Datei endet vor ihrer letzten Zeile, wurde also abgeschnitten. Es wurde nichts importiert.
fetch-export-too-large = Die Datei enthält mehr als { $limit } MiB. Entpacken oder teilen Sie sie und importieren Sie die Teile.
fetch-text-before-json = Vor dem JSON steht anderer Text. Entfernen Sie diesen Text.

## help

help-keyboard-shortcuts = Tastenkürzel
help-key-taken = { $chord } wurde von „{ $action }“ entfernt.
help-choose-action-give-another = Wählen Sie eine Aktion, um ihr eine andere Taste zuzuweisen. Die Rücktaste entfernt dann die Zuweisung.
help-use-the-usual-keys = Standardtasten nutzen
help-press-a-key = Taste drücken

## lightbox

lightbox-close-the-enlarged-image = Vergrößertes Bild schließen
lightbox-previous = Voriges Bild
lightbox-next = Nächstes Bild
lightbox-zoom-in = Vergrößern
lightbox-zoom-out = Verkleinern

## list

list-late = Dieser Feed ist überfällig und wird erneut abgerufen. { $why }
list-sort-and-filter = Sortieren und filtern
list-found = { $count } Treffer
list-search = Suchen
list-clear-search = Suche leeren
list-in-this-view = In dieser Ansicht
list-everywhere = Überall
list-more-from = { $count ->
        [one] { $count } weiterer
       *[other] { $count } weitere
    } von { $feed }
list-no-matches = Keine Treffer
list-try-fewer-words-or = Versuchen Sie weniger Wörter oder setzen Sie OR dazwischen.
list-fetching = Abruf läuft
list-articles-appear-here-as = Artikel erscheinen hier, sobald sie eintreffen.
list-nothing-starred = Keine Favoriten
list-star-article-keep-here = Favorisieren Sie einen Artikel, um ihn hier aufzubewahren.
list-no-updates = Keine Änderungen
list-articles-appear-here-when = Hier erscheinen Artikel, die ihr Anbieter geändert hat.
list-nothing-yet-today = Nichts in den letzten 24 Stunden
list-refresh-ask-your-feeds = Aktualisieren Sie, um Ihre Feeds jetzt abzurufen.
list-all-read = Alles gelesen
list-new-articles-appear-here = Neue Artikel erscheinen hier, sobald sie eintreffen.
list-read-articles-are-hidden = Der Filter „Nur ungelesene“ blendet gelesene Artikel aus.
list-no-articles = Keine Artikel
list-refresh-ask-some-now = Aktualisieren Sie, um jetzt welche abzurufen.
list-search-everywhere = Überall suchen
list-show-read-articles = Gelesene anzeigen
list-row-read = { $title }, gelesen
list-row-unread = { $title }, ungelesen
list-row-read-starred = { $title }, gelesen, Favorit
list-row-unread-starred = { $title }, ungelesen, Favorit
list-month-pattern = %b %Y
list-day-pattern = %-d. %b
list-updated = Geändert
list-open-page = Seite öffnen
list-backlog = { $count } ungelesene Artikel sind älter als eine Woche oder ohne Datum. Als gelesen markieren und neu anfangen?
list-backlog-mark = Als gelesen markieren
list-backlog-keep = Ungelesen lassen
list-layout = Layout
list-new-above = { $count ->
        [one] { $count } neuer Artikel
       *[other] { $count } neue Artikel
    } oben
list-no-highlights = Keine Hervorhebungen
list-how-to-highlight = Wählen Sie Wörter in einem Artikel aus und drücken Sie h.
list-quoted = „{ $words }“

## move

move-to-move-to-a-folder = In Ordner verschieben
move-to-folder = Ordner
move-to-move = Verschieben

## mute

mute-mute-a-word = Wort stummschalten
mute-new-articles-with-these = Neue Artikel mit diesen Wörtern kommen bereits als gelesen an. Es wird nichts gelöscht.
mute-words = Wörter
mute-only-for-a-week = Nur für eine Woche
mute-mute = Stummschalten

## palette

palette-saved-search = Gespeicherte Suche
palette-tag = Tag
palette-folder = Ordner
palette-feed = Feed
palette-commands = Befehle
palette-type-command-or-feeds = Befehl oder Feed-Namen eingeben
palette-picture = Bild
palette-enlarge = Vergrößern
palette-links-and-pictures = Links und Bilder
palette-type-words-link = Text eines Links eingeben
palette-there-are-none-here = Hier gibt es keine.
palette-nothing-has-that-name = Nichts trägt diesen Namen.
palette-place = Ansicht

## prepare

prepare-prepare-for-offline = Für offline vorbereiten
prepare-fetches-images-views-unread = Ruft die Bilder der ungelesenen Artikel dieser Ansicht ab und den Volltext der Artikel, die nur als Anriss kamen.
prepare-disk-budget = Speicherlimit
prepare-download-episodes-too = Auch Folgen herunterladen
prepare-prepare = Vorbereiten

## reader

reader-article = Artikel
reader-copy = Kopieren
reader-season-and-episode = Staffel { $season }, Folge { $episode }
reader-episode = Folge { $episode }
reader-reading-time = { $minutes } Min. Lesezeit
reader-earlier = Früher
reader-changes-since = Änderungen seit { $when }
reader-hide-changes = Änderungen ausblenden
reader-changed = Vom Anbieter geändert, { $count ->
        [one] { $count } frühere Fassung
       *[other] { $count } frühere Fassungen
    } gespeichert
reader-show-changes = Änderungen zeigen
reader-fetching-the-full-text = Volltext wird abgerufen…
reader-full-text-from-site = Volltext von der Website
reader-show-the-feeds-text = Feed-Text anzeigen
reader-the-feeds-own-text = Text aus dem Feed
reader-show-the-full-text = Volltext anzeigen
reader-stored-text-damaged-so = Der gespeicherte Text ist beschädigt und wird erneut aus dem Feed abgerufen
reader-fetch-the-full-text = Volltext abrufen
reader-try-again = Wiederholen
reader-feed-sent-no-text = Der Feed enthielt keinen Text
reader-also-in = Auch in { $feeds }
reader-tagged = Tags: { $tags }
reader-rule = Regel: { $rules }
reader-comments = Kommentare
reader-comment-count = { $count ->
        [one] { $count } Kommentar
       *[other] { $count } Kommentare
    }
reader-download = Herunterladen
reader-download-file = { $name } herunterladen
reader-no-full-text = Der Volltext konnte nicht abgerufen werden. { $why }
reader-article-not-changed-since = Dieser Artikel wurde seit seinem Eintreffen nicht geändert.
reader-selected = { $selected } Artikel ausgewählt
reader-choose-one-from-list = Wählen Sie einen aus der Liste.
reader-hint-next = Taste { $keys } öffnet den nächsten ungelesenen.
reader-hint-help = Taste { $keys } zeigt alle Tastenkürzel.
reader-no-article-is-open = Kein Artikel geöffnet
reader-mark-unread = Als ungelesen
reader-mark-read = Als gelesen
reader-unstar = Kein Favorit
reader-star = Favorit
reader-more = Mehr
reader-close-find = Suche schließen
reader-next-match = Nächster Treffer
reader-previous-match = Voriger Treffer
reader-no-matches = Keine Treffer
reader-match-number = { $number } von { $count }
reader-find-in-article = Im Artikel suchen
reader-embed-opens = Öffnet { $site } im Browser
reader-copy-code = Code kopieren
reader-copied = Kopiert.
reader-open-link-in-browser = Link im Browser öffnen
reader-copy-link-address = Linkadresse kopieren
reader-download-link = Link herunterladen
reader-open-image-in-browser = Bild im Browser öffnen
reader-copy-image-address = Bildadresse kopieren
reader-download-image = Bild herunterladen
reader-image = Bild
reader-plays-when-enlarged = Spielt vergrößert ab
reader-toolbar-title = Geöffnet: { $title }
reader-go-to-note = Zur Fußnote
reader-play = Abspielen
reader-fold-hide = Ausblenden
reader-fold-show = Anzeigen
reader-opens-original = Öffnet den Originalartikel
reader-embed-plays = Wird von { $site } im Browser abgespielt
reader-show-spoiler = Spoiler anzeigen
reader-task-done = Erledigt
reader-task-open = Offen
reader-only-address-saved = Von dieser Seite wurde nur die Adresse gespeichert.
reader-back-to-list = Zurück zur Liste
reader-show-notes = Anzeigen
reader-highlights-absent = { $absent ->
        [one] { $absent } Hervorhebung kommt
       *[other] { $absent } Hervorhebungen kommen
    } in diesem Text nicht vor.
reader-save-for-later = Für später speichern
reader-chapters = Kapitel
reader-transcript = Transkript
reader-has-transcript = Es gibt ein Transkript.
reader-open-page-of = Seite öffnen: { $title }
reader-show-transcript = Anzeigen

## remedy

remedy-retry = Wiederholen
remedy-try-once-now = Jetzt versuchen
remedy-reload-in-full = Komplett neu laden
remedy-sign-in = Anmelden…
remedy-trust-this-certificate = Diesem Zertifikat vertrauen…
remedy-use-the-other-encoding = Andere Kodierung verwenden
remedy-edit-address = Adresse ändern…
remedy-unsubscribe = Abbestellen
remedy-choose-list = Liste wählen…

## report

report-marked-read = { $count } Artikel als gelesen markiert.
report-marked-unread = { $count } Artikel als ungelesen markiert.
report-marked-starred = { $count } Artikel zu den Favoriten hinzugefügt.
report-marked-unstarred = { $count } Artikel aus den Favoriten entfernt.
report-tagged = { $count } Artikel getaggt.
report-untagged = Tag von { $count ->
        [one] { $count } Artikel
       *[other] { $count } Artikeln
    } entfernt.
report-renamed = „{ $name }“ umbenannt.
report-moved = „{ $name }“ verschoben.
report-paused = „{ $name }“ pausiert.
report-resumed = „{ $name }“ fortgesetzt.
report-configured = Einstellungen von „{ $name }“ geändert.
report-address-changed = Adresse von „{ $name }“ geändert.
report-merged = „{ $name }“ mit dem Feed unter der neuen Adresse zusammengeführt.
report-sign-in-saved = Zugangsdaten für „{ $name }“ gespeichert.
report-sign-in-forgotten = Zugangsdaten für „{ $name }“ verworfen.
report-folder-created = Ordner „{ $name }“ erstellt.
report-empty-folder-removed = Ordner entfernt.
report-folder-removed = Ordner entfernt und { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    } daraus in den Papierkorb verschoben.
report-unsubscribed = „{ $name }“ abbestellt und für { $days } Tage in den Papierkorb verschoben.
report-unsubscribed-feeds = { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    } in den Papierkorb verschoben.
report-restored-feeds = { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    } aus dem Papierkorb zurückgeholt.
report-purged = { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    } endgültig gelöscht.
report-removed-expired = { $count ->
        [one] { $count } alter Artikel
       *[other] { $count } alte Artikel
    } entfernt.
report-search-saved = Suche gespeichert. Sie steht in der Seitenleiste.
report-search-removed = Gespeicherte Suche entfernt.
report-rule-saved = Regel { $id } gespeichert: { $rule }
report-rule-exists = Regel { $id } tut das bereits, mindestens ebenso lange: { $rule }
report-rule-removed = Regel entfernt: { $rule }
report-rule-applied = Regel angewendet. Sie trifft auf { $matches } Artikel zu.
report-settings-saved = Einstellungen geändert.
report-added = „{ $title }“ mit { $entries ->
        [one] { $entries } Artikel
       *[other] { $entries } Artikeln
    } hinzugefügt.
report-added-unchecked = „{ $title }“ hinzugefügt. Die Artikel kommen, sobald der Abruf gelingt.
report-already-followed = Sie haben „{ $title }“ bereits abonniert.
report-imported = { $added ->
        [one] { $added } Feed
       *[other] { $added } Feeds
    } hinzugefügt.
report-imported-some = { $added ->
        [one] { $added } Feed
       *[other] { $added } Feeds
    } hinzugefügt und { $skipped } übersprungen.
report-refreshed = { $done ->
        [one] { $done } Feed
       *[other] { $done } Feeds
    } abgerufen: { $new ->
        [one] { $new } neuer Artikel
       *[other] { $new } neue Artikel
    }, { $not_modified } unverändert (304), { $failed } fehlgeschlagen.
report-refreshed-with-holds = { $done ->
        [one] { $done } Feed
       *[other] { $done } Feeds
    } abgerufen: { $new ->
        [one] { $new } neuer Artikel
       *[other] { $new } neue Artikel
    }, { $not_modified } unverändert (304), { $failed } fehlgeschlagen, { $held } zurückgestellt.
report-exported-feeds = { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    } nach { $path } exportiert.
report-exported-articles = { $count } Artikel nach { $path } exportiert.
report-exported-files = { $copied ->
        [one] { $copied } Datei
       *[other] { $copied } Dateien
    } nach { $path } exportiert.
report-exported-some-files = { $copied ->
        [one] { $copied } Datei
       *[other] { $copied } Dateien
    } nach { $path } exportiert; { $identical } bereits vorhanden.
report-nothing-to-export = Es gibt keine fertigen Downloads zum Exportieren.
report-downloaded = { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    } heruntergeladen.
report-cancelled-downloads = { $count ->
        [one] { $count } Download
       *[other] { $count } Downloads
    } abgebrochen.
report-verified = { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    } geprüft: alles intakt.
report-verified-some = { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    } geprüft: { $bad } verändert oder nicht vorhanden.
report-deleted = „{ $title }“ gelöscht.
report-left-file = { $path } ist nicht die heruntergeladene Datei und wurde daher dort belassen.
report-folder-set = Download-Ordner geändert.
report-folder-set-and-moved = Download-Ordner geändert und { $moved ->
        [one] { $moved } Datei
       *[other] { $moved } Dateien
    } dorthin verschoben.
report-nothing-to-prepare = Hier ist nichts ungelesen, also gibt es nichts vorzubereiten.
report-prepared = { $ready } von { $unread ->
        [one] { $unread } ungelesenen Artikel
       *[other] { $unread } ungelesenen Artikeln
    } offline verfügbar.
report-prepared-with-episodes = { $ready } von { $unread ->
        [one] { $unread } ungelesenen Artikel
       *[other] { $unread } ungelesenen Artikeln
    } offline verfügbar. { $episodes ->
        [one] { $episodes } Folge
       *[other] { $episodes } Folgen
    } finden Sie unter „Downloads“.
report-backed-up = In { $path } gesichert.
report-restored-backup = { $path } wiederhergestellt.
report-about-feed = { $title }: { $what }
report-not-checked = { $title } wurde nicht abgerufen. { $why }
report-also-offered = Die Seite bietet auch { $url } { $title }
report-skipped-followed = „{ $name }“ übersprungen: bereits abonniert.
report-skipped-address = „{ $name }“ übersprungen. { $why }
report-skipped-folder = Ordner „{ $name }“ übersprungen, da er keinen Feed enthält.
report-looks-private = Die Adresse von „{ $title }“ sieht privat aus. Geben Sie diese Liste daher nicht weiter.
report-left-out-private = „{ $title }“ ausgelassen, da die Adresse privat aussieht.
report-not-downloaded = „{ $title }“ wurde nicht heruntergeladen. { $why }
report-download-paused = „{ $title }“ ist pausiert.
report-download-cancelled = Ein Download wurde abgebrochen.
report-not-exported = „{ $title }“ wurde nicht exportiert. { $why }
report-not-moved = „{ $title }“ wurde nicht verschoben. { $why }
report-file-changed = „{ $title }“ wurde seit dem Download verändert.
report-file-missing = „{ $title }“ fehlt.
report-damaged-article = Der gespeicherte Text von „{ $title }“ ist beschädigt. Die nächste Aktualisierung ruft ihn neu ab.
report-set-aside = Die bisherige Bibliothek bleibt als { $path } erhalten.
report-job-working = In Arbeit
report-job-waiting = Warten auf einen anderen Dripfeed-Prozess, der die Bibliothek belegt und nicht antwortet
report-job-upgrading = Bibliothek wird umgestellt
report-job-refreshing = Aktualisierung
report-job-downloading = { $files_left ->
        [one] { $files_left } Datei wird
       *[other] { $files_left } Dateien werden
    } heruntergeladen
report-job-exporting-files = Export läuft
report-job-exporting-articles = Artikel werden exportiert
report-job-moving = Dateien werden verschoben
report-job-verifying = Prüfung läuft
report-job-preparing = Vorbereitung für offline
report-signed-in = Bei { $name } angemeldet: { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    }, { $entries ->
        [one] { $entries } neuer Artikel
       *[other] { $entries } neue Artikel
    }.
report-moved-to-account = { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    } nach { $name } verschoben.
report-account-removed-feeds-kept = Konto { $name } entfernt. Seine Feeds sind jetzt lokal.
report-account-removed = Konto { $name } entfernt. Seine Feeds liegen im Papierkorb; Favoriten und getaggte Artikel bleiben erhalten.
report-synced = { $synced ->
        [one] { $synced } Konto
       *[other] { $synced } Konten
    } synchronisiert: { $new } neu.
report-refreshed-and-synced = { $feeds } { $synced ->
        [one] { $synced } Konto
       *[other] { $synced } Konten
    } synchronisiert.
report-sync-failed = { $name } wurde nicht vollständig synchronisiert. { $why }
report-job-syncing = Synchronisierung
report-job-importing = Import läuft
report-configured-feeds = Einstellungen von { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    } gespeichert.
report-moved-feeds = { $count ->
        [one] { $count } Feed oder Ordner
       *[other] { $count } Feeds und Ordner
    } verschoben.
report-arranged = Reihenfolge der Feeds und Ordner geändert.
report-checked = { $title }: { $result }
report-synced-account = { $name } synchronisiert: { $new ->
        [one] { $new } neuer Artikel
       *[other] { $new } neue Artikel
    }.
report-sent = { $count } Artikel an { $target } gesendet.
report-target-saved = „{ $name }“ steht jetzt unter „Senden an“.
report-target-removed = „{ $name }“ aus „Senden an“ entfernt.
report-file-saved = { $path } heruntergeladen.
report-prefetched = Volltext oder Bilder von { $count ->
        [one] { $count } Artikel
       *[other] { $count } Artikeln
    } angefordert.
report-not-sent = „{ $title }“ wurde nicht an { $target } gesendet. { $error }
report-page-saved = „{ $title }“ gespeichert.
report-page-waiting = „{ $title }“ gespeichert. Der Text wird abgerufen, sobald es möglich ist.
report-page-known = „{ $title }“ ist bereits gespeichert.
report-backfilled = { $count ->
        [one] { $count } älterer Beitrag
       *[other] { $count } ältere Beiträge
    } von { $title } geladen.
report-highlighted = Hervorgehoben.
report-highlight-removed = Hervorhebung entfernt.
report-note-saved = Notiz gespeichert.
report-job-backfilling = Ältere Beiträge werden geladen: bisher { $posts }
report-up-next-changed = Hörliste geändert.
report-added-to-up-next = { $count ->
        [one] { $count } Folge
       *[other] { $count } Folgen
    } zur Hörliste hinzugefügt.
report-played = „{ $title }“ als gehört markiert.
report-unplayed = „{ $title }“ als ungehört markiert.
report-job-playing = Wiedergabe
report-passed-over = „{ $title }“ wurde übersprungen. { $why }

## retention

retention-for-a-week = Eine Woche
retention-for-a-month = Einen Monat
retention-for-3-months = 3 Monate
retention-for-a-year = Ein Jahr
retention-preview = Das entfernt jetzt { $count } Artikel. Die Frist beginnt mit dem Lesen. Ungelesene, favorisierte, getaggte und heruntergeladene Artikel bleiben immer erhalten.
retention-counting = Wird gezählt…

## rules

rules-mark-it-read = Als gelesen markieren
rules-star-it = Favorisieren
rules-download-its-files = Dateien herunterladen
rules-notify-me = Benachrichtigen
rules-tag-it = Taggen mit { $name }
rules-broken = Wegen eines unbekannten Begriffs nicht ausgeführt: { $rule }
rules-until = { $rule }, bis { $day }
rules-remove = Regel { $query } entfernen
rules-edit = Regel { $query } bearbeiten
rules-rules-use-search-language = Regeln verwenden die Suchsyntax, etwa: feed:weekly "release notes" -beta
rules-matches = Sie trifft auf { $count ->
        [one] { $count } gespeicherten Artikel
       *[other] { $count } gespeicherte Artikel
    } zu.
rules-rules = Regeln
rules-if-an-article-matches = Wenn ein Artikel passt zu
rules-a-search = Suchanfrage
rules-then = Dann
rules-tag = Tag
rules-save-rule = Regel speichern
rules-apply-to-stored-articles = Auf vorhandene Artikel anwenden
rules-send-it = An { $name } senden
rules-give-a-tag = Tag zuweisen
rules-for-new-articles = Eine gespeicherte Regel gilt für Artikel, die ab jetzt eintreffen.

## settings

settings-check-feeds-automatically = Feeds automatisch abrufen
settings-schedule = Zeitplan
settings-by-how-often-each = Nach Beitragshäufigkeit
settings-pace-at-one-host = Tempo pro Host
settings-pace = Eine Anfrage alle { $seconds } s
settings-proxy = Proxy
settings-from-the-environment = Aus der Umgebung
settings-none = Ohne
settings-at-this-address = Unter dieser Adresse
settings-proxy-address = Proxy-Adresse
settings-proxy-hint = http://host:8080 oder socks5://host:1080
settings-load-remote-images-site = Externe Bilder und Website-Symbole laden
settings-image-cache = Bilder-Cache
settings-folder = Ordner
settings-backups = Sicherungen
settings-keep-passwords-private-file = Passwörter in privater Datei speichern
settings-they-are-otherwise-systems = Sonst liegen sie im Schlüsselbund des Systems, den eine von cron gestartete Aktualisierung nicht entsperren kann.
settings-keep-read-articles = Gelesene behalten
settings-for-ever = Für immer
settings-apply-and-remove = Anwenden und entfernen
settings-theme = Design
settings-follow-the-system = Wie das System
settings-light = Hell
settings-dark = Dunkel
settings-text-size = Textgröße
settings-pixels = px
settings-column-width = Spaltenbreite
settings-interface-zoom = Skalierung
settings-mark-rows-read-as = Beim Vorbeiscrollen als gelesen markieren
settings-download-folder = Download-Ordner
settings-choose = Wählen…
settings-use-the-usual-folder = Standardordner verwenden
settings-at-the-same-time = Gleichzeitig
settings-download-count = { $count ->
        [one] { $count } Download
       *[other] { $count } Downloads
    }
settings-speed-limit = Tempolimit
settings-settings = Einstellungen
settings-reading = Lesen
settings-fetching = Abrufen
settings-downloading = Downloads
settings-library = Bibliothek
settings-keys = Tastenkürzel…
settings-accounts = Konten
settings-lists = Standardliste
settings-keep-running = Nach dem Schließen des Fensters weiterlaufen
settings-start-at-login = Bei Anmeldung starten
settings-login-failed = Der Start bei der Anmeldung konnte nicht geändert werden: { $detail }
settings-keep-running-explained = Das Fenster holen Sie über das Symbol im Infobereich zurück oder indem Sie Dripfeed erneut starten. „Beenden“ beendet alles.
settings-metered = Auch bei getakteter Verbindung automatisch laden
settings-language = Sprache
settings-no-limit = Kein Limit

## sidebar

sidebar-feeds = Feeds
sidebar-menu = Menü
sidebar-place-all = { $name }, { $count } insgesamt
sidebar-place-unseen = { $name }, { $count } ungesehen
sidebar-place-unread = { $name }, { $count } ungelesen
sidebar-open-folder = { $name } aufklappen
sidebar-close-folder = { $name } zuklappen
sidebar-paused = Pausiert
sidebar-trash-row = Papierkorb, { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    }
sidebar-trash = Papierkorb
sidebar-resume = Fortsetzen
sidebar-pause = Pausieren
sidebar-unsubscribe = Abbestellen
sidebar-remove-folder = Ordner entfernen…
sidebar-edit = Bearbeiten…
sidebar-remove = Entfernen
sidebar-remove-tag = Tag entfernen
sidebar-folder-settings = Einstellungen der Feeds…
sidebar-local = Auf diesem Computer
sidebar-tags-and-searches = Tags und Suchen
sidebar-place-articles = { $name }, { $count } Artikel

## sign

sign-in-user-name = Benutzername
sign-in-password = Passwort
sign-in-or-a-bearer-token = Oder ein Bearer-Token
sign-in-title = Bei { $title } anmelden
sign-in-trying = Wird geprüft…
sign-in-sign-in = Anmelden

## state

state-never-checked = nie abgerufen
state-posts-often = erscheint oft
state-posts-daily = erscheint täglich
state-posts-weekly = erscheint wöchentlich
state-posts-rarely = erscheint selten
state-your-interval = Ihr Intervall
state-articles-were-missed = Artikel verpasst
state-servers-max-age = max-age des Servers
state-feeds-own-hint = Vorgabe des Feeds
state-feeds-quiet-hours = Ruhezeit des Feeds
state-backing-off = nach Fehler seltener
state-never-answers-304 = antwortet nie mit 304
state-server-asked = Serverwunsch
state-feed-is-gone = Feed eingestellt
state-keyring-locked = Schlüsselbund gesperrt
state-failed = Fehler
state-not-checked-yet = Noch nicht abgerufen
state-unchanged = 304 Unverändert
state-nothing-new = 200, nichts Neues
state-new = 200, { $count } neu
state-no-validators = keine
state-log-redirect = { $status } nach { $url }
state-log-result = { $result } ({ $millis } ms, { $bytes } Bytes, Versuche: { $attempts })
state-log-sent = gesendet: { $headers }
state-log-received = empfangen: { $headers }

## status

status-bar-downloads = Downloads
status-bar-queued = { $queued } wartend
status-bar-downloading = { $running ->
        [one] { $running } lädt
       *[other] { $running } laden
    } · { $amount }
status-bar-stop = Stopp
status-bar-working-offline = Offline-Modus
status-bar-refreshing = Aktualisierung, { $done } von { $total }
status-bar-paused = { $cause }, daher pausieren die Abrufe
status-bar-refreshed-at = Aktualisiert um { $time }
status-bar-refreshed-ago = Aktualisiert { $ago }
status-bar-not-refreshed-yet = Noch nicht aktualisiert
status-bar-new = { $new } neu
status-bar-unchanged = { $not_modified } von { $done } unverändert (304)
status-bar-late = { $late } überfällig
status-bar-failed = { $failed } mit Fehler
status-bar-syncing = Synchronisierung, { $done } von { $total }
status-bar-not-synced = { $name }: { $cause }

## tags

tags-title = { $count } Artikel taggen
tags-new-tag = Neues Tag
tags-a-new-tag = Tag suchen oder anlegen
tags-enter-adds = Die Eingabetaste fügt „{ $name }“ hinzu.

## toast

toast-dismiss = Schließen

## trash

trash-trash = Papierkorb
trash-the-trash-is-empty = Der Papierkorb ist leer.
trash-explanation = Ein entfernter Feed bleibt { $days } Tage hier, mit seinen Artikeln und deren Status.
trash-empty-trash = Leeren…
trash-empty-text = Das löscht { $count ->
        [one] { $count } Feed
       *[other] { $count } Feeds
    } samt Artikeln endgültig. Favoriten, getaggte Artikel und heruntergeladene Dateien bleiben erhalten.
trash-empty-the-trash = Papierkorb leeren?
trash-delete-for-good = Endgültig löschen
trash-restore-all = Alle zurückholen
trash-restore = Zurückholen
trash-restore-feed = { $title } zurückholen
trash-time-left = noch { $span }

## type

type-sans = Serifenlos
type-serif = Serif
type-typeface = Schriftart
type-line-height = Zeilenhöhe

## typography

typography-typography-title = Schrift

## unit

unit-bytes = { $size } B
unit-kilobytes = { $size } kB
unit-megabytes = { $size } MB
unit-gigabytes = { $size } GB
unit-speed = { $size }/s
unit-part-of = { $part } von { $whole }
unit-percent = { $share }{"\u00A0"}%
unit-seconds = { $count } s
unit-minutes = { $count } Min.
unit-hours = { $count } Std.
unit-days = { $count ->
        [one] { $count } Tag
       *[other] { $relative ->
            [yes] { $count } Tagen
           *[no] { $count } Tage
        }
    }
unit-just-now = gerade eben
unit-ago = vor { $span }
unit-now = jetzt
unit-from-now = in { $span }
unit-today = Heute
unit-yesterday = Gestern
unit-months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
unit-months-short = Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sept., Okt., Nov., Dez.
unit-weekdays = Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
unit-thousands-separator = .
unit-decimal-separator = ,
unit-day-pattern = %A, %-d. %B
unit-day-and-year-pattern = %-d. %B %Y
unit-time-pattern = %H:%M
unit-day-and-time = { $day }, { $time }

## welcome

welcome-follow-site-by-pasting = Abonnieren Sie eine Website, indem Sie ihre Adresse einfügen, synchronisieren Sie mit Ihrem eigenen Server oder importieren Sie aus einem anderen Reader. Sie können auch dessen Bibliothek oder eine OPML-Datei auf dieses Fenster ziehen.
welcome-welcome-to-dripfeed = Willkommen bei Dripfeed
welcome-add-a-feed = Feed hinzufügen…
welcome-readers-found = Oder bringen Sie Ihre Feeds, Artikel und Favoriten mit. Der andere Reader bleibt unverändert.
welcome-import-from = Aus { $program } importieren

## window

window-asks-to-sign-in = „{ $title }“ verlangt Benutzername und Passwort.
window-sign-in = Anmelden…
window-nothing-was-chosen = Es wurde nichts ausgewählt.
window-type-a-path = Pfad eingeben…
window-type-path-file = Geben Sie den Pfad der Datei ein.
window-type-path-file-write = Geben Sie den Pfad der Zieldatei ein.
window-type-path-folder = Geben Sie den Pfad des Ordners ein.
window-continue = Weiter
window-path = Pfad
window-file-exists = { $path } existiert bereits.
window-replace-the-file = Datei ersetzen?
window-replace = Ersetzen
window-restore-text = { $path } ersetzt die Bibliothek. Die jetzige Bibliothek wird in ihrem Ordner aufbewahrt.
window-restore-this-backup = Diese Sicherung wiederherstellen?
window-restore = Wiederherstellen
window-private-text = { $count ->
        [one] Die Adresse von { $count } Feed sieht
       *[other] Die Adressen von { $count } Feeds sehen
    } privat aus: { $names }. Behalten Sie solche Adressen für den Umzug zu einem anderen Reader, und lassen Sie sie in Listen aus, die Sie weitergeben.
window-export-private-feeds-too = Auch private Feeds exportieren?
window-export-all = Alle exportieren
window-leave-them-out = Auslassen
window-move-files-text = Sie haben { $count ->
        [one] { $count } heruntergeladene Datei
       *[other] { $count } heruntergeladene Dateien
    }. Dripfeed findet auch Dateien wieder, die Sie am bisherigen Ort lassen.
window-move-files-new-folder = Dateien in den neuen Ordner verschieben?
window-move-files = Verschieben
window-leave-them = Dort lassen
window-nothing-more-unread-here = Hier ist nichts mehr ungelesen.
window-saved-search = Gespeicherte Suche
window-save = Speichern
window-name = Name
window-query = Suche
window-new-folder = Neuer Ordner
window-create = Erstellen
window-saved-search-looks-everywhere = Eine gespeicherte Suche sucht überall. Grenzen Sie sie mit feed:, tag: oder is:unread ein.
window-rename-feed = Feed umbenennen
window-rename = Umbenennen
window-leave-empty-use-feeds = Leer lassen, um den Namen aus dem Feed zu verwenden.
window-rename-folder = Ordner umbenennen
window-rename-tag = Tag umbenennen
window-remove-folder-text = Das verschiebt { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    } aus dem Ordner in den Papierkorb. Favoriten und getaggte Artikel bleiben, wo sie sind.
window-remove-folder-title = „{ $name }“ entfernen?
window-remove-and-unsubscribe = Entfernen und abbestellen
window-choose-feed-sidebar-first = Wählen Sie zuerst einen Feed in der Seitenleiste.
window-trust-text = Vertrauen Sie ihm nur, wenn der Server Ihnen gehört und sein Zertifikat diesen SHA-256-Fingerabdruck hat: { $sha256 }
window-trust-title = Dem Zertifikat von { $host } vertrauen?
window-trust = Vertrauen
window-open-an-article-first = Öffnen Sie zuerst einen Artikel.
window-choose-an-article-first = Wählen Sie zuerst einen Artikel.
window-article-no-web-page = Dieser Artikel hat keine Webseite.
window-too-many-to-open = Es werden höchstens { $limit } Artikel auf einmal geöffnet.
window-copied = Kopiert.
window-there-no-file-here = Hier gibt es keine Datei. Links und Bilder lassen sich über ihr Menü herunterladen.
window-details = Details
window-undo = Rückgängig
window-today = Heute
window-unread = Ungelesen
window-starred = Favoriten
window-updated = Geändert
window-all = Alle
window-there-nothing-undo = Es gibt nichts rückgängig zu machen.
window-cannot-undo = Das lässt sich nicht rückgängig machen: { $change }
window-been-undone-already = Das wurde bereits rückgängig gemacht.
window-nothing-left-to-undo = Hiervon war nichts mehr rückgängig zu machen: { $change }
window-undone = Rückgängig gemacht: { $change }
window-export-subscriptions = Abos exportieren
window-export-downloads-folder = Downloads in einen Ordner exportieren
window-export-articles-folder = Artikel in einen Ordner exportieren
window-back-up-the-library = Bibliothek sichern
window-restore-a-backup = Sicherung wiederherstellen
window-choose-the-download-folder = Download-Ordner wählen
window-notification = { $count ->
        [one] { $count } neuer Artikel
       *[other] { $count } neue Artikel
    }
window-only-http-https-mailto = Nur http-, https- und mailto-Links werden geöffnet.
window-cannot-open = Auf diesem System gibt es kein Programm zum Öffnen: { $detail }.
window-no-comments = Dieser Artikel hat keine Kommentarseite.
window-signed-out = { $name } ist abgemeldet und wird erst nach erneuter Anmeldung wieder synchronisiert.
window-no-account = Es gibt noch kein Konto.
window-no-local-feeds = Hier gibt es keinen lokalen Feed zum Verschieben.
window-remove-account-text = Auf dem Server ändert sich nichts. Die Feeds können mit ihren Artikeln hier bleiben und direkt bei den Anbietern abgerufen werden oder in den Papierkorb wandern. Favoriten und getaggte Artikel bleiben in jedem Fall erhalten.
window-remove-account-unsent = { $text } { $pending ->
        [one] { $pending } Markierung hat den Server nicht erreicht und wird
       *[other] { $pending } Markierungen haben den Server nicht erreicht und werden
    } auch nicht mehr gesendet.
window-remove-account-title = Konto { $name } entfernen?
window-keep-feeds = Feeds lokal behalten
window-trash-feeds = Feeds in den Papierkorb
window-import = Feed-Liste, Bibliothek oder Export importieren
window-export-articles = Artikel exportieren
window-nothing-that-old = Hier ist nichts so alt.
window-remove-selected-title = Ausgewählte Feeds und Ordner entfernen?
window-remove-selected-text = Das verschiebt { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    } in den Papierkorb. Favoriten und getaggte Artikel bleiben, wo sie sind.
window-select-words-first = Wählen Sie zuerst einige Wörter im Artikel aus.
window-page-address = Adresse oder Datei
window-save-a-page = Seite speichern
window-choose-saved-page = Wählen Sie zuerst eine gespeicherte Seite.
window-remove-saved-text = { $count ->
        [one] Diese Seite wird
       *[other] Diese { $count } Seiten werden
    } endgültig gelöscht, sofern nicht favorisiert, getaggt oder mit Hervorhebungen versehen.
window-remove-saved = Aus „Gespeichert“ entfernen?
window-saving-page = Seite wird gespeichert…
window-highlights = Hervorhebungen
window-not-a-page = Geben Sie eine Webadresse wie example.org/story oder den Pfad einer gespeicherten Seite an.
window-remove = Entfernen

account-move-title = { $count ->
        [one] Feed
       *[other] { $count } Feeds
    } in ein Konto verschieben
account-move-text = Der Server abonniert die Feeds und übernimmt von da an den Abruf. Lesestatus und Favoriten werden für die Artikel übertragen, die er hat; ältere Artikel bleiben hier. Ein Feed, den er nicht abrufen kann, bleibt lokal. Wenn Sie keinen Ordner wählen, behält der Ordner jedes Feeds seinen Namen.
account-account = Konto
account-server = Server
account-password = API-Passwort
account-add-title = Konto hinzufügen
account-about = Synchronisieren Sie mit Ihrem Miniflux- oder FreshRSS-Server. Die Adresse seiner Startseite genügt. Das Passwort ist das, das Sie für seine Google-Reader-API festgelegt haben; es wird nicht gespeichert.
account-none-yet = Ein Konto gleicht Ihre Feeds, den Lesestatus und Ihre Favoriten mit einem Miniflux- oder FreshRSS-Server ab und damit auch mit Ihrem Smartphone.
account-move-all = Alle lokalen Feeds verschieben…
account-user-at = { $user } auf { $url }
account-sync-now = Synchronisieren
account-sign-in-again = Erneut anmelden…
account-remove = Konto entfernen…

export-chosen = { $count ->
        [one] Der ausgewählte Artikel
       *[other] Die { $count } ausgewählten Artikel
    }
export-view = { $count ->
        [one] Der Artikel in dieser Liste
       *[other] Alle { $count } in dieser Liste
    }
export-library = Die ganze Bibliothek
export-articles = Artikel
export-json-lines = JSON Lines
export-markdown = Markdown
export-html = HTML
export-format = Format
export-about-json-lines = Eine Datei mit den Artikeln, ihren Feeds, Markierungen und Tags, die „Importieren“ wieder einliest. Sie enthält die Adressen privater Feeds.
export-about-markdown = Eine Datei pro Artikel, mit Hervorhebungen und Notizen. Ein erneuter Export lässt unberührt, was Sie dazugeschrieben haben.
export-about-html = Eine Seite pro Artikel, mit eingebetteten Bildern.
export-export = Exportieren…
export-epub = EPUB-Buch
export-about-epub = Ein Buch für den E-Reader, mit Inhaltsverzeichnis und Bildern.

import-nothing-new = Es gab nichts Neues zu importieren.
import-articles = { $articles } Artikel importiert.
import-starred-articles = { $articles } Artikel importiert, davon { $starred ->
        [one] { $starred } Favorit
       *[other] { $starred } Favoriten
    }.
import-feeds = { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    } und { $articles } Artikel importiert.
import-feeds-and-stars = { $feeds ->
        [one] { $feeds } Feed
       *[other] { $feeds } Feeds
    } und { $articles } Artikel importiert, davon { $starred ->
        [one] { $starred } Favorit
       *[other] { $starred } Favoriten
    }.
import-known = { $known ->
        [one] { $known } Artikel war
       *[other] { $known } Artikel waren
    } schon vorhanden; bei { $marked } kamen Markierungen oder Tags hinzu.
import-left-not-a-feed = „{ $name }“ ausgelassen: Das ist eine Abfrage, ein Befehl oder eine Datei, kein Feed im Web.
import-left-deleted = { $count ->
        [one] { $count } Artikel ausgelassen, den
       *[other] { $count } Artikel ausgelassen, die
    } Sie gelöscht hatten.
import-left-unfollowed = { $count ->
        [one] { $count } nicht favorisierter Artikel ausgelassen, dessen
       *[other] { $count } nicht favorisierte Artikel ausgelassen, deren
    } Feed nicht unter den importierten ist.
import-left-files = { $count ->
        [one] { $count } heruntergeladene Datei
       *[other] { $count } heruntergeladene Dateien
    } am bisherigen Ort belassen.
import-left-filters = { $count } Filter oder Suchordner ausgelassen. Dafür gibt es hier Regeln und gespeicherte Suchen.
import-left-rows = { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    } ohne Webadresse ausgelassen.
import-left-other-files = { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    } ohne bekanntes Exportformat ausgelassen: { $names }

sync-wrong-password = { $host } hat den Benutzernamen oder das Passwort abgelehnt. Verlangt wird das API-Passwort, nicht das für die Weboberfläche: In Miniflux steht es unter Einstellungen, Dienste, Google Reader, in FreshRSS unter Profil.
sync-signed-out = Die Anmeldung bei { $host } ist abgelaufen oder das Passwort wurde geändert. Melden Sie sich erneut an. Ihre Markierungen bleiben bis dahin erhalten.
sync-api-disabled = { $host } meldet, dass die API abgeschaltet oder außer Betrieb ist. Aktivieren Sie in FreshRSS unter Authentifizierung „API-Zugriff erlauben“.
sync-not-a-server = Unter dieser Adresse antwortet auf { $host } weder Miniflux noch FreshRSS. Geben Sie die Adresse der Startseite des Servers oder seiner Google-Reader-API an.
sync-bad-answer = Die Antwort von { $host } auf „{ $call }“ ist unlesbar. Dadurch wurde nichts geändert, und die nächste Synchronisierung fragt erneut an.
sync-feed-refused = { $host } konnte den Feed nicht abonnieren. Vielleicht findet der Server unter dieser Adresse keinen, erreicht ihn nicht oder hat ihn schon abonniert.
sync-summary-wrong-password = Falsches Passwort
sync-summary-signed-out = Abgemeldet
sync-summary-api-disabled = API abgeschaltet
sync-summary-bad-answer = Unlesbare Antwort
sync-summary-feed-refused = Feed abgelehnt
sync-synced = Zuletzt { $ago } synchronisiert.
sync-not-yet = Noch nicht synchronisiert.
sync-state-and-pending = { $state } { $pending ->
        [one] { $pending } Markierung wartet
       *[other] { $pending } Markierungen warten
    } auf das Senden.
sync-nothing-new = Nichts Neues
sync-result = { $new } neu, { $sent ->
        [one] { $sent } Markierung
       *[other] { $sent } Markierungen
    } gesendet, { $received } empfangen

search-unread = Noch nicht gelesen
search-starred = Favoriten
search-downloaded = Datei heruntergeladen
search-updated = Vom Anbieter geändert
search-enclosure = Mit Anhang
search-after = Aus der letzten Woche oder ab Datum
search-before = Älter als angegeben oder vor Datum
search-feed = In einem Feed
search-folder = In einem Ordner
search-tag = Mit Ihrem Tag
search-title = Im Titel
search-author = Von einem Autor
search-category = Kategorie des Anbieters
search-highlight = Mit Hervorhebung
search-note = Wörter in Ihren Notizen

tray-open = Öffnen
tray-title = Dripfeed: { $count } ungelesen

watch-notified = Benachrichtigt: { $title }
watch-offline = Offline-Modus, daher wird nichts abgerufen.
watch-stopped = Beendet.
watch-waiting = Ein anderes Dripfeed belegt die Bibliothek. Es wird gewartet, bis es beendet ist.
watch-watching = { $folder } wird überwacht.

send-sending = Wird an { $target } gesendet…
send-has-answered = { $target } hat geantwortet.
send-show = Anzeigen
send-close-output = Ausgabe schließen
send-copy-output = Ausgabe kopieren
send-no-output = Es gab keine Ausgabe.
send-more-output = Die Ausgabe geht noch weiter. Kopieren Sie sie, um den Rest zu lesen.
send-set-up = Befehle einrichten…
send-title = Senden an
send-type-name = Namen eines Befehls eingeben
send-edit = { $name } bearbeiten
send-remove = { $name } entfernen
send-name = Name
send-name-hint = Ansehen
send-command = Befehl
send-shows-output = Ausgabe neben dem Artikel anzeigen
send-explained = Der Befehl erhält die Adresse des Artikels als letztes Argument und den Artikel als JSON über die Standardeingabe. Keine Shell liest die Zeile; verwenden Sie für Pipes, Variablen und ~ daher ein Skript.
send-save = Befehl speichern

page-list = { $count } Artikel: { $title }
page-type-selectors = CSS-Selektoren eingeben
page-items = Jeder Artikel
page-title = Titel
page-link = Link
page-date = Datum
page-guessed = Automatisch
page-use-list = Liste verwenden
page-follow = Folgen
page-follow-a-page = Einer Seite folgen
page-explained = Dripfeed kann eine Liste auf dieser Seite wie einen Feed lesen.
page-nothing-matches = Kein verlinktes Element passt zu diesen Selektoren.
page-no-date = Kein Datum

highlight-note = Notiz zu dieser Stelle
highlight-show = Zur Stelle
highlight-remove = Entfernen
highlight-article-note = Notiz zum Artikel
highlight-done = Fertig
highlight-gone = Diese Wörter stehen nicht mehr im Artikel.
highlight-title = Hervorhebungen und Notizen

player-speed-is = Tempo: { $speed }
player-now-playing = Es läuft: { $title }
player-waiting = Warten auf den Download…
player-resume = Fortsetzen
player-pause = Pause
player-position = Position
player-choose-episode = Wählen Sie zuerst eine Folge.
player-mark-unplayed = Als ungehört
player-mark-played = Als gehört
player-handed-over = { $why } Die Datei wird in Ihrem eigenen Player geöffnet.
player-pause-episode = Diese Folge pausieren
player-time-left = noch { $time }
player-played = Gehört
player-up-next = Hörliste
player-up-next-empty = Die Hörliste ist leer. Fügen Sie eine Folge über ihr Menü oder mit q hinzu.
player-play-title = { $title } abspielen
player-remove-title = { $title } entfernen
player-later = Nach unten: { $title }
player-earlier = Nach oben: { $title }
player-player = Player
player-times = { $factor }×
player-speed = Tempo
player-volume = Lautstärke
player-sleep-off = Aus
player-sleep-at = Um { $time }
player-sleep-in = In { $minutes } Minuten
player-sleep-after = Nach dieser Folge
player-sleep = Schlaftimer

## key

key-control = Strg
key-shift = Umschalt
key-space = Leertaste
key-delete = Entf
key-enter = Eingabe
key-home = Pos1
key-end = Ende
key-page-up = Bild↑
key-page-down = Bild↓
