use super::*;
use dripfeed::engine::{Command, Refresh};
use dripfeed::model::{AccountStatus, Edit, Mark, RuleAction};
use std::collections::HashMap;

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("Post {number:04}")).collect()
}

fn borrowed(titles: &[String]) -> Vec<&str> {
    titles.iter().map(String::as_str).collect()
}

#[test]
fn marks_go_both_ways_an_unsent_one_wins_and_none_is_repeated() {
    for dialect in BOTH {
        let (mut rig, server) = synced(dialect, &["Both", "Here", "There", "Twice"]);
        rig.mark("Both", Mark::Read);
        rig.mark("Here", Mark::Starred);
        rig.mark("Twice", Mark::Read);
        rig.mark("Twice", Mark::Unread);
        for title in ["Both", "There", "Twice"] {
            server.state().item(title).flags.read = true;
        }
        rig.restart();
        assert_eq!(rig.account().pending, 3);
        rig.refresh();
        assert_eq!([rig.states(), states(&server)], [["Both r", "Here *", "There r", "Twice"]; 2]);
        assert_eq!(rig.account().pending, 0);
    }
}

#[test]
fn a_mark_survives_a_refusal_and_a_lost_answer() {
    let (rig, server) = synced(Dialect::Miniflux, &["A"]);
    rig.mark("A", Mark::Read);
    let feed = server.state().feeds[0].id.clone();
    server.state().publish(&feed, "B");
    server.state().refused.push(("edit-tag", 500));
    rig.refresh();
    assert_eq!((rig.account().status(), rig.account().pending), (AccountStatus::Failed, 1));
    assert_eq!(rig.states(), ["A r", "B"]);
    server.behave();
    server.meddle(|call, _, reply| if call == "edit-tag" { Reply::default() } else { reply });
    rig.refresh();
    server.behave();
    rig.refresh();
    assert_eq!([rig.states(), states(&server)], [["A r", "B"]; 2]);
    assert_eq!(server.take_calls().iter().filter(|call| *call == "edit-tag").count(), 2);
}

#[test]
fn no_cut_or_empty_answer_marks_or_removes_anything() {
    let (rig, server) = synced(Dialect::Miniflux, &["A", "B"]);
    rig.mark("A", Mark::Starred);
    rig.refresh();
    let spoilers: [fn(Reply) -> Reply; 5] = [
        |reply| reply.cut_at(12),
        |_| Reply::ok("[]"),
        |_| Reply::ok("{}"),
        |_| Reply::ok(""),
        |_| Reply::ok(SIGN_IN_PAGE),
    ];
    for (spoil, from) in spoilers.into_iter().flat_map(|spoil| (1..=4).map(move |from| (spoil, from))) {
        server.take_calls();
        server.meddle(move |_, state, reply| if state.calls.len() >= from { spoil(reply) } else { reply });
        rig.refresh();
        assert_eq!(
            (rig.account().status(), rig.states()),
            (AccountStatus::Failed, vec!["A *".to_owned(), "B".to_owned()])
        );
    }
}

#[test]
fn an_id_that_a_paged_list_skips_is_not_taken_for_read() {
    let (rig, server) = synced(Dialect::Miniflux, &["A", "B", "C", "D"]);
    server.state().page_size = 2;
    server.meddle(|call, state, reply| {
        state.item("A").flags.read |= call == "stream/items/ids";
        reply
    });
    rig.refresh();
    assert_eq!(rig.states()[1..], ["B", "C", "D"]);
}

#[test]
fn an_article_that_the_server_drops_stays_and_one_that_retention_removes_does_not_return() {
    let (rig, server) = synced(Dialect::Miniflux, &["Dropped", "Expired"]);
    rig.mark("Expired", Mark::Read);
    rig.refresh();
    rig.edit(Edit::RemoveExpired(vec![rig.entry("Expired").id]));
    server.state().items.remove(0);
    rig.refresh();
    assert_eq!(rig.states(), ["Dropped"]);
    rig.mark("Dropped", Mark::Starred);
    rig.refresh();
    assert_eq!((rig.states(), rig.account().pending, rig.account().error), (vec!["Dropped *".to_owned()], 0, None));
}

