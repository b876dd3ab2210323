//! The window beside `watch`, the tray, and "Send to".

use super::*;
use dripfeed::desktop::{Launch, TrayCommand};
use dripfeed::model::{HOUR, MINUTE, RuleAction};
use dripfeed::watch::Stay;

#[test]
fn each_feed_is_fetched_at_its_time_and_once_while_a_window_comes_and_goes() {
    let mut rig = Rig::new();
    let servers = [rig.follow(rss_of(&["Hourly"])), rig.follow(rss_of(&["Every other hour"]))];
    for (feed, hours) in rig.feeds().iter().zip([1, 2]) {
        rig.configure(feed.id, |options| options.interval = Some(hours * HOUR));
    }
    let watching = Watching::start(&mut rig, Stay::UntilStopped);
    let mut hours = 0;
    let mut pass_an_hour = |rig: &Rig| {
        let hits = || servers.each_ref().map(|server| server.hits("/feed") as u64);
        let expected = |hours: u64| [1 + hours, 1 + hours / 2];
        rig.clock.advance(55 * MINUTE);
        // Time for a check that is not due to be made all the same.
        std::thread::sleep(std::time::Duration::from_millis(150));
        assert_eq!(hits(), expected(hours));
        hours += 1;
        rig.clock.advance(6 * MINUTE);
        eventually(|| rig.feeds().iter().map(|feed| feed.state.requests).eq(expected(hours)));
        assert_eq!(hits(), expected(hours));
    };
    for round in 1..=2 {
        pass_an_hour(&rig);
        let mut window = Window::on(&mut rig);
        window.see("Hourly");
        watching.logs("Waiting", round);
        pass_an_hour(&rig);
        drop(window);
        watching.logs("Watching", round + 1);
    }
    pass_an_hour(&rig);
}

#[test]
fn closing_the_window_hands_over_to_the_background_and_quitting_does_not() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["First", "Second"]));
    let launched_after = |window: Window| {
        let desktop = window.desktop.clone();
        drop(window);
        desktop.record.lock().launched.clone()
    };
    assert_eq!(launched_after(Window::on(&mut rig)), []);

    let mut window = Window::on(&mut rig);
    window.press(Modifiers::COMMAND, Key::Comma);
    window.click("Fetching");
    window.click("Keep running when the window is closed");
    window.click("Start at login");
    window.key(Key::Escape);
    window.until("the count", |window| window.desktop.record.lock().tray_count == Some(2));
    assert!(window.desktop.record.lock().starts_at_login);
    window.key(Key::J);
    window.until("a lower count", |window| window.desktop.record.lock().tray_count == Some(1));
    assert_eq!(launched_after(window), [Launch::in_background(rig.library.folder())]);

    let background = Watching::start(&mut rig, Stay::UntilWindowOpens);
    let mut window = Window::on(&mut rig);
    background.logs("Stopped", 1);
    window.until("the icon", |window| window.desktop.record.lock().tray_count.is_some());
    window.desktop.choose_in_tray(TrayCommand::Quit);
    window.steps(2);
    assert_eq!(launched_after(window), []);
}

#[test]
fn a_click_on_a_notification_opens_its_article() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss(&[item("Wanted").text("The story itself."), item("Other")]));
    let link = Launch::window(rig.library.folder(), Some(rig.entry("Wanted").id)).arguments.pop();
    let mut window = Window::launched(&mut rig, link);
    window.see("The story itself.");
    window.until("it being read", |_| rig.states() == ["Other", "Wanted r"]);
}

#[cfg(unix)]
#[test]
fn a_command_is_set_up_and_its_output_shows_beside_the_article() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["Post"]));
    let mut window = Window::on(&mut rig);
    window.see("Post");
    window.key(Key::J);
    window.press(Modifiers::SHIFT, Key::S);
    window.write("Echo");
    window.key(Key::Tab);
    window.write("echo 'two  words' $HOME");
    window.click("Show what it prints");
    window.click("Save command");
    window.see("Edit Echo");
    window.key(Key::Escape);
    window.press(Modifiers::ALT, Key::Num1);
    window.see("two  words $HOME http://blog.test/post");
    window.click("Close the output");
    window.see_no("two  words");

    crate::send_to::set_up(&rig, "Broken", "echo out of paper >&2; exit 2", false);
    window.press(Modifiers::SHIFT, Key::S);
    window.enter("bro");
    window.see("out of paper");
}

#[test]
fn a_renamed_command_takes_its_rules_along() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["Post"]));
    crate::send_to::set_up(&rig, "Later", "true", false);
    rig.add_rule("tide", RuleAction::Send("later".to_owned()));
    rig.add_rule("fog", RuleAction::Send("Other".to_owned()));
    let mut window = Window::on(&mut rig);
    window.click("Post");
    window.press(Modifiers::SHIFT, Key::S);
    ["Set up commands", "Edit Later", "Name"].into_iter().for_each(|name| window.click(name));
    window.press(Modifiers::COMMAND, Key::A);
    window.enter("Soon");
    window.see("Edit Soon");
    window.see_no("Edit Later");
    let actions = || Vec::from_iter(rig.store().rules(START).unwrap().into_iter().map(|rule| rule.action));
    window.until("the rule renamed", |_| actions() == ["Soon", "Other"].map(|name| RuleAction::Send(name.to_owned())));
}
