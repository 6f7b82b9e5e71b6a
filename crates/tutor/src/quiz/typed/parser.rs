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

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::Function::{self, Acos, Asin, Atan, Cos, Cot, Sin, Tan};

use super::letters::is_blank;
use super::numbers::{minutes, number, starts_number};
use super::units::unit;
use super::words::{Word, words};
use super::{Kind, Query, Tree, trimmed};

const MAX_RUNS: usize = 400;
/// The most letters that all runs together may read.
const EFFORT: usize = 40_000;
const MAX_DEPTH: usize = 40;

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
pub fn readings(letters: &[char], keys: &[String], lower: bool) -> Result<Vec<Tree>> {
    let letters = trimmed(letters);
    let words: Vec<_> = (0..=letters.len()).map(|at| words(&letters[at..], keys)).collect();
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
        match parser.side() {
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

fn degrees(tree: Tree) -> Tree {
    unit(&['°'], 1).into_iter().fold(tree, |tree, unit| tree.under(unit.0))
}

/// `30` in `sin 30`, and `90` in `sin(90 - φ)`, as degrees.
fn in_degrees(mut tree: Tree) -> Tree {
    match tree.kind {
        Kind::Number(..) => return degrees(tree),
        Kind::Sum | Kind::Negative => tree.parts = tree.parts.into_iter().map(in_degrees).collect(),
        _ => {}
    }
    tree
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
        let rest = self.rest();
        let name: String =
            rest.iter().take_while(|&&letter| letter.is_alphanumeric() || letter == '_').collect();
        match rest.first() {
            None => Query::new("incomplete"),
            Some(letter) if letter.is_alphabetic() => Query("unknown-name", name),
            Some(&letter) => Query("character", letter.into()),
        }
    }

    fn side(&mut self) -> Result<Tree> {
        let all = self.letters;
        let ending = |start: usize| {
            let own = match &all[start..] {
                ['(', inner @ .., ')'] => inner,
                ['1', ..] if !is_blank(all[start - 1]) => return None,
                own => own,
            };
            let (unit, length) = unit(own, 6)?;
            (!is_blank(all[start]) && trimmed(&own[length..]).is_empty()).then_some((start, unit))
        };
        let mut endings: Vec<_> =
            (all.len().saturating_sub(40).max(1)..all.len()).filter_map(ending).collect();
        let ending = self.choose(endings.len() + 1).checked_sub(1).map(|index| endings.swap_remove(index));
        self.letters = &all[..ending.as_ref().map_or(all.len(), |ending| ending.0)];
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

    fn number(&mut self) -> Result<Tree> {
        let (tree, length) = number(self.rest())?;
        self.at += length;
        Ok(tree)
    }

    /// A number with its unit, if it has one: any, or only that of an angle.
    fn quantity(&mut self, any: bool) -> Result<Tree> {
        let mut tree = self.number()?;
        let named = self.words().iter().any(|word| word.0 != Word::Times);
        let rest = &self.letters[self.at..];
        let Some((unit, length)) =
            unit(rest, if any { 6 } else { 1 }).filter(|_| rest[0] != '/' && rest[0] != '1')
        else {
            return Ok(tree);
        };
        let angle = matches!(&unit, Kind::Measured(_, dimension) if dimension.0 == [0; 3]);
        if !(any || angle) || (named && !self.either(angle)) {
            return Ok(tree);
        }
        let (part, more) = if angle { minutes(&rest[length..]) } else { (0.0, 0) };
        if more > 0 {
            let value = tree.value(&[]) + part;
            tree = Tree::leaf(Kind::Number(value, crate::number::number(value)));
        }
        self.at += length + more;
        Ok(tree.under(unit))
    }

    /// The words that could start here, with their lengths.
    fn words(&mut self) -> Vec<(Word, usize)> {
        let room = self.rest().len();
        self.words[self.at].iter().copied().filter(|word| word.1 <= room).collect()
    }

    fn atom(&mut self, with_unit: bool) -> Result<Tree> {
        self.depth += 1;
        let atom = if self.depth > MAX_DEPTH { Err(Query::new("too-long")) } else { self.inner(with_unit) };
        self.depth -= 1;
        atom
    }

    fn inner(&mut self, with_unit: bool) -> Result<Tree> {
        if starts_number(self.rest()) {
            return self.quantity(with_unit);
        }
        if self.eat('∞') {
            return Ok(Tree::infinity());
        }
        if let Some((_, close)) = [('(', ')'), ('|', '|')].into_iter().find(|pair| self.eat(pair.0)) {
            let outer = core::mem::replace(&mut self.barred, close == '|');
            let inner = self.sum()?;
            self.barred = outer;
            return match self.eat(close) {
                true if close == '|' => Ok(size(inner)),
                true => Ok(inner),
                false => Err(self.fault()),
            };
        }
        let mut words = self.words();
        words.retain(|word| word.0 != Word::Times);
        let Some(&(word, length)) = words.get(self.choose(words.len())) else { return Err(self.fault()) };
        self.at += length;
        Ok(match word {
            Word::Symbol(symbol) => Tree::leaf(Kind::Symbol(symbol)),
            Word::Pi | Word::Times => Tree::leaf(Kind::Pi),
            Word::Fraction => self.latex_part()?.over(self.latex_part()?),
            Word::Size => size(self.atom(false)?),
            Word::Root => self.argument(false)?.under(Kind::Root),
            Word::Function(function, inverse) => self.call(function, inverse)?,
        })
    }

    /// A group, or else one digit, as in `\frac12`.
    fn latex_part(&mut self) -> Result<Tree> {
        let Some(digit) = self.rest().first().and_then(|letter| letter.to_digit(10)) else {
            return self.atom(false);
        };
        self.at += 1;
        Ok(Tree::whole(digit))
    }

    fn call(&mut self, mut function: Function, mut reciprocal: bool) -> Result<Tree> {
        let mut power = self.exponent()?;
        let inverse = match (function, reciprocal) {
            (Sin, false) => Some(Asin),
            (Cos, false) => Some(Acos),
            (Tan | Cot, _) => Some(Atan),
            _ => None,
        };
        if let Some(inverse) =
            inverse.filter(|_| power.as_ref().is_some_and(|power| power.value(&[]) == -1.0))
            && self.either(true)
        {
            (reciprocal, function, power) = (function == Cot, inverse, None);
        }
        let of_angle = matches!(function, Sin | Cos | Tan | Cot);
        let mut argument = self.argument(of_angle)?;
        let converted = in_degrees(argument.clone());
        if of_angle && converted != argument && self.either(true) {
            argument = converted;
        }
        let flipped = |tree, flip: bool| if flip { Tree::whole(1).over(tree) } else { tree };
        let call = flipped(argument, reciprocal && !of_angle).under(Kind::Function(function));
        let raised = power.into_iter().fold(call, |call, power| Tree::of(Kind::Power, call, power));
        Ok(flipped(raised, reciprocal && of_angle))
    }

    fn argument(&mut self, of_angle: bool) -> Result<Tree> {
        if self.rest().first() == Some(&'(') {
            return self.atom(false);
        }
        let negative = self.sign() == Some(true);
        let mut argument = self.atom(false)?;
        loop {
            let coefficient = of_angle && !argument.has_unit() && !argument.uses(&|_| true);
            let symbol = self.words().iter().any(|word| matches!(word.0, Word::Symbol(_) | Word::Pi));
            let before = self.at;
            if symbol && self.either(coefficient) {
                argument = argument.times(self.atom(false)?);
            } else if self.eat('/') && self.either(coefficient && argument.any(&|kind| *kind == Kind::Pi)) {
                argument = argument.over(self.atom(false)?);
            } else {
                self.at = before;
                return Ok(argument.signed(negative));
            }
        }
    }
}

fn size(tree: Tree) -> Tree {
    Tree::of(Kind::Power, tree, Tree::whole(2)).under(Kind::Root)
}
