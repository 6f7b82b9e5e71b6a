//! The system as a reader sees it in one motion: rigid parts, and the points on them.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Part;
use vw_core::expr::Slot;
use vw_core::system::{Joint, Member, Question, Release, Section, SectionForce, Shape};

use super::{Cause, Lever, Motion, Quantity};
use crate::notation::{Letter, Math, Role};
use crate::steps::page::Phrase;
use crate::steps::sheet::{Sheet, Value, Vector};
use crate::steps::wording as says;
use crate::views::part_name;

/// A material point. The first ones are the model's points, in order.
#[derive(Clone)]
pub struct Spot<'s> {
    pub letter: Letter,
    /// The subscript of its displacement.
    pub index: Vec<Letter>,
    pub part: String,
    pub at: Vector<'s>,
    /// Its displacement in each motion.
    pub moves: Vec<Vector<'s>>,
}

/// A body, a piece of a cut one, or several that can only move as one.
#[derive(Clone)]
pub struct Link<'s> {
    pub bodies: Vec<usize>,
    pub spots: Vec<usize>,
    /// Its name in a sentence, and in a subscript.
    pub letters: Vec<Letter>,
    pub ends: Vec<Letter>,
    pub wheel: bool,
    /// Its counter-clockwise rotation in each motion.
    pub turns: Vec<Value<'s>>,
}

#[derive(Clone)]
pub struct Linkage<'s> {
    pub sheet: &'s Sheet<'s>,
    pub motions: Vec<Motion<'s>>,
    pub release: Option<Release>,
    pub spots: Vec<Spot<'s>>,
    pub links: Vec<Link<'s>>,
    /// The two sides of a cut or unhooked point, and the direction in which the second leaves the first.
    pub faces: Option<([usize; 2], Vector<'s>)>,
    /// For each sleeve on a body: the joint, and the spot of that body which lies under the sleeve.
    pub sleeves: Vec<(usize, usize)>,
}

/// The points that a body is named by: a wheel's centre, a plate's corners, or a bar's ends and bends.
pub fn naming<'s>(shape: Shape, points: &[usize], place: &dyn Fn(usize) -> Vector<'s>) -> Vec<usize> {
    let bends = |index: usize| {
        let [before, at, after] = [index - 1, index, index + 1].map(|own| place(points[own]));
        !(at - before).cross(after - at).vanishes()
    };
    let named = |&index: &usize| match shape {
        Shape::Wheel { .. } => index == 0,
        _ => index == 0 || index + 1 == points.len() || shape == Shape::Plate || bends(index),
    };
    (0..points.len()).filter(named).map(|index| points[index]).gather()
}

impl<'s> Linkage<'s> {
    pub fn new(sheet: &'s Sheet<'s>, motions: Vec<Motion<'s>>) -> Self {
        let release = motions.iter().find_map(|motion| match motion.cause {
            Cause::Release(question) => match sheet.system.questions[question] {
                Question::Release(release) => Some(release),
                _ => None,
            },
            _ => None,
        });
        let spot = |point| Spot {
            letter: sheet.letter(point),
            index: vec![sheet.letter(point)],
            part: part_name(Part::Point(point)),
            at: sheet.place(point),
            moves: motions.iter().map(|motion| motion.point(sheet, point)).gather(),
        };
        let spots = (0..sheet.system.points.len()).map(spot).gather();
        let mut linkage =
            Self { sheet, motions, release, spots, links: Vec::new(), faces: None, sleeves: Vec::new() };
        (0..sheet.system.bodies.len()).for_each(|body| linkage.add_body(body));
        if !sheet.system.space {
            linkage.merge();
            linkage.add_sleeves();
        }
        linkage
    }

