//! The order of the steps, for each method.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::system::{Measure, Question, Release, Sense};
use vw_language::Dimension;

use super::forces::Force;
use super::kinematics::{Cause, Lever, Linkage, Motion, Quantity, Variations};
use super::page::{Page, Phrase};
use super::setting::{Goal, Setting};
use super::wording::{self as titles, displacements as says};
use super::{analytical, geometric};

/// With more motions than this, they are not gone through one at a time.
const MAX_SINGLY: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// One variation at a time, by centres and projections.
    Geometric,
    /// All variations at once, by varying coordinates.
    Analytical,
    /// The same, one variation at a time.
    OneAtATime,
}

impl Method {
    pub fn name(self) -> &'static str {
        ["geometric", "analytical", "one-at-a-time"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Geometric, Self::Analytical, Self::OneAtATime].into_iter().find(|method| method.name() == name)
    }
}

impl<'s> Setting<'s> {
    pub fn methods(&self) -> Vec<Method> {
        let (count, mut methods) = (self.motions.len(), vec![Method::Analytical]);
        if !self.sheet.system.space && !self.questions.is_empty() && (1..=MAX_SINGLY).contains(&count) {
            methods.insert(0, Method::Geometric);
        }
        if (2..=MAX_SINGLY).contains(&count) && self.are_freedoms() {
            methods.push(Method::OneAtATime);
        }
        methods
    }

    /// Whether all the motions are those of the system as it stands.
    fn are_freedoms(&self) -> bool {
        self.motions.iter().all(|motion| matches!(motion.cause, Cause::Freedom(_)))
    }

    pub fn write(&self, page: &mut Page, method: Method) {
        let sheet = self.sheet;
        if self.problem.is_too_large() {
            page.begin("solution", "1".into(), titles::SOLUTION);
            page.paragraph(says::TOO_LARGE, &[super::MAX_POINTS.into(), super::MAX_FREEDOMS.into()]);
            return self.write_answer(page, &[], Vec::new());
        }
        let groups: Vec<Vec<Motion>> = match method == Method::Analytical && self.are_freedoms() {
            true => vec![self.motions.clone()],
            false => self.motions.iter().map(|motion| vec![motion.clone()]).gather(),
        };
        let with_forces = self.goal != Goal::Displacements;
        let trial = |motions: Vec<Motion<'s>>| {
            let mut linkage = Linkage::new(sheet, motions);
            (if with_forces { self.forces(&mut linkage) } else { Vec::new() }, linkage)
        };
        let trials: Vec<(Vec<Force>, Linkage)> =
            groups.into_iter().filter(|group| !group.is_empty()).map(trial).gather();
        let release =
            self.release().map(|(question, _)| sheet.model.questions[question].quantity.name.clone());

