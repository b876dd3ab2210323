//! A drawing in the article's own markup, as a picture with a `data:` address.

use super::pictures::{Picture, declared_size, is_small};
use crate::article::dom::{Element, Node};
use crate::article::{Image, collapse_spaces, escape};
use base64::Engine;

pub const ADDRESS_PREFIX: &str = "data:image/svg+xml;charset=utf-8;base64,";

/// HTML puts every name in lower case, and SVG wants these back as they were.
const MIXED_CASE: &str = "viewBox preserveAspectRatio linearGradient radialGradient gradientUnits gradientTransform \
    spreadMethod clipPath clipPathUnits patternUnits patternContentUnits patternTransform maskUnits maskContentUnits \
    markerWidth markerHeight markerUnits refX refY textPath startOffset textLength lengthAdjust pathLength \
    filterUnits primitiveUnits stdDeviation baseFrequency numOctaves feGaussianBlur feOffset feBlend feFlood \
    feColorMatrix feComposite feMerge feMergeNode feDropShadow feMorphology feTurbulence";

fn svg_name(name: &str) -> &str {
    MIXED_CASE.split_ascii_whitespace().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

fn is_plain_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn write(out: &mut String, element: &Element) {
    // Diagram tools label their boxes in HTML, which is drawn here as text in the label's middle.
    if element.name() == "foreignobject" {
        let length = |name| element.attribute(name).and_then(|value| value.parse::<f32>().ok()).unwrap_or(0.0);
        let [x, y] = [("x", "width"), ("y", "height")].map(|(edge, side)| length(edge) + length(side) / 2.0);
        let words = escape(&collapse_spaces(&element.text())).into_owned();
        return out.push_str(&format!(
            r#"<text x="{x}" y="{y}" text-anchor="middle" dominant-baseline="central">{words}</text>"#
        ));
    }
    if element.name() == "script" || !is_plain_name(element.name()) {
        return;
    }
    let name = svg_name(element.name());
    out.push_str(&format!("<{name}"));
    out.push_str(if name == "svg" { r#" xmlns="http://www.w3.org/2000/svg""# } else { "" });
    let mut written = vec!["xmlns"];
    for (attribute, value) in element.tag.attributes() {
        let attribute = attribute.trim_start_matches("xlink:");
        if is_plain_name(attribute) && !attribute.starts_with("on") && !written.contains(&attribute) {
            written.push(attribute);
            out.push_str(&format!(" {}=\"{}\"", svg_name(attribute), escape(value)));
        }
    }
    out.push('>');
    for child in &element.children {
        match child {
            Node::Text(text) => out.push_str(&escape(text)),
            Node::Element(inner) => write(out, inner),
        }
    }
    out.push_str(&format!("</{name}>"));
}

fn gather_words(element: &Element, words: &mut Vec<String>) {
    match element.name() {
        "title" | "desc" | "text" | "foreignobject" => words.push(element.text()),
        _ => element.elements().for_each(|inner| gather_words(inner, words)),
    }
}

/// `None` for an icon that only decorates a control or a heading.
pub fn picture(svg: &Element) -> Option<Picture> {
    let [width, height] = declared_size(svg);
    let view_height = || svg.attribute("viewbox")?.split([' ', ',']).next_back()?.parse().ok();
    let is_small = is_small(width, height.or_else(|| view_height().filter(|_| width.is_none())));
    let mut words = Vec::from_iter(svg.attribute("aria-label").map(str::to_owned));
    gather_words(svg, &mut words);
    let alt = collapse_spaces(&words.join(" "));
    let draws = svg.elements().any(|inner| !matches!(inner.name(), "use" | "defs" | "symbol" | "title" | "style"));
    let is_decoration = svg.attribute("aria-hidden") == Some("true") || alt.is_empty() || svg.has_class_with(&["icon"]);
    if !draws || (is_decoration && (is_small || svg.has_class_with(&["icon"]))) {
        return None;
    }
    let mut source = String::new();
    write(&mut source, svg);
    let url = format!("{ADDRESS_PREFIX}{}", base64::prelude::BASE64_STANDARD.encode(source));
    let image = Image { alt, width, height, ..Image::at(&url) };
    Some(if is_small { Picture::Inline(image) } else { Picture::Block(image) })
}
