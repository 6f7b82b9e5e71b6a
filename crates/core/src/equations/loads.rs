//! The efforts of each kind of load.

use super::attachment::Station;
use super::builder::{Builder, signed};
use super::distributed::ROUNDED;
use super::{Action, Effort, Inertia, Refusal};
use crate::expr::{Kinds, Node, Term, Vector};
use crate::system::{Arm, Load, Member, Section};
use crate::{Fault, Part};

impl<'g> Builder<'g> {
    pub(super) fn load(&self, load: usize) -> Result<(), Fault> {
        let graph = self.graph;
        let first = self.out.borrow().efforts.len();
        match self.system.loads[load] {
            Load::Force { magnitude, point, direction } => {
                self.force(load, None, graph.term(magnitude), self.place(point), graph.vector(direction));
            }
            Load::Weight { magnitude, body, between: [from, to] } => {
                let down = graph.ints(if self.system.space { [0, 0, -1] } else { [0, -1, 0] });
                let at = self.on_body(load, body, [from, to], graph.decimal(5, -1));
                self.force(load, Some(body), graph.term(magnitude), at, down);
            }
            Load::Distributed { intensity, stretch, direction, projected } => {
                self.distributed(load, intensity, stretch, graph.vector(direction), projected)?;
            }
            Load::Couple { magnitude, body, at, sense } => {
                let angle = signed(self.angle(body, None) + self.kink_under(body, at, load), sense).node;
                self.effort(load, Some(body), magnitude, Action::Couple { angle }, &[(angle, magnitude)]);
            }
            Load::Spring { ends: [from, to], stiffness, rest } => {
                let length = (self.place(to) - self.place(from)).length();
                self.extent(length.node, Part::Load(load))?;
                self.spring(load, None, stiffness, length + self.member_gap(Member::Spring { load }), rest);
            }
            Load::Coil { stiffness, on, against, rest } => {
                let at = self.system.coil_point(on, against);
                let angle = |arm: Arm| self.angle(arm.body, arm.line) + self.kink_under(arm.body, at, load);
                self.spring(
                    load,
                    Some(on.body),
                    stiffness,
                    angle(on) - against.map_or(graph.int(0), angle),
                    rest,
                );
            }
            Load::Mass { mass, point } => {
                self.place(point).0[..self.system.axes()]
                    .iter()
                    .try_for_each(|&axis| self.inertia(load, mass, axis))?;
            }
            Load::Inertia { inertia, body } => {
                let gripped = self.gripped[body].get();
                if self.system.accelerates() {
                    self.kink_under(body, None, load);
                }
                self.inertia(load, inertia, self.angle(body, None))?;
                // At rest, inertia exerts nothing.
                self.gripped[body].set(gripped || self.system.accelerates());
            }
        }
        let linear =
            self.out.borrow().efforts[first..].iter().flat_map(|effort| &effort.covector).all(|entry| {
                let slopes = graph.pull_back(&[(entry.1, Node::ONE)], Kinds::UNKNOWN);
                slopes.iter().all(|slope| !graph.uses(slope.1, Kinds::UNKNOWN))
            });
        if linear { Ok(()) } else { Err(Fault::Nonlinear(load)) }
    }

    /// The material of `body` under a `load`, a `fraction` of the way from one of its points to another.
    pub(super) fn on_body(
        &self,
        load: usize,
        body: usize,
        ends: [usize; 2],
        fraction: Term<'g>,
    ) -> Vector<'g> {
        let [start, end] = ends.map(|point| self.frame(body, point));
        let place = start + (end - start) * fraction;
        if self.cuts.sections(body).next().is_none() {
            return place;
        }
        let [from, to] = ends.map(|point| self.index_on(body, point));
        let (first, last) = (from.min(to), from.max(to));
        let (station, distance) = self.station_near(body, first..last, self.numbers(place));
        // Where the body bends in between, the place is in the air, on neither side of a section there.
        let within =
            |section: Section| (first..last).contains(&(section.station - usize::from(!section.after)));
        let bent = distance > ROUNDED * (self.position(ends[1]) - self.position(ends[0])).norm();
        for (question, ..) in self.cuts.sections(body).filter(|cut| bent && within(cut.1)) {
            self.refuse(question, Refusal::Unplaced(load));
        }
        self.material(body, place, Station::At(station))
    }

    fn effort(
        &self,
        load: usize,
        body: Option<usize>,
        magnitude: Node,
        action: Action,
        work: &[(Node, Node)],
    ) {
        let covector = self.work(work);
        self.out.borrow_mut().efforts.push(Effort { load, body, magnitude, action, covector });
    }

    pub(super) fn force(
        &self,
        load: usize,
        body: Option<usize>,
        magnitude: Term<'g>,
        at: Vector<'g>,
        direction: Vector<'g>,
    ) {
        let action = Action::Force { at: at.nodes(), direction: direction.nodes() };
        self.effort(load, body, magnitude.node, action, &self.pairs(at, direction * magnitude));
    }

    fn spring(&self, load: usize, body: Option<usize>, stiffness: Node, length: Term<'g>, rest: Node) {
        let stiffness = self.fixed(stiffness);
        let pull = stiffness * (length - self.fixed(rest));
        let action = Action::Spring { length: length.node, stiffness: stiffness.node };
        self.effort(load, body, pull.node, action, &[(length.node, (-pull).node)]);
    }

    fn inertia(&self, load: usize, amount: Node, coordinate: Term<'g>) -> Result<(), Fault> {
        let inertia = Inertia {
            load,
            amount: self.amount(amount, Part::Load(load))?,
            gradient: self.gradient(coordinate),
        };
        self.out.borrow_mut().inertias.push(inertia);
        Ok(())
    }
}
