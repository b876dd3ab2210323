//! Articles as JSON, for the command line and for the commands under "Send to".

use crate::catalog::in_english;
use crate::model::{Cue, Details, Entry, Highlight};
use crate::store::Article;
use serde_json::{Value, json};

pub fn of_entry(entry: &Entry) -> Value {
    let Details { categories, comments_url, comments, season, episode, .. } = &entry.details;
    json!({
        "id": entry.id, "feed": entry.feed, "title": entry.headline(), "url": entry.url, "author": entry.author,
        "published": entry.published.to_string(), "read": entry.read, "starred": entry.starred, "tags": entry.tags,
        "revisions": entry.revisions, "duplicate_of": entry.duplicate_of, "enclosures": entry.enclosures,
        "categories": categories, "comments_url": comments_url, "comments": comments,
        "season": season, "episode": episode,
        "position": entry.listening.position.seconds(), "played": entry.listening.played,
    })
}

pub fn of_cues(cues: &[Cue]) -> Value {
    cues.iter().map(|cue| json!({ "start": cue.start.seconds(), "text": cue.text })).collect()
}

pub fn of_article(article: &Article) -> Value {
    let (mut record, document) = in_english(|| (of_entry(&article.entry), crate::article::parse(article.best_body())));
    record["guid"] = json!(article.guid);
    record["chapters"] = of_cues(&article.chapters);
    record["transcript"] = of_cues(article.transcript.as_deref().unwrap_or_default());
    record["note"] = json!(article.note());
    let passage = |(passage, is_gone): (&Highlight, bool)| json!({ "text": passage.quote.text, "note": Some(&passage.note).filter(|note| !note.is_empty()), "gone": is_gone });
    record["highlights"] = article.located_passages().into_iter().map(passage).collect();
    record["html"] = json!(article.best_body().html);
    record["text"] = json!(document.plain_text());
    record["images"] = document.images().map(|image| json!({ "url": image.url, "alt": image.alt })).collect();
    record
}
