//! The rules by which one displacement gives another, tried from the plainest to the last resort.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;

use super::{Argument, Centre, How, Topic};
use crate::steps::kinematics::{Lever, Quantity, Terms, Tie};

impl<'s> Argument<'s> {
    pub(super) fn reason(&mut self) {
        let rules = [
            Self::find_centre,
            Self::about_centre,
            Self::by_tie,
            Self::with_base,
            Self::by_angle,
            Self::turn_between,
            Self::at_hinge,
            Self::together,
        ];
        while rules.iter().any(|rule| rule(self)) {}
    }

    fn links(&self) -> core::ops::Range<usize> {
        0..self.centres.len()
    }

    fn unlocated(&self, link: usize) -> Vec<usize> {
        self.linkage().links[link].spots.iter().copied().filter(|&spot| !self.is_located(spot)).gather()
    }

    fn located(&self, link: usize) -> impl Iterator<Item = usize> {
        self.linkage().links[link].spots.iter().copied().filter(|&spot| self.is_located(spot))
    }

    fn is_solved(&self, link: usize) -> bool {
        self.has(Quantity::Turn(link)) && self.unlocated(link).is_empty()
    }

    /// Displacements are as the distances from the centre.
    fn about_centre(&mut self) -> bool {
        for link in self.links() {
            let Some(centre) = self.centres[link].filter(|_| !self.is_solved(link)) else { continue };
            let (turn, topic) = (Quantity::Turn(link), Topic::Link(link));
            let sized = |spot: &usize| {
                !self.variations.split[*spot] && !self.linkage().spots[*spot].moves[0].vanishes()
            };
            let found_at =
                |spot: &usize| self.facts.iter().position(|fact| fact.gives == Quantity::Size(*spot));
            let entry = self.located(link).filter(sized).min_by_key(found_at);
            let from = match entry {
                _ if centre != Centre::Translation && self.has(turn) => None,
                Some(spot) => Some(spot),
                None => continue,
            };
            let given = from.map_or(turn, Quantity::Size);
            if !self.has(turn) {
                self.add(turn, topic, How::Ratio(link, [None, from], given));
            }
            for spot in self.unlocated(link) {
                let sheet = self.linkage().sheet;
                match self.linkage().heading(spot) {
                    _ if centre == Centre::Translation => {
                        self.add(Quantity::Size(spot), topic, How::Sum(vec![(sheet.whole(1), given)]))
                    }
                    Some(_) => {
                        self.add(Quantity::Size(spot), topic, How::Ratio(link, [Some(spot), from], given))
                    }
                    None => (0..2).for_each(|axis| {
                        let arm =
                            self.linkage().spots[spot].moves[0].0[axis] / self.variations.value(turn, 0);
                        self.add(Quantity::Along(spot, axis), topic, How::Sum(vec![(arm, turn)]));
                    }),
                }
            }
            return true;
        }
        false
    }

    /// A tie, and its one quantity that is not yet known.
    fn open_in(&self, tie: &Tie<'s>) -> Option<(Quantity, Terms<'s>)> {
        let seen = |lever: &Lever| !matches!(*lever, Lever::Pull(spot, _) if self.aimed[spot].is_none() && !self.is_located(spot));
        let terms = tie.levers.iter().all(seen).then(|| self.variations.resolve(&tie.levers, false))?;
        let mut open = terms.iter().filter(|term| !self.has(term.1));
        let only =
            open.next().filter(|term| open.next().is_none() && !term.0.vanishes() && terms.len() > 1)?.1;
        (!matches!(only, Quantity::Along(..))).then_some((only, terms))
    }

    /// A cord, a mesh, a sleeve or any other joint; or else the projections on a link.
    fn by_tie(&mut self) -> bool {
        let projected = |link: usize| {
            let known = self.located(link).next()?;
            self.unlocated(link).into_iter().find_map(|spot| {
                let apart = !(self.linkage().spots[spot].at - self.linkage().spots[known].at).vanishes();
                let tie = apart.then(|| self.linkage().projection(link, [known, spot]))?;
                Some((tie.reason, self.open_in(&tie)?))
            })
        };
        let found = self.ties.iter().find_map(|tie| Some((tie.reason, self.open_in(tie)?)));
        let Some((reason, (quantity, terms))) = found.or_else(|| self.links().find_map(projected)) else {
            return false;
        };
        let own = terms.iter().find(|term| term.1 == quantity).map(|term| term.0);
        let how = match own.filter(|own| own.abs().is_one()) {
            Some(own) => How::Sum(
                terms.iter().filter(|term| term.1 != quantity).map(|term| (-term.0 / own, term.1)).gather(),
            ),
            None => How::Balance(vec![terms]),
        };
        self.add(quantity, Topic::Tie(reason), how);
        true
    }

