//! # ACM Diagnostics (Timus 1310)
//!
//! A state is L registers, each from 1 to M, whose sum divides by K. List all states in
//! lexicographic order, counting from 0. Given a place N in that list, print the state.
//!
//! ## Idea
//!
//! Let C(n, s) count the ways to fill the last n registers when the others add up to s. Only s mod K
//! matters. C(0, s) is 1 if K divides s, else 0; and C(n, s) = C(n-1, s+1) + ... + C(n-1, s+M).
//! For L = 3, M = 3, K = 4, whose states are 112, 121, 211, 233, 323 and 332:
//!
//! ```text
//!         s = 0  1  2  3
//! n = 0       1  0  0  0
//! n = 1       0  1  1  1
//! n = 2       3  2  2  2
//! n = 3       6  7  7  7
//! ```
//!
//! Take N = 3. C(2, 1) = 2 states start with 1: skip them, and N = 1. C(2, 2) = 2 start with 2, and
//! ours is among those. Of these, C(1, 3) = 1 goes on with 1: skip it, and N = 0. C(1, 4) = 0 go on
//! with 2, so ours goes on with 3. The last register is found the same way: `2 3 3`.
//!
//! ## Why it is right
//!
//! States that start alike stand together in the list, in blocks ordered by their next value, and
//! C gives the size of each block. Skipping whole blocks keeps N the place of our state among those
//! that start as we have chosen so far.
//!
//! ## Cost
//!
//! The sums for C(n, s) and C(n, s+1) differ in two terms, so a sliding window gets each from the
//! last: O(L*K) big additions for the table. Skipping blocks takes O(L*M) subtractions.
//! To save memory we store half of each row (see `Row`), and not every row (see `take_row`).

use io_util::{excerpt, Problem, Reader};
use num_bigint::BigUint;

// Well past the statement's limits, which real tests sometimes overstep.
const MAX_REGISTERS: u64 = 1000;
const MAX_VALUE: u64 = 500;
const MAX_DIVISOR: u64 = 500;
/// N is below M^L, and M has at most three digits.
const MAX_CODE_DIGITS: usize = 3 * MAX_REGISTERS as usize;

/// Rows between two that are kept. This is the statement's L, so its tables are never recomputed.
const STRIDE: usize = 100;

#[derive(Clone, Copy)]
struct Shape {
    registers: usize,
    max_value: usize,
    divisor: usize,
}

fn parse(reader: &mut Reader) -> Result<(Shape, BigUint), String> {
    let shape = Shape {
        registers: reader.number("L", 1, MAX_REGISTERS)? as usize,
        max_value: reader.number("M", 1, MAX_VALUE)? as usize,
        divisor: reader.number("K", 1, MAX_DIVISOR)? as usize,
    };
    Ok((shape, reader.big_number("the code N", MAX_CODE_DIGITS)?))
}

/// The state at place `code`, or why there is none.
fn solve((shape, mut code): (Shape, BigUint)) -> Result<Vec<u64>, String> {
    let mut kept = Vec::new();
    check_code(&code, take_row(&mut kept, shape, shape.registers).count(0))?;
    let mut state = Vec::new();
    let mut sum = 0;
    for left in (0..shape.registers).rev() {
        let row = take_row(&mut kept, shape, left);
        for value in 1..=shape.max_value {
            let block = row.count(sum + value);
            if code < *block {
                state.push(value as u64);
                sum += value;
                break;
            }
            code -= block;
        }
    }
    Ok(state)
}

fn check_code(code: &BigUint, states: &BigUint) -> Result<(), String> {
    if code < states {
        return Ok(());
    }
    if *states == BigUint::from(0u32) {
        return Err("no states: no sum of L values from 1 to M divides by K".to_string());
    }
    let mut last = states.clone();
    last -= &BigUint::from(1u32);
    let (last, code) = (excerpt(&last.to_string()), excerpt(&code.to_string()));
    Err(format!("the code N must be from 0 to {last} for this L, M and K, found {code}"))
}

/// Row `left` of C. Rows are built upwards but used downwards, and all of them would not fit in
/// memory: so `kept` stacks every `STRIDE`th row and the next ones needed, and the rest are rebuilt.
fn take_row(kept: &mut Vec<Row>, shape: Shape, left: usize) -> Row {
    let mut row = kept.pop().unwrap_or_else(|| Row::first(shape));
    while row.left < left {
        let next = row.next();
        if row.left % STRIDE == 0 || row.left + STRIDE >= left {
            kept.push(row);
        }
        row = next;
    }
    row
}

