//! Colours for code, from its language's grammar.

use super::{Code, Style, Text, Token};
use crate::tasks::Cancel;
use std::sync::LazyLock;
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

/// A grammar's patterns can take very long on such a line, and minified code gains nothing from colour.
const LONGEST_LINE: usize = 1000;

static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first that fits a piece's innermost scope counts. `None` keeps the colour of the text.
#[rustfmt::skip]
static SCOPES: LazyLock<Vec<(Scope, Option<Token>)>> = LazyLock::new(|| {
    use Token::*;
    let scopes = [
        ("comment", Some(Comment)), ("string", Some(String)), ("constant", Some(Literal)),
        ("keyword.operator", None), ("keyword", Some(Keyword)), ("storage", Some(Keyword)),
        ("entity.name.tag", Some(Keyword)), ("entity", Some(Name)), ("support", Some(Name)),
        ("variable.function", Some(Name)), ("variable.language", Some(Keyword)), ("markup.heading", Some(Keyword)),
        ("markup.inserted", Some(Inserted)), ("markup.deleted", Some(Deleted)), ("meta.diff", Some(Comment)),
    ];
    scopes.into_iter().filter_map(|(name, token)| Some((Scope::new(name).ok()?, token))).collect()
});

fn grammar(language: &str) -> Option<&'static SyntaxReference> {
    let name = match language {
        "shell" | "console" | "terminal" | "shell-session" | "shellscript" => "bash",
        "csharp" => "cs",
        "golang" => "go",
        "objc" | "objectivec" => "m",
        "jsx" => "tsx",
        "markup" => "html",
        "python3" | "pycon" => "py",
        "text" | "plain" | "plaintext" | "txt" | "none" => return None,
        other => other,
    };
    GRAMMARS.find_syntax_by_token(name)
}

fn token_in(scopes: &ScopeStack) -> Option<Token> {
    let known = |scope: &Scope| SCOPES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope));
    scopes.as_slice().iter().rev().find_map(known)?.1
}

/// Whether [`coloured`] has anything to add. The publisher's own colours stay.
pub fn wants_colours(code: &Code) -> bool {
    code.language.is_some() && code.text.spans.iter().all(|span| span.style.token.is_none())
}

/// The same text in colour. `None` for a language that is not known, or once cancelled.
pub fn coloured(code: &Code, cancel: &Cancel) -> Option<Text> {
    let mut state = ParseState::new(grammar(code.language.as_deref()?)?);
    let mut scopes = ScopeStack::new();
    let mut out = code.text.slice(0..0);
    let mut add = |length: usize, token: Option<Token>| {
        let start = out.string.len();
        for (piece, style) in code.text.slice(start..start + length).pieces() {
            out.push(piece, &Style { token, ..style.clone() });
        }
    };
    for line in code.text.string.split_inclusive('\n') {
        if cancel.is_cancelled() {
            return None;
        }
        if line.len() > LONGEST_LINE {
            add(line.len(), None);
            continue;
        }
        let changes = state.parse_line(line, &GRAMMARS).ok()?;
        for (piece, change) in ScopeRegionIterator::new(&changes, line) {
            scopes.apply(change).ok()?;
            add(piece.len(), token_in(&scopes));
        }
    }
    Some(out).filter(|out| out.string == code.text.string)
}

/// The token that a class of Pygments, Rouge, Chroma, highlight.js, Prism, Pandoc or GitHub stands for.
pub(super) fn token_of_class(class: &str) -> Option<Token> {
    Some(match class.strip_prefix("hljs-").unwrap_or(class) {
        "k" | "kc" | "kd" | "kn" | "kp" | "kr" | "kt" | "ow" | "nt" | "kw" | "cf" | "pl-k" | "keyword" | "tag" => {
            Token::Keyword
        }
        "nf" | "nc" | "nb" | "na" | "nd" | "fm" | "fu" | "bu" | "dt" | "pl-en" | "function" | "title" | "built_in"
        | "type" | "class-name" | "attr" | "attr-name" | "builtin" => Token::Name,
        "m" | "mi" | "mf" | "mh" | "mb" | "mo" | "no" | "dv" | "fl" | "pl-c1" | "number" | "literal" | "boolean" => {
            Token::Literal
        }
        "s" | "s1" | "s2" | "sb" | "sd" | "se" | "sh" | "sr" | "ss" | "dl" | "st" | "pl-s" | "string"
        | "attr-value" => Token::String,
        "c" | "c1" | "cm" | "cs" | "ch" | "co" | "pl-c" | "comment" => Token::Comment,
        "gi" | "pl-mi1" | "addition" | "inserted" => Token::Inserted,
        "gd" | "pl-md" | "deletion" | "deleted" => Token::Deleted,
        _ => return None,
    })
}
