//! The columns of a system, and its points as formulas.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use crate::Gather;
use crate::expr::{Graph, Input, Kinds, Node, Rewrite, Slot};
use crate::system::{Shape, System};

/// The numbers that place a system, each with its formulas.
pub struct Layout {
    /// What each column is. Point p's axis a is column `p × axes + a`; the wheels follow.
    pub columns: Vec<Slot>,
    /// Each column in the figure, from [`Input::Given`], [`Input::Start`] and [`Input::Near`].
    pub figure: Vec<Node>,
    /// The same with every `near` point at its guess.
    pub written: Vec<Node>,
    /// Each column from [`Input::Given`] and [`Input::Coord`]. Wheels have no such formula, nor have
    /// `near` points and points built on them: those follow wherever the constraints take them.
    pub formulas: Vec<Option<Node>>,
    axes: usize,
    wheel_columns: Vec<usize>,
    frozen: RefCell<Rewrite>,
}

impl Layout {
    pub(crate) fn new(graph: &Graph, system: &System) -> Self {
        let moving = Kinds::PLACE | Kinds::COORD | Kinds::GAP;
        let mut layout = Self {
            columns: Vec::new(),
            figure: Vec::new(),
            written: Vec::new(),
            formulas: Vec::new(),
            axes: system.axes(),
            wheel_columns: vec![0; system.bodies.len()],
            frozen: RefCell::new(Rewrite::new(moving)),
        };
        let (mut as_written, mut as_formula) = (Rewrite::new(moving), Rewrite::new(Kinds::PLACE));
        for (index, point) in system.points.iter().enumerate() {
            let at = &point.at[..layout.axes];
            let figure: Vec<Node> = at.iter().map(|&node| layout.freeze(graph, node)).gather();
            let follows = point.near || figure.iter().any(|&node| graph.uses(node, Kinds::NEAR));
            for (axis, &node) in at.iter().enumerate() {
                let slot = Slot::Axis(index, axis as u8);
                let written =
                    as_written.substitute(graph, node, &|input| layout.fix(graph, input, &layout.written));
                let earlier = |input| layout.column_of(input).and_then(|column| layout.formulas[column]);
                let formula = (!follows).then(|| {
                    as_formula.substitute(graph, node, &|input| earlier(input).unwrap_or(Node::ZERO))
                });
                let figure = if point.near { graph.input(Input::Near(slot)).node } else { figure[axis] };
                layout.add(slot, figure, written, formula);
            }
        }
        for (index, body) in system.bodies.iter().enumerate() {
            if matches!(body.shape, Shape::Wheel { .. }) {
                layout.wheel_columns[index] = layout.columns.len();
                layout.add(Slot::Turn(index), Node::ZERO, Node::ZERO, None);
            }
        }
        layout
    }

    fn add(&mut self, slot: Slot, figure: Node, written: Node, formula: Option<Node>) {
        self.columns.push(slot);
        self.figure.push(figure);
        self.written.push(written);
        self.formulas.push(formula);
    }

    /// The column of a slot.
    #[inline(never)]
    pub fn column(&self, slot: Slot) -> usize {
        match slot {
            Slot::Axis(point, axis) => point * self.axes + usize::from(axis),
            Slot::Turn(body) => self.wheel_columns[body],
        }
    }

    /// The column that an input belongs to, counting the gaps' extra columns.
    #[inline(never)]
    pub fn column_of(&self, input: Input) -> Option<usize> {
        match input {
            Input::Place(slot) | Input::Near(slot) | Input::Rate(slot) => Some(self.column(slot)),
            Input::Gap(question) => Some(self.columns.len() + question),
            _ => None,
        }
    }

    fn fix(&self, graph: &Graph, input: Input, places: &[Node]) -> Node {
        match input {
            Input::Place(slot) => places[self.column(slot)],
            Input::Coord(coord) => graph.input(Input::Start(coord)).node,
            _ => Node::ZERO,
        }
    }

    /// `node` as it is in the figure, whatever moves afterwards.
    #[inline(never)]
    pub(crate) fn freeze(&self, graph: &Graph, node: Node) -> Node {
        self.frozen.borrow_mut().substitute(graph, node, &|input| self.fix(graph, input, &self.figure))
    }
}
