//! The settings that one feed and many have alike. A change goes to all of them, and the rest stay as each has it.

use super::feed_fields::interval_options;
use super::retention::retention_options;
use crate::model::FeedOptions;
use crate::ui::kit::controls;
use egui::Ui;

type Field<T> = fn(&mut FeedOptions) -> &mut T;

/// The value that all have, if they agree.
fn common<T: PartialEq + Copy>(all: &mut [FeedOptions], field: Field<T>) -> Option<T> {
    let mut values = all.iter_mut().map(|options| *field(options));
    values.next().filter(|first| values.all(|value| value == *first))
}

fn set<T: Copy>(all: &mut [FeedOptions], field: Field<T>, value: Option<T>) {
    all.iter_mut().for_each(|options| value.into_iter().for_each(|value| *field(options) = value));
}

fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    all: &mut [FeedOptions],
    field: Field<T>,
    options: &[(T, impl AsRef<str>)],
) {
    let chosen = controls::choose(ui, label, common(all, field).as_ref(), options);
    set(all, field, chosen);
}

fn switch(ui: &mut Ui, text: &str, all: &mut [FeedOptions], field: Field<bool>) {
    let switched = controls::toggle(ui, common(all, field), text);
    set(all, field, switched);
}

pub fn checking(ui: &mut Ui, all: &mut [FeedOptions], are_fetched: bool) {
    if are_fetched {
        let intervals = interval_options(t!("feed-settings-as-in-settings"));
        choice(ui, t!("feed-settings-check"), all, |options| &mut options.interval, &intervals);
        switch(ui, t!("feed-settings-pause-this-feed"), all, |options| &mut options.paused);
    }
    switch(ui, t!("feed-settings-notify-me-new-articles"), all, |options| &mut options.notify);
}

pub fn articles(ui: &mut Ui, all: &mut [FeedOptions]) {
    let images = [
        (None, t!("feed-settings-as-in-settings")),
        (Some(true), t!("feed-settings-show")),
        (Some(false), t!("feed-settings-do-not-load")),
    ];
    choice(ui, t!("feed-settings-remote-images"), all, |options| &mut options.remote_images, &images);
    switch(ui, t!("feed-settings-always-fetch-full-text"), all, |options| &mut options.full_text);
    switch(ui, t!("feed-settings-download-new-episodes"), all, |options| &mut options.auto_download);
    if all.iter().any(|options| options.auto_download) {
        let name = |count: Option<u32>| {
            count.map_or_else(|| t!("feed-settings-all").to_owned(), |count| t!("feed-settings-keep-latest", count))
        };
        let counts = [None, Some(1), Some(3), Some(5), Some(10), Some(25)].map(|count| (count, name(count)));
        choice(ui, t!("feed-settings-of-those-keep"), all, |options| &mut options.keep_latest_downloads, &counts);
    }
    switch(ui, t!("feed-settings-delete-played"), all, |options| &mut options.delete_played);
    switch(ui, t!("feed-settings-oldest-first"), all, |options| &mut options.oldest_first);
    let kept = [(None, t!("feed-settings-as-in-settings")), (Some(0), t!("feed-settings-for-ever"))];
    let kept = [&kept[..], &retention_options()].concat();
    choice(ui, t!("feed-settings-keep-read-articles"), all, |options| &mut options.retention_days, &kept);
}
