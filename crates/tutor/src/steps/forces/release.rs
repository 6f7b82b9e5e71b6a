//! The force that takes the place of a released constraint.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::system::{Member, Release, SectionForce, Sense};

use super::{Force, says};
use crate::steps::kinematics::{Lever, Linkage, Quantity};
use crate::steps::setting::Setting;

impl<'s> Setting<'s> {
    pub(super) fn released_force(&self, linkage: &Linkage<'s>) -> Option<Force<'s>> {
        let (sheet, (_, release), index) = (self.sheet, self.release()?, self.sought.len() - 1);
        let name = sheet.show(self.sought[index].symbol).into();
        let pair = |faces: [usize; 2], direction| {
            vec![Lever::Pull(faces[1], direction), Lever::Pull(faces[0], -direction)]
        };
        let across = linkage.faces.map_or(Vec::new(), |(faces, direction)| pair(faces, direction));
        let (mut levers, story) = match release {
            Release::Reaction { point, direction } => {
                let direction = sheet.direction(direction);
                let details = [name, linkage.spot_name(point), self.direction(direction)];
                (vec![Lever::Pull(point, direction)], self.lang.phrase(says::REACTION, &details))
            }
            Release::ReactionCouple { point, sense } => {
                let sign = sheet.whole(if sense == Sense::Ccw { 1 } else { -1 });
                let turning =
                    |&link: &usize| (linkage.links[link].turns[0] * sign - linkage.gap(0)).vanishes();
                let details = [name, linkage.spot_name(point), self.sense(sign.number())];
                let levers = linkage.links_at(point).find(turning).map(|link| Lever::Turn(link, sign));
                (levers.into_iter().gather(), self.lang.phrase(says::REACTION_COUPLE, &details))
            }
            Release::Tension(Member::Rod { ends, .. }) => {
                let along = (linkage.spots[ends[0]].at - linkage.spots[ends[1]].at).unit();
                let details = [name, linkage.spot_name(ends[0]), linkage.spot_name(ends[1])];
                (pair(ends, along), self.lang.phrase(says::ROD_TENSION, &details))
            }
            Release::Tension(_) => (Vec::new(), self.lang.phrase(says::CORD_TENSION, &[name])),
            Release::Hinge { point, direction, .. } => {
                let own = linkage.faces.map_or(point, |faces| faces.0[1]);
                let details = [
                    name,
                    linkage.spot_name(own),
                    self.direction(sheet.direction(direction)),
                    linkage.spot_name(point),
                ];
                (across, self.lang.phrase(says::HINGE_FORCE, &details))
            }
            Release::Section(section, SectionForce::Moment) => {
                let point = sheet.system.bodies[section.body].points[section.station];
                // The piece before the section turns further than the one after, by the gap.
                let sides: Vec<usize> = linkage.links_at(point).gather();
                let turn =
                    |link: Option<usize>| link.map_or(sheet.whole(0), |link| linkage.links[link].turns[0]);
                let options = || sides.iter().copied().map(Some).chain([None]);
                let mut pairs = options().flat_map(|before| options().map(move |after| (before, after)));
                let (before, after) = pairs
                    .find(|pair| (turn(pair.0) - turn(pair.1) - linkage.gap(0)).vanishes())
                    .unwrap_or_else(|| {
                        let piece = linkage.links_of(section.body).next();
                        if section.after { (None, piece) } else { (piece, None) }
                    });
                let sides = [(before, 1), (after, -1)]
                    .map(|(link, sign)| Some(Lever::Turn(link?, sheet.whole(sign))));
                let on = |link: Option<usize>| {
                    link.map_or(self.lang.word(says::SUPPORT), |link| linkage.link_name(link, self.lang))
                };
                (
                    sides.into_iter().flatten().gather(),
                    self.lang.phrase(says::MOMENT_PAIR, &[name, on(before), on(after)]),
                )
            }
            Release::Section(_, force) => {
                let (faces, direction) = linkage.faces.unwrap_or(([0; 2], sheet.axis(0)));
                let kind =
                    self.lang.word(if force == SectionForce::Shear { says::SHEAR } else { says::AXIAL });
                let [before, after] = faces.map(|face| linkage.spot_name(face));
                (
                    across,
                    self.lang.phrase(
                        says::FORCE_PAIR,
                        &[kind, name, before, self.direction(-direction), after, self.direction(direction)],
                    ),
                )
            }
        };
        // Where it does not act at a point that has a name, its work is told by the opening itself.
        if linkage.release.is_none() || !(linkage.apply(&levers, 0) - linkage.gap(0)).vanishes() {
            levers = vec![Lever::Own(Quantity::Opening, sheet.whole(1))];
        }
        Some(Force::sought(self, index, "release".into(), levers, story))
    }
}
