//! A problem at its present pose, as the drawing reads it.

use alloc::vec::Vec;

use vw_core::equations::Covector;
use vw_core::expr::{Slot, Triple};
use vw_core::system::{Joint, Load, Shape, Stop, System};
use vw_core::{Mechanism, Part, State};

use super::lettering::Lettering;
use super::vector::{ORIGIN, Xyz, dot, times, unit};

pub struct Sight<'a> {
    pub system: &'a System,
    pub mechanism: &'a Mechanism,
    pub state: State<'a>,
    pub letters: Lettering<'a>,
}

impl<'a> Sight<'a> {
    pub fn new(mechanism: &'a Mechanism, letters: Lettering<'a>, unknowns: &[f64]) -> Self {
        Self { system: mechanism.system(), mechanism, state: mechanism.state(unknowns), letters }
    }

    pub fn place(&self, point: usize) -> Xyz {
        self.mechanism.point(&self.mechanism.pose().places, point)
    }

    /// A direction that is built in, and keeps its value in the figure.
    pub fn built_in(&self, direction: Triple) -> Xyz {
        direction.map(|node| self.mechanism.in_figure(node))
    }

    /// A wheel's radius; 0 for any other body.
    pub fn radius(&self, body: usize) -> f64 {
        match self.system.bodies[body].shape {
            Shape::Wheel { radius } => self.mechanism.in_figure(radius),
            _ => 0.0,
        }
    }

    /// A wheel's rotation since the figure; 0 for any other body.
    pub fn turn(&self, body: usize) -> f64 {
        match self.system.bodies[body].shape {
            Shape::Wheel { .. } => {
                self.mechanism.pose().places[self.mechanism.layout().column(Slot::Turn(body))]
            }
            _ => 0.0,
        }
    }

    /// The part of a covector that belongs to a point.
    fn on_point(&self, covector: &Covector, point: usize) -> Xyz {
        let mut vector = ORIGIN;
        for &(column, node) in covector {
            if let Some(&Slot::Axis(at, axis)) = self.mechanism.layout().columns.get(column)
                && at == point
            {
                vector[usize::from(axis)] = self.state.value(node);
            }
        }
        vector
    }

    /// The way that a `constraint` pushes a point: away from the side that it forbids, or else against the loads.
    pub fn normal(&self, joint: usize, point: usize) -> Xyz {
        let equations = self.mechanism.equations();
        let Some(row) = equations.rows.iter().find(|row| row.source == Part::Joint(joint)) else {
            return ORIGIN;
        };
        let gradient = unit(self.on_point(&row.gradient, point));
        let pressed: f64 = equations
            .efforts
            .iter()
            .map(|effort| dot(self.on_point(&effort.covector, point), gradient))
            .sum();
        times(gradient, if row.one_sided || pressed >= 0.0 { -1.0 } else { 1.0 })
    }

    /// The pairs of points that a straight line joins: members, spokes to a crank pin, cords and springs.
    pub fn lines(&self) -> Vec<[usize; 2]> {
        let mut lines = Vec::new();
        for body in &self.system.bodies {
            let (first, rest) = (body.points[0], &body.points[1..]);
            match body.shape {
                Shape::Wheel { .. } => lines.extend(rest.iter().map(|&point| [first, point])),
                _ => lines.extend(body.points.array_windows().copied()),
            }
            lines.extend(rest.last().filter(|_| body.shape == Shape::Plate).map(|&last| [first, last]));
        }
        for joint in &self.system.joints {
            if let Joint::Cord { path } = joint
                && let [Stop::Point(from), Stop::Point(to)] = path[..]
            {
                lines.push([from, to]);
            }
        }
        for load in &self.system.loads {
            if let Load::Spring { ends, .. } = *load {
                lines.push(ends);
            }
        }
        lines
    }
}
