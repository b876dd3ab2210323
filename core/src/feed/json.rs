//! JSON Feed 1 and 1.1.

use super::parsed::{absolute, filled, joined_names, showing_something};
use super::{Format, ParsedFeed, dates};
use crate::article::{collapse_spaces, decode_entities, text_to_html};
use crate::model::{Enclosure, Incoming, MAX_ITEMS, ParseError, Result, Warning};
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use url::Url;

/// `None` if the text is some other JSON.
pub fn read(text: &str, address: Option<&Url>) -> Result<Option<ParsedFeed>, ParseError> {
    // Generators leave raw line breaks in strings. Valid JSON reads the same with spaces for them.
    let one_line = without_half_characters(text.replace(|c: char| c < ' ', " "));
    let mut read = Collector { address, head: Value::Null, items: None };
    // Servers print warnings in front of JSON as they do in front of XML.
    let Some(start) = one_line.find('{') else { return Ok(None) };
    let fault = serde_json::Deserializer::from_str(&one_line[start..]).deserialize_map(&mut read).err();
    let line_of =
        |fault: serde_json::Error| text.bytes().take(start + fault.column()).filter(|&byte| byte == b'\n').count() + 1;
    let Collector { head, items, .. } = read;
    if items.as_ref().is_some_and(|items| items.len() > MAX_ITEMS) {
        return Err(ParseError::TooManyItems);
    }
    let declared = head["version"].as_str().is_some_and(|version| version.contains("jsonfeed.org"));
    if !declared && (items.is_none() || !head["title"].is_string()) {
        return Ok(None);
    }
    let feed_author = author(&head);
    let link = |name: &str| absolute(address, head[name].as_str()?);
    let with_author = |item: Incoming| Incoming { author: item.author.or_else(|| feed_author.clone()), ..item };
    let warning = fault
        .map(|fault| if fault.is_eof() { Warning::EndsEarly } else { Warning::BrokenJson { line: line_of(fault) } });
    Ok(Some(ParsedFeed {
        format: Format::Json,
        title: title(&head),
        site_url: link("home_page_url"),
        older: link("next_url").and_then(|url| Url::parse(&url).ok()),
        icon_url: link("favicon").or_else(|| link("icon")),
        items: items.unwrap_or_default().into_iter().map(with_author).collect(),
        warnings: Vec::from_iter(warning),
        ..ParsedFeed::default()
    }))
}

/// JavaScript that shortens a string may cut an emoji's two escapes apart, and serde_json stops at the half.
fn without_half_characters(mut json: String) -> String {
    const ESCAPE: usize = r"\ud83d".len();
    let unit_at = |json: &str, at| u16::from_str_radix(json.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok();
    let mut from = 0;
    while let Some(at) = json.as_bytes().get(from..).and_then(|rest| memchr::memchr(b'\\', rest)).map(|at| from + at) {
        from = at + 2;
        match unit_at(&json, at) {
            Some(0xd800..0xdc00) if matches!(unit_at(&json, at + ESCAPE), Some(0xdc00..0xe000)) => from += ESCAPE,
            Some(0xd800..0xe000) => json.replace_range(at..at + ESCAPE, r"\ufffd"),
            _ => {}
        }
    }
    json
}

/// Titles are plain text here, though generators leave HTML's character references in them.
fn title(object: &Value) -> Option<String> {
    filled(collapse_spaces(&decode_entities(object["title"].as_str()?)))
}

fn author(object: &Value) -> Option<String> {
    let name = |person: &Value| filled(collapse_spaces(person["name"].as_str().or(person.as_str())?));
    joined_names(object["authors"].as_array().into_iter().flatten().filter_map(name))
        .or_else(|| name(&object["author"]))
}

fn item(object: &Value, address: Option<&Url>) -> Incoming {
    let text = |name: &str| filled(object[name].as_str()?.to_owned());
    let link = |name: &str| absolute(address, object[name].as_str()?);
    let mut item = Incoming {
        guid: text("id").or_else(|| object["id"].as_number().map(ToString::to_string)),
        title: title(object),
        url: link("url").or_else(|| link("external_url")),
        author: author(object),
        published: text("date_published").and_then(|date| dates::parse(&date)),
        updated: text("date_modified").and_then(|date| dates::parse(&date)),
        ..Incoming::default()
    };
    let plain = || Some(text_to_html(&text("content_text").or_else(|| text("summary"))?));
    item.body.html = text("content_html").and_then(showing_something).or_else(plain).unwrap_or_default();
    item.body.image = link("image").or_else(|| link("banner_image"));
    for file in object["attachments"].as_array().into_iter().flatten() {
        if let Some(url) = file["url"].as_str().and_then(|url| absolute(address, url)) {
            let mime = file["mime_type"].as_str().map(collapse_spaces);
            let duration = file["duration_in_seconds"].as_f64().map(|seconds| seconds as i64);
            item.attach(Enclosure { url, mime, length: file["size_in_bytes"].as_u64(), duration });
        }
    }
    object["tags"].as_array().into_iter().flatten().filter_map(Value::as_str).for_each(|tag| item.add_category(tag));
    item.set_base(None, address);
    item
}

/// Keeps each item as soon as it is read, so a document that ends early still gives the complete ones.
struct Collector<'a> {
    address: Option<&'a Url>,
    head: Value,
    items: Option<Vec<Incoming>>,
}

impl<'de> Visitor<'de> for &mut Collector<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a JSON Feed")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if key == "items" {
                map.next_value_seed(&mut *self)?;
            } else {
                self.head[key] = map.next_value()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let items = self.items.get_or_insert_default();
        while items.len() <= MAX_ITEMS
            && let Some(object) = list.next_element::<Value>()?
        {
            items.extend(object.is_object().then(|| item(&object, self.address)));
        }
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Collector<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}