    /// How far the release opens in a motion.
    pub fn gap(&self, motion: usize) -> Value<'s> {
        let Motion { cause, columns } = &self.motions[motion];
        let Cause::Release(question) = cause else { return self.sheet.whole(0) };
        columns[self.sheet.mechanism.layout().columns.len() + question]
    }

    fn add_body(&mut self, body: usize) {
        let sheet = self.sheet;
        let mut points = sheet.system.bodies[body].points.clone();
        match self.release.filter(|release| release.body() == Some(body)) {
            Some(Release::Tension(Member::Rod { .. })) => return,
            Some(Release::Hinge { point, direction, .. }) => {
                let direction = sheet.direction(direction);
                let own = self.part_from(point, direction);
                points.iter_mut().filter(|spot| **spot == point).for_each(|spot| *spot = own);
                self.faces = Some(([point, own], direction));
            }
            Some(Release::Section(Section { station, after, .. }, force)) => {
                let (point, first) = (points[station], station - usize::from(!after));
                let along = (self.spots[points[first + 1]].at - self.spots[points[first]].at).unit();
                let mut beyond = points[station..].to_vec();
                points.truncate(station + 1);
                if force != SectionForce::Moment {
                    let direction = if force == SectionForce::Shear { along.perp() } else { -along };
                    let own = self.part_from(point, if after { direction } else { -direction });
                    *(if after { &mut beyond[0] } else { &mut points[station] }) = own;
                    self.faces = Some(([points[station], beyond[0]], direction));
                }
                [points, beyond]
                    .into_iter()
                    .filter(|piece| piece.len() > 1)
                    .for_each(|piece| self.add_link(body, piece));
                return;
            }
            _ => {}
        }
        self.add_link(body, points);
    }

    /// The material beside a point, which the gap parts from it in this direction.
    fn part_from(&mut self, point: usize, direction: Vector<'s>) -> usize {
        let mut spot = self.spots[point].clone();
        (spot.letter.primed, spot.index[0].primed, spot.part) = (true, true, "release".into());
        spot.moves
            .iter_mut()
            .enumerate()
            .for_each(|(motion, own)| *own = *own + direction * self.gap(motion));
        self.spots.push(spot);
        self.spots.len() - 1
    }

    fn add_link(&mut self, body: usize, spots: Vec<usize>) {
        let (sheet, shape) = (self.sheet, self.sheet.system.bodies[body].shape);
        let wheel = matches!(shape, Shape::Wheel { .. });
        let first = &self.spots[spots[0]];
        let apart = spots.iter().map(|&spot| &self.spots[spot]).find(|spot| !(spot.at - first.at).vanishes());
        let turn = |motion: usize| match apart {
            _ if wheel => self.motions[motion].columns[sheet.mechanism.layout().column(Slot::Turn(body))],
            Some(other) if !sheet.system.space => {
                // Either component gives the rotation, and needs no square of a length.
                let (arm, shift) = ((other.at - first.at).perp(), other.moves[motion] - first.moves[motion]);
                let axis = usize::from(arm.0[1].number().abs() > arm.0[0].number().abs());
                shift.0[axis] / arm.0[axis]
            }
            _ => sheet.whole(0),
        };
        let named = naming(shape, &spots, &|spot| self.spots[spot].at);
        let letters: Vec<Letter> = named.iter().map(|&spot| self.spots[spot].letter.clone()).gather();
        let ends = if shape == Shape::Plate || wheel {
            letters.clone()
        } else {
            vec![letters[0].clone(), letters[letters.len() - 1].clone()]
        };
        let turns = (0..self.motions.len()).map(turn).gather();
        self.links.push(Link { bodies: vec![body], spots, letters, ends, wheel, turns });
    }

    fn add_sleeves(&mut self) {
        let joints = &self.sheet.system.joints;
        let count = joints.iter().filter(|joint| matches!(joint, Joint::Sleeve { .. })).count();
        for (joint, own) in joints.iter().enumerate() {
            let &Joint::Sleeve { point, body: Some(body), .. } = own else { continue };
            let Some(link) = self.link_under(body, self.spots[point].at) else { continue };
            let below = if count > 1 { vec![self.spots[point].letter.clone()] } else { Vec::new() };
            let index = [vec![Letter::upright("e")], below].concat();
            let spot = self.attach(
                link,
                self.spots[point].at,
                self.spots[point].letter.clone(),
                part_name(Part::Joint(joint)),
            );
            self.spots[spot].index = index;
            self.sleeves.push((joint, spot));
        }
    }

    /// The link of a body that carries this place: of a cut body, the piece that runs nearest to it.
    pub fn link_under(&self, body: usize, at: Vector<'s>) -> Option<usize> {
        let distance = |a: [f64; 3], b: [f64; 3]| libm::hypot(a[0] - b[0], a[1] - b[1]);
        let detour = |link: usize| {
            let place = |spot: usize| self.spots[spot].at.numbers();
            let detours = self.links[link].spots.array_windows().map(|pair| {
                let [from, to] = pair.map(place);
                distance(from, at.numbers()) + distance(at.numbers(), to) - distance(from, to)
            });
            detours.fold(f64::MAX, f64::min)
        };
        self.links_of(body).min_by(|&a, &b| detour(a).total_cmp(&detour(b)))
    }

    /// The link that a body is turned by at this point, and the levers of its rotation there.
    pub fn turning(
        &self,
        body: usize,
        point: Option<usize>,
        weight: Value<'s>,
    ) -> Option<(usize, Vec<Lever<'s>>)> {
        let (mut link, mut levers) = (self.links_of(body).next()?, Vec::new());
        if let (Some(Release::Section(section, force)), Some(point)) =
            (self.release.filter(|own| own.body() == Some(body)), point)
        {
            let points = &self.sheet.system.bodies[body].points;
            let station = points.iter().position(|&own| own == point).unwrap_or(0);
            let beyond = station > section.station || (station == section.station && !section.after);
            let end = if beyond { points.len() - 1 } else { 0 };
            if end != section.station {
                link = self.links_at(points[end]).find(|&link| self.links[link].bodies.contains(&body))?;
            } else if force == SectionForce::Moment {
                // Past a hinge at the very end of a beam there is only a stub, which the opening turns.
                levers.push(Lever::Own(Quantity::Opening, if beyond { -weight } else { weight }));
            }
        }
        levers.insert(0, Lever::Turn(link, weight));
        Some((link, levers))
    }

    pub fn links_of(&self, body: usize) -> impl Iterator<Item = usize> {
        (0..self.links.len()).filter(move |&link| self.links[link].bodies.contains(&body))
    }

    pub fn links_at(&self, spot: usize) -> impl Iterator<Item = usize> {
        (0..self.links.len()).filter(move |&link| self.links[link].spots.contains(&spot))
    }

    /// Adds a spot to a link.
    pub fn attach(&mut self, link: usize, at: Vector<'s>, letter: Letter, part: String) -> usize {
        let (own, index) = (&mut self.links[link], self.spots.len());
        let base = &self.spots[own.spots[0]];
        let moves = base
            .moves
            .iter()
            .zip(&own.turns)
            .map(|(&shift, &turn)| shift + (at - base.at).perp() * turn)
            .gather();
        own.spots.push(index);
        self.spots.push(Spot { index: vec![letter.clone()], letter, part, at, moves });
        index
    }

    pub fn is_still(&self, spot: usize) -> bool {
        self.spots[spot].moves.iter().all(|shift| shift.is_zero())
    }

    pub fn rests(&self, link: usize) -> bool {
        let Link { spots, turns, .. } = &self.links[link];
        spots.iter().all(|&spot| self.is_still(spot)) && turns.iter().all(|turn| turn.is_zero())
    }

    pub fn spot_name(&self, spot: usize) -> Phrase {
        let Spot { letter, part, .. } = &self.spots[spot];
        Math::letter(letter.clone(), 0.0).about(part.clone(), Role::Plain).into()
    }

    pub fn link_part(&self, link: usize) -> String {
        let parts: Vec<String> =
            self.links[link].bodies.iter().map(|&body| part_name(Part::Body(body))).gather();
        parts.join(" ")
    }

    pub fn link_name(&self, link: usize, lang: crate::Lang) -> Phrase {
        let name = Math::letters(self.links[link].letters.clone(), 0.0)
            .about(self.link_part(link), Role::Plain)
            .into();
        if self.links[link].wheel { lang.phrase(says::WHEEL, &[name]) } else { name }
    }
}
