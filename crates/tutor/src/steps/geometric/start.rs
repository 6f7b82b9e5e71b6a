//! Where the chain of reasons may start.

use crate::steps::kinematics::{Cause, Lever, Linkage, Quantity};
use alloc::vec;
use alloc::vec::Vec;
use vw_core::expr::Slot;
use vw_core::system::Release;

/// The displacements that might be given to start from, the most natural first.
pub fn drivers<'s>(linkage: &Linkage<'s>, wanted: &[&[Lever<'s>]]) -> Vec<Quantity> {
    let (sheet, motion) = (linkage.sheet, &linkage.motions[0]);
    let turning = || (0..linkage.links.len()).filter(|&link| !linkage.links[link].turns[0].vanishes());
    let pivoted = |link: &usize| linkage.links[*link].spots.iter().any(|&spot| linkage.is_still(spot));
    let moves = |spot: &usize| !linkage.spots[*spot].moves[0].vanishes();
    let points = || (0..sheet.system.points.len()).filter(moves);
    let mut drivers = Vec::new();
    if let Some(coord) = motion.coord(sheet) {
        let angle = sheet.system.coords[coord].angle;
        let follows = |link: &usize| angle && linkage.links[*link].turns[0].abs().is_one();
        drivers.extend(turning().filter(pivoted).chain(turning()).filter(follows).map(Quantity::Turn));
        drivers
            .extend(points().filter(|&spot| linkage.size(spot).is_one()).chain(points()).map(Quantity::Size));
    } else {
        let own = match (motion.cause, linkage.release) {
            (Cause::Lift(rough), _) => {
                sheet.system.joints[sheet.mechanism.equations().roughs[rough].joint].support(sheet.system)
            }
            (_, Some(Release::Reaction { point, .. })) => Some(point),
            (_, Some(Release::Section(..))) => {
                let slides = |face: &usize| {
                    moves(face) && linkage.links_at(*face).all(|link| linkage.links[link].turns[0].is_zero())
                };
                linkage.faces.and_then(|faces| faces.0.into_iter().find(slides))
            }
            (_, Some(Release::Hinge { point, .. })) if linkage.is_still(point) => {
                linkage.faces.map(|faces| faces.0[1])
            }
            _ => None,
        };
        drivers
            .extend(own.filter(|spot| moves(spot) && linkage.axis_of(*spot).is_some()).map(Quantity::Size));
        let levers = || turning().filter(|link| pivoted(link) && !linkage.links[*link].wheel);
        let released = |link: &usize| {
            linkage
                .release
                .and_then(Release::body)
                .is_some_and(|body| linkage.links[*link].bodies.contains(&body))
        };
        let clamped = |link: &usize| matches!(linkage.release, Some(Release::ReactionCouple { point, .. }) if linkage.links[*link].spots.contains(&point));
        drivers.extend(
            levers().filter(|link| released(link) || clamped(link)).chain(levers()).map(Quantity::Turn),
        );
        if let Cause::Freedom(freedom) = motion.cause {
            drivers.extend(
                match sheet.mechanism.layout().columns
                    [sheet.mechanism.picked()[freedom - sheet.model.coords.len()]]
                {
                    Slot::Axis(point, _) => Some(point)
                        .filter(|&point| {
                            linkage.axis_of(point).is_some() || linkage.links_at(point).next().is_none()
                        })
                        .map(Quantity::Size),
                    Slot::Turn(wheel) => linkage.links_of(wheel).next().map(Quantity::Turn),
                },
            );
        }
        // A displacement can be given only if its direction is evident.
        let evident = |spot: &usize| {
            let supported =
                sheet.system.joints.iter().any(|joint| joint.support(sheet.system) == Some(*spot));
            moves(spot)
                && (supported
                    || sheet.system.space
                    || linkage.axis_of(*spot).is_some()
                    || linkage.links_at(*spot).next().is_none())
        };
        let faces = linkage.faces.into_iter().flat_map(|faces| faces.0);
        let loaded = wanted
            .iter()
            .copied()
            .flatten()
            .filter_map(|lever| if let Lever::Pull(spot, _) = lever { Some(*spot) } else { None });
        drivers.extend(faces.chain(loaded).filter(evident).map(Quantity::Size));
        drivers.extend(turning().filter(|&link| !linkage.links[link].wheel).map(Quantity::Turn));
        drivers.extend(points().filter(evident).map(Quantity::Size));
    }
    drivers.extend(turning().map(Quantity::Turn));
    if drivers.is_empty() {
        drivers.extend(points().map(Quantity::Size));
    }
    let mut distinct = vec![];
    drivers.into_iter().for_each(|driver| {
        if !distinct.contains(&driver) {
            distinct.push(driver)
        }
    });
    if distinct.is_empty() && linkage.release.is_some() {
        distinct.push(Quantity::Opening);
    }
    distinct
}
