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
//! C gives the size of each block. If N is less than a block's size, our state is in that block.
//! If not, it comes later: we drop the block from the list, and subtract its size from N. Either
//! way, our state is still number N in what is left.
//!
//! ## Cost
//!
//! The sums for C(n, s) and C(n, s+1) differ in two terms, so a sliding window gets each from the
//! last. With M terms to start each row, the table takes O(L*(K+M)) big additions. Skipping blocks
//! takes O(L*M) subtractions.

use io_util::{excerpt, Problem, Reader};
use num_bigint::BigUint;
use std::iter::successors;

// Well past the statement's limits.
const MAX_REGISTERS: u64 = 1000;
const MAX_VALUE: u64 = 500;
const MAX_DIVISOR: u64 = 500;
/// N is below M^L, and M has at most three digits.
const MAX_CODE_DIGITS: usize = 3 * MAX_REGISTERS as usize;

/// Row n of the table: C(n, s) for each s from 0 to K-1.
type Row = Vec<BigUint>;

/// L, M and K: all of the input but the code.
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
    let mut rows = rows_last_to_first(shape);
    let last_row = rows.next().expect("the table has L + 1 rows");
    check_code(&code, count(&last_row, 0))?;

    let mut state = Vec::new();
    let mut sum = 0;
    for row in rows {
        for value in 1..=shape.max_value {
            let block = count(&row, sum + value);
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
    if *states == BigUint::ZERO {
        return Err("no states: no sum of L values from 1 to M divides by K".to_string());
    }
    if code >= states {
        let (last, code) = (excerpt(&(states - 1u32).to_string()), excerpt(&code.to_string()));
        return Err(format!(
            "the code N must be from 0 to {last} for this L, M and K, found {code}"
        ));
    }
    Ok(())
}

/// C(n, `sum`), given row n.
fn count(row: &Row, sum: usize) -> &BigUint {
    &row[sum % row.len()]
}

fn first_row(shape: Shape) -> Row {
    let mut row = vec![BigUint::ZERO; shape.divisor];
    row[0] = BigUint::from(1u32);
    row
}

fn next_row(shape: Shape, row: &Row) -> Row {
    let mut window: BigUint = (1..=shape.max_value).map(|value| count(row, value)).sum();
    let mut next = Vec::with_capacity(shape.divisor);
    for sum in 0..shape.divisor {
        next.push(window.clone());
        window += count(row, sum + 1 + shape.max_value);
        window -= count(row, sum + 1);
    }
    next
}

/// Rows L, L-1, ..., 0: start from `first_row`, apply `next_row` L times, and reverse.
///
/// The body only saves memory past the statement's limits, so skip it on a first reading. It keeps
/// the first row of each batch, and rebuilds the others when the batch is due.
fn rows_last_to_first(shape: Shape) -> impl Iterator<Item = Row> {
    // The statement's whole table, 101 rows of 50, is one batch.
    const CELLS_PER_BATCH: usize = 16_000;
    let batch_size = 1 + CELLS_PER_BATCH / shape.divisor;
    let rows_from = move |row: Row| successors(Some(row), move |row| Some(next_row(shape, row)));

    let starts = (0..=shape.registers).step_by(batch_size);
    let firsts: Vec<_> = starts.zip(rows_from(first_row(shape)).step_by(batch_size)).collect();
    firsts.into_iter().rev().flat_map(move |(start, first)| {
        let rows_left = shape.registers + 1 - start;
        let batch: Vec<Row> = rows_from(first).take(batch_size.min(rows_left)).collect();
        batch.into_iter().rev()
    })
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
#[cfg(not(feature = "workspace"))] #[rustfmt::skip] #[allow(dead_code)]
mod num_bigint {
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Rem, RemAssign, Sub, SubAssign};
use std::{borrow::Cow, cmp::Ordering, convert::TryFrom, fmt, str::FromStr};

pub type ParseBigIntError = std::num::ParseIntError;

// Digits in base 2^64, called limbs, from the lowest up. No zero is on top, so zero has none.
// A constant such as ONE cannot own a Vec, so it borrows its limbs until `to_mut` copies them.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigUint(Cow<'static, [u64]>);

impl BigUint {
    pub const ZERO: BigUint = BigUint(Cow::Borrowed(&[]));
    pub const ONE: BigUint = BigUint(Cow::Borrowed(&[1]));

    pub fn pow(&self, exponent: u32) -> BigUint {
        if exponent == 0 {
            return BigUint::ONE;
        }
        let mut power = self.pow(exponent / 2);
        power = &power * &power;
        if exponent % 2 == 1 {
            power *= self;
        }
        power
    }

    fn from_limbs(mut limbs: Vec<u64>) -> BigUint {
        trim(&mut limbs);
        BigUint(Cow::Owned(limbs))
    }

    // The number that the limbs from `place` up spell. There must be at most two.
    fn top(&self, place: usize) -> u128 {
        self.0[place..].iter().rev().fold(0, |high, &limb| (high << 64) | u128::from(limb))
    }

    // Multiplies by 2^64, and adds `limb`.
    fn shift_in(&mut self, limb: u64) {
        self.0.to_mut().insert(0, limb);
        trim(self.0.to_mut());
    }

    fn mul_add(self, factor: u64, addend: u64) -> BigUint {
        let (mut limbs, mut carry) = (self.0.into_owned(), u128::from(addend));
        for limb in &mut limbs {
            carry += u128::from(*limb) * u128::from(factor);
            *limb = carry as u64;
            carry >>= 64;
        }
        limbs.push(carry as u64);
        BigUint::from_limbs(limbs)
    }

    // Short division, in place. Returns the remainder.
    fn divide_by_limb(&mut self, divisor: u64) -> u64 {
        let mut rest = 0;
        for limb in self.0.to_mut().iter_mut().rev() {
            rest = (rest << 64) | u128::from(*limb);
            *limb = (rest / u128::from(divisor)) as u64;
            rest %= u128::from(divisor);
        }
        trim(self.0.to_mut());
        rest as u64
    }

    // Long division, in place. Returns the remainder.
    fn divide(&mut self, divisor: &BigUint) -> BigUint {
        let place = match divisor.0.len() {
            0 => panic!("attempt to divide by zero"),
            1 => return BigUint::from(self.divide_by_limb(divisor.0[0])),
            length => length - 1,
        };
        let mut rest = BigUint::ZERO;
        for limb in self.0.to_mut().iter_mut().rev() {
            rest.shift_in(*limb);
            *limb = 0;
            while rest >= *divisor {
                // Guess from the leading limbs. Rounding the divisor up keeps the guess low enough.
                let guess = (rest.top(place) / (divisor.top(place) + 1)).max(1) as u64;
                rest -= divisor.clone().mul_add(guess, 0);
                *limb += guess;
            }
        }
        trim(self.0.to_mut());
        rest
    }
}

fn trim(limbs: &mut Vec<u64>) {
    while let Some(0) = limbs.last() {
        limbs.pop();
    }
}

// Adds `sign` times `terms`, which must be no longer. Returns the carry left over: 1, 0 or -1.
fn ripple(limbs: &mut [u64], terms: &[u64], sign: i128) -> i128 {
    let mut carry = 0;
    for (limb, &term) in limbs.iter_mut().zip(terms) {
        carry += *limb as i128 + sign * term as i128;
        *limb = carry as u64;
        carry >>= 64;
    }
    let mut place = terms.len();
    while carry != 0 && place < limbs.len() {
        carry += limbs[place] as i128;
        limbs[place] = carry as u64;
        carry >>= 64;
        place += 1;
    }
    carry
}

impl AddAssign<&BigUint> for BigUint {
    #[inline]
    fn add_assign(&mut self, other: &BigUint) {
        let (limbs, terms) = (self.0.to_mut(), &*other.0);
        if limbs.len() < terms.len() {
            limbs.resize(terms.len(), 0);
        }
        if ripple(limbs, terms, 1) > 0 {
            limbs.push(1);
        }
    }
}

impl SubAssign<&BigUint> for BigUint {
    #[inline]
    fn sub_assign(&mut self, other: &BigUint) {
        let (limbs, terms) = (self.0.to_mut(), &*other.0);
        if limbs.len() < terms.len() || ripple(limbs, terms, -1) < 0 {
            panic!("BigUint below zero");
        }
        trim(limbs);
    }
}

impl MulAssign<&BigUint> for BigUint {
    fn mul_assign(&mut self, other: &BigUint) {
        let mut product = BigUint::ZERO;
        for &limb in other.0.iter().rev() {
            product.shift_in(0);
            product.add_assign(self.clone().mul_add(limb, 0));
        }
        *self = product;
    }
}

impl DivAssign<&BigUint> for BigUint {
    fn div_assign(&mut self, other: &BigUint) {
        self.divide(other);
    }
}

impl RemAssign<&BigUint> for BigUint {
    fn rem_assign(&mut self, other: &BigUint) {
        *self = self.divide(other);
    }
}

// Spells an operator in all its other ways. Each ends in the one above, such as `+= &other`.
macro_rules! forward {
    ($Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident) => {
        impl<T: Into<BigUint>> $OpAssign<T> for BigUint {
            fn $op_assign(&mut self, other: T) {
                self.$op_assign(&other.into());
            }
        }
        impl<T> $Op<T> for BigUint where BigUint: $OpAssign<T> {
            type Output = BigUint;
            fn $op(mut self, other: T) -> BigUint {
                self.$op_assign(other);
                self
            }
        }
        impl<T> $Op<T> for &BigUint where BigUint: $OpAssign<T> {
            type Output = BigUint;
            fn $op(self, other: T) -> BigUint {
                self.clone().$op(other)
            }
        }
        forward!($Op::$op, BigUint, after u32, u64, usize, &u32, &u64, &usize);
        forward!($Op::$op, &BigUint, after u32, u64, usize, &u32, &u64, &usize);
    };
    ($Op:ident::$op:ident, $Big:ty, after $($Small:ty),*) => {$(
        impl $Op<$Big> for $Small {
            type Output = BigUint;
            fn $op(self, other: $Big) -> BigUint {
                BigUint::from(self).$op(other)
            }
        }
    )*};
}

forward!(Add::add, AddAssign::add_assign);
forward!(Sub::sub, SubAssign::sub_assign);
forward!(Mul::mul, MulAssign::mul_assign);
forward!(Div::div, DivAssign::div_assign);
forward!(Rem::rem, RemAssign::rem_assign);

// The error of `u64::try_from(big)` and the like, when the number does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryFromBigIntError<T> {
    original: T,
}

impl<T> TryFromBigIntError<T> {
    pub fn into_original(self) -> T {
        self.original
    }
}

impl<T> fmt::Display for TryFromBigIntError<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad("the number is too big for this type")
    }
}

