//! Splits a query into terms and the parentheses around them.

pub const OPERATORS: [&str; 11] =
    ["title", "author", "feed", "folder", "tag", "category", "note", "is", "has", "before", "after"];
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// A run of text between spaces, like `-(title:tide`.
pub struct Piece<'a> {
    /// What stands before each opening parenthesis: nothing, `-`, `title:` or both.
    pub opens: Vec<&'a str>,
    pub term: &'a str,
    pub closes: usize,
}

fn is_operator(prefix: &str) -> bool {
    let name = prefix.trim_start_matches(['-', '(']).strip_suffix(':');
    name.is_some_and(|name| OPERATORS.iter().any(|operator| operator.eq_ignore_ascii_case(name)))
}

/// `title: word` as `title:word`.
pub fn joined_to_values(text: &str) -> String {
    split(text).into_iter().flat_map(|run| [run, if is_operator(run) { "" } else { " " }]).collect()
}

/// Splits at spaces outside quotes. A quote without a partner is only punctuation.
fn split(text: &str) -> Vec<&str> {
    let mut quotes_left = text.matches(QUOTES).count();
    let mut quoted = false;
    let separates = |character: char| {
        if QUOTES.contains(&character) {
            quotes_left -= 1;
            quoted = !quoted && quotes_left > 0;
        }
        character.is_whitespace() && !quoted
    };
    text.split(separates).filter(|run| !run.is_empty()).collect()
}

pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    split(text).into_iter().map(piece)
}

fn piece(mut term: &str) -> Piece<'_> {
    let mut opens = Vec::new();
    while let Some((prefix, rest)) =
        term.split_once('(').filter(|(prefix, _)| matches!(*prefix, "" | "-") || is_operator(prefix))
    {
        opens.push(prefix);
        term = rest;
    }
    // Those of `f(x)` belong to the word.
    let own = term.rsplit(QUOTES).next().unwrap_or_default().matches('(').count();
    let closes = (term.len() - term.trim_end_matches(')').len()).saturating_sub(own);
    Piece { opens, term: &term[..term.len() - closes], closes }
}

/// A name as it is written after an operator.
pub fn as_value(name: &str) -> String {
    let needs_quotes = name.contains([' ', '(', ')']) || name.starts_with('-') || name == "OR";
    if needs_quotes { format!("\"{name}\"") } else { name.to_owned() }
}

/// The query with `tag:old` as `tag:new`, or `None` if it does not name that tag.
pub fn rename_tag(query: &str, old: &str, new: &str) -> Option<String> {
    let value = as_value(new);
    let names_tags = |prefix: &str| prefix.trim_start_matches('-').eq_ignore_ascii_case("tag:");
    let joined = joined_to_values(query);
    let mut groups = Vec::new();
    let mut runs = Vec::new();
    let mut is_changed = false;
    for Piece { opens, term, closes } in pieces(&joined) {
        groups.extend(&opens);
        let (prefix, name) =
            term.split_at(term.find(':').map_or(usize::from(term.starts_with('-')), |colon| colon + 1));
        let is_in_tag_group = !prefix.ends_with(':') && groups.iter().copied().any(names_tags);
        let is_the_tag = (names_tags(prefix) || is_in_tag_group) && name.trim_matches(QUOTES).eq_ignore_ascii_case(old);
        is_changed |= is_the_tag;
        let opening: String = opens.iter().flat_map(|prefix| [prefix, "("]).collect();
        runs.push(format!("{opening}{prefix}{}{}", if is_the_tag { &value } else { name }, ")".repeat(closes)));
        groups.truncate(groups.len().saturating_sub(closes));
    }
    is_changed.then(|| runs.join(" "))
}
