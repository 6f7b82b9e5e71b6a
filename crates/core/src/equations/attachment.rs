//! Where things are attached to bodies and supports, with the gaps of the releases opened.
//!
//! Rigidity is written for a body's *frame*: the motion that it would have if it were uncut.
//! Material beyond a section is at its place in the frame, plus the gap's small twist.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;
use core::ops::Range;

use nalgebra::Vector3;

use super::builder::{Builder, signed};
use super::{Piece, Refusal};
use crate::Gather;
use crate::expr::{Input, Slot, Term, Triple, Unary, Vector};
use crate::system::{Joint, Member, Question, Release, Section, SectionForce, Shape, System};

/// The releases, each with its question, sorted by what they act on.
pub(super) struct Cuts {
    of_body: Vec<Vec<(usize, Release)>>,
    at_point: Vec<Vec<(usize, Release)>>,
    /// For each body that is cut, its frame at each point where that has been worked out.
    frames: Vec<Vec<Cell<Option<Triple>>>>,
    /// For each point, whether a support proper stands there.
    supported: Vec<bool>,
    /// For each point, whether anything has been found whose force is its reaction.
    held: Vec<Cell<bool>>,
}

impl Cuts {
    pub fn new(system: &System) -> Self {
        let points = system.points.len();
        let mut cuts = Self {
            of_body: vec![Vec::new(); system.bodies.len()],
            frames: vec![Vec::new(); system.bodies.len()],
            at_point: vec![Vec::new(); points],
            supported: vec![false; points],
            held: vec![Cell::new(false); points],
        };
        for (index, question) in system.questions.iter().enumerate() {
            let &Question::Release(release) = question else { continue };
            match (release.body(), release) {
                (Some(body), _) => {
                    cuts.of_body[body].push((index, release));
                    cuts.frames[body].resize(system.bodies[body].points.len(), Cell::new(None));
                }
                (_, Release::Reaction { point, .. } | Release::ReactionCouple { point, .. }) => {
                    cuts.at_point[point].push((index, release));
                }
                _ => {}
            }
        }
        for point in system.joints.iter().filter_map(|joint: &Joint| joint.support(system)) {
            cuts.supported[point] = true;
        }
        cuts
    }

    pub fn is_held(&self, point: usize) -> bool {
        self.held[point].get()
    }

    pub fn sections(&self, body: usize) -> impl Iterator<Item = (usize, Section, SectionForce)> {
        self.of_body[body].iter().filter_map(|&(question, release)| match release {
            Release::Section(section, force) => Some((question, section, force)),
            _ => None,
        })
    }
}

/// A place along a body.
#[derive(Clone, Copy)]
pub(super) enum Station {
    /// Counted in the body's points: 1.5 is midway between the second and the third.
    At(f64),
    /// Wherever this point is, as it slides along.
    Under(usize),
}

