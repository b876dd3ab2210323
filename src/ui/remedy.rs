//! What can be done about a feed with one click.

use super::action::Action;
use super::shell::intent::Intent;
use super::shell::{OnReply, Shell};
use crate::engine::{Command, Refresh};
use crate::model::{CharsetFrom, Edit, Fault, Feed, FeedId, FeedStatus, Scope, Warning};

#[derive(Clone, Copy)]
pub enum Remedy {
    Retry,
    TryOnce,
    ReloadInFull,
    SignIn,
    TrustCertificate,
    OtherCharset,
    ChooseList,
    EditAddress,
    Settings,
    Unsubscribe,
}

impl Remedy {
    /// The one that best fits what is wrong with the feed.
    pub fn best_for(feed: &Feed) -> Self {
        let has_two_charsets =
            feed.state.warnings.iter().any(|warning| matches!(warning, Warning::CharsetConflict { .. }));
        match feed.state.fault() {
            _ if feed.state.status == FeedStatus::Held => Self::TryOnce,
            Some(Fault::Status(401)) => Self::SignIn,
            Some(Fault::Certificate { .. }) => Self::TrustCertificate,
            Some(Fault::NoList(_)) => Self::ChooseList,
            None if has_two_charsets => Self::OtherCharset,
            _ => Self::Retry,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Retry => t!("remedy-retry"),
            Self::TryOnce => t!("remedy-try-once-now"),
            Self::ReloadInFull => t!("remedy-reload-in-full"),
            Self::SignIn => t!("remedy-sign-in"),
            Self::TrustCertificate => t!("remedy-trust-this-certificate"),
            Self::OtherCharset => t!("remedy-use-the-other-encoding"),
            Self::ChooseList => t!("remedy-choose-list"),
            Self::EditAddress => t!("remedy-edit-address"),
            Self::Settings => Action::FeedSettings.label(),
            Self::Unsubscribe => t!("remedy-unsubscribe"),
        }
    }

    pub fn apply(self, shell: &mut Shell, feed: FeedId) {
        match self {
            Self::Retry => shell.refresh(Refresh::Feed(feed)),
            Self::TryOnce => shell.refresh(Refresh::DespiteHold(feed)),
            Self::ReloadInFull => shell.refresh(Refresh::InFull(feed)),
            Self::SignIn => shell.intents.push(Intent::SignIn(feed)),
            Self::TrustCertificate => shell.intents.push(Intent::TrustCertificate(feed)),
            Self::OtherCharset => {
                let Some(mut options) = shell.overview.feed(feed).map(|feed| feed.options.clone()) else { return };
                options.charset_from = if options.charset_from == CharsetFrom::Document {
                    CharsetFrom::Server
                } else {
                    CharsetFrom::Document
                };
                shell.send(Command::Edit(Edit::ConfigureFeed(feed, options)), OnReply::Refresh(feed));
            }
            Self::EditAddress | Self::Settings => {
                shell.intents.push(Intent::ActOn(Scope::Feed(feed), Action::FeedSettings))
            }
            Self::ChooseList => shell.intents.push(Intent::ActOn(Scope::Feed(feed), Action::ChooseList)),
            Self::Unsubscribe => shell.edit(Edit::Unsubscribe(vec![feed])),
        }
    }
}
