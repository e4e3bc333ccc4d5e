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
