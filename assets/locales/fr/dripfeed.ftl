### French. Model-translated from the English catalogue; docs/languages.md says how to correct it.

## action

action-group-moving = Navigation
action-next = Article suivant
action-previous = Article précédent
action-next-unread = Non lu suivant
action-read-on = Défiler, puis non lu suivant
action-read-back = Remonter
action-down = Descendre dans ce volet
action-up = Monter dans ce volet
action-page-down = Page suivante
action-page-up = Page précédente
action-top = Au début
action-bottom = À la fin
action-pane-left = Volet de gauche
action-pane-right = Volet de droite
action-next-feed = Flux suivant
action-previous-feed = Flux précédent
action-go-today = Aller à Aujourd’hui
action-go-unread = Aller à Non lus
action-go-starred = Aller à Favoris
action-go-all = Aller à Tous
action-extend-down = Étendre en bas
action-extend-up = Étendre en haut
action-select-all = Tout sélectionner
action-group-articles = Articles
action-toggle-read = Marquer lu ou non lu
action-toggle-star = Favori ou non
action-tag = Étiquettes…
action-open-in-browser = Ouvrir dans le navigateur
action-copy-link = Copier le lien
action-download = Télécharger
action-full-text = Texte intégral ou du flux
action-show-changes = Afficher/masquer les modifications
action-find = Chercher dans l’article
action-links = Liens et images…
action-mute = Ignorer le mot choisi…
action-mark-all-read = Tout marquer lu
action-mark-above-read = Marquer lus au-dessus
action-mark-below-read = Marquer lus en dessous
action-undo = Annuler
action-group-feeds = Flux
action-add-feed = Ajouter un flux…
action-refresh = Actualiser
action-refresh-all = Tout actualiser
action-stop-refresh = Arrêter d’actualiser
action-new-folder = Nouveau dossier…
action-toggle-folder = Ouvrir/fermer le dossier
action-feed-settings = Réglages du flux…
action-open-site = Ouvrir le site
action-copy-feed-address = Copier l’adresse du flux
action-rename = Renommer…
action-move = Déplacer vers…
action-toggle-pause = Suspendre/reprendre le flux
action-remove = Se désabonner ou retirer
action-import = Importer…
action-export = Exporter les abonnements…
action-add-samples = Essayer des exemples
action-prepare-offline = Préparer le hors-ligne…
action-trash = Corbeille…
action-work-offline = Mode hors ligne
action-group-views = Vues
action-search = Rechercher
action-save-search = Enregistrer la recherche…
action-rules = Règles…
action-unread-only = Non lus seuls
action-newest-first = Récents d’abord
action-oldest-first = Anciens d’abord
action-quiet-first = Flux calmes d’abord
action-light-theme = Thème clair
action-dark-theme = Thème sombre
action-system-theme = Thème du système
action-larger-text = Texte plus grand
action-smaller-text = Texte plus petit
action-activity = Activité
action-downloads = Téléchargements
action-group-dripfeed = Dripfeed
action-export-downloads = Exporter les fichiers…
action-cancel-downloads = Annuler les téléchargements
action-verify-downloads = Vérifier les fichiers
action-back-up = Sauvegarder…
action-restore = Restaurer…
action-settings = Réglages…
action-palette = Palette de commandes…
action-help = Raccourcis clavier
action-quit = Quitter
action-open-comments = Voir les commentaires
action-typography = Police et taille…
action-export-articles = Exporter les articles…
action-move-to-account = Déplacer vers un compte…
action-add-account = Ajouter un compte…
action-open = Ouvrir l’article ou sa page
action-back = Retour
action-forward = Suivant
action-mark-all-and-go-on = Tout marquer lu et passer à la vue suivante
action-mark-older-day = Marquer lus : plus d’un jour
action-mark-older-week = Marquer lus : plus d’une semaine
action-mark-older-month = Marquer lus : plus d’un mois
action-collapse-all = Fermer tous les dossiers
action-expand-all = Ouvrir tous les dossiers
action-sort-by-name = Trier les flux par nom
action-hide-read-feeds = Masquer les flux entièrement lus
action-move-up = Monter le flux ou le dossier
action-move-down = Descendre le flux ou le dossier
action-rows = Liste
action-lines = Une ligne chacun
action-cards = Cartes
action-style-all-lists = Appliquer à toutes les listes
action-mark-on-scroll = Marquer lu au défilement
action-toggle-sidebar = Afficher/masquer le panneau
action-focus-mode = Afficher l’article seul
action-widen-pane = Élargir ce volet
action-narrow-pane = Rétrécir ce volet
action-hide-sidebar = Masquer le panneau
action-show-sidebar = Afficher le panneau
action-leave-focus-mode = Réafficher les autres volets
action-send-to = Envoyer à…
action-close-window = Fermer la fenêtre
action-highlight = Surligner
action-notes = Surlignages et notes…
action-save-page = Enregistrer une page…
action-remove-saved = Retirer d’Enregistrés…
action-backfill = Charger les archives
action-choose-list = Choisir la liste dans la page…
action-group-listening = Écoute
action-play-pause = Lecture ou pause
action-play-episode = Écouter cet épisode
action-skip-back = Reculer de 15 s
action-skip-forward = Avancer de 30 s
action-previous-chapter = Chapitre précédent
action-next-chapter = Chapitre suivant
action-slower = Ralentir
action-faster = Accélérer
action-quieter = Moins fort
action-louder = Plus fort
action-add-to-up-next = Ajouter à « À suivre »
action-up-next = À suivre…
action-next-episode = Écouter l’épisode suivant
action-toggle-played = Marquer écouté ou non
action-player-settings = Vitesse, volume et minuterie…
action-close-player = Fermer le lecteur

## activity

activity-silent = Rien de nouveau depuis { $span }. Le flux a peut-être changé d’adresse.
activity-never-304 = Ne répond jamais 304 : chaque relève coûte donc { $size }.
activity-nothing-needs-attention = Rien à signaler
activity-feeds-fail-are-gone = Les flux en échec, disparus, devenus muets ou qui ne répondent jamais 304 apparaissent ici.
activity-checking = Relève…
activity-when = Date
activity-feed = Flux
activity-result = Résultat
activity-took = Durée
activity-size = Taille
activity-log-row = Récupération de { $url }
activity-one-fetch = Une relève
activity-log-pattern = %-d %b %H:%M:%S
activity-after-redirects = { $result }, après { $redirects ->
        [one] { $redirects } redirection
       *[other] { $redirects } redirections
    }
activity-milliseconds = { $millis } ms
activity-last-check = Dernière relève
activity-history = Historique
activity-share-of-304s = 304
activity-next-check = Prochaine
activity-waiting-its-turn = Attend son tour
activity-fetching = Relève…
activity-built-in = Intégré
activity-late = En retard : { $result }
activity-soon-pacing-this-host = bientôt, hôte ménagé
activity-now = maintenant
activity-never-a-sample = jamais, exemple
activity-never-paused = jamais, suspendu
activity-never-because = jamais, { $reason }
activity-when-back-online = au retour en ligne
activity-when-you-refresh = à l’actualisation
activity-next-because = { $when }, { $reason }
activity-row = Activité de { $title }
activity-checked = Relevé { $ago }.
activity-saving = { $unchanged } sur { $requests ->
        [one] { $requests } requête
       *[other] { $requests } requêtes
    }, soit une économie de { $size }
activity-last-24-hours = 24 heures
activity-last-7-days = 7 jours
activity-last-30-days = 30 jours
activity-all-time = Au total
activity-activity = Activité
activity-attention-with-count = À surveiller ({ $concerns })
activity-needs-attention = À surveiller
activity-feeds = Flux
activity-hosts = Hôtes
activity-log = Journal
activity-copy-log = Copier le journal
activity-requests = requêtes
activity-unchanged-304 = inchangés (304)
activity-fetched = récupérés
activity-not-downloaded-again = non retéléchargés
activity-new-articles = nouveaux articles
activity-sort-by = Trier par { $name }
activity-host = Hôte
activity-admitted = Admises
activity-interval = Intervalle
activity-queue = File
activity-hold = Pause
activity-attempts-gate-admitted = Tentatives admises par le régulateur
activity-interval-seconds = { $seconds } s
activity-held-until = jusqu’à { $time }, { $wait }
activity-try-once-now = Tenter une fois
activity-none-your-feeds-on = Aucun de vos flux n’est sur cet hôte : il n’y a rien à tenter.
activity-synced = Synchronisé
activity-imported = Importé
activity-by-server = Relevé par son serveur
activity-never-no-feed = Jamais : pas d’adresse
activity-sync = Synchro
activity-request-count = Requêtes
activity-sync-row = Synchronisation avec { $name }, { $at }
activity-no-answer = Sans réponse
activity-sync-request = { $call } : { $answer }, { $size }, { $millis } ms

## add

add-feed-find-feed = Chercher
add-feed-looking = Recherche…
add-feed-add-anyway = Ajouter quand même
add-feed-trust-this-certificate = Approuver ce certificat
add-feed-site-offers-several-feeds = Ce site propose plusieurs flux. Choisissez-en un :
add-feed-article-count = { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }
add-feed-folder = Dossier
add-feed-new-folder = Nouveau dossier
add-feed-optional = Facultatif
add-feed-subscribe = S’abonner
add-feed-add-a-feed = Ajouter un flux
add-feed-address = Adresse
add-feed-address-feed-site-channel = Adresse d’un flux, d’un site, d’une chaîne ou d’un profil
add-feed-subscribing = Abonnement…
add-feed-this-computer = Cet ordinateur
add-feed-add-to = Ajouter à
add-feed-follow-page-instead = Suivre plutôt la page elle-même…
add-feed-save-page-instead = Enregistrer plutôt la page pour plus tard
add-feed-follow-page = Suivre la page elle-même…

## app

app-upgrade-advice = Cela n’a lieu qu’une fois. Vous pouvez quitter à tout moment sans rien perdre.
app-library-cannot-opened = Impossible d’ouvrir la bibliothèque
app-try-again = Réessayer
app-backup-file = Sauvegarde
app-path-backup = Chemin d’une sauvegarde
app-restore-this-backup = Restaurer la sauvegarde
app-no-window = Impossible d’ouvrir la fenêtre : { $detail }. Les commandes de `dripfeed --help` fonctionnent sans écran.

## article

article-untitled = Sans titre
article-enclosure = Pièce jointe
article-original = Original
article-audio = Audio
article-video = Vidéo
article-embedded-content = Contenu intégré
article-too-deep = Cet article dépasse la limite de { $limit } niveaux d’imbrication ; une partie de la mise en forme est donc omise.
article-image = Image
article-page = Lien
article-unshown = Contenu que seul un navigateur peut afficher
article-spoiler = Spoiler
article-details = Détails

## cli