impl<'g> Builder<'g> {
    #[inline(never)]
    fn gap(&self, question: usize) -> Term<'g> {
        self.graph.input(Input::Gap(question))
    }

    /// How far the support at `point` gives way.
    #[inline(never)]
    pub(super) fn support_gap(&self, point: usize) -> Vector<'g> {
        self.cuts.held[point].set(true);
        self.cuts.at_point[point].iter().fold(self.graph.ints([0; 3]), |sum, &(question, release)| {
            match release {
                Release::Reaction { direction, .. } => {
                    sum + self.graph.vector(direction) * self.gap(question)
                }
                _ => sum,
            }
        })
    }

    /// The same for a sleeve or general constraint, which counts as the support of a point that
    /// has no other.
    pub(super) fn contact_gap(&self, point: usize) -> Vector<'g> {
        if self.cuts.supported[point] { self.graph.ints([0; 3]) } else { self.support_gap(point) }
    }

    /// How far the support at `point` lets its body turn.
    pub(super) fn turning_gap(&self, point: usize) -> Term<'g> {
        self.cuts.at_point[point].iter().fold(self.graph.int(0), |sum, &(question, release)| match release {
            Release::ReactionCouple { sense, .. } => sum + signed(self.gap(question), sense),
            _ => sum,
        })
    }

    /// How far the cut ends of a spring or a cord's run are drawn together.
    pub(super) fn member_gap(&self, member: Member) -> Term<'g> {
        let questions = self.system.questions.iter().enumerate();
        questions.fold(self.graph.int(0), |sum, (index, question)| match question {
            Question::Release(Release::Tension(asked)) if *asked == member => sum + self.gap(index),
            _ => sum,
        })
    }

    /// Where the frame of `body` has `point`.
    pub(super) fn frame(&self, body: usize, point: usize) -> Vector<'g> {
        self.gripped[body].set(true);
        let pin = self.place(point);
        if self.cuts.of_body[body].is_empty() {
            return pin;
        }
        let index = self.index_on(body, point);
        if let Some(frame) = self.cuts.frames[body][index].get() {
            return self.graph.vector(frame);
        }
        let frame = self.cuts.of_body[body].iter().fold(pin, |sum, &(question, release)| match release {
            Release::Hinge { point: at, direction, .. } if at == point => {
                sum + self.graph.vector(direction) * self.gap(question)
            }
            Release::Tension(Member::Rod { ends: [from, to], .. }) if to == point => {
                sum + (pin - self.place(from)).unit() * self.gap(question)
            }
            Release::Section(section, force) => {
                sum - self.twist(section, force, pin)
                    * self.opening(question, section, Station::At(index as f64))
            }
            _ => sum,
        });
        self.cuts.frames[body][index].set(Some(frame.nodes()));
        frame
    }

    /// Where the material of `body` at `station` is, if the frame has it at `place`.
    pub(super) fn material(&self, body: usize, place: Vector<'g>, station: Station) -> Vector<'g> {
        self.cuts.sections(body).fold(place, |sum, (question, section, force)| {
            sum + self.twist(section, force, place) * self.opening(question, section, station)
        })
    }

    /// The angle of a line on the frame of `body`: the one given, or its longest.
    pub(super) fn angle(&self, body: usize, line: Option<[usize; 2]>) -> Term<'g> {
        self.gripped[body].set(true);
        if line.is_none() && matches!(self.system.bodies[body].shape, Shape::Wheel { .. }) {
            return self.graph.input(Input::Place(Slot::Turn(body)));
        }
        let [from, to] = line.unwrap_or_else(|| self.base(body));
        (self.frame(body, to) - self.frame(body, from)).arg()
    }

    /// How much further than its frame the material of `body` at `point` has turned.
    pub(super) fn kink(&self, body: usize, point: usize) -> Term<'g> {
        let moments = self.cuts.sections(body).filter(|cut| cut.2 == SectionForce::Moment);
        moments.fold(self.graph.int(0), |sum, (question, section, _)| {
            sum - self.opening(question, section, self.station(body, point))
        })
    }

    /// The same for where a `load` turns the body. If that is not known, no section can be answered.
    pub(super) fn kink_under(&self, body: usize, at: Option<usize>, load: usize) -> Term<'g> {
        at.map(|point| self.kink(body, point)).unwrap_or_else(|| {
            self.cuts.sections(body).for_each(|cut| self.refuse(cut.0, Refusal::Unplaced(load)));
            self.graph.int(0)
        })
    }

    #[inline(never)]
    pub(super) fn station(&self, body: usize, point: usize) -> Station {
        Station::At(self.index_on(body, point) as f64)
    }

    #[inline(never)]
    pub(super) fn index_on(&self, body: usize, point: usize) -> usize {
        self.system.bodies[body].points.iter().position(|&own| own == point).unwrap_or(0)
    }

    /// The station on these `segments` of `body` that is nearest to a position in the figure, and how near.
    pub(super) fn station_near(
        &self,
        body: usize,
        segments: Range<usize>,
        position: Vector3<f64>,
    ) -> (f64, f64) {
        let mut best = (segments.start as f64, f64::INFINITY);
        for (index, &[start, end]) in self.system.bodies[body]
            .points
            .array_windows()
            .enumerate()
            .take(segments.end)
            .skip(segments.start)
        {
            let (from, span) = (self.position(start), self.position(end) - self.position(start));
            let fraction = ((position - from).dot(&span) / span.norm_squared()).clamp(0.0, 1.0);
            let distance = (position - from - span * fraction).norm();
            if distance < best.1 {
                best = (index as f64 + fraction, distance);
            }
        }
        best
    }

    /// The section's point, and the direction of the walk there.
    #[inline(never)]
    fn walk(&self, section: Section) -> (Vector<'g>, Vector<'g>) {
        let points = &self.system.bodies[section.body].points;
        let first = section.station - usize::from(!section.after);
        (
            self.place(points[section.station]),
            (self.place(points[first + 1]) - self.place(points[first])).unit(),
        )
    }

    /// The motion of `place`, if it is beyond the section, for a unit gap.
    fn twist(&self, section: Section, force: SectionForce, place: Vector<'g>) -> Vector<'g> {
        let (origin, along) = self.walk(section);
        match force {
            SectionForce::Axial => -along,
            SectionForce::Shear => along.perp(),
            SectionForce::Moment => (origin - place).perp(),
        }
    }

    /// The gap if `station` is beyond the section, else zero.
    fn opening(&self, question: usize, section: Section, station: Station) -> Term<'g> {
        let along = match station {
            Station::At(along) => along,
            Station::Under(point) => {
                let (origin, walk) = self.walk(section);
                let offset = self.place(point) - origin;
                let (ahead, aside) = (offset.dot(walk), offset.dot(walk.perp()));
                // A sleeve on the straight that is cut may slide past the section.
                if self.number(aside).abs() <= self.speck && self.number(ahead).abs() > self.speck {
                    return self.gap(question) * (self.graph.int(1) + ahead.apply(Unary::Sign))
                        / self.graph.int(2);
                }
                self.station_near(section.body, 0..usize::MAX, self.position(point)).0
            }
        };
        let margin = if section.after { 1e-9 } else { -1e-9 };
        if along > section.station as f64 + margin { self.gap(question) } else { self.graph.int(0) }
    }

    /// The pieces of the body that a release acts on.
    pub(super) fn pieces(&self, question: usize, release: Release) -> Vec<Piece> {
        let Some(body) = release.body() else { return Vec::new() };
        let points = &self.system.bodies[body].points;
        // Only this question's gap is open when its pieces are looked at.
        let piece = |points: &[usize], shift: &dyn Fn(Vector<'g>) -> Vector<'g>| Piece {
            body,
            points: points.iter().map(|&point| (point, shift(self.frame(body, point)).nodes())).gather(),
        };
        let Release::Section(section, force) = release else { return vec![piece(points, &|place| place)] };
        let beyond = |place| place + self.twist(section, force, place) * self.gap(question);
        let mut pieces = vec![
            piece(&points[..=section.station], &|place| place),
            piece(&points[section.station..], &beyond),
        ];
        pieces.retain(|piece| piece.points.len() > 1);
        pieces
    }
}
