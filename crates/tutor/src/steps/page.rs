//! A worked solution as data, and the page on which it is written.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;

use super::wording as says;
use crate::Lang;
use crate::messages::Wording;
use crate::notation::{Format, Math, Shape};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Steps {
    /// The names of the questions that these steps answer together.
    pub questions: Vec<String>,
    pub method: &'static str,
    /// The methods that suit these questions.
    pub methods: Vec<&'static str>,
    pub steps: Vec<Step>,
    /// How many formulas failed their check against the numbers, and were left out.
    pub withheld: usize,
    #[serde(skip)]
    pub(crate) names: Vec<Named>,
}

/// A name in a formula, with the freedom that its step varies and its value in the working units.
pub type Named = (Option<usize>, String, f64);

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Step {
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "\"system\" | \"forces\" | \"displacements\" | \"equation\" | \"solution\"")
    )]
    pub kind: &'static str,
    /// `3`, or `3a` where the variations are taken one at a time.
    pub number: String,
    pub title: &'static str,
    pub blocks: Vec<Block>,
    /// The question whose constraint the figure should show released.
    pub release: Option<String>,
    /// Whether the figure can show the displacement that this step is about.
    pub displaced: bool,
    /// The one freedom that is varied.
    pub freedom: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Block {
    /// The spans of `formulas` and of a `result` are all formulas, to be displayed side by side.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "\"text\" | \"item\" | \"note\" | \"formulas\" | \"result\"")
    )]
    pub kind: &'static str,
    pub spans: Vec<Span>,
}

/// Words, or a formula in all three notations.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Span {
    pub text: String,
    /// Markup in which users' text is escaped. Terms have the `data-part` that they are about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mathml: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latex: Option<String>,
}

impl Span {
    pub(super) fn of(math: &Math, displayed: bool) -> Self {
        let latex = math.write(Format::Latex).replace("  ", " ").replace(" _", "_").replace(" }", "}");
        Self {
            text: math.write(Format::Text),
            mathml: Some(math.mathml(displayed)),
            latex: Some(latex.trim_end().into()),
        }
    }
}

/// A longer series is cut short.
const MAX_LISTED: usize = 16;

/// Part of a sentence.
#[derive(Clone)]
pub enum Phrase {
    Words(String),
    Math(Math),
    Row(Vec<Phrase>),
}

impl From<Math> for Phrase {
    fn from(math: Math) -> Self {
        Self::Math(math)
    }
}

impl From<usize> for Phrase {
    fn from(count: usize) -> Self {
        Self::Words(count.to_string())
    }
}

impl Lang {
    /// A wording whose details may be formulas.
    pub(super) fn phrase(self, wording: Wording, details: &[Phrase]) -> Phrase {
        let mut pieces = self.pick(wording).split('{');
        let mut row = vec![Phrase::Words(pieces.next().unwrap_or_default().into())];
        for piece in pieces {
            row.extend(details.get(usize::from(piece.as_bytes()[0] - b'0')).cloned());
            row.push(Phrase::Words(piece[2..].into()));
        }
        Phrase::Row(row)
    }

    pub(super) fn word(self, wording: Wording) -> Phrase {
        self.phrase(wording, &[])
    }

    /// Equations or clauses, one after another.
    pub(super) fn clauses(self, items: Vec<Phrase>) -> Phrase {
        self.joined(items, says::CLAUSE, says::CLAUSE)
    }

    /// "A, B and C".
    pub(super) fn series(self, mut items: Vec<Phrase>) -> Phrase {
        if items.len() > MAX_LISTED {
            let last = items.len() - 1;
            items.swap(4, last);
            items[3] = self.word(says::AND_SO_ON);
            items.truncate(5);
        }
        self.joined(items, says::COMMA, says::AND)
    }

    fn joined(self, items: Vec<Phrase>, between: Wording, before_last: Wording) -> Phrase {
        let (count, mut row) = (items.len(), Vec::new());
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                row.push(self.word(if index + 1 == count { before_last } else { between }));
            }
            row.push(item);
        }
        Phrase::Row(row)
    }
}

/// Chinese wordings leave a space beside a detail, which is not wanted if that is Chinese too.
fn join(text: &mut String, words: &str) {
    let is_chinese = |letter: Option<char>| letter.is_some_and(|letter| letter >= '、');
    let tight = is_chinese(text.trim_end_matches(' ').chars().next_back())
        && is_chinese(words.trim_start_matches(' ').chars().next());
    if tight {
        text.truncate(text.trim_end_matches(' ').len());
    }
    text.push_str(if tight { words.trim_start_matches(' ') } else { words });
}

