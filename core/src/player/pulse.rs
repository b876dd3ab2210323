//! Sound on Linux, by PulseAudio's protocol, which PipeWire serves too. It needs no system library.

use super::sink::{Format, Sink, Speaker};
use crate::model::PlayError;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, ProtocolError};
use std::ffi::CStr;
use std::io::{BufReader, ErrorKind};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

/// Long enough to outlast a busy machine, and short enough for the volume to follow the hand.
const BUFFERED_SECONDS: f64 = 0.5;
const REFILLED_SECONDS: f64 = 0.1;
const SILENCE_LIMIT: Duration = Duration::from_secs(5);
/// Where the server sends sound once there is no device left.
const DUMMY: &CStr = c"auto_null";

pub struct SystemSpeaker;

struct Stream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    format: Format,
    /// Bytes that the server has asked for.
    credit: usize,
    /// When what has been written will have been heard.
    heard_by: Instant,
}

impl Speaker for SystemSpeaker {
    fn open(&self, format: Format) -> Result<Box<dyn Sink>, PlayError> {
        match connect(format) {
            Ok(stream) => Ok(Box::new(stream)),
            Err(_) => Err(PlayError::NoDevice),
        }
    }
}

fn connect(format: Format) -> Result<Stream, ProtocolError> {
    let absent = || std::io::Error::from(ErrorKind::NotFound);
    let mut socket = BufReader::new(UnixStream::connect(pulseaudio::socket_path_from_env().ok_or_else(absent)?)?);
    socket.get_ref().set_read_timeout(Some(SILENCE_LIMIT))?;
    socket.get_ref().set_write_timeout(Some(SILENCE_LIMIT))?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
    let auth =
        protocol::AuthParams { version: protocol::MAX_VERSION, supports_shm: false, supports_memfd: false, cookie };
    let reply: protocol::AuthReply = ask(&mut socket, protocol::MAX_VERSION, &Command::Auth(auth))?;
    let version = reply.version.min(protocol::MAX_VERSION);
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::ApplicationName, c"Dripfeed");
    ask::<protocol::SetClientNameReply>(&mut socket, version, &Command::SetClientName(props))?;
    let reply: protocol::CreatePlaybackStreamReply = ask(&mut socket, version, &creation(format))?;
    if reply.sink_name.as_deref() == Some(DUMMY) {
        return Err(absent().into());
    }
    Ok(Stream {
        socket,
        version,
        channel: reply.channel,
        format,
        credit: reply.requested_bytes as usize,
        heard_by: Instant::now(),
    })
}

fn ask<T: protocol::CommandReply>(
    socket: &mut BufReader<UnixStream>,
    version: u16,
    command: &Command,
) -> Result<T, ProtocolError> {
    protocol::write_command_message(socket.get_mut(), 0, command, version)?;
    Ok(protocol::read_reply_message(socket, version)?.1)
}

fn creation(Format { rate, channels }: Format) -> Command {
    let bytes_for =
        |seconds: f64| (seconds * f64::from(rate.get())) as u32 * u32::from(channels.get()) * size_of::<f32>() as u32;
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Podcast");
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: channels.get() as u8,
            sample_rate: rate.get(),
        },
        channel_map: if channels.get() == 1 { protocol::ChannelMap::mono() } else { protocol::ChannelMap::stereo() },
        buffer_attr: BufferAttr {
            target_length: bytes_for(BUFFERED_SECONDS),
            minimum_request_length: bytes_for(REFILLED_SECONDS),
            pre_buffering: bytes_for(REFILLED_SECONDS / 10.0),
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..protocol::PlaybackStreamParams::default()
    })
}

impl Sink for Stream {
    fn write(&mut self, samples: &[f32]) -> Result<usize, PlayError> {
        let channels = usize::from(self.format.channels.get());
        let count = samples.len().min(self.credit / size_of::<f32>() / channels * channels);
        if count == 0 {
            return self.listen().map(|()| 0);
        }
        let bytes: Vec<u8> = samples[..count].iter().flat_map(|sample| sample.to_le_bytes()).collect();
        protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0).map_err(|_| PlayError::DeviceLost)?;
        self.credit -= bytes.len();
        // The upper bound keeps our clock from drifting away from the device's.
        let backlog = (self.backlog().as_secs_f64() + self.format.seconds_of(count)).min(1.5 * BUFFERED_SECONDS);
        self.heard_by = Instant::now() + Duration::from_secs_f64(backlog);
        Ok(count)
    }

    fn backlog(&self) -> Duration {
        self.heard_by.saturating_duration_since(Instant::now())
    }
}

impl Stream {
    fn listen(&mut self) -> Result<(), PlayError> {
        match protocol::read_command_message(&mut self.socket, self.version).map(|(_, command)| command) {
            Ok(Command::Request(request)) => self.credit += request.length as usize,
            Ok(Command::PlaybackStreamMoved(moved)) if moved.device_name.as_c_str() == DUMMY => {
                return Err(PlayError::DeviceLost);
            }
            Ok(Command::PlaybackStreamKilled(_)) | Err(_) => return Err(PlayError::DeviceLost),
            Ok(_) => {}
        }
        Ok(())
    }
}