cli-yes = oui
cli-about = Un lecteur de flux rapide, qui ménage les serveurs. Sans commande, il ouvre la fenêtre
cli-data-dir = Conserver la bibliothèque dans ce dossier
cli-offline = N’envoyer aucune requête
cli-link = Un lien feed:, une adresse web ou un fichier OPML à ouvrir dans la fenêtre
cli-not-a-command = ce n’est ni une commande, ni un lien, ni un fichier
cli-not-an-action = l’action doit être read, star, download, notify, tag:NOM ou send:NOM
cli-not-a-fingerprint = une empreinte SHA-256 compte 64 chiffres hexadécimaux
cli-add = S’abonner à un flux ou à un site, et enregistrer ses entrées
cli-remove = Mettre un flux à la corbeille, en gardant les favoris et les fichiers téléchargés
cli-feed = Identifiant, adresse ou titre du flux
cli-trash = Lister les flux retirés, en restaurer un ou les supprimer
cli-import = Importer une liste de flux, la bibliothèque d’un autre lecteur ou un export
cli-export = Écrire les abonnements en OPML, dans un fichier ou sur la sortie standard
cli-without-private = Exclure les flux dont l’adresse semble privée
cli-refresh = Relever les nouvelles entrées des flux
cli-due = Seulement ceux dont la relève est due
cli-feeds = Lister les flux
cli-entries = Lister les entrées, les plus récentes d’abord
cli-show = Afficher un article
cli-mark = Marquer des entrées
cli-download = Télécharger les pièces jointes de ces entrées et attendre la fin
cli-downloads = Lister les téléchargements
cli-export-downloads = Copier les téléchargements terminés dans un dossier, avec un fichier SHA256SUMS
cli-rule = Agir sur les nouvelles entrées qui correspondent à une recherche
cli-passwords = Conserver les mots de passe dans le trousseau du système, ou dans un fichier privé lisible par cron
cli-inspect = Afficher ce que l’analyseur lit dans un flux ou une liste d’abonnements
cli-backup = Écrire une copie de la bibliothèque
cli-restore = Remplacer la bibliothèque par une sauvegarde, après l’avoir mise de côté
cli-completions = Afficher les complétions pour un shell
cli-folder = Le placer dans ce dossier
cli-anyway = S’abonner même s’il est impossible de le récupérer pour l’instant
cli-trust = Approuver le certificat ayant cette empreinte pour le serveur du flux
cli-json = Afficher du JSON
cli-only-feed = Seulement celles de ce flux
cli-only-unread = Seulement les non lues
cli-only-starred = Seulement les favoris
cli-only-matching = Seulement celles qui correspondent
cli-limit = Pas plus que ce nombre
cli-rule-add = Ajouter une règle
cli-rule-action = read, star, download, notify, tag:NOM ou send:NOM
cli-rule-list = Lister les règles
cli-rule-remove = Supprimer une règle
cli-trash-list = Lister les flux de la corbeille
cli-trash-restore = Suivre de nouveau un flux retiré, avec tous ses articles
cli-trash-empty = Supprimer définitivement les flux de la corbeille
cli-bad-attempts = avertissement : { $variable } n’est pas un entier ; { $attempts } tentatives seront donc faites
cli-import-needs-file = `import` lit un fichier. Enregistrez d’abord la liste, ou utilisez `add` pour l’adresse d’un seul flux.
cli-needs-network = Cette commande a besoin du réseau, et --offline n’autorise aucune requête.
cli-password-prompt = Mot de passe API :
cli-no-password = Aucun mot de passe n’a été fourni sur l’entrée standard.
cli-account = Synchroniser avec un serveur Miniflux ou FreshRSS
cli-export-articles = Exporter tous les articles, ou ceux que retiennent les filtres
cli-export-articles-path = Un fichier pour JSON Lines (ou - pour la sortie standard), sinon un dossier
cli-add-to-account = S’abonner sur le serveur de ce compte
cli-account-add = Se connecter et synchroniser. Le mot de passe API est lu sur l’entrée standard
cli-account-list = Lister les comptes
cli-account-move = Déplacer des flux locaux vers un compte, avec leurs marquages
cli-account-remove = Oublier un compte. Son serveur reste inchangé
cli-keep-feeds = Garder ses flux comme flux locaux
cli-background = Démarrer dans la zone de notification, si les réglages prévoient de rester actif
cli-watch = Actualiser, synchroniser, télécharger et sauvegarder sans fenêtre, jusqu’à l’arrêt
cli-once = Faire tout ce qui est dû, puis quitter
cli-feed-verb = Modifier un flux
cli-tag = Étiqueter des entrées ou retirer une étiquette
cli-send-to = Transmettre des articles à vos propres commandes
cli-verify = Recalculer l’empreinte des fichiers téléchargés, et échouer si l’un d’eux est modifié ou manquant
cli-quiet = N’afficher que les échecs
cli-feed-set = Modifier le titre, le dossier, l’adresse ou les réglages d’un flux
cli-tag-add = Ajouter une étiquette à des entrées
cli-tag-remove = Retirer une étiquette à des entrées
cli-send-add = Configurer une commande. Elle reçoit un article en JSON, et son adresse en dernier argument
cli-show-output = Afficher sa sortie
cli-send-list = Lister les commandes
cli-send-remove = Supprimer une commande
cli-send-run = Exécuter une commande sur des entrées, l’une après l’autre
cli-feed-keys = Les clés sont { $keys }
cli-not-a-switch = indiquez true ou false
cli-not-a-count = indiquez un nombre entier, ou default
cli-not-an-interval = indiquez une durée de 1m à 365d, comme 30m ou 6h, ou default
cli-not-a-charset-source = indiquez document ou server
cli-no-library = Il n’y a pas encore de bibliothèque dans { $folder }. Vérifiez --data-dir, ou créez-en une avec `add` ou `import`.
cli-highlight = Surligner le premier passage d’un article qui contient ces mots
cli-highlight-text = Les mots. À défaut, la note porte sur tout l’article
cli-save = Enregistrer l’article d’une page web ou d’un fichier HTML, et afficher son identifiant
cli-backfill = Charger les anciennes publications d’un flux, marquées comme lues
cli-page = Suivre la page elle-même, d’après sa liste d’articles
cli-select = Emplacement des articles dans la page
cli-inspect-as = Lire comme une page web contenant un article, ou une liste d’articles
cli-inspect-url = Adresse de la page
cli-try-page = { $error } Avec --page, c’est la page elle-même qui est suivie.
cli-not-a-place = indiquez des secondes, ou une position comme 12:30
cli-play = Lire un épisode jusqu’à la fin ou jusqu’à Ctrl+C, et mémoriser la position
cli-from = Commencer ici, et non à la dernière position
cli-speed = De 0.5 à 3, pour cette fois seulement
cli-not-a-speed = indiquez un nombre de 0.5 à 3
cli-only-lines-to-output = Seul JSON Lines peut aller sur la sortie standard. Indiquez un chemin.

## control

control-cut = Couper
control-copy = Copier
control-paste = Coller
control-scroll-bar = Barre de défilement
control-other = Autre
control-differs = Variable

## dialog

dialog-close = Fermer
dialog-cancel = Annuler
dialog-no-folder = Aucun dossier
dialog-every-15-minutes = Toutes les 15 min
dialog-every-30-minutes = Toutes les 30 min
dialog-every-hour = Chaque heure
dialog-every-3-hours = Toutes les 3 h
dialog-every-12-hours = Toutes les 12 h
dialog-every-day = Chaque jour
dialog-every-week = Chaque semaine
dialog-more-lines = Et { $count } de plus. « Copier » reprend tout.
dialog-copy = Copier

## downloads

downloads-time-left = encore { $span }
downloads-resumed = repris
downloads-queued = En attente
downloads-paused = Suspendu · { $detail }
downloads-the-file-is-missing = Le fichier est introuvable
downloads-file-changed-since-downloaded = Le fichier a changé depuis son téléchargement
downloads-kept = Conservé tel quel · { $why }
downloads-verified = Vérifié
downloads-done = Terminé
downloads-delete-question = Supprimer « { $title } » ?
downloads-file-deleted-from-disk = Le fichier sera supprimé du disque. Cette action est irréversible.
downloads-delete-file = Supprimer le fichier
downloads-cancel-download = Annuler le transfert
downloads-pause-download = Suspendre
downloads-resume-download = Reprendre
downloads-remove-from-the-list = Retirer de la liste
downloads-download-again = Retélécharger
downloads-more-for-this-file = Options du fichier
downloads-play-or-open = Lire ou ouvrir
downloads-kind-file-could-run = Ce type de fichier peut exécuter du code ; il est donc seulement affiché dans son dossier.
downloads-path-missing = { $path } est introuvable.
downloads-show-in-folder = Voir dans le dossier
downloads-copy-sha256 = Copier le sha256
downloads-check-newer-version = Chercher une nouvelle version
downloads-export = Exporter…
downloads-downloads = Téléchargements
downloads-export-some = Exporter ({ $count })…
downloads-cancel-all = Tout annuler
downloads-no-downloads = Aucun téléchargement
downloads-press-download-on-episode = Choisissez « Télécharger » sur un épisode, ou dans le menu d’un lien ou d’une image.
downloads-row = Téléchargement de { $title }

## error

