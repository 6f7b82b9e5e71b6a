//! What a text claims: values of the answer, the ends of its range, or an equation that it satisfies.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_language::Dimension;

use super::symbols::{Meaning, Symbol};
use super::typed::{Kind, Query, Tree, letters, readings, spelled, trimmed};

const MAX_LETTERS: usize = 2_000;
/// The most readings of one side that are paired with those of the other.
const MAX_PAIRED: usize = 24;

/// Words that give the sense of an answer: each group is one sense, and the next its opposite.
/// The first of a group is what the model language says.
const SENSES: &str = "up upwards upward 方向向上 向上 ↑|down downwards downward 方向向下 向下 ↓|right 方向向右 向右 →|left 方向向左 向左 ←|ccw counterclockwise counter-clockwise anticlockwise 逆时针 ↺|cw clockwise 顺时针 ↻|tension tensile (T) 受拉 拉力 拉|compression compressive (C) 受压 压力 压";

pub(super) struct Claim {
    pub about: About,
    /// The likeliest first. If any of them holds, the claim does.
    pub readings: Vec<Tree>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum About {
    Value,
    /// One of the ends of the answer's ranges, counted from the lowest.
    End(usize),
    /// Each reading is a sum of two sides, one of them negated.
    Equation,
}

/// What a text is read for.
pub(super) struct Reader {
    pub symbols: Vec<Symbol>,
    /// The question whose answer it gives, unless it gives a ratio of displacements.
    pub answer: Option<usize>,
    pub dimension: Dimension,
    /// The word of the model that says which way the answer is positive: `up`, `tension`.
    pub sense: String,
    pub ranged: bool,
}

impl Reader {
    pub fn trees(&self, letters: &[char], lower: bool) -> Result<Vec<Tree>, Query> {
        let keys: Vec<&str> = self.symbols.iter().map(|symbol| &symbol.key[..]).gather();
        readings(letters, &keys, lower)
    }

    pub fn is_virtual(&self, tree: &Tree) -> bool {
        tree.uses(&|symbol| self.symbols[symbol].is_virtual())
    }

    pub fn is_glossed(&self, tree: &Tree) -> bool {
        tree.uses(&|symbol| self.symbols[symbol].meaning == Meaning::Glossed)
    }

    fn has_answer(&self, tree: &Tree) -> bool {
        tree.uses(&|symbol| Some(self.symbols[symbol].meaning) == self.answer.map(Meaning::Answer))
    }

    /// Whether it is in the problem's symbols, and so speaks for all their values.
    pub fn is_general(&self, tree: &Tree) -> bool {
        tree.uses(&|symbol| {
            let own = &self.symbols[symbol];
            !own.is_virtual() && Some(own.meaning) != self.answer.map(Meaning::Answer)
        })
    }

    /// Whether it has the answer's dimension, as far as `counted` keeps the powers of a dimension.
    pub fn is_homogeneous(
        &self,
        tree: &Tree,
        about: About,
        counted: &dyn Fn(Dimension) -> Dimension,
    ) -> bool {
        let found = tree.dimension(&|kind| match *kind {
            Kind::Symbol(symbol) => counted(self.symbols[symbol].dimension),
            Kind::Measured(_, dimension) => counted(dimension),
            _ => Dimension::NONE,
        });
        self.is_glossed(tree)
            || found.is_some_and(|found| about == About::Equation || found == counted(self.dimension))
    }

    /// There is at least one.
    pub fn claims(&self, text: &str) -> Result<Vec<Claim>, Query> {
        if text.len() > 3 * MAX_LETTERS {
            return Err(Query::new("too-long"));
        }
        let mut letters = letters(text, self.ranged);
        match trimmed(&letters).len() {
            0 => return Err(Query::new("empty")),
            MAX_LETTERS.. => return Err(Query::new("too-long")),
            _ => {}
        }
        let opposite = self.take_sense(&mut letters);
        let mut claims = Vec::new();
        if self.ranged {
            for range in letters.split(|&letter| letter == ';') {
                self.range(range, &mut claims)?;
            }
        } else {
            claims = self.chain(&letters)?;
        }
        for claim in &mut claims {
            let (about, mut readings) = (claim.about, core::mem::take(&mut claim.readings));
            // After a formula, a unit may only say what the result is measured in.
            for index in 0..readings.len() {
                let tree = &readings[index];
                if matches!(tree.kind, Kind::Measured(_, own) if own == self.dimension)
                    && self.is_general(tree)
                {
                    readings.push(tree.parts[0].clone());
                }
            }
            let mut doubtful = Vec::new();
            for tree in readings {
                let tree = tree.signed(opposite && about == About::Value);
                let sound = self.is_homogeneous(&tree, about, &|dimension| dimension);
                if sound { &mut claim.readings } else { &mut doubtful }.push(tree);
            }
            claim.readings.append(&mut doubtful);
        }
        Ok(claims)
    }

    /// Takes off an ending such as `(↓)` or `compression`, and says whether it is against the positive sense.
    fn take_sense(&self, letters: &mut Vec<char>) -> bool {
        let Some(own) = SENSES.split('|').position(|group| group.split(' ').next() == Some(&self.sense))
        else {
            return false;
        };
        for start in 1..letters.len() {
            let rest = &letters[start..];
            let inner = if let ['(', inner @ .., ')'] = rest { trimmed(inner) } else { rest };
            let is_all = |word: &str| {
                [rest, inner].iter().any(|own| spelled(own, word).is_some_and(|found| found.0 == own.len()))
            };
            let group = SENSES.split('|').position(|group| group.split(' ').any(is_all));
            if let Some(group) = group.filter(|group| group / 2 == own / 2) {
                letters.truncate(start);
                while letters.pop_if(|last| matches!(last, ' ' | ',')).is_some() {}
                return group != own;
            }
        }
        false
    }

