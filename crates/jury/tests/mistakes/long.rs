//! Long arithmetic as pupils write it, with a switch for each usual slip.

use std::cmp::Ordering;
use Slip::*;

/// From the lowest up. The type is wide and signed, so a slip can leave a digit out of range.
pub type Digits = Vec<i128>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// `if sum > BASE { sum -= BASE; carry = 1 }`
    CarriesOnlyAboveBase,
    /// `if sum > BASE { carry = sum / BASE; sum %= BASE }`
    DividesOnlyAboveBase,
    CarryTestOmitsTheCarry,
    CarryIsNeverCleared,
    CarryEndsWithTheTerm,
    CarryEndsOneDigitPastTheTerm,
    LastCarryIsLost,

    BorrowsAtZero,
    BorrowTestOmitsTheBorrow,
    BorrowIsNeverCleared,
    BorrowEndsWithTheTerm,
    BorrowEndsOneDigitPastTheTerm,
    KeepsLeadingZeros,
    TrimsOneZero,

    ComparesWithoutLengths,
    ComparesFromTheLowEnd,
    ComparesTheTopDigit,
    ComparesAllButTheLowestDigit,
    EqualCountsAsLess,

    ParsesGroupsFromTheLeft,
    ParsesNoShortGroup,
    ParsesAnEmptyGroup,
    ParsingCarriesOnlyAboveBase,
    ParsingAddsWithoutCarry,
}

pub const SLIPS: [Slip; 24] = [
    CarriesOnlyAboveBase,
    DividesOnlyAboveBase,
    CarryTestOmitsTheCarry,
    CarryIsNeverCleared,
    CarryEndsWithTheTerm,
    CarryEndsOneDigitPastTheTerm,
    LastCarryIsLost,
    BorrowsAtZero,
    BorrowTestOmitsTheBorrow,
    BorrowIsNeverCleared,
    BorrowEndsWithTheTerm,
    BorrowEndsOneDigitPastTheTerm,
    KeepsLeadingZeros,
    TrimsOneZero,
    ComparesWithoutLengths,
    ComparesFromTheLowEnd,
    ComparesTheTopDigit,
    ComparesAllButTheLowestDigit,
    EqualCountsAsLess,
    ParsesGroupsFromTheLeft,
    ParsesNoShortGroup,
    ParsesAnEmptyGroup,
    ParsingCarriesOnlyAboveBase,
    ParsingAddsWithoutCarry,
];

/// A digit that has left its range can grow with every row of the table.
fn bounded(digit: i128) -> i128 {
    digit.clamp(i128::MIN / 4, i128::MAX / 4)
}

/// In base `radix` to the power `width`.
#[derive(Clone, Copy, Debug)]
pub struct Arithmetic {
    pub radix: i128,
    pub width: u32,
    pub slip: Option<Slip>,
}

impl Arithmetic {
    pub fn base(self) -> i128 {
        self.radix.pow(self.width)
    }

