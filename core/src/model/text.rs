//! Text cut to fit.

/// The title, or the start of the text where there is none.
pub fn headline(title: &str, text: &str) -> String {
    match (title, text) {
        ("", "") => t!("article-untitled").to_owned(),
        ("", _) => shorten(text, 80),
        _ => title.to_owned(),
    }
}

/// At most `most` characters, cut at a space where there is one.
pub fn shorten(text: &str, most: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most) else { return text.to_owned() };
    let cut = text[..end].rfind(' ').filter(|&space| space > end / 2).unwrap_or(end);
    format!("{}…", text[..cut].trim_end())
}
