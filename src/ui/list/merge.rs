//! Nothing leaves a list while it is in view.

use crate::model::{EntryId, FeedId, Order, Place};
use crate::store::Listing;
use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

/// `new` with the rows of `old` still in it and in their places, but for those that another copy now stands for.
pub fn merged(old: &Listing, new: Listing, order: Order) -> Listing {
    let mut hidden = old.hidden.clone();
    if !hidden.is_empty() {
        new.ids.iter().for_each(|id| _ = hidden.remove(id));
    }
    hidden.extend(&new.hidden);
    let rows = if order == Order::QuietFirst { merged_runs(old, new) } else { merged_order(old, new, order) };
    Listing { hidden, ..rows }
}

fn merged_order(old: &Listing, new: Listing, order: Order) -> Listing {
    let compare = |a: Place, b: Place| if order == Order::Oldest { a.cmp(&b) } else { b.cmp(&a) };
    let mut listed = new.places.iter().copied().peekable();
    let is_missing = |&(id, place): &(EntryId, Place)| {
        while listed.next_if(|&listed| compare(listed, place) == Ordering::Less).is_some() {}
        listed.peek() != Some(&place) && !new.hidden.contains(&id)
    };
    let missing: Vec<(EntryId, Place)> = old.rows().filter(is_missing).collect();
    // The list may be a million long, so it grows in place, from its end.
    let mut merged = new;
    let mut unplaced = merged.ids.len();
    let length = unplaced + missing.len();
    merged.ids.reserve_exact(missing.len());
    merged.ids.resize(length, EntryId::default());
    merged.places.reserve_exact(missing.len());
    merged.places.resize(length, Place::default());
    for (index, (id, place)) in missing.into_iter().enumerate().rev() {
        let before = merged.places[..unplaced].partition_point(|&listed| compare(listed, place) == Ordering::Less);
        merged.ids.copy_within(before..unplaced, before + index + 1);
        merged.places.copy_within(before..unplaced, before + index + 1);
        merged.ids[before + index] = id;
        merged.places[before + index] = place;
        unplaced = before;
    }
    merged
}

fn merged_runs(old: &Listing, new: Listing) -> Listing {
    let mut feeds = Vec::new();
    let mut runs = HashMap::<FeedId, Vec<(EntryId, Place)>>::new();
    for listing in [old, &new] {
        for (run, &(start, feed)) in listing.runs.iter().enumerate() {
            let end = listing.runs.get(run + 1).map_or(listing.ids.len(), |next| next.0);
            feeds.extend((!runs.contains_key(&feed)).then_some(feed));
            let rows = (start..end).map(|index| (listing.ids[index], listing.places[index]));
            runs.entry(feed).or_default().extend(rows.filter(|(id, _)| !new.hidden.contains(id)));
        }
    }
    let mut merged = Listing::default();
    for (feed, mut rows) in
        feeds.into_iter().filter_map(|feed| Some((feed, runs.remove(&feed).filter(|rows| !rows.is_empty())?)))
    {
        rows.sort_by_key(|(_, place)| Reverse(*place));
        rows.dedup();
        merged.runs.push((merged.ids.len(), feed));
        rows.into_iter().for_each(|(id, place)| merged.push(id, place));
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn merged_is_the_union_in_order() {
        let mut random = fastrand::Rng::with_seed(5);
        for order in [Order::Newest, Order::Oldest].repeat(200) {
            let [old, new] =
                [(); 2].map(|()| (0..random.u8(0..12)).map(|_| random.i64(1..15)).collect::<BTreeSet<_>>());
            let listed = |places: &BTreeSet<i64>| {
                let mut places = Vec::from_iter(places);
                if order == Order::Newest {
                    places.reverse();
                }
                let mut listing = Listing::default();
                places.into_iter().for_each(|&place| listing.push(EntryId(place * 7 % 15), Place(place)));
                listing
            };
            assert!(merged(&listed(&old), listed(&new), order).rows().eq(listed(&(&old | &new)).rows()));
        }
    }
}
