//! Instantaneous centres.

use vw_core::Gather;

use super::shapes::SceneCentre;
use super::vector::{norm, perp, step};
use crate::views::PieceDisplacement;

/// Farther off than this many times the figure's size, a centre is at infinity: the piece only slides.
const FARTHEST: f64 = 1e6;

/// The centre that a piece turns about, found from the two outermost of its points that move.
/// `least` is the rotation below which it is taken to be at rest.
pub fn centre(piece: &PieceDisplacement, size: f64, least: f64) -> Option<SceneCentre> {
    let (first, moved) = (*piece.at.first()?, piece.displacements[0]);
    let turn = piece.rotation.abs();
    if turn <= least || norm(moved) > FARTHEST * size * turn {
        return None;
    }
    let moves = |pair: &(&[f64; 3], &[f64; 3])| norm(*pair.1) > 1e-9 * size * turn;
    let mut moving = piece.at.iter().zip(&piece.displacements).filter(moves).map(|pair| *pair.0);
    let from = [moving.next(), moving.next_back()].into_iter().flatten().gather();
    Some(SceneCentre { body: piece.body, at: step(first, perp(moved), 1.0 / piece.rotation), from })
}
