//! What the fuzzers share.

pub fn file_of(bytes: &[u8]) -> tempfile::TempPath {
    let file = tempfile::NamedTempFile::new().expect("a temporary file").into_temp_path();
    std::fs::write(&file, bytes).expect("room on the disk");
    file
}
