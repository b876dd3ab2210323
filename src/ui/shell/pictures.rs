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
        // A `data:` address can be megabytes long, and this runs on every frame.
        let key = format!("{purpose:?} {} {:x}", fit[0], xxhash_rust::xxh3::xxh3_128(url.as_bytes()));
        let slot = self.slots.entry(key).or_insert_with_key(|key| {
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
        let is_icon = slot.purpose == Purpose::Icon;
        slot.picture = pixels.map_or_else(
            |error| Picture::Failed(error.describe()),
            |pixels| {
                // Mipmaps blur a picture that is shown near its own size, which only icons are not.
                let options = TextureOptions::LINEAR.with_mipmap_mode(is_icon.then_some(egui::TextureFilter::Linear));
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

    pub fn begin_frame(&mut self, context: &Context) {
        self.most_pixels = context.input(|input| input.max_texture_side) as u32;
        self.slots.retain(|_, slot| slot.purpose != Purpose::Enlarged || slot.last_used == self.frame);
        self.frame += 1;
    }

    /// For when another article is opened.
    pub fn retry_images(&mut self, engine: &Engine) {
        self.retry(engine, |purpose| purpose != Purpose::Icon);
    }

    pub fn retry_all(&mut self, engine: &Engine) {
        self.retry(engine, |_| true);
    }

    /// Stops what has not arrived and forgets what failed, so that they are tried afresh.
    fn retry(&mut self, engine: &Engine, is_wanted: impl Fn(Purpose) -> bool) {
        let unfinished: Vec<_> = self
            .slots
            .extract_if(|_, slot| !matches!(slot.picture, Picture::Ready { .. }) && is_wanted(slot.purpose))
            .collect();
        unfinished.iter().for_each(|(_, slot)| slot.cancel.cancel());
        if !unfinished.is_empty() {
            engine.end_cancelled();
        }
    }
}
