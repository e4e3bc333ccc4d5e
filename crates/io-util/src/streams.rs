//! Where the input comes from, and where the answer goes.

use crate::reader::Reader;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};

const MAX_INPUT_MIB: usize = 16;

/// A judge's input file, and the output file that goes with it.
pub type FilePair = (&'static str, &'static str);

/// Appends all of `source` to `bytes`, but gives up on one that is too long or endless.
pub fn read_capped(source: impl Read, bytes: &mut Vec<u8>) -> io::Result<()> {
    if source.take((MAX_INPUT_MIB << 20) as u64 + 1).read_to_end(bytes)? > MAX_INPUT_MIB << 20 {
        return Err(io::Error::new(ErrorKind::InvalidData, format!("over {MAX_INPUT_MIB} MiB")));
    }
    Ok(())
}

/// Returns the text of `stdin` or, if that is blank, of the first input file that exists.
///
/// A stdin that cannot be read at all is blank, since Windows may give no handle. Any other
/// failure may hide the real test, and is no reason to answer a stale file.
pub fn find_input(
    stdin: impl Read,
    files: &[FilePair],
    decode: fn(&[u8]) -> String,
) -> Result<(String, Option<FilePair>), String> {
    let mut bytes = Vec::new();
    if let Err(error) = read_capped(stdin, &mut bytes) {
        if !bytes.is_empty() || error.kind() == ErrorKind::WouldBlock {
            return Err(format!("cannot read stdin: {error}"));
        }
    }
    let text = decode(&bytes);
    if Reader::new(&text).finish().is_ok() {
        for &pair in files {
            bytes.clear();
            match File::open(pair.0).and_then(|file| read_capped(file, &mut bytes)) {
                Ok(()) => return Ok((decode(&bytes), Some(pair))),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(format!("cannot read {}: {error}", pair.0)),
            }
        }
    }
    Ok((text, None))
}

/// Writes `text` to the output file of `files`, or to stdout if there is none.
pub fn write_output(text: &str, files: Option<FilePair>) -> Result<(), String> {
    let (name, written) = match files {
        Some((_, name)) => (name, fs::write(name, text)),
        None => ("stdout", io::stdout().write_all(text.as_bytes())),
    };
    written.map_err(|error| format!("cannot write {name}: {error}"))
}

/// Like `eprintln!`, which would panic on a failing stderr and so cost the answer.
pub fn report(program: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{program}: {message}");
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tests run in the crate's folder, so this input file exists.
    const PRESENT: FilePair = ("Cargo.toml", "unused");

    struct Failing(ErrorKind);

    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(self.0.into())
        }
    }

    fn chosen_files(stdin: impl Read) -> Result<Option<FilePair>, String> {
        let files = [("absent", "unused"), PRESENT];
        let decode = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        find_input(stdin, &files, decode).map(|(_, files)| files)
    }

    #[test]
    fn stdin_wins_unless_blank_or_wholly_unreadable() {
        assert_eq!(chosen_files(&b"x"[..]), Ok(None));
        assert_eq!(chosen_files(&b" \n"[..]), Ok(Some(PRESENT)));
        assert_eq!(chosen_files(Failing(ErrorKind::Other)), Ok(Some(PRESENT)));
    }

    #[test]
    fn stdin_that_breaks_off_or_would_block_is_an_error() {
        let broken = chosen_files(b" ".chain(Failing(ErrorKind::Other)));
        assert!(broken.unwrap_err().starts_with("cannot read stdin: "));
        assert!(chosen_files(Failing(ErrorKind::WouldBlock)).is_err());
    }

    #[test]
    fn cap_is_exactly_16_mib() {
        let read = |length| read_capped(io::repeat(b' ').take(length), &mut Vec::new());
        assert!(read(16 * 1024 * 1024).is_ok());
        for length in [16 * 1024 * 1024 + 1, u64::MAX] {
            assert_eq!(read(length).unwrap_err().to_string(), "over 16 MiB");
        }
    }
}
