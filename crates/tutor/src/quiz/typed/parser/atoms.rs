//! The smallest parts: quantities, words and groups.

use alloc::vec::Vec;

use vw_core::Gather;

use super::{Kind, Parser, Query, Result, Tree, Word, unit};
use crate::quiz::typed::numbers::{minutes, number, starts_number};

const MAX_DEPTH: usize = 40;

impl Parser<'_> {
    pub(super) fn number(&mut self) -> Result<Tree> {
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
    pub(super) fn words(&mut self) -> Vec<(Word, usize)> {
        let room = self.rest().len();
        self.words[self.at].iter().copied().filter(|word| word.1 <= room).gather()
    }

    pub(super) fn atom(&mut self, with_unit: bool) -> Result<Tree> {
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
}

fn size(tree: Tree) -> Tree {
    Tree::of(Kind::Power, tree, Tree::whole(2)).under(Kind::Root)
}
