//! The service that stores the user's changes, in the order that they were made.

use super::context::Context;
use super::reply::Replier;
use super::service::Service;
use super::{passwords, schedule};
use crate::http;
use crate::model::{Edit, Proxy, Report, Result, Settings, Time};
use crate::store::Writer;
use std::sync::Arc;

pub enum Message {
    Edit(Box<Edit>, Replier),
    GoOffline(Replier),
    GoOnline(Replier),
}

pub struct Edits {
    context: Arc<Context>,
}

impl Service for Edits {
    type Message = Message;

    fn handle(&mut self, message: Message) {
        match message {
            Message::Edit(edit, replier) => {
                let report = self
                    .without_proxy_password(*edit)
                    .and_then(|edit| replier.write(|writer| apply(writer, &edit, self.context.now())));
                replier.reply(report);
            }
            Message::GoOffline(replier) => replier.reply(self.change_settings(|settings| settings.offline = true)),
            Message::GoOnline(replier) => {
                self.context.end_offline_run();
                replier.reply(self.change_settings(|settings| settings.offline = false));
            }
        }
    }
}

impl Edits {
    pub fn new(context: &Arc<Context>) -> Self {
        Self { context: context.clone() }
    }

    fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<Report> {
        self.context.write(|writer| {
            let mut settings = writer.settings()?;
            change(&mut settings);
            writer.save_settings(&settings).map(|()| Report::default())
        })
    }

    /// A password that was typed into the proxy's address goes where the others are.
    fn without_proxy_password(&self, mut edit: Edit) -> Result<Edit> {
        if let Edit::SaveSettings(settings) = &mut edit
            && let Proxy::Address(address) = &mut settings.proxy
            && let Some((bare, credentials)) = http::split_credentials(address)
        {
            *address = bare;
            settings.proxy_secret = Some(passwords::save(&self.context, &credentials)?);
        }
        Ok(edit)
    }
}

/// Applies an edit, and plans anew the feeds whose interval it may have changed.
fn apply(writer: &Writer, edit: &Edit, now: Time) -> Result<Report> {
    let old_interval = writer.settings()?.interval;
    let report = writer.apply(edit, now)?;
    let interval = writer.settings()?.interval;
    let mut feeds = if interval == old_interval { Vec::new() } else { writer.feeds()? };
    for part in edit.parts() {
        if let Edit::ConfigureFeed(id, _) = part {
            feeds.extend(writer.feed(*id)?);
        }
    }
    feeds.into_iter().try_for_each(|feed| schedule::replan(writer, feed, interval))?;
    Ok(report)
}
