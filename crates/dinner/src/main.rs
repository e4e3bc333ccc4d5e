//! # Festive Dinner (acmp.ru 855)
//!
//! A menu has k types of dish, with `a[1]`, ..., `a[k]` options. An order takes one option of each
//! type, so the number of possible orders is their product. m employees order in turn, and each
//! strikes one option off the menu. Given the number of orders `n[i]` that each was offered, print
//! any menu that the first one could have seen.
//!
//! ## Idea
//!
//! Striking an option from a type that has d of them removes one order in d. So a step from n to n'
//! gives that type's size away: d = n / (n - n'). If a type that we already know stands at d now,
//! reuse it. If not, open a new one, and divide it out of the product of the untouched types.
//! For k = 3 and n = 12, 8, 4:
//!
//! ```text
//! step       d               known types         untouched
//!                                                12
//! 12 -> 8    12 / 4 = 3      open 3, now 2       12 / 3 = 4
//!  8 -> 4     8 / 4 = 2      reuse it, now 1     4
//! ```
//!
//! The untouched product becomes one more type, and types of one option fill the menu: `3 4 1`.
//!
//! ## Why it is right
//!
//! Reusing is always safe. Take any true story of the dinner, and the first step where it strikes
//! from a type Y while we strike from a known type X. Both stand at d at that moment, so swap X and
//! Y in this step and all later ones. The menu is the same, so is every count, and the story now
//! agrees with us one step further. And when no known type stands at d, every story that agrees so
//! far has to open a new type too.
//!
//! So if any menu fits, one fits that holds all the types we opened. Its other types are never
//! touched and only their product matters, so one type can stand for them all. It follows that when
//! we get stuck, no menu fits.
//!
//! ## Cost
//!
//! Each new type at least halves the untouched product, so at most log2(`n[1]`) are opened:
//! O(m log n + k) time and O(m + k) memory.

use io_util::{FilePair, Problem, Reader};

/// (input, output) files, tried in order when stdin is blank. Edit this line if your judge differs.
const FILES: &[FilePair] = &[("dinner.in", "dinner.out"), ("input.txt", "output.txt")];

// Well past the statement's limits.
const MAX_TYPES: u64 = 100_000;
const MAX_EMPLOYEES: u64 = 100_000;
const MAX_ORDERS: u64 = 1_000_000_000_000_000_000;

struct Dinner {
    types: usize,
    /// How many orders each employee was offered; never empty.
    offers: Vec<u64>,
}

struct DishType {
    at_first: u64,
    now: u64,
}

fn parse(reader: &mut Reader) -> Result<Dinner, String> {
    let types = reader.number("k", 1, MAX_TYPES)? as usize;
    let employees = reader.number("m", 1, MAX_EMPLOYEES)?;
    let offers = (1..=employees).map(|i| reader.number(format_args!("n[{i}]"), 1, MAX_ORDERS));
    Ok(Dinner { types, offers: offers.collect::<Result<_, _>>()? })
}

/// The first menu, or the step that no menu explains.
fn solve(dinner: Dinner) -> Result<Vec<u64>, String> {
    let Dinner { types, offers } = dinner;
    let mut known: Vec<DishType> = Vec::new();
    let mut untouched = offers[0];
    for step in 1..offers.len() {
        let (before, after) = (offers[step - 1], offers[step]);
        let stuck = |why: String| {
            format!("step {step}, n[{step}] = {before} to n[{}] = {after}: {why}", step + 1)
        };
        let size = struck_size(before, after).map_err(stuck)?;
        if let Some(dish) = known.iter_mut().find(|dish| dish.now == size) {
            dish.now -= 1;
            continue;
        }
        if untouched % size != 0 {
            return Err(stuck(format!(
                "needs a type with {size} options, but no known type has {size} left, \
                 and {size} does not divide the untouched product, {untouched}"
            )));
        }
        untouched /= size;
        known.push(DishType { at_first: size, now: size - 1 });
        if known.len() == types && untouched > 1 {
            return Err(stuck(format!(
                "a type with {size} options uses up k = {types}, \
                 and no type is left for the remaining factor {untouched}"
            )));
        }
    }
    let mut menu: Vec<u64> = known.iter().map(|dish| dish.at_first).collect();
    if untouched > 1 {
        menu.push(untouched);
    }
    menu.resize(types, 1);
    Ok(menu)
}

/// How many options the type had whose strike took the orders from `before` to `after`.
fn struck_size(before: u64, after: u64) -> Result<u64, String> {
    match before.saturating_sub(after) {
        0 => Err("the number of orders must fall".to_string()),
        lost if before % lost != 0 => Err(format!("the drop, {lost}, must divide {before}")),
        lost => Ok(before / lost),
    }
}

fn help() -> String {
    format!(
        "Input:   k m, then n[1] to n[m]\n\
         Output:  the number of options that each of the k dish types had at first\n\
         Limits:  k from 1 to {MAX_TYPES}; m from 1 to {MAX_EMPLOYEES}; n from 1 to {MAX_ORDERS}\n\
         Example: 3 3 12 8 4 gives 3 4 1"
    )
}

fn main() {
    io_util::run(&Problem { name: "dinner", files: FILES, help, parse, solve });
}

#[cfg(test)]
mod tests;

