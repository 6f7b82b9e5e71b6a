//! The varied constraint equations, for what has no formula in the coordinates.

use super::{Analysis, extend};
use crate::notation::Math;
use crate::steps::kinematics::{Lever, Quantity, Reason, Terms, Tie};
use crate::steps::page::Page;
use crate::steps::wording::displacements as says;
use alloc::vec;
use alloc::vec::Vec;
use vw_core::Gather;
use vw_core::Part;
use vw_core::system::Joint;

impl<'s> Analysis<'_, 's> {
    /// The ties of the joints. A cord is taken whole unless the turning of its wheels matters.
    pub(super) fn ties(&self, needed: &[Quantity]) -> Vec<Tie<'s>> {
        let (linkage, joints) = (&self.variations.linkage, &self.setting.sheet.system.joints);
        let ties = linkage.ties(&self.setting.jacobian);
        let turned = |tie: &Tie| -> Vec<usize> {
            tie.levers
                .iter()
                .filter_map(|lever| if let Lever::Turn(link, _) = *lever { Some(link) } else { None })
                .gather()
        };
        let by_runs = |joint: usize| {
            let wheels: Vec<usize> =
                ties.iter().filter(|tie| tie.reason == Reason::Joint(joint)).flat_map(turned).gather();
            let elsewhere = ties.iter().filter(|tie| tie.reason != Reason::Joint(joint)).flat_map(turned);
            let carries =
                |link: usize| needed.contains(&Quantity::Turn(link)) || linkage.links[link].spots.len() > 1;
            wheels.iter().any(|&link| carries(link)) || { elsewhere }.any(|link| wheels.contains(&link))
        };
        let keep: Vec<bool> = (ties.iter())
            .map(|tie| match tie.reason {
                Reason::Cord(joint) => !by_runs(joint),
                Reason::Joint(joint) if matches!(joints[joint], Joint::Cord { .. }) => by_runs(joint),
                // The equation that has been released only says what the opening is.
                _ => {
                    !tie.opens()
                        || needed.contains(&Quantity::Opening)
                        || self.variations.is_alias(Quantity::Opening)
                }
            })
            .gather();
        ties.into_iter().zip(keep).filter(|pair| pair.1).map(|pair| pair.0).gather()
    }

    /// The varied constraint equations in groups: the supports (no reason), the links, the other joints.
    pub(super) fn equations(&self, needed: &[Quantity]) -> Vec<(Option<Reason>, Vec<Terms<'s>>)> {
        let (variations, sheet) = (&self.variations, self.setting.sheet);
        let linkage = &variations.linkage;
        let mut sums: Vec<(Option<Reason>, Terms)> = Vec::new();
        for tie in self.ties(needed) {
            let supports = |joint: usize| {
                !matches!(sheet.system.joints[joint], Joint::Roll { .. })
                    && sheet.system.joints[joint].support(sheet.system).is_some()
            };
            let reason =
                Some(tie.reason).filter(|reason| !matches!(*reason, Reason::Joint(joint) if supports(joint)));
            let place = if reason.is_none() {
                sums.iter().take_while(|sum| sum.0.is_none()).count()
            } else {
                sums.len()
            };
            sums.insert(place, (reason, variations.resolve(&tie.levers, true)));
        }
        let mut used = needed.to_vec();
        sums.iter().for_each(|sum| extend(&mut used, &sum.1));
        for &quantity in needed {
            if let Quantity::Stretch(load) = quantity {
                extend(&mut used, &variations.resolve(&linkage.stretching(load), true));
            }
        }
        let rigid = Some(Reason::Projection(0, [0; 2]));
        let place = sums.iter().take_while(|sum| sum.0.is_none()).count();
        for (index, terms) in self.rigidity(&used).into_iter().enumerate() {
            sums.insert(place + index, (rigid, terms));
        }

        let held: Vec<Quantity> =
            sums.iter().filter(|sum| sum.0.is_none() && sum.1.len() == 1).map(|sum| sum.1[0].1).gather();
        for (_, terms) in sums.iter_mut().filter(|sum| sum.0.is_some()) {
            terms.retain(|term| !held.contains(&term.1));
        }
        let telling = self.telling(&mut sums);
        let mut groups: Vec<(Option<Reason>, Vec<Terms>)> = Vec::new();
        for ((reason, terms), tells) in sums.into_iter().zip(telling) {
            match groups.last_mut() {
                _ if !tells || terms.iter().all(|term| self.has_formula(term.1)) => {}
                Some(group) if group.0 == reason => group.1.push(terms),
                _ => groups.push((reason, vec![terms])),
            }
        }
        groups
    }

    /// Whether the constraints leave more freedom than this motion uses.
    pub(super) fn is_chosen(&self) -> bool {
        self.variations.linkage.release.is_some() && self.setting.sheet.state.dof() > 0
    }

    /// Which equations to show: the supports', those in which something moves, and those that say
    /// why a term of these is zero.
    pub(super) fn telling(&self, sums: &mut Vec<(Option<Reason>, Terms<'s>)>) -> Vec<bool> {
        let is_zero = |quantity| self.variations.is_zero(quantity);
        let mut shown: Vec<bool> =
            sums.iter().map(|sum| sum.0.is_none() || !sum.1.iter().all(|term| is_zero(term.1))).gather();
        let mut zeros = Vec::new();
        sums.iter()
            .zip(&shown)
            .filter(|own| own.0.0.is_some() && *own.1)
            .for_each(|own| extend(&mut zeros, &own.0.1));
        let mut next = 0;
        while let Some(&quantity) = zeros.get(next) {
            let explains =
                |&index: &usize| !shown[index] && sums[index].1.iter().any(|term| term.1 == quantity);
            let index = (0..sums.len()).filter(explains).min_by_key(|&index| sums[index].1.len());
            match index {
                _ if !is_zero(quantity) || self.has_formula(quantity) => {}
                Some(index) => {
                    shown[index] = true;
                    extend(&mut zeros, &sums[index].1);
                }
                None if self.is_chosen()
                    && !sums.iter().any(|sum| matches!(sum.1[..], [(_, only)] if only == quantity)) =>
                {
                    sums.push((Some(Reason::Chosen), vec![(self.setting.sheet.whole(1), quantity)]));
                    shown.push(true);
                }
                None => {}
            }
            next += 1;
        }
        shown
    }

    /// Each link moves as a rigid body. Spots that nothing else refers to are left out.
    pub(super) fn rigidity(&self, used: &[Quantity]) -> Vec<Terms<'s>> {
        let (variations, sheet) = (&self.variations, self.setting.sheet);
        let (linkage, mut sums) = (&variations.linkage, Vec::new());
        if sheet.system.space {
            let rows = sheet.mechanism.equations().rows.iter().zip(&self.setting.jacobian.rows);
            let rows = rows.filter(
                |row| matches!(row.0.source, Part::Body(body) if linkage.links_of(body).next().is_some()),
            );
            let half =
                |row: &Terms<'s>| row.iter().map(|&(weight, own)| (weight / sheet.whole(2), own)).gather();
            return rows.map(|row| half(&variations.resolve(&linkage.levers(row.1), true))).gather();
        }
        for (link, own) in linkage.links.iter().enumerate() {
            let matters = |spot: &usize| {
                linkage.links_at(*spot).count() > 1
                    || (0..2).any(|axis| used.contains(&Quantity::Along(*spot, axis)))
            };
            let spots: Vec<usize> = own.spots.iter().copied().filter(matters).gather();
            let Some(&base) = spots.iter().find(|&&spot| linkage.is_still(spot)).or(spots.first()) else {
                continue;
            };
            let turns = used.contains(&Quantity::Turn(link))
                || variations.is_alias(Quantity::Turn(link))
                || (self.is_chosen() && own.turns[0].is_zero());
            for &spot in spots.iter().filter(|&&spot| spot != base) {
                let arm = linkage.spots[spot].at - linkage.spots[base].at;
                if spots.len() == 2 && !turns {
                    sums.push(variations.resolve(&[Lever::Pull(spot, arm), Lever::Pull(base, -arm)], true));
                    continue;
                }
                for axis in (0..2).filter(|&axis| {
                    linkage.links_at(spot).count() > 1 || used.contains(&Quantity::Along(spot, axis))
                }) {
                    let levers = [
                        Lever::Pull(spot, sheet.axis(axis)),
                        Lever::Pull(base, -sheet.axis(axis)),
                        Lever::Turn(link, -arm.perp().0[axis]),
                    ];
                    sums.push(variations.resolve(&levers, true));
                }
            }
        }
        sums
    }

    /// A varied equation. One that starts with a lone quantity is solved for it.
    pub(super) fn equation(&self, terms: &Terms<'s>) -> Math {
        let variations = &self.variations;
        match terms.split_first() {
            Some((first, rest))
                if !first.0.vanishes()
                    && (first.0.abs().is_one()
                        || rest.iter().all(|term| (term.0 / first.0).abs().is_one())) =>
            {
                let rest: Terms =
                    rest.iter().map(|&(weight, quantity)| (-weight / first.0, quantity)).gather();
                variations.name(first.1).equals(variations.written(&rest))
            }
            _ => variations.balanced(terms),
        }
    }

    /// The point at rest that an equation is about, if it is about nothing else.
    pub(super) fn pin_of(&self, terms: &Terms) -> Option<usize> {
        let [(_, Quantity::Along(spot, _))] = terms[..] else { return None };
        self.variations.linkage.is_still(spot).then_some(spot)
    }

    pub(super) fn solve_equations(
        &self,
        page: &mut Page,
        groups: Vec<(Option<Reason>, Vec<Terms<'s>>)>,
        quantities: &[Quantity],
    ) {
        let (variations, lang) = (&self.variations, self.setting.lang);
        let freedoms = lang.series(variations.freedoms.iter().map(|own| own.clone().into()).gather());
        if groups.is_empty() && quantities.iter().all(|&own| variations.is_alias(own)) {
            if !quantities.is_empty() {
                page.say(says::ONLY_NEEDED, &[freedoms]);
            }
            return;
        }
        page.paragraph(
            if self.setting.sheet.system.space { says::VARY_IN_SPACE } else { says::VARY_CONSTRAINTS },
            &[],
        );
        for (reason, mut sums) in groups {
            match reason {
                None if self.setting.sheet.system.space => {
                    // Three equations for every pin would bury the others.
                    let mut pins: Vec<usize> = sums.iter().filter_map(|terms| self.pin_of(terms)).gather();
                    pins.dedup();
                    sums.retain(|terms| self.pin_of(terms).is_none());
                    if !pins.is_empty() {
                        page.say(
                            says::FIXED,
                            &[lang.series(
                                pins.into_iter().map(|pin| variations.linkage.spot_name(pin)).gather(),
                            )],
                        );
                    }
                    if !sums.is_empty() {
                        page.say(says::SUPPORTS, &[]);
                    }
                }
                None => page.say(says::SUPPORTS, &[]),
                Some(Reason::Projection(..)) => {
                    page.say(says::RIGIDITY[usize::from(self.setting.sheet.system.space)], &[])
                }
                Some(reason) => page.write("text", variations.reason(self.setting, reason)),
            }
            page.show(sums.iter().map(|terms| self.equation(terms)).gather());
        }
        let results: Vec<Math> = quantities
            .iter()
            .map(|&quantity| self.stated(quantity))
            .filter(|own| !own.says_nothing())
            .gather();
        if !results.iter().all(|own| page.displayed.iter().any(|shown| shown.reads_as(own))) {
            page.say(says::SOLVED, &[freedoms]);
            page.show(results);
        }
    }
}
