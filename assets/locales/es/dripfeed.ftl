### Spanish. Model-translated from the English catalogue; docs/languages.md says how to correct it.

## action

action-group-moving = Navegación
action-next = Artículo siguiente
action-previous = Artículo anterior
action-next-unread = Siguiente sin leer
action-read-on = Avanzar, luego siguiente sin leer
action-read-back = Retroceder
action-down = Bajar en este panel
action-up = Subir en este panel
action-page-down = Avanzar página
action-page-up = Retroceder página
action-top = Al principio
action-bottom = Al final
action-pane-left = Panel izquierdo
action-pane-right = Panel derecho
action-next-feed = Fuente siguiente
action-previous-feed = Fuente anterior
action-go-today = Ir a Hoy
action-go-unread = Ir a Sin leer
action-go-starred = Ir a Favoritos
action-go-all = Ir a Todos
action-extend-down = Seleccionar abajo
action-extend-up = Seleccionar arriba
action-select-all = Seleccionar todo
action-group-articles = Artículos
action-toggle-read = Marcar leído o sin leer
action-toggle-star = Favorito o no
action-tag = Etiquetas…
action-open-in-browser = Abrir en navegador
action-copy-link = Copiar enlace
action-download = Descargar
action-full-text = Texto completo o de la fuente
action-show-changes = Mostrar u ocultar cambios
action-find = Buscar en el artículo
action-links = Enlaces e imágenes…
action-mute = Silenciar la selección…
action-mark-all-read = Marcar todo leído
action-mark-above-read = Marcar leídos arriba
action-mark-below-read = Marcar leídos abajo
action-undo = Deshacer
action-group-feeds = Fuentes
action-add-feed = Añadir fuente…
action-refresh = Actualizar
action-refresh-all = Actualizar todo
action-stop-refresh = Dejar de actualizar
action-new-folder = Nueva carpeta…
action-toggle-folder = Abrir o cerrar carpeta
action-feed-settings = Ajustes de fuente…
action-open-site = Abrir sitio web
action-copy-feed-address = Copiar su dirección
action-rename = Renombrar…
action-move = Mover a carpeta…
action-toggle-pause = Pausar o reanudar fuente
action-remove = Dejar de seguir o quitar
action-import = Importar…
action-export = Exportar suscripciones…
action-add-samples = Probar con ejemplos
action-prepare-offline = Preparar uso sin conexión…
action-trash = Papelera…
action-work-offline = Modo sin conexión
action-group-views = Vistas
action-search = Buscar
action-save-search = Guardar búsqueda…
action-rules = Reglas…
action-unread-only = Solo sin leer
action-newest-first = Recientes primero
action-oldest-first = Antiguos primero
action-quiet-first = Poco activas primero
action-light-theme = Tema claro
action-dark-theme = Tema oscuro
action-system-theme = Tema del sistema
action-larger-text = Ampliar texto
action-smaller-text = Reducir texto
action-activity = Actividad
action-downloads = Descargas
action-group-dripfeed = Dripfeed
action-export-downloads = Exportar descargas…
action-cancel-downloads = Cancelar las descargas
action-verify-downloads = Verificar descargas
action-back-up = Crear copia…
action-restore = Restaurar…
action-settings = Ajustes…
action-palette = Paleta de comandos…
action-help = Atajos de teclado
action-quit = Salir
action-open-comments = Abrir comentarios
action-typography = Letra y tamaño…
action-export-articles = Exportar artículos…
action-move-to-account = Mover a una cuenta…
action-add-account = Añadir una cuenta…
action-open = Abrir el artículo o su página
action-back = Atrás
action-forward = Adelante
action-mark-all-and-go-on = Marcar todo leído e ir a la vista siguiente
action-mark-older-day = Marcar leídos: más de un día
action-mark-older-week = Marcar leídos: más de una semana
action-mark-older-month = Marcar leídos: más de un mes
action-collapse-all = Cerrar las carpetas
action-expand-all = Abrir las carpetas
action-sort-by-name = Ordenar por nombre
action-hide-read-feeds = Ocultar fuentes ya leídas
action-move-up = Subir la fuente o carpeta
action-move-down = Bajar la fuente o carpeta
action-rows = Filas
action-lines = Una línea
action-cards = Tarjetas
action-style-all-lists = Ver todas las listas como esta
action-mark-on-scroll = Marcar leído al desplazarse
action-toggle-sidebar = Mostrar u ocultar barra lateral
action-focus-mode = Mostrar solo el artículo
action-widen-pane = Ensanchar panel
action-narrow-pane = Estrechar panel
action-hide-sidebar = Ocultar barra lateral
action-show-sidebar = Mostrar barra lateral
action-leave-focus-mode = Mostrar los demás paneles
action-send-to = Enviar a…
action-close-window = Cerrar la ventana
action-highlight = Resaltar
action-notes = Resaltados y notas…
action-save-page = Guardar página…
action-remove-saved = Quitar de Guardados…
action-backfill = Cargar anteriores
action-choose-list = Elegir la lista de la página…
action-group-listening = Reproducción
action-play-pause = Reproducir/pausar
action-play-episode = Reproducir episodio
action-skip-back = Retroceder 15 s
action-skip-forward = Avanzar 30 s
action-previous-chapter = Capítulo anterior
action-next-chapter = Capítulo siguiente
action-slower = Más lento
action-faster = Más rápido
action-quieter = Bajar volumen
action-louder = Subir volumen
action-add-to-up-next = Añadir a la cola
action-up-next = Cola…
action-next-episode = Episodio siguiente
action-toggle-played = Marcar escuchado o no
action-player-settings = Velocidad, volumen y temporizador…
action-close-player = Cerrar reproductor

## activity

activity-silent = Nada nuevo desde hace { $span }. Puede que haya cambiado de dirección.
activity-never-304 = Nunca responde 304, así que cada consulta cuesta { $size }.
activity-nothing-needs-attention = Nada requiere atención
activity-feeds-fail-are-gone = Aquí aparecen las fuentes que fallan, desaparecen, dejan de publicar o nunca responden 304.
activity-checking = Consultando…
activity-when = Fecha
activity-feed = Fuente
activity-result = Resultado
activity-took = Tiempo
activity-size = Tamaño
activity-log-row = Consulta de { $url }
activity-one-fetch = Una consulta
activity-log-pattern = %-d %b %H:%M:%S
activity-after-redirects = { $result }, tras { $redirects ->
        [one] { $redirects } redirección
       *[other] { $redirects } redirecciones
    }
activity-milliseconds = { $millis } ms
activity-last-check = Última consulta
activity-history = Historial
activity-share-of-304s = 304
activity-next-check = Próxima
activity-waiting-its-turn = Esperando turno
activity-fetching = Consultando…
activity-built-in = Integrada
activity-late = Con retraso: { $result }
activity-soon-pacing-this-host = pronto, al ritmo del host
activity-now = ahora
activity-never-a-sample = nunca, es un ejemplo
activity-never-paused = nunca, en pausa
activity-never-because = nunca, { $reason }
activity-when-back-online = al volver la conexión
activity-when-you-refresh = cuando actualices
activity-next-because = { $when }, { $reason }
activity-row = Actividad de { $title }
activity-checked = Consultada { $ago }.
activity-saving = { $unchanged } de { $requests ->
        [one] { $requests } solicitud
       *[other] { $requests } solicitudes
    }, con un ahorro de { $size }
activity-last-24-hours = 24 horas
activity-last-7-days = 7 días
activity-last-30-days = 30 días
activity-all-time = En total
activity-activity = Actividad
activity-attention-with-count = Requiere atención ({ $concerns })
activity-needs-attention = Requiere atención
activity-feeds = Fuentes
activity-hosts = Hosts
activity-log = Registro
activity-copy-log = Copiar registro
activity-requests = solicitudes
activity-unchanged-304 = sin cambios (304)
activity-fetched = recibidos
activity-not-downloaded-again = sin volver a descargar
activity-new-articles = artículos nuevos
activity-sort-by = Ordenar por { $name }
activity-host = Host
activity-admitted = Admitidos
activity-interval = Intervalo
activity-queue = Cola
activity-hold = Pausa
activity-attempts-gate-admitted = Intentos que ha admitido el regulador
activity-interval-seconds = { $seconds } s
activity-held-until = hasta las { $time }, { $wait }
activity-try-once-now = Probar ahora
activity-none-your-feeds-on = Ninguna de tus fuentes está en este host, así que no hay nada que probar.
activity-synced = Sincronizada
activity-imported = Importada
activity-by-server = La consulta su servidor
activity-never-no-feed = Nunca: no tiene dirección
activity-sync = Sincr.
activity-request-count = Solicitudes
activity-sync-row = Sincronización con { $name }, { $at }
activity-no-answer = Sin respuesta
activity-sync-request = { $call }: { $answer }, { $size }, { $millis } ms

## add

add-feed-find-feed = Buscar fuente
add-feed-looking = Buscando…
add-feed-add-anyway = Añadir igualmente
add-feed-trust-this-certificate = Confiar en este certificado
add-feed-site-offers-several-feeds = Este sitio ofrece varias fuentes. Elige una:
add-feed-article-count = { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }
add-feed-folder = Carpeta
add-feed-new-folder = Nueva carpeta
add-feed-optional = Opcional
add-feed-subscribe = Suscribirse
add-feed-add-a-feed = Añadir fuente
add-feed-address = Dirección
add-feed-address-feed-site-channel = La dirección de una fuente, un sitio, un canal o un perfil
add-feed-subscribing = Suscribiendo…
add-feed-this-computer = Este equipo
add-feed-add-to = Añadir a
add-feed-follow-page-instead = Seguir la propia página…
add-feed-save-page-instead = Guardar la página para después
add-feed-follow-page = Seguir la propia página…

## app

app-upgrade-advice = Esto solo ocurre una vez. Puedes salir en cualquier momento sin perder nada.
app-library-cannot-opened = No se puede abrir la biblioteca
app-try-again = Reintentar
app-backup-file = Archivo de copia
app-path-backup = Ruta de una copia de seguridad
app-restore-this-backup = Restaurar esta copia
app-no-window = No se pudo abrir la ventana: { $detail }. Los comandos de `dripfeed --help` no necesitan pantalla.

## article

article-untitled = Sin título
article-enclosure = Adjunto
article-original = Original
article-audio = Audio
article-video = Vídeo
article-embedded-content = Contenido incrustado
article-too-deep = Este artículo supera el límite de { $limit } niveles de anidamiento, así que se omite parte del formato.
article-image = Imagen
article-page = Enlace
article-unshown = Contenido que solo puede mostrar un navegador
article-spoiler = Spoiler
article-details = Detalles

## cli

