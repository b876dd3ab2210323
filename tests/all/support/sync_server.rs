//! A stand-in for a Google Reader server, with the quirks of Miniflux 2.2 or of FreshRSS.

use super::{Reply, Request, START, Server};
use dripfeed::engine::{Command, Login};
use dripfeed::model::Flags;
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};
use std::sync::Arc;

pub const PASSWORD: &str = "open&sesame +ü";
const CALLS: [&str; 8] = [
    "token",
    "subscription/list",
    "subscription/edit",
    "subscription/quickadd",
    "stream/items/ids",
    "stream/items/contents",
    "edit-tag",
    "disable-tag",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Miniflux,
    FreshRss,
}

#[derive(Clone, Debug)]
pub struct Feed {
    pub id: String,
    pub url: String,
    pub title: String,
    pub label: String,
}

#[derive(Clone, Debug)]
pub struct Item {
    id: i64,
    feed: String,
    pub title: String,
    pub html: String,
    pub flags: Flags,
}

/// Hears each call with its true answer, once that has taken effect, and gives the one to send.
type Meddler = Box<dyn FnMut(&str, &mut State, Reply) -> Reply + Send>;

pub struct State {
    dialect: Dialect,
    pub feeds: Vec<Feed>,
    pub items: Vec<Item>,
    /// The feeds that it can subscribe to, with their titles.
    pub web: Vec<(String, Vec<&'static str>)>,
    pub auth: String,
    pub token: String,
    pub page_size: usize,
    /// Calls that get this status, and have no effect.
    pub refused: Vec<(&'static str, u16)>,
    pub calls: Vec<String>,
    last_id: i64,
    meddler: Option<Meddler>,
}

pub struct SyncServer {
    pub http: Server,
    state: Arc<Mutex<State>>,
}

impl SyncServer {
    pub fn new(dialect: Dialect) -> Self {
        Self::on(Server::new(), dialect)
    }

    pub fn on(http: Server, dialect: Dialect) -> Self {
        let state = Arc::new(Mutex::new(State {
            dialect,
            feeds: Vec::new(),
            items: Vec::new(),
            web: Vec::new(),
            auth: "me/auth-secret".to_owned(),
            token: "token-secret".to_owned(),
            page_size: 10_000,
            refused: Vec::new(),
            calls: Vec::new(),
            last_id: if dialect == Dialect::FreshRss { 1_798_000_000_000_000 } else { 0 },
            meddler: None,
        }));
        let base = if dialect == Dialect::FreshRss { "/api/greader.php" } else { "" };
        let paths = CALLS.map(|call| (call, format!("{base}/reader/api/0/{call}")));
        for (call, path) in paths.into_iter().chain([("login", format!("{base}/accounts/ClientLogin"))]) {
            let state = state.clone();
            http.route(&path, move |request| state.lock().answer(call, request));
        }
        Self { http, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn meddle(&self, meddler: impl FnMut(&str, &mut State, Reply) -> Reply + Send + 'static) {
        self.state().meddler = Some(Box::new(meddler));
    }

    pub fn behave(&self) {
        self.state().meddler = None;
        self.state().refused.clear();
    }

    pub fn sign_in(&self, password: &str) -> Command {
        let address = self.http.url("");
        Command::AddAccount(Login { address, user: "me".to_owned(), password: password.to_owned(), certificate: None })
    }

    pub fn take_calls(&self) -> Vec<String> {
        std::mem::take(&mut self.state().calls)
    }
}

impl State {
    fn default_label(&self) -> &'static str {
        if self.dialect == Dialect::FreshRss { "Uncategorized" } else { "All" }
    }

    pub fn subscribe(&mut self, url: &str, title: &str, label: Option<&str>, titles: &[&str]) -> String {
        self.last_id += 1;
        let id = format!("feed/{}", self.last_id % 1000);
        let label = label.unwrap_or(self.default_label()).to_owned();
        self.feeds.push(Feed { id: id.clone(), url: url.to_owned(), title: title.to_owned(), label });
        titles.iter().for_each(|title| self.publish(&id, title));
        id
    }

    pub fn publish(&mut self, feed: &str, title: &str) {
        self.last_id += 1;
        let html = format!("About {title}.");
        self.items.push(Item {
            id: self.last_id,
            feed: feed.to_owned(),
            title: title.to_owned(),
            html,
            flags: Flags::default(),
        });
    }

    pub fn unsubscribe(&mut self, id: &str) {
        self.feeds.retain(|feed| feed.id != id);
        self.items.retain(|item| item.feed != id);
    }

    pub fn item(&mut self, title: &str) -> &mut Item {
        self.items.iter_mut().find(|item| item.title == title).expect(title)
    }

    fn answer(&mut self, call: &'static str, request: &Request) -> Reply {
        self.calls.push(call.to_owned());
        if let Some(&(_, status)) = self.refused.iter().find(|(refused, _)| *refused == call) {
            return Reply::status(status);
        }
        let query = request.path.split_once('?').map_or("", |(_, query)| query);
        let fields = url::form_urlencoded::parse(query.as_bytes()).chain(url::form_urlencoded::parse(&request.body));
        // PHP reads no more.
        let fields = Fields(fields.take(1000).map(|(name, value)| (name.into(), value.into())).collect());
        let has_auth = request.header("authorization") == Some(&format!("GoogleLogin auth={}", self.auth));
        let reply = match call {
            "login" if (fields.one("Email"), fields.one("Passwd")) == ("me", PASSWORD) => {
                Reply::ok(format!("SID=x\nLSID=x\nAuth={}\n", self.auth))
            }
            _ if !has_auth || (!request.body.is_empty() && fields.one("T") != self.token) => Reply::status(401),
            "token" => Reply::ok(format!("{}\n", self.token)),
            "subscription/list" => self.subscriptions(),
            "subscription/edit" => self.edit_feed(&fields),
            "subscription/quickadd" => self.add(fields.one("quickadd")),
            "stream/items/ids" => self.ids(&fields),
            "stream/items/contents" => self.contents(&fields),
            "edit-tag" => self.mark(&fields),
            _ => Reply::ok("OK"),
        };
        let Some(mut meddler) = self.meddler.take() else { return reply };
        let reply = meddler(call, self, reply);
        self.meddler = Some(meddler);
        reply
    }

    fn user(&self) -> &'static str {
        if self.dialect == Dialect::FreshRss { "user/-" } else { "user/1" }
    }

    fn spelt(&self, title: &str) -> String {
        if self.dialect == Dialect::FreshRss { title.replace('&', "＆") } else { title.to_owned() }
    }

    fn subscriptions(&self) -> Reply {
        let feed = |feed: &Feed| {
            let label = json!({ "id": format!("{}/label/{}", self.user(), feed.label), "label": feed.label });
            json!({ "id": feed.id, "url": feed.url, "title": self.spelt(&feed.title), "categories": [label] })
        };
        Reply::ok(json!({ "subscriptions": self.feeds.iter().map(feed).collect::<Value>() }).to_string())
    }

    fn edit_feed(&mut self, fields: &Fields) -> Reply {
        let Some(feed) = self.feeds.iter_mut().find(|feed| feed.id == fields.one("s")) else {
            return Reply::status(400);
        };
        fields.all("t").for_each(|title| feed.title = title.to_owned());
        fields.all("a").for_each(|label| feed.label = label.trim_start_matches("user/-/label/").to_owned());
        if fields.one("ac") == "unsubscribe" {
            self.unsubscribe(fields.one("s"));
        }
        Reply::ok("OK")
    }

    fn add(&mut self, url: &str) -> Reply {
        let found = self.web.iter().find(|(known, _)| known == url).cloned();
        match found.filter(|_| self.feeds.iter().all(|feed| feed.url != url)) {
            Some((_, titles)) => {
                Reply::ok(json!({ "streamId": self.subscribe(url, "Blog", None, &titles) }).to_string())
            }
            None if self.dialect == Dialect::FreshRss => Reply::ok(r#"{"numResults":0}"#),
            None => Reply::status(500),
        }
    }

    /// The continuation is an offset, so a mark between two pages skips an id.
    fn ids(&self, fields: &Fields) -> Reply {
        let is_wanted = |item: &&Item| {
            (item.flags.starred || !fields.one("s").ends_with("starred"))
                && (!item.flags.read || fields.one("xt").is_empty())
        };
        let all: Vec<Value> =
            self.items.iter().filter(is_wanted).map(|item| json!({ "id": item.id.to_string() })).collect();
        let start = fields.one("c").parse().unwrap_or(0).min(all.len());
        let end = (start + self.page_size).min(all.len());
        Reply::ok(
            json!({ "itemRefs": all[start..end], "continuation": (end < all.len()).then(|| end.to_string()) })
                .to_string(),
        )
    }

    fn contents(&self, fields: &Fields) -> Reply {
        let record = |item: &Item| {
            let states = [(true, "reading-list"), (item.flags.read, "read"), (item.flags.starred, "starred")];
            let states = states.iter().filter(|(is_set, _)| *is_set);
            json!({
                "id": long_id(item),
                "title": self.spelt(&item.title),
                "published": (START - 3600).0,
                "alternate": [{ "href": format!("http://blog.test/{}", item.title.to_lowercase().replace(' ', "-")) }],
                "summary": { "content": item.html },
                "origin": { "streamId": item.feed },
                "categories": states.map(|(_, name)| format!("{}/state/com.google/{name}", self.user())).collect::<Value>(),
            })
        };
        let items: Vec<Value> = self.items.iter().filter(|item| fields.names(item)).map(record).collect();
        if items.is_empty() && self.dialect == Dialect::Miniflux {
            return Reply::status(400);
        }
        Reply::ok(json!({ "items": items }).to_string())
    }

    fn mark(&mut self, fields: &Fields) -> Reply {
        let is_adding = !fields.one("a").is_empty();
        let tag = fields.one(if is_adding { "a" } else { "r" });
        for item in self.items.iter_mut().filter(|item| fields.names(item) && !tag.is_empty()) {
            let flag = if tag.ends_with("/read") { &mut item.flags.read } else { &mut item.flags.starred };
            *flag = is_adding && !(*flag && self.dialect == Dialect::Miniflux);
        }
        Reply::ok("OK")
    }
}

fn long_id(item: &Item) -> String {
    format!("tag:google.com,2005:reader/item/{:016x}", item.id)
}

struct Fields(Vec<(String, String)>);

impl Fields {
    fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    fn one(&self, name: &str) -> &str {
        self.all(name).last().unwrap_or_default()
    }

    fn names(&self, item: &Item) -> bool {
        let id = long_id(item);
        self.all("i").any(|each| each == id)
    }
}
