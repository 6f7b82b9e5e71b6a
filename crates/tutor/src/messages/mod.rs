//! What the diagnostics say, in both languages.

#[rustfmt::skip]
pub(crate) mod mechanics;
pub(crate) mod reading;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use vw_core::Gather;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

/// A text in English and in Chinese. `{0}` to `{9}` stand for its details.
pub(crate) type Wording = [&'static str; 2];

/// The most items that a sentence lists.
const LISTED: usize = 9;

impl Lang {
    /// `zh`, `zh-CN`, `zh_cn` and `zh-Hans` all mean Chinese. Any other tag gets English.
    pub fn from_tag(tag: &str) -> Self {
        let language = tag.trim_ascii().split(['-', '_']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { Self::Zh } else { Self::En }
    }

    pub(crate) fn pick(self, wording: Wording) -> &'static str {
        wording[self as usize]
    }

    /// Details go in as they are, so braces in a user's text stay braces.
    pub(crate) fn say(self, wording: Wording, details: &[&str]) -> String {
        let mut pieces = self.pick(wording).split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            text.push_str(details.get(usize::from(piece.as_bytes()[0] - b'0')).unwrap_or(&""));
            text.push_str(&piece[2..]);
        }
        text
    }

    /// Words of the model language, quoted and listed.
    pub(crate) fn list(self, items: &[&str]) -> String {
        self.join(items, ["{0} and {1}", "{0} 和 {1}"])
    }

    /// The same, as alternatives.
    pub(crate) fn choices(self, items: &[&str]) -> String {
        self.join(items, ["{0} or {1}", "{0} 或 {1}"])
    }

    fn join(self, items: &[&str], pair: Wording) -> String {
        let mut quoted: Vec<String> =
            items.iter().take(LISTED).map(|item| ["`", item, "`"].concat()).gather();
        let comma = self.pick([", ", "、"]);
        if items.len() > LISTED {
            let counts = [items.len() - LISTED, items.len()].map(|count| count.to_string());
            return self
                .say(["{0} and {1} more", "{0} 等 {2} 项"], &[&quoted.join(comma), &counts[0], &counts[1]]);
        }
        let last = quoted.pop().unwrap_or_default();
        if quoted.is_empty() { last } else { self.say(pair, &[&quoted.join(comma), &last]) }
    }
}
