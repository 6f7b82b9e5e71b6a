//! Every natural reading of one side of a relation.
//!
//! ```text
//! side    = sum [unit | "(" unit ")"]
//! sum     = product {("+" | "-" | "±") product}
//! product = signed {"*" signed | "/" signed {factor} | factor}
//! factor  = atom {"^" exponent | "°"}
//! atom    = number [unit] | symbol | "π" | "(" sum ")" | "|" sum "|" | "frac" atom atom
//!         | function ["^" exponent] ("(" sum ")" | atom {atom} ["/" number])
//! ```
//!
//! The grammar is ambiguous, as handwriting is: how far a denominator or a sine reaches, whether `asin`
//! is a sin, whether `m` is a mass. At each such place the parser takes a *choice*, and it is run
//! again for the others, the fewest departures from the usual first.

mod atoms;
mod calls;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;

use super::letters::is_blank;
use super::numbers::starts_number;
use super::units::unit;
use super::words::{Word, words};
use super::{Kind, Query, Tree, trimmed};

const MAX_RUNS: usize = 400;
/// The most letters that all runs together may read.
const EFFORT: usize = 40_000;

type Result<T> = core::result::Result<T, Query>;

struct Parser<'t> {
    letters: &'t [char],
    /// Those that start at each letter.
    words: &'t [Vec<(Word, usize)>],
    /// Whether `±` is a minus.
    lower: bool,
    at: usize,
    depth: usize,
    /// Whether a `|` closes.
    barred: bool,
    /// The choices to make. Those after its end are the usual ones.
    script: &'t [usize],
    /// How many options each choice had.
    options: Vec<usize>,
}

/// There is at least one. `keys` are those of the symbols.
pub fn readings(letters: &[char], keys: &[&str], lower: bool) -> Result<Vec<Tree>> {
    let letters = trimmed(letters);
    let words: Vec<_> = (0..=letters.len()).map(|at| words(&letters[at..], keys)).gather();
    let endings = endings(letters);
    let most = (EFFORT / (letters.len() + 1)).min(MAX_RUNS);
    let (mut trees, mut scripts, mut run) = (Vec::new(), vec![Vec::new()], 0);
    let mut failure = (0, Query::new("incomplete"));
    while let Some(script) = scripts.get(run).cloned().filter(|_| run < most) {
        let mut parser = Parser {
            letters,
            words: &words,
            lower,
            at: 0,
            depth: 0,
            barred: false,
            script: &script,
            options: Vec::new(),
        };
        match parser.side(&endings) {
            Ok(tree) if trees.contains(&tree) => {}
            Ok(tree) => trees.push(tree),
            Err(query) if run == 0 || parser.at > failure.0 => failure = (parser.at, query),
            Err(_) => {}
        }
        for (place, &count) in parser.options.iter().enumerate().skip(script.len()) {
            for option in 1..count {
                let mut other = script.clone();
                other.resize(place, 0);
                other.push(option);
                scripts.push(other);
            }
        }
        run += 1;
    }
    if trees.is_empty() { Err(failure.1) } else { Ok(trees) }
}

/// Each place from which the rest of the letters could be a unit, with that unit.
fn endings(all: &[char]) -> Vec<(usize, Kind)> {
    let ending = |start: usize| {
        let own = match &all[start..] {
            ['(', inner @ .., ')'] => inner,
            ['1', ..] if !is_blank(all[start - 1]) => return None,
            own => own,
        };
        let (unit, length) = unit(own, 6)?;
        (!is_blank(all[start]) && trimmed(&own[length..]).is_empty()).then_some((start, unit))
    };
    (all.len().saturating_sub(40).max(1)..all.len()).filter_map(ending).gather()
}

fn degrees(tree: Tree) -> Tree {
    unit(&['°'], 1).into_iter().fold(tree, |tree, unit| tree.under(unit.0))
}

