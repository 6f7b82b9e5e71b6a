//! Finds which angle of the figure each coordinate and given measures.

use alloc::format;
use alloc::vec::Vec;
use core::f64::consts::{FRAC_PI_2, PI, TAU};

use vw_core::expr::Triple;
use vw_core::system::{Joint, Load};

use super::shapes::{Dimension, Extent, Ray};
use super::variants::{Samples, Symbol, Variants, same_angle};
use super::vector::{dot, heading, norm, unit};

/// Members are marked with plain angles only while the figure has fewer marks than this.
const MAX_PLAIN: usize = 3;
/// Only the first members and points of a large figure are tried.
const MAX_LINES: usize = 120;

/// An angle that the figure could mark, and how unwilling a book would be to mark it.
struct Candidate {
    vertex: Option<usize>,
    from: Ray,
    to: Ray,
    angle: Samples,
    /// A whole turn for a ray, half a turn for a line.
    period: f64,
    cost: f64,
}

impl Candidate {
    /// The sign with which this angle is a multiple of the symbol.
    fn sign(&self, symbol: &Symbol, factor: f64) -> Option<f64> {
        let fits = |sign: &f64| {
            (0..4).all(|i| same_angle(self.angle[i], sign * factor * symbol.samples[i], self.period))
        };
        [1.0, -1.0].into_iter().find(fits)
    }

    fn dimension(&self, label: alloc::string::String, coord: Option<usize>, value: f64) -> Dimension {
        let of = Extent::Angle { vertex: self.vertex, from: self.from.clone(), to: self.to.clone() };
        Dimension { label, coord, value, of }
    }
}

/// The direction of each track and slope, with its joint and the point on it.
fn tracks<'a>(variants: &'a Variants) -> impl Iterator<Item = (usize, usize, Triple)> + 'a {
    let system = variants.sight.system;
    system.joints.iter().enumerate().filter_map(move |(index, joint)| match *joint {
        Joint::Track { direction, .. } | Joint::Guide { direction, .. } | Joint::Roll { direction, .. } => {
            Some((index, joint.support(system)?, direction))
        }
        _ => None,
    })
}

/// The angles that the lines of forces and tracks make with the axes.
fn slopes(variants: &Variants) -> Vec<Candidate> {
    let forces = variants.sight.system.loads.iter().enumerate().filter_map(|(load, kind)| match *kind {
        Load::Force { point, direction, .. } => Some((Ray::Load { load }, point, direction)),
        _ => None,
    });
    let lines = tracks(variants).map(|(joint, point, direction)| (Ray::Joint { joint }, point, direction));
    let mut found = Vec::new();
    for (to, point, direction) in lines.chain(forces) {
        for quarters in 0..2 {
            let angle =
                variants.vector(direction).map(|direction| heading(direction) - quarters as f64 * FRAC_PI_2);
            let cost = if matches!(to, Ray::Joint { .. }) { 3.5 } else { 5.0 };
            let (from, to) = (Ray::Axis { quarters }, to.clone());
            found.push(Candidate { vertex: Some(point), from, to, angle, period: PI, cost });
        }
    }
    found
}

