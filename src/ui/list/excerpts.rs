//! For the rows of a search, the place in each article's text that matched, and for Highlights, the first of those.

use crate::article::collapse_spaces;
use crate::model::{EntryId, Scope};
use crate::query::Query;
use crate::store::Reader;
use crate::ui::shell::Shell;
use crate::ui::shell::loader::{self, Loading};
use std::collections::HashMap;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(2);

/// `None` for an article whose text holds no match.
type Found = HashMap<EntryId, Option<String>>;

#[derive(Default)]
pub struct Excerpts {
    query: Query,
    of_highlights: bool,
    found: Found,
    loading: Option<Loading<Found>>,
}

impl Excerpts {
    pub fn update(&mut self, shell: &mut Shell, query: &Query, in_sight: &[EntryId]) {
        let of_highlights = shell.preferences.scope == Scope::Highlights && query.phrases().next().is_none();
        if self.query != *query || self.of_highlights != of_highlights {
            *self = Self { query: query.clone(), of_highlights, ..Self::default() };
        }
        self.found.retain(|id, _| in_sight.contains(id));
        let missing: Vec<EntryId> = in_sight.iter().copied().filter(|id| !self.found.contains_key(id)).collect();
        let mut patience = Duration::ZERO;
        if self.loading.is_none() && !missing.is_empty() && (of_highlights || query.phrases().next().is_some()) {
            let query = query.clone();
            // A text that cannot be read says so when it is opened.
            let excerpts = move |reader: &Reader| {
                let excerpt =
                    |id| if of_highlights { first_highlight(reader, id) } else { reader.excerpt(id, &query).ok()? };
                Ok(missing.into_iter().map(|id| (id, excerpt(id))).collect())
            };
            self.loading = Some(shell.loader.start(excerpts));
            patience = PATIENCE;
        }
        if let Some(Ok(loaded)) = loader::take(&mut self.loading, patience) {
            self.found.extend(loaded);
            shell.waker.wake(Duration::ZERO);
        }
    }

    pub fn of(&self, id: EntryId) -> Option<&String> {
        self.found.get(&id)?.as_ref()
    }
}

fn first_highlight(reader: &Reader, id: EntryId) -> Option<String> {
    let first = reader.highlights(id).ok()?.into_iter().next()?;
    let words = if first.is_on_article() { first.note } else { t!("list-quoted", words = &first.quote.text) };
    Some(collapse_spaces(&words))
}
