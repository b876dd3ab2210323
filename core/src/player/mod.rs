//! A file to sound. It knows nothing of the library, or of where the file comes from.

#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod device;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod device;

mod decoder;
mod facts;
mod playback;
mod sink;
mod source;
mod stretch;

pub use device::SystemSpeaker;
pub use facts::{Facts, facts_of};
pub use playback::{Controls, Playback, Signal};
pub use sink::{Format, Sink, Speaker};
pub use source::{Availability, Origin};