error-damaged = La bibliothèque est endommagée ({ $detail }). Elle est conservée telle quelle ; restaurez une sauvegarde pour continuer.
error-not-a-library = La bibliothèque est endommagée : le fichier est vide ou n’est pas une bibliothèque Dripfeed. Il est conservé tel quel ; restaurez une sauvegarde pour continuer.
error-newer-format = La bibliothèque provient d’une version plus récente de Dripfeed (format { $format }) et reste intacte. Mettez Dripfeed à jour pour l’ouvrir.
error-disk-full = Impossible d’écrire dans la bibliothèque, car son disque est plein. Rien n’est perdu ; libérez de l’espace et réessayez.
error-unwritable = Impossible d’utiliser la bibliothèque ({ $detail }). Rien n’est perdu ; vérifiez que son dossier est accessible en écriture et qu’il reste de la place sur le disque.
error-sql = Impossible de lire ou de modifier la bibliothèque : { $detail }.
error-in-use = Une autre fenêtre ou commande Dripfeed utilise la bibliothèque. Fermez-la et réessayez.
error-no-home = Il n’y a pas de dossier personnel. Indiquez un dossier avec --data-dir.
error-not-a-backup = { $path } n’est pas une sauvegarde Dripfeed valide. Rien n’a été modifié.
error-backup-onto-library = Il s’agit de la bibliothèque elle-même. Choisissez un autre fichier pour la sauvegarde.
error-backup-onto-other = { $path } existe et n’est pas une sauvegarde lisible par cette version ; il n’a donc pas été modifié.
error-backup-of-empty = { $path } existe et cette bibliothèque est vide ; il n’a donc pas été modifié.
error-outdated = Le flux a changé pendant la lecture de ses articles, qui n’ont donc pas été enregistrés. Réessayez.
error-damaged-text = Le texte enregistré d’un article est endommagé. Il sera de nouveau récupéré si son éditeur le propose encore.
error-no-such-feed = Ce flux n’existe pas. `dripfeed feeds` en donne la liste.
error-ambiguous-feed = Plusieurs flux portent ce titre. Indiquez l’identifiant affiché par `dripfeed feeds`.
error-no-such-folder = Ce dossier n’existe plus.
error-no-such-entry = L’entrée { $id } n’existe pas. `dripfeed entries` en donne la liste.
error-no-such-rule = La règle { $id } n’existe pas.
error-not-in-trash = Ce flux n’est pas dans la corbeille. `dripfeed trash list` en affiche le contenu.
error-folder-name-taken = Il existe déjà un dossier nommé « { $name } » à cet endroit.
error-folder-inside-itself = Un dossier ne peut pas être placé dans lui-même.
error-empty-tag = Une étiquette doit avoir un nom.
error-empty-rule = Une règle doit contenir une recherche, sinon elle s’appliquerait à tous les articles.
error-unknown-term = « { $term } » n’est ni un état ni une date. Il existe is:unread, is:read, is:starred, is:updated, has:enclosure, et des dates comme before:2027-01-02. Mettez le terme entre guillemets droits pour chercher ces mots.
error-invalid-user-agent = Un User-Agent doit tenir sur une seule ligne de texte.
error-address-taken = « { $title } » a déjà cette adresse. La fusion réunit les deux flux en un seul, avec leurs articles et leurs favoris, et elle est irréversible.
error-read = Impossible de lire { $path } : { $detail }.
error-write = Impossible d’écrire { $path } : { $detail }. Vérifiez que le dossier existe, qu’il est accessible en écriture et qu’il y reste de la place.
error-file-too-large = { $path } dépasse la limite de { $limit } Mio.
error-not-a-file = { $path } n’est pas un fichier. Indiquez un fichier à écrire.
error-would-replace-library = { $path } fait partie d’une bibliothèque ou d’une sauvegarde ; il n’a donc pas été modifié. Indiquez un autre fichier.
error-not-checksums = { $path } n’est pas une liste de sommes de contrôle ; il n’a donc pas été modifié et rien n’a été exporté.
error-wrong-length = Le fichier n’a pas la taille attendue.
error-wrong-hash = Le fichier n’a plus le sha256 enregistré.
error-no-room = Espace libre insuffisant dans { $folder } : le fichier nécessite { $needed } et il reste { $free }.
error-download-folder-missing = Le dossier de téléchargement { $folder } est introuvable. Connectez son disque, ou choisissez un autre dossier dans les réglages.
error-no-enclosure = L’entrée { $id } n’a pas de pièce jointe à télécharger.
error-no-feed-on-page = C’est une page web (HTML), pas un flux, et elle ne mène à aucun flux. Cherchez l’adresse du flux sur le site.
error-preview-expired = L’aperçu a expiré. Relancez la recherche de l’adresse.
error-password-refused = { $host } a refusé ce nom d’utilisateur, ce mot de passe ou ce jeton (401), qui n’a donc pas été enregistré.
error-keyring-locked = Son mot de passe est dans le trousseau, qui est verrouillé. Déverrouillez-le, ou conservez les mots de passe dans un fichier privé : dans les réglages, ou avec `dripfeed passwords file`.
error-no-keyring = Son mot de passe est dans un trousseau inaccessible d’ici. Reconnectez-vous au flux, ou exécutez `dripfeed passwords file` là où se trouve le trousseau.
error-no-web-page = L’article n’a pas de page web d’où tirer le texte intégral.
error-budget-used-up = Le quota disque est atteint.
error-offline = Dripfeed est hors ligne : rien n’a été actualisé.
error-cancelled = L’opération a été arrêtée.
error-closed = Dripfeed s’est fermé avant la fin de l’opération.
error-engine-hung = Un autre processus Dripfeed occupe la bibliothèque et ne répond pas ; rien n’a donc été fait. Reprenez ou terminez ce processus, puis réessayez.
error-engine-lost = Un autre processus Dripfeed a pris cette commande en charge, puis s’est bloqué ou arrêté. Vérifiez si elle a abouti avant de la relancer.
error-other-version = Une autre version de Dripfeed utilise la bibliothèque. Fermez-la et réessayez.
error-bug = Dripfeed a rencontré une erreur interne. Les détails sont dans son fichier journal.
error-images-off = Les images distantes sont désactivées.
error-not-an-image = Ce n’est pas une image que Dripfeed peut afficher.
error-image-too-large = L’image dépasse la limite de { $limit } Mio.
error-image-too-many-pixels = L’image dépasse la limite de { $limit } mégapixels.
error-image-too-deep = L’image dépasse la limite de { $limit } niveaux d’imbrication.
error-image-entities = L’image déclare des entités XML, qui ne sont pas lues.
error-image-damaged = L’image est endommagée, ou dans un format que Dripfeed ne sait pas lire.
error-page-too-deep = Le site n’a pas fourni de texte intégral : la page dépasse la limite de { $limit } niveaux d’imbrication.
error-page-too-large = La page dépasse la limite de { $limit } éléments.
error-no-article = Le site n’a pas fourni de texte intégral : aucun texte d’article n’a été trouvé dans la page.
error-no-such-account = Ce compte n’existe pas.
error-across-accounts = Les flux et les dossiers d’un compte restent dans ce compte. Un flux local peut en rejoindre un avec « Déplacer vers un compte ».
error-nested-in-account = Le serveur d’un compte ne gère pas les sous-dossiers.
error-synced-address = L’adresse d’un flux synchronisé se modifie sur son serveur.
error-low-on-space = Les téléchargements automatiques sont en attente, pour garder { $reserve } de libre sur le disque contenant { $folder }.
error-metered = Les téléchargements automatiques sont en attente, car cette connexion est limitée.
error-incomplete-target = Indiquez un nom et une commande.
error-unclosed-quote = La commande contient un guillemet non fermé.
error-no-such-target = Aucune commande nommée « { $name } » n’est configurée dans « Envoyer à ».
error-not-started = Impossible d’exécuter { $program } : { $detail }
error-command-failed = La commande s’est terminée avec le code { $status }. { $said }
error-command-killed = La commande a été arrêtée de force. { $said }
error-command-timed-out = La commande a été arrêtée après une heure d’exécution.
error-no-older-posts = Ce flux ne mène pas à des publications plus anciennes.
error-not-fetched-here = Cela ne fonctionne que pour un flux que Dripfeed récupère auprès de son éditeur.
error-words-not-found = L’article ne contient pas ces mots.
error-too-many-for-book = Un livre contient au plus { $most } articles. Choisissez-en moins.
error-nothing-for-book = Il n’y a aucun article pour composer un livre.
error-shorter-than-feed = La page contient moins de texte que le flux. Elle demande peut-être d’abord un consentement ou un paiement.
error-not-a-page = C’est { $kind }, pas une page web.
error-no-list = Aucune liste d’articles n’a été trouvée dans la page. Elle est peut-être générée par un script, que Dripfeed n’exécute pas.
error-list-is-gone = La page n’a aucun article là où pointent ses sélecteurs. Elle a peut-être été remaniée.
error-bad-selector = Ce n’est pas un sélecteur CSS.
error-no-episode = L’entrée { $id } ne contient rien à écouter.
error-play-unsupported = Dripfeed lit les formats MP3, AAC, Vorbis, FLAC et WAV ; il s’agit ici d’une vidéo ou d’un autre format.
error-play-damaged = Le fichier est endommagé et sa lecture ne peut pas continuer.
error-play-no-device = Il n’y a pas de périphérique audio. Votre position est conservée.
error-play-device-lost = Le périphérique audio n’est plus disponible. Votre position est conservée.
error-play-past-end = L’épisode se termine avant cette position.
error-play-replaced = Le fichier a changé pendant la lecture.

## feed

feed-videos = Vidéos
feed-posts = Publications
feed-releases = Versions
feed-tags = Tags
feed-commits = Commits
feed-episodes = Épisodes
feed-activity = Activité
feed-settings-name = Nom
feed-settings-the-feeds-own = Celui du flux
feed-settings-address = Adresse
feed-settings-folder = Dossier
feed-settings-check = Relève
feed-settings-as-in-settings = Selon les réglages
feed-settings-pause-this-feed = Suspendre la relève
feed-settings-notify-me-new-articles = Me signaler les nouveaux articles
feed-settings-remote-images = Images distantes
feed-settings-show = Afficher
feed-settings-do-not-load = Ne pas charger
feed-settings-always-fetch-full-text = Toujours charger le texte intégral
feed-settings-download-new-episodes = Télécharger les nouveaux épisodes
feed-settings-all = Tous
feed-settings-keep-latest = { $count ->
        [one] Le dernier
       *[other] Les { $count } derniers
    }
feed-settings-of-those-keep = En conserver
feed-settings-keep-read-articles = Garder les articles lus
feed-settings-for-ever = Toujours
feed-settings-sign-stored = Identifiants enregistrés
feed-settings-forget-it = Les oublier
feed-settings-user-agent = User-Agent
feed-settings-a-certificate-is-trusted = Un certificat est approuvé
feed-settings-stop-trusting-it = Ne plus l’approuver
feed-settings-credentials-are-sent-feeds = Les identifiants ne sont envoyés qu’au serveur de ce flux. Les nouveaux sont testés avant d’être enregistrés.
feed-settings-general = Général
feed-settings-articles = Articles
feed-settings-access = Accès
feed-settings-merge-the-feeds = Fusionner les flux
feed-settings-save = Enregistrer
feed-imported = Articles importés
feed-saved-pages = Enregistrés
feed-settings-of-folder = Flux de { $name }
feed-settings-of-several = { $count } flux sélectionnés
feed-settings-reach = Vos modifications s’appliquent aux { $count } flux.
feed-settings-folder-reach = Vos modifications s’appliquent { $count ->
        [one] au flux du dossier
       *[other] aux { $count } flux du dossier
    }, et à ceux qui le rejoindront sans réglages propres.
feed-settings-delete-played = Supprimer les épisodes écoutés, sauf favoris
feed-settings-oldest-first = Lister les anciens d’abord

## fetch

