//! Textures for images and icons. They are asked for when they come near, and dropped when there are too many.

use crate::article::links;
use crate::engine::{Engine, ImageRequest, Pixels, Purpose};
use crate::model::{Feed, FeedId, Result};
use crate::tasks::Cancel;
use crate::wording::Describe;
use egui::{ColorImage, Context, TextureHandle, TextureOptions, Vec2};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

const MOST_TEXTURE_BYTES: usize = 32 << 20;
/// Thumbnails come and go by the thousand, and must not fill that.
const THUMBNAILS_KEPT_FOR_FRAMES: u64 = 30;
const MOST_FAILURES_KEPT: usize = 2000;
const ICON_PIXELS: u32 = 48;
const ENLARGED_PIXELS: u32 = 3000;
const FORMULA_PIXELS: u32 = 1600;

#[derive(Clone)]
pub enum Picture {
    Loading,
    Ready { texture: TextureHandle, natural_size: Vec2, needs_backdrop: bool, is_animated: bool },
    Failed(String),
}

struct Slot {
    picture: Picture,
    purpose: Purpose,
    cancel: Cancel,
    last_used: u64,
    frames: Vec<(Arc<ColorImage>, Duration)>,
    /// The frame to show next, and when, in egui's time.
    next_frame: (usize, f64),
}

impl Slot {
    fn play(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        let (index, due) = self.next_frame;
        let (Picture::Ready { texture, .. }, Some((image, lasts))) = (&mut self.picture, self.frames.get(index)) else {
            return;
        };
        if now >= due {
            texture.set(image.clone(), TextureOptions::LINEAR);
            // A frame that is a little late must not slow the rest down.
            let shown_at = if now - due < lasts.as_secs_f64() { due } else { now };
            self.next_frame = ((index + 1) % self.frames.len(), shown_at + lasts.as_secs_f64());
        }
        context.request_repaint_after_secs((self.next_frame.1 - now) as f32);
    }
}

/// A `data:` address can be megabytes long, and this runs on every frame.
fn key_of(url: &str, width: u32, purpose: Purpose) -> String {
    format!("{purpose:?} {width} {:x}", xxhash_rust::xxh3::xxh3_128(url.as_bytes()))
}

#[derive(Default)]
pub struct Pictures {
    slots: HashMap<String, Slot>,
    frame: u64,
    /// What the graphics driver can take.
    most_pixels: u32,
}

impl Pictures {
    /// `fit` is in pixels.
    pub fn image(&mut self, engine: &Engine, url: &str, feed: FeedId, fit: [u32; 2]) -> Picture {
        self.get(engine, url, feed, fit.map(|side| side.min(self.most_pixels)), Purpose::InArticle).picture.clone()
    }

    /// It is asked for only if `may_load`, and is given up once it is out of sight.
    pub fn thumbnail(&mut self, engine: &Engine, url: &str, feed: FeedId, side: u32, may_load: bool) -> Picture {
        if !may_load && !self.slots.contains_key(&key_of(url, side, Purpose::Thumbnail)) {
            return Picture::Loading;
        }
        self.get(engine, url, feed, [side; 2], Purpose::Thumbnail).picture.clone()
    }

    pub fn formula(&mut self, engine: &Engine, url: &str, feed: FeedId) -> Picture {
        self.get(engine, url, feed, [FORMULA_PIXELS.min(self.most_pixels); 2], Purpose::Formula).picture.clone()
    }

    /// It plays, if it moves, and is kept only for as long as it is asked for.
    pub fn enlarged(&mut self, engine: &Engine, context: &Context, url: &str, feed: FeedId) -> Picture {
        let slot = self.get(engine, url, feed, [ENLARGED_PIXELS.min(self.most_pixels); 2], Purpose::Enlarged);
        slot.play(context);
        slot.picture.clone()
    }

    /// A feed has no icon until it has been fetched, so that a bare import makes no request.
    pub fn icon(&mut self, engine: &Engine, feed: &Feed) -> Option<TextureHandle> {
        if !feed.state.has_worked() {
            return None;
        }
        let favicon = || {
            Some(
                url::Url::parse(feed.site_url.as_ref().filter(|site| links::is_web(site)).unwrap_or(&feed.url))
                    .ok()?
                    .join("/favicon.ico")
                    .ok()?
                    .into(),
            )
        };
        let mut candidates = [feed.icon_url.clone()].into_iter().chain(std::iter::once_with(favicon)).flatten();
        let usable =
            |url: String| match self.get(engine, &url, feed.id, [ICON_PIXELS; 2], Purpose::Icon).picture.clone() {
                Picture::Loading => Some(None),
                // Banners shrink to a smear.
                Picture::Ready { texture, natural_size, .. }
                    if natural_size.max_elem() < 1.4 * natural_size.min_elem() =>
                {
                    Some(Some(texture))
                }
                _ => None,
            };
        candidates.find_map(usable).flatten()
    }

