//! `let`, `coord` and `point`.

use vw_core::expr::{Input, Kinds};
use vw_core::system::{Parameter, Point};

use crate::cursor::Cursor;
use crate::error::{Mistake, Result};
use crate::lexer::Kind;
use crate::reader::{Reader, limit, quantity};
use crate::scope::Role;
use crate::value::{Measure, Origin, Size, Value};
use crate::{Abbreviation, Dimension, MAX_POINTS, Named};

impl Reader<'_> {
    pub(super) fn parameter(&mut self, is_coord: bool, cursor: &mut Cursor) -> Result<()> {
        let name = cursor.name()?;
        cursor.sign('=')?;
        (self.context.declaring, self.context.before_range) = (true, true);
        let (start, tokens) = (cursor.at, cursor.rest());
        let mut value = self.expression(cursor)?;
        // Only a number with one unit says what to show it in: `atan(3 m/4 m)` does not.
        let words =
            tokens[..cursor.at - start].iter().filter(|token| matches!(token.kind, Kind::Word(..))).count();
        let unit = self.context.unit.take().filter(|unit| unit.1 == words).map(|unit| unit.0);
        let range = self.range(cursor, &mut value)?;
        cursor.end()?;
        if let Origin::Bare { at, .. } = value.origin {
            value.origin = Origin::Bare { at, named: true };
        }
        let uses_names = value.nodes.iter().any(|&node| self.graph.uses(node, Kinds::ANY));
        if !is_coord && (uses_names || value.size != Size::Scalar) {
            if let (Size::Scalar, Measure::Known(dimension)) = (value.size, value.measure) {
                let (name, node) = (name.text.into(), value.nodes[0]);
                self.model.abbreviations.push(Abbreviation { name, node, dimension });
            }
            return self.scope.bind(name, Role::Abbreviation, value);
        }

        let number = self.constant(self.scalar(&value)?, value.span)?;
        let parameter = Parameter { value: number, range, angle: value.origin == Origin::Angle };
        let (role, input, parameters, quantities) = if is_coord {
            let index = self.system.coords.len();
            (Role::Coord(index), Input::Coord(index), &mut self.system.coords, &mut self.model.coords)
        } else {
            let index = self.system.givens.len();
            (Role::Given(index), Input::Given(index), &mut self.system.givens, &mut self.model.givens)
        };
        parameters.push(parameter);
        quantities.push(quantity(name.text, name.span, unit));
        let measure = if value.measure == Measure::Any { self.inference.open() } else { value.measure };
        self.measures.push((role, measure));
        self.scope.bind(
            name,
            role,
            Value::scalar(self.graph.input(input).node, measure, value.origin, name.span),
        )
    }

    /// An optional `in LO .. HI`. It gives its dimension to a `value` written as `0`.
    fn range(&mut self, cursor: &mut Cursor, value: &mut Value) -> Result<Option<[f64; 2]>> {
        self.context.before_range = false;
        if !cursor.eat("in") {
            return Ok(None);
        }
        let low = self.expression(cursor)?;
        cursor.sign('…')?;
        let high = self.expression(cursor)?;
        let mut range = [0.0; 2];
        let angles = [&*value, &low, &high].iter().any(|value| value.origin == Origin::Angle);
        for (number, end) in range.iter_mut().zip([low, high]) {
            let node = if angles { self.angle(&end)? } else { self.scalar(&end)? };
            *number = self.constant(node, end.span)?;
            value.measure = self.agree(&end, value);
        }
        if angles {
            self.angle(value)?;
            value.origin = Origin::Angle;
        }
        if range[0] < range[1] {
            Ok(Some(range))
        } else {
            Err(low.span.to(high.span).error(Mistake::EmptyRange, &[]))
        }
    }

    pub(super) fn point_statement(&mut self, cursor: &mut Cursor) -> Result<()> {
        let name = cursor.name()?;
        let index = self.system.points.len();
        limit(index, MAX_POINTS, "point", name.span)?;
        let near = cursor.eat("near");
        if !near && !cursor.eat_sign('=') {
            return Err(cursor.expected(&["=", "near"]));
        }
        let value = self.expression(cursor)?;
        cursor.end()?;
        if !self.sized && matches!(value.size, Size::Plane | Size::Space) {
            (self.sized, self.system.space) = (true, value.size == Size::Space);
            if self.system.space {
                self.lift_flat_points();
            }
        }
        let at = self.model_vector(&value)?;
        self.known(&at, value.span)?;
        self.demand(&value, Measure::Known(Dimension::LENGTH));

        // Until a point settles it, all have lain in the xy plane.
        let size = if !self.sized {
            Size::Flat
        } else if self.system.space {
            Size::Space
        } else {
            Size::Plane
        };
        let nodes = self.graph.place(index, self.system.axes()).nodes();
        let place = Value {
            nodes,
            size,
            measure: Measure::Known(Dimension::LENGTH),
            origin: Origin::Other,
            span: name.span,
        };
        self.scope.bind(name, Role::Point(index), place)?;
        self.system.points.push(Point { at, near });
        self.model.points.push(Named { name: name.text.into(), span: cursor.since(0) });
        Ok(())
    }

    /// Makes the points that were read before the model was known to be in space move in z too.
    fn lift_flat_points(&mut self) {
        let graph = self.graph;
        self.scope.rebind_points(&|index, value| {
            value.nodes = graph.place(index, 3).nodes();
            value.size = Size::Space;
        });
    }

    /// `label A up`, or `label A none`.
    pub(super) fn label(&mut self, cursor: &mut Cursor) -> Result<()> {
        let point = self.point(cursor)?;
        let side = if cursor.eat("none") { None } else { Some(self.direction(cursor)?) };
        self.model.labels.push((point, side));
        Ok(())
    }
}
