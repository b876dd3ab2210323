//! What passes over the local socket between a process with a command and the one that runs the engine.
//!
//! The sender offers its command, the engine says that it is ready, and only the sender's `Go` starts it. So a command
//! whose sender has given up on a suspended engine cannot run when that wakes.

use super::command::Reply;
use crate::model::Progress;
use crate::store::Library;
use interprocess::local_socket::{GenericFilePath, Name, Stream, ToFsName};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::Duration;

/// While it works on a command, the engine says so this often.
pub const HEARTBEAT: Duration = Duration::from_millis(100);
/// Where the engine listens. It is kept in a file that only the user can read, whose key admits a sender.
#[derive(Clone, Serialize, Deserialize)]
pub struct Endpoint {
    pub socket: PathBuf,
    pub key: String,
}

impl Endpoint {
    pub fn file(library: &Library) -> PathBuf {
        library.folder().join("engine.json")
    }

    pub fn read(library: &Library) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(Self::file(library)).ok()?).ok()
    }

    pub fn name(&self) -> io::Result<Name<'_>> {
        self.socket.as_path().to_fs_name::<GenericFilePath>()
    }
}

#[derive(Serialize, Deserialize)]
pub enum FromSender {
    /// The command stays JSON until the key has been checked, so that one of another version can be told so.
    Offer {
        key: String,
        command: serde_json::Value,
    },
    Go,
}

#[derive(Serialize, Deserialize)]
pub enum FromEngine {
    Ready,
    Progress(Progress),
    Done(Box<Reply>),
}

pub fn send(mut stream: &Stream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    stream.write_all(&line)
}

/// `None` once the other side has gone.
pub fn receive<T: DeserializeOwned>(lines: &mut impl BufRead) -> Option<T> {
    serde_json::from_str(&lines.lines().next()?.ok()?).ok()
}