/// The angles that members make with the axes and with each other.
fn corners(variants: &Variants) -> Vec<Candidate> {
    let (sight, system) = (variants.sight, variants.sight.system);
    let mut arms: Vec<(Option<usize>, usize)> = Vec::new();
    for [a, b] in sight
        .lines()
        .into_iter()
        .take(MAX_LINES)
        .filter(|ends| ends.iter().all(|&end| variants.is_placed(end)))
    {
        arms.extend([(Some(a), b), (Some(b), a)]);
    }
    let placed = || (0..system.points.len()).filter(|&point| variants.is_placed(point));
    arms.extend(placed().take(MAX_LINES).map(|point| (None, point)));
    let mut found = Vec::new();
    for &(vertex, point) in &arms {
        let gap = variants.gap(vertex, point);
        if variants.same(norm(gap[0]), 0.0) {
            continue;
        }
        let held = |only_pins: bool| {
            let holds = |joint: &Joint| {
                joint.support(system) == vertex
                    && (!only_pins || matches!(joint, Joint::Pin { .. } | Joint::Clamp { .. }))
            };
            vertex.is_some() && system.joints.iter().any(holds)
        };
        let cost = if vertex.is_none() {
            4.0
        } else {
            3.0 - f64::from(u8::from(held(true)) + u8::from(held(false)))
        };
        let to = Ray::Point { point, back: false };
        for quarters in 0..4 {
            let axis = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]][quarters];
            // An angle reads best from a line that is there already.
            let along = |track: (usize, usize, Triple)| {
                Some(track.1) == vertex && dot(variants.vector(track.2)[0], axis).abs() > 0.999
            };
            let cost = cost - if tracks(variants).any(along) { 0.5 } else { 0.0 };
            let angle = gap.map(|gap| heading(gap) - heading(axis));
            found.push(Candidate {
                vertex,
                from: Ray::Axis { quarters },
                to: to.clone(),
                angle,
                period: TAU,
                cost,
            });
        }
        for &(_, other) in arms.iter().filter(|arm| vertex.is_some() && arm.0 == vertex && arm.1 != point) {
            let first = variants.gap(vertex, other);
            for back in [false, true] {
                let angle = [0, 1, 2, 3]
                    .map(|i| heading(unit(gap[i])) - heading(first[i]) + if back { PI } else { 0.0 });
                let cost = if back { 3.4 } else { 2.8 } + if other > point { 0.1 } else { 0.0 };
                found.push(Candidate {
                    vertex,
                    from: Ray::Point { point: other, back },
                    to: to.clone(),
                    angle,
                    period: TAU,
                    cost,
                });
            }
        }
    }
    found
}

/// `sloped` asks for the slopes of the members too, where nothing else fixes the shape.
pub fn angles(variants: &Variants, sloped: bool) -> Vec<Dimension> {
    if variants.sight.system.space {
        return Vec::new();
    }
    let slopes = slopes(variants);
    let lettered = variants.symbols.iter().any(|symbol| symbol.angle);
    let corners = if lettered || sloped { corners(variants) } else { Vec::new() };
    let mut found = Vec::new();
    for symbol in variants.symbols.iter().filter(|symbol| symbol.angle) {
        let mark = |(numerator, denominator): (u8, u8)| {
            let factor = f64::from(numerator) / f64::from(denominator);
            let fits =
                corners.iter().chain(&slopes).filter_map(|each| Some((each, each.sign(symbol, factor)?)));
            let (chosen, sign) = fits.min_by(|a, b| a.0.cost.total_cmp(&b.0.cost))?;
            let value = sign * factor * if symbol.coord.is_some() { 1.0 } else { symbol.samples[0] };
            Some(chosen.dimension(symbol.times((numerator, denominator)), symbol.coord, value))
        };
        found.extend([(1, 1), (2, 1), (1, 2)].into_iter().find_map(mark));
    }
    // A slope of a whole number of degrees is marked from the horizontal; that of members once for each value.
    let level =
        |each: &&Candidate| matches!(each.from, Ray::Axis { quarters: 0 | 2 }) && each.vertex.is_some();
    found.extend(slopes.iter().filter(level).filter_map(whole_degrees));
    let vertex = |mark: &Dimension| if let Extent::Angle { vertex, .. } = mark.of { vertex } else { None };
    for cost in [2.0, 3.0].into_iter().filter(|_| sloped && !lettered) {
        for mark in corners.iter().filter(level).filter(|each| each.cost <= cost).filter_map(whole_degrees) {
            if found.len() < MAX_PLAIN
                && found.iter().all(|other| other.label != mark.label && vertex(other) != vertex(&mark))
            {
                found.push(mark);
            }
        }
    }
    found
}

/// The mark of an acute angle that is a fixed, whole number of degrees.
fn whole_degrees(candidate: &Candidate) -> Option<Dimension> {
    let (first, period) = (candidate.angle[0], candidate.period);
    let least = first - period * libm::round(first / period);
    let degrees = libm::round(least.abs().to_degrees());
    let whole = same_angle(least.abs(), degrees.to_radians(), TAU) && (1.0..90.0).contains(&degrees);
    (whole && candidate.angle.iter().all(|&angle| same_angle(angle, least, period)))
        .then(|| candidate.dimension(format!("{} deg", degrees as u8), None, least))
}
