//! Passes the linker the options that make a release build smaller, where they work.

use std::env;
use std::path::Path;
use std::process::Command;

/// Packing relocations needs glibc 2.36, and folding identical functions needs LLD.
const OPTIONS: [&str; 3] = ["-Wl,-O2", "-Wl,-z,pack-relative-relocs", "-Wl,--icf=all"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    let runs_here = variable("HOST") == variable("TARGET");
    if variable("PROFILE") != "release" || variable("CARGO_CFG_TARGET_OS") != "linux" || !runs_here {
        return;
    }
    for option in OPTIONS {
        if works(option, &variable("RUSTC"), Path::new(&variable("OUT_DIR"))) {
            println!("cargo::rustc-link-arg={option}");
        }
    }
}

/// Whether an empty program links with the option, and then starts.
fn works(option: &str, compiler: &str, folder: &Path) -> bool {
    let succeeds = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut compile = Command::new(compiler);
    compile.current_dir(folder).arg("empty.rs").arg(format!("-Clink-arg={option}"));
    compile.args(flags.split_terminator('\x1f'));
    compile.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    std::fs::write(folder.join("empty.rs"), "fn main() {}").is_ok()
        && succeeds(&mut compile)
        && succeeds(&mut Command::new(folder.join("empty")))
}
