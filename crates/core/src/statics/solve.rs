//! Answers a system's questions.

use alloc::vec;
use alloc::vec::Vec;

use super::balance::{BALANCED, Balance};
use super::limits::Limits;
use super::search::Search;
use super::{Failure, Outcome, Solution};
use crate::Gather;
use crate::equations::Target;
use crate::linear::dot;
use crate::system::Question;
use crate::{Mechanism, State};

/// Once indeterminate answers have named this many parts between them, the rest name only a few.
const MAX_NAMED: usize = 20_000;

impl Mechanism {
    /// Answers the questions in the present pose, or at the equilibrium nearest to it if they ask
    /// for a coordinate or a given. It does not move this mechanism.
    pub fn solve(&self) -> Solution {
        self.search(false)
    }

    /// The same much sooner, from a hasty search. It takes the first equilibrium that it comes to,
    /// which is usually the nearest; it may miss one that is far off, and it lists none.
    pub fn solve_nearby(&self) -> Solution {
        self.search(true)
    }

    fn search(&self, hasty: bool) -> Solution {
        self.solve_after(&|solution| Search::new(self, hasty).map_or(Ok(()), |search| search.run(solution)))
    }

    /// The same without the search: coordinates and givens that are asked for must be right already.
    pub fn solve_in_place(&self) -> Solution {
        self.solve_after(&|solution| {
            self.balances()?;
            for (outcome, question) in solution.outcomes.iter_mut().zip(&self.system().questions) {
                match *question {
                    Question::Coord(coord) => *outcome = Outcome::Value(self.pose.coords[coord]),
                    Question::Given(given) => *outcome = Outcome::Value(self.givens()[given]),
                    _ => {}
                }
            }
            Ok(())
        })
    }

    fn solve_after(&self, locate: &dyn Fn(&mut Solution) -> Result<(), Failure>) -> Solution {
        let system = self.system();
        let mut solution = Solution {
            outcomes: vec![Outcome::Failed; system.questions.len()],
            failure: None,
            equilibria: Vec::new(),
            unknowns: vec![0.0; system.unknowns],
            accelerations: Vec::new(),
            mechanism: self.clone(),
        };
        solution.failure = locate(&mut solution).err();
        if solution.failure.is_none() {
            let mechanism = solution.mechanism.clone();
            let needs_balance = |question: &Question| {
                matches!(question, Question::Unknown(_) | Question::Release(_) | Question::Acceleration(_))
            };
            if system.questions.iter().any(needs_balance) {
                solution.failure = mechanism.answer_forces(&mut solution).err();
            }
            mechanism.answer_displacements(&mut solution);
        }
        for (outcome, target) in solution.outcomes.iter_mut().zip(&self.equations().targets) {
            match (&*outcome, target) {
                (_, Target::Refused(refusal)) => *outcome = Outcome::Refused(*refusal),
                (Outcome::Value(value), _) if !value.is_finite() => *outcome = Outcome::Singular,
                _ => {}
            }
        }
        solution
    }

    /// Whether the loads can be balanced in this pose, by some value of the unknowns.
    pub fn balances(&self) -> Result<(), Failure> {
        Limits::new(&Balance::new(&self.state(&[]))?).map(drop)
    }

    /// Values of the unknowns that balance the loads here, whatever cords and friction allow.
    pub(super) fn balancing_unknowns(&self) -> Vec<f64> {
        Balance::new(&self.state(&[])).map_or(Vec::new(), |balance| unknowns(&balance))
    }

    fn answer_forces(&self, solution: &mut Solution) -> Result<(), Failure> {
        let state = self.state(&[]);
        let balance = Balance::new(&state)?;
        solution.unknowns = unknowns(&balance);
        let limits = Limits::new(&balance)?;
        if self.system().accelerates() {
            solution.accelerations = balance.accelerations(&|share| match limits.outcome(share) {
                Outcome::Value(value) => value,
                _ => balance.value(share),
            });
        }
        let mut named = 0;
        for (index, question) in self.system().questions.iter().enumerate() {
            let quantity = match (question, &self.equations().targets[index]) {
                (Question::Unknown(unknown), _) => balance.multiplier(balance.unknown_rows.start + unknown),
                (Question::Release(_), Target::Gap(_)) => balance.released(index),
                (Question::Acceleration(_), Target::Measure(measure)) => balance.acceleration(measure),
                _ => continue,
            };
            solution.outcomes[index] = limits.outcome(&quantity);
            if let Outcome::Indeterminate(parts) = &mut solution.outcomes[index] {
                if named > MAX_NAMED {
                    *parts = parts[parts.len().saturating_sub(20)..].to_vec();
                }
                named += parts.len();
            }
        }
        Ok(())
    }

    fn answer_displacements(&self, solution: &mut Solution) {
        let questions = &self.system().questions;
        // A generalized force includes the unknown loads, so it is no better known than they are.
        let vague = questions.iter().zip(&solution.outcomes).find_map(|(question, outcome)| {
            match (question, outcome) {
                (Question::Unknown(_), Outcome::Value(_)) => None,
                (Question::Unknown(_), Outcome::Ranges(_)) => Some(Outcome::Indeterminate(Vec::new())),
                (Question::Unknown(_), _) => Some(outcome.clone()),
                _ => None,
            }
        });
        let mut state = None;
        for (index, question) in questions.iter().enumerate() {
            let (&Question::Delta(_, coord) | &Question::Generalized(coord)) = question else { continue };
            let state = state.get_or_insert_with(|| self.state(&solution.unknowns));
            solution.outcomes[index] = match (&self.equations().targets[index], &vague) {
                (Target::Measure(measure), _) => {
                    let measure = state.dense(measure);
                    per_unit(state, coord, &measure, state.metric().strength(&measure))
                }
                (_, Some(vague)) => vague.clone(),
                _ => per_unit(state, coord, &state.forces(), state.strength()),
            };
        }
    }
}

fn unknowns(balance: &Balance) -> Vec<f64> {
    balance.unknown_rows.clone().map(|row| balance.value(&balance.multiplier(row))).gather()
}

/// A covector, of about this `size`, on the tangent of a coordinate.
fn per_unit(state: &State, coord: usize, covector: &[f64], size: f64) -> Outcome {
    let Some(tangent) = state.tangent(coord).filter(|_| state.mechanism.is_moved_by(coord)) else {
        return Outcome::Singular;
    };
    let beyond = |motion: &[f64], tolerance| {
        dot(covector, motion).abs() > tolerance * size * state.metric().reach(motion)
    };
    if state.loose_followers().iter().any(|motion| beyond(motion, BALANCED)) {
        return Outcome::Loose;
    }
    Outcome::Value(if beyond(&tangent.0, 1e-14) { dot(covector, &tangent.0) } else { 0.0 })
}