impl<T: fmt::Debug> std::error::Error for TryFromBigIntError<T> {}

// Converts to and from each small type. It also gives `small %= big`, since a remainder always fits
// in `small`. num-bigint has no `small += big` or the like, so neither do we.
macro_rules! unsigned {
    ($($Small:ty),*) => {$(
        impl From<$Small> for BigUint {
            fn from(value: $Small) -> BigUint {
                BigUint::from_limbs(vec![value as u64, (value as u128 >> 64) as u64])
            }
        }
        impl From<&$Small> for BigUint {
            fn from(value: &$Small) -> BigUint {
                BigUint::from(*value)
            }
        }
        impl TryFrom<&BigUint> for $Small {
            type Error = TryFromBigIntError<()>;
            fn try_from(big: &BigUint) -> Result<$Small, Self::Error> {
                if *big > BigUint::from(<$Small>::MAX) {
                    return Err(TryFromBigIntError { original: () });
                }
                Ok(big.top(0) as $Small)
            }
        }
        impl TryFrom<BigUint> for $Small {
            type Error = TryFromBigIntError<BigUint>;
            fn try_from(big: BigUint) -> Result<$Small, Self::Error> {
                <$Small>::try_from(&big).map_err(|_| TryFromBigIntError { original: big })
            }
        }
        impl RemAssign<&BigUint> for $Small {
            fn rem_assign(&mut self, other: &BigUint) {
                *self = (BigUint::from(*self) % other).top(0) as $Small;
            }
        }
        impl RemAssign<BigUint> for $Small {
            fn rem_assign(&mut self, other: BigUint) {
                *self %= &other;
            }
        }
    )*};
}