fetch-hold-pattern = %H:%M le %-d %B
fetch-cancelled = La requête vers { $host } a été arrêtée.
fetch-offline = Dripfeed est hors ligne : { $host } n’a pas été contacté. Repassez en ligne pour récupérer le contenu.
fetch-no-network = Impossible de joindre { $host } : aucune connexion réseau. Réessayez quand elle sera rétablie.
fetch-portal = Ce réseau répond à la place de { $host } avec sa propre page de connexion. Connectez-vous-y dans un navigateur.
fetch-proxy-address = Impossible de joindre { $host } : l’adresse du proxy doit être de la forme http://host:8080 ou socks5://host:1080.
fetch-proxy-unreachable = Impossible de joindre { $host } : le proxy n’accepte pas les connexions. Vérifiez le réglage du proxy.
fetch-proxy-sign-in = Impossible de joindre { $host } : le proxy demande un nom d’utilisateur et un mot de passe (407). Placez-les dans son adresse, comme dans http://user:password@host:8080.
fetch-held = { $host } a demandé une pause ; il ne sera pas contacté avant { $until }.
fetch-throttled = { $host } a demandé une pause ({ $status }) ; il ne sera pas contacté avant { $until }.
fetch-status = { $host } a répondu { $answer }. { $advice }
fetch-challenge = { $host } a répondu par un test anti-robot, que seul un navigateur peut réussir. Demandez au site de laisser passer les lecteurs de flux.
fetch-digest = { $host } n’accepte un mot de passe que par Digest, que Dripfeed ne prend pas en charge. Le mot de passe ne lui sera plus envoyé. Demandez Basic sur https, ou un jeton.
fetch-unknown-host = L’hôte { $host } est introuvable. Vérifiez que l’adresse ne contient pas de faute de frappe.
fetch-blocked = Le nom { $host } ne mène nulle part, comme lorsqu’un bloqueur DNS ou le fichier hosts le bloque. Autorisez-le à cet endroit.
fetch-connect = Connexion à { $host } impossible : { $detail }. Vérifiez l’adresse ou réessayez plus tard.
fetch-connect-timeout = Connexion à { $host } impossible dans le délai de 15 secondes. Réessayez plus tard.
fetch-silence = { $host } est resté muet au-delà du délai de 30 secondes. Réessayez plus tard.
fetch-cut = La connexion à { $host } a été coupée avant la fin de la réponse. Réessayez plus tard.
fetch-certificate = Connexion sécurisée à { $host } impossible : { $problem } Son empreinte SHA-256 est { $sha256 }.
fetch-tls = Connexion sécurisée à { $host } impossible : { $detail }. Vérifiez qu’il propose https.
fetch-guarded = { $host } se trouve à { $address }, à laquelle un contenu venu d’un autre réseau ne doit pas mener. Si vous lui faites confiance, ajoutez cette adresse vous-même, ou enregistrez-la de nouveau dans les réglages du flux.
fetch-invalid-address = Impossible d’interroger { $host } : l’adresse ou un en-tête ne peut pas être envoyé. Vérifiez l’adresse.
fetch-invalid-redirect = { $host } ne redirige vers aucune adresse valide. Vérifiez l’adresse dans un navigateur.
fetch-redirect-loop = { $host } redirige en boucle. Vérifiez l’adresse dans un navigateur.
fetch-too-many-redirects = { $host } a dépassé la limite de { $limit } redirections. Vérifiez l’adresse dans un navigateur.
fetch-too-slow = { $host } a dépassé le délai de 5 minutes. Réessayez plus tard.
fetch-too-large = L’envoi de { $host } dépasse la limite de { $mebibytes } Mio. Cherchez-en une version plus courte.
fetch-not-http = La réponse de { $host } n’est pas du HTTP valide ({ $detail }). Prévenez le site.
fetch-damaged-body = La réponse de { $host } est endommagée ({ $detail }). Prévenez le site.
fetch-unknown-compression = { $host } a compressé sa réponse d’une manière non demandée. Prévenez le site.
fetch-no-stored-copy = { $host } répond 304 Not modified, mais aucune copie n’est enregistrée. Prévenez le site.
fetch-unreadable = La réponse de { $host } est inutilisable : { $why }. Vérifiez l’adresse dans un navigateur.
fetch-page-instead-of-file = { $host } a envoyé une page web, peut-être de connexion, au lieu du fichier. Vérifiez l’adresse dans un navigateur.
fetch-empty-file = { $host } a envoyé un fichier vide. Réessayez plus tard.
fetch-bug = Dripfeed a rencontré une erreur interne en lisant la réponse de { $host }. Les détails sont dans son fichier journal.
fetch-advice-401 = Il faut un nom d’utilisateur et un mot de passe, ou un jeton.
fetch-advice-403 = Il faut peut-être des identifiants ou un autre User-Agent.
fetch-advice-404 = Le contenu a peut-être été déplacé, ou l’adresse est erronée.
fetch-advice-410 = Son éditeur a retiré ce contenu définitivement.
fetch-advice-500 = Le problème vient du serveur ; réessayez plus tard.
fetch-advice-other = Vérifiez l’adresse ou réessayez plus tard.
fetch-a-loopback-address = une adresse de bouclage
fetch-a-link-local-address = une adresse de liaison locale
fetch-a-private-address = une adresse privée
fetch-certificate-expired = son certificat a expiré. Vérifiez la date de cet ordinateur, ou prévenez le site.
fetch-certificate-early = son certificat n’est pas encore valide. Vérifiez la date de cet ordinateur.
fetch-certificate-wrong-name = son certificat porte un autre nom. Vérifiez l’adresse, ou prévenez le site.
fetch-certificate-self-signed = son certificat est autosigné ou émis par une autorité inconnue. Si ce serveur est le vôtre, vous pouvez l’approuver.
fetch-certificate-invalid = son certificat n’est pas valide. Prévenez le site.
fetch-summary-status = { $status } { $phrase }
fetch-summary-throttled = { $status } Ralentir
fetch-stopped = Arrêté
fetch-network-is-down = Pas de réseau
fetch-network-wants-sign = Le réseau exige une identification
fetch-proxy-failed = Échec du proxy
fetch-host-on-hold = Hôte en pause
fetch-bot-challenge = Test anti-robot
fetch-wants-digest = Digest exigé
fetch-host-not-found = Hôte introuvable
fetch-name-blocked = Nom bloqué
fetch-could-not-connect = Connexion impossible
fetch-timed-out = Délai dépassé
fetch-connection-cut = Connexion coupée
fetch-not-secure = Non sécurisé
fetch-address-refused = Adresse refusée
fetch-bad-redirect = Redirection erronée
fetch-summary-too-large = Trop gros
fetch-summary-unreadable = Illisible
fetch-not-a-feed = ce n’est pas un flux, mais apparemment { $kind }
fetch-not-a-list = ce n’est pas une liste d’abonnements, mais apparemment { $kind }
fetch-no-addresses = c’est du texte brut sans aucune adresse
fetch-saved-pages = c’est une liste d’articles enregistrés, comme en exportent Pocket et Instapaper, et non de flux
fetch-too-damaged = cela ressemble à un flux, mais trop endommagé pour être lu
fetch-too-deep = son XML dépasse la limite de { $limit } niveaux d’imbrication
fetch-too-many-items = le contenu dépasse la limite de { $limit } entrées
fetch-too-many-elements = le contenu dépasse la limite de { $limit } éléments XML
fetch-kind-html = une page web (HTML)
fetch-kind-feed = un flux unique
fetch-kind-opml = une liste d’abonnements (OPML)
fetch-kind-pdf = un document PDF
fetch-kind-zip = une archive ZIP
fetch-kind-gzip = une archive gzip
fetch-kind-image = une image
fetch-kind-audio = un fichier MP3
fetch-kind-database = une base de données SQLite
fetch-kind-rich-text = un document en texte enrichi
fetch-kind-binary = un fichier binaire
fetch-kind-empty = un fichier vide
fetch-kind-xml = un autre type de XML
fetch-kind-json = un autre type de JSON
fetch-kind-text = du texte brut
fetch-ends-early = Le document est tronqué ; seules ses entrées complètes ont été lues.
fetch-list-ends-early = Le fichier est tronqué ; il y manque peut-être des flux.
fetch-broken-json = Le document n’est pas du JSON valide à la ligne { $line } ; seules les entrées précédentes ont été lues.
fetch-undecodable = Certains octets ne sont pas valides en { $encoding } et s’affichent sous la forme �.
fetch-charset-conflict = Le document et son serveur indiquent des encodages différents. Il est lu en { $used }, mais il est peut-être en { $other }.
fetch-not-an-address = Ce n’est pas une adresse web, comme example.org/feed.
fetch-unescaped-password = Dans le mot de passe d’une adresse, #, / et ? doivent s’écrire %23, %2F et %3F.
fetch-scheme = Seules les adresses http et https sont récupérées, pas { $scheme }:.
fetch-unreadable-address = L’adresse contient des octets illisibles.
fetch-no-known-library = Il ne s’y trouve aucune bibliothèque ni aucun export connu de Dripfeed. Sont reconnus : les bibliothèques de Newsboat, Liferea, RSS Guard, QuiteRSS, gPodder et NetNewsWire, les favoris en JSON, les CSV de Pocket et d’Instapaper, et l’OPML.
fetch-unknown-schema = Ces données viennent de { $program }, dans la version { $version } de son format, que Dripfeed ne sait pas lire. Un export OPML depuis ce programme permettra de reprendre les flux.
fetch-unnumbered-schema = Ces données viennent de { $program }, dans une version non numérotée de son format, que Dripfeed ne sait pas lire. Un export OPML depuis ce programme permettra de reprendre les flux.
fetch-own-library = C’est une bibliothèque Dripfeed. Restaurez-la comme une sauvegarde, ou exportez ses articles en JSON Lines pour les importer.
fetch-damaged-source = Le fichier est endommagé ou incomplet ({ $detail }). Rien n’a été importé.
fetch-cut-short = Le fichier s’arrête avant sa dernière ligne : il a été tronqué. Rien n’a été importé.
fetch-export-too-large = Le fichier contient plus de { $limit } Mio. Décompressez-le ou scindez-le, puis importez les parties.
fetch-text-before-json = Le JSON est précédé d’un autre texte. Retirez ce texte.

## help

help-keyboard-shortcuts = Raccourcis clavier
help-key-taken = Le raccourci { $chord } a été retiré de « { $action } ».
help-choose-action-give-another = Choisissez une action pour lui attribuer une autre touche. Retour arrière la laisse alors sans raccourci.
help-use-the-usual-keys = Touches par défaut
help-press-a-key = Tapez une touche

## lightbox

lightbox-close-the-enlarged-image = Fermer l’image agrandie
lightbox-previous = Image précédente
lightbox-next = Image suivante
lightbox-zoom-in = Zoom avant
lightbox-zoom-out = Zoom arrière

## list

