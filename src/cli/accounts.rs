//! The `account` commands.

use super::args::AccountVerb;
use super::session::{Failure, Session};
use super::{lists, output};
use crate::engine::{Command, Login};
use crate::model::{AccountFeeds, AccountId, Result};

impl Session<'_> {
    pub fn account(&self, verb: AccountVerb) -> Result<(), Failure> {
        match verb {
            AccountVerb::Add { url, user, trust } => {
                let password = output::ask_for_password().map_err(Failure::Message)?;
                self.send_online(Command::AddAccount(Login { address: url, user, password, certificate: trust }))
            }
            AccountVerb::List(format) => Ok(lists::accounts(&self.open()?, format)?),
            AccountVerb::Move { id, feeds } => {
                let reader = self.open()?;
                let feeds = feeds.iter().map(|name| lists::followed_feed(&reader, name)).collect::<Result<_>>()?;
                self.send_online(Command::MoveToAccount { feeds, into: reader.account(AccountId(id))?.folder })
            }
            AccountVerb::Remove { id, keep_feeds } => {
                let feeds = if keep_feeds { AccountFeeds::KeepAsLocal } else { AccountFeeds::MoveToTrash };
                self.send(Command::RemoveAccount(AccountId(id), feeds))
            }
        }
    }
}
