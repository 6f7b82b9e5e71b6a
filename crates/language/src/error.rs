//! What can be wrong with a model's text.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use vw_core::Gather;

/// A stretch of one line. Lines and columns start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "named above")]
pub struct Span {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

impl Span {
    /// From the start of this span to the end of a later one.
    pub fn to(self, end: Self) -> Self {
        Self { length: (end.column + end.length).saturating_sub(self.column), ..self }
    }

    pub(crate) fn error(self, mistake: Mistake, details: &[&str]) -> Box<Error> {
        Box::new(Error { span: self, mistake, details: details.iter().map(|&detail| detail.into()).gather() })
    }
}

/// A mistake, its place, and the words that its message needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named above")]
pub struct Error {
    pub span: Span,
    pub mistake: Mistake,
    pub details: Vec<String>,
}

/// Boxed, or every `?` would be code that copies an error.
pub(crate) type Result<T> = core::result::Result<T, Box<Error>>;

/// The kinds of mistake. Each says what its details are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The text has no point.
    Empty,
    /// The text was not decoded from UTF-8, or is not text.
    NotText,
    /// A character that has no meaning: the character.
    Character,
    /// A quotation that does not end.
    OpenQuote,
    /// A comma used as a decimal point, or between thousands.
    CommaInNumber,
    /// No statement starts like this: the word.
    Statement,
    /// The same: the word, and one that is like it.
    StatementLike,
    /// Something else has to come here: the statement's form, then the choices.
    Expected,
    /// A value has to come here: the statement's form.
    ExpectedValue,
    /// A name has to come here: the statement's form.
    ExpectedName,
    /// The statement was complete: what is left, and the statement's form.
    Leftover,
    /// A function without brackets: its name.
    NoBrackets,
    /// A number where a vector is needed.
    NeedVector,
    /// A vector where a number is needed.
    NeedScalar,
    /// Vectors of two and of three components are mixed.
    MixedSpace,
    /// This needs a plane model: the word.
    PlaneOnly,
    /// A name that is declared twice: the name, and the first line.
    Redeclared,
    /// A name that is not declared: the name.
    Undeclared,
    /// The same: the name, and one that is like it.
    UndeclaredLike,
    /// A name that is declared further down: the name, and that line.
    DeclaredLater,
    /// This is not a point: the name.
    NotPoint,
    /// This is not a coordinate: the name.
    NotCoord,
    /// This point is the centre of no wheel: the name.
    NotWheel,
    /// Two wheels have one centre: the name.
    SecondWheel,
    /// A point comes twice in a statement: the name.
    RepeatedPoint,
    /// No body goes through these points: their names.
    NoBody,
    /// Several bodies do: their names, and the word that would choose.
    SeveralBodies,
    /// Fewer than two bodies meet at a weld: the point.
    NothingToWeld,
    /// This kind of joint takes no friction: its keyword.
    Smooth,
    /// This is allowed in a `constraint` only: the word.
    ConstraintOnly,
    /// A constraint uses a coordinate, or no point.
    ConstraintWithoutPoints,
    /// A constraint is not linear in the rates, or has a rate of a rate.
    NonlinearRates,
    /// An unknown is used outside a load: the name.
    MisplacedUnknown,
    /// A value that has to be known at once depends on points or coordinates.
    NotConstant,
    /// A value is infinite or undefined.
    Undefined,
    /// A range that runs backwards.
    EmptyRange,
    /// Units disagree: the one found, and the one needed.
    Dimension,
    /// The same, where a declared name hid a unit: also that name.
    DimensionHidden,
    /// A number has no unit: the one needed.
    NoUnit,
    /// A quantity with a unit is raised to a power that is not a simple constant.
    Exponent,
    /// An angle has no unit.
    BareAngle,
    /// A word after a number was read as a name, though it is also a unit: the word. Only a warning.
    HiddenUnit,
    /// A word after a number was read as a unit, though it is also a name: the word. Only a warning.
    HiddenName,
    /// A word after a number was read as an unknown, where only the unit could stand: the word.
    UnknownHidden,
    /// A plain number is divided by a number with its unit: the unit. Only a warning.
    DividedUnit,
    /// This cannot be searched for: the name.
    NotFindable,
    /// An unknown that no load uses: the name.
    UnusedUnknown,
    /// Nothing carries a tension between these points: their names.
    NoMember,
    /// No beam goes on at this side of the point: the side, and the point.
    NoSection,
    /// The pin is not on this body: the point.
    NotOnBody,
    /// A limit is passed: the limit, and the statement that it counts.
    TooMany,
    /// The text is too long: the limit.
    TooLong,
    /// An expression is nested too deeply: the limit.
    TooDeep,
}

impl Mistake {
    /// Whether the text has a meaning, though perhaps not the one intended.
    pub fn is_warning(self) -> bool {
        matches!(self, Self::HiddenUnit | Self::HiddenName | Self::DividedUnit)
    }

    /// Whether the rest of the model stands in spite of it.
    pub fn is_local(self) -> bool {
        self.is_warning()
            || matches!(self, Self::UnusedUnknown | Self::NoMember | Self::NoSection | Self::NotOnBody)
    }
}
