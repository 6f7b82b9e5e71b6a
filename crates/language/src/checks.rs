//! Checks that a value is what its place needs: a number or a vector, a dimension, an angle.

use vw_core::expr::{Input, Kinds, Node, Triple};

use crate::Dimension;
use crate::error::{Mistake, Result, Span};
use crate::reader::Reader;
use crate::value::{Measure, Origin, Size, Value};

impl Reader<'_> {
    pub fn scalar(&self, value: &Value) -> Result<Node> {
        if value.size == Size::Scalar {
            Ok(value.nodes[0])
        } else {
            Err(value.span.error(Mistake::NeedScalar, &[]))
        }
    }

    pub fn vector(&self, value: &Value) -> Result<Triple> {
        if value.size == Size::Scalar {
            Err(value.span.error(Mistake::NeedVector, &[]))
        } else {
            Ok(value.nodes)
        }
    }

    /// A vector with as many components as the model's points.
    pub fn model_vector(&self, value: &Value) -> Result<Triple> {
        match (value.size, self.system.space) {
            (Size::Plane, true) | (Size::Space, false) => Err(value.span.error(Mistake::MixedSpace, &[])),
            _ => self.vector(value),
        }
    }

    pub fn quantity(&mut self, value: &Value, dimension: Dimension) -> Result<Node> {
        self.demand(value, Measure::Known(dimension));
        self.scalar(value)
    }

    /// The common dimension of two values. If there is none, the one without a unit is blamed.
    pub fn agree(&mut self, value: &Value, other: &Value) -> Measure {
        let bare = |value: &Value| matches!(value.origin, Origin::Bare { .. });
        if bare(other) && !bare(value) {
            self.demand(other, value.measure)
        } else {
            self.demand(value, other.measure)
        }
    }

    pub fn demand(&mut self, value: &Value, needed: Measure) -> Measure {
        self.inference.unify(value.measure, needed).unwrap_or_else(|dimensions| {
            let [found, needed] = dimensions.map(|dimension| self.model.units.compose(dimension).symbol);
            let [found, needed] =
                [&found, &needed].map(|symbol| if symbol.is_empty() { "1" } else { symbol.as_str() });
            let error = match (self.context.hidden, value.origin) {
                (Some((_, unit)), _) => value.span.error(Mistake::DimensionHidden, &[found, needed, unit]),
                (_, Origin::Bare { at, .. }) => at.error(Mistake::NoUnit, &[needed]),
                _ => value.span.error(Mistake::Dimension, &[found, needed]),
            };
            // One to a line: the rest would follow from it.
            if self.mismatches.len() < 50
                && self.mismatches.iter().all(|other| other.span.line != error.span.line)
            {
                self.mismatches.push(*error);
            }
            Measure::Any
        })
    }

    pub fn angle(&mut self, value: &Value) -> Result<Node> {
        let node = self.quantity(value, Dimension::NONE)?;
        match value.origin {
            Origin::Bare { at, .. } => return Err(at.error(Mistake::BareAngle, &[])),
            // This is how `coord phi = 0` turns out to be an angle.
            Origin::Zero | Origin::Angle => {
                for input in self.graph.inputs(&[node], Kinds::GIVEN | Kinds::COORD) {
                    let (parameter, quantity) = match input {
                        Input::Given(given) => (&mut self.system.givens[given], &self.model.givens[given]),
                        Input::Coord(coord) => (&mut self.system.coords[coord], &self.model.coords[coord]),
                        _ => continue,
                    };
                    parameter.angle |= parameter.value == 0.0 && quantity.unit.symbol.is_empty();
                }
            }
            Origin::Other => {}
        }
        Ok(node)
    }

    /// Refuses an unknown where only a load may have one.
    pub fn known(&self, nodes: &[Node], span: Span) -> Result<()> {
        match self.graph.inputs(nodes, Kinds::UNKNOWN)[..] {
            [Input::Unknown(unknown), ..] => {
                let name = &self.model.unknowns[unknown].name;
                match self.context.hidden.filter(|hidden| hidden.1 == name) {
                    Some((word, _)) => Err(word.error(Mistake::UnknownHidden, &[name])),
                    None => Err(span.error(Mistake::MisplacedUnknown, &[name])),
                }
            }
            _ => Ok(()),
        }
    }

    pub fn plane_only(&self, word: &str, span: Span) -> Result<()> {
        if self.system.space { Err(span.error(Mistake::PlaneOnly, &[word])) } else { Ok(()) }
    }
}
