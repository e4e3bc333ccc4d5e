//! The Cargo build with a terminal on its stdin.

use crate::assert_one_line;
use rustix::pty::{ioctl_tiocgptpeer, openpt, unlockpt, OpenptFlags};
use std::{fs, io::Write};
use tempfile::TempDir;
use testkit::builds;

#[test]
fn a_terminal_gets_a_hint_unless_the_file_is_there() {
    let folder = TempDir::new().unwrap();
    let type_in = || {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut keyboard = fs::File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        keyboard.write_all(b"3 7 1 2\n\x04").unwrap();
        let mut napkins = std::process::Command::new(builds::cargo("napkins"));
        napkins.current_dir(&folder).stdin(terminal).output().unwrap()
    };
    let typed = type_in();
    assert_eq!(typed.stdout, b"0\n");
    assert_one_line(&typed.stderr, "napkins: type N L a b; then press Enter, Ctrl-D");

    fs::write(folder.path().join("input.txt"), "3 5 1 2").unwrap();
    assert_one_line(&type_in().stderr, "read input.txt");
    assert_eq!(fs::read(folder.path().join("output.txt")).unwrap(), b"1 2 2\n");
}
