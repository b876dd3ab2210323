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

ids!(
    FeedId,
    FolderId,
    DownloadId,
    RuleId,
    SearchId,
    /// Ids rise with the entry's place in time, so a list of ids needs no other sort key, and the search
    /// index, which yields id order, yields date order.
    EntryId
);

impl EntryId {
    /// Entries beyond this many in one second spill into the next. More would widen every search posting.
    const PER_SECOND: i64 = 4;

    /// The lowest id that an entry sorted at `time` can have.
    pub fn first_at(time: Time) -> Self {
        Self(time.0.max(1).saturating_mul(Self::PER_SECOND))
    }

    pub fn time(self) -> Time {
        Time(self.0 / Self::PER_SECOND)
    }
}
