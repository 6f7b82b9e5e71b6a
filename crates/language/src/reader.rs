//! Reads a whole model, in passes: names, bodies, welds, joints and loads, questions.
//!
//! So a name has to be declared before it is used, but the other statements may come in any order.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::expr::{Graph, Input, Kinds, Node};
use vw_core::system::{Load, System};

use crate::cursor::{Cursor, Line};
use crate::error::{Error, Mistake, Result, Span};
use crate::lexer::{Kind, tokens};
use crate::scope::{Role, Scope, alike};
use crate::statements::{STATEMENTS, Shapes};
use crate::value::{Inference, Measure, Origin, Value};
use crate::{Dimension, MAX_TEXT, MAX_UNKNOWNS, Model, Quantity, Unit};

/// After this many errors, more would not help.
const MAX_ERRORS: usize = 20;

/// What has been read so far.
pub(crate) struct Reader<'g> {
    pub graph: &'g Graph,
    pub system: System,
    pub model: Model,
    pub scope: Scope,
    pub inference: Inference,
    pub shapes: Shapes,
    /// The dimension of each given, coordinate and unknown, which may be inferred only later.
    pub measures: Vec<(Role, Measure)>,
    /// Whether a point has settled the number of coordinates.
    pub sized: bool,
    /// Errors in dimensions count only if the model turns out to have units.
    pub mismatches: Vec<Error>,
    pub errors: Vec<Error>,
    /// The canonical name and the line of each answer.
    pub answers: Vec<(String, u32)>,
    pub section_points: usize,
    pub context: Context,
    values: Vec<f64>,
}

/// About the statement in hand.
#[derive(Default)]
pub(crate) struct Context {
    /// In a `let` or `coord`, a word after a number is a unit even if it is also a name.
    pub declaring: bool,
    /// An `in` could still start a range.
    pub before_range: bool,
    pub constraint: bool,
    pub depth: usize,
    /// What will become its [`Statement`](crate::Statement).
    pub brief: String,
    pub sizes: Vec<String>,
    /// The unit last written, and how many words it has.
    pub unit: Option<(Unit, usize)>,
    /// A unit that was last read as a name.
    pub hidden: Option<(Span, &'static str)>,
}

/// Reads a model. It comes back unless an error makes the whole of it doubtful.
pub fn read(text: &str) -> (Option<Model>, Vec<Error>) {
    let start = Span { line: 1, column: 1, length: 1 };
    if text.len() > MAX_TEXT {
        return (None, alloc::vec![*start.error(Mistake::TooLong, &[&MAX_TEXT.to_string()])]);
    }
    let graph = Graph::default();
    let mut reader = Reader {
        graph: &graph,
        system: System::default(),
        model: Model::default(),
        scope: Scope::default(),
        inference: Inference::default(),
        shapes: Shapes::default(),
        measures: Vec::new(),
        sized: false,
        mismatches: Vec::new(),
        errors: Vec::new(),
        answers: Vec::new(),
        section_points: 0,
        context: Context::default(),
        values: Vec::new(),
    };
    let lines = reader.lines(text);
    reader.announce(&lines);
    reader.statements(&lines);
    if reader.errors.is_empty() && reader.system.points.is_empty() {
        reader.errors.push(*start.error(Mistake::Empty, &[]));
    }
    reader.settle_units();
    let Reader { mut system, mut model, mut errors, mismatches, .. } = reader;
    for mismatch in mismatches.into_iter().filter(|_| !model.units.is_pure()) {
        errors.insert(errors.partition_point(|error| error.span.line <= mismatch.span.line), mismatch);
    }
    let sound = errors.iter().all(|error| error.mistake.is_local());
    errors.truncate(MAX_ERRORS);
    system.graph = graph;
    model.system = Rc::new(system);
    (sound.then_some(model), errors)
}

impl Reader<'_> {
    pub fn report(&mut self, error: Box<Error>) {
        let undeclared = matches!(error.mistake, Mistake::Undeclared | Mistake::UndeclaredLike);
        let repeats =
            undeclared && self.scope.is_spoilt(&crate::canonical(&error.details[0]), error.span.line);
        if !repeats && !self.errors.contains(&error) {
            self.errors
                .insert(self.errors.partition_point(|other| other.span.line <= error.span.line), *error);
        }
    }

    fn is_failing(&self) -> bool {
        self.errors.iter().any(|error| !error.mistake.is_local())
    }

    fn gives_up(&self) -> bool {
        let final_word = |error: &Error| matches!(error.mistake, Mistake::TooMany | Mistake::NotText);
        (self.errors.len() >= MAX_ERRORS && self.is_failing()) || self.errors.iter().any(final_word)
    }

    fn lines(&mut self, text: &str) -> Vec<Line> {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n");
        let mut lines = Vec::new();
        for (index, letters) in text.split(['\n', '\r', '\u{2028}']).enumerate() {
            let letters: Vec<char> = letters.chars().gather();
            match tokens(&letters, index as u32 + 1) {
                Ok(tokens) if tokens.is_empty() => {}
                Ok(tokens) => lines.push(Line { letters, tokens }),
                Err(error) if error.mistake == Mistake::NotText => self.errors = alloc::vec![*error],
                Err(error) => self.report(error),
            }
            if self.gives_up() {
                break;
            }
        }
        lines
    }