list-late = Ce flux est en retard et va être relevé de nouveau. { $why }
list-sort-and-filter = Trier et filtrer
list-found = { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
list-search = Rechercher
list-clear-search = Effacer la recherche
list-in-this-view = Dans cette vue
list-everywhere = Partout
list-more-from = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    } de { $feed }
list-no-matches = Aucun résultat
list-try-fewer-words-or = Essayez avec moins de mots, ou séparez-les par OR.
list-fetching = Relève en cours
list-articles-appear-here-as = Les articles s’affichent ici dès leur arrivée.
list-nothing-starred = Aucun favori
list-star-article-keep-here = Mettez un article en favori pour le garder ici.
list-no-updates = Aucune modification
list-articles-appear-here-when = Les articles s’affichent ici quand leur éditeur les modifie.
list-nothing-yet-today = Rien ces dernières 24 heures
list-refresh-ask-your-feeds = Actualisez pour relever vos flux maintenant.
list-all-read = Tout est lu
list-new-articles-appear-here = Les nouveaux articles s’affichent ici dès leur arrivée.
list-read-articles-are-hidden = Le filtre des non lus masque les articles lus.
list-no-articles = Aucun article
list-refresh-ask-some-now = Actualisez pour en relever maintenant.
list-search-everywhere = Rechercher partout
list-show-read-articles = Voir les articles lus
list-row-read = { $title }, lu
list-row-unread = { $title }, non lu
list-row-read-starred = { $title }, lu, favori
list-row-unread-starred = { $title }, non lu, favori
list-month-pattern = %b %Y
list-day-pattern = %-d %b
list-updated = Modifié
list-open-page = Ouvrir sa page
list-backlog = { $count } articles non lus ont plus d’une semaine ou sont sans date. Les marquer comme lus pour repartir de zéro ?
list-backlog-mark = Les marquer lus
list-backlog-keep = Les garder non lus
list-layout = Affichage
list-new-above = { $count ->
        [one] { $count } nouvel article
       *[other] { $count } nouveaux articles
    } plus haut
list-no-highlights = Aucun surlignage
list-how-to-highlight = Sélectionnez des mots dans un article, puis appuyez sur h.
list-quoted = « { $words } »

## move

move-to-move-to-a-folder = Déplacer vers un dossier
move-to-folder = Dossier
move-to-move = Déplacer

## mute

mute-mute-a-word = Ignorer un mot
mute-new-articles-with-these = Les nouveaux articles contenant ces mots arrivent déjà lus. Rien n’est supprimé.
mute-words = Mots
mute-only-for-a-week = Une semaine seulement
mute-mute = Ignorer

## palette

palette-saved-search = Recherche enregistrée
palette-tag = Étiquette
palette-folder = Dossier
palette-feed = Flux
palette-commands = Commandes
palette-type-command-or-feeds = Saisissez une commande ou un nom de flux
palette-picture = Image
palette-enlarge = Agrandir
palette-links-and-pictures = Liens et images
palette-type-words-link = Saisissez le texte d’un lien
palette-there-are-none-here = Il n’y en a pas ici.
palette-nothing-has-that-name = Rien ne porte ce nom.
palette-place = Vue

## prepare

prepare-prepare-for-offline = Préparer le hors-ligne
prepare-fetches-images-views-unread = Récupère les images des articles non lus de cette vue, et le texte intégral de ceux reçus en extrait.
prepare-disk-budget = Quota disque
prepare-download-episodes-too = Télécharger aussi les épisodes
prepare-prepare = Préparer

## reader

reader-article = Article
reader-copy = Copier
reader-season-and-episode = Saison { $season }, épisode { $episode }
reader-episode = Épisode { $episode }
reader-reading-time = { $minutes } min de lecture
reader-earlier = Plus tôt
reader-changes-since = Modifications depuis cette date : { $when }
reader-hide-changes = Masquer les modifications
reader-changed = Modifié par son éditeur, { $count ->
        [one] { $count } version antérieure conservée
       *[other] { $count } versions antérieures conservées
    }
reader-show-changes = Voir les modifications
reader-fetching-the-full-text = Chargement du texte intégral…
reader-full-text-from-site = Texte intégral du site
reader-show-the-feeds-text = Voir le texte du flux
reader-the-feeds-own-text = Texte du flux
reader-show-the-full-text = Voir le texte intégral
reader-stored-text-damaged-so = Son texte enregistré est endommagé ; il est redemandé au flux
reader-fetch-the-full-text = Charger le texte intégral
reader-try-again = Réessayer
reader-feed-sent-no-text = Le flux n’a fourni aucun texte
reader-also-in = Aussi dans { $feeds }
reader-tagged = Étiquettes : { $tags }
reader-rule = Règle : { $rules }
reader-comments = Commentaires
reader-comment-count = { $count ->
        [one] { $count } commentaire
       *[other] { $count } commentaires
    }
reader-download = Télécharger
reader-download-file = Télécharger { $name }
reader-no-full-text = Impossible de charger le texte intégral. { $why }
reader-article-not-changed-since = Cet article n’a pas changé depuis son arrivée.
reader-selected = { $selected ->
        [one] { $selected } article sélectionné
       *[other] { $selected } articles sélectionnés
    }
reader-choose-one-from-list = Choisissez-en un dans la liste.
reader-hint-next = Appuyez sur { $keys } pour le non lu suivant.
reader-hint-help = Appuyez sur { $keys } pour voir tous les raccourcis.
reader-no-article-is-open = Aucun article ouvert
reader-mark-unread = Marquer non lu
reader-mark-read = Marquer lu
reader-unstar = Ôter le favori
reader-star = Favori
reader-more = Plus
reader-close-find = Fermer la recherche
reader-next-match = Résultat suivant
reader-previous-match = Résultat précédent
reader-no-matches = Aucun résultat
reader-match-number = { $number } sur { $count }
reader-find-in-article = Chercher dans l’article
reader-embed-opens = Ouvre { $site } dans votre navigateur
reader-copy-code = Copier le code
reader-copied = Copié.
reader-open-link-in-browser = Ouvrir dans le navigateur
reader-copy-link-address = Copier l’adresse du lien
reader-download-link = Télécharger le lien
reader-open-image-in-browser = Voir l’image dans le navigateur
reader-copy-image-address = Copier l’adresse de l’image
reader-download-image = Télécharger l’image
reader-image = Image
reader-plays-when-enlarged = S’anime une fois agrandie
reader-toolbar-title = Lecture de { $title }
reader-go-to-note = Aller à la note
reader-play = Lire
reader-fold-hide = Masquer
reader-fold-show = Afficher
reader-opens-original = Ouvre l’article d’origine
reader-embed-plays = Se lit depuis { $site } dans votre navigateur
reader-show-spoiler = Afficher le spoiler
reader-task-done = Fait
reader-task-open = À faire
reader-only-address-saved = Seule l’adresse de cette page a été enregistrée.
reader-back-to-list = Retour à la liste
reader-show-notes = Afficher
reader-highlights-absent = { $absent ->
        [one] { $absent } surlignage ne figure
       *[other] { $absent } surlignages ne figurent
    } pas dans ce texte.
reader-save-for-later = Enregistrer la page
reader-chapters = Chapitres
reader-transcript = Transcription
reader-has-transcript = Une transcription est disponible.
reader-open-page-of = Ouvrir la page : { $title }
reader-show-transcript = Afficher

## remedy

remedy-retry = Réessayer
remedy-try-once-now = Tenter une fois
remedy-reload-in-full = Tout recharger
remedy-sign-in = Connexion…
remedy-trust-this-certificate = Approuver ce certificat…
remedy-use-the-other-encoding = Utiliser l’autre encodage
remedy-edit-address = Modifier l’adresse…
remedy-unsubscribe = Se désabonner
remedy-choose-list = Choisir la liste…

## report

report-marked-read = { $count ->
        [one] { $count } article marqué comme lu
       *[other] { $count } articles marqués comme lus
    }.
report-marked-unread = { $count ->
        [one] { $count } article marqué comme non lu
       *[other] { $count } articles marqués comme non lus
    }.
report-marked-starred = { $count ->
        [one] { $count } article ajouté
       *[other] { $count } articles ajoutés
    } aux favoris.
report-marked-unstarred = { $count ->
        [one] { $count } article retiré
       *[other] { $count } articles retirés
    } des favoris.
report-tagged = { $count ->
        [one] { $count } article étiqueté
       *[other] { $count } articles étiquetés
    }.
report-untagged = Étiquette retirée de { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }.
report-renamed = « { $name } » renommé.
report-moved = « { $name } » déplacé.
report-paused = « { $name } » suspendu.
report-resumed = « { $name } » repris.
report-configured = Réglages de « { $name } » modifiés.
report-address-changed = Adresse de « { $name } » modifiée.
report-merged = « { $name } » fusionné avec le flux situé à sa nouvelle adresse.
report-sign-in-saved = Identifiants de « { $name } » enregistrés.
report-sign-in-forgotten = Identifiants de « { $name } » oubliés.
report-folder-created = Dossier « { $name } » créé.
report-empty-folder-removed = Dossier supprimé.
report-folder-removed = Dossier supprimé, et { $feeds } flux mis à la corbeille.
report-unsubscribed = Désabonnement de « { $name } », mis à la corbeille pour { $days } jours.
report-unsubscribed-feeds = { $count } flux mis à la corbeille.
report-restored-feeds = { $count ->
        [one] { $count } flux restauré
       *[other] { $count } flux restaurés
    } depuis la corbeille.
report-purged = { $count ->
        [one] { $count } flux supprimé
       *[other] { $count } flux supprimés
    } définitivement.
report-removed-expired = { $count ->
        [one] { $count } ancien article supprimé
       *[other] { $count } anciens articles supprimés
    }.
report-search-saved = Recherche enregistrée dans le panneau latéral.
report-search-removed = Recherche enregistrée supprimée.
report-rule-saved = Règle { $id } enregistrée : { $rule }
report-rule-exists = La règle { $id } le fait déjà, pour au moins aussi longtemps : { $rule }
report-rule-removed = Règle supprimée : { $rule }
report-rule-applied = Règle appliquée ; elle correspond à { $matches ->
        [one] { $matches } article
       *[other] { $matches } articles
    }.
report-settings-saved = Réglages modifiés.
report-added = « { $title } » ajouté avec { $entries ->
        [one] { $entries } article
       *[other] { $entries } articles
    }.
report-added-unchecked = « { $title } » ajouté. Ses articles arriveront dès qu’il pourra être relevé.
report-already-followed = Vous suivez déjà « { $title } ».
report-imported = { $added ->
        [one] { $added } flux ajouté
       *[other] { $added } flux ajoutés
    }.
report-imported-some = { $added ->
        [one] { $added } flux ajouté
       *[other] { $added } flux ajoutés
    } et { $skipped ->
        [one] { $skipped } ignoré
       *[other] { $skipped } ignorés
    }.
report-refreshed = { $done ->
        [one] { $done } flux relevé
       *[other] { $done } flux relevés
    } : { $new ->
        [one] { $new } nouvel article
       *[other] { $new } nouveaux articles
    }, { $not_modified } sans changement (304), { $failed } en échec.
report-refreshed-with-holds = { $done ->
        [one] { $done } flux relevé
       *[other] { $done } flux relevés
    } : { $new ->
        [one] { $new } nouvel article
       *[other] { $new } nouveaux articles
    }, { $not_modified } sans changement (304), { $failed } en échec, { $held } en pause.
report-exported-feeds = { $count ->
        [one] { $count } flux exporté
       *[other] { $count } flux exportés
    } vers { $path }.
report-exported-articles = { $count ->
        [one] { $count } article exporté
       *[other] { $count } articles exportés
    } vers { $path }.
report-exported-files = { $copied ->
        [one] { $copied } fichier exporté
       *[other] { $copied } fichiers exportés
    } vers { $path }.
