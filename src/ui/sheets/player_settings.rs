//! Speed, volume and the sleep timer, as a popover.

use super::{Flow, Sheet};
use crate::engine::PlayerCommand;
use crate::model::{MINUTE, Sleep, Speed};
use crate::ui::action::Action;
use crate::ui::kit::controls::{self, Scale};
use crate::ui::shell::Shell;
use crate::wording::human;
use egui::Ui;

pub struct PlayerSettings;

impl Sheet for PlayerSettings {
    fn title(&self) -> String {
        t!("player-player").to_owned()
    }

    fn popover_of(&self) -> Option<Action> {
        Some(Action::PlayerSettings)
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let Some(now) = shell.playing.clone() else { return Flow::Close };
        let mut factor = now.speed.factor();
        let shown = t!("player-times", factor = crate::wording::human::decimal(factor));
        controls::slider(ui, t!("player-speed"), &mut factor, Scale { range: Speed::FACTORS, step: 0.05 }, &shown);
        let mut volume = f32::from(now.volume);
        let shown = human::percent(now.volume.into(), 100);
        controls::slider(ui, t!("player-volume"), &mut volume, Scale { range: 0.0..=100.0, step: 5.0 }, &shown);

        let mut options = vec![(None, t!("player-sleep-off").to_owned())];
        if let Some(Sleep::At(time)) = now.sleep {
            options.push((now.sleep, t!("player-sleep-at", time = human::time_of_day(time))));
        }
        let after = |minutes: i64| (Some(Sleep::At(shell.now + minutes * MINUTE)), t!("player-sleep-in", minutes));
        options.extend([5, 15, 30, 45, 60, 90].map(after));
        options.push((Some(Sleep::AfterEpisode), t!("player-sleep-after").to_owned()));
        let sleep = controls::choose(ui, t!("player-sleep"), Some(&now.sleep), &options);

        let commands = [
            (factor != now.speed.factor()).then(|| PlayerCommand::SetSpeed(Speed::nearest(factor))),
            (volume as u8 != now.volume).then_some(PlayerCommand::SetVolume(volume as u8)),
            sleep.map(PlayerCommand::SetSleep),
        ];
        commands.into_iter().flatten().for_each(|command| shell.tell_player(command));
        Flow::Stay
    }
}
