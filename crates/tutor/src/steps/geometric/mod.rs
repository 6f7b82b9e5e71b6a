//! Step 3 by the geometric method: body by body from the one that is driven.
//!
//! The displacements are known beforehand. What is sought here is a chain of reasons that leads to
//! them (`centres`, `reasoning`), of which only the part that the question needs is told (`telling`).

mod centres;
mod pivots;
mod reasoning;
mod start;
mod telling;

use alloc::vec;
use alloc::vec::Vec;

pub use start::drivers;

use vw_core::Gather;

use super::kinematics::{Lever, Linkage, Quantity, Reason, Terms, Tie, Variations};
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
    /// The links whose centres are told and need a letter.
    lettered: Vec<usize>,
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
    let Some((_, mut argument)) = best else { return Variations::new(linkage, true) };
    argument.letter_centres(setting, wanted);
    argument.tell(setting, page, wanted);
    argument.variations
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
            plain: (0..linkage.links.len()).map(plain).gather(),
            driver,
            facts: Vec::new(),
            lettered: Vec::new(),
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
        let mut needed: Vec<Quantity> = resolved.map(|term| term.1).gather();
        let mut next = 0;
        while let Some(&quantity) = needed.get(next) {
            if !self.has(quantity) {
                self.supply(quantity);
            }
            let uses: Vec<Quantity> =
                match self.facts.iter().find(|fact| fact.gives == quantity).map(|fact| &fact.how) {
                    Some(How::Ratio(.., from)) => vec![*from],
                    Some(How::Sum(terms)) => terms.iter().map(|term| term.1).gather(),
                    Some(How::Balance(sums)) => sums.iter().flatten().map(|term| term.1).gather(),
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
