//! Functions, whose power may come first and whose argument needs no brackets.

use vw_algebra::Function::{self, Acos, Asin, Atan, Cos, Cot, Sin, Tan};
use vw_core::Gather;

use super::{Kind, Parser, Result, Tree, Word, degrees};

/// `30` in `sin 30`, and `90` in `sin(90 - φ)`, as degrees.
fn in_degrees(mut tree: Tree) -> Tree {
    match tree.kind {
        Kind::Number(..) => return degrees(tree),
        Kind::Sum | Kind::Negative => tree.parts = tree.parts.into_iter().map(in_degrees).gather(),
        _ => {}
    }
    tree
}

impl Parser<'_> {
    pub(super) fn call(&mut self, mut function: Function, mut reciprocal: bool) -> Result<Tree> {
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

    pub(super) fn argument(&mut self, of_angle: bool) -> Result<Tree> {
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