    /// Notes the names that will be declared. Those that only a `find` has are the unknowns.
    fn announce(&mut self, lines: &[Line]) {
        for mut cursor in lines.iter().map(Cursor::new) {
            if let Ok(name) = cursor.choice(&["let", "coord", "point"]).and_then(|_| cursor.name()) {
                self.scope.announce(name.key, name.span.line);
            }
        }
        for mut cursor in lines.iter().map(Cursor::new) {
            if !cursor.eat("find") || cursor.is_sign(1, '=') {
                continue;
            }
            while let Ok(name) = cursor.name() {
                cursor.eat_sign(',');
                if self.scope.is_announced(name.key) {
                    continue;
                }
                if let Err(error) = limit(self.system.unknowns, MAX_UNKNOWNS, "find", name.span) {
                    return self.report(error);
                }
                let spelling =
                    lines.iter().flat_map(|line| &line.tokens).find_map(|token| match &token.kind {
                        Kind::Word(text, key) if key == name.key => Some(text.as_str()),
                        _ => None,
                    });
                let (role, measure) = (Role::Unknown(self.system.unknowns), self.inference.open());
                let node = self.graph.input(Input::Unknown(self.system.unknowns)).node;
                self.system.unknowns += 1;
                self.model.unknowns.push(quantity(spelling.unwrap_or(name.text), name.span, None));
                self.measures.push((role, measure));
                self.scope.bind(name, role, Value::scalar(node, measure, Origin::Other, name.span)).ok();
            }
        }
    }

    fn statements(&mut self, lines: &[Line]) {
        for pass in 0..5 {
            // A line that could not be read would cause false errors in all that depends on it.
            if self.is_failing() {
                return;
            }
            if pass == 4 {
                if !self.system.loads.iter().any(|load| matches!(load, Load::Distributed { .. })) {
                    self.model.units.prefer_newtons();
                }
                self.settle_units();
            }
            for mut cursor in lines.iter().map(Cursor::new) {
                let result = match STATEMENTS.iter().find(|statement| cursor.eat(statement.keyword())) {
                    Some(statement) if statement.pass == pass => {
                        (cursor.form, self.context) = (statement.form, Context::default());
                        self.statement(statement.keyword(), &mut cursor).and_then(|()| cursor.end())
                    }
                    None if pass == 0 => Err(unknown_statement(&cursor)),
                    _ => continue,
                };
                if let Err(error) = result {
                    self.report(error);
                    if self.gives_up() {
                        return;
                    }
                }
            }
        }
    }

    /// Gives each quantity its inferred dimension, and a unit if it was written without one.
    fn settle_units(&mut self) {
        let Model { givens, coords, unknowns, units, .. } = &mut self.model;
        for &(role, measure) in &self.measures {
            let (quantity, angle) = match role {
                Role::Given(given) => (&mut givens[given], self.system.givens[given].angle),
                Role::Coord(coord) => (&mut coords[coord], self.system.coords[coord].angle),
                Role::Unknown(unknown) => (&mut unknowns[unknown], false),
                _ => continue,
            };
            if let Measure::Known(dimension) = self.inference.resolve(measure) {
                quantity.dimension = dimension;
            }
            if quantity.unit.symbol.is_empty() {
                quantity.unit = if angle { units.angle() } else { units.of(quantity.dimension) };
            }
        }
    }

    /// The number that a value has with the givens as written.
    pub fn constant(&mut self, node: Node, span: Span) -> Result<f64> {
        if self.graph.uses(node, Kinds::PLACE | Kinds::COORD | Kinds::UNKNOWN | Kinds::TIME) {
            return Err(span.error(Mistake::NotConstant, &[]));
        }
        let givens = &self.system.givens;
        let given = |input| if let Input::Given(given) = input { givens[given].value } else { 0.0 };
        self.graph.evaluate(&mut self.values, &given);
        Some(self.values[node.index()])
            .filter(|value| value.is_finite())
            .ok_or_else(|| span.error(Mistake::Undefined, &[]))
    }
}

/// Refuses one more of what there already are `count` of.
pub(crate) fn limit(count: usize, most: usize, what: &str, span: Span) -> Result<()> {
    if count < most { Ok(()) } else { Err(span.error(Mistake::TooMany, &[&most.to_string(), what])) }
}

pub(crate) fn quantity(name: &str, span: Span, unit: Option<Unit>) -> Quantity {
    Quantity {
        name: name.into(),
        span,
        dimension: Dimension::NONE,
        unit: unit.unwrap_or_else(|| Unit::product(&[])),
    }
}

fn unknown_statement(cursor: &Cursor) -> Box<Error> {
    let (span, word) = (cursor.here(), cursor.text(cursor.here()));
    if cursor.word(0).is_some() && cursor.is_sign(1, '=') {
        let opens = if cursor.is_sign(2, '(') { "point " } else { "let " };
        return span.error(Mistake::StatementLike, &[&word, &[opens, &word, " = …"].concat()]);
    }
    match alike(&word, &mut STATEMENTS.iter().map(|statement| statement.keyword())) {
        Some(like) => span.error(Mistake::StatementLike, &[&word, like]),
        None => span.error(Mistake::Statement, &[&word]),
    }
}
