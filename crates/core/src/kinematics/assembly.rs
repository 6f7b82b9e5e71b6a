//! Finds the figure: the constraints place the `near` points, as close to their guesses as they can.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraints, Corrector, Scale, Task};
use crate::Gather;
use crate::equations::{Builder, Layout, Row};
use crate::expr::{Graph, Input, Kinds, Node, Slot};
use crate::labour::MAX_ELIMINATION;
use crate::linear::{add, jitter, minus};
use crate::mechanism::figure_inputs;
use crate::system::System;
use crate::{Fault, Mechanism, Part};

/// Further starts, for a guess that is poor or that lies on a line of symmetry.
const RESTARTS: usize = 12;

/// The columns in the figure, its scale, and the values of the nodes there. The branch of a `previous` assembly is kept.
pub(crate) fn assemble(
    graph: &Graph,
    system: &System,
    layout: &Layout,
    givens: &[f64],
    previous: Option<&Mechanism>,
) -> Result<(Vec<f64>, Scale, Vec<f64>), Fault> {
    let evaluate = |places: &[f64]| {
        let mut values = Vec::new();
        graph.evaluate(&mut values, &figure_inputs(system, layout, givens, places));
        values
    };
    let read = |nodes: &[Node], values: &[f64]| {
        let places: Vec<f64> = nodes.iter().map(|node| values[node.index()]).gather();
        match places.iter().position(|place| !place.is_finite()) {
            Some(column) => Err(Fault::Undefined(Part::Point(column / system.axes()))),
            None => Ok(places),
        }
    };
    let mut places = read(&layout.written, &evaluate(&vec![0.0; layout.columns.len()]))?;
    if system.points.iter().any(|point| point.near) {
        let scale = Scale::new(system, layout, &places, &evaluate(&places));
        let input = figure_inputs(system, layout, givens, &places);
        let mut rows = Builder::new(graph, system, layout, &input, scale.size).placing_rows()?;
        drop(input);
        rows.retain_mut(|row| in_figure(graph, layout, row));
        let near = |slot: &Slot| matches!(*slot, Slot::Axis(point, _) if system.points[point].near);
        let held: Vec<bool> = layout.columns.iter().map(|slot| !near(slot)).gather();
        let inputs = layout.columns.iter().map(|&slot| graph.input(Input::Near(slot)).node).gather();
        let constraints = &Constraints::new(graph, &rows, inputs, Kinds::NEAR);
        let task =
            Task { constraints, scale: &scale, order: &constraints.order, held: &held, persistent: true };
        let mut assembly = Assembly {
            task,
            corrector: Corrector::new(constraints),
            values: evaluate(&places),
            guess: &places,
        };
        assembly.corrector.echelon.allow(3 * MAX_ELIMINATION);
        let near = assembly.search(previous);
        if assembly.corrector.echelon.is_spent() {
            return Err(Fault::TooLaborious);
        }
        let near = near.map_err(|unmet| {
            let mut parts: Vec<Part> = unmet.into_iter().map(|row| rows[row].source).gather();
            parts.dedup();
            Fault::Unmet(parts)
        })?;
        places = read(&layout.figure, &evaluate(&near))?;
    }
    let values = evaluate(&places);
    let scale = Scale::new(system, layout, &places, &values);
    Ok((places, scale, values))
}

/// Rewrites a row as an equation in the `near` points, and tells whether it has any.
fn in_figure(graph: &Graph, layout: &Layout, row: &mut Row) -> bool {
    row.residual = layout.freeze(graph, row.residual);
    let gradient = graph.pull_back(&[(row.residual, Node::ONE)], Kinds::NEAR);
    row.gradient =
        gradient.into_iter().filter_map(|(input, node)| Some((layout.column_of(input)?, node))).gather();
    !row.gradient.is_empty()
}

struct Assembly<'a> {
    task: Task<'a>,
    corrector: Corrector,
    values: Vec<f64>,
    guess: &'a [f64],
}

impl Assembly<'_> {
    fn distance(&self, places: &[f64]) -> f64 {
        let offset = minus(places, self.guess);
        libm::sqrt(self.task.scale.metric.dot(&offset, &offset))
    }

    /// The nearest assembly, or the rows that could not be met.
    fn search(&mut self, previous: Option<&Mechanism>) -> Result<Vec<f64>, Vec<usize>> {
        if let Some(previous) = previous {
            let mut start = previous.figure().places.clone();
            for ((place, guess), &node) in start.iter_mut().zip(self.guess).zip(&previous.layout().written) {
                *place += guess - previous.in_figure(node);
            }
            if let Some(places) = self.settle(start) {
                return Ok(places);
            }
        }
        let mut best = self.settle(self.guess.to_vec());
        let mut unmet = self.corrector.unmet(self.task.constraints, self.task.scale);
        if unmet.is_empty() {
            unmet.extend(self.task.order);
        }
        let scale = self.task.scale;
        let restarts = if self.guess.len() > 400 { 2 } else { RESTARTS };
        for attempt in 1..=restarts {
            let radius = best.as_ref().map_or(0.03 * attempt as f64, |best| self.distance(best));
            if best.as_ref().is_some_and(|best| scale.metric.apart(best, self.guess) < 0.035 * scale.grain) {
                break;
            }
            let scatter =
                |(column, guess)| guess + radius * scale.size * jitter(attempt * self.guess.len() + column);
            if let Some(found) = self.settle(self.guess.iter().enumerate().map(scatter).gather())
                && best.as_ref().is_none_or(|_| self.distance(&found) < 0.999 * radius)
            {
                best = Some(found);
            }
        }
        best.ok_or(unmet)
    }

    /// Solves from `places`, then slides along whatever is left free, towards the guess.
    fn settle(&mut self, mut places: Vec<f64>) -> Option<Vec<f64>> {
        let Task { held, scale, .. } = self.task;
        (0..held.len()).filter(|&column| held[column]).for_each(|column| places[column] = self.guess[column]);
        if !self.corrector.correct(self.task, &mut self.values, &mut places) {
            return None;
        }
        let mut fraction = 1.0;
        for _ in 0..40 {
            let wanted = minus(self.guess, &places);
            if scale.metric.reach(&wanted) < 1e-12 || self.corrector.echelon.is_spent() {
                break;
            }
            self.corrector.evaluate(self.task.constraints, &mut self.values, &places);
            let mut slide = self.corrector.first_order(self.task, &wanted).to_vec();
            add(&mut slide, 1.0, &wanted);
            if fraction * scale.metric.reach(&slide) < 1e-9 {
                break;
            }
            let mut trial = places.clone();
            add(&mut trial, fraction, &slide);
            let met = self.corrector.correct(self.task, &mut self.values, &mut trial);
            if met
                && self.distance(&trial)
                    < self.distance(&places) - 1e-6 * fraction * scale.metric.dot(&slide, &slide)
            {
                places = trial;
            } else {
                fraction /= 4.0;
            }
        }
        Some(places)
    }
}
