//! From a server's address, a user and a password to its API and the tokens for it.

use crate::model::{Credentials, Error, Fault, Result, SyncError, Zone};
use crate::sync::server::{Answer, Call, Transport};
use url::Url;

const LOGIN: &str = "accounts/ClientLogin";
pub const FRESHRSS_API: &str = "api/greader.php";

/// Pages of the two servers whose address a user may copy from the browser.
const PAGES: &[&str] = &[
    "/index.php",
    "/i",
    "/api",
    "/unread",
    "/starred",
    "/history",
    "/feeds",
    "/categories",
    "/settings",
    "/integrations",
];

pub struct SignedIn {
    pub api: Url,
    pub zone: Zone,
    pub credentials: Credentials,
}

pub fn below(base: &Url, path: &str) -> Url {
    with_path(base, &format!("{}/{path}", base.path().trim_end_matches('/')))
}

fn with_path(url: &Url, path: &str) -> Url {
    let mut url = url.clone();
    url.set_path(path);
    url.set_query(None);
    url
}

pub fn form(fields: &[(&str, &str)]) -> String {
    url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

/// It goes into a header, so it must be one plain word.
pub fn token_in(text: &str) -> Option<String> {
    let token = text.trim();
    let is_plain = |character: char| !character.is_control() && !"<>[]{}".contains(character);
    (!token.is_empty() && token.chars().all(is_plain)).then(|| token.to_owned())
}

/// Where the API may be, the likeliest first.
fn candidates(typed: &Url) -> Vec<Url> {
    let path = typed.path().trim_end_matches('/');
    if path.ends_with(FRESHRSS_API) {
        return vec![with_path(typed, path)];
    }
    let home = PAGES.iter().fold(path, |path, page| path.strip_suffix(page).unwrap_or(path));
    let mut bases = vec![with_path(typed, home), below(&with_path(typed, home), FRESHRSS_API)];
    bases.extend((home != path).then(|| with_path(typed, path)));
    bases
}

/// A refused password is tried nowhere else.
pub fn sign_in(typed: &Url, user: &str, password: &str, transport: &dyn Transport) -> Result<SignedIn> {
    let refusal = |error| Error::Sync(error, typed.host_str().unwrap_or_default().to_owned());
    for base in candidates(typed) {
        let form = Some(form(&[("Email", user), ("Passwd", password)]));
        match transport.send(Call { name: LOGIN, url: below(&base, LOGIN), credentials: None, form }) {
            Ok(answer) => match auth_in(&answer) {
                Some(auth) => return with_token(&base, &answer, auth, transport),
                None => continue,
            },
            Err(error) => match error.fault() {
                Some(Fault::Status(401)) => return Err(refusal(SyncError::WrongPassword)),
                Some(Fault::Status(503)) => return Err(refusal(SyncError::ApiDisabled)),
                Some(Fault::Status(200..=499 | 501) | Fault::InvalidRedirect | Fault::RedirectLoop) => continue,
                _ => return Err(error),
            },
        }
    }
    Err(refusal(SyncError::NotAServer))
}

fn auth_in(answer: &Answer) -> Option<String> {
    String::from_utf8_lossy(&answer.body).lines().find_map(|line| token_in(line.strip_prefix("Auth=")?))
}

fn with_token(base: &Url, answer: &Answer, auth: String, transport: &dyn Transport) -> Result<SignedIn> {
    // A redirect may have led from http to https.
    let api = answer
        .url
        .path()
        .strip_suffix(LOGIN)
        .map_or_else(|| base.clone(), |path| with_path(&answer.url, path.trim_end_matches('/')));
    let so_far = Credentials::GoogleLogin { auth: auth.clone(), token: String::new() };
    let url = below(&api, "reader/api/0/token");
    let body = transport.send(Call { name: "token", url, credentials: Some(&so_far), form: None })?.body;
    let host = api.host_str().unwrap_or_default().to_owned();
    let token = token_in(&String::from_utf8_lossy(&body)).ok_or(Error::Sync(SyncError::NotAServer, host))?;
    Ok(SignedIn { api, zone: answer.zone, credentials: Credentials::GoogleLogin { auth, token } })
}
