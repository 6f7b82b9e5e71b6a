//! The equations of each kind of joint.

use super::attachment::Station;
use super::builder::{Builder, signed};
use super::{Condition, Rough, Run};
use crate::expr::{Input, Kinds, Node, Rewrite, Slot, Term, Triple, Unary, Vector};
use crate::system::{Joint, Member, Shape, Stop};
use crate::{Fault, Part};

impl<'g> Builder<'g> {
    pub(super) fn joint(&self, joint: usize) -> Result<(), Fault> {
        let source = Part::Joint(joint);
        let built_in = |direction: Triple| self.fixed_vector(self.graph.vector(direction));
        match self.system.joints[joint] {
            Joint::Pin { point } => self.pin(source, point),
            Joint::Clamp { point, body } => {
                self.pin(source, point);
                self.no_turn(source, body, point);
            }
            Joint::Track { point, direction, friction, .. } => {
                let offset = self.off_track(point, self.place(point));
                self.slide(joint, point, built_in(direction), offset, friction)?;
            }
            Joint::Guide { body, points: [point, _], direction } => {
                let place = self.material(body, self.frame(body, point), self.station(body, point));
                self.slide(joint, point, built_in(direction), self.off_track(point, place), None)?;
                self.no_turn(source, body, point);
            }
            Joint::Sleeve { point, line, body, friction } => {
                let [from, to] = line.map(|end| match body {
                    Some(body) => self.material(body, self.frame(body, end), Station::Under(point)),
                    None => self.place(end),
                });
                self.extent((to - from).length().node, source)?;
                self.slide(
                    joint,
                    point,
                    to - from,
                    self.place(point) - self.contact_gap(point) - from,
                    friction,
                )?;
            }
            Joint::Weld { point, ref bodies } => {
                for &body in &bodies[1..] {
                    self.row(
                        source,
                        Condition::Rotation(body),
                        self.turn(body, point) - self.turn(bodies[0], point),
                    );
                }
            }
            Joint::Roll { wheel, direction } => {
                let (direction, point) = (built_in(direction), self.system.bodies[wheel].points[0]);
                let (centre, radius) = self.disc(wheel);
                self.slide(joint, point, direction, self.off_track(point, centre), None)?;
                let travel = self.change((centre - self.support_gap(point)).dot(direction));
                self.row(source, Condition::NoSlip, travel + radius * self.angle(wheel, None));
            }
            Joint::Mesh { wheels } => self.mesh(joint, wheels)?,
            Joint::Cord { ref path } => {
                path.array_windows()
                    .enumerate()
                    .try_for_each(|(run, &[from, to])| self.run(joint, run, from, to))?;
            }
            Joint::General { excess, .. } => self.general(source, excess),
        }
        Ok(())
    }

    fn pin(&self, source: Part, point: usize) {
        let place = self.place(point) - self.support_gap(point);
        self.rows(source, &|axis| Condition::Fixed(point, axis), place - self.fixed_vector(place));
    }

