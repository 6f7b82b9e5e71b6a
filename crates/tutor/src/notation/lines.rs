//! MathML that wraps. Browsers do not break a `math` element, so a formula is written as several.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;

use super::write::{before, factor, separator};
use super::{Format, Math, Shape};

/// A side of more characters than this may break between its terms.
const UNBROKEN: usize = 26;
/// A first side of at most this many stays with what follows it.
const CLINGING: usize = 5;

impl Math {
    /// A `span` with a `math` element for each piece that may start a line.
    pub fn mathml(&self, displayed: bool) -> String {
        let mut pieces = vec![String::new()];
        match self.shape() {
            Shape::Relation(sides) if self.length() > UNBROKEN => {
                for (index, (sign, side)) in sides.iter().enumerate() {
                    let follows_name = index == 1 && sides[0].1.length() <= CLINGING;
                    let clings = index == 0 || follows_name || side.length() == 1;
                    let mut own = side.pieces();
                    let start = if clings { pieces.pop().unwrap_or_default() } else { String::new() };
                    own[0] = [
                        start,
                        before(*sign, Format::MathMl),
                        "<mrow>".into(),
                        own[0].clone(),
                        "</mrow>".into(),
                    ]
                    .concat();
                    pieces.extend(own);
                }
            }
            _ => pieces = self.pieces(),
        }
        let open = if displayed { "<span><math displaystyle=\"true\">" } else { "<span><math>" };
        pieces.iter().map(|piece| [open, piece, "</math></span>"].concat()).gather()
    }

    fn pieces(&self) -> Vec<String> {
        let format = Format::MathMl;
        let terms = |terms: &[Self]| {
            terms.iter().enumerate().map(|(index, term)| term.as_term(format, index)).gather()
        };
        match self.shape() {
            _ if self.length() <= UNBROKEN => vec![self.write(format)],
            Shape::Sum(own) => terms(own),
            Shape::Product(factors) => {
                let mut pieces = vec![String::new()];
                for (index, own) in factors.iter().enumerate() {
                    let mut last = pieces.pop().unwrap_or_default();
                    match own.shape() {
                        Shape::Sum(inner) if own.length() > UNBROKEN => {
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
