//! Text as Windows programs save it.

/// UTF-16 after a byte-order mark, in the byte order of `to_bytes`.
pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}