impl Parser<'_> {
    fn choose(&mut self, count: usize) -> usize {
        if count < 2 {
            return 0;
        }
        self.options.push(count);
        self.script.get(self.options.len() - 1).copied().unwrap_or(0)
    }

    fn either(&mut self, usual: bool) -> bool {
        usual == (self.choose(2) == 0)
    }

    fn rest(&mut self) -> &[char] {
        while self.letters.get(self.at).copied().is_some_and(is_blank) {
            self.at += 1;
        }
        &self.letters[self.at..]
    }

    fn eat(&mut self, letter: char) -> bool {
        let found = self.rest().first() == Some(&letter);
        self.at += usize::from(found);
        found
    }

    /// What is wrong with the text here.
    fn fault(&mut self) -> Query {
        self.rest();
        let (rest, words) = (&self.letters[self.at..], &self.words[self.at..]);
        let in_name = |&(&letter, words): &(&char, &Vec<(Word, usize)>)| {
            (letter.is_alphanumeric() || letter == '_')
                && !words.iter().any(|word| matches!(word.0, Word::Function(..)))
        };
        let name: String = rest.iter().zip(words).take_while(in_name).map(|pair| pair.0).collect();
        match rest.first() {
            None => Query::new("incomplete"),
            Some(letter) if letter.is_alphabetic() && !name.is_empty() => Query("unknown-name", name),
            Some(&letter) => Query("character", letter.into()),
        }
    }

    fn side(&mut self, endings: &[(usize, Kind)]) -> Result<Tree> {
        let ending = self.choose(endings.len() + 1).checked_sub(1).map(|index| endings[index].clone());
        self.letters = &self.letters[..ending.as_ref().map_or(self.letters.len(), |ending| ending.0)];
        let tree = self.sum()?;
        if !self.rest().is_empty() {
            return Err(self.fault());
        }
        Ok(ending.into_iter().fold(tree, |tree, ending| tree.under(ending.1)))
    }

    /// Whether the sign that comes next is a minus, if one does.
    fn sign(&mut self) -> Option<bool> {
        let signs = [('+', false), ('-', true), ('±', self.lower), ('∓', !self.lower)];
        signs.into_iter().find(|sign| self.eat(sign.0)).map(|sign| sign.1)
    }

    fn sum(&mut self) -> Result<Tree> {
        let negative = self.sign() == Some(true);
        let mut sum = self.product()?.signed(negative);
        while let Some(negative) = self.sign() {
            sum = sum.plus(self.product()?.signed(negative));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Tree> {
        let mut product = self.signed()?;
        loop {
            if self.eat('/') {
                let mut below = self.signed()?;
                // `11/8 P` and `1/2mg` are coefficients; `ql/2h` is not.
                let numbers = !product.uses(&|_| true) && !below.uses(&|_| true);
                while self.goes_on() && self.either(!numbers && !is_blank(self.letters[self.at - 1])) {
                    below = below.times(self.factor()?);
                }
                product = product.over(below);
            } else if self.eat('*') || self.eats_dot() || self.eats_cross() {
                product = product.times(self.signed()?);
            } else if self.goes_on() {
                product = product.times(self.factor()?);
            } else {
                return Ok(product);
            }
        }
    }

    /// Takes a full stop that is typed for `·`.
    fn eats_dot(&mut self) -> bool {
        !starts_number(self.rest()) && self.eat('.')
    }

    /// Takes an `x` that is typed for `×`.
    fn eats_cross(&mut self) -> bool {
        let words = self.words();
        let cross = words.iter().any(|word| word.0 == Word::Times)
            && self.at + 1 < self.letters.len()
            && (words.len() == 1 || self.either(false));
        self.at += usize::from(cross);
        cross
    }

    /// Whether a factor follows with no sign before it. Two numbers in a row are no product.
    fn goes_on(&mut self) -> bool {
        let barred = self.barred;
        let rest = self.rest();
        let (number, first) = (starts_number(rest), rest.first().copied());
        let before = trimmed(&self.letters[..self.at]);
        let stem = before.iter().rev().find(|letter| !letter.is_ascii_digit());
        let subscript = stem.is_some_and(|&letter| letter.is_alphabetic() || letter == '_');
        let after_number = matches!(before, [.., '0'..='9']) && !subscript;
        (number && !after_number)
            || first == Some('(')
            || (first == Some('|') && !barred)
            || self.words().iter().any(|word| word.0 != Word::Times)
    }

    fn signed(&mut self) -> Result<Tree> {
        let negative = self.sign() == Some(true);
        Ok(self.factor()?.signed(negative))
    }

    fn factor(&mut self) -> Result<Tree> {
        let mut factor = self.atom(true)?;
        loop {
            if let Some(exponent) = self.exponent()? {
                factor = Tree::of(Kind::Power, factor, exponent);
            } else if self.eat('°') {
                factor = degrees(factor);
            } else {
                return Ok(factor);
            }
        }
    }

    fn exponent(&mut self) -> Result<Option<Tree>> {
        if !self.eat('^') {
            return Ok(None);
        }
        let negative = self.sign() == Some(true);
        let exponent = if starts_number(self.rest()) { self.number()? } else { self.atom(false)? };
        Ok(Some(exponent.signed(negative)))
    }
}