// ---- Generated by `make embed`, for judges without crates. Do not edit below. ----
#[cfg(not(feature = "workspace"))] #[rustfmt::skip] #[allow(dead_code)]
mod io_util {
use std::{fmt::Display, str::FromStr};

const BOM: char = '\u{feff}';

pub struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches(BOM).trim_end_matches(|c| is_blank(c) || c == '\x1a');
        Reader { text, rest: text }
    }

    pub fn number(&mut self, name: impl Display, min: u64, max: u64) -> Result<u64, String> {
        self.within(name, min, max)
    }

    pub fn signed(&mut self, name: impl Display, min: i64, max: i64) -> Result<i64, String> {
        self.within(name, min, max)
    }

    pub fn word(&mut self, name: impl Display) -> Result<&'a str, String> {
        let word = self.next_word();
        if word.is_empty() || is_garbled(word) {
            return Err(self.error(word, &format!("{name} must be a word")));
        }
        Ok(word)
    }

    pub fn big_number<T: FromStr>(&mut self, name: &str, max_digits: usize) -> Result<T, String> {
        let word = self.next_word();
        let digits = word.strip_prefix('+').unwrap_or(word);
        let significant = digits.trim_start_matches('0');
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && significant.len() <= max_digits {
            // Zero has no significant digits, so one leading zero is put back.
            if let Ok(number) = format!("0{significant}").parse() {
                return Ok(number);
            }
        }
        let rule = format!("{name} must be a whole number from 0, of up to {max_digits} digits");
        Err(self.error(word, &rule))
    }

    pub fn finish(&mut self) -> Result<(), String> {
        match self.next_word() {
            "" => Ok(()),
            word => Err(self.error(word, "expected the end of the input")),
        }
    }

    fn within<T>(&mut self, name: impl Display, min: T, max: T) -> Result<T, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.next_word();
        if let Ok(number) = word.parse() {
            if min <= number && number <= max {
                return Ok(number);
            }
        }
        Err(self.error(word, &format!("{name} must be a whole number from {min} to {max}")))
    }

    fn next_word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(is_blank);
        let word = rest.split(char::is_whitespace).next().unwrap_or("").trim_end_matches(is_blank);
        self.rest = &rest[word.len()..];
        word
    }

    fn error(&self, word: &str, rule: &str) -> String {
        let before = &self.text[..self.text.len() - self.rest.len() - word.len()];
        let (mut line, mut column) = (1, 1);
        for c in before.replace("\r\n", "\n").chars() {
            if c == '\n' || c == '\r' {
                line += 1;
                column = 1;
            } else {
                column += 1;
            }
        }
        let found = if word.is_empty() {
            "the end of the input".to_string()
        } else if is_garbled(word) {
            format!("\"{}\" (not UTF-8 text)", excerpt(word))
        } else {
            format!("\"{}\"", excerpt(word))
        };
        format!("line {line}, column {column}: {rule}, found {found}")
    }
}

fn is_garbled(word: &str) -> bool {
    word.contains('\0') || word.contains(char::REPLACEMENT_CHARACTER)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BOM | '\u{200b}' | '\u{2060}')
}

pub fn excerpt(text: &str) -> String {
    let length = text.chars().count();
    if length <= 20 {
        return text.escape_default().to_string();
    }
    let start: String = text.chars().take(8).collect();
    let end: String = text.chars().skip(length - 8).collect();
    format!("{}...{} ({length} characters)", start.escape_default(), end.escape_default())
}

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};

const MAX_INPUT_MIB: usize = 16;

pub type FilePair = (&'static str, &'static str);

pub fn read_capped(source: impl Read, bytes: &mut Vec<u8>) -> io::Result<()> {
    if source.take((MAX_INPUT_MIB << 20) as u64 + 1).read_to_end(bytes)? > MAX_INPUT_MIB << 20 {
        return Err(io::Error::new(ErrorKind::InvalidData, format!("over {MAX_INPUT_MIB} MiB")));
    }
    Ok(())
}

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

pub fn write_output(text: &str, files: Option<FilePair>) -> Result<(), String> {
    let (name, written) = match files {
        Some((_, name)) => (name, fs::write(name, text)),
        None => ("stdout", io::stdout().write_all(text.as_bytes())),
    };
    written.map_err(|error| format!("cannot write {name}: {error}"))
}

pub fn report(program: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{program}: {message}");
}

pub struct Problem<T, A = Vec<u64>> {
    pub name: &'static str,
    pub files: &'static [FilePair],
    pub help: fn() -> String,
    pub parse: fn(&mut Reader) -> Result<T, String>,
    pub solve: fn(T) -> Result<A, String>,
}

pub trait Answer {
    fn into_text(self) -> String;
}

impl Answer for Vec<u64> {
    fn into_text(self) -> String {
        let mut line: String = self.iter().map(|number| number.to_string() + " ").collect();
        line.pop();
        line + "\n"
    }
}

impl Answer for String {
    fn into_text(mut self) -> String {
        if !self.ends_with('\n') {
            self.push('\n');
        }
        self
    }
}

pub fn run<T>(problem: &Problem<T, impl Answer>) {
    if let Err(error) = answer(problem) {
        report(problem.name, &error);
        std::process::exit(1);
    }
}

fn answer<T>(problem: &Problem<T, impl Answer>) -> Result<(), String> {
    let decode = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (text, files) = find_input(std::io::stdin(), problem.files, decode)?;
    let origin = files.map_or(String::new(), |(input, _)| format!("{input}: "));
    let mut reader = Reader::new(&text);
    match (problem.parse)(&mut reader).and_then(problem.solve) {
        Ok(answer) => write_output(&answer.into_text(), files)?,
        Err(error) => return Err(origin + &error),
    }
    if let Err(surplus) = reader.finish() {
        report(problem.name, &format!("warning: {origin}{surplus}"));
    }
    Ok(())
}
}
