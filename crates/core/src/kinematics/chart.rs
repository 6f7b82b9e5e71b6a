//! How the generalized coordinates place the points.

use alloc::vec;
use alloc::vec::Vec;

use super::Constraints;
use crate::Gather;
use crate::equations::{Covector, Layout};
use crate::expr::{Graph, Input, Kinds, Node, Rewrite, Tape};
use crate::system::System;

/// Columns with a formula are *driven* by the coordinates. The others *follow* by the constraints.
pub(crate) struct Chart {
    /// The node of each coordinate.
    pub inputs: Vec<Node>,
    pub driven: Vec<bool>,
    /// The driven columns whose formulas are not constant.
    pub formulas: Covector,
    pub formula_tape: Tape,
    /// For each coordinate, the derivatives of those formulas.
    pub slopes: Vec<Covector>,
    pub slope_tape: Tape,
    /// The rows that have a following column.
    pub order: Vec<usize>,
    /// For each coordinate, the change that moves some point by the figure's size.
    pub units: Vec<f64>,
    /// The columns from which the coordinates are read when the system has moved by other means.
    pub witnesses: Vec<bool>,
    /// The columns that serve as coordinates for the freedoms that have none.
    pub picked: Vec<usize>,
}

impl Chart {
    pub fn new(graph: &Graph, system: &System, layout: &Layout) -> Self {
        let moves = |(column, formula): (usize, &Option<Node>)| {
            formula.filter(|&node| graph.uses(node, Kinds::COORD)).map(|node| (column, node))
        };
        let formulas: Covector = layout.formulas.iter().enumerate().filter_map(moves).gather();
        let slopes_by = |coord| -> Covector {
            let mut derivative = Rewrite::new(Kinds::COORD);
            let rate = |input| if input == Input::Coord(coord) { Node::ONE } else { Node::ZERO };
            let slopes =
                formulas.iter().map(|&(column, node)| (column, derivative.derive(graph, node, &rate)));
            slopes.filter(|slope| slope.1 != Node::ZERO).gather()
        };
        let coords = 0..system.coords.len();
        let slopes: Vec<Covector> = coords.clone().map(slopes_by).gather();
        let tape = |entries: &Covector| {
            Tape::new(graph, &entries.iter().map(|entry| entry.1).gather::<Vec<_>>(), Kinds::COORD)
        };
        Self {
            inputs: coords.map(|coord| graph.input(Input::Coord(coord)).node).gather(),
            driven: layout.formulas.iter().map(Option::is_some).gather(),
            formula_tape: tape(&formulas),
            slope_tape: tape(&slopes.concat()),
            formulas,
            slopes,
            order: Vec::new(),
            units: Vec::new(),
            witnesses: vec![false; layout.columns.len()],
            picked: Vec::new(),
        }
    }

    pub fn find_followers(&mut self, constraints: &Constraints) {
        let follows = |entry: &(usize, f64)| self.driven.get(entry.0) == Some(&false);
        let order = constraints.order.iter().copied();
        self.order = order.filter(|&row| constraints.pattern.row(row).iter().any(follows)).gather();
    }

    /// How the formulas change with a coordinate, by columns.
    #[inline(never)]
    pub fn slope(&self, coord: usize, values: &[f64]) -> Vec<f64> {
        let mut slope = vec![0.0; self.driven.len()];
        self.slopes[coord].iter().for_each(|&(column, node)| slope[column] = values[node.index()]);
        slope
    }

    /// The same, in the `shown` columns only.
    #[inline(never)]
    pub fn slope_in(&self, shown: &[bool], coord: usize, values: &[f64]) -> Vec<f64> {
        let mut slope = self.slope(coord, values);
        slope.iter_mut().zip(shown).filter(|pair| !pair.1).for_each(|pair| *pair.0 = 0.0);
        slope
    }
}