    fn get(&mut self, engine: &Engine, url: &str, feed: FeedId, fit: [u32; 2], purpose: Purpose) -> &mut Slot {
        let slot = self.slots.entry(key_of(url, fit[0], purpose)).or_insert_with_key(|key| {
            let cancel = Cancel::default();
            engine.load_image(ImageRequest {
                key: key.clone(),
                url: url.to_owned(),
                feed,
                fit,
                purpose,
                cancel: cancel.clone(),
            });
            Slot { picture: Picture::Loading, purpose, cancel, last_used: 0, frames: Vec::new(), next_frame: (0, 0.0) }
        });
        slot.last_used = self.frame;
        slot
    }

    pub fn arrive(&mut self, context: &Context, key: String, pixels: Result<Pixels>) {
        let Some(slot) = self.slots.get_mut(&key) else { return };
        let is_shrunk = matches!(slot.purpose, Purpose::Icon | Purpose::Thumbnail);
        slot.picture = pixels.map_or_else(
            |error| Picture::Failed(error.describe()),
            |pixels| {
                // Mipmaps blur a picture that is shown near its own size, which these are not.
                let options = TextureOptions::LINEAR.with_mipmap_mode(is_shrunk.then_some(egui::TextureFilter::Linear));
                let texture =
                    context.load_texture(key, ColorImage::from_rgba_premultiplied(pixels.size, &pixels.rgba), options);
                let Pixels { size, natural_size, needs_backdrop, is_animated, frames, .. } = pixels;
                slot.frames = frames
                    .into_iter()
                    .map(|frame| (ColorImage::from_rgba_premultiplied(size, &frame.rgba).into(), frame.lasts))
                    .collect();
                Picture::Ready { texture, natural_size: natural_size.into(), needs_backdrop, is_animated }
            },
        );
        let bytes =
            |slot: &Slot| if let Picture::Ready { texture, .. } = &slot.picture { texture.byte_size() } else { 0 };
        let mut total: usize = self.slots.values().map(bytes).sum();
        while total > MOST_TEXTURE_BYTES
            && let Some((oldest, _)) = self
                .slots
                .iter()
                .filter(|(_, slot)| bytes(slot) > 0 && slot.last_used + 1 < self.frame)
                .min_by_key(|(_, slot)| slot.last_used)
        {
            total -= self.slots.remove(&oldest.clone()).as_ref().map_or(0, bytes);
        }
    }

    pub fn begin_frame(&mut self, context: &Context, engine: &Engine) {
        self.drop_thumbnails(engine);
        self.most_pixels = context.input(|input| input.max_texture_side) as u32;
        self.slots.retain(|_, slot| slot.purpose != Purpose::Enlarged || slot.last_used == self.frame);
        self.frame += 1;
    }

    fn drop_thumbnails(&mut self, engine: &Engine) {
        let is_crowded = self.slots.len() > MOST_FAILURES_KEPT;
        let frame = self.frame;
        let is_unwanted = |slot: &Slot| match slot.picture {
            Picture::Loading => slot.last_used < frame,
            Picture::Ready { .. } => slot.last_used + THUMBNAILS_KEPT_FOR_FRAMES < frame,
            Picture::Failed(_) => is_crowded && slot.last_used < frame,
        };
        self.forget(engine, |slot| slot.purpose == Purpose::Thumbnail && is_unwanted(slot));
    }

    fn forget(&mut self, engine: &Engine, is_unwanted: impl Fn(&Slot) -> bool) {
        let gone = self.slots.extract_if(|_, slot| is_unwanted(slot)).map(|(_, slot)| slot);
        let unfinished: Vec<Slot> = gone.filter(|slot| matches!(slot.picture, Picture::Loading)).collect();
        unfinished.iter().for_each(|slot| slot.cancel.cancel());
        if !unfinished.is_empty() {
            engine.end_cancelled();
        }
    }

    /// For when another article is opened.
    pub fn retry_images(&mut self, engine: &Engine) {
        self.retry(engine, |purpose| !matches!(purpose, Purpose::Icon | Purpose::Thumbnail));
    }

    pub fn retry_all(&mut self, engine: &Engine) {
        self.retry(engine, |_| true);
    }

    /// Stops what has not arrived and forgets what failed, so that they are tried afresh.
    fn retry(&mut self, engine: &Engine, is_wanted: impl Fn(Purpose) -> bool) {
        self.forget(engine, |slot| !matches!(slot.picture, Picture::Ready { .. }) && is_wanted(slot.purpose));
    }
}
