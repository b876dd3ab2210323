//! Chapters and transcripts: Podlove's, the podcast namespace's JSON, WebVTT and SRT.

use super::parsed::absolute;
use super::xml::{Element, Ns};
use crate::article::{collapse_spaces, line_from_html};
use crate::model::{Cue, Extras, Millis};
use serde_json::Value;
use url::Url;

const MOST_CHAPTERS: usize = 1000;
const MOST_LINES: usize = 20_000;
/// A line ends with the first sentence past the one length, and at the other in any case.
const LINE_BYTES: (usize, usize) = (50, 220);
const LONGEST_LINE: Millis = Millis(20_000);

pub(super) fn extras(item: Element, base: Option<&Url>) -> Option<Box<Extras>> {
    let chapter = |each: Element| {
        Some(Cue {
            start: Millis::parse(&each.attribute("start")?)?,
            text: collapse_spaces(&each.attribute("title").unwrap_or_default()),
        })
    };
    let url = |each: Element| absolute(base, &each.attribute("url")?);
    let rank = |each: &Element| {
        let kind = each.attribute("type").unwrap_or_default();
        ["vtt", "srt", "subrip", "json"].iter().position(|timed| kind.contains(timed))
    };
    let extras = Extras {
        chapters: in_order(
            item.all(Ns::Podlove, "chapters").flat_map(Element::children).filter_map(chapter),
            MOST_CHAPTERS,
        ),
        chapters_url: item.all(Ns::Podcast, "chapters").find_map(url),
        transcript_url: item
            .all(Ns::Podcast, "transcript")
            .filter(|each| rank(each).is_some())
            .min_by_key(rank)
            .and_then(url),
    };
    (extras != Extras::default()).then(|| Box::new(extras))
}

fn in_order(cues: impl Iterator<Item = Cue>, most: usize) -> Vec<Cue> {
    let mut cues: Vec<Cue> = cues.take(most).collect();
    cues.sort_by_key(|cue| cue.start);
    cues
}

fn start_of(record: &Value) -> Option<Millis> {
    let start = &record["startTime"];
    start.as_f64().map(Millis::from_seconds).or_else(|| Millis::parse(start.as_str()?))
}

fn records<'a>(json: &'a Value, name: &str) -> impl Iterator<Item = &'a Value> {
    json[name].as_array().into_iter().flatten()
}

pub fn chapters(text: &str) -> Vec<Cue> {
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let chapter = |record: &Value| {
        Some(Cue { start: start_of(record)?, text: collapse_spaces(record["title"].as_str().unwrap_or("")) })
    };
    in_order(records(&json, "chapters").filter(|record| record["toc"] != false).filter_map(chapter), MOST_CHAPTERS)
}

/// Its pieces, which may be single words, are joined into lines.
pub fn transcript(text: &str) -> Vec<Cue> {
    let pieces = if text.trim_start().starts_with('{') { json_pieces(text) } else { subtitle_pieces(text) };
    let mut lines: Vec<Cue> = Vec::new();
    let mut speaking = String::new();
    for (speaker, cue) in pieces.into_iter().filter(|(_, cue)| !cue.text.is_empty()) {
        let is_new_speaker = !speaker.is_empty() && std::mem::replace(&mut speaking, speaker) != speaking;
        let has_room = |line: &&mut Cue| {
            let is_complete = line.text.len() >= LINE_BYTES.0 && line.text.ends_with(['.', '?', '!', '。']);
            !is_complete && line.text.len() < LINE_BYTES.1 && cue.start.0 - line.start.0 < LONGEST_LINE.0
        };
        match lines.last_mut().filter(has_room) {
            _ if is_new_speaker => lines.push(Cue { text: format!("{speaking}: {}", cue.text), ..cue }),
            Some(line) => line.text.extend([" ", &cue.text]),
            None => lines.push(cue),
        }
    }
    in_order(lines.into_iter(), MOST_LINES)
}

/// Each with its speaker, if one is named.
fn json_pieces(text: &str) -> Vec<(String, Cue)> {
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let line = |value: &Value| collapse_spaces(value.as_str().unwrap_or_default());
    let piece = |record: &Value| {
        Some((line(&record["speaker"]), Cue { start: start_of(record)?, text: line(&record["body"]) }))
    };
    records(&json, "segments").filter_map(piece).collect()
}

/// WebVTT and SRT both have a line of times, and then words up to an empty line or, in careless files, the next times.
fn subtitle_pieces(text: &str) -> Vec<(String, Cue)> {
    let start_in = |line: &str| Millis::parse(line.split_once("-->")?.0);
    let text = text.replace("\r\n", "\n");
    let mut lines = text.split(['\n', '\r']).peekable();
    let mut pieces = Vec::new();
    while let Some(line) = lines.next() {
        let Some(start) = start_in(line) else { continue };
        let next_words = || lines.next_if(|line| !line.trim().is_empty() && start_in(line).is_none());
        let mut words: Vec<&str> = std::iter::from_fn(next_words).collect();
        if lines.peek().is_some_and(|next| start_in(next).is_some()) {
            words.pop_if(|number| number.trim().parse::<u32>().is_ok());
        }
        let words = words.join(" ");
        let voice = words.strip_prefix("<v").and_then(|rest| rest.split_once('>')?.0.split_once(' '));
        // Karaoke times are no tags to an HTML parser.
        let plain = without_spans(&words, '<', '>', |first| first.is_ascii_alphanumeric() || first == '/');
        let plain = without_spans(&plain, '{', '}', |first| first == '\\');
        pieces.push((
            voice.map(|(_, name)| line_from_html(name)).unwrap_or_default(),
            Cue { start, text: line_from_html(&plain) },
        ));
    }
    pieces
}

/// Takes out each bracket whose content begins as markup does.
fn without_spans(text: &str, open: char, close: char, is_markup: fn(char) -> bool) -> String {
    let mut runs = text.split(open);
    let start = runs.next().unwrap_or_default().to_owned();
    runs.fold(start, |kept, run| match run.split_once(close).filter(|_| run.starts_with(is_markup)) {
        Some((_, rest)) => kept + rest,
        None => kept + open.encode_utf8(&mut [0; 4]) + run,
    })
}
