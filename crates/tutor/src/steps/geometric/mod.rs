//! Step 3 by the geometric method: body by body from the one that is driven.
//!
//! The displacements are known beforehand. What is sought here is a chain of reasons that leads to
//! them (`centres`, `reasoning`), of which only the part that the question needs is told (`telling`).

mod centres;
mod reasoning;
mod telling;

use alloc::vec;
use alloc::vec::Vec;

use vw_core::expr::Slot;
use vw_core::system::Release;

use super::kinematics::{Cause, Lever, Linkage, Quantity, Reason, Terms, Tie, Variations};
use super::page::Page;
use super::setting::Setting;

/// How many displacements are tried as the one that is given.
const MAX_DRIVERS: usize = 6;

/// How a link is known to move.
#[derive(Clone, Copy, PartialEq)]
enum Centre {
    /// About this spot, which is at rest.
    Pivot(usize),
    /// About the point where it touches the ground.
    Contact,
    /// About the point where the normals at these spots meet.
    Normals([usize; 2]),
    Translation,
}

/// What a paragraph is about.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    /// The displacement that is given, or read from the coordinate.
    Start,
    /// A link whose centre is known.
    Link(usize),
    Tie(Reason),
    /// A link whose angle is the coordinate, give or take a constant.
    Angle(usize),
    /// A link that turns as the displacements of these two spots say.
    Between(usize, [usize; 2]),
    /// A link that moves with this spot, and turns about it.
    Base(usize, usize),
    /// A hinge between two links.
    Hinge(usize, [usize; 2]),
    Spring(usize),
    /// A point that is followed by its own coordinates.
    Path(usize),
    /// What can only be found by solving several equations together.
    Together,
}

#[derive(Clone)]
enum How<'s> {
    /// Times the distance of the first spot from the link's centre, over that of the second.
    Ratio(usize, [Option<usize>; 2], Quantity),
    Sum(Terms<'s>),
    /// From these sums, which are zero.
    Balance(Vec<Terms<'s>>),
    Stated,
}

struct Fact<'s> {
    gives: Quantity,
    topic: Topic,
    how: How<'s>,
}

pub struct Argument<'s> {
    pub variations: Variations<'s>,
    ties: Vec<Tie<'s>>,
    centres: Vec<Option<Centre>>,
    /// For each spot whose direction is known, the link that shows it, if it takes one.
    aimed: Vec<Option<Option<usize>>>,
    /// The links that only join two others, and carry nothing.
    plain: Vec<bool>,
    driver: Quantity,
    facts: Vec<Fact<'s>>,
}

/// Explains the one motion of a linkage, as far as the `wanted` sums need it.
pub fn write<'s>(
    setting: &Setting<'s>,
    page: &mut Page,
    linkage: Linkage<'s>,
    wanted: &[&[Lever<'s>]],
) -> Variations<'s> {
    let mut best: Option<(usize, Argument)> = None;
    for driver in drivers(&linkage, wanted).into_iter().take(MAX_DRIVERS) {
        let mut argument = Argument::new(setting, linkage.clone(), driver, wanted);
        argument.reason();
        argument.keep_needed(wanted);
        let gaps = argument
            .facts
            .iter()
            .filter(|fact| matches!(fact.topic, Topic::Together | Topic::Path(_)))
            .count();
        if best.as_ref().is_none_or(|best| gaps < best.0) {
            best = Some((gaps, argument));
        }
        if gaps == 0 {
            break;
        }
    }
    let Some((_, argument)) = best else { return Variations::new(linkage, true) };
    argument.tell(setting, page, wanted);
    argument.variations
}

