//! The equation of virtual work, solved in symbols.

use alloc::vec::Vec;

use vw_algebra::{Expr, Symbol};
use vw_core::Gather;
use vw_core::equations::Target;
use vw_core::system::Question;

use super::elimination::solve_linear;
use super::{Exact, Variation};

/// What makes the work vanish in every virtual displacement.
pub struct Balance {
    /// The unknown loads, in terms of the givens and the coordinates.
    pub unknowns: Vec<(Symbol, Expr)>,
    /// The acceleration of each column, if the system is let go.
    pub acceleration: Option<Variation>,
    /// The force of friction at each rough joint, where the balance decides it.
    friction: Vec<Expr>,
    /// What must vanish besides: the equations for the coordinates and givens that are asked for.
    pub conditions: Vec<Expr>,
}

impl Exact {
    /// Solves δW = 0, with the inertial forces if the system is let go, for all that it is linear in.
    pub fn balance(&self) -> Option<&Balance> {
        self.balance.get_or_init(|| self.solve_balance()).as_ref()
    }

    fn solve_balance(&self) -> Option<Balance> {
        let system = self.mechanism.system();
        let basis = self.basis()?;
        let unknowns: Vec<Symbol> = (0..system.unknowns).map(|unknown| self.unknown(unknown)).gather();
        let modes = if system.accelerates() { &basis[..] } else { &[] };
        let forced = self.forced_acceleration()?;
        let roughs = &self.mechanism.equations().roughs;
        let mut equations = Vec::new();
        for displacement in &basis {
            let work = self.algebra.add(self.work(displacement), self.inertial_work(&forced, displacement));
            let (mut equation, known) = self.algebra.linear(work, &unknowns)?;
            equation.extend(roughs.iter().map(|rough| self.apply(&rough.slip, displacement)));
            equation.extend(modes.iter().map(|mode| self.inertial_work(mode, displacement)));
            equation.push(known);
            equations.push(equation);
        }
        let count = unknowns.len() + roughs.len() + modes.len();
        let (values, mut conditions) = solve_linear(&self.algebra, equations, count)?;
        conditions.retain(|condition| !condition.is_zero());
        let (friction, weights) = values[unknowns.len()..].split_at(roughs.len());
        let acceleration = self.mix(&[modes, &[forced]].concat(), weights)?;
        Some(Balance {
            friction: friction.to_vec(),
            acceleration: system.accelerates().then_some(acceleration),
            unknowns: unknowns.into_iter().zip(values).gather(),
            conditions,
        })
    }

    /// The work of friction and inertia, which are known only from the balance.
    fn passive_work(&self, displacement: &[Expr]) -> Option<Expr> {
        let roughs = &self.mechanism.equations().roughs;
        if roughs.is_empty() && !self.mechanism.system().accelerates() {
            return Some(Expr::ZERO);
        }
        let balance = self.balance()?;
        let rubs = roughs
            .iter()
            .zip(&balance.friction)
            .map(|(rough, &force)| self.algebra.mul(force, self.apply(&rough.slip, displacement)));
        let inertial =
            balance.acceleration.iter().map(|acceleration| self.inertial_work(acceleration, displacement));
        Some(self.algebra.sum(&rubs.chain(inertial).gather::<Vec<_>>()))
    }

    /// The work of the inertial forces -m a in a displacement.
    pub fn inertial_work(&self, acceleration: &[Expr], displacement: &[Expr]) -> Expr {
        let terms = self.mechanism.equations().inertias.iter().map(|inertia| {
            let [acceleration, shift] =
                [acceleration, displacement].map(|own| self.apply(&inertia.gradient, own));
            self.algebra.product(&[self.lower(inertia.amount), acceleration, shift])
        });
        self.algebra.neg(self.algebra.sum(&terms.gather::<Vec<_>>()))
    }

    /// The answer to a question in this pose. Coordinates and givens that are asked for stay as symbols;
    /// [`Self::roots`] has their values.
    pub fn answer(&self, question: usize) -> Option<Expr> {
        let algebra = &self.algebra;
        let target = &self.mechanism.equations().targets[question];
        let answer = match (self.mechanism.system().questions[question], target) {
            (Question::Unknown(unknown), _) => algebra.symbol(self.unknown(unknown)),
            (Question::Given(given), _) => algebra.symbol(self.given(given)),
            (Question::Coord(coord), _) => algebra.symbol(self.coord(coord)),
            (Question::Generalized(coord), _) => self.work(&self.tangent(coord)?),
            (Question::Delta(_, coord), Target::Measure(measure)) => {
                self.apply(measure, &self.tangent(coord)?)
            }
            (Question::Acceleration(_), Target::Measure(measure)) => {
                self.apply(measure, self.balance()?.acceleration.as_ref()?)
            }
            _ => {
                let opening = self.any_opening(question)?;
                algebra.neg(algebra.add(self.work(&opening), self.passive_work(&opening)?))
            }
        };
        if algebra.symbols_in(answer).iter().any(|symbol| symbol.0 >= self.unknown(0).0) {
            return algebra.substitute(answer, &self.balance()?.unknowns).defined();
        }
        answer.defined()
    }

    /// The coordinates and givens that are asked for, each in terms of those that are not.
    /// One that has no closed form is undefined.
    pub fn roots(&self) -> Vec<(Symbol, Expr)> {
        let sought = |question: &Question| match *question {
            Question::Given(given) => Some(self.given(given)),
            Question::Coord(coord) => Some(self.coord(coord)),
            _ => None,
        };
        let open: Vec<Symbol> = self.mechanism.system().questions.iter().filter_map(sought).gather();
        let balance = if open.is_empty() { None } else { self.balance() };
        self.solve_for(balance.map_or(Vec::new(), |balance| balance.conditions.clone()), open)
    }

    /// Solves `conditions` = 0 for the `open` symbols, one at a time.
    pub(super) fn solve_for(&self, mut conditions: Vec<Expr>, mut open: Vec<Symbol>) -> Vec<(Symbol, Expr)> {
        let algebra = &self.algebra;
        let mut roots: Vec<(Symbol, Expr)> = Vec::new();
        while let Some((condition, root)) = self.next_root(&conditions, &open) {
            conditions.remove(condition);
            open.retain(|&symbol| symbol != root.0);
            for expr in conditions.iter_mut().chain(roots.iter_mut().map(|root| &mut root.1)) {
                *expr = algebra.substitute(*expr, &[root]);
            }
            roots.push(root);
        }
        let unsolved: Vec<_> = open.into_iter().map(|symbol| (symbol, Expr::UNDEFINED)).gather();
        roots.iter_mut().for_each(|root| root.1 = algebra.substitute(root.1, &unsolved));
        [roots, unsolved].concat()
    }

    /// A condition that can be solved for an open symbol: the one whose root involves the fewest others.
    fn next_root(&self, conditions: &[Expr], open: &[Symbol]) -> Option<(usize, (Symbol, Expr))> {
        let mut found = Vec::new();
        for (index, &condition) in conditions.iter().enumerate() {
            found.extend(
                open.iter()
                    .filter_map(|&symbol| Some((index, (symbol, self.algebra.solve(condition, symbol)?)))),
            );
        }
        found.into_iter().min_by_key(|(_, root)| {
            open.iter().filter(|&&other| self.algebra.depends_on(root.1, other)).count()
        })
    }
}
