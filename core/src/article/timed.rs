//! An episode's text with times that can be clicked: those in its notes, its chapters and its transcript.

use super::blocks::{Block, Document, Kind};
use super::spans::{Style, Text};
use crate::model::{Cue, Millis};
use std::ops::Range;

const LINK: &str = "#t=";

/// The place that such a link's anchor names.
pub fn time_in(anchor: &str) -> Option<Millis> {
    Millis::parse(anchor.strip_prefix(&LINK[1..])?)
}

fn link_to(time: Millis, style: &Style) -> Style {
    Style { link: Some(format!("{LINK}{}", time.seconds()).into()), ..style.clone() }
}

impl Document {
    /// A time past `duration` is some other number.
    pub fn link_times(&mut self, duration: Option<Millis>) {
        let prose = self.blocks.iter_mut().filter(|block| !matches!(block.kind, Kind::Code(_)));
        for text in prose.flat_map(Block::texts_mut).filter(|text| text.string.contains(':')) {
            let mut linked = Text { string: String::new(), spans: Vec::new(), ..text.clone() };
            for (piece, style) in text.pieces() {
                let mut done = 0;
                let is_free = style.link.is_none() && style.object.is_none();
                for (bytes, time) in
                    times_in(piece).filter(|(_, time)| is_free && duration.is_none_or(|end| *time <= end))
                {
                    linked.push(&piece[done..bytes.start], style);
                    linked.push(&piece[bytes.clone()], &link_to(time, style));
                    done = bytes.end;
                }
                linked.push(&piece[done..], style);
            }
            *text = linked;
        }
    }

    /// Adds a heading and a block for each cue, unless there are none.
    pub fn add_cues(&mut self, heading: &str, cues: &[Cue]) {
        let line = |cue: &Cue| {
            let mut text = Text::default();
            text.push(&cue.start.to_string(), &link_to(cue.start, &Style::default()));
            text.push(&format!("\u{2002}{}", cue.text), &Style::default());
            Block::new(Kind::Paragraph(text))
        };
        self.blocks.extend((!cues.is_empty()).then(|| Block::new(Kind::Heading(2, Text::plain(heading)))));
        self.blocks.extend(cues.iter().map(line));
    }
}

/// `4:05` and `1:04:05`, but not `4:05 pm` or `John 3:16:1`.
fn times_in(text: &str) -> impl Iterator<Item = (Range<usize>, Millis)> {
    let mut start = 0;
    text.split_inclusive(|letter: char| !letter.is_ascii_digit() && letter != ':').filter_map(move |run| {
        let clock = run.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let bytes = start..start + clock.len();
        start += run.len();
        let (first, rest) = clock.split_once(':')?;
        let is_clock = (1..=3).contains(&first.len()) && rest.split(':').all(|part| part.len() == 2 && part < "60");
        let next_word =
            text[bytes.end..].trim_start().split(|letter: char| !letter.is_alphabetic() && letter != '.').next()?;
        let is_time_of_day =
            ["am", "pm", "a.m", "p.m", "uhr"].contains(&next_word.trim_end_matches('.').to_lowercase().as_str());
        Millis::parse(clock).filter(|_| is_clock && !is_time_of_day).map(|time| (bytes, time))
    })
}
