//! "Send to", with real commands.

use crate::support::*;
use dripfeed::engine::{Chore, Command, Event, Outcome};
use dripfeed::model::{Mark, RuleAction, SendTarget};

/// `$0` is a file that the script may write to.
pub fn set_up(rig: &Rig, name: &str, script: &str, shows_output: bool) {
    let command = ["sh", "-c", script, &rig.path("sent").to_string_lossy()].map(str::to_owned).into();
    rig.library.save_send_target(SendTarget { name: name.to_owned(), command, shows_output }).unwrap();
}

fn sent(rig: &Rig) -> String {
    std::fs::read_to_string(rig.path("sent")).unwrap_or_default()
}

fn output_of(rig: &Rig, target: &str, title: &str) -> String {
    match rig.attempt(Command::SendTo(target.to_owned(), vec![rig.entry(title).id])) {
        Ok(Outcome::Output(mut outputs, _)) => outputs.remove(0).text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_article_goes_as_json_and_its_web_address_as_one_argument() {
    let rig = Rig::new();
    let title = "It's $(id); `id` \"so\"";
    let link = "http://blog.test/a;b$(id)&c?d=*";
    let long = item(title).with("link", link).text(&"Many words. ".repeat(30_000));
    let _server = rig.follow(rss(&[long, item("Local").with("link", "file:///etc/hostname")]));
    set_up(&rig, "Copy", r#"cat > "$0"; printf '%s|' "$#" "$@""#, true);
    assert_eq!(output_of(&rig, "copy", title), format!("1|{link}|"));
    let record: serde_json::Value = serde_json::from_str(&sent(&rig)).unwrap();
    assert_eq!([&record["title"], &record["url"]], [title, link]);
    assert!(record["text"].as_str().unwrap().len() > 300_000);
    assert_eq!(output_of(&rig, "copy", "Local"), "0|");
}

#[test]
fn a_failure_is_reported_with_what_the_command_said() {
    let rig = Rig::new();
    let _server = rig.follow(rss_of(&["Post"]));
    let failure = |name: &str| rig.failure(Command::SendTo(name.to_owned(), rig.ids()));
    set_up(&rig, "Later", r"printf 'working\n\033[31mno such user\033[0m\n' >&2; exit 3", false);
    assert_eq!(failure("Later"), "“Post” was not sent to Later. The command ended with status 3. no such user");
    let absent =
        SendTarget { name: "Absent".to_owned(), command: vec!["/no/such/program".to_owned()], shows_output: true };
    rig.library.save_send_target(absent).unwrap();
    assert!(failure("Absent").contains("/no/such/program could not be run"));
    assert!(failure("Other").contains("No command named “Other”"));
}

#[test]
fn a_rule_sends_news_once_and_tells_of_a_failure() {
    let mut rig = Rig::new();
    set_up(&rig, "Later", r#"case "$1" in *bad) exit 1;; esac; echo "$1" >> "$0""#, false);
    rig.add_rule("tide", RuleAction::Send("Later".to_owned()));
    let server = rig.follow(rss_of(&["Tide old"]));
    rig.publish(&server, rss_of(&["Tide new", "Fog", "Tide old"]));
    assert_eq!(sent(&rig), "", "a plain refresh only queues it");
    rig.restart_as_window();
    eventually(|| !sent(&rig).is_empty());
    rig.restart();
    server.serve("/feed", rss_of(&["Tide bad", "Tide new"]));
    rig.engine().send(Command::Refresh(dripfeed::engine::Refresh::All));
    let alert = rig.event(|event| if let Event::Alert(note) = event { Some(note.describe()) } else { None });
    assert!(alert.starts_with("“Tide bad” was not sent"), "{alert}");
    assert_eq!(sent(&rig), "http://blog.test/tide-new\n");
}

#[test]
fn no_backup_or_export_holds_a_command_and_no_restore_runs_one() {
    let mut rig = Rig::new();
    set_up(&rig, "Later", r#"echo secret-word >> "$0""#, false);
    rig.add_rule("tide", RuleAction::Send("Later".to_owned()));
    let server = rig.follow(rss_of(&["Fog"]));
    rig.publish(&server, rss_of(&["Tide", "Fog"]));
    rig.mark("Tide", Mark::Starred);
    rig.run(Command::BackUp(rig.path("backup.db")));
    let format = dripfeed::engine::ArticleFormat::JsonLines;
    rig.run(Command::ExportArticles { ids: None, format, path: rig.path("all.jsonl") });
    assert_eq!(files_holding(&rig.path(""), "secret-word"), ["send-to.json"]);

    rig.stop();
    dripfeed::store::restore(&rig.library, &rig.path("backup.db"), START).unwrap();
    rig.restart();
    rig.run(Command::Chore(Chore::Send));
    assert_eq!(sent(&rig), "");
}
