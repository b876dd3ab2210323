//! What can be done about a feed with one click.

use crate::engine::{Command, Refresh};
use crate::model::{FeedId, Scope};
use crate::store::Edit;
use crate::ui::action::Action;
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{After, Shell};

#[derive(Clone, Copy)]
pub enum Remedy {
    Retry,
    TryOnce,
    ReloadInFull,
    SignIn,
    EditAddress,
    Unsubscribe,
}

impl Remedy {
    pub fn label(self) -> &'static str {
        match self {
            Self::Retry => "Retry",
            Self::TryOnce => "Try once now",
            Self::ReloadInFull => "Reload in full",
            Self::SignIn => "Sign in…",
            Self::EditAddress => "Edit address…",
            Self::Unsubscribe => "Unsubscribe",
        }
    }

    pub fn apply(self, shell: &mut Shell, feed: FeedId) {
        let refresh = match self {
            Self::Retry => Refresh::Feed(feed),
            Self::TryOnce => Refresh::DespiteHold(feed),
            Self::ReloadInFull => Refresh::InFull(feed),
            Self::SignIn => return shell.intents.push(Intent::SignIn(feed)),
            Self::EditAddress => return shell.intents.push(Intent::ActOn(Scope::Feed(feed), Action::FeedSettings)),
            Self::Unsubscribe => return shell.edit(Edit::Unsubscribe(feed)),
        };
        shell.send(Command::Refresh(refresh), After::Nothing);
    }
}
