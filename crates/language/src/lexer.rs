//! Cuts a line into tokens. Characters that people type for one another are made one here.

use alloc::string::String;
use alloc::vec::Vec;

use vw_core::Gather;

use crate::error::{Mistake, Result, Span};

/// The Greek letters, with the names that stand for them.
#[rustfmt::skip]
pub const GREEK: [(char, &str); 33] = [
    ('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('ε', "epsilon"), ('ζ', "zeta"),
    ('η', "eta"), ('θ', "theta"), ('ι', "iota"), ('κ', "kappa"), ('λ', "lambda"), ('μ', "mu"),
    ('ν', "nu"), ('ξ', "xi"), ('π', "pi"), ('ρ', "rho"), ('σ', "sigma"), ('τ', "tau"),
    ('υ', "upsilon"), ('φ', "phi"), ('χ', "chi"), ('ψ', "psi"), ('ω', "omega"), ('Γ', "Gamma"),
    ('Δ', "Delta"), ('Θ', "Theta"), ('Λ', "Lambda"), ('Ξ', "Xi"), ('Π', "Pi"), ('Σ', "Sigma"),
    ('Φ', "Phi"), ('Ψ', "Psi"), ('Ω', "Omega"),
];

/// The one spelling by which a name is looked up: `φ1` and `phi1` are the same.
pub fn canonical(name: &str) -> String {
    let mut key = String::new();
    for letter in name.chars().map(plain) {
        match GREEK.iter().find(|greek| greek.0 == letter) {
            Some(greek) => key.push_str(greek.1),
            None => key.push(letter),
        }
    }
    key
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// `digits` × 10^`exponent`.
    Number(i64, i32),
    /// As spelled, and canonical.
    Word(String, String),
    Text(String),
    /// `..`, `<=` and `>=` are `…`, `≤` and `≥`.
    Sign(char),
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Whether it follows the token before without a space.
    pub joined: bool,
}

/// The character that another is typed for. Not NFKC, which would turn 10³ into 103.
pub fn plain(letter: char) -> char {
    let shifted = |by: u32| char::from_u32(letter as u32 - by).unwrap_or(letter);
    match letter {
        '\u{FF01}'..='\u{FF5E}' => shifted(0xFEE0),
        '₀'..='₉' => shifted('₀' as u32 - '0' as u32),
        '\t' | '\u{B}' | '\u{C}' | '\u{A0}' | '\u{2000}'..='\u{200D}' | '\u{202F}' | '\u{2060}' => ' ',
        '\u{3000}' | '\u{FEFF}' => ' ',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' | '·' | '⋅' | '∙' | '•' | '・' => '*',
        '÷' | '∕' | '⁄' => '/',
        '“' | '”' | '„' => '"',
        '′' | '’' | '‘' => '\'',
        '、' => ',',
        '。' => '.',
        'º' | '˚' => '°',
        '⩽' | '≦' => '≤',
        '⩾' | '≧' => '≥',
        'ϕ' => 'φ',
        'ϑ' => 'θ',
        'ϵ' => 'ε',
        'µ' => 'μ',
        _ => letter,
    }
}

fn is_letter(letter: char) -> bool {
    matches!(letter, 'a'..='z' | 'A'..='Z' | '_' | 'À'..='ɏ' | 'Α'..='ω' | 'Ѐ'..='ӿ' | 'ℓ' | '一'..='鿿')
}

/// The value of a raised digit.
pub fn superscript(letter: char) -> Option<i64> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == letter).map(|digit| digit as i64)
}

struct Lexer<'t> {
    letters: &'t [char],
    at: usize,
    line: u32,
}

/// The tokens of a line, up to its comment.
pub(crate) fn tokens(letters: &[char], line: u32) -> Result<Vec<Token>> {
    let mut lexer = Lexer { letters, at: 0, line };
    let mut tokens = Vec::new();
    loop {
        let end = lexer.at;
        while lexer.eat(' ') {}
        let start = lexer.at;
        let Some(letter) = lexer.peek(0).filter(|&letter| letter != '#') else { return Ok(tokens) };
        let raised = letter == '⁻' || superscript(letter).is_some();
        let kind = if raised { lexer.power() } else { lexer.token(letter)? };
        let (span, joined) = (lexer.span(start), start == end);
        if raised {
            tokens.push(Token { kind: Kind::Sign('^'), span, joined });
        }
        tokens.push(Token { kind, span, joined });
    }
}

