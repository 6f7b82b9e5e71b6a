//! The inequalities on the constraint forces: cords only pull, and friction is at most μ|N|.
//!
//! The states that balance are one of them plus any self-stress. For each choice of the side on
//! which each rough joint presses, the inequalities cut a convex set out of those.

use alloc::vec;
use alloc::vec::Vec;

use super::balance::{Balance, Quantity};
use super::{Failure, MAX_ROUGH, Outcome};
use crate::Gather;
use crate::Part;
use crate::linear::simplex::{Affine, maximize};

/// The most states of self-stress among which the inequalities are solved.
const MAX_STRESSES: usize = 500;

pub(super) struct Limits<'b> {
    balance: &'b Balance<'b>,
    stresses: Vec<Vec<(usize, f64)>>,
    /// The convex sets that are not empty.
    regions: Vec<Vec<Affine>>,
}

impl<'b> Limits<'b> {
    pub fn new(balance: &'b Balance<'b>) -> Result<Self, Failure> {
        let mechanism = balance.state.mechanism;
        let (equations, moving) = (mechanism.equations(), mechanism.system().accelerates());
        if equations.roughs.len() > if moving { MAX_ROUGH / 2 } else { MAX_ROUGH } {
            return Err(Failure::TooRough);
        }
        let pull = |row| balance.multiplier(row).times(-1.0);
        let crowded = balance.matrix.height() - balance.echelon.rank() > MAX_STRESSES;
        let (mut pushing, mut open, mut stressed) = (Vec::new(), Vec::new(), None);
        for row in (0..equations.rows.len()).filter(|&row| equations.rows[row].one_sided) {
            let stressed = stressed.get_or_insert_with(|| balance.echelon.entangled(None))[row];
            if stressed && (crowded || !balance.is_fixed(&pull(row))) {
                open.push(row);
            } else if balance.is_positive(row) {
                pushing.push(row);
            }
        }
        let slack = |rows: &mut dyn Iterator<Item = usize>| Failure::Slack(mechanism.frame.sources(rows));
        if !pushing.is_empty() {
            return Err(slack(&mut pushing.into_iter()));
        }
        let mut limits = Self { balance, stresses: Vec::new(), regions: vec![Vec::new()] };
        if open.is_empty() && equations.roughs.is_empty() {
            return Ok(limits);
        }

        if crowded {
            return Err(Failure::TooLaborious);
        }
        limits.stresses = balance.stresses();
        for index in 0..equations.roughs.len() {
            limits.restrict(&limits.contacts(index, moving));
        }
        if limits.regions.is_empty() {
            return Err(Failure::Slips(
                equations.roughs.iter().map(|rough| Part::Joint(rough.joint)).gather(),
            ));
        }
        limits.restrict(&[open.iter().map(|&row| limits.affine(&pull(row))).gather()]);
        if limits.regions.is_empty() { Err(slack(&mut open.into_iter())) } else { Ok(limits) }
    }

    /// The ways in which a rough joint can act, each as quantities that are at least zero.
    fn contacts(&self, index: usize, moving: bool) -> Vec<Vec<Affine>> {
        let (balance, state) = (self.balance, self.balance.state);
        let rough = &state.mechanism.equations().roughs[index];
        let friction = balance.multiplier(balance.friction_rows.start + index);
        let sliding = balance.acceleration(&rough.slip);
        let mut ways = Vec::new();
        for side in [1.0, -1.0] {
            let normal = balance.multiplier(rough.row).times(side * state.value(rough.leverage));
            let reserve = |sense| normal.times(state.value(rough.coefficient)).plus(sense, &friction);
            let within = [1.0, -1.0].map(|sense| self.affine(&reserve(sense)));
            if !moving {
                ways.push(within.to_vec());
                continue;
            }
            let [on, back] = [1.0, -1.0].map(|sense| self.affine(&sliding.times(sense)));
            let [ahead, behind] = [1.0, -1.0].map(|sense| self.affine(&reserve(sense).times(-1.0)));
            for further in [[&on, &back], [&on, &ahead], [&back, &behind]] {
                ways.push(within.iter().chain(further).cloned().gather());
            }
        }
        ways
    }

    /// Keeps the states that satisfy one of these sets of inequalities.
    fn restrict(&mut self, ways: &[Vec<Affine>]) {
        let nothing = Affine { constant: 0.0, coefficients: vec![0.0; self.stresses.len()] };
        for region in core::mem::take(&mut self.regions) {
            for way in ways {
                let mut region = region.clone();
                region.extend_from_slice(way);
                if maximize(&nothing, &region).is_some() {
                    self.regions.push(region);
                }
            }
        }
    }

    /// A quantity in its own unit, in terms of the self-stresses in the unit of the loads.
    fn affine(&self, quantity: &Quantity) -> Affine {
        let unit = self.balance.unit(quantity);
        let coefficient =
            |stress: &Vec<_>| self.balance.effect(quantity, stress) * self.balance.strength / unit;
        let coefficients =
            self.stresses.iter().map(coefficient).map(|value| if value.abs() < 1e-9 { 0.0 } else { value });
        Affine { constant: self.balance.value(quantity) / unit, coefficients: coefficients.gather() }
    }

    /// The values that a quantity can take.
    pub fn outcome(&self, quantity: &Quantity) -> Outcome {
        let balance = self.balance;
        if balance.is_fixed(quantity) {
            return Outcome::Value(balance.value(quantity));
        }
        let openings = balance.openings(quantity);
        // A load that only presses on a rough joint does no work, yet friction sets a bound on it.
        let presses = |parts: &[Part]| {
            !balance.friction_rows.is_empty() && parts.iter().any(|part| matches!(part, Part::Load(_)))
        };
        if let Some(parts) = openings.clone().filter(|parts| !presses(parts)) {
            return Outcome::Indeterminate(parts);
        }
        let (unit, up, down) =
            (balance.unit(quantity), self.affine(quantity), self.affine(&quantity.times(-1.0)));
        let scaled = |end: f64| if end.abs() < 1e-12 { 0.0 } else { end * unit };
        let bounds = |region: &Vec<_>| Some([-maximize(&down, region)?, maximize(&up, region)?].map(scaled));
        let ranges =
            merge(self.regions.iter().filter_map(bounds).gather(), 1e-8 * unit, balance.value(quantity));
        match (&ranges[..], openings) {
            (&[[low, high]], _) if high - low <= 1e-8 * unit => Outcome::Value((low + high) / 2.0),
            (&[[f64::NEG_INFINITY, f64::INFINITY]], Some(parts)) => Outcome::Indeterminate(parts),
            _ => Outcome::Ranges(ranges),
        }
    }
}

/// The union of intervals, with the one nearest to `centre` first.
pub(super) fn merge(intervals: Vec<[f64; 2]>, tolerance: f64, centre: f64) -> Vec<[f64; 2]> {
    let mut union: Vec<[f64; 2]> = Vec::new();
    for [mut low, mut high] in intervals {
        union.retain(|other| {
            let apart = other[0] > high + tolerance || other[1] < low - tolerance;
            if !apart {
                (low, high) = (low.min(other[0]), high.max(other[1]));
            }
            apart
        });
        union.push([low, high]);
    }
    let distance = |index: usize| (union[index][0] - centre).max(centre - union[index][1]);
    if let Some(nearest) = (0..union.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))) {
        union.swap(0, nearest);
    }
    union
}