/// C(n, s) for n = `left`: a ring of K cells. Turning each value v into M+1-v shows that
/// C(n, s) = C(n, -s - n*(M+1)), so the ring has a mirror at s = -n*(M+1)/2.
struct Row {
    shape: Shape,
    left: usize,
    /// The cells from the mirror to halfway round.
    half: Vec<BigUint>,
    /// The sum of all K cells, M^n.
    lap: BigUint,
}

impl Row {
    fn first(shape: Shape) -> Row {
        let mut half = vec![BigUint::from(0u32); shape.divisor / 2 + 1];
        half[0] = BigUint::from(1u32);
        Row { shape, left: 0, half, lap: BigUint::from(1u32) }
    }

    /// C(`left`, `sum`), found by its distance from the mirror.
    fn count(&self, sum: usize) -> &BigUint {
        // Distances are doubled, because the mirror may fall between two cells.
        let ring = 2 * self.shape.divisor;
        let past_mirror = (2 * sum + self.left * (self.shape.max_value + 1)) % ring;
        &self.half[past_mirror.min(ring - past_mirror) / 2]
    }

    fn next(&self) -> Row {
        let Shape { max_value, divisor, .. } = self.shape;
        let left = self.left + 1;
        let mirror = divisor - left * (max_value + 1) / 2 % divisor;
        let mut window = self.window(mirror);
        let mut half = Vec::with_capacity(self.half.len());
        for sum in mirror..mirror + divisor / 2 {
            half.push(window.clone());
            window += self.count(sum + 1 + max_value);
            window -= self.count(sum + 1);
        }
        half.push(window);
        Row { shape: self.shape, left, half, lap: self.lap.clone() * max_value as u32 }
    }

    /// The M cells after `sum` added up: the nearest number of whole laps, give or take a few cells.
    fn window(&self, sum: usize) -> BigUint {
        let Shape { max_value, divisor, .. } = self.shape;
        let laps = (max_value + divisor / 2) / divisor;
        let mut window = self.lap.clone() * laps as u32;
        for missing in laps * divisor..max_value {
            window += self.count(sum + 1 + missing);
        }
        for extra in max_value..laps * divisor {
            window -= self.count(sum + 1 + extra);
        }
        window
    }
}

fn help() -> String {
    format!(
        "Input:   L M K, then the code N\n\
         Output:  state N, from 0, of all lists of L values in 1..M whose sum divides by K\n\
         Limits:  L from 1 to {MAX_REGISTERS}; M from 1 to {MAX_VALUE}; K from 1 to {MAX_DIVISOR}\n\
         Example: 3 10 4 213 gives 9 6 1"
    )
}

fn main() {
    // Timus forbids touching files.
    io_util::run(&Problem { name: "acm", files: &[], help, parse, solve });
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
        let word = self.next_word();
        let rule = || format!("{name} must be a whole number from {min} to {max}");
        let number = word.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| self.error(word, &rule()))
    }

    pub fn big_number<T: FromStr>(&mut self, name: &str, max_digits: usize) -> Result<T, String> {
        let word = self.next_word();
        let rule = format!("{name} must be a whole number from 0, of up to {max_digits} digits");
        let digits = word.strip_prefix('+').unwrap_or(word).trim_start_matches('0');
        let fits = digits.len() <= max_digits && digits.bytes().all(|b| b.is_ascii_digit());
        let number = (fits && !matches!(word, "" | "+")).then(|| format!("0{digits}").parse().ok());
        number.flatten().ok_or_else(|| self.error(word, &rule))
    }

    pub fn finish(&mut self) -> Result<(), String> {
        let word = self.next_word();
        word.is_empty().then(|| ()).ok_or_else(|| self.error(word, "expected the end of the input"))
    }

    fn next_word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(is_blank);
        let word = rest.split(char::is_whitespace).next().unwrap_or("").trim_end_matches(is_blank);
        self.rest = &rest[word.len()..];
        word
    }

    fn error(&self, word: &str, rule: &str) -> String {
        let before = &self.text[..self.text.len() - self.rest.len() - word.len()];
        let line = before.replace("\r\n", "\n").split(&['\r', '\n'][..]).count();
        let column = before.chars().rev().take_while(|&c| c != '\r' && c != '\n').count() + 1;
        let quoted = format!("\"{}\"", excerpt(word));
        let found = if word.is_empty() { "the end of the input" } else { &quoted };
        let hint = if word.contains(&['\0', '\u{fffd}'][..]) { " (not UTF-8 text)" } else { "" };
        format!("line {line}, column {column}: {rule}, found {found}{hint}")
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BOM | '\u{200b}' | '\u{2060}')
}

