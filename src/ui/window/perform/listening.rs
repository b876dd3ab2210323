//! Actions on the player, and on the chosen episodes.

use crate::engine::PlayerCommand;
use crate::model::{Edit, Listening, Millis, Speed};
use crate::ui::action::Action;
use crate::ui::sheets::player_settings::PlayerSettings;
use crate::ui::sheets::up_next::UpNext;
use crate::ui::window::Window;

const SPEED_STEP: f32 = 0.1;
const VOLUME_STEP: u8 = 10;

impl Window {
    pub(super) fn act_on_player(&mut self, action: Action) {
        let shell = &mut self.shell;
        let chosen = shell.chosen.iter().find(|entry| entry.episode().is_some()).cloned();
        let command = match (action, shell.playing.clone(), chosen) {
            (Action::UpNext, ..) => return self.open(UpNext),
            (Action::NextEpisode, ..) => PlayerCommand::NextEpisode,
            (Action::AddToUpNext, _, Some(_)) => return shell.edit(Edit::AddToUpNext(self.list.model.chosen())),
            (Action::TogglePlayed, _, Some(_)) => return self.toggle_played(),
            (Action::PlayEpisode, _, Some(entry)) | (Action::PlayPause, None, Some(entry)) => {
                return shell.play(&entry, None);
            }
            (Action::PlayPause, None, None) if !shell.overview.up_next.is_empty() => PlayerCommand::NextEpisode,
            (Action::AddToUpNext | Action::TogglePlayed | Action::PlayEpisode, ..) | (_, None, _) => {
                return shell.show_message(t!("player-choose-episode"));
            }
            (Action::PlayerSettings, ..) => return self.open(PlayerSettings),
            (Action::SkipBack, ..) => PlayerCommand::BACK,
            (Action::SkipForward, ..) => PlayerCommand::FORWARD,
            (Action::PreviousChapter, ..) => PlayerCommand::PreviousChapter,
            (Action::NextChapter, ..) => PlayerCommand::NextChapter,
            (Action::Slower, Some(now), _) => PlayerCommand::SetSpeed(Speed::nearest(now.speed.factor() - SPEED_STEP)),
            (Action::Faster, Some(now), _) => PlayerCommand::SetSpeed(Speed::nearest(now.speed.factor() + SPEED_STEP)),
            (Action::Quieter, Some(now), _) => PlayerCommand::SetVolume(now.volume.saturating_sub(VOLUME_STEP)),
            (Action::Louder, Some(now), _) => PlayerCommand::SetVolume(now.volume.saturating_add(VOLUME_STEP)),
            (Action::ClosePlayer, ..) => PlayerCommand::Close,
            _ => PlayerCommand::Toggle,
        };
        shell.tell_player(command);
    }

    fn toggle_played(&mut self) {
        let shell = &mut self.shell;
        let played = !shell.is_set_on_chosen(Action::TogglePlayed);
        let with_files = shell.with_files(&self.list.model.chosen());
        let mut entries: Vec<_> = with_files.into_iter().filter_map(|id| shell.entry(id)).collect();
        entries.retain(|entry| entry.episode().is_some());
        let edit = |entry: crate::model::Entry| {
            Edit::SetListening(entry.id, Listening { position: Millis(0), played, ..entry.listening })
        };
        shell.edit(Edit::All(entries.into_iter().map(edit).collect()));
    }
}
