//! A copy of the project to run scripts in, in a path with a space.

use crate::MAIN;
use assert_cmd::Command;
use rustix::fs::{flock, FlockOperation};
use std::path::{Path, PathBuf};
use std::{env, fs, sync::LazyLock, time::Duration};
use tempfile::TempDir;
use testkit::builds;

const TARGET: &str = "other target";

/// A target folder that is up to date with the sources. It is kept from one run to the next.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(TARGET);
    // Some runners give each test a process of its own.
    let turn = fs::File::create(target.with_extension("lock")).unwrap();
    flock(&turn, FlockOperation::LockExclusive).unwrap();
    // The two profiles are alike here, so a copy of one saves building the other.
    let script = r#"target=$CARGO_TARGET_DIR
        sum=$({ rustc -V; find . -type f -exec cksum {} + | sort; } | cksum)
        [ "$sum" != "$(cat "$target/built-from")" ] || exit
        rm -f "$target/built-from"
        cargo build --locked --release -p jury
        [ -d "$target/debug" ] || cp -Rp "$target/release" "$target/debug"
        cargo build --locked -p jury
        make standalone P=napkins
        make stress OPTS='--cases 1'
        make check && echo "$sum" >"$target/built-from""#;
    let sources = Checkout::of_sources("-Rp");
    // What fails here fails again in the test that it concerns.
    shell(script, sources.0.path()).env("CARGO_TARGET_DIR", &target).output().unwrap();
    target
});

fn shell(script: &str, folder: &Path) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {script}")]).current_dir(folder);
    for name in ["MAKEFLAGS", "MAKELEVEL", "P", "CMD", "OPTS", "CARGO_BUILD_TARGET"] {
        shell.env_remove(name);
    }
    // Each of these only saves time.
    shell.envs([
        ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"),
        ("CARGO_PROFILE_DEV_DEBUG", "false"),
        ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false"),
        ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "false"),
        ("CARGO_INCREMENTAL", "0"),
        ("RUST_BACKTRACE", "0"),
    ]);
    let toolchain = Path::new(env!("CARGO")).parent().unwrap().display();
    shell.env("PATH", format!("{toolchain}:{}", env::var("PATH").unwrap()));
    shell.env("CARGO_TARGET_DIR", TARGET).timeout(Duration::from_secs(3600));
    shell
}

pub struct Checkout(TempDir);

impl Checkout {
    /// With its own copy of `BUILT`, dated as if it had just been built there.
    pub fn new() -> Checkout {
        let (built, checkout) = (&*BUILT, Checkout::unbuilt());
        let script =
            r#"cp -R "$BUILT" . && touch . && find "$CARGO_TARGET_DIR" -exec touch -r . {} +"#;
        shell(script, checkout.0.path()).env("BUILT", built).assert().success();
        checkout
    }

    pub fn unbuilt() -> Checkout {
        Checkout::of_sources("-R")
    }

    fn of_sources(cp_flags: &str) -> Checkout {
        let folder = TempDir::with_prefix("a checkout ").unwrap();
        let parts = "Cargo.toml Cargo.lock Makefile README.md crates docs samples scripts";
        let mut copy = Command::new("cp");
        copy.arg(cp_flags).args(parts.split(' ')).arg(folder.path()).current_dir(builds::root());
        copy.assert().success();
        Checkout(folder)
    }

    /// Leaves napkins its two published samples, since each sample costs time.
    pub fn with_napkins(source: &str) -> Checkout {
        let checkout = Checkout::new();
        checkout.expect(
            "find samples/napkins -type f ! -name 'published-*' -exec rm {} +",
            true,
            &[],
        );
        checkout.write(MAIN, source);
        checkout
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old}");
        self.write(name, text.replace(old, new));
    }

    /// Runs `script`, and returns all that it said.
    pub fn expect(&self, script: &str, success: bool, parts: &[&str]) -> String {
        let output = shell(script, self.0.path()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout).into_owned();
        assert_eq!(output.status.success(), success, "{script}\n{said}");
        for part in parts {
            assert!(said.contains(part), "{script} lacks {part:?}\n{said}");
        }
        said
    }
}
