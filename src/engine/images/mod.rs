//! The service for images and icons: from the disk cache or the network, decoded off the frame.

mod animation;
mod avif;
mod cache;
mod decode;
mod scale;

use super::command::Event;
use super::context::Context;
use super::service::{Mailbox, Service};
use crate::http::{Content, Fetched, Lane, Priority, Request};
use crate::model::{Error, Fault, FeedId, FetchError, ImageError, Result, Validators};
use crate::tasks::{Cancel, catch_panic};
pub use cache::{name_of, trim as trim_cache};
pub use decode::{decode, mime_of};
use std::sync::Arc;

pub struct ImageRequest {
    /// The face's name for it, which comes back in the event.
    pub key: String,
    pub url: String,
    pub feed: FeedId,
    /// The picture is scaled down to fit this many pixels across and down.
    pub fit: [u32; 2],
    pub purpose: Purpose,
    pub cancel: Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A missing one is remembered, so that each start does not ask for it again.
    Icon,
    InArticle,
    Thumbnail,
    /// Only its strokes are kept, to be shown in the colour of the text.
    Formula,
    /// With all its frames, if it moves.
    Enlarged,
}

pub enum Message {
    Load(ImageRequest),
    Fetched(ImageRequest, Box<Result<Fetched, FetchError>>),
    Cached { bytes: u64 },
}

pub struct Images {
    context: Arc<Context>,
    mailbox: Mailbox<Message>,
    bytes_since_trim: u64,
}

impl Service for Images {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        let context = self.context.clone();
        let mailbox = self.mailbox.clone();
        match message {
            Message::Load(wanted) => self.context.cpu.run(move || load(&context, mailbox, wanted)),
            Message::Fetched(wanted, result) => {
                self.context.cpu.run(move || receive(&context, &mailbox, wanted, *result))
            }
            Message::Cached { bytes } => {
                self.bytes_since_trim += bytes;
                if self.bytes_since_trim > cache::slack_bytes(&context) {
                    self.bytes_since_trim = 0;
                    cache::trim(&context);
                }
            }
        }
    }
}

impl Images {
    pub fn new(context: &Arc<Context>, mailbox: &Mailbox<Message>) -> Self {
        Self { context: context.clone(), mailbox: mailbox.clone(), bytes_since_trim: 0 }
    }
}

/// The bytes of an image that needs no request.
pub fn at_hand(context: &Context, url: &str) -> Option<Vec<u8>> {
    match data_url::DataUrl::process(url) {
        Ok(data) => Some(data.decode_to_vec().map(|(bytes, _)| bytes).unwrap_or_default()),
        Err(_) => cache::read(context, url),
    }
}

/// The request for an image, if the user allows remote images for its feed.
pub fn request(context: &Context, url: &str, feed: FeedId, priority: Priority) -> Result<Request> {
    let feed = context.read(|reader| reader.feed(feed))?;
    if !feed.as_ref().and_then(|feed| feed.options.remote_images).unwrap_or(context.settings().remote_images) {
        return Err(ImageError::SwitchedOff.into());
    }
    Ok(Request { lane: Lane::Asset, ..context.request_for(url, feed.as_ref(), priority)? })
}

/// Keeps fetched bytes if they are an image, and not a page that came in its place.
pub fn keep(context: &Context, mailbox: &Mailbox<Message>, url: &str, bytes: &[u8]) -> Result<()> {
    mime_of(bytes).ok_or(ImageError::NotAnImage)?;
    cache::write(context, url, bytes)?;
    mailbox.send(Message::Cached { bytes: bytes.len() as u64 });
    Ok(())
}

fn load(context: &Context, mailbox: Mailbox<Message>, wanted: ImageRequest) {
    if wanted.cancel.is_cancelled() {
        return;
    }
    if let Some(bytes) = at_hand(context, &wanted.url) {
        return show(context, wanted, &bytes);
    }
    let priority = match wanted.purpose {
        Purpose::Icon => Priority::Background,
        Purpose::Thumbnail => Priority::Asked,
        _ => Priority::Urgent,
    };
    let request = match request(context, &wanted.url, wanted.feed, priority) {
        Ok(request) => Request { cancel: wanted.cancel.clone(), ..request },
        Err(error) => return context.emit(Event::Image(wanted.key, Err(error))),
    };
    let done = move |result, _| mailbox.send(Message::Fetched(wanted, Box::new(result)));
    context.fetcher.fetch(request, Validators::default(), Content::Image, || {}, done);
}

fn receive(context: &Context, mailbox: &Mailbox<Message>, wanted: ImageRequest, result: Result<Fetched, FetchError>) {
    // A picture that cannot be cached is still shown, and is fetched again next time.
    if wanted.purpose == Purpose::Icon && !result.as_ref().is_err_and(|error| error.fault.is_temporary()) {
        let _ = cache::write(context, &wanted.url, &[]);
    }
    match result {
        Ok(fetched) => {
            let bytes = fetched.body.as_deref().unwrap_or_default();
            let _ = keep(context, mailbox, &wanted.url, bytes);
            show(context, wanted, bytes);
        }
        Err(error) if error.fault == Fault::Cancelled => {}
        Err(error) => context.emit(Event::Image(wanted.key, Err(error.into()))),
    }
}

fn show(context: &Context, wanted: ImageRequest, bytes: &[u8]) {
    let decoded = catch_panic(|| {
        let mut pixels = decode(bytes, wanted.fit)?;
        if pixels.is_animated && wanted.purpose == Purpose::Enlarged {
            pixels.frames = animation::frames(bytes, wanted.fit);
        }
        if wanted.purpose == Purpose::Formula {
            pixels.keep_only_strokes();
        }
        Ok(pixels)
    });
    context.emit(Event::Image(wanted.key, decoded.unwrap_or(Err(ImageError::Damaged)).map_err(Error::Image)));
}

/// An SVG gets one only if it has no script, though a browser would not run one there.
pub fn data_address(bytes: &[u8]) -> Option<String> {
    let has_script = || String::from_utf8_lossy(bytes).to_lowercase().contains("script");
    let mime = mime_of(bytes).filter(|mime| !mime.contains("svg") || !has_script())?;
    Some(format!("data:{mime};base64,{}", base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes)))
}
