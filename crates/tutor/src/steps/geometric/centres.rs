//! What can be seen before any size is known: the directions of points, and the centres of links.

use vw_core::system::Joint;

use super::{Argument, Centre};
use crate::steps::kinematics::{Lever, Reason};

impl Argument<'_> {
    /// A point whose direction one joint decides, a particle, or the hub of a loose pulley.
    pub(super) fn aim_at_joints(&mut self) {
        let linkage = &self.variations.linkage;
        for tie in self.ties.iter().filter(|tie| !tie.opens()) {
            let mut moving = tie.levers.iter().filter(|lever| match **lever {
                Lever::Pull(spot, _) => !linkage.is_still(spot),
                Lever::Turn(link, _) => !linkage.links[link].turns[0].is_zero(),
                Lever::Own(..) => true,
            });
            if let (Some(&Lever::Pull(spot, _)), None) = (moving.next(), moving.next()) {
                self.aimed[spot] = Some(None);
            }
        }
        for (spot, aim) in self.aimed[..linkage.sheet.system.points.len()].iter_mut().enumerate() {
            let hub = |link: usize| linkage.links[link].wheel && linkage.links[link].spots[0] == spot;
            let evident = linkage.axis_of(spot).is_some()
                || linkage.is_still(spot)
                || linkage.motions[0].coord(linkage.sheet).is_some();
            if evident && linkage.links_at(spot).all(hub) {
                *aim = Some(None);
            }
        }
    }

    /// Finds one more centre, and with it the directions of that link's spots.
    pub(super) fn find_centre(&mut self) -> bool {
        let open = (0..self.centres.len())
            .filter(|&link| self.centres[link].is_none() && !self.linkage().rests(link));
        // A fixed pivot is the plainest reason, so those come first.
        let found = open
            .filter_map(|link| Some((link, self.centre_of(link)?)))
            .min_by_key(|own| matches!(own.1, Centre::Normals(_)));
        let Some((link, centre)) = found else { return false };
        self.centres[link] = Some(centre);
        for spot in self.linkage().links[link].spots.clone() {
            self.aimed[spot] = self.aimed[spot].or(Some(Some(link)));
            if centre != Centre::Translation {
                self.variations.carriers[spot] = self.variations.carriers[spot].or(Some(link));
            }
        }
        true
    }

    fn centre_of(&self, link: usize) -> Option<Centre> {
        let linkage = self.linkage();
        let own = &linkage.links[link];
        let aimed = || {
            own.spots.iter().copied().filter(|&spot| self.aimed[spot].is_some() && !linkage.is_still(spot))
        };
        if own.turns[0].is_zero() {
            return aimed().next().map(|_| Centre::Translation);
        }
        if own.turns[0].vanishes() {
            return None;
        }
        let held = |spot: usize| {
            let supported = linkage
                .sheet
                .system
                .joints
                .iter()
                .any(|joint| joint.support(linkage.sheet.system) == Some(spot));
            supported
                || self.aimed[spot].is_some()
                || linkage.links_at(spot).any(|other| linkage.rests(other) || self.centres[other].is_some())
        };
        let still = || own.spots.iter().copied().filter(|&spot| linkage.is_still(spot));
        if let Some(spot) = still().find(|&spot| held(spot)) {
            return Some(Centre::Pivot(spot));
        }
        let rolls = |(joint, kind): (usize, &Joint)| {
            let mut ties = self.ties.iter().filter(|tie| tie.reason == Reason::Joint(joint));
            matches!(kind, Joint::Roll { wheel, .. } if own.bodies.contains(wheel))
                && ties.all(|tie| !tie.opens())
        };
        if linkage.sheet.system.joints.iter().enumerate().any(rolls) {
            return Some(Centre::Contact);
        }
        let crosses =
            |a: usize, b: usize| !linkage.spots[a].moves[0].cross(linkage.spots[b].moves[0]).vanishes();
        let pair = aimed().find_map(|first| Some([first, aimed().find(|&second| crosses(first, second))?]));
        // At a dead centre one of the two is the centre itself.
        let resting = || {
            let spot = aimed().find(|&spot| linkage.spots[spot].moves[0].vanishes())?;
            Some([aimed().find(|&other| other != spot)?, spot])
        };
        pair.or_else(resting).filter(|_| !self.plain[link]).map(Centre::Normals)
    }
}
