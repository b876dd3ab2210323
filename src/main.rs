use clap::Parser;
use dripfeed::cli::{self, Arguments};
use dripfeed::engine::Options;
use dripfeed::http::retry;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Arguments { data_dir, offline, verb, link } = Arguments::parse();
    let wanted_attempts = std::env::var_os(retry::ATTEMPTS_VARIABLE).map(|value| value.to_string_lossy().into_owned());
    let attempts = retry::attempts(wanted_attempts.as_deref()).unwrap_or_else(|warning| {
        eprintln!("dripfeed: warning: {warning}");
        retry::DEFAULT_ATTEMPTS
    });
    let options = Options { offline, attempts, ..Options::default() };
    let result = match verb {
        Some(verb) => cli::run(verb, data_dir, &options),
        None => dripfeed::ui::run(data_dir, options, link),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("dripfeed: {}", cli::printable(&message));
            ExitCode::FAILURE
        }
    }
}
