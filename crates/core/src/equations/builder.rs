//! Writes the equations of a system, looking at the figure's numbers where the form depends on them.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

use nalgebra::Vector3;

use super::attachment::Cuts;
use super::{Condition, Covector, Equations, Layout, Refusal, Row, Target};
use crate::Gather;
use crate::expr::{Graph, Input, Kinds, Node, Slot, Term, Vector};
use crate::system::{Joint, Measure, Member, Question, Release, Sense, Shape, System};
use crate::{Fault, Part};

/// The most [effort](Graph::effort) that may go into the equations. It takes about half a second.
const MAX_EFFORT: usize = 5_000_000;

pub(crate) struct Builder<'g> {
    pub(super) graph: &'g Graph,
    pub(super) system: &'g System,
    pub(super) layout: &'g Layout,
    pub(super) cuts: Cuts,
    /// Lengths up to this are zero.
    pub(super) speck: f64,
    pub(super) out: RefCell<Equations>,
    /// For each body, whether a joint or load has taken hold of it other than through its pins.
    pub(super) gripped: Vec<Cell<bool>>,
    /// For each body, the points that span it, once they are known.
    pub(super) bases: Vec<Cell<Option<[usize; 2]>>>,
    positions: Vec<Vector3<f64>>,
    input: &'g dyn Fn(Input) -> f64,
    values: RefCell<Vec<f64>>,
}

impl<'g> Builder<'g> {
    /// `input` gives the numbers of the figure, whose extent is `size`.
    pub fn new(
        graph: &'g Graph,
        system: &'g System,
        layout: &'g Layout,
        input: &'g dyn Fn(Input) -> f64,
        size: f64,
    ) -> Self {
        let out = Equations { targets: vec![Target::None; system.questions.len()], ..Equations::default() };
        let position = |point| {
            let along = |axis: u8| input(Input::Place(Slot::Axis(point, axis)));
            Vector3::new(along(0), along(1), if system.space { along(2) } else { 0.0 })
        };
        Self {
            positions: (0..system.points.len()).map(position).gather(),
            bases: vec![Cell::new(None); system.bodies.len()],
            graph,
            system,
            layout,
            cuts: Cuts::new(system),
            speck: 1e-9 * size,
            out: RefCell::new(out),
            gripped: vec![Cell::new(false); system.bodies.len()],
            input,
            values: RefCell::default(),
        }
    }

    /// Only the rows that place `near` points. The others take their constants from the figure.
    pub fn placing_rows(self) -> Result<Vec<Row>, Fault> {
        for (index, body) in self.system.bodies.iter().enumerate() {
            if let Shape::Rod { length: Some(length) } = body.shape {
                self.length_row(index, length)?;
            }
        }
        for (index, joint) in self.system.joints.iter().enumerate() {
            use Joint::{General, Guide, Roll, Sleeve, Track};
            if matches!(joint, Track { .. } | Guide { .. } | Roll { .. } | Sleeve { .. } | General { .. }) {
                self.joint(index)?;
                self.check_effort()?;
            }
        }
        let mut rows = self.out.into_inner().rows;
        rows.retain(|row| {
            !matches!(row.condition, Condition::Rotation(_) | Condition::NoSlip | Condition::Rate)
        });
        Ok(rows)
    }

    /// All the equations, and the value of every node in the figure.
    pub fn finish(self) -> Result<(Equations, Vec<f64>), Fault> {
        let each = |count, write: &dyn Fn(usize) -> Result<(), Fault>| {
            (0..count).try_for_each(|index| write(index).and_then(|()| self.check_effort()))
        };
        each(self.system.bodies.len(), &|body| self.body(body))?;
        self.gripped.iter().for_each(|gripped| gripped.set(false));
        each(self.system.joints.len(), &|joint| self.joint(joint))?;
        each(self.system.loads.len(), &|load| self.load(load))?;
        self.refuse_loaded_rods();
        for (index, question) in self.system.questions.iter().enumerate() {
            if matches!(self.out.borrow().targets[index], Target::None) {
                let target = self.target(index, question);
                self.out.borrow_mut().targets[index] = target;
                self.check_effort()?;
            }
        }
        self.number(self.graph.int(0));
        Ok((self.out.into_inner(), self.values.into_inner()))
    }

    #[inline(never)]
    pub(super) fn check_effort(&self) -> Result<(), Fault> {
        if self.graph.effort() > MAX_EFFORT { Err(Fault::TooLaborious) } else { Ok(()) }
    }

    fn target(&self, index: usize, question: &Question) -> Target {
        match *question {
            Question::Delta(measure, _) | Question::Acceleration(measure) => Target::Measure(match measure {
                Measure::Along(point, direction) => {
                    self.work(&self.pairs(self.place(point), self.graph.vector(direction)))
                }
                Measure::Turn(body, sense) => self.gradient(signed(self.angle(body, None), sense)),
            }),
            Question::Release(Release::Reaction { point, .. } | Release::ReactionCouple { point, .. })
                if !self.cuts.is_held(point) =>
            {
                Target::Refused(Refusal::NoSupport)
            }
            Question::Release(release) => Target::Gap(self.pieces(index, release)),
            _ => Target::None,
        }
    }

    #[inline(never)]
    pub(super) fn refuse(&self, question: usize, refusal: Refusal) {
        self.out.borrow_mut().targets[question] = Target::Refused(refusal);
    }

