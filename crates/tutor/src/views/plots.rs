//! Curves: an answer or the potential energy along a freedom, and influence lines.

use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::system::{Question, Shape};
use vw_core::{Displacement, Mechanism, Outcome};

use crate::{Problem, freedoms};

const SAMPLES: usize = 121;

/// A point of an influence line.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ordinate {
    pub at: [f64; 3],
    /// The force asked for, under a unit load straight down at this place.
    pub value: f64,
}

/// A freedom's value, then a value there or none. With friction, the two ends of a range.
pub type Sample = Vec<Option<f64>>;

impl Problem {
    /// Visits a freedom's range from the present pose outwards, first up and then down, for as
    /// far as the mechanism goes. `visit` gets the pose before, and the mechanism in the new one.
    fn sweep(
        &self,
        freedom: usize,
        visit: &mut dyn FnMut(Option<&Mechanism>, &Mechanism) -> Sample,
    ) -> Vec<Sample> {
        let [low, high] = self.freedom_range(freedom);
        let count = self.mechanism.affords(SAMPLES, 40);
        if count < 10 {
            return Vec::new();
        }
        let place = |index: usize| low + (high - low) * index as f64 / (count - 1) as f64;
        let mut samples: Vec<Sample> = (0..count).map(|index| vec![Some(place(index)), None]).gather();
        let middle =
            (0..count).take_while(|&index| place(index) < freedoms::value(&self.mechanism, freedom)).count();
        for indices in [&mut (middle..count) as &mut dyn Iterator<Item = usize>, &mut (0..middle).rev()] {
            let (mut mechanism, mut before) = (self.mechanism.clone(), None);
            for index in indices {
                if (freedoms::set(&mut mechanism, freedom, place(index)) - place(index)).abs()
                    > 1e-6 * (high - low)
                {
                    break;
                }
                samples[index].truncate(1);
                samples[index].extend(visit(before.as_ref(), &mechanism));
                before = Some(mechanism.clone());
            }
        }
        samples
    }

    /// An answer along a freedom. There is none where the questions choose their own position.
    pub fn curve(&self, question: usize, freedom: usize) -> Vec<Sample> {
        if self
            .model
            .system
            .questions
            .iter()
            .any(|question| matches!(question, Question::Coord(_) | Question::Given(_)))
        {
            return Vec::new();
        }
        self.sweep(freedom, &mut |_, mechanism| match mechanism.solve().outcomes[question] {
            Outcome::Value(value) => vec![Some(value)],
            Outcome::Ranges(ref ranges) => {
                ranges[0].iter().map(|&end| end.is_finite().then_some(end)).gather()
            }
            _ => vec![None],
        })
    }

    /// Minus the work of the loads along a freedom, from the present pose, with the unknowns as
    /// they are shown. For conservative loads that is the potential energy.
    pub fn potential(&self, freedom: usize) -> Vec<Sample> {
        let unknowns = self.unknowns();
        let mut energy = 0.0;
        self.sweep(freedom, &mut |before, mechanism| {
            let from = before.unwrap_or(&self.mechanism);
            let way = Displacement(
                mechanism.pose().places.iter().zip(&from.pose().places).map(|(to, from)| to - from).gather(),
            );
            let work = [from, mechanism].map(|end| end.state(&unknowns).work(&way));
            energy = if before.is_some() { energy } else { 0.0 } - (work[0] + work[1]) / 2.0;
            vec![energy.is_finite().then_some(energy)]
        })
    }

    /// The influence line of a released force, which is the released structure's displaced shape:
    /// one polyline for each rigid piece that can carry a load. There is none if it is indeterminate.
    pub fn influence(&self, question: usize) -> Vec<Vec<Ordinate>> {
        let state = self.mechanism.state(&[]);
        let Some(opening) = self.is_release(question).then(|| state.opening(question)).flatten() else {
            return Vec::new();
        };
        let (up, free) = (self.model.system.axes() - 1, state.unresisted());
        let sinks = |&point: &usize| {
            free.iter()
                .any(|motion| self.mechanism.point(&motion.0, point)[up].abs() > 1e-7 * self.mechanism.size())
        };
        let mut pieces = self.displacement(&state, &opening, Some(question)).pieces;
        pieces.retain(|piece| {
            !matches!(self.model.system.bodies[piece.body].shape, Shape::Wheel { .. })
                && !piece.points.iter().any(sinks)
        });
        let ordinate = |(&at, moved): (&[f64; 3], &[f64; 3])| Ordinate { at, value: moved[up] };
        pieces.iter().map(|piece| piece.at.iter().zip(&piece.displacements).map(ordinate).gather()).gather()
    }
}
