//! `find`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::expr::{Input, Kinds, Node};
use vw_core::system::{Joint, Load, Measure, Member, Question, Release, Section, SectionForce, Shape, Stop};

use super::phrases::{is_sense, sense};
use crate::cursor::{Cursor, Word};
use crate::error::{Mistake, Result};
use crate::reader::{Reader, limit};
use crate::scope::Role;
use crate::{Asked, Dimension, MAX_QUESTIONS, MAX_SECTION_POINTS, Quantity, canonical};

/// Each kind of question, by example.
const FORMS: [(&str, &str); 9] = [
    ("reaction", "find R = reaction A up"),
    ("tension", "find N = tension A B"),
    ("hinge", "find H = hinge C on C B right"),
    ("moment", "find M = moment before C"),
    ("shear", "find V = shear before C"),
    ("axial", "find N = axial before C"),
    ("delta", "find k = delta B right per phi"),
    ("generalized", "find Q = generalized phi"),
    ("acceleration", "find a = acceleration A down"),
];

impl Reader<'_> {
    pub(super) fn find(&mut self, cursor: &mut Cursor) -> Result<()> {
        if !cursor.is_sign(1, '=') {
            return self.find_names(cursor);
        }
        let name = cursor.name()?;
        cursor.sign('=')?;
        let start = cursor.at;
        let kind = if cursor.eat("generalised") {
            "generalized"
        } else {
            cursor.choice(&FORMS.map(|form| form.0))?
        };
        cursor.form = FORMS.iter().find(|form| form.0 == kind).map_or("", |form| form.1);
        let (question, dimension) = self.question(kind, cursor)?;
        cursor.end()?;
        let quantity = Quantity {
            name: name.text.into(),
            span: name.span,
            dimension,
            unit: self.model.units.of(dimension),
        };
        self.ask(question, quantity, cursor.text(cursor.since(start)))
    }

    fn find_names(&mut self, cursor: &mut Cursor) -> Result<()> {
        cursor.form = "find P, M";
        loop {
            let name = cursor.name()?;
            if let Err(error) = self.find_name(name) {
                self.report(error);
            }
            if !cursor.eat_sign(',') {
                return Ok(());
            }
        }
    }

    fn find_name(&mut self, name: Word) -> Result<()> {
        let (question, quantity) = match self.scope.anywhere(name).map(|binding| binding.role) {
            Some(Role::Given(given)) => (Question::Given(given), &self.model.givens[given]),
            Some(Role::Coord(coord)) => (Question::Coord(coord), &self.model.coords[coord]),
            Some(Role::Unknown(unknown)) if self.is_in_a_load(unknown) => {
                (Question::Unknown(unknown), &self.model.unknowns[unknown])
            }
            Some(Role::Unknown(_)) => return Err(name.span.error(Mistake::UnusedUnknown, &[name.text])),
            _ => return Err(name.span.error(Mistake::NotFindable, &[name.text])),
        };
        self.ask(question, Quantity { span: name.span, ..quantity.clone() }, String::new())
    }

    fn is_in_a_load(&self, unknown: usize) -> bool {
        let sizes = |load: &Load| match *load {
            Load::Force { magnitude, .. }
            | Load::Couple { magnitude, .. }
            | Load::Weight { magnitude, .. } => [magnitude; 2],
            Load::Distributed { intensity, .. } => intensity,
            Load::Spring { stiffness, rest, .. } | Load::Coil { stiffness, rest, .. } => [stiffness, rest],
            Load::Mass { .. } | Load::Inertia { .. } => [Node::ZERO; 2],
        };
        let nodes: Vec<Node> = self.system.loads.iter().flat_map(sizes).gather();
        self.graph.inputs(&nodes, Kinds::UNKNOWN).contains(&Input::Unknown(unknown))
    }

    fn ask(&mut self, question: Question, quantity: Quantity, text: String) -> Result<()> {
        limit(self.system.questions.len(), MAX_QUESTIONS, "find", quantity.span)?;
        let key = canonical(&quantity.name);
        if let Some(&(_, line)) = self.answers.iter().find(|answer| answer.0 == key) {
            return Err(quantity.span.error(Mistake::Redeclared, &[&quantity.name, &line.to_string()]));
        }
        self.answers.push((key, quantity.span.line));
        self.system.questions.push(question);
        self.model.questions.push(Asked { quantity, text });
        Ok(())
    }

    fn question(&mut self, kind: &str, cursor: &mut Cursor) -> Result<(Question, Dimension)> {
        let (release, dimension) = match kind {
            "reaction" => {
                let point = self.point(cursor)?;
                if is_sense(cursor) {
                    self.plane_only(&cursor.text(cursor.here()), cursor.here())?;
                    (Release::ReactionCouple { point, sense: sense(cursor)? }, Dimension::MOMENT)
                } else {
                    (Release::Reaction { point, direction: self.direction(cursor)? }, Dimension::FORCE)
                }
            }
            "tension" => (Release::Tension(self.tension(cursor)?), Dimension::FORCE),
            "hinge" => {
                let (span, point) = (cursor.here(), self.point(cursor)?);
                cursor.keyword("on")?;
                let (body, direction) = (self.body(cursor, Some(point))?.body, self.direction(cursor)?);
                if !self.shapes.through(point).contains(&body) {
                    return Err(span.error(Mistake::NotOnBody, &[&self.names(&[point])]));
                }
                (Release::Hinge { point, body, direction }, Dimension::FORCE)
            }
            "moment" => {
                (Release::Section(self.section(kind, cursor)?, SectionForce::Moment), Dimension::MOMENT)
            }
            "shear" => (Release::Section(self.section(kind, cursor)?, SectionForce::Shear), Dimension::FORCE),
            "axial" => (Release::Section(self.section(kind, cursor)?, SectionForce::Axial), Dimension::FORCE),
            "delta" => {
                let (measure, dimension) = self.measure(cursor)?;
                cursor.keyword("per")?;
                let coord = self.coord(cursor)?;
                return Ok((
                    Question::Delta(measure, coord),
                    dimension.times(self.model.coords[coord].dimension, -1),
                ));
            }
            "generalized" => {
                let coord = self.coord(cursor)?;
                return Ok((
                    Question::Generalized(coord),
                    Dimension::MOMENT.times(self.model.coords[coord].dimension, -1),
                ));
            }
            _ => {
                let (measure, dimension) = self.measure(cursor)?;
                return Ok((Question::Acceleration(measure), dimension.times(Dimension::TIME, -2)));
            }
        };
        Ok((Question::Release(release), dimension))
    }

    fn coord(&mut self, cursor: &mut Cursor) -> Result<usize> {
        let word = cursor.name()?;
        match self.scope.get(word).map(|binding| binding.role) {
            Some(Role::Coord(coord)) => Ok(coord),
            Some(_) => Err(word.span.error(Mistake::NotCoord, &[word.text])),
            None => Err(self.scope.missing(word, &mut core::iter::empty())),
        }
    }

    /// `A DIR`, or `BODY SENSE`.
    fn measure(&mut self, cursor: &mut Cursor) -> Result<(Measure, Dimension)> {
        if !cursor.is("wheel") && !self.is_point(cursor, 1) {
            return Ok((Measure::Along(self.point(cursor)?, self.direction(cursor)?), Dimension::LENGTH));
        }
        let body = self.body(cursor, None)?.body;
        self.plane_only(&cursor.text(cursor.here()), cursor.here())?;
        Ok((Measure::Turn(body, sense(cursor)?), Dimension::NONE))
    }

    /// A rod of just these two points; else a spring or a cord; else any body through them.
    fn tension(&mut self, cursor: &mut Cursor) -> Result<Member> {
        let (start, ends) = (cursor.at, self.two_points(cursor)?);
        let spans = |pair: [usize; 2]| pair == ends || pair == [ends[1], ends[0]];
        let system = &self.system;
        let rod = self
            .bodies_through(ends)
            .first()
            .map(|&body| (Member::Rod { body, ends }, system.bodies[body].points.len()));
        let spring = || {
            let load = system
                .loads
                .iter()
                .position(|load| matches!(*load, Load::Spring { ends, .. } if spans(ends)))?;
            Some(Member::Spring { load })
        };
        let place = |stop| match stop {
            Stop::Point(point) => point,
            Stop::Wheel { wheel, .. } => system.bodies[wheel].points[0],
        };
        let cord = || {
            system.joints.iter().enumerate().find_map(|(joint, cord)| {
                let Joint::Cord { path } = cord else { return None };
                Some(Member::Cord {
                    joint,
                    run: path.array_windows().position(|&[from, to]| spans([place(from), place(to)]))?,
                })
            })
        };
        let member = rod
            .filter(|rod| rod.1 == 2)
            .map(|rod| rod.0)
            .or_else(spring)
            .or_else(cord)
            .or(rod.map(|rod| rod.0));
        member.ok_or_else(|| cursor.since(start).error(Mistake::NoMember, &[&self.names(&ends)]))
    }

    fn section(&mut self, kind: &str, cursor: &mut Cursor) -> Result<Section> {
        self.plane_only(kind, cursor.since(cursor.at - 1))?;
        let (start, side) = (cursor.at, cursor.choice(&["before", "after"])?);
        let (after, point) = (side == "after", self.point(cursor)?);
        let (span, name) = (cursor.since(start), self.names(&[point]));
        let chosen = if cursor.eat("on") { Some(self.body(cursor, Some(point))?.body) } else { None };
        let section = |&body: &usize| {
            let own = &self.system.bodies[body];
            let station = own.points.iter().position(|&own| own == point)?;
            let goes_on = if after { station + 1 < own.points.len() } else { station > 0 };
            let slender = matches!(own.shape, Shape::Beam | Shape::Rod { .. });
            (goes_on && slender && chosen.is_none_or(|chosen| chosen == body)).then_some(Section {
                body,
                station,
                after,
            })
        };
        let mut sections: Vec<Section> = self.shapes.through(point).iter().filter_map(section).gather();
        let is_beam = |section: &Section| self.system.bodies[section.body].shape == Shape::Beam;
        if sections.iter().any(is_beam) {
            sections.retain(is_beam);
        }
        let points = |section: Section| &self.system.bodies[section.body].points;
        match sections[..] {
            [] => Err(span.error(Mistake::NoSection, &[side, &name])),
            [section] => {
                self.section_points += points(section).len();
                limit(self.section_points, MAX_SECTION_POINTS, kind, span).map(|()| section)
            }
            [first, ..] => {
                let instead =
                    [kind, " ", side, " ", &name, " on ", &self.names(&points(first)[..2])].concat();
                Err(span.error(Mistake::SeveralBodies, &[&name, &instead]))
            }
        }
    }
}
