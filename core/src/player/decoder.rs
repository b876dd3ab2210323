//! A file's samples, from an exact place on.

use super::sink::Format;
use super::source::{FileProgress, Source};
use crate::model::{Error, Millis, PlayError, Result};
use std::io::{ErrorKind, Read, Seek};
use std::num::{NonZeroU16, NonZeroU32};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::common::Limit;
use symphonia::core::errors::Error as MediaError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;
use symphonia::core::units::{Time, TimeBase, Timestamp};

/// A frame draws on those before it, so they are decoded and thrown away. The smallest of an MP3 reach back 85 frames.
const RUN_UP_SECONDS: f64 = 2.5;
const MOST_BAD_PACKETS: usize = 200;
/// A file that ends this long before it says it does is cut short.
const MOST_MISSING_SECONDS: f64 = 20.0;
/// Skipping over the end finishes an episode, and starting further on is a mistake.
const LONGEST_SKIP_SECONDS: f64 = 31.0;
const RATES: std::ops::RangeInclusive<u32> = 4000..=384_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Mp4,
    /// Ogg, FLAC or WAV.
    Indexed,
    /// MP3 or bare AAC, where only counting the frames tells the time.
    Frames,
}

/// A file's packets of sound.
pub struct Packets {
    pub reader: Box<dyn FormatReader>,
    pub container: Container,
    /// What the file says of itself.
    pub duration: Option<Millis>,
    progress: FileProgress,
    parameters: AudioCodecParameters,
    track: u32,
    time_base: TimeBase,
    is_seekable: bool,
}

impl Packets {
    pub fn open(progress: &FileProgress) -> Result<Self> {
        let mut start = [0; 8];
        let mut source = Source::new(progress.clone());
        let failure = |error: PlayError| progress.failure.lock().take().unwrap_or(error.into());
        source.read_exact(&mut start).and_then(|()| source.rewind()).map_err(|_| failure(PlayError::Damaged))?;
        let container = match &start {
            [.., b'f', b't', b'y', b'p'] => Container::Mp4,
            _ if [b"OggS", b"fLaC", b"RIFF"].iter().any(|mark| start.starts_with(*mark)) => Container::Indexed,
            _ => Container::Frames,
        };
        let whole = progress.whole_file();
        source.length = whole
            .as_ref()
            .filter(|_| container != Container::Frames)
            .and_then(|path| Some(path.metadata().ok()?.len()));
        match Self::probe(source, container, progress) {
            // Its index may come last.
            Err(_) if container == Container::Mp4 && whole.is_none() && progress.failure.lock().is_none() => {
                progress.wait_until_whole().and_then(|()| Self::open(progress))
            }
            result => result.map_err(failure),
        }
    }

    fn probe(source: Source, container: Container, progress: &FileProgress) -> Result<Self, PlayError> {
        let is_seekable = source.length.is_some();
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        let tags = MetadataOptions::default().limit_visual_bytes(Limit::Maximum(0));
        let reader = symphonia::default::get_probe().probe(&Hint::new(), stream, FormatOptions::default(), tags);
        let reader = reader.map_err(|error| {
            if let MediaError::Unsupported(_) = error { PlayError::Unsupported } else { PlayError::Damaged }
        })?;
        let track = reader.default_track(TrackType::Audio).ok_or(PlayError::Unsupported)?;
        let parameters =
            track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(PlayError::Unsupported)?.clone();
        let time_base = track.time_base.ok_or(PlayError::Unsupported)?;
        let duration = track.duration.and_then(|duration| time_base.calc_duration(duration));
        let duration = duration.map(|time| Millis::from_seconds(time.as_secs_f64())).filter(|duration| duration.0 > 0);
        Ok(Self {
            track: track.id,
            duration,
            container,
            progress: progress.clone(),
            parameters,
            time_base,
            is_seekable,
            reader,
        })
    }

    pub fn seconds_at(&self, stamp: Timestamp) -> f64 {
        self.time_base.calc_time_saturating(stamp).as_secs_f64()
    }

