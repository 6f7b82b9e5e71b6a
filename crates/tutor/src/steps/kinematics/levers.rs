//! Linear functions of the displacements, and the size and direction of a displacement.

use super::Linkage;
use super::{Lever, Quantity};
use crate::steps::sheet::{Row, Value, Vector};
use alloc::vec;
use alloc::vec::Vec;
use vw_core::expr::Slot;
use vw_core::system::{Joint, Load};

impl<'s> Linkage<'s> {
    /// The ends of a spring, as the levers of its lengthening.
    pub fn stretching(&self, load: usize) -> Vec<Lever<'s>> {
        let Load::Spring { ends: [from, to], .. } = self.sheet.system.loads[load] else { return Vec::new() };
        let along = (self.spots[to].at - self.spots[from].at).unit();
        vec![Lever::Pull(to, along), Lever::Pull(from, -along)]
    }

    /// A sleeve's point, the spot under it, and the direction of its line.
    pub fn sleeve(&self, index: usize) -> (usize, usize, Vector<'s>) {
        let (joint, under) = self.sleeves[index];
        let Joint::Sleeve { point, line: [from, to], .. } = self.sheet.system.joints[joint] else {
            return (under, under, self.sheet.axis(0));
        };
        (point, under, (self.spots[to].at - self.spots[from].at).unit())
    }

    /// A signed quantity in a motion.
    pub(super) fn signed(&self, quantity: Quantity, motion: usize) -> Value<'s> {
        match quantity {
            Quantity::Size(spot) => self.size(spot),
            Quantity::Along(spot, axis) => self.spots[spot].moves[motion].0[axis],
            Quantity::Turn(link) => self.links[link].turns[motion],
            Quantity::Stretch(load) => self.apply(&self.stretching(load), motion),
            Quantity::Slide(index) => {
                let (point, under, along) = self.sleeve(index);
                along.dot(self.spots[point].moves[motion] - self.spots[under].moves[motion])
            }
            Quantity::Opening => self.gap(motion),
        }
    }

    pub fn apply(&self, levers: &[Lever<'s>], motion: usize) -> Value<'s> {
        self.sheet.sum(&mut levers.iter().map(|lever| match *lever {
            Lever::Pull(spot, weight) => weight.dot(self.spots[spot].moves[motion]),
            Lever::Turn(link, weight) => weight * self.links[link].turns[motion],
            Lever::Own(quantity, weight) => weight * self.signed(quantity, motion),
        }))
    }

    /// A row over the columns, as levers. Gaps other than this release's are shut.
    pub fn levers(&self, row: &Row<'s>) -> Vec<Lever<'s>> {
        let mut levers = Vec::new();
        for &(column, weight) in row {
            match (self.sheet.mechanism.layout().columns.get(column), levers.last_mut()) {
                (Some(&Slot::Axis(point, axis)), Some(Lever::Pull(last, vector))) if *last == point => {
                    vector.0[usize::from(axis)] = weight;
                }
                (Some(&Slot::Axis(point, axis)), _) => {
                    levers.push(Lever::Pull(point, self.sheet.axis(axis.into()) * weight))
                }
                (Some(&Slot::Turn(body)), _) => {
                    levers.extend(self.links_of(body).next().map(|link| Lever::Turn(link, weight)))
                }
                (None, _)
                    if self
                        .motions
                        .iter()
                        .any(|motion| motion.columns.get(column).is_some_and(|gap| !gap.is_zero())) =>
                {
                    levers.push(Lever::Own(Quantity::Opening, weight));
                }
                _ => {}
            }
        }
        levers
    }

    /// Whether levers sum to zero in every motion.
    pub fn keeps(&self, levers: &[Lever<'s>]) -> bool {
        (0..self.motions.len()).all(|motion| self.apply(levers, motion).vanishes())
    }

    /// The one axis that a spot moves along, if it does.
    pub fn axis_of(&self, spot: usize) -> Option<usize> {
        let mut axes = (0..3).filter(|&axis| !self.spots[spot].moves[0].0[axis].is_zero());
        axes.next().filter(|_| axes.next().is_none())
    }

    /// The direction of a spot's displacement in the first motion. It has none if it is at rest just here.
    pub fn heading(&self, spot: usize) -> Option<Vector<'s>> {
        let (sheet, shift) = (self.sheet, self.spots[spot].moves[0]);
        let track = sheet.system.joints.iter().find_map(|joint| match *joint {
            Joint::Track { point, direction, .. } if point == spot => Some(sheet.direction(direction)),
            _ => None,
        });
        let line = self
            .axis_of(spot)
            .map(|axis| sheet.axis(axis))
            .or(track.filter(|track| track.cross(shift).is_zero()));
        if let Some(line) = line {
            return Some(line * line.dot(shift).sign());
        }
        // Dividing by a rotation leaves a distance, whose root is simpler.
        let turn = self.links_at(spot).map(|link| self.links[link].turns[0]).find(|turn| !turn.vanishes());
        (!shift.vanishes()).then(|| turn.map_or(shift, |turn| shift / turn.abs()).unit())
    }

    pub fn size(&self, spot: usize) -> Value<'s> {
        let shift = self.spots[spot].moves[0];
        self.heading(spot).map_or(self.sheet.whole(0), |heading| {
            let axis = (0..3).find(|&axis| !heading.0[axis].vanishes()).unwrap_or(0);
            shift.0[axis] / heading.0[axis]
        })
    }

    /// Scales the first motion so that a quantity is 1.
    pub fn normalize(&mut self, quantity: Quantity, sized: bool) {
        let amount = self.signed(quantity, 0);
        let amount = if sized { amount.abs() } else { amount };
        self.spots.iter_mut().for_each(|spot| spot.moves[0] = spot.moves[0] / amount);
        self.links.iter_mut().for_each(|link| link.turns[0] = link.turns[0] / amount);
        self.motions[0].columns.iter_mut().for_each(|column| *column = *column / amount);
    }
}
