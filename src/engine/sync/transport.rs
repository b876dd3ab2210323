//! Sends a protocol's requests through the fetcher, and keeps their record.

use crate::engine::reply::Task;
use crate::http::{Content, Form, Home, Lane, Priority, Request};
use crate::model::{Result, SyncRequest, Zone};
use crate::sync::{Answer, Call, Transport};
use parking_lot::Mutex;

pub struct HttpTransport<'a> {
    task: &'a Task,
    home: Home,
    requests: Mutex<Vec<SyncRequest>>,
}

impl<'a> HttpTransport<'a> {
    pub fn new(task: &'a Task, home: Home) -> Self {
        Self { task, home, requests: Mutex::default() }
    }

    pub fn into_requests(self) -> Vec<SyncRequest> {
        self.requests.into_inner()
    }
}

impl Transport for HttpTransport<'_> {
    fn send(&self, Call { name, url, credentials, form }: Call) -> Result<Answer> {
        self.task.check_cancel()?;
        // Signing in may have been redirected, as from http to https.
        let server = if credentials.is_some() { &url } else { &self.home.url };
        let request = Request {
            lane: Lane::Sync,
            home: Some(Home { url: server.clone(), credentials: credentials.cloned(), ..self.home.clone() }),
            form: form.map(Form),
            cancel: self.task.cancel.clone(),
            ..Request::new(url.clone(), Priority::Urgent, Zone::Public)
        };
        let (fetched, trace) = self.task.context.fetch_and_wait(request, Content::Json);
        if trace.attempts > 0 {
            self.requests.lock().push(SyncRequest {
                call: name.to_owned(),
                status: trace.status,
                bytes: fetched.as_ref().map_or(0, |fetched| fetched.transferred),
                millis: trace.elapsed.as_millis() as u64,
            });
        }
        let body = fetched?.body.unwrap_or_default();
        Ok(Answer { body, url: trace.final_url(&url).clone(), zone: trace.zone.unwrap_or_default() })
    }
}