report-exported-some-files = { $copied ->
        [one] { $copied } fichier exporté
       *[other] { $copied } fichiers exportés
    } vers { $path } ; { $identical ->
        [one] { $identical } déjà présent
       *[other] { $identical } déjà présents
    }.
report-nothing-to-export = Il n’y a aucun téléchargement terminé à exporter.
report-downloaded = { $count ->
        [one] { $count } fichier téléchargé
       *[other] { $count } fichiers téléchargés
    }.
report-cancelled-downloads = { $count ->
        [one] { $count } téléchargement annulé
       *[other] { $count } téléchargements annulés
    }.
report-verified = { $files ->
        [one] { $files } fichier vérifié
       *[other] { $files } fichiers vérifiés
    } : tout est intact.
report-verified-some = { $files ->
        [one] { $files } fichier vérifié
       *[other] { $files } fichiers vérifiés
    } : { $bad ->
        [one] { $bad } modifié ou manquant
       *[other] { $bad } modifiés ou manquants
    }.
report-deleted = « { $title } » supprimé.
report-left-file = { $path } n’est pas le fichier téléchargé ; il a donc été laissé en place.
report-folder-set = Dossier de téléchargement modifié.
report-folder-set-and-moved = Dossier de téléchargement modifié ; { $moved ->
        [one] { $moved } fichier y a été déplacé
       *[other] { $moved } fichiers y ont été déplacés
    }.
report-nothing-to-prepare = Tout est lu ici : il n’y a rien à préparer.
report-prepared = Disponibles hors ligne : { $ready } sur { $unread ->
        [one] { $unread } article non lu
       *[other] { $unread } articles non lus
    }.
report-prepared-with-episodes = Disponibles hors ligne : { $ready } sur { $unread ->
        [one] { $unread } article non lu
       *[other] { $unread } articles non lus
    }. Voir « Téléchargements » pour { $episodes ->
        [one] { $episodes } épisode
       *[other] { $episodes } épisodes
    }.
report-backed-up = Sauvegarde effectuée dans { $path }.
report-restored-backup = { $path } restauré.
report-about-feed = { $title } : { $what }
report-not-checked = { $title } n’a pas été relevé. { $why }
report-also-offered = La page propose aussi { $url } { $title }
report-skipped-followed = « { $name } » ignoré : il est déjà suivi.
report-skipped-address = « { $name } » ignoré. { $why }
report-skipped-folder = Dossier « { $name } » ignoré : il ne contient aucun flux.
report-looks-private = L’adresse de « { $title } » semble privée : ne partagez pas cette liste.
report-left-out-private = « { $title } » exclu : son adresse semble privée.
report-not-downloaded = « { $title } » n’a pas été téléchargé. { $why }
report-download-paused = « { $title } » est suspendu.
report-download-cancelled = Un téléchargement a été annulé.
report-not-exported = « { $title } » n’a pas été exporté. { $why }
report-not-moved = « { $title } » n’a pas été déplacé. { $why }
report-file-changed = « { $title } » a changé depuis son téléchargement.
report-file-missing = « { $title } » est introuvable.
report-damaged-article = Le texte enregistré de « { $title } » est endommagé. Il sera récupéré à la prochaine actualisation.
report-set-aside = L’ancienne bibliothèque est conservée sous { $path }.
report-job-working = En cours
report-job-waiting = En attente d’un autre processus Dripfeed, qui occupe la bibliothèque et ne répond pas
report-job-upgrading = Mise à niveau de la bibliothèque
report-job-refreshing = Actualisation
report-job-downloading = Téléchargement de { $files_left ->
        [one] { $files_left } fichier
       *[other] { $files_left } fichiers
    }
report-job-exporting-files = Exportation
report-job-exporting-articles = Exportation des articles
report-job-moving = Déplacement des fichiers
report-job-verifying = Vérification
report-job-preparing = Préparation du hors-ligne
report-signed-in = Connexion à { $name } réussie : { $feeds } flux, { $entries ->
        [one] { $entries } nouvel article
       *[other] { $entries } nouveaux articles
    }.
report-moved-to-account = { $feeds ->
        [one] { $feeds } flux déplacé
       *[other] { $feeds } flux déplacés
    } vers { $name }.
report-account-removed-feeds-kept = Compte { $name } supprimé. Ses flux sont désormais locaux.
report-account-removed = Compte { $name } supprimé. Ses flux sont dans la corbeille ; ses articles favoris ou étiquetés sont conservés.
report-synced = { $synced ->
        [one] { $synced } compte synchronisé
       *[other] { $synced } comptes synchronisés
    } : { $new ->
        [one] { $new } nouveauté
       *[other] { $new } nouveautés
    }.
report-refreshed-and-synced = { $feeds } { $synced ->
        [one] { $synced } compte synchronisé
       *[other] { $synced } comptes synchronisés
    }.
report-sync-failed = { $name } n’a pas été entièrement synchronisé. { $why }
report-job-syncing = Synchronisation
report-job-importing = Importation
report-configured-feeds = Réglages de { $count } flux enregistrés.
report-moved-feeds = { $count ->
        [one] { $count } flux ou dossier déplacé
       *[other] { $count } flux et dossiers déplacés
    }.
report-arranged = Ordre des flux et des dossiers modifié.
report-checked = { $title } : { $result }
report-synced-account = { $name } synchronisé : { $new ->
        [one] { $new } nouvel article
       *[other] { $new } nouveaux articles
    }.
report-sent = { $count ->
        [one] { $count } article envoyé
       *[other] { $count } articles envoyés
    } à { $target }.
report-target-saved = « { $name } » figure désormais dans « Envoyer à ».
report-target-removed = « { $name } » retiré du menu « Envoyer à ».
report-file-saved = { $path } téléchargé.
report-prefetched = Texte intégral ou images demandés pour { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }.
report-not-sent = « { $title } » n’a pas été envoyé à { $target }. { $error }
report-page-saved = « { $title } » enregistré.
report-page-waiting = « { $title } » enregistré. Son texte sera récupéré dès que possible.
report-page-known = « { $title } » est déjà enregistré.
report-backfilled = { $count ->
        [one] { $count } ancienne publication chargée
       *[other] { $count } anciennes publications chargées
    } pour { $title }.
report-highlighted = Passage surligné.
report-highlight-removed = Surlignage supprimé.
report-note-saved = Note enregistrée.
report-job-backfilling = Chargement des anciennes publications : { $posts } jusqu’ici
report-up-next-changed = Liste « À suivre » modifiée.
report-added-to-up-next = { $count ->
        [one] { $count } épisode ajouté
       *[other] { $count } épisodes ajoutés
    } à « À suivre ».
report-played = « { $title } » marqué comme écouté.
report-unplayed = « { $title } » marqué comme non écouté.
report-job-playing = Lecture
report-passed-over = « { $title } » a été passé. { $why }

## retention

retention-for-a-week = Une semaine
retention-for-a-month = Un mois
retention-for-3-months = 3 mois
retention-for-a-year = Un an
retention-preview = Cela supprime { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } dès maintenant. Le délai court à partir de la lecture. Les articles non lus, favoris, étiquetés ou téléchargés sont toujours conservés.
retention-counting = Décompte…

## rules

rules-mark-it-read = Le marquer lu
rules-star-it = Le mettre en favori
rules-download-its-files = Télécharger ses fichiers
rules-notify-me = Me notifier
rules-tag-it = L’étiqueter { $name }
rules-broken = Non exécutée, à cause d’un terme inconnu : { $rule }
rules-until = { $rule } (fin : { $day })
rules-remove = Supprimer la règle { $query }
rules-edit = Modifier la règle { $query }
rules-rules-use-search-language = Les règles utilisent la syntaxe de recherche, par exemple : feed:weekly "release notes" -beta
rules-matches = Elle correspond à { $count ->
        [one] { $count } article existant
       *[other] { $count } articles existants
    }.
rules-rules = Règles
rules-if-an-article-matches = Si un article correspond à
rules-a-search = Une recherche
rules-then = Alors
rules-tag = Étiquette
rules-save-rule = Enregistrer
rules-apply-to-stored-articles = Appliquer aux articles existants
rules-send-it = L’envoyer à { $name }
rules-give-a-tag = L’étiqueter
rules-for-new-articles = Une règle enregistrée s’applique aux articles qui arriveront ensuite.

## settings

settings-check-feeds-automatically = Relever les flux automatiquement
settings-schedule = Fréquence
settings-by-how-often-each = Selon le rythme de chacun
settings-pace-at-one-host = Cadence par hôte
settings-pace = Une requête toutes les { $seconds } s
settings-proxy = Proxy
settings-from-the-environment = Selon l’environnement
settings-none = Aucun
settings-at-this-address = À cette adresse
settings-proxy-address = Adresse du proxy
settings-proxy-hint = http://host:8080 ou socks5://host:1080
settings-load-remote-images-site = Charger images distantes et icônes des sites
settings-image-cache = Cache d’images
settings-folder = Dossier
settings-backups = Sauvegardes
settings-keep-passwords-private-file = Mots de passe dans un fichier privé
settings-they-are-otherwise-systems = Sinon, ils sont dans le trousseau du système, qu’une actualisation lancée par cron ne peut pas déverrouiller.
settings-keep-read-articles = Garder les articles lus
settings-for-ever = Toujours
settings-apply-and-remove = Appliquer et supprimer
settings-theme = Thème
settings-follow-the-system = Comme le système
settings-light = Clair
settings-dark = Sombre
settings-text-size = Taille du texte
settings-pixels = px
settings-column-width = Largeur du texte
settings-interface-zoom = Zoom de l’interface
settings-mark-rows-read-as = Marquer les articles lus au défilement
settings-download-folder = Télécharger dans
settings-choose = Choisir…
settings-use-the-usual-folder = Dossier par défaut
settings-at-the-same-time = En même temps
settings-download-count = { $count ->
        [one] { $count } téléchargement
       *[other] { $count } téléchargements
    }
settings-speed-limit = Débit maximal
settings-settings = Réglages
settings-reading = Lecture
settings-fetching = Relève
settings-downloading = Téléchargement
settings-library = Bibliothèque
settings-keys = Raccourcis clavier…
settings-accounts = Comptes
settings-lists = Liste par défaut
settings-keep-running = Rester actif une fois la fenêtre fermée
settings-start-at-login = Lancer avec la session
settings-login-failed = Impossible de modifier le lancement avec la session : { $detail }
settings-keep-running-explained = Pour retrouver la fenêtre, utilisez l’icône de la zone de notification ou relancez Dripfeed. « Quitter » arrête tout.
settings-metered = Télécharger d’office même en connexion limitée
settings-language = Langue
settings-no-limit = Aucune limite

## sidebar

sidebar-feeds = Flux
sidebar-menu = Menu
sidebar-place-all = { $name }, { $count } au total
sidebar-place-unseen = { $name }, { $count ->
        [one] { $count } non vu
       *[other] { $count } non vus
    }
