//! UTF-16, which is what `>` writes in Windows PowerShell.

use std::char::{decode_utf16, REPLACEMENT_CHARACTER};

/// Decodes UTF-16 after its byte-order mark, and anything else as UTF-8.
/// Broken characters become U+FFFD, which the reader then refuses with their position.
pub fn decode(bytes: &[u8]) -> String {
    let to_unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, to_unit));
    decode_utf16(units).map(|c| c.unwrap_or(REPLACEMENT_CHARACTER)).collect()
}
