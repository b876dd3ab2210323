//! What the window does for the library a few times a day.

use super::context::Context;
use super::{Change, images};
use crate::store::Edit;

/// The backup comes first, so that what retention removes can still be had.
pub fn keep_house(context: &Context) {
    let now = context.now();
    let kept = context.read(|store| store.back_up_daily(&context.library, now)).and_then(|()| {
        let expired = context.read(|store| store.expired(context.settings().retention_days, None, now))?;
        if expired.is_empty() {
            Ok(())
        } else {
            context.write_and_wait(Change::Removal, move |store| store.apply(&Edit::ApplyRetention, now).map(drop))
        }
    });
    kept.unwrap_or_else(|error| context.complain(&error));
    images::trim_cache(context);
}
