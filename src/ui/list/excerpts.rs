//! For the rows of a search, the place in each article's text that matched.

use crate::model::EntryId;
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
    found: Found,
    loading: Option<Loading<Found>>,
}

impl Excerpts {
    pub fn update(&mut self, shell: &mut Shell, query: &Query, in_sight: &[EntryId]) {
        if self.query != *query {
            *self = Self { query: query.clone(), ..Self::default() };
        }
        self.found.retain(|id, _| in_sight.contains(id));
        let missing: Vec<EntryId> = in_sight.iter().copied().filter(|id| !self.found.contains_key(id)).collect();
        let mut patience = Duration::ZERO;
        if self.loading.is_none() && !missing.is_empty() && query.phrases().next().is_some() {
            let query = query.clone();
            // A text that cannot be read says so when it is opened.
            let excerpts = move |reader: &Reader| {
                Ok(missing.into_iter().map(|id| (id, reader.excerpt(id, &query).ok().flatten())).collect())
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
