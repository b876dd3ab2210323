//! Takes commands from other processes, so that there is one gate for them all.

use super::command::Command;
use super::protocol::{self, Endpoint, FromEngine, FromSender, HEARTBEAT};
use super::reply::Replier;
use super::router::Router;
use crate::model::{Error, Result};
use crate::secrets::random_name;
use crate::tasks::Cancel;
use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{Listener, ListenerOptions, Stream};
use std::io::{BufReader, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// Once the library is closed, a command that has been stored has this long to say so.
const LAST_REPLIES_WITHIN: Duration = Duration::from_secs(2);
/// Drop it only after the library has been closed.
pub struct Server {
    endpoint: Endpoint,
    file: PathBuf,
    stopped: Cancel,
    /// Every command that is under way holds a sender.
    all_answered: Receiver<()>,
    _socket_folder: Option<tempfile::TempDir>,
}

impl Server {
    pub fn start(router: Router) -> Result<Self> {
        let library = &router.context.library;
        let key = random_name()?;
        let own = if cfg!(windows) {
            PathBuf::from(format!(r"\\.\pipe\dripfeed-{}", random_name()?))
        } else {
            library.folder().join("engine.sock")
        };
        let mut endpoint = Endpoint { socket: own, key };
        let mut socket_folder = None;
        let listener = listen(&endpoint).or_else(|_| {
            // The data folder's path may be too long for a socket, or its file system may have none.
            let folder = socket_folder.insert(tempfile::Builder::new().prefix("dripfeed").tempdir()?);
            endpoint.socket = folder.path().join("engine.sock");
            listen(&endpoint)
        });
        let listener = listener.map_err(Error::writing(&endpoint.socket))?;
        let file = Endpoint::file(library);
        publish(&endpoint, &file).map_err(Error::writing(&file))?;
        let stopped = Cancel::default();
        let (busy, all_answered) = mpsc::channel();
        let acceptor = Acceptor { router, key: endpoint.key.clone(), stopped: stopped.clone(), busy };
        std::thread::Builder::new()
            .name("socket".to_owned())
            .spawn(move || acceptor.accept(&listener))
            .map_err(|_| Error::Bug)?;
        Ok(Self { endpoint, file, stopped, all_answered, _socket_folder: socket_folder })
    }
}

fn listen(endpoint: &Endpoint) -> std::io::Result<Listener> {
    // One that is there was left by a process that was killed, since we hold the lock.
    let _ = std::fs::remove_file(&endpoint.socket);
    // The listener may outlive the lock, and must then not remove the next engine's socket.
    ListenerOptions::new().name(endpoint.name()?).reclaim_name(false).create_sync()
}

/// Not synced, since it means nothing after a restart.
fn publish(endpoint: &Endpoint, file: &std::path::Path) -> std::io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(file))?;
    draft.write_all(&serde_json::to_vec(endpoint)?)?;
    Ok(draft.persist(file).map(drop)?)
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.cancel();
        // This wakes the thread that accepts. Whatever fails here, the next engine clears up.
        let _ = self.endpoint.name().and_then(Stream::connect);
        let _ = self.all_answered.recv_timeout(LAST_REPLIES_WITHIN);
        for path in [&self.file, &self.endpoint.socket] {
            let _ = std::fs::remove_file(path);
        }
    }
}

#[derive(Clone)]
struct Acceptor {
    router: Router,
    key: String,
    stopped: Cancel,
    busy: Sender<()>,
}

impl Acceptor {
    fn accept(self, listener: &Listener) {
        for stream in listener.incoming().take_while(|_| !self.stopped.is_cancelled()).flatten() {
            let acceptor = self.clone();
            // Without a thread the connection closes, and its sender tries again.
            let _ =
                std::thread::Builder::new().name("sender".to_owned()).spawn(move || acceptor.serve(Arc::new(stream)));
        }
    }

    fn serve(self, stream: Arc<Stream>) -> Option<()> {
        let mut lines = BufReader::new(&*stream);
        let FromSender::Offer { key, command } = protocol::receive(&mut lines)? else { return None };
        // Through text, since `from_value` would put a second reader for every command into the program.
        let command: Command = match serde_json::from_str(&command.to_string()) {
            _ if key != self.key => return None,
            Ok(command) => command,
            Err(_) => return protocol::send(&stream, &FromEngine::Done(Box::new(Err(Error::OtherVersion)))).ok(),
        };
        protocol::send(&stream, &FromEngine::Ready).ok()?;
        let FromSender::Go = protocol::receive(&mut lines)? else { return None };
        let context = &self.router.context;
        let (remote, reply) = mpsc::channel();
        let replier = Replier::to_other_process(context, remote);
        let ticket = replier.ticket;
        let cancel = replier.cancel.clone();
        let watched = stream.clone();
        let cancel_when_gone = move || {
            protocol::receive::<FromSender>(&mut BufReader::new(&*watched));
            cancel.cancel();
        };
        std::thread::Builder::new().name("sender".to_owned()).spawn(cancel_when_gone).ok()?;
        self.router.route(command, replier);
        let mut closed_for = Duration::ZERO;
        let reply = loop {
            if let Ok(reply) = reply.recv_timeout(HEARTBEAT) {
                break reply;
            }
            closed_for += if self.stopped.is_cancelled() { HEARTBEAT } else { Duration::ZERO };
            if closed_for > LAST_REPLIES_WITHIN / 2 {
                break Err(Error::Closed);
            }
            let progress = context.live.lock().progress.get(&ticket).copied().unwrap_or_default();
            protocol::send(&stream, &FromEngine::Progress(progress)).ok()?;
        };
        let sent = protocol::send(&stream, &FromEngine::Done(Box::new(reply)));
        drop(self.busy);
        sent.ok()
    }
}
