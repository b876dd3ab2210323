//! How often, and how soon, a transport failure is tried again.

use std::time::Duration;

pub const ATTEMPTS_VARIABLE: &str = "DRIPFEED_HTTP_RETRY_ATTEMPTS";
pub const DEFAULT_ATTEMPTS: u32 = 3;

/// The number of attempts for a value of the variable, which can only raise it. The error is a warning.
pub fn attempts(value: Option<&str>) -> Result<u32, String> {
    match value.map(|value| value.trim().parse::<i128>()) {
        None => Ok(DEFAULT_ATTEMPTS),
        Some(Ok(wanted)) => Ok(wanted.clamp(DEFAULT_ATTEMPTS.into(), u32::MAX.into()) as u32),
        Some(Err(_)) => Err(format!("{ATTEMPTS_VARIABLE} is not an integer, so {DEFAULT_ATTEMPTS} attempts are made")),
    }
}

/// Doubles with each failure, up to about a minute, with jitter.
pub fn backoff(failures: u32) -> Duration {
    Duration::from_millis(500 << failures.clamp(1, 7)).mul_f64(0.75 + fastrand::f64() / 2.0)
}