impl Lexer<'_> {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.letters.get(self.at + ahead).copied().map(plain)
    }

    fn eat(&mut self, letter: char) -> bool {
        let found = self.peek(0) == Some(letter);
        self.at += usize::from(found);
        found
    }

    fn digit(&self, ahead: usize) -> Option<i64> {
        self.peek(ahead)?.to_digit(10).map(i64::from)
    }

    fn span(&self, start: usize) -> Span {
        Span { line: self.line, column: start as u32 + 1, length: (self.at - start) as u32 }
    }

    fn token(&mut self, letter: char) -> Result<Kind> {
        let start = self.at;
        if self.digit(0).is_some() || (letter == '.' && self.digit(1).is_some()) {
            return Ok(self.number());
        }
        self.at += 1;
        if is_letter(letter) || letter == '°' {
            let goes_on =
                |next: char| letter != '°' && (is_letter(next) || next.is_ascii_digit() || next == '\'');
            while self.peek(0).is_some_and(goes_on) {
                self.at += 1;
            }
            let word: String = self.letters[start..self.at].iter().copied().map(plain).gather();
            let key = canonical(&word);
            return Ok(Kind::Word(word, key));
        }
        Ok(Kind::Sign(match letter {
            '"' => return self.text(start),
            '.' | '…' if letter == '…' || self.eat('.') => {
                let _third = self.eat('.') || self.eat('…');
                '…'
            }
            '<' if self.eat('=') => '≤',
            '>' if self.eat('=') => '≥',
            '*' if self.eat('*') => '^',
            '+' | '-' | '*' | '/' | '^' | '(' | ')' | ',' | '.' | '=' | '<' | '>' | '≤' | '≥' => letter,
            '\u{FFFD}' | '\0'..='\u{1F}' => return Err(self.span(start).error(Mistake::NotText, &[])),
            _ => {
                return Err(self
                    .span(start)
                    .error(Mistake::Character, &[self.letters[start].encode_utf8(&mut [0; 4])]));
            }
        }))
    }

    fn number(&mut self) -> Kind {
        let (mut digits, mut exponent, mut fraction) = (0_i64, 0_i32, false);
        loop {
            match self.digit(0) {
                // Digits past the eighteenth are beyond any float.
                Some(_) if digits >= 100_000_000_000_000_000 => exponent += i32::from(!fraction),
                Some(digit) => (digits, exponent) = (10 * digits + digit, exponent - i32::from(fraction)),
                None if !fraction && self.peek(0) == Some('.') && self.peek(1) != Some('.') => {
                    fraction = true
                }
                None => break,
            }
            self.at += 1;
        }
        let sign = usize::from(matches!(self.peek(1), Some('+' | '-')));
        if matches!(self.peek(0), Some('e' | 'E')) && self.digit(1 + sign).is_some() {
            let negative = self.peek(1) == Some('-');
            self.at += 1 + sign;
            let mut power = 0;
            while let Some(digit) = self.digit(0) {
                power = (10 * power + digit as i32).min(9999);
                self.at += 1;
            }
            exponent += if negative { -power } else { power };
        }
        Kind::Number(digits, exponent)
    }

    fn power(&mut self) -> Kind {
        let sign = if self.eat('⁻') { -1 } else { 1 };
        let mut power = None;
        while let Some(digit) = self.peek(0).and_then(superscript) {
            power = Some((10 * power.unwrap_or(0) + digit).min(9999));
            self.at += 1;
        }
        power.map_or(Kind::Sign('⁻'), |power| Kind::Number(sign * power, 0))
    }

    /// Text keeps its own characters. Straight quotes may hold curly ones, as Chinese titles do.
    fn text(&mut self, start: usize) -> Result<Kind> {
        let rest = &self.letters[self.at..];
        let exact = self.letters[start] == '"' && rest.contains(&'"');
        let mut text = String::new();
        while let Some(&letter) = self.letters.get(self.at) {
            self.at += 1;
            match letter {
                '\\' => {
                    text.extend(self.letters.get(self.at));
                    self.at += 1;
                    continue;
                }
                '\u{FFFD}' => return Err(self.span(start).error(Mistake::NotText, &[])),
                _ if letter == '"' || (!exact && plain(letter) == '"') => return Ok(Kind::Text(text)),
                _ => {}
            }
            text.push(letter);
        }
        self.at = self.letters.len();
        Err(self.span(start).error(Mistake::OpenQuote, &[]))
    }
}
