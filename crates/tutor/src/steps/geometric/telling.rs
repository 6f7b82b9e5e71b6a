//! Puts the chain of reasons into sentences and formulas.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::system::{Joint, Load};

use super::{Argument, Centre, Fact, How, Topic};
use crate::notation::{Math, Role};
use crate::steps::kinematics::{Lever, Quantity, Reason};
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::wording::displacements as says;

impl<'s> Argument<'s> {
    /// Returns the links whose centres it has told.
    pub(super) fn tell(&self, setting: &Setting<'s>, page: &mut Page, wanted: &[&[Lever<'s>]]) -> Vec<usize> {
        let mut told = Vec::new();
        self.introduce(setting, page, &mut told);
        for facts in self.facts.chunk_by(|a, b| a.topic == b.topic) {
            let topic = facts[0].topic;
            self.announce(setting, page, topic, &mut told);
            if let How::Balance(sums) = &facts[0].how {
                sums.iter().for_each(|terms| page.line(self.variations.balanced(terms)));
            }
            self.distances(page, facts);
            for (index, fact) in facts.iter().enumerate() {
                if let (How::Balance(sums), Topic::Tie(_), 1..) = (&fact.how, topic, index) {
                    page.line(self.variations.balanced(&sums[0]));
                }
                if !self.variations.is_alias(fact.gives) {
                    page.line(self.statement(fact));
                }
            }
            self.remark(page, topic);
        }
        // A moment arm is measured from a centre, which must have been named.
        let pulls = wanted.iter().copied().flatten().filter(|lever| matches!(lever, Lever::Pull(..)));
        for (_, quantity) in pulls.flat_map(|&lever| self.variations.resolve(&[lever], false)) {
            if let Quantity::Turn(link) = quantity {
                self.tell_centre(setting, page, link, &mut told);
            }
        }
        told
    }

    /// Centres are numbered only if several are told, which takes a rehearsal to know.
    pub(super) fn letter_centres(&mut self, setting: &Setting<'s>, wanted: &[&[Lever<'s>]]) {
        let unnamed = |&link: &usize| {
            matches!(self.centres.get(link), Some(Some(Centre::Normals(_) | Centre::Contact)))
                && self.pivot(link).is_none()
        };
        if (0..self.centres.len()).filter(unnamed).count() > 1 {
            let told = self.tell(setting, &mut Page::new(setting.lang), wanted);
            self.lettered =
                (0..self.centres.len()).filter(unnamed).filter(|link| told.contains(link)).gather();
        }
    }

    /// What is given, and what stays at rest.
    fn introduce(&self, setting: &Setting<'s>, page: &mut Page, told: &mut Vec<usize>) {
        let (linkage, lang) = (self.linkage(), setting.lang);
        let welded = |link: usize| {
            linkage.sheet.system.joints.iter().any(|joint| matches!(joint, Joint::Weld { bodies, .. } if linkage.links[link].bodies.contains(&bodies[0])))
        };
        let braced =
            |link: usize| linkage.links[link].bodies.len() > 1 && !linkage.rests(link) && !welded(link);
        let rests = if linkage.sheet.state.dof() == 0 { says::STILL_HELD } else { says::AT_REST };
        for (test, wording) in
            [(&braced as &dyn Fn(usize) -> bool, says::RIGID_PARTS), (&|link| linkage.rests(link), rests)]
        {
            let names: Vec<Phrase> =
                self.links_where(test).map(|link| linkage.link_name(link, lang)).gather();
            if !names.is_empty() {
                page.say(wording[usize::from(names.len() > 1)], &[lang.series(names)]);
            }
        }
        let name = self.variations.freedoms[0].clone().into();
        match self.driver {
            Quantity::Turn(link) if self.variations.is_alias(self.driver) => {
                let mut details = vec![
                    linkage.link_name(link, lang),
                    name,
                    setting.sense(linkage.links[link].turns[0].number()),
                ];
                match self.centres[link] {
                    Some(Centre::Pivot(spot)) if !self.is_on_track(spot) => {
                        details.push(linkage.spot_name(spot));
                        page.say(says::GIVE_TURN_ABOUT, &details);
                        told.push(link);
                    }
                    _ => page.say(says::GIVE_TURN, &details),
                }
            }
            Quantity::Size(spot) if self.variations.is_alias(self.driver) => {
                let heading = linkage.heading(spot).unwrap_or(linkage.sheet.axis(0));
                page.say(says::GIVE_SHIFT, &[linkage.spot_name(spot), name, setting.direction(heading)]);
            }
            _ => page.say(says::GIVE_VARIATION, &[name]),
        }
    }

    pub(super) fn links_where(&self, test: &dyn Fn(usize) -> bool) -> impl Iterator<Item = usize> + use<> {
        (0..self.centres.len()).filter(|&link| test(link)).gather::<Vec<_>>().into_iter()
    }

    fn announce(&self, setting: &Setting<'s>, page: &mut Page, topic: Topic, told: &mut Vec<usize>) {
        let (linkage, lang) = (self.linkage(), setting.lang);
        let (link, spot) = (|link| linkage.link_name(link, lang), |spot| linkage.spot_name(spot));
        match topic {
            Topic::Start => {
                if let (Quantity::Size(own), false) = (self.driver, self.variations.is_alias(self.driver)) {
                    page.say(says::FROM_COORDINATES, &[spot(own)]);
                }
            }
            Topic::Link(own) if told.last() == Some(&own) || !told.contains(&own) => {
                self.tell_centre(setting, page, own, told)
            }
            Topic::Link(own) => page.paragraph(says::AGAIN, &[link(own)]),
            Topic::Tie(reason) => {
                let projected = if let Reason::Projection(own, ends) = reason {
                    Some(linkage.projection(own, ends))
                } else {
                    None
                };
                let ties = self.ties.iter().filter(|tie| tie.reason == reason).chain(&projected);
                for lever in ties.flat_map(|tie| &tie.levers) {
                    if let Lever::Pull(own, _) = *lever {
                        self.tell_aim(setting, page, own, told);
                    }
                }
                told.push(usize::MAX);
                page.write("paragraph", self.variations.reason(setting, reason));
            }
            Topic::Angle(own) => page.paragraph(says::SAME_ANGLE, &[link(own)]),
            Topic::Between(own, [a, b]) => page.paragraph(says::BETWEEN, &[link(own), spot(a), spot(b)]),
            Topic::Base(own, base) => page.paragraph(says::BASE, &[link(own), spot(base)]),
            Topic::Hinge(own, [a, b]) => page.paragraph(says::HINGE, &[spot(own), link(a), link(b)]),
            Topic::Spring(load) => {
                let Load::Spring { ends, .. } = linkage.sheet.system.loads[load] else { return };
                page.paragraph(says::SPRING, &[linkage.sheet.points(&ends).into()]);
            }
            Topic::Path(own) => page.paragraph(says::PATH, &[spot(own)]),
            Topic::Together => page.paragraph(says::TOGETHER, &[]),
        }
    }

    fn distances(&self, page: &mut Page, facts: &[Fact<'s>]) {
        let mut arms: Vec<(usize, usize)> = Vec::new();
        for fact in facts {
            let How::Ratio(link, spots, _) = fact.how else { continue };
            spots.into_iter().rev().flatten().for_each(|spot| {
                if !arms.contains(&(link, spot)) {
                    arms.push((link, spot))
                }
            });
        }
        page.show(
            arms.into_iter()
                .map(|(link, spot)| self.distance(link, spot))
                .map(|(name, length)| name.equals(length))
                .gather(),
        );
    }

    /// δr_E = (DE/DC) δr_C = (11/8) δr_B (↓).
    fn statement(&self, fact: &Fact<'s>) -> Math {
        let variations = &self.variations;
        let mut line = variations.name(fact.gives);
        match &fact.how {
            &How::Ratio(link, spots, from) => {
                let [above, below] = spots.map(|spot| spot.map(|spot| self.distance(link, spot).0));
                let (from, below) = (variations.name(from), below.unwrap_or(Math::whole(1)));
                line = line.equals(match above {
                    Some(above) => above.over(below).times(from),
                    None => from.over(below),
                });
            }
            How::Sum(terms) => line = line.equals(variations.written(terms)),
            _ => {}
        }
        let line = line.equals(variations.in_freedoms(fact.gives));
        match fact.gives {
            _ if variations.value(fact.gives, 0).vanishes() => line,
            Quantity::Size(spot) => self
                .linkage()
                .heading(spot)
                .map_or(line.clone(), |heading| line.directed(arrow(heading.numbers()))),
            Quantity::Turn(link) => {
                line.directed(if self.linkage().links[link].turns[0].number() < 0.0 { '↻' } else { '↺' })
            }
            _ => line,
        }
    }

    /// What a teacher adds in passing: the sliding at a sleeve, or the projections as a second way.
    fn remark(&self, page: &mut Page, topic: Topic) {
        let (linkage, variations) = (self.linkage(), &self.variations);
        match topic {
            Topic::Tie(Reason::Sleeve(index)) if !variations.is_zero(Quantity::Slide(index)) => {
                let slide = Quantity::Slide(index);
                page.say(
                    says::SLIDES,
                    &[variations.name(slide).equals(variations.in_freedoms(slide)).into()],
                );
            }
            Topic::Link(link) => {
                let Some(Centre::Normals(ends)) = self.centres[link] else { return };
                let tie = linkage.projection(link, ends);
                let terms = variations.resolve(&tie.levers, false);
                let is_told = |quantity| self.facts.iter().any(|fact| fact.gives == quantity);
                let brief = terms.iter().all(|term| {
                    matches!(term.1, Quantity::Size(_)) && is_told(term.1) && linkage.sheet.is_simple(term.0)
                });
                if brief && terms.len() == 2 && linkage.links.len() <= 2 && linkage.release.is_none() {
                    let letters = ends.map(|spot| linkage.spots[spot].letter.clone()).to_vec();
                    page.say(
                        says::ALSO_PROJECTIONS,
                        &[Math::letters(letters, 0.0).about(linkage.link_part(link), Role::Plain).into()],
                    );
                    page.line(variations.balanced(&terms));
                }
            }
            _ => {}
        }
    }
}

fn arrow([x, y, _]: [f64; 3]) -> char {
    let side = |value: f64| usize::from(value >= 0.0) + usize::from(value > 0.0);
    [['↙', '↓', '↘'], ['←', '→', '→'], ['↖', '↑', '↗']][side(y)][side(x)]
}
