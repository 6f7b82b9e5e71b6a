//! The varied equations of the joints, in the terms that a reader would use.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Part;
use vw_core::equations::Condition;
use vw_core::system::{Joint, Member, Release, SectionForce, Stop};

use vw_language::Dimension;

use super::{Cause, Jacobian, Lever, Linkage, Quantity, Variations};
use crate::steps::page::Phrase;
use crate::steps::setting::Setting;
use crate::steps::sheet::Row;
use crate::steps::wording::displacements as says;

/// Why some displacements are tied together.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// One of the equations of this joint.
    Joint(usize),
    /// The whole length of the cord that is this joint.
    Cord(usize),
    /// The sleeve with this index in [`Linkage::sleeves`] stays on its body.
    Sleeve(usize),
    /// Two spots of this link keep their distance.
    Projection(usize, [usize; 2]),
    /// The two sides of a release part in one direction only.
    Faces,
    /// The two sides of a section turn alike.
    Parallel,
    /// Of several possible motions, one has been chosen in which this is so.
    Chosen,
}

/// Levers whose sum is zero.
pub struct Tie<'s> {
    pub reason: Reason,
    pub levers: Vec<Lever<'s>>,
}

impl<'s> Linkage<'s> {
    /// The ties of the joints that hold in these motions. A whole cord comes before its runs.
    pub fn ties(&self, jacobian: &Jacobian<'s>) -> Vec<Tie<'s>> {
        let (sheet, mut ties) = (self.sheet, Vec::new());
        let one = sheet.whole(1);
        for (joint, own) in sheet.system.joints.iter().enumerate() {
            let rows = || {
                let rows = sheet.mechanism.equations().rows.iter().zip(&jacobian.rows);
                rows.filter(|row| row.0.source == Part::Joint(joint))
            };
            let mut add = |reason, levers| ties.push(Tie { reason, levers });
            if let Some(index) = self.sleeves.iter().position(|sleeve| sleeve.0 == joint) {
                let (point, under, along) = self.sleeve(index);
                let levers = vec![Lever::Pull(point, along.perp()), Lever::Pull(under, -along.perp())];
                if self.keeps(&levers) {
                    add(Reason::Sleeve(index), levers);
                    continue;
                }
            }
            if matches!(own, Joint::Cord { .. }) {
                let mut whole = Row::new();
                rows().for_each(|row| sheet.accumulate(&mut whole, one, row.1));
                add(Reason::Cord(joint), self.levers(&whole));
                if rows().count() == 1 {
                    continue;
                }
            }
            match (own, self.release) {
                (
                    &(Joint::Pin { point } | Joint::Clamp { point, .. }),
                    Some(Release::Reaction { point: at, direction }),
                ) if at == point && !sheet.system.space => {
                    add(Reason::Joint(joint), vec![Lever::Pull(point, sheet.direction(direction).perp())]);
                }
                _ => rows()
                    .filter(|row| !matches!(row.0.condition, Condition::Rotation(_)))
                    .for_each(|row| add(Reason::Joint(joint), self.levers(row.1))),
            }
            if let &Joint::Clamp { point, body } | &Joint::Guide { body, points: [point, _], .. } = own {
                self.turning(body, Some(point), one)
                    .into_iter()
                    .for_each(|turning| add(Reason::Joint(joint), turning.1));
            }
        }
        if matches!(self.motions[0].cause, Cause::Lift(_)) {
            let roughs = sheet
                .mechanism
                .equations()
                .roughs
                .iter()
                .map(|rough| (rough.joint, sheet.covector(&rough.slip, Dimension::LENGTH)));
            ties.extend(
                roughs
                    .map(|(joint, slip)| Tie { reason: Reason::Joint(joint), levers: self.levers(&slip) })
                    .filter(|tie| self.apply(&tie.levers, 0).is_zero()),
            );
        }
        if let Some(([first, second], direction)) = self.faces.filter(|_| !sheet.system.space) {
            let levers = vec![Lever::Pull(first, direction.perp()), Lever::Pull(second, -direction.perp())];
            ties.push(Tie { reason: Reason::Faces, levers });
            if matches!(self.release, Some(Release::Section(_, SectionForce::Shear | SectionForce::Axial))) {
                let alike = |a: usize, b: usize| (self.links[a].turns[0] - self.links[b].turns[0]).vanishes();
                let pair = self
                    .links_at(first)
                    .find_map(|a| Some((a, self.links_at(second).find(|&b| a != b && alike(a, b))?)));
                ties.extend(pair.map(|(a, b)| Tie {
                    reason: Reason::Parallel,
                    levers: vec![Lever::Turn(a, one), Lever::Turn(b, -one)],
                }));
            }
        }
        ties.retain(|tie| !tie.levers.is_empty() && self.keeps(&tie.levers));
        ties
    }

    /// Two spots of a link have equal projections on the line through them.
    pub fn projection(&self, link: usize, [from, to]: [usize; 2]) -> Tie<'s> {
        let along = (self.spots[to].at - self.spots[from].at).unit();
        Tie {
            reason: Reason::Projection(link, [from, to]),
            levers: vec![Lever::Pull(from, along), Lever::Pull(to, -along)],
        }
    }
}

