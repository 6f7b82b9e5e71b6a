//! The names that a model declares.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use vw_core::Gather;

use crate::cursor::Word;
use crate::error::{Error, Mistake, Result};
use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Given(usize),
    Coord(usize),
    Unknown(usize),
    Point(usize),
    Abbreviation,
}

#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub role: Role,
    pub value: Value,
}

struct Entry {
    /// The line after which the name may be used.
    line: u32,
    /// None until its statement has been read without error.
    binding: Option<Binding>,
}

#[derive(Default)]
pub(crate) struct Scope(HashMap<String, Entry, FxBuildHasher>);

impl Scope {
    /// Notes that some line declares a name, before any is read.
    pub fn announce(&mut self, key: &str, line: u32) {
        self.0.entry(key.into()).or_insert(Entry { line, binding: None });
    }

    pub fn is_announced(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn bind(&mut self, word: Word, role: Role, value: Value) -> Result<()> {
        let entry = self.0.entry(word.key.into()).or_insert(Entry { line: 0, binding: None });
        if entry.binding.is_some() {
            return Err(word.span.error(Mistake::Redeclared, &[word.text, &entry.line.to_string()]));
        }
        entry.binding = Some(Binding { role, value });
        Ok(())
    }

    pub fn rebind_points(&mut self, change: &dyn Fn(usize, &mut Value)) {
        for binding in self.0.values_mut().filter_map(|entry| entry.binding.as_mut()) {
            if let Role::Point(index) = binding.role {
                change(index, &mut binding.value);
            }
        }
    }

    /// What a word means where it stands, if it is a name there.
    pub fn get(&self, word: Word) -> Option<Binding> {
        self.0.get(word.key).filter(|entry| entry.line < word.span.line)?.binding
    }

    /// What a word means anywhere in the model.
    pub fn anywhere(&self, word: Word) -> Option<Binding> {
        self.0.get(word.key)?.binding
    }

    /// Whether an error about this word would only repeat that of its declaration.
    pub fn is_spoilt(&self, key: &str, line: u32) -> bool {
        self.0.get(key).is_some_and(|entry| entry.line < line && entry.binding.is_none())
    }

    /// The error for a word that is no name where it stands. `others` are words that it could have been.
    pub fn missing(&self, word: Word, others: &mut dyn Iterator<Item = &str>) -> Box<Error> {
        if let Some(entry) = self.0.get(word.key).filter(|entry| entry.line > word.span.line) {
            return word.span.error(Mistake::DeclaredLater, &[word.text, &entry.line.to_string()]);
        }
        let is_name = |key: &str| self.get(Word { key, ..word }).is_some();
        let mut splits = word.key.char_indices().skip(1).take(40).map(|(at, _)| word.key.split_at(at));
        let two = splits.find(|&(a, b)| is_name(a) && is_name(b)).map(|(a, b)| [a, " ", b].concat());
        let mut candidates: Vec<&str> = self.0.keys().map(String::as_str).filter(|key| is_name(key)).gather();
        others.for_each(|other| candidates.push(other));
        match two.as_deref().or_else(|| alike(word.key, &mut candidates.into_iter())) {
            Some(like) => word.span.error(Mistake::UndeclaredLike, &[word.text, like]),
            None => word.span.error(Mistake::Undeclared, &[word.text]),
        }
    }
}

/// The candidate that differs from `word` only in case, or else by one slip of the keyboard.
pub(crate) fn alike<'c>(word: &str, candidates: &mut dyn Iterator<Item = &'c str>) -> Option<&'c str> {
    let slips = |candidate: &str| {
        let (a, b) = (word.as_bytes(), candidate.as_bytes());
        let same = |pair: &(&u8, &u8)| pair.0.eq_ignore_ascii_case(pair.1);
        let head = a.iter().zip(b).take_while(same).count();
        let (a, b) = (&a[head..], &b[head..]);
        let tail = a.iter().rev().zip(b.iter().rev()).take_while(same).count();
        match (&a[..a.len() - tail], &b[..b.len() - tail]) {
            ([], []) => Some(0),
            _ if word.len() < 3 => None,
            ([] | [_], [] | [_]) => Some(1),
            ([a1, a2], [b1, b2]) if a1 == b2 && a2 == b1 => Some(1),
            _ => None,
        }
    };
    candidates.filter_map(|candidate| Some((slips(candidate)?, candidate))).min().map(|best| best.1)
}