pub fn excerpt(text: &str) -> String {
    let length = text.chars().count();
    let part = |skip, take| text.chars().skip(skip).take(take).collect::<String>();
    let ends = || format!("{}...{} ({length} characters)", part(0, 8), part(length - 8, 8));
    let shown = if length <= 20 { text.to_string() } else { ends() };
    shown.escape_default().to_string()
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

pub struct Problem<T> {
    pub name: &'static str,
    pub files: &'static [FilePair],
    pub help: fn() -> String,
    pub parse: fn(&mut Reader) -> Result<T, String>,
    pub solve: fn(T) -> Result<Vec<u64>, String>,
}

pub fn answer_line(numbers: &[u64]) -> String {
    let mut line: String = numbers.iter().map(|number| number.to_string() + " ").collect();
    line.pop();
    line + "\n"
}

pub fn run<T>(problem: &Problem<T>) {
    if let Err(error) = answer(problem) {
        report(problem.name, &error);
        std::process::exit(1);
    }
}

fn answer<T>(problem: &Problem<T>) -> Result<(), String> {
    let decode = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (text, files) = find_input(std::io::stdin(), problem.files, decode)?;
    let origin = files.map_or(String::new(), |(input, _)| format!("{input}: "));
    let mut reader = Reader::new(&text);
    let numbers = (problem.parse)(&mut reader).and_then(problem.solve);
    write_output(&answer_line(&numbers.map_err(|error| origin.clone() + &error)?), files)?;
    if let Err(surplus) = reader.finish() {
        report(problem.name, &format!("warning: {origin}{surplus}"));
    }
    Ok(())
}
}
#[cfg(not(feature = "workspace"))] #[rustfmt::skip] #[allow(dead_code)]
mod num_bigint {
use std::{cmp::Ordering, fmt, ops, str::FromStr};

#[derive(Clone, PartialEq)]
pub struct BigUint(Vec<u64>);

impl BigUint {
    fn ripple(&mut self, other: &BigUint, step: impl Fn(u64, u64) -> (u64, bool)) -> bool {
        let apply = |limb: &mut u64, term| {
            let (value, wrapped) = step(*limb, term);
            *limb = value;
            wrapped
        };
        let (low, high) = self.0.split_at_mut(other.0.len());
        let pairs = low.iter_mut().zip(&other.0);
        let carry = pairs.fold(false, |c, (limb, &term)| apply(limb, term) | apply(limb, c.into()));
        carry && high.iter_mut().all(|limb| apply(limb, 1))
    }

    fn mul_add(mut self, factor: u32, addend: u32) -> BigUint {
        let mut carry = u128::from(addend);
        for limb in &mut self.0 {
            carry += u128::from(*limb) * u128::from(factor);
            *limb = carry as u64;
            carry >>= 64;
        }
        self.0.extend((carry > 0).then(|| carry as u64));
        self.trim();
        self
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }
}

impl From<u32> for BigUint {
    fn from(value: u32) -> Self {
        BigUint(if value == 0 { Vec::new() } else { vec![value.into()] })
    }
}

impl FromStr for BigUint {
    type Err = ();

    fn from_str(digits: &str) -> Result<Self, ()> {
        let append = |number: Self, c: char| Ok(number.mul_add(10, c.to_digit(10).ok_or(())?));
        digits.chars().try_fold(BigUint::from(0), append)
    }
}

impl fmt::Display for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, mut digits) = (self.clone(), String::new());
        while digits.is_empty() || !rest.0.is_empty() {
            let mut remainder = 0;
            for limb in rest.0.iter_mut().rev() {
                remainder = (remainder << 64) | u128::from(*limb);
                *limb = (remainder / 10) as u64;
                remainder %= 10;
            }
            digits.insert(0, char::from(b'0' + remainder as u8));
            rest.trim();
        }
        f.write_str(&digits)
    }
}

impl PartialOrd for BigUint {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let by_length = self.0.len().cmp(&other.0.len());
        Some(by_length.then_with(|| self.0.iter().rev().cmp(other.0.iter().rev())))
    }
}

impl ops::AddAssign<&BigUint> for BigUint {
    fn add_assign(&mut self, other: &BigUint) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        if self.ripple(other, u64::overflowing_add) {
            self.0.push(1);
        }
    }
}

impl ops::SubAssign<&BigUint> for BigUint {
    fn sub_assign(&mut self, other: &BigUint) {
        assert!(!self.ripple(other, u64::overflowing_sub), "BigUint below zero");
        self.trim();
    }
}

impl ops::Mul<u32> for BigUint {
    type Output = BigUint;

    fn mul(self, factor: u32) -> BigUint {
        self.mul_add(factor, 0)
    }
}
}
