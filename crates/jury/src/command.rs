//! Finds the program that a command names, or says why it cannot start.

use crate::{read_file, shown_path};
use anyhow::{anyhow, bail, Error, Result};
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use which::which;

const COMPILED: [&str; 11] =
    ["c", "cc", "cpp", "cxx", "cs", "dpr", "go", "java", "kt", "pas", "rs"];

/// Finds the program as the user's shell would. Rust's own search starts beside the jury on
/// Windows, where our solutions are, and never looks in the working folder.
pub fn find_program(word: &OsStr) -> Result<PathBuf> {
    let in_working_folder = || which(Path::new(".").join(word));
    let found =
        if cfg!(windows) { in_working_folder().or_else(|_| which(word)) } else { which(word) };
    let is_executable = found.is_ok() || in_working_folder().is_ok();
    refuse_source(found.as_deref().unwrap_or(word.as_ref()), is_executable)?;
    match found {
        Ok(program) => Ok(path::absolute(program)?),
        // Starting it will tell what is wrong with it.
        Err(_) if !is_bare(word) => Ok(path::absolute(word)?),
        Err(_) if is_executable => bail!(
            "there is no such program on PATH; for the one in this folder, write ./{}",
            shown_path(word.as_ref())
        ),
        Err(_) => bail!("there is no such program on PATH"),
    }
}

/// Trying would not tell: Unix hands an executable text to `sh`, and under WSL all files may be so.
fn refuse_source(file: &Path, is_executable: bool) -> Result<()> {
    let advice = match file.extension().map(OsStr::to_ascii_lowercase) {
        Some(ending) if ending == "py" => "put its interpreter first, such as python3",
        Some(ending) if COMPILED.iter().any(|known| ending == *known) => {
            "source has to be compiled first; then name the program that the compiler made"
        }
        _ => return Ok(()),
    };
    match read_file(file) {
        Ok(text) if !(cfg!(unix) && is_executable && text.starts_with(b"#!")) => bail!(advice),
        _ => Ok(()),
    }
}

/// Why `program` did not start. The system says "not found" of a script's interpreter too.
pub fn explain(error: io::Error, program: &OsStr) -> Error {
    if error.kind() == ErrorKind::NotFound && Path::new(program).exists() {
        return anyhow!("its #! line ends in CRLF, or names a missing interpreter");
    }
    error.into()
}

/// A bare program name is for PATH to find.
pub fn is_bare(program: impl AsRef<Path>) -> bool {
    program.as_ref().components().count() == 1
}