/// The displacements that might be given to start from, the most natural first.
pub fn drivers<'s>(linkage: &Linkage<'s>, wanted: &[&[Lever<'s>]]) -> Vec<Quantity> {
    let (sheet, motion) = (linkage.sheet, &linkage.motions[0]);
    let turning = || (0..linkage.links.len()).filter(|&link| !linkage.links[link].turns[0].vanishes());
    let pivoted = |link: &usize| linkage.links[*link].spots.iter().any(|&spot| linkage.is_still(spot));
    let moves = |spot: &usize| !linkage.spots[*spot].moves[0].vanishes();
    let points = || (0..sheet.system.points.len()).filter(moves);
    let mut drivers = Vec::new();
    if let Some(coord) = motion.coord(sheet) {
        let angle = sheet.system.coords[coord].angle;
        let follows = |link: &usize| angle && linkage.links[*link].turns[0].abs().is_one();
        drivers.extend(turning().filter(pivoted).chain(turning()).filter(follows).map(Quantity::Turn));
        drivers
            .extend(points().filter(|&spot| linkage.size(spot).is_one()).chain(points()).map(Quantity::Size));
    } else {
        let own = match (motion.cause, linkage.release) {
            (Cause::Lift(rough), _) => {
                sheet.system.joints[sheet.mechanism.equations().roughs[rough].joint].support(sheet.system)
            }
            (_, Some(Release::Reaction { point, .. })) => Some(point),
            (_, Some(Release::Section(..))) => {
                let slides = |face: &usize| {
                    moves(face) && linkage.links_at(*face).all(|link| linkage.links[link].turns[0].is_zero())
                };
                linkage.faces.and_then(|faces| faces.0.into_iter().find(slides))
            }
            (_, Some(Release::Hinge { point, .. })) if linkage.is_still(point) => {
                linkage.faces.map(|faces| faces.0[1])
            }
            _ => None,
        };
        drivers
            .extend(own.filter(|spot| moves(spot) && linkage.axis_of(*spot).is_some()).map(Quantity::Size));
        let levers = || turning().filter(|link| pivoted(link) && !linkage.links[*link].wheel);
        let released = |link: &usize| {
            linkage
                .release
                .and_then(Release::body)
                .is_some_and(|body| linkage.links[*link].bodies.contains(&body))
        };
        let clamped = |link: &usize| matches!(linkage.release, Some(Release::ReactionCouple { point, .. }) if linkage.links[*link].spots.contains(&point));
        drivers.extend(
            levers().filter(|link| released(link) || clamped(link)).chain(levers()).map(Quantity::Turn),
        );
        if let Cause::Freedom(freedom) = motion.cause {
            drivers.extend(
                match sheet.mechanism.layout().columns
                    [sheet.mechanism.picked()[freedom - sheet.model.coords.len()]]
                {
                    Slot::Axis(point, _) => Some(point)
                        .filter(|&point| {
                            linkage.axis_of(point).is_some() || linkage.links_at(point).next().is_none()
                        })
                        .map(Quantity::Size),
                    Slot::Turn(wheel) => linkage.links_of(wheel).next().map(Quantity::Turn),
                },
            );
        }
        // A displacement can be given only if its direction is evident.
        let evident = |spot: &usize| {
            let supported =
                sheet.system.joints.iter().any(|joint| joint.support(sheet.system) == Some(*spot));
            moves(spot)
                && (supported
                    || sheet.system.space
                    || linkage.axis_of(*spot).is_some()
                    || linkage.links_at(*spot).next().is_none())
        };
        let faces = linkage.faces.into_iter().flat_map(|faces| faces.0);
        let loaded = wanted
            .iter()
            .copied()
            .flatten()
            .filter_map(|lever| if let Lever::Pull(spot, _) = lever { Some(*spot) } else { None });
        drivers.extend(faces.chain(loaded).filter(evident).map(Quantity::Size));
        drivers.extend(turning().filter(|&link| !linkage.links[link].wheel).map(Quantity::Turn));
        drivers.extend(points().filter(evident).map(Quantity::Size));
    }
    drivers.extend(turning().map(Quantity::Turn));
    let mut distinct = vec![];
    drivers.into_iter().for_each(|driver| {
        if !distinct.contains(&driver) {
            distinct.push(driver)
        }
    });
    if distinct.is_empty() && linkage.release.is_some() {
        distinct.push(Quantity::Opening);
    }
    distinct
}

impl<'s> Argument<'s> {
    fn new(
        setting: &Setting<'s>,
        mut linkage: Linkage<'s>,
        driver: Quantity,
        wanted: &[&[Lever<'s>]],
    ) -> Self {
        let coord = linkage.motions[0].coord(linkage.sheet);
        if coord.is_none() {
            linkage.normalize(driver, true);
        }
        let ties = linkage.ties(&setting.jacobian);
        let turned = |link| {
            wanted.iter().copied().flatten().any(|lever| matches!(lever, Lever::Turn(own, _) if *own == link))
        };
        // In a small mechanism the centre is worth seeing even where a projection would do.
        let large = coord.is_none() || linkage.links.len() > 3;
        let plain = |link: usize| {
            large && linkage.links[link].spots.len() == 2 && !turned(link) && driver != Quantity::Turn(link)
        };
        let mut argument = Self {
            ties,
            centres: vec![None; linkage.links.len()],
            aimed: vec![None; linkage.spots.len()],
            plain: (0..linkage.links.len()).map(plain).collect(),
            driver,
            facts: Vec::new(),
            variations: Variations::new(linkage, true),
        };
        match (coord, driver) {
            (None, _) => argument.variations.adopt(driver, 0),
            (_, Quantity::Turn(_)) if argument.variations.value(driver, 0).is_one() => {
                argument.variations.aliases.push((driver, 0))
            }
            _ => {}
        }
        argument.aim_at_joints();
        argument.add(driver, Topic::Start, How::Stated);
        argument
    }

    fn linkage(&self) -> &Linkage<'s> {
        &self.variations.linkage
    }

    fn has(&self, quantity: Quantity) -> bool {
        self.facts.iter().any(|fact| fact.gives == quantity) || self.variations.is_zero(quantity)
    }

    /// Whether a spot's whole displacement is known.
    fn is_located(&self, spot: usize) -> bool {
        let told =
            |fact: &Fact| matches!(fact.gives, Quantity::Size(own) | Quantity::Along(own, _) if own == spot);
        self.linkage().is_still(spot) || self.facts.iter().any(told)
    }

    fn add(&mut self, gives: Quantity, topic: Topic, how: How<'s>) {
        match gives {
            Quantity::Size(spot) => self.aimed[spot] = self.aimed[spot].or(Some(None)),
            Quantity::Along(spot, _) => self.variations.split[spot] = true,
            _ => {}
        }
        self.facts.push(Fact { gives, topic, how });
    }

    /// Drops the facts that the wanted sums do not rest on.
    fn keep_needed(&mut self, wanted: &[&[Lever<'s>]]) {
        let resolved = wanted.iter().flat_map(|levers| self.variations.resolve(levers, false));
        let mut needed: Vec<Quantity> = resolved.map(|term| term.1).collect();
        let mut next = 0;
        while let Some(&quantity) = needed.get(next) {
            if !self.has(quantity) {
                self.supply(quantity);
            }
            let uses: Vec<Quantity> =
                match self.facts.iter().find(|fact| fact.gives == quantity).map(|fact| &fact.how) {
                    Some(How::Ratio(.., from)) => vec![*from],
                    Some(How::Sum(terms)) => terms.iter().map(|term| term.1).collect(),
                    Some(How::Balance(sums)) => sums.iter().flatten().map(|term| term.1).collect(),
                    _ => Vec::new(),
                };
            uses.into_iter().for_each(|own| {
                if !needed.contains(&own) {
                    needed.push(own)
                }
            });
            next += 1;
        }
        self.facts.retain(|fact| needed.contains(&fact.gives));
    }

    /// A quantity that the walk along the linkage has not come to.
    fn supply(&mut self, quantity: Quantity) {
        match quantity {
            Quantity::Stretch(load) => {
                let terms = self.variations.resolve(&self.linkage().stretching(load), false);
                self.add(quantity, Topic::Spring(load), How::Sum(terms));
            }
            _ => self.facts.push(Fact { gives: quantity, topic: Topic::Together, how: How::Stated }),
        }
    }
}