    /// Refuses the tension in a body that is not a two-force member.
    fn refuse_loaded_rods(&self) {
        for (index, question) in self.system.questions.iter().enumerate() {
            let &Question::Release(Release::Tension(Member::Rod { body, ends })) = question else { continue };
            let mut between = self.system.bodies[body].points.iter().filter(|point| !ends.contains(point));
            if self.gripped[body].get() || between.any(|&point| self.is_used(point, body)) {
                self.refuse(index, Refusal::NotTwoForce);
            }
        }
    }

    /// Whether anything but `body` exerts a force on `point`.
    fn is_used(&self, point: usize, body: usize) -> bool {
        let out = self.out.borrow();
        let rows = out.rows.iter().filter(|row| row.source != Part::Body(body)).map(|row| &row.gradient);
        let masses =
            out.inertias.iter().filter(|_| self.system.accelerates()).map(|inertia| &inertia.gradient);
        let mut entries =
            rows.chain(out.efforts.iter().map(|effort| &effort.covector)).chain(masses).flatten();
        entries
            .any(|entry| matches!(self.layout.columns.get(entry.0), Some(&Slot::Axis(at, _)) if at == point))
    }

    #[inline(never)]
    pub(super) fn place(&self, point: usize) -> Vector<'g> {
        self.graph.place(point, self.system.axes())
    }

    /// A point as it is written in the figure, before any constraint has placed it.
    #[inline(never)]
    pub(super) fn written(&self, point: usize) -> Vector<'g> {
        let axes = self.system.axes();
        let along = |axis| if axis < axes { self.layout.written[point * axes + axis] } else { Node::ZERO };
        self.graph.vector([0, 1, 2].map(along))
    }

    #[inline(never)]
    pub(super) fn fixed(&self, node: Node) -> Term<'g> {
        self.graph.term(self.layout.freeze(self.graph, node))
    }

    #[inline(never)]
    pub(super) fn fixed_vector(&self, vector: Vector<'g>) -> Vector<'g> {
        Vector(vector.0.map(|term| self.fixed(term.node)))
    }

    /// How much a quantity has changed since the figure.
    #[inline(never)]
    pub(super) fn change(&self, term: Term<'g>) -> Term<'g> {
        term - self.fixed(term.node)
    }

    /// A term's value in the figure.
    #[inline(never)]
    pub(super) fn number(&self, term: Term<'g>) -> f64 {
        let values = &mut *self.values.borrow_mut();
        self.graph.evaluate(values, self.input);
        values[term.node.index()]
    }

    /// The same for a term that must not vanish when the givens change.
    #[inline(never)]
    pub(super) fn premise(&self, term: Term<'g>) -> f64 {
        let value = self.number(term);
        self.out.borrow_mut().premises.push((term.node, value));
        value
    }

    #[inline(never)]
    pub(super) fn numbers(&self, vector: Vector<'g>) -> Vector3<f64> {
        vector.0.map(|term| self.number(term)).into()
    }

    #[inline(never)]
    pub(super) fn position(&self, point: usize) -> Vector3<f64> {
        self.positions[point]
    }

    /// A stored length, in the figure, which must be positive.
    #[inline(never)]
    pub(super) fn extent(&self, node: Node, part: Part) -> Result<Term<'g>, Fault> {
        let term = self.fixed(node);
        if self.premise(term) > self.speck { Ok(term) } else { Err(Fault::NoExtent(part)) }
    }

    /// A stored amount, in the figure, which may not be negative.
    pub(super) fn amount(&self, node: Node, part: Part) -> Result<Node, Fault> {
        let term = self.fixed(node);
        match self.premise(term) {
            value if !value.is_finite() => Err(Fault::Undefined(part)),
            value if value < 0.0 => Err(Fault::Negative(part)),
            _ => Ok(term.node),
        }
    }

    #[inline(never)]
    pub(super) fn pairs(&self, measure: Vector<'g>, weight: Vector<'g>) -> [(Node, Node); 3] {
        [0, 1, 2].map(|axis| (measure.0[axis].node, weight.0[axis].node))
    }

    /// Σ weight × δ(measure), over `(measure, weight)` pairs.
    #[inline(never)]
    pub(super) fn work(&self, pairs: &[(Node, Node)]) -> Covector {
        self.covector(pairs, Kinds::PLACE)
    }

    #[inline(never)]
    pub(super) fn gradient(&self, term: Term<'g>) -> Covector {
        self.work(&[(term.node, Node::ONE)])
    }

    fn covector(&self, pairs: &[(Node, Node)], by: Kinds) -> Covector {
        let column = |(input, node)| Some((self.layout.column_of(input)?, node));
        self.graph.pull_back(pairs, by | Kinds::GAP).into_iter().filter_map(column).gather()
    }

    /// Adds the row `residual = 0`, and returns its index.
    pub(super) fn row(&self, source: Part, condition: Condition, residual: Term<'g>) -> usize {
        let by = if condition == Condition::Rate { Kinds::RATE } else { Kinds::PLACE };
        let gradient = self.covector(&[(residual.node, Node::ONE)], by);
        let one_sided = matches!(source, Part::Joint(joint) if self.system.joints[joint].is_one_sided());
        let rows = &mut self.out.borrow_mut().rows;
        rows.push(Row { source, condition, residual: residual.node, gradient, one_sided });
        rows.len() - 1
    }

    /// Adds a row for each axis of `residual = 0`.
    pub(super) fn rows(&self, source: Part, condition: &dyn Fn(u8) -> Condition, residual: Vector<'g>) {
        for (axis, &part) in residual.0[..self.system.axes()].iter().enumerate() {
            self.row(source, condition(axis as u8), part);
        }
    }
}

pub(super) fn signed(term: Term<'_>, sense: Sense) -> Term<'_> {
    if sense == Sense::Ccw { term } else { -term }
}
