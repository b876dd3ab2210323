//! Starting at login. The system's own record says whether it is on, so the system's settings can change it too.

pub use platform::{is_on, set};

/// `auto-launch` ignores `XDG_CONFIG_HOME`.
#[cfg(target_os = "linux")]
mod platform {
    use crate::desktop::launch::{self, Launch};
    use std::ffi::OsStr;
    use std::path::PathBuf;
    use std::{fs, io};

    fn folder() -> io::Result<PathBuf> {
        Ok(directories::BaseDirs::new().ok_or(io::ErrorKind::NotFound)?.config_dir().join("autostart"))
    }

    /// An argument of `Exec` is escaped once for its quotes, and again as a value of the file.
    pub(super) fn quoted(word: &OsStr) -> String {
        let escape = |letter| match letter {
            '"' | '`' | '$' => format!(r"\\{letter}"),
            '\\' => r"\\\\".to_owned(),
            '\n' => r"\n".to_owned(),
            '%' => "%%".to_owned(),
            _ => letter.to_string(),
        };
        format!("\"{}\"", word.to_string_lossy().chars().map(escape).collect::<String>())
    }

    fn arguments(launch: &Launch) -> String {
        launch.all_arguments().iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    }

    pub fn is_on(launch: &Launch) -> io::Result<bool> {
        let entry = fs::read_to_string(folder()?.join("dripfeed.desktop"))?;
        let is_off = entry.lines().any(|line| matches!(line, "Hidden=true" | "X-GNOME-Autostart-enabled=false"));
        Ok(entry.contains(&arguments(launch)) && !is_off)
    }

    pub fn set(launch: &Launch, starts: bool) -> io::Result<()> {
        let file = folder()?.join("dripfeed.desktop");
        if !starts {
            return fs::remove_file(file);
        }
        let exec = format!("{} {}", quoted(launch::program()?.as_os_str()), arguments(launch));
        fs::create_dir_all(folder()?)?;
        fs::write(file, format!("[Desktop Entry]\nType=Application\nName=Dripfeed\nIcon=dripfeed\nExec={exec}\n"))
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use crate::desktop::launch::{self, Launch};
    use std::io;

    fn entry(launch: &Launch) -> io::Result<auto_launch::AutoLaunch> {
        let arguments: Vec<String> = launch.all_arguments().iter().map(|word| word.to_string_lossy().into()).collect();
        let mut builder = auto_launch::AutoLaunchBuilder::new();
        builder.set_app_name("Dripfeed").set_app_path(&launch::program()?.to_string_lossy()).set_args(&arguments);
        builder.build().map_err(io::Error::other)
    }

    pub fn is_on(launch: &Launch) -> io::Result<bool> {
        entry(launch)?.is_enabled().map_err(io::Error::other)
    }

    pub fn set(launch: &Launch, starts: bool) -> io::Result<()> {
        let entry = entry(launch)?;
        if starts { entry.enable() } else { entry.disable() }.map_err(io::Error::other)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn a_folder_stays_one_argument_of_a_desktop_entry() {
        let quoted = super::platform::quoted("/my \"feeds\"/100% $HOME\\\nHidden=true".as_ref());
        assert_eq!(quoted, r#""/my \\"feeds\\"/100%% \\$HOME\\\\\nHidden=true""#);
    }
}
