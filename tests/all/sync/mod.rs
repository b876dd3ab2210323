//! Accounts, against a stand-in for both servers.

mod accounts;
mod feeds;
mod marks;

use crate::support::*;

const BOTH: [Dialect; 2] = [Dialect::Miniflux, Dialect::FreshRss];

/// A rig that is signed in to a server with one feed of these articles, in a folder. The account is called "Home".
pub fn synced(dialect: Dialect, titles: &[&str]) -> (Rig, SyncServer) {
    let server = SyncServer::new(dialect);
    server.state().subscribe("http://blog.test/feed", "Blog", Some("News"), titles);
    let rig = Rig::new();
    rig.run(server.sign_in(PASSWORD));
    rig.edit(dripfeed::model::Edit::RenameFolder(rig.account().folder, "Home".to_owned()));
    server.take_calls();
    (rig, server)
}

/// As [`Rig::states`] has them.
pub fn states(server: &SyncServer) -> Vec<String> {
    let state = server.state();
    let spelt = state.items.iter().map(|item| {
        format!(
            "{}{}{}",
            item.title,
            if item.flags.read { " r" } else { "" },
            if item.flags.starred { " *" } else { "" }
        )
    });
    let mut states: Vec<String> = spelt.collect();
    states.sort();
    states
}