pub struct Page {
    pub lang: Lang,
    pub steps: Vec<Step>,
    pub withheld: usize,
    /// The formulas displayed in the present step.
    pub displayed: Vec<Math>,
    /// Those of its formulas, which a student may use in an answer.
    pub names: Vec<Named>,
}

impl Page {
    pub fn new(lang: Lang) -> Self {
        Self { lang, steps: Vec::new(), withheld: 0, displayed: Vec::new(), names: Vec::new() }
    }

    pub fn begin(&mut self, kind: &'static str, number: String, title: Wording) -> &mut Step {
        let (title, index) = (self.lang.pick(title), self.steps.len());
        self.displayed.clear();
        self.steps.push(Step {
            kind,
            number,
            title,
            blocks: Vec::new(),
            release: None,
            displaced: false,
            freedom: None,
        });
        &mut self.steps[index]
    }

    /// A sentence. It goes on from the one before, if nothing has come between.
    pub fn say(&mut self, wording: Wording, details: &[Phrase]) {
        self.write("text", self.lang.phrase(wording, details));
    }

    /// A sentence that starts a paragraph, an item of a list or a note.
    pub fn write(&mut self, kind: &'static str, phrase: Phrase) {
        let mut spans = Vec::new();
        self.flatten(phrase, &mut spans);
        let spacing = self.lang.pick([" ", ""]);
        if let Some(first) = spans.first_mut().filter(|first| first.mathml.is_none()) {
            first.text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        }
        let Some(step) = self.steps.last_mut() else { return };
        match step.blocks.last_mut() {
            Some(last) if kind == "text" && last.kind == "text" => {
                last.spans.push(Span { text: spacing.into(), mathml: None, latex: None });
                last.spans.extend(spans);
            }
            _ => step.blocks.push(Block { kind: if kind == "paragraph" { "text" } else { kind }, spans }),
        }
    }

    pub fn item(&mut self, wording: Wording, details: &[Phrase]) {
        self.write("item", self.lang.phrase(wording, details));
    }

    pub fn paragraph(&mut self, wording: Wording, details: &[Phrase]) {
        self.write("paragraph", self.lang.phrase(wording, details));
    }

    pub fn note(&mut self, wording: Wording, details: &[Phrase]) {
        self.write("note", self.lang.phrase(wording, details));
    }

    fn flatten(&mut self, phrase: Phrase, spans: &mut Vec<Span>) {
        match phrase {
            Phrase::Row(row) => row.into_iter().for_each(|own| self.flatten(own, spans)),
            Phrase::Math(math) if self.admits(&math) => spans.push(Span::of(&math, false)),
            Phrase::Words(words) if !words.is_empty() => match spans.last_mut() {
                Some(last) if last.mathml.is_none() => join(&mut last.text, &words),
                _ => spans.push(Span { text: words, mathml: None, latex: None }),
            },
            _ => {}
        }
    }

    /// The one door by which formulas come onto the page.
    fn admits(&mut self, math: &Math) -> bool {
        let freedom = self.steps.last().and_then(|step| step.freedom);
        math.walk(&mut |own| {
            if let Shape::Name(_, value) = own.shape() {
                self.names.push((freedom, own.write(Format::Text), *value));
            }
        });
        let holds = math.holds();
        self.withheld += usize::from(!holds);
        holds
    }

    /// Displays formulas side by side.
    pub fn show(&mut self, formulas: Vec<Math>) {
        self.display("formulas", formulas);
    }

    pub fn line(&mut self, formula: Math) {
        self.show(vec![formula]);
    }

    pub fn results(&mut self, formulas: Vec<Math>) {
        self.display("result", formulas);
    }

    fn display(&mut self, kind: &'static str, mut formulas: Vec<Math>) {
        formulas.retain(|math| !math.says_nothing() && self.admits(math));
        let spans: Vec<Span> = formulas.iter().map(|math| Span::of(math, true)).gather();
        if let Some(step) = self.steps.last_mut().filter(|_| !spans.is_empty()) {
            step.blocks.push(Block { kind, spans });
        }
        self.displayed.extend(formulas);
    }
}
