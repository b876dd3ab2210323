//! Plain text with an address on each line, and Newsboat's `urls` file.

use crate::article::collapse_spaces;
use crate::feed::address;
use crate::model::Outline;

pub fn read(text: &str) -> Vec<Outline> {
    text.split(['\n', '\r']).flat_map(line).collect()
}

pub fn looks_like_address(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ':']);
    let is_number = word.chars().all(|c| c.is_ascii_digit() || c == ')');
    !is_number && address::parse(word).is_ok_and(|address| !address.scheme_guessed || word.contains(['.', ':']))
}

/// An address, then Newsboat's tags: `"~Title"` names the feed, and the first plain tag is its folder.
/// Any other line gives each whole address on it, or else itself, so that the import says why it is skipped.
fn line(line: &str) -> Vec<Outline> {
    let line = line.trim();
    let words = words(line);
    let words: Vec<&str> = words.iter().flat_map(|word| fields(word)).collect();
    let feed = |url: &str| Outline { url: Some(url.to_owned()), ..Outline::default() };
    let whole: Vec<&str> = words.iter().copied().filter(|word| is_whole_address(word)).collect();
    match words.as_slice() {
        [] => Vec::new(),
        [url, tags @ ..] if looks_like_address(url) && whole.iter().all(|other| other == url) => {
            let is_folder = |tag: &&&str| !tag.starts_with(['~', '!']) && !matches!(**tag, "-" | "–" | "—" | "|");
            // What follows a dash or a comma is a remark, not a tag.
            let folder = tags.iter().take_while(|tag| tag.starts_with(['~', '!']) || is_folder(tag)).find(is_folder);
            let folder = folder.filter(|_| !line.contains(&format!("{url},")) && !line.contains(&format!("{url};")));
            vec![Outline {
                title: tags.iter().find_map(|tag| tag.strip_prefix('~')).map(collapse_spaces),
                folder: folder.map(|tag| collapse_spaces(tag)).into_iter().collect(),
                ..feed(url)
            }]
        }
        [first, ..] if whole.is_empty() => vec![feed(first.trim_end_matches(['.', ':']))],
        _ => whole.into_iter().map(feed).collect(),
    }
}

pub fn is_whole_address(word: &str) -> bool {
    address::parse(word).is_ok_and(|address| !address.scheme_guessed)
}

/// Splits where a comma or semicolon comes before an address. Other ones may be part of an address.
fn fields(word: &str) -> Vec<&str> {
    let is_break = |at: &usize| word[at + 1..].starts_with("http://") || word[at + 1..].starts_with("https://");
    let breaks = word.match_indices([',', ';']).map(|(at, _)| at).filter(is_break).chain([word.len()]);
    let pieces = breaks.scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]));
    pieces.map(|piece| piece.trim_matches([',', ';'])).filter(|piece| !piece.is_empty()).collect()
}

/// Words may be in double quotes, with backslashes. One that begins with `#` begins a comment.
pub fn words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut characters = line.chars();
    while let Some(first) = characters.find(|character| !character.is_whitespace()).filter(|&first| first != '#') {
        let mut word = String::new();
        if first == '"' {
            while let Some(next) = characters.next().filter(|&next| next != '"') {
                word.extend(if next == '\\' { characters.next() } else { Some(next) });
            }
        } else {
            word.push(first);
            word.extend(characters.by_ref().take_while(|next| !next.is_whitespace()));
        }
        words.push(word);
    }
    words
}
