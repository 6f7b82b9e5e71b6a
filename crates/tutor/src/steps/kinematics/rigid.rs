//! Bodies that can only move as one.

use super::linkage::{Link, Linkage};
use crate::notation::Letter;
use alloc::vec;
use alloc::vec::Vec;
use vw_core::Gather;
use vw_core::system::Joint;

/// The name of a larger part is cut short.
const MAX_LETTERS: usize = 7;

impl Linkage<'_> {
    /// Joins the links that are welded, that share two points, or that form a triangle.
    pub(super) fn merge(&mut self) {
        while let Some(group) = self.rigid_group() {
            for &other in group[1..].iter().rev() {
                let Link { bodies, spots, .. } = self.links.remove(other);
                let link = &mut self.links[group[0]];
                link.bodies.extend(bodies);
                spots.into_iter().for_each(|spot| {
                    if !link.spots.contains(&spot) {
                        link.spots.push(spot)
                    }
                });
                link.letters = link.spots.iter().map(|&spot| self.spots[spot].letter.clone()).gather();
                if let [first, second, .., last] = &link.letters[..]
                    && link.letters.len() > MAX_LETTERS
                {
                    link.letters =
                        alloc::vec![first.clone(), second.clone(), Letter::upright("…"), last.clone()];
                }
                link.wheel = false;
            }
        }
    }

    /// Links in ascending order that can only move as one.
    pub(super) fn rigid_group(&self) -> Option<Vec<usize>> {
        let links = &self.links;
        let shared = |a: usize, b: usize| {
            links[a].spots.iter().copied().filter(move |spot| links[b].spots.contains(spot))
        };
        let alike = |a: usize, b: usize| {
            shared(a, b).next().is_some()
                && links[a].turns.iter().zip(&links[b].turns).all(|(&a, &b)| (a - b).vanishes())
        };
        for a in 0..links.len() {
            for b in (a + 1..links.len()).filter(|&b| alike(a, b)) {
                let welds = |joint: &Joint| matches!(joint, Joint::Weld { point, .. } if shared(a, b).any(|spot| spot == *point));
                if shared(a, b).count() > 1 || self.sheet.system.joints.iter().any(welds) {
                    return Some(vec![a, b]);
                }
                let corner = |a, b| shared(a, b).next().map(|spot| self.spots[spot].at);
                let closes = |&c: &usize| match (corner(a, b), corner(b, c), corner(c, a)) {
                    (Some(p), Some(q), Some(r)) => !(q - p).cross(r - p).vanishes(),
                    _ => false,
                };
                if let Some(c) = (b + 1..links.len()).filter(|&c| alike(a, c)).find(closes) {
                    return Some(vec![a, b, c]);
                }
            }
        }
        None
    }
}