cli-yes = sí
cli-about = Un lector de fuentes rápido para ti y considerado con los servidores. Sin comando, abre la ventana
cli-data-dir = Guardar la biblioteca en esta carpeta
cli-offline = No hacer ninguna solicitud
cli-link = Un enlace feed:, una dirección web o un archivo OPML que abrir en la ventana
cli-not-a-command = no es un comando, un enlace ni un archivo
cli-not-an-action = la acción debe ser read, star, download, notify, tag:NOMBRE o send:NOMBRE
cli-not-a-fingerprint = una huella SHA-256 tiene 64 dígitos hexadecimales
cli-add = Suscribirse a una fuente o un sitio y guardar sus entradas
cli-remove = Mover una fuente a la papelera, conservando los favoritos y los archivos descargados
cli-feed = El id, la dirección o el título de la fuente
cli-trash = Listar las fuentes quitadas, restaurar una o eliminarlas
cli-import = Importar una lista de fuentes, la biblioteca de otro lector o una exportación
cli-export = Escribir las suscripciones como OPML, en un archivo o en la salida estándar
cli-without-private = Omitir las fuentes cuya dirección parezca privada
cli-refresh = Buscar entradas nuevas en las fuentes
cli-due = Solo las que toquen según la programación
cli-feeds = Listar las fuentes
cli-entries = Listar entradas, las más recientes primero
cli-show = Mostrar un artículo
cli-mark = Marcar entradas
cli-download = Descargar los adjuntos de estas entradas y esperar a que terminen
cli-downloads = Listar las descargas
cli-export-downloads = Copiar las descargas terminadas a una carpeta, con un archivo SHA256SUMS
cli-rule = Actuar sobre las entradas nuevas que coincidan con una búsqueda
cli-passwords = Guardar las contraseñas en el llavero del sistema o en un archivo privado que cron pueda leer
cli-inspect = Mostrar lo que el analizador lee de una fuente o una lista de suscripciones
cli-backup = Escribir una copia de la biblioteca
cli-restore = Reemplazar la biblioteca por una copia de seguridad, apartándola antes
cli-completions = Mostrar el autocompletado para un shell
cli-folder = Ponerla en esta carpeta
cli-anyway = Suscribirse aunque ahora no se pueda consultar
cli-trust = Confiar en el certificado con esta huella para el servidor de la fuente
cli-json = Mostrar JSON
cli-only-feed = Solo las de esta fuente
cli-only-unread = Solo las que estén sin leer
cli-only-starred = Solo las favoritas
cli-only-matching = Solo las que coincidan
cli-limit = Como máximo esta cantidad
cli-rule-add = Añadir una regla
cli-rule-action = read, star, download, notify, tag:NOMBRE o send:NOMBRE
cli-rule-list = Listar las reglas
cli-rule-remove = Quitar una regla
cli-trash-list = Listar las fuentes de la papelera
cli-trash-restore = Volver a seguir una fuente quitada, con todos sus artículos
cli-trash-empty = Eliminar para siempre las fuentes de la papelera
cli-bad-attempts = aviso: { $variable } no es un entero, así que se hacen { $attempts } intentos
cli-import-needs-file = `import` lee un archivo. Guarda antes la lista, o usa `add` para la dirección de una sola fuente.
cli-needs-network = Este comando necesita la red y --offline no permite ninguna solicitud.
cli-password-prompt = Contraseña de la API:
cli-no-password = No se recibió ninguna contraseña por la entrada estándar.
cli-account = Sincronizar con un servidor Miniflux o FreshRSS
cli-export-articles = Exportar todos los artículos o los que elijan los filtros
cli-export-articles-path = Un archivo para JSON Lines (o - para la salida estándar); si no, una carpeta
cli-add-to-account = Suscribirse en el servidor de esta cuenta
cli-account-add = Iniciar sesión y sincronizar. La contraseña de la API se lee de la entrada estándar
cli-account-list = Listar las cuentas
cli-account-move = Mover fuentes locales a una cuenta, con sus marcas
cli-account-remove = Olvidar una cuenta. Su servidor queda como está
cli-keep-feeds = Conservar sus fuentes como locales
cli-background = Iniciar en la bandeja del sistema, si en Ajustes está activado seguir en ejecución
cli-watch = Actualizar, sincronizar, descargar y crear copias sin ventana, hasta que se detenga
cli-once = Hacer todo lo pendiente y terminar
cli-feed-verb = Modificar una fuente
cli-tag = Etiquetar entradas o quitarles una etiqueta
cli-send-to = Pasar artículos a tus propios comandos
cli-verify = Recalcular el hash de los archivos descargados y fallar si alguno ha cambiado o falta
cli-quiet = Mostrar solo los fallos
cli-feed-set = Cambiar el título, la carpeta, la dirección o los ajustes de una fuente
cli-tag-add = Poner una etiqueta a entradas
cli-tag-remove = Quitar una etiqueta de entradas
cli-send-add = Configurar un comando. Recibe un artículo como JSON y su dirección como último argumento
cli-show-output = Mostrar su salida
cli-send-list = Listar los comandos
cli-send-remove = Quitar un comando
cli-send-run = Ejecutar un comando con entradas, una tras otra
cli-feed-keys = Las claves son { $keys }
cli-not-a-switch = escribe true o false
cli-not-a-count = escribe un número entero o default
cli-not-an-interval = escribe un tiempo de 1m a 365d, como 30m o 6h, o default
cli-not-a-charset-source = escribe document o server
cli-no-library = Aún no hay ninguna biblioteca en { $folder }. Revisa --data-dir o crea una con `add` o `import`.
cli-highlight = Resaltar el primer pasaje de un artículo que contenga estas palabras
cli-highlight-text = Las palabras. Sin ellas, la nota es para todo el artículo
cli-save = Guardar el artículo de una página web o un archivo HTML y mostrar su id
cli-backfill = Cargar las publicaciones anteriores de una fuente, como leídas
cli-page = Seguir la propia página, por su lista de artículos
cli-select = Dónde tiene la página sus artículos
cli-inspect-as = Leer como página web con un artículo o con una lista de artículos
cli-inspect-url = La dirección de la página
cli-try-page = { $error } Con --page se sigue la propia página.
cli-not-a-place = escribe segundos o un tiempo como 12:30
cli-play = Reproducir un episodio hasta el final o hasta Ctrl+C y guardar la posición
cli-from = Empezar aquí y no donde se dejó
cli-speed = De 0.5 a 3, solo por esta vez
cli-not-a-speed = escribe un número de 0.5 a 3
cli-only-lines-to-output = Solo JSON Lines puede ir a la salida estándar. Indica una ruta.

## control

control-cut = Cortar
control-copy = Copiar
control-paste = Pegar
control-scroll-bar = Barra de desplazamiento
control-other = Otro
control-differs = Varía

## dialog

dialog-close = Cerrar
dialog-cancel = Cancelar
dialog-no-folder = Sin carpeta
dialog-every-15-minutes = Cada 15 minutos
dialog-every-30-minutes = Cada 30 minutos
dialog-every-hour = Cada hora
dialog-every-3-hours = Cada 3 horas
dialog-every-12-hours = Cada 12 horas
dialog-every-day = Cada día
dialog-every-week = Cada semana
dialog-more-lines = Y { $count } más. «Copiar» lo incluye todo.
dialog-copy = Copiar

## downloads

downloads-time-left = { $span } rest.
downloads-resumed = reanudada
downloads-queued = En cola
downloads-paused = En pausa · { $detail }
downloads-the-file-is-missing = Falta el archivo
downloads-file-changed-since-downloaded = El archivo ha cambiado desde que se descargó
downloads-kept = Se conserva como estaba · { $why }
downloads-verified = Verificada
downloads-done = Lista
downloads-delete-question = ¿Eliminar «{ $title }»?
downloads-file-deleted-from-disk = El archivo se eliminará del disco. No se puede deshacer.
downloads-delete-file = Eliminar archivo
downloads-cancel-download = Cancelar descarga
downloads-pause-download = Pausar descarga
downloads-resume-download = Reanudar descarga
downloads-remove-from-the-list = Quitar de la lista
downloads-download-again = Volver a descargar
downloads-more-for-this-file = Opciones del archivo
downloads-play-or-open = Reproducir/abrir
downloads-kind-file-could-run = Este tipo de archivo podría ejecutar código, así que solo se muestra en su carpeta.
downloads-path-missing = Falta { $path }.
downloads-show-in-folder = Ver en la carpeta
downloads-copy-sha256 = Copiar sha256
downloads-check-newer-version = Buscar una versión más nueva
downloads-export = Exportar…
downloads-downloads = Descargas
downloads-export-some = Exportar { $count }…
downloads-cancel-all = Cancelar todo
downloads-no-downloads = No hay descargas
downloads-press-download-on-episode = Pulsa «Descargar» en un episodio, o en el menú de un enlace o una imagen.
downloads-row = Descarga de { $title }

## error

