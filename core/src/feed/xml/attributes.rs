//! Splits the attributes of a tag. Subscription lists often leave quotes and `<` unescaped in a value,
//! so a value ends only at a quote that another attribute, or the end of the tag, follows.

const SPACE: [char; 4] = [' ', '\t', '\r', '\n'];

/// Names with their raw values.
pub fn split(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (name, value, after) = next(rest)?;
        rest = after;
        Some((name, value))
    })
}

/// The length of the tag that begins `source`, up to and with its `>`.
pub fn tag_length(source: &str) -> Option<usize> {
    let mut rest = source;
    while let Some((_, _, after)) = next(rest) {
        rest = after;
    }
    Some(source.len() - rest.len() + rest.find('>')? + 1)
}

fn next(source: &str) -> Option<(&str, &str, &str)> {
    let equals = source.find(['=', '>', '<']).filter(|&at| source.as_bytes()[at] == b'=')?;
    let name = source[..equals].trim_end_matches(SPACE).rsplit(SPACE).next()?;
    let value = source[equals + 1..].trim_start_matches(SPACE);
    let Some(quote) = value.chars().next().filter(|first| matches!(first, '"' | '\'')) else {
        let (value, after) = value.split_at(value.find([' ', '\t', '\r', '\n', '>']).unwrap_or(value.len()));
        let closes_tag = after.starts_with('>') && value.ends_with('/');
        return Some((name, if closes_tag { &value[..value.len() - 1] } else { value }, after));
    };
    let value = &value[1..];
    let end = value_end(value, quote)?;
    Some((name, &value[..end], &value[end + 1..]))
}

fn value_end(value: &str, quote: char) -> Option<usize> {
    // Enough for any real value, and it keeps a hostile file from costing quadratic time.
    const QUOTES_TRIED: usize = 32;
    const LOOKAHEAD: usize = 8192;
    let first = value.find(quote)?;
    let near = &value[..value.floor_char_boundary(first + LOOKAHEAD)];
    let mut quotes = near.match_indices(quote).map(|(at, _)| at).take(QUOTES_TRIED);
    let end = quotes.find(|&at| !inside_a_tag(&value[..at]) && starts_next_part(&value[at + 1..]));
    Some(end.filter(|&end| !value[..end].contains("<outline")).unwrap_or(first))
}

/// Whether `before` stops within HTML like `<a href="`, whose quotes are part of the value.
fn inside_a_tag(before: &str) -> bool {
    let last = before.rfind(['<', '>']).map_or("", |at| &before[at..]);
    last.starts_with('<') && last.contains('=')
}

fn starts_next_part(after: &str) -> bool {
    let after = after.trim_start_matches(SPACE);
    let name_length = after.find(|c: char| !c.is_alphanumeric() && !":_-.".contains(c)).unwrap_or(after.len());
    let (name, rest) = after.split_at(name_length);
    match name {
        "" => {
            rest.is_empty()
                || rest.starts_with(['>', '/'])
                    && rest.trim_start_matches('/').trim_start().chars().next().is_none_or(|c| c == '>')
        }
        _ => rest.trim_start_matches(SPACE).starts_with('='),
    }
}
