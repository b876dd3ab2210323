//! Which downloaded files may be opened.

use crate::model::media;
use std::io::Read;
use std::path::Path;

/// Anything else, a program or a script above all, is only ever shown in its folder.
pub fn is_safe_to_open(path: &Path) -> bool {
    const PROGRAMS: &[&[u8]] = &[b"#!", b"MZ", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"[Desktop"];
    let mut head = Vec::new();
    path.extension().and_then(|extension| media::type_of_extension(extension.to_str()?)).is_some()
        && std::fs::File::open(path).and_then(|file| file.take(8).read_to_end(&mut head)).is_ok()
        && !PROGRAMS.iter().any(|signature| head.starts_with(signature))
}