impl Tie<'_> {
    pub fn opens(&self) -> bool {
        self.levers.iter().any(|lever| matches!(lever, Lever::Own(Quantity::Opening, _)))
    }
}

impl<'s> Variations<'s> {
    /// The sentence that leads to a tie's equation.
    pub fn reason(&self, setting: &Setting<'s>, reason: Reason) -> Phrase {
        let (linkage, lang) = (&self.linkage, setting.lang);
        let spot = |spot| linkage.spot_name(spot);
        let wheel = |body| {
            linkage
                .links_of(body)
                .next()
                .map_or(Phrase::Row(Vec::new()), |link| linkage.link_name(link, lang))
        };
        let several =
            linkage.sheet.system.joints.iter().filter(|joint| matches!(joint, Joint::Cord { .. })).count()
                > 1;
        match reason {
            Reason::Cord(joint) => match (&linkage.sheet.system.joints[joint], linkage.release) {
                (_, Some(Release::Tension(Member::Cord { joint: cut, .. }))) if cut == joint => {
                    lang.word(says::CUT_CORD)
                }
                (Joint::Cord { path }, _) => match path[..] {
                    [Stop::Point(from), Stop::Point(to)] => {
                        lang.phrase(says::STRAIGHT_CORD, &[linkage.sheet.points(&[from, to]).into()])
                    }
                    [first, .., last] if several => {
                        lang.phrase(says::CORD_FROM, &[setting.stop(first), setting.stop(last)])
                    }
                    _ => lang.word(says::CORD),
                },
                _ => lang.word(says::CORD),
            },
            Reason::Joint(joint) => match linkage.sheet.system.joints[joint] {
                Joint::Cord { .. } => lang.word(says::CORD_RUN),
                Joint::Sleeve { point, friction: Some(_), .. } => lang.phrase(says::NO_SLIP, &[spot(point)]),
                Joint::Mesh { wheels } => lang.phrase(says::MESH, &wheels.map(wheel)),
                Joint::Roll { wheel: own, .. } => lang.phrase(says::ROLL, &[wheel(own)]),
                ref own => own
                    .support(linkage.sheet.system)
                    .map_or(lang.word(says::CONSTRAINT), |point| lang.phrase(says::SUPPORT, &[spot(point)])),
            },
            Reason::Sleeve(index) => {
                let (point, under, _) = linkage.sleeve(index);
                let link = linkage.links_at(under).next().unwrap_or(0);
                let [own, carried, sliding] =
                    [Quantity::Size(point), Quantity::Size(under), Quantity::Slide(index)]
                        .map(|own| self.name(own).into());
                let wording = if self.geometric { says::SLEEVE } else { says::SLEEVE_STAYS };
                lang.phrase(wording, &[spot(point), linkage.link_name(link, lang), own, carried, sliding])
            }
            Reason::Projection(link, [from, to]) => {
                lang.phrase(says::PROJECTION, &[linkage.link_name(link, lang), spot(from), spot(to)])
            }
            Reason::Faces => {
                lang.phrase(says::FACES, &linkage.faces.map_or([0; 2], |faces| faces.0).map(spot))
            }
            Reason::Chosen => lang.word(says::CHOSEN),
            Reason::Parallel => lang.word(says::PARALLEL),
        }
    }
}
