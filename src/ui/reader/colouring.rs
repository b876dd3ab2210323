//! Colours an article's code off the frame. It shows plain until then.

use crate::article::{Code, Document, Kind, Text, syntax};
use crate::tasks::{Cancel, catch_panic};
use crate::ui::shell::loader::Waker;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub struct Colouring {
    done: Receiver<(usize, Text)>,
    cancel: Cancel,
}

impl Colouring {
    /// `None` where there is nothing to colour.
    pub fn start(document: &Document, waker: &Waker) -> Option<Self> {
        let plain = document.blocks.iter().enumerate().filter_map(|(index, block)| match &block.kind {
            Kind::Code(code) if syntax::wants_colours(code) => Some((index, code.clone())),
            _ => None,
        });
        let plain: Vec<(usize, Code)> = plain.collect();
        plain.first()?;
        let (sender, done) = mpsc::channel();
        let cancel = Cancel::default();
        let wanted = cancel.clone();
        let waker = waker.clone();
        let work = move || {
            for (index, code) in plain.iter().take_while(|_| !wanted.is_cancelled()) {
                let Some(text) = catch_panic(|| syntax::coloured(code, &wanted)).flatten() else { continue };
                // The article may have been closed.
                let _ = sender.send((*index, text)).inspect(|()| waker.wake(Duration::ZERO));
            }
        };
        std::thread::Builder::new().name("colours".to_owned()).spawn(work).ok()?;
        Some(Self { done, cancel })
    }

    /// The number of each block that has been coloured since the last call, and its text.
    pub fn finished(&self) -> impl Iterator<Item = (usize, Text)> {
        self.done.try_iter()
    }
}

impl Drop for Colouring {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