sidebar-place-unread = { $name }, { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
sidebar-open-folder = Ouvrir { $name }
sidebar-close-folder = Fermer { $name }
sidebar-paused = Suspendu
sidebar-trash-row = Corbeille, { $count } flux
sidebar-trash = Corbeille
sidebar-resume = Reprendre
sidebar-pause = Suspendre
sidebar-unsubscribe = Se désabonner
sidebar-remove-folder = Supprimer le dossier…
sidebar-edit = Modifier…
sidebar-remove = Retirer
sidebar-remove-tag = Supprimer l’étiquette
sidebar-folder-settings = Réglages de ses flux…
sidebar-local = Sur cet ordinateur
sidebar-tags-and-searches = Étiquettes, recherches
sidebar-place-articles = { $name }, { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }

## sign

sign-in-user-name = Utilisateur
sign-in-password = Mot de passe
sign-in-or-a-bearer-token = Ou un jeton Bearer
sign-in-title = Connexion à { $title }
sign-in-trying = Essai…
sign-in-sign-in = Connexion

## state

state-never-checked = jamais relevé
state-posts-often = publie souvent
state-posts-daily = publie chaque jour
state-posts-weekly = publie chaque semaine
state-posts-rarely = publie rarement
state-your-interval = votre intervalle
state-articles-were-missed = articles manqués
state-servers-max-age = max-age du serveur
state-feeds-own-hint = indication du flux
state-feeds-quiet-hours = heures creuses du flux
state-backing-off = essais espacés
state-never-answers-304 = ne répond jamais 304
state-server-asked = demande du serveur
state-feed-is-gone = flux disparu
state-keyring-locked = Trousseau verrouillé
state-failed = Échec
state-not-checked-yet = Pas encore relevé
state-unchanged = 304 Inchangé
state-nothing-new = 200, rien de nouveau
state-new = 200, { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
state-no-validators = aucun
state-log-redirect = { $status } vers { $url }
state-log-result = { $result } ({ $millis } ms, { $bytes } octets, tentatives : { $attempts })
state-log-sent = envoyé : { $headers }
state-log-received = reçu : { $headers }

## status

status-bar-downloads = Téléchargements
status-bar-queued = { $queued } en attente
status-bar-downloading = { $running } en cours · { $amount }
status-bar-stop = Arrêter
status-bar-working-offline = Hors ligne
status-bar-refreshing = Actualisation, { $done } sur { $total }
status-bar-paused = { $cause } : relèves suspendues
status-bar-refreshed-at = Actualisé à { $time }
status-bar-refreshed-ago = Actualisé { $ago }
status-bar-not-refreshed-yet = Pas encore actualisé
status-bar-new = { $new ->
        [one] { $new } nouveau
       *[other] { $new } nouveaux
    }
status-bar-unchanged = { $not_modified ->
        [one] { $not_modified } inchangé
       *[other] { $not_modified } inchangés
    } sur { $done } (304)
status-bar-late = { $late } en retard
status-bar-failed = { $failed } en échec
status-bar-syncing = Synchro, { $done } sur { $total }
status-bar-not-synced = { $name } : { $cause }

## tags

tags-title = Étiqueter { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }
tags-new-tag = Nouvelle étiquette
tags-a-new-tag = Chercher ou créer une étiquette
tags-enter-adds = Entrée ajoute « { $name } ».

## toast

toast-dismiss = Fermer

## trash

trash-trash = Corbeille
trash-the-trash-is-empty = La corbeille est vide.
trash-explanation = Un flux retiré reste ici { $days } jours, avec ses articles et leur état.
trash-empty-trash = Vider…
trash-empty-text = Cela supprime définitivement { $count ->
        [one] { $count } flux et ses articles
       *[other] { $count } flux et leurs articles
    }. Les articles favoris ou étiquetés et les fichiers téléchargés sont conservés.
trash-empty-the-trash = Vider la corbeille ?
trash-delete-for-good = Supprimer à jamais
trash-restore-all = Tout restaurer
trash-restore = Restaurer
trash-restore-feed = Restaurer { $title }
trash-time-left = encore { $span }

## type

type-sans = Sans
type-serif = Serif
type-typeface = Police
type-line-height = Interligne

## typography

typography-typography-title = Police

## unit

unit-bytes = { $size } o
unit-kilobytes = { $size } ko
unit-megabytes = { $size } Mo
unit-gigabytes = { $size } Go
unit-speed = { $size }/s
unit-part-of = { $part } sur { $whole }
unit-percent = { $share } %
unit-seconds = { $count } s
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
unit-just-now = à l’instant
unit-ago = il y a { $span }
unit-now = maintenant
unit-from-now = dans { $span }
unit-today = Aujourd’hui
unit-yesterday = Hier
unit-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
unit-months-short = janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.
unit-weekdays = lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
unit-thousands-separator = {"\u202F"}
unit-decimal-separator = ,
unit-day-pattern = %A %-d %B
unit-day-and-year-pattern = %-d %B %Y
unit-time-pattern = %H:%M
unit-day-and-time = { $day } à { $time }

## welcome

welcome-follow-site-by-pasting = Suivez un site en collant son adresse, synchronisez avec votre propre serveur ou importez depuis un autre lecteur. Vous pouvez aussi déposer sa bibliothèque ou un fichier OPML sur cette fenêtre.
welcome-welcome-to-dripfeed = Bienvenue dans Dripfeed
welcome-add-a-feed = Ajouter un flux…
welcome-readers-found = Ou reprenez vos flux, vos articles et vos favoris. L’autre lecteur reste inchangé.
welcome-import-from = Importer depuis { $program }

## window

window-asks-to-sign-in = « { $title } » demande un nom d’utilisateur et un mot de passe.
window-sign-in = Connexion…
window-nothing-was-chosen = Rien n’a été choisi.
window-type-a-path = Saisir un chemin…
window-type-path-file = Saisissez le chemin du fichier.
window-type-path-file-write = Saisissez le chemin du fichier à écrire.
window-type-path-folder = Saisissez le chemin du dossier.
window-continue = Continuer
window-path = Chemin
window-file-exists = { $path } existe déjà.
window-replace-the-file = Remplacer le fichier ?
window-replace = Remplacer
window-restore-text = { $path } remplacera la bibliothèque. La bibliothèque actuelle sera mise de côté dans son dossier.
window-restore-this-backup = Restaurer cette sauvegarde ?
window-restore = Restaurer
window-private-text = { $count ->
        [one] L’adresse de { $count } flux semble privée
       *[other] Les adresses de { $count } flux semblent privées
    } : { $names }. Gardez ces adresses pour passer à un autre lecteur, et excluez-les d’une liste à partager.
window-export-private-feeds-too = Exporter aussi les flux privés ?
window-export-all = Tout exporter
window-leave-them-out = Les exclure
window-move-files-text = Vous avez { $count ->
        [one] { $count } fichier téléchargé
       *[other] { $count } fichiers téléchargés
    }. Dripfeed garde la trace de ceux que vous laissez en place.
window-move-files-new-folder = Déplacer les fichiers vers le nouveau dossier ?
window-move-files = Les déplacer
window-leave-them = Les laisser
window-nothing-more-unread-here = Il n’y a plus de non lus ici.
window-saved-search = Recherche enregistrée
window-save = Enregistrer
window-name = Nom
window-query = Recherche
window-new-folder = Nouveau dossier
window-create = Créer
window-saved-search-looks-everywhere = Une recherche enregistrée cherche partout. Restreignez-la avec feed:, tag: ou is:unread.
window-rename-feed = Renommer le flux
window-rename = Renommer
window-leave-empty-use-feeds = Laissez vide pour utiliser le nom fourni par le flux.
window-rename-folder = Renommer le dossier
window-rename-tag = Renommer l’étiquette
window-remove-folder-text = { $feeds ->
        [one] { $feeds } flux de ce dossier sera mis
       *[other] Les { $feeds } flux de ce dossier seront mis
    } à la corbeille. Les articles favoris ou étiquetés restent en place.
window-remove-folder-title = Supprimer « { $name } » ?
window-remove-and-unsubscribe = Supprimer et se désabonner
window-choose-feed-sidebar-first = Choisissez d’abord un flux dans le panneau latéral.
window-trust-text = Ne l’approuvez que si le serveur est le vôtre et que son certificat a cette empreinte SHA-256 : { $sha256 }
window-trust-title = Approuver le certificat de { $host } ?
window-trust = Approuver
window-open-an-article-first = Ouvrez d’abord un article.
window-choose-an-article-first = Choisissez d’abord un article.
window-article-no-web-page = Cet article n’a pas de page web.
window-too-many-to-open = Vous pouvez ouvrir au plus { $limit } articles à la fois.
window-copied = Copié.
window-there-no-file-here = Il n’y a pas de fichier ici. Un lien ou une image se télécharge depuis son menu.
window-details = Détails
window-undo = Annuler
window-today = Aujourd’hui
window-unread = Non lus
window-starred = Favoris
window-updated = Modifiés
window-all = Tous
window-there-nothing-undo = Il n’y a rien à annuler.
window-cannot-undo = Impossible d’annuler ceci : { $change }
window-been-undone-already = Cela a déjà été annulé.
window-nothing-left-to-undo = Il ne restait rien à annuler de ceci : { $change }
window-undone = Annulé : { $change }
window-export-subscriptions = Exporter les abonnements
window-export-downloads-folder = Exporter les téléchargements dans un dossier
window-export-articles-folder = Exporter les articles dans un dossier
window-back-up-the-library = Sauvegarder la bibliothèque
window-restore-a-backup = Restaurer une sauvegarde
window-choose-the-download-folder = Choisir le dossier de téléchargement
window-notification = { $count ->
        [one] { $count } nouvel article
       *[other] { $count } nouveaux articles
    }
window-only-http-https-mailto = Seuls les liens http, https et mailto sont ouverts.
window-cannot-open = Aucun programme de ce système ne peut l’ouvrir : { $detail }.
window-no-comments = Cet article n’a pas de page de commentaires.
window-signed-out = { $name } est déconnecté et ne sera pas synchronisé avant votre reconnexion.
window-no-account = Il n’y a pas encore de compte.
window-no-local-feeds = Il n’y a ici aucun flux local à déplacer.
window-remove-account-text = Rien ne change sur son serveur. Ses flux peuvent rester ici avec leurs articles et être relevés auprès de leurs éditeurs, ou aller à la corbeille. Les articles favoris ou étiquetés sont conservés dans les deux cas.
window-remove-account-unsent = { $text } { $pending ->
        [one] { $pending } marquage n’a pas atteint le serveur et ne l’atteindra
       *[other] { $pending } marquages n’ont pas atteint le serveur et ne l’atteindront
    } jamais.
window-remove-account-title = Supprimer le compte { $name } ?
window-keep-feeds = Garder en flux locaux
window-trash-feeds = Mettre les flux à la corbeille
window-import = Importer une liste de flux, une bibliothèque ou un export
window-export-articles = Exporter les articles
window-nothing-that-old = Rien n’est aussi ancien ici.
window-remove-selected-title = Retirer les flux et dossiers sélectionnés ?
window-remove-selected-text = { $feeds ->
        [one] { $feeds } flux sera mis
       *[other] { $feeds } flux seront mis
    } à la corbeille. Les articles favoris ou étiquetés restent en place.
window-select-words-first = Sélectionnez d’abord des mots de l’article.
window-page-address = Adresse ou fichier
window-save-a-page = Enregistrer une page
window-choose-saved-page = Choisissez d’abord une page enregistrée.
window-remove-saved-text = { $count ->
        [one] Cette page sera supprimée définitivement, sauf si elle est en favori, étiquetée ou surlignée
       *[other] Ces { $count } pages seront supprimées définitivement, sauf celles en favori, étiquetées ou surlignées
    }.
window-remove-saved = Retirer d’Enregistrés ?
window-saving-page = Enregistrement de la page…
window-highlights = Surlignages
window-not-a-page = Indiquez une adresse web, comme example.org/story, ou le chemin d’une page enregistrée.
window-remove = Retirer

account-move-title = Déplacer { $count ->
        [one] un flux
       *[other] { $count } flux
    } vers un compte
account-move-text = Le serveur s’abonne et se charge ensuite de la relève. Vos lectures et vos favoris suivent les articles dont il dispose, et les articles plus anciens restent ici. Un flux qu’il ne peut pas relever reste local. Si vous ne choisissez pas de dossier, le dossier de chaque flux garde son nom.
account-account = Compte
account-server = Serveur
account-password = Mot de passe API
account-add-title = Ajouter un compte
account-about = Synchronisez avec votre serveur Miniflux ou FreshRSS. L’adresse de sa page d’accueil suffit. Le mot de passe est celui que vous avez défini pour son API Google Reader ; il n’est pas enregistré.
account-none-yet = Un compte synchronise vos flux, vos lectures et vos favoris avec un serveur Miniflux ou FreshRSS, et donc avec votre téléphone.
account-move-all = Déplacer tous les flux locaux…
account-user-at = { $user } sur { $url }
account-sync-now = Synchroniser
account-sign-in-again = Se reconnecter…
account-remove = Supprimer le compte…

export-chosen = { $count ->
        [one] L’article sélectionné
       *[other] Les { $count } articles sélectionnés
    }
export-view = { $count ->
        [one] L’article de cette liste
       *[other] Les { $count } de cette liste
    }
export-library = Toute la bibliothèque
export-articles = Articles
export-json-lines = JSON Lines
export-markdown = Markdown
export-html = HTML
export-format = Format
export-about-json-lines = Un seul fichier avec les articles, leurs flux, marquages et étiquettes, que « Importer » sait relire. Il contient les adresses des flux privés.
export-about-markdown = Un fichier par article, avec ses surlignages et ses notes. Un nouvel export préserve ce que vous avez écrit autour.
export-about-html = Une page par article, images incluses.
export-export = Exporter…
export-epub = Livre EPUB
export-about-epub = Un livre pour liseuse, avec une table des matières et les images.

import-nothing-new = Il n’y avait rien de nouveau à importer.
import-articles = { $articles ->
        [one] { $articles } article importé
       *[other] { $articles } articles importés
    }.
import-starred-articles = { $articles ->
        [one] { $articles } article importé
       *[other] { $articles } articles importés
    }, dont { $starred ->
        [one] { $starred } favori
       *[other] { $starred } favoris
    }.
import-feeds = { $feeds } flux et { $articles ->
        [one] { $articles } article
       *[other] { $articles } articles
    } importés.
import-feeds-and-stars = { $feeds } flux et { $articles ->
        [one] { $articles } article
       *[other] { $articles } articles
    } importés, dont { $starred ->
        [one] { $starred } favori
       *[other] { $starred } favoris
    }.
import-known = { $known ->
        [one] { $known } article était déjà présent
       *[other] { $known } articles étaient déjà présents
    }, et { $marked ->
        [one] { $marked } a reçu
       *[other] { $marked } ont reçu
    } des marquages ou des étiquettes.
import-left-not-a-feed = « { $name } » ignoré : c’est une requête, une commande ou un fichier, et non un flux du web.
import-left-deleted = { $count ->
        [one] { $count } article que vous aviez supprimé a été ignoré
       *[other] { $count } articles que vous aviez supprimés ont été ignorés
    }.
import-left-unfollowed = { $count ->
        [one] { $count } article non favori ignoré, car son
       *[other] { $count } articles non favoris ignorés, car leur
    } flux ne fait pas partie des flux importés.
import-left-files = { $count ->
        [one] { $count } fichier téléchargé laissé
       *[other] { $count } fichiers téléchargés laissés
    } en place.
import-left-filters = { $count ->
        [one] { $count } filtre ou dossier de recherche ignoré
       *[other] { $count } filtres ou dossiers de recherche ignorés
    }. Ici, ce rôle revient aux règles et aux recherches enregistrées.
import-left-rows = { $count ->
        [one] { $count } ligne sans adresse web ignorée
       *[other] { $count } lignes sans adresse web ignorées
    }.
import-left-other-files = { $count ->
        [one] { $count } fichier ignoré
       *[other] { $count } fichiers ignorés
    }, faute de format d’export connu : { $names }

sync-wrong-password = { $host } a refusé le nom d’utilisateur ou le mot de passe. Il attend le mot de passe API, distinct de celui de ses pages web : dans Miniflux, il se trouve sous Réglages, Intégrations, Google Reader, et dans FreshRSS sous Profil.
sync-signed-out = La session sur { $host } a expiré, ou le mot de passe a changé. Reconnectez-vous. Vos marquages sont conservés d’ici là.
sync-api-disabled = { $host } indique que son API est désactivée ou hors service. Dans FreshRSS, activez « Autoriser l’accès par API » sous Authentification.
sync-not-a-server = Aucun Miniflux ni FreshRSS ne répond à cette adresse sur { $host }. Indiquez l’adresse de la page d’accueil du serveur, ou celle de son API Google Reader.
sync-bad-answer = { $host } a donné à « { $call } » une réponse illisible. Elle n’a entraîné aucune modification, et la prochaine synchronisation refera la demande.
sync-feed-refused = { $host } n’a pas pu s’abonner au flux. Il se peut qu’il n’en trouve aucun à cette adresse, qu’il ne puisse pas le joindre ou qu’il le suive déjà.
sync-summary-wrong-password = Mot de passe erroné
sync-summary-signed-out = Déconnecté
sync-summary-api-disabled = API désactivée
sync-summary-bad-answer = Réponse illisible
sync-summary-feed-refused = Flux refusé
sync-synced = Synchronisé { $ago }.
sync-not-yet = Pas encore synchronisé.
sync-state-and-pending = { $state } { $pending ->
        [one] { $pending } marquage
       *[other] { $pending } marquages
    } en attente d’envoi.
sync-nothing-new = Rien de nouveau
sync-result = { $new ->
        [one] { $new } nouveau
       *[other] { $new } nouveaux
    }, { $sent ->
        [one] { $sent } marquage envoyé
       *[other] { $sent } marquages envoyés
    }, { $received ->
        [one] { $received } reçu
       *[other] { $received } reçus
    }

search-unread = Pas encore lu
search-starred = En favori
search-downloaded = Fichier téléchargé
search-updated = Modifié par son éditeur
search-enclosure = Avec une pièce jointe
search-after = Depuis une semaine, ou une date
search-before = Plus ancien, ou avant une date
search-feed = Dans un flux
search-folder = Dans un dossier
search-tag = Avec votre étiquette
search-title = Dans le titre
search-author = D’un auteur
search-category = Classé ainsi par son éditeur
search-highlight = Avec un surlignage
search-note = Mots de vos notes

tray-open = Ouvrir
tray-title = Dripfeed : { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }

watch-notified = Notification : { $title }
watch-offline = Hors ligne : rien n’est récupéré.
watch-stopped = Arrêté.
watch-waiting = Un autre Dripfeed occupe la bibliothèque. En attente de sa fermeture.
watch-watching = Surveillance de { $folder }.

send-sending = Envoi à { $target }…
send-has-answered = { $target } a répondu.
send-show = Afficher
send-close-output = Fermer la sortie
send-copy-output = Copier la sortie
send-no-output = La commande n’a rien affiché.
send-more-output = La sortie continue. Copiez-la pour lire la suite.
send-set-up = Gérer les commandes…
send-title = Envoyer à
send-type-name = Saisissez le nom d’une commande
send-edit = Modifier { $name }
send-remove = Supprimer { $name }
send-name = Nom
send-name-hint = Regarder
send-command = Commande
send-shows-output = Afficher sa sortie à côté de l’article
send-explained = Elle reçoit l’adresse de l’article en dernier argument, et l’article en JSON sur l’entrée standard. Aucun shell n’interprète la ligne : utilisez un script pour les tubes, les variables et ~.
send-save = Enregistrer

page-list = { $count ->
        [one] { $count } article
       *[other] { $count } articles
    } : { $title }
page-type-selectors = Saisir des sélecteurs CSS
page-items = Chaque article
page-title = Son titre
page-link = Son lien
page-date = Sa date
page-guessed = Deviné
page-use-list = Utiliser la liste
page-follow = Suivre
page-follow-a-page = Suivre une page
page-explained = Dripfeed peut lire une liste de cette page comme s’il s’agissait d’un flux.
page-nothing-matches = Aucun élément avec lien ne correspond à ces sélecteurs.
page-no-date = Sans date

highlight-note = Note sur ce passage
highlight-show = Y aller
highlight-remove = Retirer
highlight-article-note = Note sur l’article
highlight-done = OK
highlight-gone = Ces mots ne figurent plus dans l’article.
highlight-title = Surlignages et notes

player-speed-is = Vitesse : { $speed }
player-now-playing = En cours : { $title }
player-waiting = En attente du téléchargement…
player-resume = Reprendre
player-pause = Pause
player-position = Position
player-choose-episode = Choisissez d’abord un épisode.
player-mark-unplayed = Marquer non écouté
player-mark-played = Marquer écouté
player-handed-over = { $why } Le fichier s’ouvre dans votre propre lecteur.
player-pause-episode = Mettre en pause
player-time-left = encore { $time }
player-played = Écouté
player-up-next = À suivre
player-up-next-empty = La liste est vide. Ajoutez un épisode depuis son menu, ou avec q.
player-play-title = Écouter { $title }
player-remove-title = Retirer { $title }
player-later = Descendre : { $title }
player-earlier = Monter : { $title }
player-player = Lecteur
player-times = { $factor }×
player-speed = Vitesse
player-volume = Volume
player-sleep-off = Aucune
player-sleep-at = À { $time }
player-sleep-in = Dans { $minutes } minutes
player-sleep-after = Après cet épisode
player-sleep = Minuterie

## key

key-control = Ctrl
key-shift = Maj
key-space = Espace
key-delete = Suppr
key-enter = Entrée
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv
