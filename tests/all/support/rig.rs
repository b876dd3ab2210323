use super::{Describe, FakeClock, FakeKeyring, FakeNetwork, FakeSpeaker, GIVE_UP_AFTER, Server};
use dripfeed::clock::Clock;
use dripfeed::engine::{Command, Engine, Event, Options, Outcome, Refresh, Reply, Role, Ticket};
use dripfeed::feed::lists::List;
use dripfeed::http::ClientOptions;
use dripfeed::model::{
    Account, Download, Edit, Entry, EntryId, Feed, FeedId, FeedOptions, Mark, Outline, Report, Rule, RuleAction,
    RuleId, Scope, Settings, Undo,
};
use dripfeed::query::Query;
use dripfeed::store::{EngineLock, Library, Reader, View};
use std::path::PathBuf;
use std::sync::Arc;

/// An engine on a library of its own, with a fake clock, network, keyring and speaker.
pub struct Rig {
    engine: Option<Engine>,
    pub library: Library,
    pub options: Options,
    pub clock: Arc<FakeClock>,
    pub network: Arc<FakeNetwork>,
    pub keyring: Arc<FakeKeyring>,
    pub speaker: FakeSpeaker,
    folder: tempfile::TempDir,
}

impl Rig {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Arc::<FakeClock>::default();
        let network = Arc::<FakeNetwork>::default();
        let keyring = Arc::<FakeKeyring>::default();
        let library = Library::at(Some(folder.path().join("data")), keyring.clone()).unwrap();
        let client = ClientOptions { network: network.clone(), ..ClientOptions::default() };
        let speaker = FakeSpeaker::default();
        let options = Options {
            clock: clock.clone(),
            client,
            keyring: keyring.clone(),
            speaker: Arc::new(speaker.clone()),
            ..Options::default()
        };
        let mut rig = Self { engine: None, library, options, clock, network, keyring, speaker, folder };
        rig.restart();
        rig.settings(|settings| settings.proxy = dripfeed::model::Proxy::Direct);
        rig
    }

    pub fn stop(&mut self) {
        self.engine = None;
    }

    pub fn restart(&mut self) {
        self.stop();
        // A new one has no passwords in memory.
        self.library = Library::at(Some(self.library.folder().into()), self.keyring.clone()).unwrap();
        self.library.upgrade(self.clock.now(), &|_| {}).unwrap();
        let lock = self.engine_lock();
        self.engine = Some(Engine::start(&self.library, lock, self.options.clone(), |_| {}).unwrap());
    }

    /// A process that another test is just starting may hold a copy of the lock for a moment.
    pub fn engine_lock(&self) -> EngineLock {
        let mut lock = None;
        super::eventually(|| {
            lock = self.library.locks().try_engine().unwrap();
            lock.is_some()
        });
        lock.unwrap()
    }

    /// Restarts as a window's engine, which works unasked.
    pub fn restart_as_window(&mut self) {
        self.options.role = Role::Window;
        self.restart();
    }

    pub fn engine(&self) -> &Engine {
        self.engine.as_ref().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn store(&self) -> Reader {
        self.library.open().unwrap()
    }

    pub fn sql(&self, statements: &str) {
        rusqlite::Connection::open(self.library.database()).unwrap().execute_batch(statements).unwrap();
    }

    pub fn event<T>(&self, wanted: impl Fn(Event) -> Option<T>) -> T {
        std::iter::repeat_with(|| self.engine().next_event(GIVE_UP_AFTER).expect("the engine fell silent"))
            .find_map(wanted)
            .unwrap()
    }

    pub fn wait(&self, ticket: Ticket) -> Reply {
        self.event(|event| if let Event::Done(done, reply) = event { (done == ticket).then_some(reply) } else { None })
    }

    pub fn attempt(&self, command: Command) -> Reply {
        self.wait(self.engine().send(command))
    }

    #[track_caller]
    pub fn run(&self, command: Command) -> Report {
        match self.attempt(command).unwrap() {
            Outcome::Done(report) | Outcome::Following(_, report) => report,
            other => panic!("{other:?}"),
        }
    }

    /// What the user is told of a command that fails, in whole or in part.
    #[track_caller]
    pub fn failure(&self, command: Command) -> String {
        match self.attempt(command) {
            Err(error) => error.describe(),
            Ok(Outcome::Incomplete(report)) => report.describe(),
            Ok(other) => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn undo(&self, report: Report) {
        let Undo::By(edit) = report.undo else { panic!("{report:?}") };
        self.edit(*edit);
    }

    pub fn add(&self, address: &str) -> Reply {
        self.attempt(Command::Add { lookup: address.into(), folder: Vec::new() })
    }

    pub fn import(&self, outlines: Vec<Outline>) -> Report {
        self.run(Command::Import(List { outlines, warnings: Vec::new() }))
    }

    pub fn add_rule(&self, query: &str, action: RuleAction) {
        self.edit(Edit::SaveRule(Rule { id: RuleId::default(), query: query.to_owned(), action, expires: None }));
    }

    /// Why the first feed's last check failed, in words.
    pub fn feed_error(&self) -> String {
        self.feed().state.error.map(|error| error.describe()).unwrap_or_default()
    }

    #[track_caller]
    pub fn edit(&self, edit: Edit) -> Report {
        self.run(Command::Edit(edit))
    }

    pub fn settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.engine().settings();
        change(&mut settings);
        self.edit(Edit::SaveSettings(Box::new(settings)));
    }

    pub fn configure(&self, feed: FeedId, change: impl FnOnce(&mut FeedOptions)) {
        let mut options = self.store().feed(feed).unwrap().unwrap().options;
        change(&mut options);
        self.edit(Edit::ConfigureFeed(feed, options));
    }

    pub fn subscribe(&self, url: &str) -> FeedId {
        self.import(vec![Outline { url: Some(url.to_owned()), ..Outline::default() }]);
        self.feeds().last().unwrap().id
    }

    /// Subscribes to `/feed` on a new host, and refreshes it.
    pub fn follow(&self, body: String) -> Server {
        let server = Server::new();
        self.run(Command::Refresh(Refresh::Feed(self.subscribe(&server.serve("/feed", body)))));
        server
    }

    pub fn refresh(&self) -> Report {
        self.run(Command::Refresh(Refresh::All))
    }

    pub fn publish(&self, server: &Server, body: String) {
        server.serve("/feed", body);
        self.refresh();
    }

    pub fn feeds(&self) -> Vec<Feed> {
        self.store().feeds().unwrap().into_iter().filter(|feed| !feed.removed).collect()
    }

    pub fn feed(&self) -> Feed {
        self.feeds().remove(0)
    }

    pub fn view(&self, view: &View) -> Vec<Entry> {
        let store = self.store();
        // An entry may be removed between the list and its reading.
        let read = || {
            store.list(view, None, self.clock.now())?.ids.into_iter().map(|id| Ok(store.entry(id)?.unwrap())).collect()
        };
        store.snapshot(read).unwrap()
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.view(&View::of(Scope::All))
    }

    pub fn entry(&self, title: &str) -> Entry {
        self.entries().into_iter().find(|entry| entry.title == title).expect(title)
    }

    pub fn ids(&self) -> Vec<EntryId> {
        self.entries().iter().map(|entry| entry.id).collect()
    }

    /// The titles that match a query, sorted.
    pub fn search(&self, query: &str) -> Vec<String> {
        let mut titles: Vec<_> = self
            .view(&View { query: Query::parse(query), ..View::of(Scope::All) })
            .into_iter()
            .map(|entry| entry.title)
            .collect();
        titles.sort();
        titles
    }

    pub fn titles(&self) -> Vec<String> {
        self.search("")
    }

    pub fn mark(&self, title: &str, mark: Mark) {
        self.edit(Edit::Mark { ids: vec![self.entry(title).id], mark });
    }

    pub fn account(&self) -> Account {
        self.store().accounts().unwrap().remove(0)
    }

    /// Each entry as its title and then `r` if it is read and `*` if it is starred, sorted.
    pub fn states(&self) -> Vec<String> {
        let state = |entry: Entry| {
            format!("{}{}{}", entry.title, if entry.read { " r" } else { "" }, if entry.starred { " *" } else { "" })
        };
        let mut states: Vec<String> = self.entries().into_iter().map(state).collect();
        states.sort();
        states
    }

    /// Each followed feed as its folders and its title, in the sidebar's order.
    pub fn places(&self) -> Vec<String> {
        let outlines = self.store().outlines().unwrap().into_iter().filter(|outline| outline.url.is_some());
        outlines.map(|outline| [outline.folder, Vec::from_iter(outline.title)].concat().join("/")).collect()
    }

    pub fn downloads(&self) -> Vec<Download> {
        self.store().downloads().unwrap()
    }
}