        page.begin("system", "1".into(), titles::SYSTEM);
        self.write_system(page);
        if with_forces {
            page.begin("forces", "2".into(), titles::FORCES).release = release.clone();
            match trials.last() {
                Some(last) => self.write_forces(page, &last.0),
                None => self.write_forces(page, &trial(Vec::new()).0),
            }
        }
        let (first, count) = (page.steps.len() + 1, trials.len());
        let (mut coefficients, mut ratios) = (Vec::new(), Vec::new());
        for (index, (forces, linkage)) in trials.into_iter().enumerate() {
            let letter =
                if count > 1 { String::from(char::from(b'a' + (index % 26) as u8)) } else { String::new() };
            let cause = (linkage.motions.len() == 1).then_some(linkage.motions[0].cause);
            let begin = |page: &mut Page, kind, number: usize, title| {
                let step = page.begin(kind, number.to_string() + &letter, title);
                step.displaced = !matches!(cause, Some(Cause::Lift(_)));
                step.release = release.clone().filter(|_| matches!(cause, Some(Cause::Release(_))));
                step.freedom = if let Some(Cause::Freedom(freedom)) = cause { Some(freedom) } else { None };
            };
            begin(page, "displacements", first, titles::DISPLACEMENTS);
            cause.filter(|_| count > 1).into_iter().for_each(|cause| self.write_held(page, cause));
            let measures = self.measures(&linkage);
            let wanted: Vec<&[Lever]> = forces
                .iter()
                .map(|force| &force.levers[..])
                .chain(measures.iter().map(|own| &own.1[..]))
                .gather();
            self.write_choice(page, &linkage);
            self.define_opening(page, &linkage, &wanted);
            let numeric = sheet.numeric.replace(false);
            let write = if method == Method::Geometric { geometric::write } else { analytical::write };
            let variations = write(self, page, linkage, &wanted);
            self.write_notes(page, &variations, &forces, &wanted, index == 0, numeric);
            if with_forces {
                begin(
                    page,
                    "equation",
                    first + 1,
                    if self.goal == Goal::Generalized { titles::WORK } else { titles::EQUATION },
                );
                coefficients.extend(self.write_equation(page, &variations, &forces));
            } else if let [freedom] = &variations.freedoms[..] {
                let ratio = |levers: &[Lever<'s>]| {
                    variations.written(&variations.resolve(levers, false)).over(freedom.clone())
                };
                ratios.extend(
                    measures.iter().filter_map(|(question, levers)| Some(((*question)?, ratio(levers)))),
                );
            }
        }
        if !self.questions.is_empty() {
            let number = first + usize::from(count > 0) * (1 + usize::from(with_forces));
            page.begin("solution", number.to_string(), titles::SOLUTION).release = release;
            self.write_answer(page, &coefficients, ratios);
        }
    }

    /// The displacements that are asked about in these motions; or all, if nothing is asked.
    fn measures(&self, linkage: &Linkage<'s>) -> Vec<(Option<usize>, Vec<Lever<'s>>)> {
        let sheet = self.sheet;
        if self.questions.is_empty() {
            let axes = |point| {
                (0..sheet.system.axes()).map(move |axis| (None, vec![Lever::Pull(point, sheet.axis(axis))]))
            };
            return (0..sheet.system.points.len()).flat_map(axes).gather();
        }
        let measure = |&question: &usize| {
            let Question::Delta(measure, coord) = sheet.system.questions[question] else { return None };
            linkage.motions.iter().find(|motion| motion.cause == Cause::Freedom(coord))?;
            let lever = match measure {
                Measure::Along(point, direction) => Lever::Pull(point, sheet.direction(direction)),
                Measure::Turn(body, sense) => Lever::Turn(
                    linkage.links_of(body).next()?,
                    sheet.whole(if sense == Sense::Ccw { 1 } else { -1 }),
                ),
            };
            Some((Some(question), vec![lever]))
        };
        self.questions.iter().filter_map(measure).gather()
    }

    /// Which of several motions this one is.
    fn write_held(&self, page: &mut Page, cause: Cause) {
        let others = self.motions.iter().filter_map(|motion| match motion.cause {
            Cause::Freedom(freedom) if motion.cause != cause => {
                Some(Phrase::from(self.freedom_name(freedom)))
            }
            _ => None,
        });
        let others: Vec<Phrase> = others.gather();
        match cause {
            Cause::Freedom(_) if others.is_empty() => page.say(says::FIRST_SLIDE, &[]),
            Cause::Freedom(freedom) => {
                let wording =
                    if freedom < self.sheet.model.coords.len() { says::HOLD } else { says::HOLD_ONLY };
                page.say(wording, &[self.lang.series(others), self.freedom_name(freedom).into()])
            }
            Cause::Lift(rough) => {
                page.say(says::LIFT, &[self.sheet.points(&[self.contacts[rough].point]).into()])
            }
            Cause::Release(_) => page.say(says::NOW_RELEASE, &[]),
        }
    }

    /// A released mechanism can move in several ways, and any one will do.
    fn write_choice(&self, page: &mut Page, linkage: &Linkage<'s>) {
        if linkage.release.is_none() || self.sheet.state.dof() == 0 {
            return;
        }
        let (sheet, motion) = (self.sheet, &linkage.motions[0]);
        let spared = self
            .jacobian
            .workless()
            .into_iter()
            .zip(&self.sought)
            .filter(|own| sheet.apply(&own.0, &motion.columns).is_zero());
        let spared: Vec<Phrase> = spared.map(|own| sheet.show(own.1.symbol).into()).gather();
        page.say(
            if spared.is_empty() { says::ANY_WILL_DO } else { says::SPARE_UNKNOWNS },
            &[self.lang.series(spared)],
        );
    }

    /// Says what δu is, if the released force works on it.
    fn define_opening(&self, page: &mut Page, linkage: &Linkage<'s>, wanted: &[&[Lever<'s>]]) {
        let opens =
            wanted.iter().copied().flatten().any(|lever| matches!(lever, Lever::Own(Quantity::Opening, _)));
        if let Some((question, release)) = self.release().filter(|_| opens && linkage.release.is_some()) {
            let name = Variations::new(linkage.clone(), false).name(Quantity::Opening);
            page.say(
                says::OPENING[usize::from(matches!(release, Release::Tension(_)))],
                &[name.into(), self.asked(question, 0.0).into()],
            );
        }
    }

    /// Says where the numbers have taken over, and what units plain numbers are in.
    fn write_notes(
        &self,
        page: &mut Page,
        variations: &Variations<'s>,
        forces: &[Force<'s>],
        wanted: &[&[Lever<'s>]],
        first: bool,
        told: bool,
    ) {
        let (sheet, linkage) = (self.sheet, &variations.linkage);
        if sheet.numeric.get() && (first || !told) {
            let near = sheet.system.points.iter().any(|point| point.near);
            page.note(if near { says::NEAR } else { says::IN_NUMBERS }, &[]);
        }
        let moved = |levers: &[Lever]| {
            if matches!(levers, [Lever::Turn(..), ..]) { Dimension::NONE } else { Dimension::LENGTH }
        };
        let in_ratio = |levers: &&[Lever<'s>]| {
            sheet.hides_units(linkage.apply(levers, 0), moved(levers).times(variations.dimension(0), -1))
        };
        let in_size = |force: &Force<'s>| {
            force.applied && sheet.hides_units(force.size, Dimension::MOMENT.times(moved(&force.levers), -1))
        };
        let plain = wanted.iter().any(in_ratio) || forces.iter().any(in_size);
        if first && plain && !sheet.model.units.is_pure() {
            page.note(says::UNITS, &sheet.memory.units.clone().map(|unit| Phrase::Words(unit.symbol)));
        }
    }
}
