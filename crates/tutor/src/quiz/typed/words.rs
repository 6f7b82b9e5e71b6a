//! Finds a word in letters that need not have spaces between their words.

use alloc::string::String;
use alloc::vec::Vec;

use vw_algebra::Function::{self, Acos, Asin, Atan, Cos, Cot, Exp, Ln, Sin, Tan};
use vw_core::Gather;
use vw_language::{GREEK, canonical};

use super::letters::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Symbol(usize),
    Pi,
    /// The function, or one over it.
    Function(Function, bool),
    Root,
    Size,
    Fraction,
    Times,
}

#[rustfmt::skip]
const WORDS: [(&str, Word); 17] = [
    ("sin", Word::Function(Sin, false)), ("csc cosec", Word::Function(Sin, true)),
    ("cos", Word::Function(Cos, false)), ("sec", Word::Function(Cos, true)),
    ("tan tg", Word::Function(Tan, false)), ("cot ctg cotg cotan ctn", Word::Function(Cot, false)),
    ("asin arcsin", Word::Function(Asin, false)), ("acos arccos", Word::Function(Acos, false)),
    ("atan arctan arctg", Word::Function(Atan, false)), ("acot arccot arcctg", Word::Function(Atan, true)),
    ("exp", Word::Function(Exp, false)), ("ln", Word::Function(Ln, false)),
    ("√ sqrt", Word::Root), ("abs", Word::Size), ("frac dfrac tfrac", Word::Fraction),
    ("pi", Word::Pi), ("x", Word::Times),
];

/// What a name is looked for by: `R_B` is `RB`, and `φ` is `phi`.
pub fn key(name: &str) -> String {
    canonical(name).replace('_', "")
}

/// How many of the letters spell `key`, if they start with it, and whether in its own case.
pub fn spelled(letters: &[char], key: &str) -> Option<(usize, bool)> {
    let (mut rest, mut exact) = (key, true);
    for (index, &letter) in letters.iter().enumerate() {
        let after_prefix = matches!(key.get(..key.len() - rest.len()), Some("delta" | "arc"));
        if index > 0 && (letter == '_' || (after_prefix && is_blank(letter))) {
            continue;
        }
        let mut buffer = [0; 4];
        let own = match letter {
            // A keyboard without Greek has a d for δ.
            'd' if index == 0 && key.starts_with("delta") && letters.get(1) != Some(&'e') => "delta",
            'Α'..='ω' => GREEK.iter().find(|greek| greek.0 == letter)?.1,
            _ => letter.encode_utf8(&mut buffer),
        };
        let (start, after) = rest.split_at_checked(own.len())?;
        if !start.eq_ignore_ascii_case(own) {
            return None;
        }
        (rest, exact) = (after, exact && start == own);
        if rest.is_empty() {
            return Some((index + 1, exact));
        }
    }
    None
}

/// The words that the letters could start with, and their lengths: the longest first.
pub fn words(letters: &[char], keys: &[&str]) -> Vec<(Word, usize)> {
    let mut words: Vec<(Word, usize, bool)> = Vec::new();
    let mut offer = |word, key: &str| {
        let Some((length, exact)) = spelled(letters, key) else { return };
        let symbol = matches!(word, Word::Symbol(_));
        // A digit straight after a symbol is part of its name.
        let next = letters[length..].iter().find(|&&letter| letter != '_');
        if !(symbol && next.is_some_and(char::is_ascii_digit)) {
            words.insert(words.partition_point(|other| other.1 >= length), (word, length, exact || !symbol));
        }
    };
    keys.iter().enumerate().for_each(|(index, key)| offer(Word::Symbol(index), key));
    WORDS.iter().for_each(|&(names, word)| names.split(' ').for_each(|name| offer(word, name)));
    // A name in the wrong case counts only where it could mean nothing else.
    let outdone = |length| words.iter().any(|other| other.2 && other.1 == length && other.0 != Word::Times);
    words.iter().filter(|word| word.2 || !outdone(word.1)).map(|word| (word.0, word.1)).gather()
}
