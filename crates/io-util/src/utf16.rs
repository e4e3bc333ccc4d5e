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

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn the_mark_picks_the_encoding() {
        assert_eq!(decode(b"\xff\xfe4\x002\x00"), "\u{feff}42");
        assert_eq!(decode(b"\xfe\xff\x004\x002"), "\u{feff}42");
        assert_eq!(decode(b"4\x002\x00"), "4\x002\x00");
    }

    #[test]
    fn half_a_character_is_marked_not_dropped() {
        assert_eq!(decode(b"\xff\xfe4\x002"), "\u{feff}4\u{fffd}");
        assert_eq!(decode(b"\xff\xfe\x00\xd84\x00"), "\u{feff}\u{fffd}4");
    }
}
