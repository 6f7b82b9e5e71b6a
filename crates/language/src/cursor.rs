//! A place in the tokens of one line.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, Mistake, Result, Span};
use crate::lexer::{Kind, Token};

pub(crate) struct Line {
    pub letters: Vec<char>,
    /// There is at least one.
    pub tokens: Vec<Token>,
}

/// A word as it stands in a line.
#[derive(Clone, Copy)]
pub(crate) struct Word<'l> {
    pub text: &'l str,
    pub key: &'l str,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'l> {
    line: &'l Line,
    pub at: usize,
    /// How the statement is written, for messages.
    pub form: &'static str,
}

impl<'l> Cursor<'l> {
    pub fn new(line: &'l Line) -> Self {
        Self { line, at: 0, form: "" }
    }

    /// The keyword that the statement starts with.
    pub fn statement(&self) -> &'static str {
        self.form.split(' ').next().unwrap_or_default()
    }

    pub fn peek(&self, ahead: usize) -> Option<&'l Token> {
        self.line.tokens.get(self.at + ahead)
    }

    pub fn rest(&self) -> &'l [Token] {
        &self.line.tokens[self.at..]
    }

    pub fn word(&self, ahead: usize) -> Option<Word<'l>> {
        let token = self.peek(ahead)?;
        let Kind::Word(text, key) = &token.kind else { return None };
        Some(Word { text, key, span: token.span })
    }

    /// The word just taken.
    pub fn last_word(&self) -> Option<Word<'l>> {
        Self { at: self.at.checked_sub(1)?, ..*self }.word(0)
    }

    pub fn is_sign(&self, ahead: usize, sign: char) -> bool {
        self.peek(ahead).is_some_and(|token| token.kind == Kind::Sign(sign))
    }

    pub fn is_number(&self, index: usize) -> bool {
        self.line.tokens.get(index).is_some_and(|token| matches!(token.kind, Kind::Number(..)))
    }

    pub fn eat_sign(&mut self, sign: char) -> bool {
        let found = self.is_sign(0, sign);
        self.at += usize::from(found);
        found
    }

    pub fn sign(&mut self, sign: char) -> Result<()> {
        let spelled = if sign == '…' { "..".into() } else { String::from(sign) };
        if self.eat_sign(sign) { Ok(()) } else { Err(self.expected(&[&spelled])) }
    }

    /// Keywords may be capitalised.
    pub fn is(&self, keyword: &str) -> bool {
        self.word(0).is_some_and(|word| word.text.eq_ignore_ascii_case(keyword))
    }

    pub fn eat(&mut self, keyword: &str) -> bool {
        let found = self.is(keyword);
        self.at += usize::from(found);
        found
    }

    pub fn keyword(&mut self, keyword: &'static str) -> Result<()> {
        self.choice(&[keyword]).map(drop)
    }

    pub fn choice(&mut self, keywords: &[&'static str]) -> Result<&'static str> {
        keywords.iter().copied().find(|keyword| self.eat(keyword)).ok_or_else(|| self.expected(keywords))
    }

    pub fn name(&mut self) -> Result<Word<'l>> {
        let word = self.word(0).ok_or_else(|| self.here().error(Mistake::ExpectedName, &[self.form]))?;
        self.at += 1;
        Ok(word)
    }

    pub fn expected(&self, choices: &[&str]) -> Box<Error> {
        self.comma_in_number()
            .unwrap_or_else(|| self.here().error(Mistake::Expected, &[&[self.form], choices].concat()))
    }

    pub fn end(&self) -> Result<()> {
        let Some(last) = self.rest().last() else { return Ok(()) };
        let span = self.here().to(last.span);
        Err(self
            .comma_in_number()
            .unwrap_or_else(|| span.error(Mistake::Leftover, &[&self.text(span), self.form])))
    }

    fn comma_in_number(&self) -> Option<Box<Error>> {
        let [before, comma, after] = self.line.tokens.get(self.at.checked_sub(1)?..self.at + 2)? else {
            return None;
        };
        let numbers = matches!((&before.kind, &after.kind), (Kind::Number(..), Kind::Number(..)));
        (numbers && self.is_sign(0, ',') && comma.joined && after.joined)
            .then(|| before.span.to(after.span).error(Mistake::CommaInNumber, &[]))
    }

    /// The next token, or the place just after the last.
    pub fn here(&self) -> Span {
        let last = self.line.tokens[self.line.tokens.len() - 1].span;
        self.peek(0).map_or(Span { column: last.column + last.length, length: 1, ..last }, |token| token.span)
    }

    /// From token `start` to the last one taken.
    pub fn since(&self, start: usize) -> Span {
        self.line.tokens[start].span.to(self.line.tokens[self.at.max(start + 1) - 1].span)
    }

    pub fn text(&self, span: Span) -> String {
        self.line.letters.iter().skip(span.column as usize - 1).take(span.length as usize).collect()
    }
}