    fn has(self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    pub fn add(self, number: &mut Digits, term: &[i128]) {
        let (base, mut carry) = (self.base(), 0);
        number.resize(number.len().max(term.len()), 0);
        let end = match self.slip {
            Some(CarryEndsWithTheTerm) => term.len(),
            Some(CarryEndsOneDigitPastTheTerm) => term.len() + 1,
            _ => number.len(),
        };
        for (place, digit) in number.iter_mut().enumerate().take(end) {
            let carried_in = carry;
            *digit = bounded(*digit + term.get(place).unwrap_or(&0) + carry);
            carry = match self.slip {
                Some(CarriesOnlyAboveBase) => (*digit > base).into(),
                Some(DividesOnlyAboveBase) if *digit >= 2 * base => 2,
                Some(DividesOnlyAboveBase) => (*digit > base).into(),
                Some(CarryTestOmitsTheCarry) => (*digit - carried_in >= base).into(),
                _ => (*digit >= base).into(),
            };
            *digit -= if carry == 0 { 0 } else { carry * base };
            if self.has(CarryIsNeverCleared) {
                carry = carry.max(carried_in);
            }
        }
        if carry > 0 && end >= number.len() && !self.has(LastCarryIsLost) {
            number.push(carry);
        }
    }

    pub fn subtract(self, number: &mut Digits, term: &[i128]) {
        let (base, mut borrow) = (self.base(), 0);
        let end = match self.slip {
            Some(BorrowEndsWithTheTerm) => term.len(),
            Some(BorrowEndsOneDigitPastTheTerm) => term.len() + 1,
            _ => number.len(),
        };
        for (place, digit) in number.iter_mut().enumerate().take(end) {
            *digit = bounded(*digit - term.get(place).unwrap_or(&0) - borrow);
            let borrows = match self.slip {
                Some(BorrowsAtZero) => *digit <= 0,
                Some(BorrowTestOmitsTheBorrow) => *digit + borrow < 0,
                _ => *digit < 0,
            };
            if borrows {
                (*digit, borrow) = (*digit + base, 1);
            } else if !self.has(BorrowIsNeverCleared) {
                borrow = 0;
            }
        }
        let zeros = number.iter().rev().take_while(|&&digit| digit == 0).count();
        let trimmed = match self.slip {
            Some(KeepsLeadingZeros) => 0,
            Some(TrimsOneZero) => zeros.min(1),
            _ => zeros,
        };
        number.truncate(number.len() - trimmed);
    }

    pub fn is_less(self, a: &[i128], b: &[i128]) -> bool {
        let from_the_top = |count| a.iter().rev().take(count).cmp(b.iter().rev().take(count));
        let by_length = a.len().cmp(&b.len());
        let order = match self.slip {
            Some(ComparesWithoutLengths) => from_the_top(usize::MAX),
            Some(ComparesFromTheLowEnd) => by_length.then(a.cmp(b)),
            Some(ComparesTheTopDigit) => by_length.then(from_the_top(1)),
            Some(ComparesAllButTheLowestDigit) => by_length.then(from_the_top(a.len().max(2) - 1)),
            _ => by_length.then_with(|| from_the_top(usize::MAX)),
        };
        order == Ordering::Less || (order == Ordering::Equal && self.has(EqualCountsAsLess))
    }

    pub fn parse(self, text: &str) -> Digits {
        let by_groups = matches!(
            self.slip,
            Some(ParsesGroupsFromTheLeft | ParsesNoShortGroup | ParsesAnEmptyGroup)
        );
        match text {
            "0" => vec![],
            _ if by_groups => self.parse_groups(text.as_bytes()),
            _ => text.bytes().fold(vec![], |number, byte| self.append(number, byte - b'0')),
        }
    }

    fn parse_groups(self, text: &[u8]) -> Digits {
        let value = |group: &[u8]| std::str::from_utf8(group).unwrap().parse().unwrap();
        let width = self.width as usize;
        let mut number: Digits = match self.slip {
            Some(ParsesGroupsFromTheLeft) => text.chunks(width).rev().map(value).collect(),
            Some(ParsesNoShortGroup) if text.len() > width => {
                text.rchunks_exact(width).map(value).collect()
            }
            _ => text.rchunks(width).map(value).collect(),
        };
        if self.has(ParsesAnEmptyGroup) && text.len() % width == 0 {
            number.push(0);
        }
        number
    }

    /// Ten times the number, and one more decimal digit.
    fn append(self, mut number: Digits, decimal: u8) -> Digits {
        let base = self.base();
        let adds_late = self.has(ParsingAddsWithoutCarry) && !number.is_empty();
        let mut carry = if adds_late { 0 } else { decimal.into() };
        for digit in &mut number {
            *digit = *digit * 10 + carry;
            let is_missed = *digit == base && self.has(ParsingCarriesOnlyAboveBase);
            carry = if is_missed { 0 } else { *digit / base };
            *digit -= carry * base;
        }
        number.extend((carry > 0).then_some(carry));
        if adds_late {
            number[0] += i128::from(decimal);
        }
        number
    }
}