    /// `None` at the end.
    pub fn next_packet(&mut self) -> Result<Option<Packet>> {
        for _ in 0..MOST_BAD_PACKETS {
            let packet = self.reader.next_packet();
            if let Some(failure) = self.progress.failure.lock().take() {
                return Err(failure);
            }
            match packet {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Ok(packet) => return Ok(packet),
                Err(MediaError::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
                Err(MediaError::DecodeError(_)) => {}
                Err(MediaError::ResetRequired | MediaError::Unsupported(_)) => {
                    return Err(PlayError::Unsupported.into());
                }
                Err(_) => break,
            }
        }
        Err(PlayError::Damaged.into())
    }

    /// Frames past the length in an MP3's header, as inserted advertisements make, must not be trimmed away.
    fn is_trimmed(&self) -> bool {
        self.container != Container::Frames
    }

    fn new_codec(&self) -> Result<Box<dyn AudioDecoder>> {
        let options = AudioDecoderOptions::default().gapless(self.is_trimmed());
        let codec = symphonia::default::get_codecs().make_audio_decoder(&self.parameters, &options);
        codec.map_err(|_| Error::Play(PlayError::Unsupported))
    }
}

pub struct Decoder {
    packets: Packets,
    codec: Box<dyn AudioDecoder>,
    from: f64,
    /// Where the last packet began.
    reached: f64,
}

impl Decoder {
    pub fn open(progress: &FileProgress, from: Millis) -> Result<Self> {
        let mut packets = Packets::open(progress)?;
        let from = from.seconds();
        if let Some(time) =
            Time::try_from_secs_f64(from - RUN_UP_SECONDS).filter(|time| time.is_positive() && packets.is_seekable)
            && packets.reader.seek(SeekMode::Accurate, SeekTo::Time { time, track_id: Some(packets.track) }).is_err()
        {
            packets = Packets::open(progress)?;
        }
        Ok(Self { codec: packets.new_codec()?, packets, from, reached: -1.0 })
    }

    /// Fills `samples` with the next few, interleaved. `None` at the end.
    pub fn read(&mut self, samples: &mut Vec<f32>) -> Result<Option<Format>> {
        let mut bad_packets = 0;
        while let Some(packet) = self.packets.next_packet()? {
            let first =
                if self.packets.is_trimmed() { packet.pts.saturating_add(packet.trim_start) } else { packet.pts };
            self.reached = self.packets.seconds_at(first);
            if self.packets.seconds_at(first.saturating_add(packet.dur)) < self.from - RUN_UP_SECONDS {
                continue;
            }
            let Some(format) = self.decode(&packet, samples)? else {
                bad_packets += 1;
                if bad_packets > MOST_BAD_PACKETS {
                    return Err(PlayError::Damaged.into());
                }
                continue;
            };
            let early_frames = ((self.from - self.reached) * f64::from(format.rate.get())).round() as usize;
            samples.drain(..samples.len().min(early_frames.saturating_mul(format.channels.get().into())));
            if !samples.is_empty() {
                return Ok(Some(format));
            }
        }
        let is_cut = self.packets.duration.is_some_and(|whole| whole.seconds() - self.reached > MOST_MISSING_SECONDS);
        if is_cut || self.reached < 0.0 || bad_packets > 10 {
            return Err(PlayError::Damaged.into());
        }
        if self.from - self.reached > LONGEST_SKIP_SECONDS { Err(PlayError::PastEnd.into()) } else { Ok(None) }
    }

    /// `None` for a packet that is damaged.
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Result<Option<Format>> {
        if let Some(format) = decode_with(&mut *self.codec, packet, samples) {
            return Ok(Some(format));
        }
        // An inserted advertisement may have another format, which only a new codec takes up.
        self.codec = self.packets.new_codec()?;
        Ok(decode_with(&mut *self.codec, packet, samples))
    }
}

fn decode_with(codec: &mut dyn AudioDecoder, packet: &Packet, samples: &mut Vec<f32>) -> Option<Format> {
    let decoded = codec.decode(packet).ok()?;
    let rate = NonZeroU32::new(decoded.spec().rate()).filter(|rate| RATES.contains(&rate.get()))?;
    let channels = decoded.spec().channels().count();
    decoded.copy_to_vec_interleaved(samples);
    samples.iter_mut().for_each(|sample| *sample = if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 });
    if channels > 2 {
        *samples = samples.chunks(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32).collect();
    }
    Some(Format { rate, channels: NonZeroU16::new(if channels == 2 { 2 } else { 1 })? })
}
