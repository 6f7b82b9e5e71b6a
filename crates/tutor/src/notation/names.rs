//! Names as a book sets them: Greek letters, true subscripts, and upright words.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_language::GREEK;

use super::Format;

/// A letter, or a word that serves as one, with its subscript.
#[derive(Clone)]
pub(crate) struct Letter {
    text: String,
    pub(super) upright: bool,
    pub below: Vec<Letter>,
    /// Whether it has a prime.
    pub primed: bool,
}

impl Letter {
    pub fn upright(text: &str) -> Self {
        Self { text: text.into(), upright: true, below: Vec::new(), primed: false }
    }

    /// The subscript is what follows an underscore, or starts with a digit: `R_B`, `P1`, `phi2`.
    pub fn named(name: &str) -> Self {
        let (name, primed) = (name.trim_end_matches('\''), name.ends_with('\''));
        let start = name.char_indices().skip(1).find(|pair| pair.1 == '_' || pair.1.is_ascii_digit());
        let (head, tail) = name.split_at(start.map_or(name.len(), |pair| pair.0));
        let mut below = Vec::new();
        for word in tail.split('_').filter(|word| !word.is_empty()) {
            if !below.is_empty() {
                below.push(Self::upright(","));
            }
            below.extend(Self::subscript(word));
        }
        let text = greek(head).map_or_else(|| head.into(), String::from);
        Self { upright: !text.chars().all(is_italic), text, below, primed }
    }

    /// Points, axes and Greek letters are italic; digits and words are not.
    fn subscript(word: &str) -> Vec<Self> {
        if greek(word).is_some() {
            return vec![Self::named(word)];
        }
        if word.chars().filter(char::is_ascii_lowercase).count() > 1 {
            return vec![Self::upright(word)];
        }
        let mut letters: Vec<Self> = Vec::new();
        for letter in word.chars() {
            match letters.last_mut() {
                Some(last) if last.upright && !is_italic(letter) => last.text.push(letter),
                _ => {
                    letters.push(Self { upright: !is_italic(letter), ..Self::upright(&String::from(letter)) })
                }
            }
        }
        letters
    }

    /// A letter with others as its subscript: r_A, θ_AB.
    pub fn indexed(letter: &str, below: Vec<Self>) -> Self {
        Self { below, ..Self::named(letter) }
    }

    pub(super) fn write(&self, format: Format) -> String {
        let mut base = self.write_base(format);
        let below: String = self.below.iter().map(|letter| letter.write(format)).gather();
        if !below.is_empty() {
            let lowered = |digit: char| "₀₁₂₃₄₅₆₇₈₉".chars().nth(digit.to_digit(10)? as usize);
            base = match below.chars().map(lowered).collect::<Option<String>>() {
                Some(digits) if format == Format::Text => base + &digits,
                _ => format.fill(["<msub>#<mrow>#</mrow></msub>", "#_{#}", "#_#"], &[&base, &below]),
            };
        }
        if self.primed {
            format.fill(["#<mo lspace=\"0\" rspace=\"0\">′</mo>", "#'", "#′"], &[&base])
        } else {
            base
        }
    }

    fn write_base(&self, format: Format) -> String {
        let text = format.escape(&self.text);
        let single = self.text.chars().count() == 1;
        let latex = match &self.text[..] {
            "∂" => "\\partial ",
            "…" => "\\dots ",
            _ if self.text.chars().all(|letter| letter.is_ascii_digit() || letter == ',') => "#",
            _ if !self.text.chars().all(is_italic) => "\\text{#}",
            _ if !self.text.is_ascii() && single => "#",
            _ if self.upright => "\\mathrm{#}",
            _ if single => "#",
            _ => "\\mathit{#}",
        };
        let mathml = match () {
            () if self.upright => "<mi mathvariant=\"normal\">#</mi>",
            () if single => "<mi>#</mi>",
            () => "<mi class=\"word\">#</mi>",
        };
        format.fill([mathml, latex, "#"], &[&text])
    }
}

fn greek(word: &str) -> Option<char> {
    GREEK.iter().find(|letter| letter.1 == word).map(|letter| letter.0)
}

fn is_italic(letter: char) -> bool {
    letter.is_ascii_alphabetic() || GREEK.iter().any(|greek| greek.0 == letter)
}

impl Format {
    /// Users' text stays text.
    pub(super) fn escape(self, text: &str) -> String {
        let mut escaped = String::new();
        for letter in text.chars() {
            match (self, letter, GREEK.iter().find(|greek| greek.0 == letter)) {
                (Self::MathMl, '<', _) => escaped.push_str("&lt;"),
                (Self::MathMl, '&', _) => escaped.push_str("&amp;"),
                (Self::Latex, 'φ', _) => escaped.push_str("\\varphi "),
                (Self::Latex, _, Some(greek)) => escaped.extend(["\\", greek.1, " "]),
                (Self::Latex, '_', _) => escaped.push_str("\\_"),
                (Self::Latex, '·', _) => escaped.push_str("{\\cdot}"),
                (Self::Latex, '²', _) => escaped.push_str("^2"),
                (Self::Latex, '³', _) => escaped.push_str("^3"),
                _ => escaped.push(letter),
            }
        }
        escaped
    }
}
