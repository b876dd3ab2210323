//! How often, and how soon, a transport failure is tried again.

use std::time::Duration;

pub const ATTEMPTS_VARIABLE: &str = "DRIPFEED_HTTP_RETRY_ATTEMPTS";
pub const DEFAULT_ATTEMPTS: u32 = 3;

/// The number of attempts for a value of the variable, which can only raise it. `None` if it is no integer.
pub fn attempts(value: Option<&str>) -> Option<u32> {
    let wanted = value.map_or(Ok(0), |value| value.trim().parse::<i128>()).ok()?;
    Some(wanted.clamp(DEFAULT_ATTEMPTS.into(), u32::MAX.into()) as u32)
}

/// Doubles with each failure, up to about a minute, with jitter.
pub fn backoff(failures: u32) -> Duration {
    Duration::from_millis(500 << failures.clamp(1, 7)).mul_f64(0.75 + fastrand::f64() / 2.0)
}
