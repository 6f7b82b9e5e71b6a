//! MathML that wraps. Browsers do not break a `math` element, so a formula is written as several.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::write::{before, factor, separator};
use super::{Format, Math};

/// A side of more characters than this may break between its terms.
const UNBROKEN: usize = 22;

impl Math {
    /// A `span` for each side of a relation, so that lines break there first; in it, `math` elements.
    pub fn mathml(&self, displayed: bool) -> String {
        let open = if displayed { "<math displaystyle=\"true\">" } else { "<math>" };
        let side = |sign: char, side: &Self| {
            let pieces = side.pieces().join(&["</math>", open].concat());
            ["<span>", open, &before(sign, Format::MathMl), &pieces, "</math></span>"].concat()
        };
        match self {
            Self::Relation(sides) if self.length() > UNBROKEN => {
                sides.iter().map(|(sign, own)| side(*sign, own)).collect()
            }
            _ => side(' ', self),
        }
    }

    fn pieces(&self) -> Vec<String> {
        let format = Format::MathMl;
        let terms = |terms: &[Self]| {
            terms.iter().enumerate().map(|(index, term)| term.as_term(format, index)).collect()
        };
        match self {
            _ if self.length() <= UNBROKEN => vec![self.write(format)],
            Self::Sum(own) => terms(own),
            Self::Product(factors) => {
                let mut pieces = vec![String::new()];
                for (index, own) in factors.iter().enumerate() {
                    let mut last = pieces.pop().unwrap_or_default();
                    match own {
                        Self::Sum(inner) if own.length() > UNBROKEN => {
                            // The two halves cannot see each other, so both are given their size.
                            let size = if own.write(format).contains("<mfrac>") {
                                "minsize=\"2.2em\" maxsize=\"2.2em\""
                            } else {
                                "stretchy=\"false\""
                            };
                            let mut inner: Vec<String> = terms(inner);
                            let end = inner.len() - 1;
                            last.extend([
                                &separator(factors, index, format),
                                "<mrow><mo ",
                                size,
                                ">(</mo>",
                                &inner[0],
                                "</mrow>",
                            ]);
                            inner[0] = last;
                            inner[end] = ["<mrow>", &inner[end], "<mo ", size, ">)</mo></mrow>"].concat();
                            pieces.extend(inner);
                        }
                        _ => pieces.push(last + &factor(factors, index, format)),
                    }
                }
                pieces
            }
            _ => vec![self.write(format)],
        }
    }
}
