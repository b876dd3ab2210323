use super::Time;
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

// None of these is ever given out twice.
ids!(AccountId, DownloadId, EntryId, FeedId, FolderId, HighlightId, RuleId, SearchId, SecretId);

ids!(
    /// A sync server's number for an article.
    ItemId
);

/// Where an entry stands in a list. No two share one. Places rise with time, so the search index, which yields
/// them in order, yields date order. A corrected date changes an entry's place, but never its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub i64);

impl Place {
    /// Entries beyond this many in one second spill into the next. More would widen every search posting.
    const PER_SECOND: i64 = 4;

    /// The lowest place that an entry sorted at `time` can have.
    pub fn first_at(time: Time) -> Self {
        Self(time.0.max(1).saturating_mul(Self::PER_SECOND))
    }

    pub fn time(self) -> Time {
        Time(self.0 / Self::PER_SECOND)
    }
}
