//! How a centre is named and accounted for.

use super::{Argument, Centre};
use crate::notation::{Letter, Math, Role};
use crate::steps::kinematics::Quantity;
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::wording::displacements as says;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use vw_core::system::{Joint, Release};
use vw_language::Dimension;

impl<'s> Argument<'s> {
    /// Whether a spot that is at rest has only a roller or a slider to hold it.
    pub(super) fn is_on_track(&self, spot: usize) -> bool {
        let linkage = self.linkage();
        let on_track = |joint: &Joint| matches!(*joint, Joint::Track { point, .. } if point == spot);
        linkage.sheet.system.joints.iter().any(on_track)
            && !linkage.links_at(spot).any(|link| linkage.rests(link))
    }

    /// Tells the centre from which a spot's direction is known.
    pub(super) fn tell_aim(
        &self,
        setting: &Setting<'s>,
        page: &mut Page,
        spot: usize,
        told: &mut Vec<usize>,
    ) {
        if let Some(link) = self.aimed[spot].flatten().filter(|_| !self.linkage().is_still(spot)) {
            self.tell_centre(setting, page, link, told);
        }
    }

    pub(super) fn tell_centre(
        &self,
        setting: &Setting<'s>,
        page: &mut Page,
        link: usize,
        told: &mut Vec<usize>,
    ) {
        let linkage = self.linkage();
        let Some(centre) = self.centres[link].filter(|_| !told.contains(&link)) else { return };
        if let Centre::Normals(spots) = centre {
            spots.into_iter().for_each(|spot| self.tell_aim(setting, page, spot, told));
        }
        told.push(link);

        let mut details = vec![
            linkage.link_name(link, setting.lang),
            Math::letter(self.centre_letter(link), 0.0).about(self.centre_part(link), Role::Plain).into(),
            setting.sense(linkage.links[link].turns[0].number()),
        ];
        let wording = match centre {
            Centre::Pivot(spot) if self.is_on_track(spot) => says::PIVOT_ON_TRACK,
            Centre::Pivot(_) => says::PIVOT,
            Centre::Contact => says::CONTACT,
            Centre::Normals(spots) => {
                details.extend(spots.map(|spot| self.aim(setting, spot)));
                says::NORMALS
            }
            Centre::Translation => says::TRANSLATION,
        };
        page.paragraph(wording, &details);
    }

    /// "B moves along its track".
    pub(super) fn aim(&self, setting: &Setting<'s>, spot: usize) -> Phrase {
        let (linkage, lang) = (self.linkage(), setting.lang);
        let (name, joints) = (linkage.spot_name(spot), &linkage.sheet.system.joints);
        let on_track = |joint: &Joint| matches!(*joint, Joint::Track { point, .. } if point == spot);
        let released = matches!(linkage.release, Some(Release::Reaction { point, .. }) if point == spot);
        match (
            self.aimed[spot].flatten(),
            linkage
                .axis_of(spot)
                .and(linkage.heading(spot))
                .filter(|_| !linkage.spots[spot].moves[0].vanishes()),
        ) {
            (Some(link), _) if self.centres[link] == Some(Centre::Translation) => {
                lang.phrase(says::MOVES_WITH, &[name, linkage.link_name(link, lang)])
            }
            (Some(link), _) => lang.phrase(
                says::MOVES_ROUND,
                &[
                    name,
                    Math::letters(vec![self.centre_letter(link), linkage.spots[spot].letter.clone()], 0.0)
                        .into(),
                ],
            ),
            _ if linkage.sleeves.iter().any(|sleeve| sleeve.1 == spot) => {
                lang.phrase(says::MOVES_THROUGH, &[name])
            }
            (_, heading) if joints.iter().any(on_track) && !released => match heading {
                Some(heading) => {
                    lang.phrase(says::MOVES_STRAIGHT_ON_TRACK, &[name, setting.direction(heading)])
                }
                None => lang.phrase(says::MOVES_ON_TRACK, &[name]),
            },
            (_, Some(heading)) => lang.phrase(says::MOVES, &[name, setting.direction(heading)]),
            _ => lang.phrase(says::MOVES_AS_ALLOWED, &[name]),
        }
    }

    /// The spot that a link's centre falls on: one of its own, or any point of the model.
    pub(super) fn pivot(&self, link: usize) -> Option<usize> {
        let linkage = self.linkage();
        let (own, base) = (&linkage.links[link], &linkage.spots[linkage.links[link].spots[0]]);
        let is_centre = |&spot: &usize| {
            (base.moves[0] + (linkage.spots[spot].at - base.at).perp() * own.turns[0]).is_zero()
        };
        own.spots.iter().copied().chain(0..linkage.sheet.system.points.len()).find(is_centre)
    }

    pub(super) fn centre_part(&self, link: usize) -> String {
        let own = || crate::steps::part("centre:", self.linkage().links[link].bodies[0]);
        self.pivot(link).map_or_else(own, |spot| self.linkage().spots[spot].part.clone())
    }

    pub(super) fn centre_letter(&self, link: usize) -> Letter {
        if let Some(spot) = self.pivot(link) {
            return self.linkage().spots[spot].letter.clone();
        }
        let number = self.lettered.iter().position(|&own| own == link).filter(|_| self.lettered.len() > 1);
        let number = number.map_or(String::new(), |index| (index + 1).to_string());
        Letter::named(&[self.linkage().sheet.free_letter(&crate::steps::CENTRE_LETTERS), &number].concat())
    }

    /// The distance of a spot from its link's centre, by name and written out.
    pub(super) fn distance(&self, link: usize, spot: usize) -> (Math, Math) {
        let linkage = self.linkage();
        let length = linkage.size(spot) / self.variations.value(Quantity::Turn(link), 0);
        let letters = vec![self.centre_letter(link), linkage.spots[spot].letter.clone()];
        let parts = [self.centre_part(link), linkage.spots[spot].part.clone()].join(" ");
        (
            Math::letters(letters, length.number()).about(parts, Role::Plain),
            linkage.sheet.measured(length, Dimension::LENGTH),
        )
    }
}