unsigned!(u8, u16, u32, u64, u128, usize);

impl<T> Sum<T> for BigUint
where
    BigUint: AddAssign<T>,
{
    fn sum<I: Iterator<Item = T>>(terms: I) -> BigUint {
        terms.fold(BigUint::ZERO, Add::add)
    }
}

impl<T> Product<T> for BigUint
where
    BigUint: MulAssign<T>,
{
    fn product<I: Iterator<Item = T>>(factors: I) -> BigUint {
        factors.fold(BigUint::ONE, Mul::mul)
    }
}

impl Ord for BigUint {
    fn cmp(&self, other: &BigUint) -> Ordering {
        let by_length = self.0.len().cmp(&other.0.len());
        by_length.then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

impl PartialOrd for BigUint {
    fn partial_cmp(&self, other: &BigUint) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for BigUint {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<BigUint, ParseBigIntError> {
        let digits = text.strip_prefix('+').unwrap_or(text);
        let mut characters = digits.split_inclusive(|_: char| true);
        // The first must be a digit. Underscores may follow it anywhere.
        let mut number = BigUint::from(characters.next().unwrap_or("").parse::<u64>()?);
        for digit in characters.filter(|&character| character != "_") {
            number = number.mul_add(10, digit.parse()?);
        }
        Ok(number)
    }
}

impl fmt::Display for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, mut digits) = (self.clone(), String::new());
        while rest.0.len() > 1 {
            digits = format!("{:019}{digits}", rest.divide_by_limb(10u64.pow(19)));
        }
        f.pad_integral(true, "", &format!("{}{digits}", rest.top(0)))
    }
}

impl fmt::Debug for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
}
