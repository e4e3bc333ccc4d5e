//! Builds the programs under test, so that `cargo test` needs no step before it.

use std::collections::HashMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, OnceLock};

/// Programs by name.
type Programs = HashMap<String, PathBuf>;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn source(problem: &str) -> String {
    fs::read_to_string(root().join(format!("crates/{problem}/src/main.rs"))).unwrap()
}

/// The Cargo build, then the lone build with no flags, which keeps overflow checks on.
pub fn both(problem: &str) -> [PathBuf; 2] {
    [cargo(problem), lone(problem)]
}

pub fn cargo(problem: &str) -> PathBuf {
    static BUILT: LazyLock<Programs> = LazyLock::new(|| cargo_build(&[]));
    BUILT.get(problem).expect("a solution must be in default-members").clone()
}

pub fn lone(problem: &str) -> PathBuf {
    rustc(&source(problem), &[])
}

/// One of this crate's examples, built as the solutions are.
pub fn example(name: &str) -> PathBuf {
    cargo_build(&["--package", "testkit", "--example", name])[name].clone()
}

/// Compiles `source` alone in an empty folder, or finds that done already.
pub fn rustc(source: &str, flags: &[&str]) -> PathBuf {
    static COMPILING: Mutex<()> = Mutex::new(());
    static VERSION: OnceLock<String> = OnceLock::new();
    let _turn = COMPILING.lock();
    let compiler = env::var_os("RUSTC").unwrap_or("rustc".into());
    let version = VERSION.get_or_init(|| succeed(Command::new(&compiler).arg("--version")));
    let mut hasher = DefaultHasher::new();
    (source, flags, version).hash(&mut hasher);
    let program = target().join(format!("lone/{:x}{EXE_SUFFIX}", hasher.finish()));
    if !program.exists() {
        fs::create_dir_all(target().join("lone")).unwrap();
        let folder = tempfile::tempdir_in(target()).unwrap();
        fs::write(folder.path().join("main.rs"), source).unwrap();
        succeed(Command::new(compiler).args(flags).arg("main.rs").current_dir(&folder));
        fs::rename(folder.path().join(format!("main{EXE_SUFFIX}")), &program).unwrap();
    }
    program
}

/// A test runs from `target/PROFILE/deps`.
fn target() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(3).unwrap().to_owned()
}

/// Only Cargo knows where it builds, since that can be configured.
fn cargo_build(selection: &[&str]) -> Programs {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--release", "--message-format=json-render-diagnostics"]);
    let messages = succeed(cargo.args(selection).current_dir(root()));
    let program = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    messages.lines().filter_map(program).collect()
}

pub(crate) fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
