//! Images and icons: from the disk cache or the network, decoded off the frame.

mod animation;
mod cache;
mod decode;
mod scale;

pub use cache::{name_of, trim as trim_cache};
pub use decode::{Pixels, decode, mime_of};

use super::Event;
use super::context::{Context, request_for};
use crate::http::{self, Cancel, Fault, Lane, Limit, Priority, Request};
use crate::model::{FeedId, Validators};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

const IMAGE_TYPES: &str = "image/webp, image/png, image/jpeg, image/gif, image/svg+xml, image/*;q=0.5";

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
    /// With all its frames, if it moves.
    Enlarged,
}

/// The bytes of an image that needs no request.
pub fn at_hand(context: &Context, url: &str) -> Option<Vec<u8>> {
    match data_url::DataUrl::process(url) {
        Ok(data) => Some(data.decode_to_vec().map(|(bytes, _)| bytes).unwrap_or_default()),
        Err(_) => cache::read(context, url),
    }
}

/// The request for an image, if the user allows remote images for its feed.
pub fn request(context: &Context, url: &str, feed: FeedId, priority: Priority) -> Result<Option<Request>, String> {
    let feed = context.read(|store| store.feed(feed))?;
    let allowed = feed.as_ref().and_then(|feed| feed.options.remote_images).unwrap_or(context.settings().remote_images);
    allowed
        .then(|| Ok(Request { lane: Lane::Asset, accept: IMAGE_TYPES, ..request_for(url, feed.as_ref(), priority)? }))
        .transpose()
}

/// Keeps fetched bytes if they are an image, and not a page that came in its place.
pub fn keep(context: &Context, url: &str, bytes: &[u8]) -> Result<(), String> {
    mime_of(bytes).ok_or("Something else came in place of an image.")?;
    cache::write(context, url, bytes)
}

pub fn load(context: &Arc<Context>, wanted: ImageRequest) {
    let context = context.clone();
    context.cpu.clone().run(move || {
        if wanted.cancel.is_cancelled() {
            return;
        } else if let Some(bytes) = at_hand(&context, &wanted.url) {
            return show(&context, wanted, &bytes);
        }
        let priority = if wanted.purpose == Purpose::Icon { Priority::Background } else { Priority::Urgent };
        let request = match request(&context, &wanted.url, wanted.feed, priority)
            .and_then(|request| request.ok_or("Remote images are switched off.".to_owned()))
        {
            Ok(request) => Request { cancel: wanted.cancel.clone(), ..request },
            Err(why) => return context.emit(Event::Image(wanted.key, Err(why))),
        };
        context.fetcher.clone().fetch(
            request,
            Validators::default(),
            Limit::IMAGE,
            || {},
            move |result, _| {
                context.cpu.clone().run(move || arrive(&context, wanted, result));
            },
        );
    });
}

fn arrive(context: &Context, wanted: ImageRequest, result: Result<http::Fetched, http::Error>) {
    // A picture that cannot be cached is still shown, and is fetched again next time.
    if wanted.purpose == Purpose::Icon && !result.as_ref().is_err_and(|error| error.fault.may_pass()) {
        let _ = cache::write(context, &wanted.url, &[]);
    }
    match result {
        Ok(fetched) => {
            let bytes = fetched.body.as_deref().unwrap_or_default();
            let _ = keep(context, &wanted.url, bytes);
            show(context, wanted, bytes);
        }
        Err(error) if error.fault == Fault::Cancelled => {}
        Err(error) => context.emit(Event::Image(wanted.key, Err(error.to_string()))),
    }
}

fn show(context: &Context, wanted: ImageRequest, bytes: &[u8]) {
    let decoded = AssertUnwindSafe(|| {
        let mut pixels = decode(bytes, wanted.fit)?;
        if pixels.is_animated && wanted.purpose == Purpose::Enlarged {
            pixels.frames = animation::frames(bytes, wanted.fit);
        }
        Ok(pixels)
    });
    let pixels = catch_unwind(decoded).unwrap_or_else(|_| Err("The image could not be read.".to_owned()));
    context.emit(Event::Image(wanted.key, pixels));
}