#[test]
fn a_rules_marks_are_sent_by_the_same_sync() {
    let (rig, server) = synced(Dialect::Miniflux, &["A"]);
    rig.add_rule("sponsored", RuleAction::Read);
    rig.add_rule("tides", RuleAction::Star);
    let feed = server.state().feeds[0].id.clone();
    ["Sponsored", "Tides"].into_iter().for_each(|title| server.state().publish(&feed, title));
    rig.refresh();
    assert_eq!(states(&server), ["A", "Sponsored r", "Tides *"]);
}

#[test]
fn more_marks_than_one_form_can_hold_all_arrive() {
    let (rig, server) = synced(Dialect::FreshRss, &borrowed(&numbered(1100)));
    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.refresh();
    assert_eq!(server.state().items.iter().filter(|item| item.flags.read).count(), 1100);
}

#[test]
fn beside_a_window_a_mark_is_sent_within_half_a_minute_though_nothing_refreshes_by_itself() {
    let (mut rig, server) = synced(Dialect::Miniflux, &["A"]);
    rig.settings(|settings| settings.refresh_automatically = false);
    rig.restart_as_window();
    rig.mark("A", Mark::Read);
    // The schedule must have seen the mark before its time can pass.
    eventually(|| {
        let is_sent = states(&server) == ["A r"];
        rig.clock.advance(i64::from(server.state().calls.is_empty()));
        is_sent
    });
    eventually(|| rig.account().pending == 0);
}

#[test]
fn two_libraries_that_mark_at_random_go_offline_and_are_cut_off_converge() {
    for seed in 0..6 {
        let mut random = fastrand::Rng::with_seed(seed);
        let titles = numbered(9);
        let (first, server) = synced(BOTH[seed as usize % 2], &borrowed(&titles));
        server.state().page_size = [4, 100][seed as usize / 3];
        let mut rigs = [first, Rig::new()];
        rigs[1].run(server.sign_in(PASSWORD));
        // A third of the articles is each library's alone, so its last mark must be the one that holds.
        let mut last_marks = HashMap::new();
        for _ in 0..60 {
            let which = random.usize(..2);
            let rig = &mut rigs[which];
            match random.usize(..10) {
                0..5 => {
                    let index = random.usize(..3) * 3 + [which, 2][random.usize(..2)];
                    let mark = Mark::ALL[random.usize(..4)];
                    rig.mark(&titles[index], mark);
                    last_marks.extend((index % 3 != 2).then_some(((index, mark.flag()), mark)));
                }
                5 => drop(rig.run(if random.bool() { Command::GoOffline } else { Command::GoOnline })),
                6 | 7 => cut_off(rig, &server, random.usize(1..8)),
                _ => drop(rig.attempt(Command::Refresh(Refresh::All))),
            }
        }
        for rig in [&rigs[0], &rigs[1], &rigs[0]] {
            rig.run(Command::GoOnline);
            rig.refresh();
            assert_eq!((rig.account().pending, rig.account().error), (0, None), "seed {seed}");
        }
        assert_eq!([rigs[0].states(), rigs[1].states()], [states(&server), states(&server)], "seed {seed}");
        for ((index, flag), mark) in last_marks {
            assert_eq!(server.state().item(&titles[index]).flags.has(flag), mark.sets_flag(), "seed {seed}");
        }
    }
}

/// The server carries out so many calls and never answers the last, and the engine ends as it waits.
fn cut_off(rig: &mut Rig, server: &SyncServer, calls: usize) {
    server.take_calls();
    server.meddle(move |_, state, reply| if state.calls.len() >= calls { reply.stalling_at(0) } else { reply });
    let ticket = rig.engine().send(Command::Refresh(Refresh::All));
    let is_done = |event| matches!(event, dripfeed::engine::Event::Done(done, _) if done == ticket);
    eventually(|| {
        server.state().calls.len() >= calls || rig.engine().next_event(Default::default()).is_some_and(is_done)
    });
    rig.restart();
    server.behave();
}