error-damaged = La biblioteca está dañada ({ $detail }). Se conserva tal cual; restaura una copia de seguridad para continuar.
error-not-a-library = La biblioteca está dañada: el archivo está vacío o no es una biblioteca de Dripfeed. Se conserva tal cual; restaura una copia de seguridad para continuar.
error-newer-format = La biblioteca es de una versión más reciente de Dripfeed (formato { $format }) y se deja intacta. Actualiza Dripfeed para abrirla.
error-disk-full = No se pudo escribir en la biblioteca porque su disco está lleno. No se ha perdido nada; libera espacio y vuelve a intentarlo.
error-unwritable = No se pudo usar la biblioteca ({ $detail }). No se ha perdido nada; comprueba que se puede escribir en su carpeta y que hay espacio en el disco.
error-sql = No se pudo leer o modificar la biblioteca: { $detail }.
error-in-use = Otra ventana u otro comando de Dripfeed está usando la biblioteca. Ciérralo y vuelve a intentarlo.
error-no-home = No hay carpeta personal. Indica una carpeta con --data-dir.
error-not-a-backup = { $path } no es una copia de seguridad válida de Dripfeed. No se ha cambiado nada.
error-backup-onto-library = Esa es la propia biblioteca. Elige otro archivo para la copia de seguridad.
error-backup-onto-other = { $path } ya existe y no es una copia de seguridad que esta versión pueda leer, así que no se ha tocado.
error-backup-of-empty = { $path } ya existe y esta biblioteca está vacía, así que no se ha tocado.
error-outdated = La fuente cambió mientras se leían sus artículos, así que no se guardaron. Vuelve a intentarlo.
error-damaged-text = El texto guardado de un artículo está dañado. Se volverá a obtener si su editor aún lo tiene.
error-no-such-feed = Esa fuente no existe. `dripfeed feeds` muestra la lista.
error-ambiguous-feed = Varias fuentes tienen ese título. Indica el id que muestra `dripfeed feeds`.
error-no-such-folder = Esa carpeta ya no existe.
error-no-such-entry = No existe la entrada { $id }. `dripfeed entries` muestra la lista.
error-no-such-rule = No existe la regla { $id }.
error-not-in-trash = Esa fuente no está en la papelera. `dripfeed trash list` muestra lo que hay.
error-folder-name-taken = Ya hay ahí una carpeta llamada «{ $name }».
error-folder-inside-itself = Una carpeta no puede ir dentro de sí misma.
error-empty-tag = Una etiqueta necesita un nombre.
error-empty-rule = Una regla necesita una búsqueda; si no, coincidiría con todos los artículos.
error-unknown-term = «{ $term }» no es un estado ni una fecha. Existen is:unread, is:read, is:starred, is:updated, has:enclosure y fechas como before:2027-01-02. Ponlo entre comillas rectas para buscar esas palabras.
error-invalid-user-agent = Un User-Agent debe ser una sola línea de texto.
error-address-taken = «{ $title }» ya tiene esa dirección. Al combinarlas, las dos fuentes pasan a ser una, con los artículos y favoritos de ambas, y no se puede deshacer.
error-read = No se pudo leer { $path }: { $detail }.
error-write = No se pudo escribir { $path }: { $detail }. Comprueba que la carpeta existe, admite escritura y tiene espacio.
error-file-too-large = { $path } supera el límite de { $limit } MiB.
error-not-a-file = { $path } no es un archivo. Indica un archivo en el que escribir.
error-would-replace-library = { $path } pertenece a una biblioteca o a una copia de seguridad, así que no se ha tocado. Indica otro archivo.
error-not-checksums = { $path } no es una lista de sumas de verificación, así que no se ha tocado ni se ha exportado nada.
error-wrong-length = El archivo no tiene el tamaño esperado.
error-wrong-hash = El archivo ya no tiene el sha256 guardado.
error-no-room = No hay espacio suficiente en { $folder }: el archivo necesita { $needed } y hay { $free } libres.
error-download-folder-missing = No se encuentra la carpeta de descargas { $folder }. Conecta su unidad o elige otra carpeta en Ajustes.
error-no-enclosure = La entrada { $id } no tiene ningún adjunto que descargar.
error-no-feed-on-page = Es una página web (HTML), no una fuente, y no lleva a ninguna. Busca en el sitio la dirección de su fuente.
error-preview-expired = La vista previa ha caducado. Vuelve a buscar la dirección.
error-password-refused = { $host } rechazó ese usuario, contraseña o token (401), así que no se ha guardado.
error-keyring-locked = Su contraseña está en el llavero, que está bloqueado. Desbloquéalo o guarda las contraseñas en un archivo privado: en Ajustes o con `dripfeed passwords file`.
error-no-keyring = Su contraseña está en un llavero inaccesible desde aquí. Vuelve a iniciar sesión en la fuente o ejecuta `dripfeed passwords file` donde esté el llavero.
error-no-web-page = El artículo no tiene una página web de la que obtener el texto completo.
error-budget-used-up = Se ha agotado la cuota de disco.
error-offline = Dripfeed está en modo sin conexión, así que no se ha actualizado nada.
error-cancelled = Se ha detenido.
error-closed = Dripfeed se cerró antes de terminar.
error-engine-hung = Otro proceso de Dripfeed ocupa la biblioteca y no responde, así que no se ha hecho nada. Reanuda o finaliza ese proceso y vuelve a intentarlo.
error-engine-lost = Otro proceso de Dripfeed aceptó este comando y luego se bloqueó o finalizó. Comprueba si se completó antes de repetirlo.
error-other-version = Otra versión de Dripfeed está usando la biblioteca. Ciérrala y vuelve a intentarlo.
error-bug = Se ha producido un error interno en Dripfeed. Los detalles están en su archivo de registro.
error-images-off = Las imágenes remotas están desactivadas.
error-not-an-image = No es una imagen que Dripfeed pueda mostrar.
error-image-too-large = La imagen supera el límite de { $limit } MiB.
error-image-too-many-pixels = La imagen supera el límite de { $limit } megapíxeles.
error-image-too-deep = La imagen supera el límite de { $limit } niveles de anidamiento.
error-image-entities = La imagen declara entidades XML, que no se leen.
error-image-damaged = La imagen está dañada o tiene un formato que Dripfeed no puede leer.
error-page-too-deep = El sitio no dio el texto completo: la página supera el límite de { $limit } niveles de anidamiento.
error-page-too-large = La página supera el límite de { $limit } elementos.
error-no-article = El sitio no dio el texto completo: no se encontró el texto de ningún artículo en la página.
error-no-such-account = Esa cuenta no existe.
error-across-accounts = Las fuentes y carpetas de una cuenta no pueden salir de ella. Una fuente local puede pasar a una con «Mover a una cuenta».
error-nested-in-account = El servidor de una cuenta no admite subcarpetas.
error-synced-address = La dirección de una fuente sincronizada se cambia en su servidor.
error-low-on-space = Las descargas automáticas están en espera para mantener { $reserve } libres en el disco que contiene { $folder }.
error-metered = Las descargas automáticas están en espera porque esta conexión es de uso medido.
error-incomplete-target = Indica un nombre y un comando.
error-unclosed-quote = El comando tiene unas comillas sin cerrar.
error-no-such-target = No hay ningún comando llamado «{ $name }» en «Enviar a».
error-not-started = No se pudo ejecutar { $program }: { $detail }
error-command-failed = El comando terminó con el código { $status }. { $said }
error-command-killed = Se forzó el cierre del comando. { $said }
error-command-timed-out = El comando llevaba una hora en ejecución y se detuvo.
error-no-older-posts = Esta fuente no lleva a publicaciones anteriores.
error-not-fetched-here = Solo funciona con las fuentes que Dripfeed obtiene directamente de su editor.
error-words-not-found = El artículo no contiene esas palabras.
error-too-many-for-book = En un libro caben como máximo { $most } artículos. Elige menos.
error-nothing-for-book = No hay artículos con los que hacer un libro.
error-shorter-than-feed = La página tiene menos texto que la fuente. Puede que pida antes un consentimiento o un pago.
error-not-a-page = Es { $kind }, no una página web.
error-no-list = No se encontró ninguna lista de artículos en la página. Puede que la genere un script, y Dripfeed no los ejecuta.
error-list-is-gone = La página no tiene artículos donde apuntan sus selectores. Puede que la hayan rediseñado.
error-bad-selector = Eso no es un selector CSS.
error-no-episode = La entrada { $id } no tiene nada que reproducir.
error-play-unsupported = Dripfeed reproduce MP3, AAC, Vorbis, FLAC y WAV, y esto es un vídeo u otro formato.
error-play-damaged = El archivo está dañado y no se puede seguir reproduciendo desde aquí.
error-play-no-device = No hay ningún dispositivo de sonido. Se conserva tu posición.
error-play-device-lost = El dispositivo de sonido ya no está disponible. Se conserva tu posición.
error-play-past-end = El episodio termina antes de ese punto.
error-play-replaced = El archivo cambió durante la reproducción.

## feed

feed-videos = Vídeos
feed-posts = Publicaciones
feed-releases = Versiones
feed-tags = Etiquetas
feed-commits = Commits
feed-episodes = Episodios
feed-activity = Actividad
feed-settings-name = Nombre
feed-settings-the-feeds-own = El de la fuente
feed-settings-address = Dirección
feed-settings-folder = Carpeta
feed-settings-check = Consultar
feed-settings-as-in-settings = Como en Ajustes
feed-settings-pause-this-feed = Pausar consultas
feed-settings-notify-me-new-articles = Avisarme de artículos nuevos
feed-settings-remote-images = Imágenes remotas
feed-settings-show = Mostrar
feed-settings-do-not-load = No cargar
feed-settings-always-fetch-full-text = Obtener siempre el texto completo
feed-settings-download-new-episodes = Descargar episodios nuevos
feed-settings-all = Todos
feed-settings-keep-latest = { $count ->
        [one] El último
       *[other] Los últimos { $count }
    }
feed-settings-of-those-keep = De ellos, conservar
feed-settings-keep-read-articles = Conservar los leídos
feed-settings-for-ever = Siempre
feed-settings-sign-stored = Credenciales guardadas
feed-settings-forget-it = Olvidarlas
feed-settings-user-agent = User-Agent
feed-settings-a-certificate-is-trusted = Se confía en un certificado
feed-settings-stop-trusting-it = Dejar de confiar
feed-settings-credentials-are-sent-feeds = Las credenciales solo se envían al servidor de esta fuente. Las nuevas se prueban antes de guardarlas.
feed-settings-general = General
feed-settings-articles = Artículos
feed-settings-access = Acceso
feed-settings-merge-the-feeds = Combinar fuentes
feed-settings-save = Guardar
feed-imported = Artículos importados
feed-saved-pages = Guardados
feed-settings-of-folder = Fuentes de { $name }
feed-settings-of-several = { $count } fuentes seleccionadas
feed-settings-reach = Lo que cambies aquí se aplica a las { $count }.
feed-settings-folder-reach = Lo que cambies aquí se aplica a { $count ->
        [one] su fuente
       *[other] sus { $count } fuentes
    } y a las que se añadan sin ajustes propios.
feed-settings-delete-played = Eliminar episodios escuchados, salvo favoritos
feed-settings-oldest-first = Ver los antiguos primero

## fetch

