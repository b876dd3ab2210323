//! One request of a job: what it sends, and what its answer means for the gate and for the next hop.

use super::gate::LONGEST_DELAY;
use super::queue::{Destination, Rank};
use super::{Address, Client, Gate, Lane, Request, Response, Trace, Transfer, service_of};
use crate::article::links::without_credentials;
use crate::model::{Fault, FetchError, MAX_REDIRECTS, MINUTE, Result, Seconds, Time};
use std::collections::BTreeMap;
use url::Url;

const HOLD_WITHOUT_RETRY_AFTER: Seconds = 10 * MINUTE;
const MAX_COOKIE_BYTES: usize = 4096;

pub struct Job {
    pub request: Request,
    pub transfer: Box<dyn Transfer>,
    pub number: u64,
    pub trace: Trace,
    pub failures: u32,
    /// Failures that were put down to our own many requests, or to the machine's sleep.
    pub uncounted_failures: u32,
    has_met_rate_limit: bool,
    /// By service and name. They last for this chain of redirects.
    cookies: BTreeMap<(String, String), String>,
    /// Each address of the chain, with the cookies that it was sent.
    visited: Vec<(Url, String)>,
}

pub enum Step {
    Done,
    Redirected,
    /// The host's rate limit was used up before we could know. The job waits for its next slot.
    Requeue,
}

impl Job {
    pub fn new(request: Request, transfer: Box<dyn Transfer>, number: u64) -> Self {
        Self {
            request,
            transfer,
            number,
            trace: Trace::default(),
            failures: 0,
            uncounted_failures: 0,
            has_met_rate_limit: false,
            cookies: BTreeMap::new(),
            visited: Vec::new(),
        }
    }

    pub fn url(&self) -> &Url {
        self.trace.final_url(&self.request.url)
    }

    pub fn destination(&self) -> Destination {
        (service_of(self.url()), self.request.lane)
    }

    pub fn rank(&self) -> Rank {
        (self.request.priority, self.number)
    }

    pub fn finish(self, result: Result<(), Fault>) {
        let host = self.url().host_str().unwrap_or_default().to_owned();
        self.transfer.finish(result.map_err(|fault| FetchError { host, fault }), self.trace);
    }

    /// Goes back to the first address, for another attempt.
    pub fn restart(&mut self) {
        self.trace = Trace { attempts: self.trace.attempts, elapsed: self.trace.elapsed, ..Trace::default() };
        self.cookies.clear();
        self.visited.clear();
    }

    pub fn send(&mut self, client: &Client, gate: &Gate, now: impl Fn() -> Time) -> Result<Step, Fault> {
        let service = service_of(self.url());
        let visit = (self.url().clone(), self.cookie_header(&service));
        if self.visited.contains(&visit) {
            return Err(Fault::RedirectLoop);
        }
        let has_moved = self.trace.permanent_move(&self.request.url).is_some();
        let mut headers = self.transfer.begin(if has_moved { Address::Moved } else { Address::Usual });
        headers.extend((!visit.1.is_empty()).then(|| ("Cookie", visit.1.clone().into_bytes())));
        self.trace.attempts += u32::from(self.trace.redirects.is_empty());
        let (response, zone) =
            client.send(&self.request, self.url(), self.trace.zone.unwrap_or(self.request.reach), headers)?;
        self.trace.status = Some(response.status);
        if let Some(step) = self.obey_limits(&response, gate, &service, now())? {
            return Ok(step);
        }
        self.trace.zone = Some(zone);
        if let Some(fault) = refusal_in(&response) {
            return Err(fault);
        }
        let Some(target) = redirect_target(&response, self.url())? else {
            return self.transfer.receive(response).map(|()| Step::Done);
        };
        if self.request.form.is_some() && self.request.home_at(&target).is_none() {
            return Err(Fault::InvalidRedirect);
        }
        if self.trace.redirects.len() == MAX_REDIRECTS {
            return Err(Fault::TooManyRedirects);
        }
        self.keep_cookies(&response, &service);
        self.visited.push(visit);
        self.trace.redirects.push((response.status, target));
        Ok(Step::Redirected)
    }

    fn obey_limits(
        &mut self,
        response: &Response,
        gate: &Gate,
        service: &str,
        now: Time,
    ) -> Result<Option<Step>, Fault> {
        let Response { status, headers, .. } = response;
        let lane = self.request.lane;
        let retry_after = headers.retry_after(now).filter(|_| matches!(status, 403 | 429 | 503));
        let reset = headers.limit_resets_in(now);
        let is_short = lane == Lane::Paced && retry_after.is_none() && reset.is_some_and(|wait| wait <= LONGEST_DELAY);
        if let Some(wait) = reset.filter(|_| is_short) {
            gate.delay(service, wait);
            if *status == 429 && !self.has_met_rate_limit {
                self.has_met_rate_limit = true;
                return Ok(Some(Step::Requeue));
            }
        }
        let is_sudden_403 = *status == 403 && self.request.has_worked && !headers.is_challenge();
        let is_run_of_403s = is_sudden_403 && gate.record_403(service, self.request.url.as_str());
        let pause = match status {
            _ if headers.is_challenge() => retry_after,
            429 => retry_after.or(reset).or(Some(HOLD_WITHOUT_RETRY_AFTER)),
            403 => retry_after.or(reset).or(is_run_of_403s.then_some(HOLD_WITHOUT_RETRY_AFTER)),
            _ => retry_after,
        };
        if let Some(seconds) = pause {
            return Err(Fault::Throttled { status: *status, until: gate.hold(service, lane, seconds) });
        }
        if *status < 400 && lane == Lane::Paced {
            gate.end_run_of_403s(service);
        }
        if *status < 400 && self.request.despite_hold {
            gate.release(service);
        }
        if let Some(wait) = reset.filter(|_| !is_short) {
            gate.hold(service, lane, wait);
        }
        Ok(None)
    }

    fn cookie_header(&self, service: &str) -> String {
        let own = self.cookies.iter().filter(|((from, _), _)| from == service);
        own.map(|((_, name), value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
    }

    fn keep_cookies(&mut self, response: &Response, service: &str) {
        for (name, value) in
            response.headers.all("set-cookie").filter_map(|line| line.split(';').next()?.split_once('='))
        {
            if self.cookie_header(service).len() + name.len() + value.len() <= MAX_COOKIE_BYTES {
                self.cookies.insert((service.to_owned(), name.trim().to_owned()), value.trim().to_owned());
            }
        }
    }
}

/// Answers that mean more than their status.
fn refusal_in(response: &Response) -> Option<Fault> {
    match response.status {
        511 => Some(Fault::Portal),
        401 if response.headers.offers_only_digest() => Some(Fault::DigestOnly),
        200 | 202 | 400.. if response.headers.is_challenge() => Some(Fault::Challenge),
        _ => None,
    }
}

fn redirect_target(response: &Response, from: &Url) -> Result<Option<Url>, Fault> {
    if !matches!(response.status, 301 | 302 | 303 | 307 | 308) {
        return Ok(None);
    }
    let location = response
        .headers
        .bytes("location")
        .map(|bytes| percent_encoding::percent_encode(bytes, percent_encoding::CONTROLS).to_string());
    let mut target = location.and_then(|location| from.join(&location).ok()).ok_or(Fault::InvalidRedirect)?;
    if !matches!(target.scheme(), "http" | "https") {
        return Err(Fault::Scheme(target.scheme().to_owned()));
    }
    target.set_fragment(None);
    Ok(Some(without_credentials(target)))
}
