//! The figure, and copies of it with its givens and coordinates nudged.
//!
//! A length that equals a given in the figure may do so by chance. One that follows it through
//! the copies is measured by it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::f64::consts::PI;

use vw_core::Gather;
use vw_core::expr::{Input, Node, Slot, Triple};

use super::sight::Sight;
use super::vector::{ORIGIN, Xyz, sub};

/// A quantity in the figure; with the coordinates nudged; with the givens nudged; and with both.
pub type Samples = [f64; 4];

const NUDGE: f64 = 2e-3;
const TOLERANCE: f64 = 1e-8;
/// The multiples of a given that a book would write on a figure, simplest first.
const MULTIPLES: [(u8, u8); 12] =
    [(1, 1), (2, 1), (1, 2), (3, 1), (4, 1), (3, 2), (1, 3), (2, 3), (1, 4), (3, 4), (5, 1), (6, 1)];

/// A given or a coordinate.
pub struct Symbol<'a> {
    pub name: &'a str,
    pub coord: Option<usize>,
    pub angle: bool,
    pub samples: Samples,
}

impl Symbol<'_> {
    /// `numerator × self / denominator`, as it is written.
    pub fn times(&self, (numerator, denominator): (u8, u8)) -> String {
        match (numerator, denominator) {
            (1, 1) => self.name.into(),
            (_, 1) => format!("{numerator}*{}", self.name),
            (1, _) => format!("{}/{denominator}", self.name),
            _ => format!("{numerator}*{}/{denominator}", self.name),
        }
    }
}

/// A length, in a symbol or as a plain number.
pub struct Named {
    pub label: String,
    pub symbol: Option<usize>,
    /// 0 for the symbol itself, and more for less simple multiples.
    pub rank: usize,
}

pub struct Variants<'a> {
    pub sight: &'a Sight<'a>,
    /// The coordinates, then the givens.
    pub symbols: Vec<Symbol<'a>>,
    pub size: f64,
    values: [Vec<f64>; 4],
}

/// Whether two angles agree, but for whole multiples of `period`.
pub fn same_angle(a: f64, b: f64, period: f64) -> bool {
    (a - b - period * libm::round((a - b) / period)).abs() < TOLERANCE * PI
}

impl<'a> Variants<'a> {
    pub fn new(sight: &'a Sight<'a>) -> Self {
        let (system, mechanism) = (sight.system, sight.mechanism);
        let size = mechanism.size();
        let nudged = |input: Input, variant: usize| {
            let (seed, on, value) = match input {
                Input::Coord(i) | Input::Start(i) => (2 * i, variant & 1 != 0, system.coords[i].value),
                Input::Given(i) => (2 * i + 1, variant & 2 != 0, mechanism.givens()[i]),
                _ => return 0.0,
            };
            // Each is nudged by a share of its own, so that no two stay in proportion.
            let share = 0.5 + libm::fmod((seed * 4 + variant) as f64 * 0.618_034, 1.0);
            value + if on { NUDGE * share * if value == 0.0 { size.min(1.0) } else { value } } else { 0.0 }
        };
        let layout = mechanism.layout();
        let values = [0, 1, 2, 3].map(|variant| {
            let (mut written, mut values) = (Vec::new(), Vec::new());
            mechanism.graph().evaluate(&mut written, &|input| nudged(input, variant));
            system.graph.evaluate(&mut values, &|input| match input {
                Input::Place(slot) => written[layout.written[layout.column(slot)].index()],
                _ => nudged(input, variant),
            });
            values
        });
        let symbol = |name, coord, angle, input| Symbol {
            name,
            coord,
            angle,
            samples: [0, 1, 2, 3].map(|variant| nudged(input, variant)),
        };
        let names = &sight.letters;
        let coords = system
            .coords
            .iter()
            .enumerate()
            .map(|(i, it)| symbol(names.coord(i), Some(i), it.angle, Input::Coord(i)));
        let givens = system
            .givens
            .iter()
            .enumerate()
            .map(|(i, it)| symbol(names.given(i), None, it.angle, Input::Given(i)));
        Self { sight, symbols: coords.chain(givens).gather(), size, values }
    }

    pub fn scalar(&self, node: Node) -> Samples {
        self.values.each_ref().map(|values| values[node.index()])
    }

    pub fn vector(&self, nodes: Triple) -> [Xyz; 4] {
        self.values.each_ref().map(|values| nodes.map(|node| values[node.index()]))
    }

    /// Whether a formula places the point. The others are only guessed at here.
    pub fn is_placed(&self, point: usize) -> bool {
        let layout = self.sight.mechanism.layout();
        layout.formulas[layout.column(Slot::Axis(point, 0))].is_some()
    }

    pub fn place(&self, point: Option<usize>) -> [Xyz; 4] {
        point.map_or([ORIGIN; 4], |point| self.vector(self.sight.system.points[point].at))
    }

    /// From one point, or the origin, to another.
    pub fn gap(&self, from: Option<usize>, to: usize) -> [Xyz; 4] {
        let (from, to) = (self.place(from), self.place(Some(to)));
        [0, 1, 2, 3].map(|variant| sub(to[variant], from[variant]))
    }

    pub fn same(&self, a: f64, b: f64) -> bool {
        (a - b).abs() <= TOLERANCE * self.size.max(a.abs())
    }

    /// Whether a length is, apart from its sign, this multiple of a symbol.
    pub fn follows(&self, length: Samples, symbol: &Symbol, (numerator, denominator): (u8, u8)) -> bool {
        let factor = f64::from(numerator) / f64::from(denominator);
        !symbol.angle
            && (0..4).all(|variant| self.same(length[variant].abs(), factor * symbol.samples[variant].abs()))
    }

    /// A length that does not change as the system moves, as a multiple of one given or as a round number.
    pub fn name(&self, length: Samples) -> Option<Named> {
        if self.same(length[0], 0.0) {
            return None;
        }
        if length.iter().all(|&sample| self.same(sample, length[0])) {
            return Some(Named {
                label: self.sight.letters.round_length(length[0].abs())?,
                symbol: None,
                rank: 0,
            });
        }
        MULTIPLES.iter().enumerate().find_map(|(rank, &multiple)| {
            let fits = |symbol: &Symbol| symbol.coord.is_none() && self.follows(length, symbol, multiple);
            let symbol = self.symbols.iter().position(fits)?;
            Some(Named { label: self.symbols[symbol].times(multiple), symbol: Some(symbol), rank })
        })
    }
}