    /// A link whose rotation is known carries its spots along with one of them.
    fn with_base(&mut self) -> bool {
        let open = |&link: &usize| self.has(Quantity::Turn(link)) && !self.is_solved(link);
        let Some((link, base)) =
            self.links().filter(open).find_map(|link| Some((link, self.located(link).next()?)))
        else {
            return false;
        };
        for spot in self.unlocated(link) {
            let linkage = self.linkage();
            let swing = (linkage.spots[spot].at - linkage.spots[base].at).perp();
            let parts = match linkage.axis_of(spot).and(linkage.heading(spot)) {
                Some(heading) => vec![(Quantity::Size(spot), heading)],
                None => [0, 1].map(|axis| (Quantity::Along(spot, axis), linkage.sheet.axis(axis))).to_vec(),
            };
            for (quantity, along) in parts {
                let terms = self
                    .variations
                    .resolve(&[Lever::Pull(base, along), Lever::Turn(link, swing.dot(along))], false);
                self.add(quantity, Topic::Base(link, base), How::Sum(terms));
            }
        }
        true
    }

    /// Two known spots give their link's rotation.
    fn turn_between(&mut self) -> bool {
        let pair = |link: usize| {
            let first = self.located(link).next().filter(|_| !self.has(Quantity::Turn(link)))?;
            let arm = |spot: usize| self.linkage().spots[spot].at - self.linkage().spots[first].at;
            let second = self.located(link).find(|&spot| !arm(spot).vanishes())?;
            Some((link, [first, second], arm(second).perp()))
        };
        let Some((link, [first, second], swing)) = self.links().find_map(pair) else { return false };
        let axis = usize::from(swing.0[1].number().abs() >= swing.0[0].number().abs());
        let along = self.linkage().sheet.axis(axis);
        let levers =
            [Lever::Turn(link, swing.0[axis]), Lever::Pull(second, -along), Lever::Pull(first, along)];
        let terms = self.variations.resolve(&levers, false);
        self.add(Quantity::Turn(link), Topic::Between(link, [first, second]), How::Balance(vec![terms]));
        true
    }

    /// The figure shows that a link's angle is the coordinate.
    fn by_angle(&mut self) -> bool {
        let linkage = self.linkage();
        let angle = linkage.motions[0]
            .coord(linkage.sheet)
            .is_some_and(|coord| linkage.sheet.system.coords[coord].angle);
        let follows = |&link: &usize| {
            !self.has(Quantity::Turn(link)) && self.variations.value(Quantity::Turn(link), 0).is_one()
        };
        let Some(link) =
            self.links().filter(|&link| angle && self.located(link).next().is_some()).find(follows)
        else {
            return false;
        };
        self.add(Quantity::Turn(link), Topic::Angle(link), How::Stated);
        true
    }

    /// A hinge has known projections on both its links.
    fn at_hinge(&mut self) -> bool {
        let linkage = self.linkage();
        let hinge = |spot: usize| {
            let mut sides =
                linkage.links_at(spot).filter_map(|link| Some((link, self.located(link).next()?)));
            let arm = |known: usize| linkage.spots[spot].at - linkage.spots[known].at;
            let first = sides.next().filter(|_| !self.is_located(spot))?;
            Some((spot, [first, sides.find(|second| !arm(first.1).cross(arm(second.1)).vanishes())?]))
        };
        let Some((spot, sides)) = (0..linkage.spots.len()).find_map(hinge) else { return false };
        let ties = sides.map(|(link, known)| linkage.projection(link, [spot, known]));
        self.variations.split[spot] = true;
        let sums: Vec<Terms> = ties.iter().map(|tie| self.variations.resolve(&tie.levers, false)).gather();
        for axis in 0..2 {
            self.add(
                Quantity::Along(spot, axis),
                Topic::Hinge(spot, sides.map(|side| side.0)),
                How::Balance(sums.clone()),
            );
        }
        true
    }

    /// The last resort: one value from the solution of all the constraint equations.
    fn together(&mut self) -> bool {
        let linkage = self.linkage();
        let aimed = |spot: &usize| {
            self.aimed[*spot].is_some() && !self.is_located(*spot) && linkage.heading(*spot).is_some()
        };
        let spot = (0..linkage.spots.len()).find(aimed).map(Quantity::Size);
        let turn = || self.links().map(Quantity::Turn).find(|&turn| !self.has(turn));
        let any = || (0..linkage.spots.len()).find(|&spot| !self.is_located(spot));
        let quantities = match (spot.or_else(turn), any()) {
            (Some(quantity), _) => vec![quantity],
            (None, Some(spot)) => vec![Quantity::Along(spot, 0), Quantity::Along(spot, 1)],
            _ => return false,
        };
        let charted = |spot: usize| {
            let sheet = linkage.sheet;
            linkage.motions[0].coord(sheet).is_some()
                && spot < sheet.system.points.len()
                && sheet.mechanism.layout().formulas[2 * spot].is_some()
        };
        let topic = match quantities[0] {
            Quantity::Size(spot) | Quantity::Along(spot, _) if charted(spot) => Topic::Path(spot),
            _ => Topic::Together,
        };
        quantities.into_iter().for_each(|quantity| self.add(quantity, topic, How::Stated));
        true
    }
}