    /// Whether a side only names the answer: by its own name, or by any other that the student likes.
    fn is_label(&self, side: &[char]) -> bool {
        let lone = |tree: &Tree| matches!(tree.kind, Kind::Symbol(_));
        match self.trees(side, false) {
            Ok(trees) => trees.iter().any(lone) || (self.answer.is_none() && self.is_virtual(&trees[0])),
            Err(_) => side.iter().all(|&letter| letter.is_alphanumeric() || " _'∑".contains(letter)),
        }
    }

    /// The readings of a side that give a value outright.
    fn explicit(&self, side: &[char], lower: bool) -> Result<Vec<Tree>, Query> {
        let mut trees = self.trees(side, lower)?;
        trees.retain(|tree| !self.has_answer(tree) && !self.is_virtual(tree));
        if trees.is_empty() { Err(Query::new("unsolved")) } else { Ok(trees) }
    }

    /// `P = Q tan φ = 57.7 N`, or an equation.
    fn chain(&self, letters: &[char]) -> Result<Vec<Claim>, Query> {
        if let Some(&sign) = letters.iter().find(|&&letter| "<>…±;".contains(letter)) {
            return Err(Query("character", sign.into()));
        }
        let sides: Vec<&[char]> = letters.split(|&letter| letter == '=').gather();
        let labelled = sides.len() > 1 && self.is_label(sides[0]);
        let value = |side: &&[char]| Ok(Claim { about: About::Value, readings: self.explicit(side, false)? });
        let values: Result<Vec<Claim>, Query> = sides[usize::from(labelled)..].iter().map(value).collect();
        if self.answer.is_none() || values.as_ref().err().is_none_or(|query| query.0 != "unsolved") {
            return values;
        }

        // `δW = …` names the sum, and a sum alone is set to zero.
        let named = labelled && self.trees(sides[0], false).is_err();
        let (first, others) = (sides[usize::from(named)], &sides[usize::from(named) + 1..]);
        let left = self.trees(first, false)?;
        let zero = [&['0'][..]];
        let mut claims = Vec::new();
        for side in if others.is_empty() && self.is_virtual(&left[0]) { &zero } else { others } {
            let (right, mut readings) = (self.trees(side, false)?, Vec::new());
            for (index, left) in left.iter().enumerate() {
                let paired = if index < MAX_PAIRED { MAX_PAIRED } else { 1 };
                readings.extend(
                    right.iter().take(paired).map(|right| left.clone().plus(right.clone().signed(true))),
                );
            }
            claims.push(Claim { about: About::Equation, readings });
        }
        if claims.is_empty() { values } else { Ok(claims) }
    }

    /// `a … b`, `a ≤ P ≤ b`, `P ≥ a`, `[a, b]` or `a ± b`.
    fn range(&self, letters: &[char], claims: &mut Vec<Claim>) -> Result<(), Query> {
        let start = letters.iter().position(|&letter| letter == '=').map_or(0, |place| place + 1);
        let mut letters = trimmed(&letters[start..]).to_vec();
        // A comma between digits parts two numbers only in brackets.
        let bracketed = letters.first() == Some(&'(');
        let parts =
            |at: &usize| letters[*at] == ',' && !letters.get(at + 1).is_some_and(char::is_ascii_digit);
        let comma =
            (0..letters.len()).find(parts).or(letters.iter().position(|&own| bracketed && own == ','));
        if let Some(comma) = comma {
            letters[comma] = '…';
            if let Some(close) = letters.iter().rposition(|&letter| bracketed && letter == ')') {
                (letters[0], letters[close]) = (' ', ' ');
            }
        }
        let mut sides: Vec<&[char]> = letters.split(|&letter| "<>…".contains(letter)).gather();
        if letters.contains(&'>') {
            sides.reverse();
        }
        let is_name = |side: &[char]| {
            trimmed(side).is_empty() || (self.is_label(side) && self.explicit(side, false).is_err())
        };
        let (top, bottom) = (vec![Tree::infinity()], vec![Tree::infinity().signed(true)]);
        let (mut low, high) = match sides[..] {
            [side] if !side.contains(&'±') => {
                claims.push(Claim { about: About::Value, readings: self.explicit(side, false)? });
                return Ok(());
            }
            [side] => (self.explicit(side, true)?, self.explicit(side, false)?),
            [name, high] if is_name(name) => (bottom, self.explicit(high, false)?),
            [low, name] if is_name(name) => (self.explicit(low, false)?, top),
            [low, high] | [low, _, high] => (self.explicit(low, false)?, self.explicit(high, false)?),
            _ => return Err(Query::new("incomplete")),
        };
        // In `99 … 139 N` the unit is that of both.
        let unit = high.iter().map(|tree| &tree.kind).find(|kind| matches!(kind, Kind::Measured(..)));
        if let Some(unit) = unit.filter(|_| !low[0].has_unit() && !self.is_general(&low[0])) {
            low = low.into_iter().map(|tree| tree.under(unit.clone())).gather();
        }
        for readings in [low, high] {
            claims.push(Claim { about: About::End(claims.len()), readings });
        }
        Ok(())
    }
}
