//! The app's icon with the unread count on it. The digits are strokes, since loading fonts would cost `watch` memory.

use crate::engine::{Pixels, decode_image};
use crate::model::ImageError;

const ICON: &str = include_str!("../../assets/icon.svg");
const MOST_SHOWN: u64 = 999;
const ADVANCE: usize = 36;
/// Each in a box of 20 by 40.
const DIGITS: [&str; 10] = [
    "M0 10a10 10 0 0 1 20 0v20a10 10 0 0 1-20 0z",
    "M3 8l9-8v40",
    "M0 9a10 9 0 0 1 20 0c0 10-14 18-20 31h20",
    "M1 5a9 9 0 1 1 8 13a11 11 0 1 1-9 17",
    "M15 40V0L-1 29h23",
    "M18 0H3L2 17a12 12 0 1 1-2 19",
    "M15 0C6 6 0 16 0 29a10 11 0 1 0 0-1",
    "M0 0h20L7 40",
    "M10 18a9 9 0 1 1 1 0a11 11 0 1 1-2 0z",
    "M5 40c9-6 15-16 15-29a10 11 0 1 0 0 1",
];

pub fn with_count(unread: u64, side: u32) -> Result<Pixels, ImageError> {
    let badge = if unread == 0 { String::new() } else { badge(unread.min(MOST_SHOWN)) };
    decode_image(ICON.replace("</svg>", &(badge + "</svg>")).as_bytes(), [side; 2])
}

fn badge(count: u64) -> String {
    let digits = count.to_string();
    let width = (ADVANCE * digits.len() + 16).max(68);
    let first = 128 - width + (width - ADVANCE * digits.len()) / 2 + 8;
    let stroke = |(index, digit): (usize, u8)| {
        let left = first + index * ADVANCE;
        format!(r#"<path transform="translate({left} 74)" d="{}"/>"#, DIGITS[usize::from(digit - b'0')])
    };
    format!(
        r##"<rect x="{}" y="60" width="{width}" height="68" rx="26" fill="#d92d20"/>
        <g fill="none" stroke="#fff" stroke-width="8" stroke-linecap="round" stroke-linejoin="round">{}</g>"##,
        128 - width,
        digits.bytes().enumerate().map(stroke).collect::<String>()
    )
}