fetch-hold-pattern = %H:%M del %-d de %B
fetch-cancelled = Se detuvo la solicitud a { $host }.
fetch-offline = Dripfeed está en modo sin conexión, así que no se consultó { $host }. Desactívalo para obtener el contenido.
fetch-no-network = No se pudo contactar con { $host }: no hay conexión de red. Vuelve a intentarlo cuando la haya.
fetch-portal = Esta red responde en lugar de { $host } con su propia página de acceso. Inicia sesión en ella con un navegador.
fetch-proxy-address = No se pudo contactar con { $host }: la dirección del proxy debe tener la forma http://host:8080 o socks5://host:1080.
fetch-proxy-unreachable = No se pudo contactar con { $host }: el proxy no acepta conexiones. Revisa el ajuste del proxy.
fetch-proxy-sign-in = No se pudo contactar con { $host }: el proxy pide usuario y contraseña (407). Ponlos en su dirección, como en http://user:password@host:8080.
fetch-held = { $host } ha pedido una pausa, así que no se consultará hasta las { $until }.
fetch-throttled = { $host } pidió una pausa ({ $status }), así que no se consultará hasta las { $until }.
fetch-status = { $host } respondió { $answer }. { $advice }
fetch-challenge = { $host } respondió con una prueba antibots que solo un navegador puede superar. Pide al sitio que deje pasar a los lectores de fuentes.
fetch-digest = { $host } solo acepta contraseñas mediante Digest, que Dripfeed no admite. No se le volverá a enviar la contraseña. Pide Basic sobre https o un token.
fetch-unknown-host = No se encontró el host { $host }. Comprueba que la dirección esté bien escrita.
fetch-blocked = El nombre { $host } no lleva a ninguna parte, como ocurre cuando lo bloquea un filtro DNS o el archivo hosts. Permítelo allí.
fetch-connect = No se pudo conectar con { $host }: { $detail }. Revisa la dirección o inténtalo más tarde.
fetch-connect-timeout = No se pudo conectar con { $host } en el plazo de 15 segundos. Inténtalo más tarde.
fetch-silence = { $host } superó el límite de 30 segundos sin enviar nada. Inténtalo más tarde.
fetch-cut = La conexión con { $host } se cortó antes de completarse la respuesta. Inténtalo más tarde.
fetch-certificate = No se pudo conectar de forma segura con { $host }: { $problem } Su huella SHA-256 es { $sha256 }.
fetch-tls = No se pudo conectar de forma segura con { $host }: { $detail }. Comprueba que ofrece https.
fetch-guarded = { $host } está en { $address }, a la que no puede llevar el contenido de otra red. Si es de confianza, añade tú esa dirección o vuelve a guardarla en los ajustes de la fuente.
fetch-invalid-address = No se pudo consultar { $host }: no se puede enviar la dirección o una cabecera. Revisa la dirección.
fetch-invalid-redirect = { $host } no redirige a ninguna dirección válida. Comprueba la dirección en un navegador.
fetch-redirect-loop = { $host } redirige en bucle. Comprueba la dirección en un navegador.
fetch-too-many-redirects = { $host } superó el límite de { $limit } redirecciones. Comprueba la dirección en un navegador.
fetch-too-slow = { $host } superó el límite de 5 minutos. Inténtalo más tarde.
fetch-too-large = Lo que envió { $host } supera el límite de { $mebibytes } MiB. Busca una versión más corta.
fetch-not-http = Lo que envió { $host } no es HTTP válido ({ $detail }). Avisa al sitio.
fetch-damaged-body = Lo que envió { $host } está dañado ({ $detail }). Avisa al sitio.
fetch-unknown-compression = { $host } comprimió su respuesta de una forma no solicitada. Avisa al sitio.
fetch-no-stored-copy = { $host } responde 304 Not modified, pero no hay ninguna copia guardada. Avisa al sitio.
fetch-unreadable = No se pudo usar lo que envió { $host }: { $why }. Comprueba la dirección en un navegador.
fetch-page-instead-of-file = { $host } envió una página web, quizá de inicio de sesión, en lugar del archivo. Comprueba la dirección en un navegador.
fetch-empty-file = { $host } envió un archivo vacío. Inténtalo más tarde.
fetch-bug = Se produjo un error interno en Dripfeed al leer lo que envió { $host }. Los detalles están en su archivo de registro.
fetch-advice-401 = Requiere usuario y contraseña, o un token.
fetch-advice-403 = Puede que requiera credenciales u otro User-Agent.
fetch-advice-404 = Puede que se haya trasladado o que la dirección sea incorrecta.
fetch-advice-410 = Su editor ha retirado el contenido definitivamente.
fetch-advice-500 = El problema es del servidor; inténtalo más tarde.
fetch-advice-other = Revisa la dirección o inténtalo más tarde.
fetch-a-loopback-address = una dirección de bucle local
fetch-a-link-local-address = una dirección de enlace local
fetch-a-private-address = una dirección privada
fetch-certificate-expired = su certificado ha caducado. Revisa la fecha de este equipo o avisa al sitio.
fetch-certificate-early = su certificado aún no es válido. Revisa la fecha de este equipo.
fetch-certificate-wrong-name = su certificado es para otro nombre. Revisa la dirección o avisa al sitio.
fetch-certificate-self-signed = su certificado es autofirmado o de una autoridad desconocida. Si el servidor es tuyo, puedes confiar en él.
fetch-certificate-invalid = su certificado no es válido. Avisa al sitio.
fetch-summary-status = { $status } { $phrase }
fetch-summary-throttled = { $status } Más despacio
fetch-stopped = Detenida
fetch-network-is-down = Sin red
fetch-network-wants-sign = La red pide iniciar sesión
fetch-proxy-failed = Fallo del proxy
fetch-host-on-hold = Host en pausa
fetch-bot-challenge = Prueba antibots
fetch-wants-digest = Exige Digest
fetch-host-not-found = Host no encontrado
fetch-name-blocked = Nombre bloqueado
fetch-could-not-connect = No se pudo conectar
fetch-timed-out = Tiempo agotado
fetch-connection-cut = Conexión cortada
fetch-not-secure = No es seguro
fetch-address-refused = Dirección rechazada
fetch-bad-redirect = Mala redirección
fetch-summary-too-large = Muy grande
fetch-summary-unreadable = Ilegible
fetch-not-a-feed = no es una fuente: parece ser { $kind }
fetch-not-a-list = no es una lista de suscripciones: parece ser { $kind }
fetch-no-addresses = es texto sin formato y no contiene direcciones
fetch-saved-pages = es una lista de artículos guardados, como las que exportan Pocket e Instapaper, y no de fuentes
fetch-too-damaged = parece una fuente, pero está demasiado dañada para leerla
fetch-too-deep = su XML supera el límite de { $limit } niveles de anidamiento
fetch-too-many-items = supera el límite de { $limit } entradas
fetch-too-many-elements = supera el límite de { $limit } elementos XML
fetch-kind-html = una página web (HTML)
fetch-kind-feed = una sola fuente
fetch-kind-opml = una lista de suscripciones (OPML)
fetch-kind-pdf = un documento PDF
fetch-kind-zip = un archivo ZIP
fetch-kind-gzip = un archivo gzip
fetch-kind-image = una imagen
fetch-kind-audio = un archivo MP3
fetch-kind-database = una base de datos SQLite
fetch-kind-rich-text = un documento de texto enriquecido
fetch-kind-binary = un archivo binario
fetch-kind-empty = un archivo vacío
fetch-kind-xml = otro tipo de XML
fetch-kind-json = otro tipo de JSON
fetch-kind-text = texto sin formato
fetch-ends-early = El documento termina antes de tiempo, así que solo se leyeron sus entradas completas.
fetch-list-ends-early = El archivo termina antes de tiempo, así que pueden faltar algunas fuentes.
fetch-broken-json = El documento no es JSON válido en la línea { $line }, así que solo se leyeron las entradas anteriores.
fetch-undecodable = Algunos bytes no son válidos en { $encoding } y se muestran como �.
fetch-charset-conflict = El documento y su servidor indican codificaciones distintas. Se lee como { $used }, pero podría ser { $other }.
fetch-not-an-address = Eso no es una dirección web, como example.org/feed.
fetch-unescaped-password = En la contraseña de una dirección, #, / y ? deben escribirse como %23, %2F y %3F.
fetch-scheme = Solo se consultan direcciones http y https, no { $scheme }:.
fetch-unreadable-address = La dirección contiene bytes que no se pudieron leer.
fetch-no-known-library = No contiene ninguna biblioteca ni exportación que Dripfeed conozca. Se admiten las bibliotecas de Newsboat, Liferea, RSS Guard, QuiteRSS, gPodder y NetNewsWire, favoritos en JSON, los CSV de Pocket e Instapaper y OPML.
fetch-unknown-schema = Es de { $program }, en la versión { $version } de su formato, que Dripfeed no puede leer. Con una exportación OPML de ese programa podrás traer las fuentes.
fetch-unnumbered-schema = Es de { $program }, en una versión sin numerar de su formato que Dripfeed no puede leer. Con una exportación OPML de ese programa podrás traer las fuentes.
fetch-own-library = Es una biblioteca de Dripfeed. Restáurala como copia de seguridad, o exporta sus artículos como JSON Lines e impórtalos.
fetch-damaged-source = El archivo está dañado o incompleto ({ $detail }). No se ha importado nada.
fetch-cut-short = El archivo termina antes de su última línea, así que está truncado. No se ha importado nada.
fetch-export-too-large = Contiene más de { $limit } MiB. Descomprímelo o divídelo e importa las partes.
fetch-text-before-json = Contiene otro texto antes del JSON. Quita ese texto.

## help

help-keyboard-shortcuts = Atajos de teclado
help-key-taken = Se ha quitado { $chord } de «{ $action }».
help-choose-action-give-another = Elige una acción para asignarle otra tecla. Si luego pulsas Retroceso, se queda sin ninguna.
help-use-the-usual-keys = Restablecer teclas
help-press-a-key = Pulsa una tecla

## lightbox

lightbox-close-the-enlarged-image = Cerrar la imagen ampliada
lightbox-previous = Imagen anterior
lightbox-next = Imagen siguiente
lightbox-zoom-in = Acercar
lightbox-zoom-out = Alejar

## list

