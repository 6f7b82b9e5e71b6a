//! The statements, each with the form that messages show for it.

mod bodies;
mod declarations;
mod heading;
mod joints;
mod loads;
mod phrases;
mod questions;

pub(crate) use bodies::Shapes;

use crate::cursor::Cursor;
use crate::error::Result;
use crate::reader::Reader;

pub(crate) struct Form {
    /// When it is read. Each pass needs what the earlier ones have read.
    pub pass: u8,
    pub form: &'static str,
}

impl Form {
    pub fn keyword(&self) -> &'static str {
        self.form.split(' ').next().unwrap_or_default()
    }
}

const fn form(pass: u8, form: &'static str) -> Form {
    Form { pass, form }
}

/// The forms are examples, since those need no translation.
pub(crate) const STATEMENTS: [Form; 36] = [
    form(0, "title en \"Ellipsograph\""),
    form(0, "statement en \"…\""),
    form(0, "topic beams, springs"),
    form(0, "difficulty 2"),
    form(0, "question en \"…\" zh \"…\""),
    form(0, "right en \"…\" zh \"…\""),
    form(0, "wrong en \"…\" zh \"…\""),
    form(0, "because en \"…\" zh \"…\""),
    form(0, "let a = 2 m"),
    form(0, "coord phi = 30 deg in 5 deg .. 85 deg"),
    form(0, "point A = (0, 2 m)"),
    form(1, "rod A B"),
    form(1, "beam A B C"),
    form(1, "plate A B C"),
    form(1, "wheel O radius r"),
    form(2, "weld D"),
    form(3, "pin A"),
    form(3, "roller A horizontal"),
    form(3, "slider A vertical"),
    form(3, "clamp A"),
    form(3, "guide A B"),
    form(3, "sleeve D on A B"),
    form(3, "cord A cw O to B"),
    form(3, "roll O horizontal"),
    form(3, "mesh O P"),
    form(3, "constraint A.y = A.x^2/p"),
    form(3, "force P at A down"),
    form(3, "couple M on A B ccw"),
    form(3, "load q on A B down"),
    form(3, "weight W on A B"),
    form(3, "spring A B stiffness k rest l"),
    form(3, "coil k on A B rest 90 deg"),
    form(3, "mass m at A"),
    form(3, "inertia J on wheel O"),
    form(3, "label A up"),
    form(4, "find R = reaction A up"),
];

impl Reader<'_> {
    /// The cursor is just after the keyword.
    pub fn statement(&mut self, keyword: &'static str, cursor: &mut Cursor) -> Result<()> {
        self.context.brief = keyword.into();
        if matches!(keyword, "wheel" | "weld" | "clamp" | "guide" | "couple" | "coil" | "inertia") {
            self.plane_only(keyword, cursor.since(0))?;
        }
        match keyword {
            "title" | "statement" => self.wording(keyword == "title", cursor),
            "topic" => self.topic(cursor),
            "difficulty" => self.difficulty(cursor),
            "question" | "right" | "wrong" | "because" => self.passage(keyword, cursor),
            "let" | "coord" => self.parameter(keyword == "coord", cursor),
            "point" => self.point_statement(cursor),
            "rod" | "beam" | "plate" | "wheel" => self.body_statement(keyword, cursor),
            "force" | "couple" | "load" | "weight" | "spring" | "coil" | "mass" | "inertia" => {
                self.load(keyword, cursor)
            }
            "label" => self.label(cursor),
            "find" => self.find(cursor),
            _ => self.joint(keyword, cursor),
        }
    }
}
