//! Seeded garbage, for tests that nothing panics.

use jury::random::Dice;

const SPLINTERS: [&str; 16] = [
    " ",
    "\n",
    "\r",
    "\0",
    "\x1a",
    "\u{feff}",
    "\u{a0}",
    "\u{200b}",
    "\u{1f600}",
    "+",
    "-",
    "0",
    "7",
    "_",
    "18446744073709551615",
    "1000000000000000000",
];

/// `count` inputs: random bytes now and then, otherwise `valid` after a few random edits.
pub fn inputs(valid: &str, count: usize) -> impl Iterator<Item = Vec<u8>> + '_ {
    let mut dice = Dice::new(2026);
    (0..count).map(move |_| {
        if dice.roll(0..=9) == 0 {
            return (0..dice.roll(0..=60)).map(|_| dice.roll(0..=255) as u8).collect();
        }
        let mut bytes = valid.as_bytes().to_vec();
        for _ in 0..dice.roll(1..=3) {
            let start = dice.roll(0..=bytes.len() as u64) as usize;
            let end = bytes.len().min(start + dice.roll(0..=2) as usize);
            let (byte, splinter) = ([dice.roll(0..=255) as u8], dice.pick(&SPLINTERS).as_bytes());
            bytes.splice(start..end, dice.pick(&[&[][..], &byte[..], splinter, splinter]).to_vec());
        }
        bytes
    })
}

/// Feeds `answer` many such inputs. Some must be answered, and the rest refused in one clean line.
pub fn assert_survives<T>(valid: &str, answer: impl Fn(&str) -> Result<T, String>) {
    let (mut answered, mut refused) = (0, 0);
    for input in inputs(valid, 20_000) {
        match answer(&String::from_utf8_lossy(&input)) {
            Ok(_) => answered += 1,
            Err(error) => {
                let printable = error.bytes().all(|byte| (b' '..=b'~').contains(&byte));
                assert!(printable && error.len() < 350, "{input:?} gave {error:?}");
                refused += 1;
            }
        }
    }
    assert!(answered > 100 && refused > 100, "{answered} answered, {refused} refused");
}
