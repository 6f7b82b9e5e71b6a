//! Finds which length of the figure each coordinate and given measures, and the spans of a structure.

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::expr::Node;
use vw_core::system::{Body, Joint, Shape, Stop};

use super::guises::bead;
use super::shapes::{Dimension, Extent};
use super::variants::{Named, Samples, Variants};
use super::vector::norm;

/// More stations than this along one axis could not be lettered.
const MAX_STATIONS: usize = 22;
/// Every pair of points is tried only among the first few.
const MAX_PAIRED: usize = 40;

struct Finder<'a> {
    variants: &'a Variants<'a>,
    found: Vec<Dimension>,
    /// For each symbol, whether the figure shows it yet.
    shown: Vec<bool>,
    /// For each axis, the points that its chain of dimensions places.
    chained: [Vec<usize>; 2],
}

pub fn lengths(variants: &Variants) -> Vec<Dimension> {
    let shown = variants.symbols.iter().map(|symbol| symbol.angle).gather();
    let mut finder = Finder { variants, found: Vec::new(), shown, chained: Default::default() };
    finder.radii();
    if !variants.sight.system.space {
        (0..2).for_each(|axis| finder.chain(axis));
    }
    finder.members();
    finder.rest();
    finder.found
}

impl Finder<'_> {
    fn add(&mut self, named: Named, value: f64, of: Extent) {
        let coord = named.symbol.and_then(|symbol| self.variants.symbols[symbol].coord);
        named.symbol.into_iter().for_each(|symbol| self.shown[symbol] = true);
        self.found.push(Dimension { label: named.label, coord, value: value.abs(), of });
    }

    fn length(&self, from: Option<usize>, to: usize, axis: Option<usize>) -> Samples {
        self.variants.gap(from, to).map(|gap| axis.map_or(norm(gap), |axis| gap[axis]))
    }

    /// Each different radius once.
    fn radii(&mut self) {
        let system = self.variants.sight.system;
        let mut radii: Vec<(usize, Node)> = Vec::new();
        for (index, body) in system.bodies.iter().enumerate() {
            if let Shape::Wheel { radius } = body.shape {
                radii.push((index, radius));
            }
        }
        for joint in &system.joints {
            let Joint::Cord { path } = joint else { continue };
            radii.extend(path.iter().filter_map(|stop| match *stop {
                Stop::Wheel { wheel, radius, .. } => Some((wheel, radius)),
                Stop::Point(_) => None,
            }));
        }
        for (body, radius) in radii {
            let radius = self.variants.scalar(radius);
            let new = |named: &Named| self.found.iter().all(|earlier| earlier.label != named.label);
            if let Some(named) = self.variants.name(radius).filter(new) {
                self.add(named, radius[0], Extent::Radius { body });
            }
        }
    }

    /// The spacing along an axis of the structure's points, as far as they keep it when the system moves.
    fn chain(&mut self, axis: usize) {
        let (variants, system) = (self.variants, self.variants.sight.system);
        let members = || system.bodies.iter().filter(|body| !matches!(body.shape, Shape::Wheel { .. }));
        let pinned = |point| {
            system.joints.iter().any(|joint| matches!(*joint, Joint::Pin { point: at } if at == point))
        };
        let mut stations: Vec<(f64, usize)> = Vec::new();
        for point in (0..system.points.len()).filter(|&point| variants.is_placed(point)) {
            let at = self.length(None, point, Some(axis));
            if variants.same(at[0], at[1])
                && !stations.iter().any(|other| variants.same(other.0, at[0]))
                && (members().any(|body| body.points.contains(&point))
                    || (members().count() > 0 && pinned(point)))
            {
                stations.insert(stations.partition_point(|other| other.0 < at[0]), (at[0], point));
                if stations.len() > MAX_STATIONS {
                    return;
                }
            }
        }
        let mut spanning = Vec::new();
        for (index, &(_, to)) in stations.iter().enumerate() {
            // A station that no simple length ties to its neighbour is tied to one farther back, on an outer row.
            let tie = stations[..index].iter().rev().take(3).enumerate().find_map(|(skipped, &(_, from))| {
                let length = self.length(Some(from), to, Some(axis));
                let named = variants.name(length).filter(|_| length[0] > 0.02 * variants.size)?;
                Some((skipped, named, length[0], from))
            });
            let Some((skipped, named, value, from)) = tie else { continue };
            self.chained[axis].extend([from, to]);
            let of = Extent::Length { from: Some(from), to, axis: Some(axis) };
            if skipped == 0 { self.add(named, value, of) } else { spanning.push((named, value, of)) }
        }
        spanning.into_iter().for_each(|(named, value, of)| self.add(named, value, of));
    }

    /// Whether the chains already place both ends of a member.
    fn is_chained(&self, ends: [usize; 2]) -> bool {
        let placed = |axis: usize, end: usize| {
            let level = |&station: &usize| {
                self.length(Some(station), end, Some(axis)).iter().all(|&gap| self.variants.same(gap, 0.0))
            };
            self.chained[axis].iter().any(level)
        };
        let flat = |axis| {
            self.length(Some(ends[0]), ends[1], Some(axis)).iter().all(|&gap| self.variants.same(gap, 0.0))
        };
        (0..2).all(|axis| flat(axis) || ends.iter().all(|&end| placed(axis, end)))
    }

    /// The lengths of members: for each given, where it appears most simply.
    fn members(&mut self) {
        let (variants, system) = (self.variants, self.variants.sight.system);
        let lines = variants.sight.lines();
        // Numbers are written only on the links of a small mechanism that has no letters for its lengths.
        let lettered = |ends: &[usize; 2]| {
            variants.name(self.length(Some(ends[0]), ends[1], None)).is_some_and(|it| it.symbol.is_some())
        };
        let plain = (2..6).contains(&system.bodies.len()) && !lines.iter().any(lettered);
        let mut options: Vec<(usize, [usize; 2], Named, f64)> = Vec::new();
        let mut offer = |ends: [usize; 2], length: Samples| {
            let Some(named) = variants.name(length) else { return };
            let apart = !lines.contains(&ends);

            let wanted = named.symbol.map_or(!apart && plain, |symbol| !self.shown[symbol]);
            if wanted && !self.is_chained(ends) && options.iter().all(|option| option.1 != ends) {
                // A dimension line beside one arm of a pair of scissors would cut across the other.
                let inner =
                    |body: &Body| body.points[1..].split_last().map_or(Vec::new(), |split| split.1.to_vec());
                let own = system
                    .bodies
                    .iter()
                    .find(|body| ends.iter().all(|end| body.points.contains(end)))
                    .map(inner);
                let crossed = |point: &usize| {
                    system.bodies.iter().filter(|body| inner(body).contains(point)).count() > 1
                };
                let cost = if !apart {
                    0
                } else if own.is_some_and(|own| own.iter().any(crossed)) {
                    5
                } else {
                    1
                };
                options.push((2 * named.rank + cost, ends, named, length[0]));
            }
        };
        for body in system.bodies.iter().take(MAX_PAIRED) {
            let [first, .., last] = body.points[..] else { continue };
            if let Shape::Rod { length: Some(length) } = body.shape {
                offer([first, last], variants.scalar(length));
            }
            let steps = body.points.array_windows().copied();
            for ends in steps.chain(body.points[1..].iter().map(|&point| [first, point])).take(2 * MAX_PAIRED)
            {
                if ends.iter().all(|&end| variants.is_placed(end)) {
                    offer(ends, self.length(Some(ends[0]), ends[1], None));
                }
            }
        }
        let ranks: Vec<(Option<usize>, usize)> =
            options.iter().map(|option| (option.2.symbol, option.0)).gather();
        for (index, (rank, [from, to], named, value)) in options.into_iter().enumerate() {
            let rivals = |some: &[(Option<usize>, usize)]| {
                some.iter().filter(|other| **other == (named.symbol, rank)).count()
            };
            let bettered = ranks.iter().any(|other| other.0 == named.symbol && other.1 < rank);
            // A dimension line is drawn once; a letter beside a member is repeated on a few.
            let most = if rank % 2 == 1 {
                1
            } else if rivals(&ranks) > 4 {
                2
            } else {
                4
            };
            if named.symbol.is_none() || (!bettered && rivals(&ranks[..index]) < most) {
                self.add(named, value, Extent::Length { from: Some(from), to, axis: None });
            }
        }
    }

    /// The coordinates, and the givens that are not shown yet, wherever they are found.
    fn rest(&mut self) {
        let (variants, system) = (self.variants, self.variants.sight.system);
        let points = || (0..system.points.len().min(MAX_PAIRED)).filter(|&point| variants.is_placed(point));
        let fixed = |&point: &usize| variants.place(Some(point))[0] == variants.place(Some(point))[1];
        let axes = || (0..system.axes()).map(Some);
        let mut places: Vec<(Option<usize>, usize, Option<usize>)> = Vec::new();
        let lines =
            variants.sight.lines().into_iter().filter(|ends| ends.iter().all(|&end| variants.is_placed(end)));
        places.extend(lines.map(|[from, to]| (Some(from), to, None)));
        // A wire or a bowl round the origin shows its radius.
        let beads = system.joints.iter().filter_map(|joint| Some(bead(variants.sight, joint)?.0));
        places.extend(beads.filter(|&point| variants.is_placed(point)).map(|point| (None, point, None)));
        let bases = points().filter(|point| fixed(point) && !system.space).map(Some).chain([None]);
        for from in bases.chain(points().map(Some)) {
            places.extend(axes().chain([None]).flat_map(|axis| points().map(move |to| (from, to, axis))));
        }
        for (index, symbol) in variants.symbols.iter().enumerate() {
            let multiples: &[(u8, u8)] = if symbol.coord.is_some() { &[(1, 1)] } else { &[(1, 1), (2, 1)] };
            let place = multiples.iter().filter(|_| !self.shown[index]).find_map(|&multiple| {
                let fits =
                    |&&(from, to, axis): &&_| variants.follows(self.length(from, to, axis), symbol, multiple);
                Some((multiple, *places.iter().find(fits)?))
            });
            let Some((multiple, (from, to, axis))) = place else { continue };
            let named = Named { label: symbol.times(multiple), symbol: Some(index), rank: 0 };
            self.add(named, self.length(from, to, axis)[0], Extent::Length { from, to, axis });
        }
    }
}