list-late = Esta fuente va con retraso y se está volviendo a consultar. { $why }
list-sort-and-filter = Ordenar y filtrar
list-found = { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
list-search = Buscar
list-clear-search = Borrar búsqueda
list-in-this-view = En esta vista
list-everywhere = En todo
list-more-from = { $count } más de { $feed }
list-no-matches = Sin resultados
list-try-fewer-words-or = Prueba con menos palabras o pon OR entre ellas.
list-fetching = Consultando
list-articles-appear-here-as = Los artículos aparecen aquí a medida que llegan.
list-nothing-starred = No hay favoritos
list-star-article-keep-here = Marca un artículo como favorito para guardarlo aquí.
list-no-updates = Sin cambios
list-articles-appear-here-when = Los artículos aparecen aquí cuando sus editores los modifican.
list-nothing-yet-today = Nada en las últimas 24 horas
list-refresh-ask-your-feeds = Actualiza para consultar tus fuentes ahora.
list-all-read = Todo leído
list-new-articles-appear-here = Los artículos nuevos aparecen aquí a medida que llegan.
list-read-articles-are-hidden = El filtro «Solo sin leer» oculta los artículos leídos.
list-no-articles = No hay artículos
list-refresh-ask-some-now = Actualiza para buscar alguno ahora.
list-search-everywhere = Buscar en todo
list-show-read-articles = Mostrar los leídos
list-row-read = { $title }, leído
list-row-unread = { $title }, sin leer
list-row-read-starred = { $title }, leído, favorito
list-row-unread-starred = { $title }, sin leer, favorito
list-month-pattern = %b %Y
list-day-pattern = %-d %b
list-updated = Modificado
list-open-page = Abrir su página
list-backlog = { $count } artículos sin leer tienen más de una semana o no tienen fecha. ¿Quieres marcarlos como leídos y empezar de cero?
list-backlog-mark = Marcarlos leídos
list-backlog-keep = Dejarlos sin leer
list-layout = Diseño
list-new-above = { $count ->
        [one] { $count } artículo nuevo
       *[other] { $count } artículos nuevos
    } arriba
list-no-highlights = No hay resaltados
list-how-to-highlight = Selecciona palabras de un artículo y pulsa h.
list-quoted = «{ $words }»

## move

move-to-move-to-a-folder = Mover a una carpeta
move-to-folder = Carpeta
move-to-move = Mover

## mute

mute-mute-a-word = Silenciar una palabra
mute-new-articles-with-these = Los artículos nuevos con estas palabras llegan ya leídos. No se elimina nada.
mute-words = Palabras
mute-only-for-a-week = Solo una semana
mute-mute = Silenciar

## palette

palette-saved-search = Búsqueda guardada
palette-tag = Etiqueta
palette-folder = Carpeta
palette-feed = Fuente
palette-commands = Comandos
palette-type-command-or-feeds = Escribe un comando o el nombre de una fuente
palette-picture = Imagen
palette-enlarge = Ampliar
palette-links-and-pictures = Enlaces e imágenes
palette-type-words-link = Escribe el texto de un enlace
palette-there-are-none-here = Aquí no hay ninguno.
palette-nothing-has-that-name = No hay nada con ese nombre.
palette-place = Vista

## prepare

prepare-prepare-for-offline = Preparar uso sin conexión
prepare-fetches-images-views-unread = Obtiene las imágenes de los artículos sin leer de esta vista y el texto completo de los que llegaron como extracto.
prepare-disk-budget = Cuota de disco
prepare-download-episodes-too = Descargar también episodios
prepare-prepare = Preparar

## reader

reader-article = Artículo
reader-copy = Copiar
reader-season-and-episode = Temporada { $season }, episodio { $episode }
reader-episode = Episodio { $episode }
reader-reading-time = { $minutes } min de lectura
reader-earlier = Anterior
reader-changes-since = Cambios desde esta fecha: { $when }
reader-hide-changes = Ocultar cambios
reader-changed = Modificado por su editor; { $count ->
        [one] se conserva { $count } versión anterior
       *[other] se conservan { $count } versiones anteriores
    }
reader-show-changes = Mostrar cambios
reader-fetching-the-full-text = Obteniendo el texto completo…
reader-full-text-from-site = Texto completo del sitio
reader-show-the-feeds-text = Ver texto de la fuente
reader-the-feeds-own-text = Texto de la fuente
reader-show-the-full-text = Ver texto completo
reader-stored-text-damaged-so = Su texto guardado está dañado, así que se vuelve a pedir a la fuente
reader-fetch-the-full-text = Obtener texto completo
reader-try-again = Reintentar
reader-feed-sent-no-text = La fuente no envió texto
reader-also-in = También en { $feeds }
reader-tagged = Etiquetas: { $tags }
reader-rule = Regla: { $rules }
reader-comments = Comentarios
reader-comment-count = { $count ->
        [one] { $count } comentario
       *[other] { $count } comentarios
    }
reader-download = Descargar
reader-download-file = Descargar { $name }
reader-no-full-text = No se pudo obtener el texto completo. { $why }
reader-article-not-changed-since = Este artículo no ha cambiado desde que llegó.
reader-selected = { $selected ->
        [one] { $selected } artículo seleccionado
       *[other] { $selected } artículos seleccionados
    }
reader-choose-one-from-list = Elige uno de la lista.
reader-hint-next = Pulsa { $keys } para ir al siguiente sin leer.
reader-hint-help = Pulsa { $keys } para ver todos los atajos.
reader-no-article-is-open = Ningún artículo abierto
reader-mark-unread = Marcar sin leer
reader-mark-read = Marcar leído
reader-unstar = Quitar favorito
reader-star = Favorito
reader-more = Más
reader-close-find = Cerrar búsqueda
reader-next-match = Siguiente
reader-previous-match = Anterior
reader-no-matches = Sin resultados
reader-match-number = { $number } de { $count }
reader-find-in-article = Buscar en el artículo
reader-embed-opens = Abre { $site } en tu navegador
reader-copy-code = Copiar código
reader-copied = Copiado.
reader-open-link-in-browser = Abrir enlace en navegador
reader-copy-link-address = Copiar enlace
reader-download-link = Descargar enlace
reader-open-image-in-browser = Abrir imagen en navegador
reader-copy-image-address = Copiar enlace de imagen
reader-download-image = Descargar imagen
reader-image = Imagen
reader-plays-when-enlarged = Se anima al ampliarla
reader-toolbar-title = Leyendo { $title }
reader-go-to-note = Ir a la nota
reader-play = Reproducir
reader-fold-hide = Ocultar
reader-fold-show = Mostrar
reader-opens-original = Abre el artículo original
reader-embed-plays = Se reproduce desde { $site } en tu navegador
reader-show-spoiler = Mostrar el spoiler
reader-task-done = Hecho
reader-task-open = Pendiente
reader-only-address-saved = Solo se guardó la dirección de esta página.
reader-back-to-list = Volver a la lista
reader-show-notes = Mostrar
reader-highlights-absent = { $absent ->
        [one] { $absent } resaltado no está
       *[other] { $absent } resaltados no están
    } en este texto.
reader-save-for-later = Guardar para luego
reader-chapters = Capítulos
reader-transcript = Transcripción
reader-has-transcript = Tiene transcripción.
reader-open-page-of = Abrir la página: { $title }
reader-show-transcript = Mostrar

## remedy

remedy-retry = Reintentar
remedy-try-once-now = Probar ahora
remedy-reload-in-full = Recargar entera
remedy-sign-in = Iniciar sesión…
remedy-trust-this-certificate = Confiar en este certificado…
remedy-use-the-other-encoding = Usar la otra codificación
remedy-edit-address = Editar dirección…
remedy-unsubscribe = Dejar de seguir
remedy-choose-list = Elegir la lista…

## report

report-marked-read = { $count ->
        [one] { $count } artículo marcado como leído
       *[other] { $count } artículos marcados como leídos
    }.
report-marked-unread = { $count ->
        [one] { $count } artículo marcado como no leído
       *[other] { $count } artículos marcados como no leídos
    }.
report-marked-starred = { $count ->
        [one] { $count } artículo añadido
       *[other] { $count } artículos añadidos
    } a Favoritos.
report-marked-unstarred = { $count ->
        [one] { $count } artículo quitado
       *[other] { $count } artículos quitados
    } de Favoritos.
report-tagged = { $count ->
        [one] { $count } artículo etiquetado
       *[other] { $count } artículos etiquetados
    }.
report-untagged = Etiqueta quitada de { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }.
report-renamed = Se renombró «{ $name }».
report-moved = Se movió «{ $name }».
report-paused = Se pausó «{ $name }».
report-resumed = Se reanudó «{ $name }».
report-configured = Se cambiaron los ajustes de «{ $name }».
report-address-changed = Se cambió la dirección de «{ $name }».
report-merged = Se combinó «{ $name }» con la fuente de su nueva dirección.
report-sign-in-saved = Credenciales de «{ $name }» guardadas.
report-sign-in-forgotten = Credenciales de «{ $name }» olvidadas.
report-folder-created = Carpeta «{ $name }» creada.
report-empty-folder-removed = Carpeta quitada.
report-folder-removed = Carpeta quitada, y { $feeds ->
        [one] { $feeds } fuente movida
       *[other] { $feeds } fuentes movidas
    } a la papelera.
report-unsubscribed = Has dejado de seguir «{ $name }», que estará { $days } días en la papelera.
report-unsubscribed-feeds = { $count ->
        [one] { $count } fuente movida
       *[other] { $count } fuentes movidas
    } a la papelera.
report-restored-feeds = { $count ->
        [one] { $count } fuente restaurada
       *[other] { $count } fuentes restauradas
    } de la papelera.
report-purged = { $count ->
        [one] { $count } fuente eliminada
       *[other] { $count } fuentes eliminadas
    } para siempre.
report-removed-expired = { $count ->
        [one] { $count } artículo antiguo eliminado
       *[other] { $count } artículos antiguos eliminados
    }.
report-search-saved = Búsqueda guardada en la barra lateral.
report-search-removed = Se quitó la búsqueda guardada.
report-rule-saved = Regla { $id } guardada: { $rule }
report-rule-exists = La regla { $id } ya hace eso, durante el mismo tiempo o más: { $rule }
report-rule-removed = Se quitó la regla { $rule }
report-rule-applied = Se aplicó la regla, que coincide con { $matches ->
        [one] { $matches } artículo
       *[other] { $matches } artículos
    }.
report-settings-saved = Ajustes cambiados.
report-added = Se añadió «{ $title }» con { $entries ->
        [one] { $entries } artículo
       *[other] { $entries } artículos
    }.
report-added-unchecked = Se añadió «{ $title }». Sus artículos llegarán cuando se pueda consultar.
report-already-followed = Ya sigues «{ $title }».
report-imported = { $added ->
        [one] { $added } fuente añadida
       *[other] { $added } fuentes añadidas
    }.
report-imported-some = { $added ->
        [one] { $added } fuente añadida
       *[other] { $added } fuentes añadidas
    } y { $skipped ->
        [one] { $skipped } omitida
       *[other] { $skipped } omitidas
    }.
report-refreshed = { $done ->
        [one] { $done } fuente consultada
       *[other] { $done } fuentes consultadas
    }: { $new ->
        [one] { $new } artículo nuevo
       *[other] { $new } artículos nuevos
    }, { $not_modified } sin cambios (304), { $failed } con error.
report-refreshed-with-holds = { $done ->
        [one] { $done } fuente consultada
       *[other] { $done } fuentes consultadas
    }: { $new ->
        [one] { $new } artículo nuevo
       *[other] { $new } artículos nuevos
    }, { $not_modified } sin cambios (304), { $failed } con error, { $held } en pausa.
report-exported-feeds = { $count ->
        [one] { $count } fuente exportada
       *[other] { $count } fuentes exportadas
    } a { $path }.
report-exported-articles = { $count ->
        [one] { $count } artículo exportado
       *[other] { $count } artículos exportados
    } a { $path }.
report-exported-files = { $copied ->
        [one] { $copied } archivo exportado
       *[other] { $copied } archivos exportados
    } a { $path }.
report-exported-some-files = { $copied ->
        [one] { $copied } archivo exportado
       *[other] { $copied } archivos exportados
    } a { $path }; { $identical ->
        [one] { $identical } ya estaba
       *[other] { $identical } ya estaban
    } allí.
report-nothing-to-export = No hay descargas terminadas que exportar.
report-downloaded = { $count ->
        [one] { $count } archivo descargado
       *[other] { $count } archivos descargados
    }.
report-cancelled-downloads = { $count ->
        [one] { $count } descarga cancelada
       *[other] { $count } descargas canceladas
    }.
report-verified = { $files ->
        [one] { $files } archivo verificado
       *[other] { $files } archivos verificados
    }: todo intacto.
report-verified-some = { $files ->
        [one] { $files } archivo verificado
       *[other] { $files } archivos verificados
    }: { $bad ->
        [one] { $bad } ha cambiado o falta
       *[other] { $bad } han cambiado o faltan
    }.
report-deleted = Se eliminó «{ $title }».
report-left-file = { $path } no es el archivo que se descargó, así que se ha dejado ahí.
report-folder-set = Carpeta de descargas cambiada.
report-folder-set-and-moved = Carpeta de descargas cambiada, y { $moved ->
        [one] { $moved } archivo movido
       *[other] { $moved } archivos movidos
    } a ella.
report-nothing-to-prepare = Aquí no hay nada sin leer, así que no hay nada que preparar.
report-prepared = Disponibles sin conexión: { $ready } de { $unread ->
        [one] { $unread } artículo
       *[other] { $unread } artículos
    } sin leer.
report-prepared-with-episodes = Disponibles sin conexión: { $ready } de { $unread ->
        [one] { $unread } artículo
       *[other] { $unread } artículos
    } sin leer. En Descargas hay { $episodes ->
        [one] { $episodes } episodio
       *[other] { $episodes } episodios
    }.
report-backed-up = Copia de seguridad creada en { $path }.
report-restored-backup = Se restauró { $path }.
report-about-feed = { $title }: { $what }
report-not-checked = No se consultó { $title }. { $why }
report-also-offered = La página también ofrece { $url } { $title }
report-skipped-followed = Se omitió «{ $name }»: ya la sigues.
report-skipped-address = Se omitió «{ $name }». { $why }
report-skipped-folder = Se omitió la carpeta «{ $name }», que no contiene fuentes.
report-looks-private = La dirección de «{ $title }» parece privada, así que no compartas esta lista.
report-left-out-private = Se omitió «{ $title }», cuya dirección parece privada.
report-not-downloaded = No se descargó «{ $title }». { $why }
report-download-paused = «{ $title }» está en pausa.
report-download-cancelled = Se canceló una descarga.
report-not-exported = No se exportó «{ $title }». { $why }
report-not-moved = No se movió «{ $title }». { $why }
report-file-changed = «{ $title }» ha cambiado desde que se descargó.
report-file-missing = Falta «{ $title }».
report-damaged-article = El texto guardado de «{ $title }» está dañado. Se volverá a obtener en la próxima actualización.
report-set-aside = La biblioteca anterior se conserva como { $path }.
report-job-working = Trabajando
report-job-waiting = Esperando a otro proceso de Dripfeed, que ocupa la biblioteca y no responde
report-job-upgrading = Migrando la biblioteca
report-job-refreshing = Actualizando
report-job-downloading = Descargando { $files_left ->
        [one] { $files_left } archivo
       *[other] { $files_left } archivos
    }
report-job-exporting-files = Exportando
report-job-exporting-articles = Exportando artículos
report-job-moving = Moviendo archivos
report-job-verifying = Verificando
report-job-preparing = Preparando el uso sin conexión
report-signed-in = Sesión iniciada en { $name }: { $feeds ->
        [one] { $feeds } fuente
       *[other] { $feeds } fuentes
    }, { $entries ->
        [one] { $entries } artículo nuevo
       *[other] { $entries } artículos nuevos
    }.
report-moved-to-account = { $feeds ->
        [one] { $feeds } fuente movida
       *[other] { $feeds } fuentes movidas
    } a { $name }.
report-account-removed-feeds-kept = Se quitó la cuenta { $name }. Sus fuentes ahora son locales.
report-account-removed = Se quitó la cuenta { $name }. Sus fuentes están en la papelera, y sus artículos favoritos y etiquetados se conservan.
report-synced = { $synced ->
        [one] { $synced } cuenta sincronizada
       *[other] { $synced } cuentas sincronizadas
    }: { $new ->
        [one] { $new } novedad
       *[other] { $new } novedades
    }.
report-refreshed-and-synced = { $feeds } { $synced ->
        [one] { $synced } cuenta sincronizada
       *[other] { $synced } cuentas sincronizadas
    }.
report-sync-failed = { $name } no se sincronizó por completo. { $why }
report-job-syncing = Sincronizando
report-job-importing = Importando
report-configured-feeds = Se guardaron los ajustes de { $count ->
        [one] { $count } fuente
       *[other] { $count } fuentes
    }.
report-moved-feeds = { $count ->
        [one] { $count } fuente o carpeta movida
       *[other] { $count } fuentes y carpetas movidas
    }.
report-arranged = Se cambió el orden de fuentes y carpetas.
report-checked = { $title }: { $result }
report-synced-account = Se sincronizó { $name }: { $new ->
        [one] { $new } artículo nuevo
       *[other] { $new } artículos nuevos
    }.
report-sent = { $count ->
        [one] { $count } artículo enviado
       *[other] { $count } artículos enviados
    } a { $target }.
report-target-saved = «{ $name }» ya está en «Enviar a».
report-target-removed = Se quitó «{ $name }» de «Enviar a».
report-file-saved = Se descargó { $path }.
report-prefetched = Se pidió el texto completo o las imágenes de { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }.
report-not-sent = No se envió «{ $title }» a { $target }. { $error }
report-page-saved = Se guardó «{ $title }».
report-page-waiting = Se guardó «{ $title }». Su texto se obtendrá cuando sea posible.
report-page-known = Ya habías guardado «{ $title }».
report-backfilled = { $count ->
        [one] Se cargó { $count } publicación anterior
       *[other] Se cargaron { $count } publicaciones anteriores
    } de { $title }.
report-highlighted = Texto resaltado.
report-highlight-removed = Resaltado quitado.
report-note-saved = Nota guardada.
report-job-backfilling = Cargando publicaciones anteriores: { $posts } hasta ahora
report-up-next-changed = Cola modificada.
report-added-to-up-next = { $count ->
        [one] { $count } episodio añadido
       *[other] { $count } episodios añadidos
    } a la cola.
report-played = «{ $title }» marcado como escuchado.
report-unplayed = «{ $title }» marcado como no escuchado.
report-job-playing = Reproduciendo
report-passed-over = Se saltó «{ $title }». { $why }

## retention

retention-for-a-week = Una semana
retention-for-a-month = Un mes
retention-for-3-months = 3 meses
retention-for-a-year = Un año
retention-preview = Esto elimina ahora { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }. El plazo cuenta desde que lees cada uno. Los artículos sin leer, favoritos, etiquetados y descargados se conservan siempre.
retention-counting = Contando…

## rules

rules-mark-it-read = Marcarlo leído
rules-star-it = Hacerlo favorito
rules-download-its-files = Descargar sus archivos
rules-notify-me = Avisarme
rules-tag-it = Etiquetarlo { $name }
rules-broken = No se ejecuta por un término desconocido: { $rule }
rules-until = { $rule } (caduca: { $day })
rules-remove = Quitar la regla { $query }
rules-edit = Editar la regla { $query }
rules-rules-use-search-language = Las reglas usan la sintaxis de búsqueda, por ejemplo: feed:weekly "release notes" -beta
rules-matches = Coincide con { $count ->
        [one] { $count } artículo existente
       *[other] { $count } artículos existentes
    }.
rules-rules = Reglas
rules-if-an-article-matches = Si un artículo coincide con
rules-a-search = Una búsqueda
rules-then = Entonces
rules-tag = Etiqueta
rules-save-rule = Guardar regla
rules-apply-to-stored-articles = Aplicar a artículos existentes
rules-send-it = Enviarlo a { $name }
rules-give-a-tag = Etiquetarlo
rules-for-new-articles = Una regla guardada se aplica a los artículos que lleguen a partir de ahora.

## settings

settings-check-feeds-automatically = Consultar fuentes automáticamente
settings-schedule = Frecuencia
settings-by-how-often-each = Según cuánto publiquen
settings-pace-at-one-host = Ritmo por host
settings-pace = Una solicitud cada { $seconds } s
settings-proxy = Proxy
settings-from-the-environment = Según el entorno
settings-none = Ninguno
settings-at-this-address = En esta dirección
settings-proxy-address = Dirección del proxy
settings-proxy-hint = http://host:8080 o socks5://host:1080
settings-load-remote-images-site = Cargar imágenes remotas e iconos de sitios
settings-image-cache = Caché de imágenes
settings-folder = Carpeta
settings-backups = Copias
settings-keep-passwords-private-file = Guardar contraseñas en un archivo privado
settings-they-are-otherwise-systems = Si no, se guardan en el llavero del sistema, que una actualización lanzada por cron no puede desbloquear.
settings-keep-read-articles = Conservar los leídos
settings-for-ever = Siempre
settings-apply-and-remove = Aplicar y eliminar
settings-theme = Tema
settings-follow-the-system = Como el sistema
settings-light = Claro
settings-dark = Oscuro
settings-text-size = Tamaño de letra
settings-pixels = px
settings-column-width = Ancho de columna
settings-interface-zoom = Zoom de interfaz
settings-mark-rows-read-as = Marcar filas como leídas al desplazarse
settings-download-folder = Carpeta de descargas
settings-choose = Elegir…
settings-use-the-usual-folder = Usar la carpeta habitual
settings-at-the-same-time = A la vez
settings-download-count = { $count ->
        [one] { $count } descarga
       *[other] { $count } descargas
    }
settings-speed-limit = Velocidad máx.
settings-settings = Ajustes
settings-reading = Lectura
settings-fetching = Consultas
settings-downloading = Descargas
settings-library = Biblioteca
settings-keys = Atajos de teclado…
settings-accounts = Cuentas
settings-lists = Lista habitual
settings-keep-running = Seguir en ejecución al cerrar la ventana
settings-start-at-login = Abrir al iniciar sesión
settings-login-failed = No se pudo cambiar la apertura al iniciar sesión: { $detail }
settings-keep-running-explained = Para recuperar la ventana, usa el icono de la bandeja o vuelve a abrir Dripfeed. «Salir» lo cierra todo.
settings-metered = Descargar sin preguntar en conexiones de uso medido
settings-language = Idioma
settings-no-limit = Sin límite

## sidebar

sidebar-feeds = Fuentes
sidebar-menu = Menú
sidebar-place-all = { $name }, { $count } en total
sidebar-place-unseen = { $name }, { $count } sin ver
sidebar-place-unread = { $name }, { $count } sin leer
sidebar-open-folder = Abrir { $name }
sidebar-close-folder = Cerrar { $name }
sidebar-paused = En pausa
sidebar-trash-row = Papelera, { $count ->
        [one] { $count } fuente
       *[other] { $count } fuentes
    }
sidebar-trash = Papelera
sidebar-resume = Reanudar
sidebar-pause = Pausar
sidebar-unsubscribe = Dejar de seguir
sidebar-remove-folder = Quitar carpeta…
sidebar-edit = Editar…
sidebar-remove = Quitar
sidebar-remove-tag = Quitar etiqueta
sidebar-folder-settings = Ajustes de sus fuentes…
sidebar-local = En este equipo
sidebar-tags-and-searches = Etiquetas y búsquedas
sidebar-place-articles = { $name }, { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }

## sign

sign-in-user-name = Usuario
sign-in-password = Contraseña
sign-in-or-a-bearer-token = O un token Bearer
sign-in-title = Iniciar sesión en { $title }
sign-in-trying = Probando…
sign-in-sign-in = Iniciar sesión

## state

state-never-checked = nunca consultada
state-posts-often = publica a menudo
state-posts-daily = publica a diario
state-posts-weekly = publica cada semana
state-posts-rarely = publica poco
state-your-interval = tu intervalo
state-articles-were-missed = se perdieron artículos
state-servers-max-age = max-age del servidor
state-feeds-own-hint = lo indica la fuente
state-feeds-quiet-hours = descanso de la fuente
state-backing-off = espaciando intentos
state-never-answers-304 = nunca responde 304
state-server-asked = lo pidió el servidor
state-feed-is-gone = ya no existe
state-keyring-locked = Llavero bloqueado
state-failed = Error
state-not-checked-yet = Aún sin consultar
state-unchanged = 304 Sin cambios
state-nothing-new = 200, nada nuevo
state-new = 200, { $count ->
        [one] { $count } nuevo
       *[other] { $count } nuevos
    }
state-no-validators = ninguna
state-log-redirect = { $status } a { $url }
state-log-result = { $result } ({ $millis } ms, { $bytes } bytes, intentos: { $attempts })
state-log-sent = enviado: { $headers }
state-log-received = recibido: { $headers }

## status

status-bar-downloads = Descargas
status-bar-queued = { $queued } en cola
status-bar-downloading = Descargando { $running } · { $amount }
status-bar-stop = Detener
status-bar-working-offline = Modo sin conexión
status-bar-refreshing = Actualizando, { $done } de { $total }
status-bar-paused = { $cause }: consultas en pausa
status-bar-refreshed-at = Actualizado a las { $time }
status-bar-refreshed-ago = Actualizado { $ago }
status-bar-not-refreshed-yet = Aún sin actualizar
status-bar-new = { $new ->
        [one] { $new } nuevo
       *[other] { $new } nuevos
    }
status-bar-unchanged = { $not_modified } de { $done } sin cambios (304)
status-bar-late = { $late } con retraso
status-bar-failed = { $failed } con error
status-bar-syncing = Sincronizando { $done } de { $total }
status-bar-not-synced = { $name }: { $cause }

## tags

tags-title = Etiquetar { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }
tags-new-tag = Nueva etiqueta
tags-a-new-tag = Buscar o añadir etiqueta
tags-enter-adds = Intro añade «{ $name }».

## toast

toast-dismiss = Cerrar

## trash

trash-trash = Papelera
trash-the-trash-is-empty = La papelera está vacía.
trash-explanation = Las fuentes que quitas permanecen aquí { $days } días, con sus artículos y el estado de estos.
trash-empty-trash = Vaciar papelera…
trash-empty-text = Esto elimina para siempre { $count ->
        [one] { $count } fuente
       *[other] { $count } fuentes
    } y sus artículos. Se conservan los artículos favoritos y etiquetados y los archivos descargados.
trash-empty-the-trash = ¿Vaciar la papelera?
trash-delete-for-good = Eliminar del todo
trash-restore-all = Restaurar todo
trash-restore = Restaurar
trash-restore-feed = Restaurar { $title }
trash-time-left = { $span } rest.

## type

type-sans = Sans
type-serif = Serif
type-typeface = Tipo de letra
type-line-height = Interlineado

## typography

typography-typography-title = Letra

## unit

unit-bytes = { $size } B
unit-kilobytes = { $size } kB
unit-megabytes = { $size } MB
unit-gigabytes = { $size } GB
unit-speed = { $size }/s
unit-part-of = { $part } de { $whole }
unit-percent = { $share }{"\u00A0"}%
unit-seconds = { $count } s
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
unit-just-now = ahora mismo
unit-ago = hace { $span }
unit-now = ahora
unit-from-now = en { $span }
unit-today = Hoy
unit-yesterday = Ayer
unit-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
unit-months-short = ene, feb, mar, abr, may, jun, jul, ago, sept, oct, nov, dic
unit-weekdays = lunes, martes, miércoles, jueves, viernes, sábado, domingo
unit-thousands-separator = .
unit-decimal-separator = ,
unit-day-pattern = %A, %-d de %B
unit-day-and-year-pattern = %-d de %B de %Y
unit-time-pattern = %H:%M
unit-day-and-time = { $day }, { $time }

## welcome

welcome-follow-site-by-pasting = Sigue un sitio pegando su dirección, sincroniza con tu propio servidor o importa desde otro lector. También puedes soltar su biblioteca o un archivo OPML en esta ventana.
welcome-welcome-to-dripfeed = Te damos la bienvenida a Dripfeed
welcome-add-a-feed = Añadir fuente…
welcome-readers-found = O trae tus fuentes, artículos y favoritos. El otro lector queda como está.
welcome-import-from = Importar de { $program }

## window

window-asks-to-sign-in = «{ $title }» pide usuario y contraseña.
window-sign-in = Iniciar sesión…
window-nothing-was-chosen = No se eligió nada.
window-type-a-path = Escribir ruta…
window-type-path-file = Escribe la ruta del archivo.
window-type-path-file-write = Escribe la ruta del archivo de destino.
window-type-path-folder = Escribe la ruta de la carpeta.
window-continue = Continuar
window-path = Ruta
window-file-exists = { $path } ya existe.
window-replace-the-file = ¿Reemplazar el archivo?
window-replace = Reemplazar
window-restore-text = { $path } reemplazará a la biblioteca. La biblioteca actual se guardará aparte en su carpeta.
window-restore-this-backup = ¿Restaurar esta copia de seguridad?
window-restore = Restaurar
window-private-text = { $count ->
        [one] La dirección de { $count } fuente parece privada
       *[other] Las direcciones de { $count } fuentes parecen privadas
    }: { $names }. Incluye esas direcciones para cambiar de lector y omítelas si vas a compartir la lista.
window-export-private-feeds-too = ¿Exportar también las fuentes privadas?
window-export-all = Exportar todo
window-leave-them-out = Omitirlas
window-move-files-text = Tienes { $count ->
        [one] { $count } archivo descargado
       *[other] { $count } archivos descargados
    }. Dripfeed no pierde de vista los que dejes donde están.
window-move-files-new-folder = ¿Mover los archivos a la nueva carpeta?
window-move-files = Moverlos
window-leave-them = Dejarlos
window-nothing-more-unread-here = Aquí no queda nada sin leer.
window-saved-search = Búsqueda guardada
window-save = Guardar
window-name = Nombre
window-query = Búsqueda
window-new-folder = Nueva carpeta
window-create = Crear
window-saved-search-looks-everywhere = Una búsqueda guardada busca en todo. Acótala con feed:, tag: o is:unread.
window-rename-feed = Renombrar fuente
window-rename = Renombrar
window-leave-empty-use-feeds = Déjalo vacío para usar el nombre de la propia fuente.
window-rename-folder = Renombrar carpeta
window-rename-tag = Renombrar etiqueta
window-remove-folder-text = Esto mueve a la papelera { $feeds ->
        [one] { $feeds } fuente
       *[other] las { $feeds } fuentes
    } que contiene. Los artículos favoritos y etiquetados se quedan donde están.
window-remove-folder-title = ¿Quitar «{ $name }»?
window-remove-and-unsubscribe = Quitar y dejar de seguir
window-choose-feed-sidebar-first = Elige primero una fuente en la barra lateral.
window-trust-text = Confía en él solo si el servidor es tuyo y su certificado tiene esta huella SHA-256: { $sha256 }
window-trust-title = ¿Confiar en el certificado de { $host }?
window-trust = Confiar
window-open-an-article-first = Abre primero un artículo.
window-choose-an-article-first = Elige primero un artículo.
window-article-no-web-page = Este artículo no tiene página web.
window-too-many-to-open = Se abren como máximo { $limit } artículos a la vez.
window-copied = Copiado.
window-there-no-file-here = Aquí no hay ningún archivo. Los enlaces y las imágenes se descargan desde su menú.
window-details = Detalles
window-undo = Deshacer
window-today = Hoy
window-unread = Sin leer
window-starred = Favoritos
window-updated = Modificados
window-all = Todos
window-there-nothing-undo = No hay nada que deshacer.
window-cannot-undo = Esto no se puede deshacer: { $change }
window-been-undone-already = Eso ya se ha deshecho.
window-nothing-left-to-undo = No quedaba nada que deshacer de esto: { $change }
window-undone = Deshecho: { $change }
window-export-subscriptions = Exportar suscripciones
window-export-downloads-folder = Exportar descargas a una carpeta
window-export-articles-folder = Exportar artículos a una carpeta
window-back-up-the-library = Crear una copia de la biblioteca
window-restore-a-backup = Restaurar una copia de seguridad
window-choose-the-download-folder = Elegir la carpeta de descargas
window-notification = { $count ->
        [one] { $count } artículo nuevo
       *[other] { $count } artículos nuevos
    }
window-only-http-https-mailto = Solo se abren enlaces http, https y mailto.
window-cannot-open = Este escritorio no tiene ningún programa para abrirlo: { $detail }.
window-no-comments = Este artículo no tiene página de comentarios.
window-signed-out = La sesión de { $name } está cerrada y no se sincronizará hasta que vuelvas a iniciarla.
window-no-account = Aún no hay ninguna cuenta.
window-no-local-feeds = Aquí no hay ninguna fuente local que mover.
window-remove-account-text = En su servidor no cambia nada. Sus fuentes pueden quedarse aquí con sus artículos y obtenerse de sus editores, o ir a la papelera. Los artículos favoritos y etiquetados se conservan en ambos casos.
window-remove-account-unsent = { $text } { $pending ->
        [one] { $pending } marca no ha llegado al servidor y ya no llegará
       *[other] { $pending } marcas no han llegado al servidor y ya no llegarán
    }.
window-remove-account-title = ¿Quitar la cuenta { $name }?
window-keep-feeds = Conservar como locales
window-trash-feeds = Mover fuentes a la papelera
window-import = Importar una lista de fuentes, una biblioteca o una exportación
window-export-articles = Exportar artículos
window-nothing-that-old = Aquí no hay nada tan antiguo.
window-remove-selected-title = ¿Quitar las fuentes y carpetas seleccionadas?
window-remove-selected-text = Esto mueve { $feeds ->
        [one] { $feeds } fuente
       *[other] { $feeds } fuentes
    } a la papelera. Los artículos favoritos y etiquetados se quedan donde están.
window-select-words-first = Selecciona primero algunas palabras del artículo.
window-page-address = Dirección o archivo
window-save-a-page = Guardar página
window-choose-saved-page = Elige primero una página guardada.
window-remove-saved-text = { $count ->
        [one] Esta página se eliminará para siempre, salvo que sea favorita o tenga
       *[other] Estas { $count } páginas se eliminarán para siempre, salvo las que sean favoritas o tengan
    } etiquetas o resaltados.
window-remove-saved = ¿Quitar de Guardados?
window-saving-page = Guardando la página…
window-highlights = Resaltados
window-not-a-page = Indica una dirección web, como example.org/story, o la ruta de una página guardada.
window-remove = Quitar

account-move-title = Mover { $count ->
        [one] una fuente
       *[other] { $count } fuentes
    } a una cuenta
account-move-text = El servidor se suscribe y se encarga de las consultas a partir de entonces. Tus leídos y favoritos se trasladan a los artículos que tenga, y los más antiguos se quedan aquí. Si no puede consultar una fuente, esta sigue siendo local. Salvo que elijas una carpeta, la de cada fuente conserva su nombre.
account-account = Cuenta
account-server = Servidor
account-password = Contraseña de API
account-add-title = Añadir una cuenta
account-about = Sincroniza con tu servidor Miniflux o FreshRSS. Basta con la dirección de su página de inicio. La contraseña es la que definiste para su API de Google Reader, y no se guarda.
account-none-yet = Una cuenta mantiene tus fuentes, leídos y favoritos sincronizados con un servidor Miniflux o FreshRSS y, por tanto, con tu teléfono.
account-move-all = Mover las fuentes locales…
account-user-at = { $user } en { $url }
account-sync-now = Sincronizar
account-sign-in-again = Volver a entrar…
account-remove = Quitar cuenta…

export-chosen = { $count ->
        [one] El artículo seleccionado
       *[other] Los { $count } artículos seleccionados
    }
export-view = { $count ->
        [one] El artículo de esta lista
       *[other] Los { $count } de esta lista
    }
export-library = Toda la biblioteca
export-articles = Artículos
export-json-lines = JSON Lines
export-markdown = Markdown
export-html = HTML
export-format = Formato
export-about-json-lines = Un solo archivo con los artículos, sus fuentes, marcas y etiquetas, que «Importar» puede volver a leer. Contiene las direcciones de las fuentes privadas.
export-about-markdown = Un archivo por artículo, con sus resaltados y notas. Al volver a exportar se respeta lo que hayas escrito alrededor.
export-about-html = Una página por artículo, con sus imágenes incluidas.
export-export = Exportar…
export-epub = Libro EPUB
export-about-epub = Un libro para lector electrónico, con índice e imágenes.

import-nothing-new = No había nada nuevo que importar.
import-articles = { $articles ->
        [one] { $articles } artículo importado
       *[other] { $articles } artículos importados
    }.
import-starred-articles = { $articles ->
        [one] { $articles } artículo importado
       *[other] { $articles } artículos importados
    }, con { $starred ->
        [one] { $starred } favorito
       *[other] { $starred } favoritos
    }.
import-feeds = Se importaron { $feeds ->
        [one] { $feeds } fuente
       *[other] { $feeds } fuentes
    } y { $articles ->
        [one] { $articles } artículo
       *[other] { $articles } artículos
    }.
import-feeds-and-stars = Se importaron { $feeds ->
        [one] { $feeds } fuente
       *[other] { $feeds } fuentes
    } y { $articles ->
        [one] { $articles } artículo
       *[other] { $articles } artículos
    }, con { $starred ->
        [one] { $starred } favorito
       *[other] { $starred } favoritos
    }.
import-known = { $known ->
        [one] { $known } artículo ya estaba
       *[other] { $known } artículos ya estaban
    } aquí, y { $marked ->
        [one] { $marked } recibió
       *[other] { $marked } recibieron
    } marcas o etiquetas.
import-left-not-a-feed = Se omitió «{ $name }»: es una búsqueda, un comando o un archivo, no una fuente de la web.
import-left-deleted = { $count ->
        [one] Se omitió { $count } artículo
       *[other] Se omitieron { $count } artículos
    } que habías eliminado.
import-left-unfollowed = { $count ->
        [one] Se omitió { $count } artículo no favorito
       *[other] Se omitieron { $count } artículos no favoritos
    } cuya fuente no está entre las importadas.
import-left-files = { $count ->
        [one] Se dejó { $count } archivo descargado donde estaba
       *[other] Se dejaron { $count } archivos descargados donde estaban
    }.
import-left-filters = { $count ->
        [one] Se omitió { $count } filtro o carpeta
       *[other] Se omitieron { $count } filtros o carpetas
    } de búsqueda. Aquí eso se hace con reglas y búsquedas guardadas.
import-left-rows = { $count ->
        [one] Se omitió { $count } fila
       *[other] Se omitieron { $count } filas
    } sin dirección web.
import-left-other-files = { $count ->
        [one] Se omitió { $count } archivo que no es
       *[other] Se omitieron { $count } archivos que no son
    } de ninguna exportación conocida: { $names }

sync-wrong-password = { $host } rechazó el usuario o la contraseña. Pide la contraseña de la API, que no es la de sus páginas web: en Miniflux está en Configuración, Integraciones, Google Reader, y en FreshRSS, en Perfil.
sync-signed-out = La sesión en { $host } ha caducado o su contraseña ha cambiado. Vuelve a iniciar sesión. Tus marcas se conservan hasta entonces.
sync-api-disabled = { $host } indica que su API está desactivada o fuera de servicio. En FreshRSS, activa «Permitir acceso API» en Autenticación.
sync-not-a-server = Ningún Miniflux ni FreshRSS responde en esa dirección de { $host }. Indica la dirección de la página de inicio del servidor o la de su API de Google Reader.
sync-bad-answer = { $host } dio a «{ $call }» una respuesta ilegible. No se ha cambiado nada por ello, y la próxima sincronización volverá a preguntar.
sync-feed-refused = { $host } no pudo suscribirse a la fuente. Puede que no encuentre ninguna en esa dirección, que no pueda acceder a ella o que ya la siga.
sync-summary-wrong-password = Contraseña errónea
sync-summary-signed-out = Sesión cerrada
sync-summary-api-disabled = API desactivada
sync-summary-bad-answer = Respuesta ilegible
sync-summary-feed-refused = Fuente rechazada
sync-synced = Sincronizada { $ago }.
sync-not-yet = Aún sin sincronizar.
sync-state-and-pending = { $state } { $pending ->
        [one] { $pending } marca pendiente
       *[other] { $pending } marcas pendientes
    } de envío.
sync-nothing-new = Nada nuevo
sync-result = { $new ->
        [one] { $new } nuevo
       *[other] { $new } nuevos
    }, { $sent ->
        [one] { $sent } marca enviada
       *[other] { $sent } marcas enviadas
    }, { $received ->
        [one] { $received } recibida
       *[other] { $received } recibidas
    }

search-unread = Aún sin leer
search-starred = Favorito
search-downloaded = Con archivo descargado
search-updated = Modificado por su editor
search-enclosure = Con un adjunto
search-after = De la última semana, o desde una fecha
search-before = Más antiguo, o antes de una fecha
search-feed = En una fuente
search-folder = En una carpeta
search-tag = Con tu etiqueta
search-title = En el título
search-author = De un autor
search-category = Clasificado así por su editor
search-highlight = Con un resaltado
search-note = Palabras de tus notas

tray-open = Abrir
tray-title = Dripfeed: { $count } sin leer

watch-notified = Notificado: { $title }
watch-offline = Modo sin conexión: no se consulta nada.
watch-stopped = Detenido.
watch-waiting = Otro Dripfeed ocupa la biblioteca. Esperando a que se cierre.
watch-watching = Vigilando { $folder }.

send-sending = Enviando a { $target }…
send-has-answered = { $target } ha respondido.
send-show = Mostrar
send-close-output = Cerrar la salida
send-copy-output = Copiar la salida
send-no-output = No produjo ninguna salida.
send-more-output = Hay más. Copia la salida para leer el resto.
send-set-up = Configurar comandos…
send-title = Enviar a
send-type-name = Escribe el nombre de un comando
send-edit = Editar { $name }
send-remove = Quitar { $name }
send-name = Nombre
send-name-hint = Ver
send-command = Comando
send-shows-output = Mostrar su salida junto al artículo
send-explained = Recibe la dirección del artículo como último argumento y el artículo como JSON por la entrada estándar. Ningún shell interpreta la línea, así que usa un script para tuberías, variables y ~.
send-save = Guardar comando

page-list = { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }: { $title }
page-type-selectors = Escribir selectores CSS
page-items = Cada artículo
page-title = Su título
page-link = Su enlace
page-date = Su fecha
page-guessed = Automático
page-use-list = Usar esta lista
page-follow = Seguir
page-follow-a-page = Seguir una página
page-explained = Dripfeed puede leer una lista de esta página como si fuera una fuente.
page-nothing-matches = Ningún elemento con enlace coincide con estos selectores.
page-no-date = Sin fecha

highlight-note = Nota sobre este pasaje
highlight-show = Ir allí
highlight-remove = Quitar
highlight-article-note = Nota sobre el artículo
highlight-done = Listo
highlight-gone = Estas palabras ya no están en el artículo.
highlight-title = Resaltados y notas

player-speed-is = Velocidad: { $speed }
player-now-playing = Reproduciendo: { $title }
player-waiting = Esperando la descarga…
player-resume = Reanudar
player-pause = Pausar
player-position = Posición
player-choose-episode = Elige primero un episodio.
player-mark-unplayed = Marcar no escuchado
player-mark-played = Marcar escuchado
player-handed-over = { $why } Se abre en tu propio reproductor.
player-pause-episode = Pausar este episodio
player-time-left = quedan { $time }
player-played = Escuchado
player-up-next = Cola
player-up-next-empty = La cola está vacía. Añade un episodio desde su menú o con q.
player-play-title = Reproducir { $title }
player-remove-title = Quitar { $title }
player-later = Bajar: { $title }
player-earlier = Subir: { $title }
player-player = Reproductor
player-times = { $factor }×
player-speed = Velocidad
player-volume = Volumen
player-sleep-off = No
player-sleep-at = A las { $time }
player-sleep-in = En { $minutes } minutos
player-sleep-after = Tras este episodio
player-sleep = Temporizador

## key

key-control = Ctrl
key-shift = Mayús
key-space = Espacio
key-delete = Supr
key-enter = Intro
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
