use clap::Parser;
use dripfeed::catalog::Language;
use dripfeed::cli::{self, Arguments, Background};
use std::process::ExitCode;

fn main() -> ExitCode {
    Language::of_system().set_for_process();
    let Arguments { data_dir, offline, background, verb, link } = Arguments::parse();
    let options = dripfeed::engine::Options { offline, attempts: cli::retry_attempts(), ..Default::default() };
    let result = match verb {
        Some(verb) => cli::run(verb, data_dir, &options),
        None if relaunched_without_console() => Ok(()),
        None if background => match cli::run_in_background(data_dir.clone(), &options) {
            Ok(Background::NotWanted) => dripfeed::ui::run(data_dir, options, None),
            ended => ended.map(drop),
        },
        None => dripfeed::ui::run(data_dir, options, link),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            cli::warn(&message);
            ExitCode::FAILURE
        }
    }
}

/// On Windows the commands need a console program, and the window must not keep a console open beside it.
#[cfg(windows)]
fn relaunched_without_console() -> bool {
    use std::io::IsTerminal;
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};
    const DETACHED_PROCESS: u32 = 0x8;
    let relaunch = |program| {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1)).creation_flags(DETACHED_PROCESS);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    std::io::stdout().is_terminal() && std::env::current_exe().and_then(relaunch).is_ok()
}

#[cfg(not(windows))]
fn relaunched_without_console() -> bool {
    false
}
