//! Where the points and wheels are, in symbols.

use alloc::vec::Vec;

use vw_algebra::{Expr, Role};
use vw_core::Gather;
use vw_core::equations::{Condition, Row};
use vw_core::expr::{Input, Kinds, Slot};

use vw_core::system::Point;

use super::Exact;

/// With more `near` points than this, formulas would be of no use to a reader.
const MAX_NEAR_POINTS: usize = 3;

impl Exact {
    /// A coordinate's value in the figure, as the round number that was written. It stays a number, since
    /// what was built in there (a spring's natural length, say) does not follow the coordinate.
    pub(super) fn start(&self, coord: usize) -> Option<Expr> {
        let algebra = &self.algebra;
        let parameter = self.mechanism.system().coords[coord];
        let decimal = |value: f64| {
            (0..12).find_map(|places| {
                let digits = value * libm::pow(10.0, places.into());
                let round =
                    (digits - libm::round(digits)).abs() <= 1e-13 * digits.abs() && digits.abs() < 1e9;
                round.then(|| algebra.decimal(libm::round(digits) as i128, -places))
            })
        };
        let degrees = decimal(parameter.value.to_degrees()).filter(|_| parameter.angle);
        let angle = degrees.map(|degrees| algebra.product(&[degrees, algebra.pi(), algebra.ratio(1, 180)]));
        angle.or_else(|| decimal(parameter.value))
    }

    /// A column's value: a point's coordinate, or how far a wheel has turned since the figure.
    pub fn place(&self, column: usize) -> Expr {
        let layout = self.mechanism.layout();
        match (layout.formulas[column], layout.columns[column]) {
            (Some(formula), _) => self.lower(formula),
            (None, Slot::Turn(wheel)) => self.turn(wheel, column).into(),
            (None, Slot::Axis(point, axis)) => match self.mechanism.system().points[point] {
                Point { near: true, .. } => {
                    self.near.iter().find(|near| near.0 == column).map(|near| near.1).into()
                }
                _ if self.near.is_empty() => Expr::UNDEFINED,
                Point { at, .. } => self.lower(at[usize::from(axis)]),
            },
        }
    }

    /// An expression with the coordinates at their values in the figure.
    pub(super) fn in_figure(&self, expr: Expr) -> Expr {
        let start = |coord| (self.coord(coord), self.start(coord).into());
        self.algebra
            .substitute(expr, &(0..self.mechanism.system().coords.len()).map(start).gather::<Vec<_>>())
    }

    /// Solves for the `near` points if each is on a line, as the slider of a slider-crank is. A point that
    /// is placed by two circles has a formula too, but no book would print it.
    pub(super) fn place_near_points(&mut self) {
        let mechanism = self.mechanism.clone();
        let (system, rows) = (mechanism.system(), &mechanism.equations().rows);
        let points: Vec<usize> = (0..system.points.len()).filter(|&point| system.points[point].near).gather();
        let on_line = |&point: &usize| rows.iter().any(|row| row.condition == Condition::OnLine(point));
        if !(1..=MAX_NEAR_POINTS).contains(&points.len()) || !points.iter().all(on_line) {
            return;
        }
        let mut open = Vec::new();
        for column in points.iter().flat_map(|point| point * system.axes()..(point + 1) * system.axes()) {
            let symbol = self.algebra.declare("", Role::Parameter, mechanism.pose().places[column]);
            self.near.push((column, self.algebra.symbol(symbol)));
            open.push(symbol);
        }
        let places = |row: &&Row| {
            matches!(row.condition, Condition::Distance(..) | Condition::OnLine(_))
                && !mechanism.graph().uses(row.residual, Kinds::NEAR)
                && row.gradient.iter().any(|entry| self.near.iter().any(|near| near.0 == entry.0))
        };
        let conditions = rows.iter().filter(places).map(|row| self.lower(row.residual)).gather();
        let roots = self.solve_for(conditions, open);
        self.near.iter_mut().for_each(|near| near.1 = self.algebra.substitute(near.1, &roots));
        self.lowered.take();
    }

    /// The turn of a wheel is read from a point that it carries, or else summed from constant ratios.
    fn turn(&self, wheel: usize, column: usize) -> Option<Expr> {
        let (algebra, mechanism) = (&self.algebra, &self.mechanism);
        let (layout, points) = (mechanism.layout(), &mechanism.system().bodies[wheel].points);
        let coords = 0..mechanism.system().coords.len();
        if coords.is_empty() {
            return Some(Expr::ZERO);
        }
        let heading = |point, place: &dyn Fn(usize) -> Expr| {
            let along = |axis| [point, points[0]].map(|point| place(layout.column(Slot::Axis(point, axis))));
            let [x, y] = [0, 1].map(along).map(|[point, centre]| algebra.sub(point, centre));
            move |turn: f64| algebra.arg(x, y, turn + libm::atan2(algebra.value(y), algebra.value(x)))
        };
        for &point in &points[1..] {
            let before = heading(point, &|column| self.lower(layout.figure[column]))(0.0);
            let now = heading(point, &|column| self.place(column));
            let missing = mechanism.pose().places[column] + algebra.value(before) - algebra.value(now(0.0));
            if let Some(turn) = algebra.sub(now(missing), before).defined() {
                return Some(turn);
            }
        }
        // The ratios may in their turn depend on the turn, which is then left undefined.
        let node = mechanism.graph().input(Input::Place(Slot::Turn(wheel))).node;
        self.lowered.borrow_mut().resize(mechanism.graph().size(), None);
        self.lowered.borrow_mut()[node.index()] = Some(Expr::UNDEFINED);
        let followers = self.eliminate(&|column| layout.formulas[column].is_none())?;
        let mut terms = Vec::new();
        for coord in coords.clone() {
            let ratio = self.follow(coord, &followers)?[column];
            if coords.clone().any(|other| algebra.depends_on(ratio, self.coord(other))) {
                return None;
            }
            terms
                .push(algebra.mul(ratio, algebra.sub(algebra.symbol(self.coord(coord)), self.start(coord)?)));
        }
        Some(algebra.sum(&terms))
    }
}