    /// The rotation of `body` at `point` since the figure.
    fn turn(&self, body: usize, point: usize) -> Term<'g> {
        self.change(self.angle(body, None)) + self.kink(body, point)
    }

    fn no_turn(&self, source: Part, body: usize, point: usize) {
        self.row(source, Condition::Rotation(body), self.turn(body, point) - self.turning_gap(point));
    }

    /// `place`, from the track through `point` as it is written.
    fn off_track(&self, point: usize, place: Vector<'g>) -> Vector<'g> {
        place - self.support_gap(point) - self.written(point)
    }

    /// Keeps `offset` along `line`.
    fn slide(
        &self,
        joint: usize,
        point: usize,
        line: Vector<'g>,
        offset: Vector<'g>,
        friction: Option<Node>,
    ) -> Result<(), Fault> {
        let (source, across) = (Part::Joint(joint), line.cross(offset).0);
        if self.system.space {
            // Of the three components, the one along the line follows from the other two.
            let implied = self.numbers(line).iamax();
            for axis in (0..3).filter(|&axis| axis != implied) {
                self.row(source, Condition::OnLine(point), across[axis]);
            }
            return Ok(());
        }
        let row = self.row(source, Condition::OnLine(point), across[2]);
        if let Some(coefficient) = friction {
            let coefficient = self.amount(coefficient, source)?;
            let slip = self.gradient(offset.dot(line.unit()));
            self.out.borrow_mut().roughs.push(Rough {
                joint,
                row,
                leverage: line.length().node,
                coefficient,
                slip,
            });
        }
        Ok(())
    }

    /// A wheel's centre and radius.
    fn disc(&self, wheel: usize) -> (Vector<'g>, Term<'g>) {
        let body = &self.system.bodies[wheel];
        let radius = if let Shape::Wheel { radius } = body.shape { radius } else { Node::ZERO };
        (self.frame(wheel, body.points[0]), self.fixed(radius))
    }

    /// Seen from the line of centres, the two rims pass the contact at the same speed.
    fn mesh(&self, joint: usize, wheels: [usize; 2]) -> Result<(), Fault> {
        let [(first, r1), (second, r2)] = wheels.map(|wheel| self.disc(wheel));
        let apart = self.numbers(second - first).norm();
        let fits = |distance| (apart - self.number(distance).abs()).abs() <= 1e-6 * apart;
        let r2 = match () {
            () if fits(r1 + r2) => r2,
            () if fits(r1 - r2) && apart > self.speck => -r2,
            () => return Err(Fault::Apart(joint)),
        };
        let swing = self.change((second - first).arg());
        let [turn1, turn2] = wheels.map(|wheel| self.angle(wheel, None) - swing);
        self.row(Part::Joint(joint), Condition::NoSlip, r1 * turn1 + r2 * turn2);
        Ok(())
    }

    /// A straight run grows by what the wheel behind pays out, less what the wheel ahead takes up.
    fn run(&self, joint: usize, run: usize, from: Stop, to: Stop) -> Result<(), Fault> {
        let zero = self.graph.int(0);
        // A stop is a centre, a radius that is positive if the centre is on the cord's left, and a turn.
        let stop = |stop| match stop {
            Stop::Point(point) => Ok((self.place(point), zero, zero)),
            Stop::Wheel { wheel, sense, radius } => self
                .extent(radius, Part::Joint(joint))
                .map(|radius| (self.disc(wheel).0, signed(radius, sense), self.angle(wheel, None))),
        };
        let ((start, r1, turn1), (end, r2, turn2)) = (stop(from)?, stop(to)?);
        let (between, step) = (end - start, r2 - r1);
        let length = (between.square() - step * step).apply(Unary::Sqrt);
        self.extent(length.node, Part::Joint(joint)).map_err(|_| Fault::NoTangent(joint))?;
        let heading =
            if step.node == Node::ZERO { between } else { between * length - between.perp() * step };
        let used = length + r2 * turn2 - r1 * turn1 - step * heading.arg();
        self.row(
            Part::Joint(joint),
            Condition::Run(run),
            self.change(used) + self.member_gap(Member::Cord { joint, run }),
        );
        let right = -heading.unit().perp();
        self.out.borrow_mut().runs.push(Run {
            joint,
            length: length.node,
            ends: [(start + right * r1).nodes(), (end + right * r2).nodes()],
        });
        Ok(())
    }

    fn general(&self, source: Part, excess: Node) {
        let (condition, by) = match self.graph.uses(excess, Kinds::RATE) {
            true => (Condition::Rate, Kinds::RATE),
            false => (Condition::General, Kinds::PLACE),
        };
        let released = Rewrite::new(by).substitute(self.graph, excess, &|input| match input {
            Input::Place(Slot::Axis(point, axis)) | Input::Rate(Slot::Axis(point, axis)) => {
                (self.graph.input(input) - self.contact_gap(point).0[usize::from(axis)]).node
            }
            _ => self.graph.input(input).node,
        });
        self.row(source, condition, self.graph.term(released));
    }
}
