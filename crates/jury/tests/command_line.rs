//! `check`, `validate`, `export` and usage errors, through the binary.

use assert_cmd::{assert::Assert, Command};
use itertools::Itertools;
use std::fs;
use tempfile::TempDir;
use testkit::{builds, saved::utf16};

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in [
        ("legal", "3 3\n12 8 4\n"),
        ("loose", "3 3 12 8 4"),
        ("impossible", "3 2\n12 7\n"),
        ("right", "3 2 2\n"),
        ("also-right", "3 4 1\n"),
        ("wrong", "6 2 1\n"),
        ("short", "3 4\n"),
        ("markup", "<a>&\x07\n"),
        ("no-break", "3\u{a0}2 2\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut jury = Command::new(env!("CARGO_BIN_EXE_jury"));
    jury.args(arguments.split(' ')).current_dir(folder);
    jury
}

fn jury(arguments: &str) -> Assert {
    command(&folder(), arguments).assert()
}

fn assert_complains(run: Assert, cause: &str) {
    let stderr = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(stderr.contains(cause) && stderr.len() < 1000, "{stderr}");
}

#[test]
fn check_exits_as_testlib_does() {
    jury("check dinner legal right").code(0).stdout("AC\n");
    jury("check dinner loose right also-right").code(0).stderr("");
    jury("check dinner legal wrong").code(1);
    jury("check dinner legal short").code(2);
    jury("check dinner legal no-break").code(2);
    jury("check dinner legal absent right").code(2).stdout("PE: There is no file absent.\n");
}

#[test]
fn check_writes_testlibs_report() {
    let folder = folder();
    let report = |files: &str, flag: &str, code: i32| {
        command(&folder, &format!("check dinner {files} right report{flag}")).assert().code(code);
        fs::read_to_string(folder.path().join("report")).unwrap()
    };
    assert_eq!(report("legal short", "", 2), "PE: Expected k = 3 numbers, found 2.\n");
    for (files, code, result) in [
        ("legal also-right", 0, "\"accepted\">AC<"),
        ("legal wrong", 1, "\"wrong-answer\">WA: After"),
        (
            "legal markup",
            2,
            "\"presentation-error\">PE: Word 1 is &quot;&lt;a&gt;&amp;\\u{7}&quot;",
        ),
        ("impossible wrong", 3, "\"fail\">impossible is not a legal test"),
    ] {
        let xml = report(files, " -appes", code);
        assert!(xml.starts_with("<?xml ") && xml.ends_with("</result>\n"), "{xml}");
        assert!(xml.contains(&format!("?><result outcome = {result}")), "{xml}");
    }
}

#[test]
fn a_report_replaces_only_an_empty_file_or_an_earlier_report() {
    let folder = folder();
    let check = |files: &str| command(&folder, &format!("check dinner {files}")).assert();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for text in ["3 4 1\n", "cmd = run\n", "AC\nand my notes\n", "ACM\n"] {
        fs::write(folder.path().join("mine"), text).unwrap();
        assert_complains(check("legal right right mine").code(0).stdout("AC\n"), "not written");
        assert_complains(check("legal wrong right mine -appes").code(1), "not written");
        assert_eq!(read("mine"), text);
    }
    fs::write(folder.path().join("report"), "").unwrap();
    assert_complains(check("legal report right report").code(2), "not written");
    assert_complains(check("legal right right .").code(0), "not written");
    for files in ["legal right", "legal wrong", "legal short", "impossible right", "absent right"] {
        for flag in ["", " -appes"] {
            let before = read("report");
            drop(check(&format!("{files} right report{flag}")));
            assert_ne!(read("report"), before, "{files}{flag}");
        }
    }
}

#[test]
fn check_reads_files_as_people_save_them_and_validate_does_not() {
    let forms: [fn(&str) -> Vec<u8>; 5] = [
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(&format!("{text}\x1a").replace('\n', "\r\n"), u16::to_be_bytes),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("{}\x1a", text.trim_end()).into(),
        |text| format!("{text}\x1a\r\n").into(),
    ];
    let folder = folder();
    for form in forms {
        fs::write(folder.path().join("in"), form("3 3\n12 8 4\n")).unwrap();
        fs::write(folder.path().join("out"), form("3 2 2\n")).unwrap();
        command(&folder, "check dinner in out out").assert().code(0).stderr("");
        command(&folder, "validate dinner in").assert().code(3);
    }
    fs::write(folder.path().join("in"), "3\u{a0}3\n\u{200b}12\u{202f}8 4\n").unwrap();
    command(&folder, "check dinner in right").assert().code(0);
    fs::write(folder.path().join("out"), b"3\xa02 2").unwrap();
    let not_text = "PE: The output is not ASCII or UTF-8 text.\n";
    command(&folder, "check dinner in out").assert().code(2).stdout(not_text);
}

#[test]
fn export_writes_the_test_set_and_overwrites_nothing() {
    let folder = folder();
    for (problem, count) in [("acm", 65), ("napkins", 53), ("dinner", 50)] {
        let tests = folder.path().join("new").join(problem);
        let export = || command(&folder, &format!("export {problem} new/{problem}")).assert();
        export().code(0);
        let files =
            fs::read_dir(&tests).unwrap().map(|file| file.unwrap().path()).sorted().collect_vec();
        assert_eq!((files.len(), &files[0]), (2 * count, &tests.join("01-published-1.in")));
        for (input, output) in files.iter().tuples() {
            let answer = fs::read(output).unwrap();
            Command::new(builds::cargo(problem)).arg(input).assert().stdout(answer);
        }
        export().code(0);

        fs::remove_file(&files[0]).unwrap();
        fs::write(&files[9], "mine").unwrap();
        assert_complains(export().code(3), "differs");
        assert!(fs::read(&files[9]).unwrap() == b"mine" && !files[0].exists());
    }
}

#[test]
fn a_reference_answer_never_changes_the_verdict() {
    assert_complains(jury("check dinner legal right wrong").code(0), "ANSWER itself gets WA");
    assert_complains(jury("check dinner legal right absent").code(0), "cannot read absent");
    jury("check dinner legal wrong wrong").code(1);
}

#[test]
fn validate_and_help_succeed() {
    jury("validate dinner legal").code(0);
    command(&folder(), "validate napkins").write_stdin("3 5 1 2\n").assert().code(0);
    jury("--help").code(0);
}

#[test]
fn faults_are_never_verdicts() {
    for (arguments, cause) in [
        ("validate dinner loose", "loose is not a legal test: line 1,"),
        ("check dinner impossible right", "no menu fits"),
        ("validate dinner", "stdin is not a legal test: k is missing"),
        ("check dinner absent right", "cannot read absent"),
        ("check dinner legal .", "cannot read ."),
        ("check dinner legal right right absent/report", "cannot write absent/report"),
        ("check dinner legal right right report -x", "-x"),
        ("export dinner legal", "cannot make legal"),
        ("test dinner -- absent", "cannot start \"absent\": there is no such program"),
        ("check dinner legal", "<OUTPUT>"),
        ("check lunch legal right", "choose one of acm, napkins, dinner"),
        ("test dinner", "<COMMAND>"),
        ("test dinner -- ./absent", "cannot start \"./absent\""),
        ("stress dinner --files -- ./absent", "cannot start"),
        ("stress dinner --cases 0 -- x", "--cases"),
        ("test dinner --time-limit nan -- x", "seconds above 0"),
        ("test dinner --time-limit 0 -- x", "seconds above 0"),
        (&format!("test {} -- x", "x".repeat(5000)), "characters)"),
    ] {
        assert_complains(jury(arguments).code(3).stdout(""), cause);
    }
}
