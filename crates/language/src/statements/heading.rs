//! What a model says of itself: `title`, `statement`, `topic`, `difficulty`, and its concept questions.

use alloc::string::String;

use crate::Passage;
use crate::cursor::Cursor;
use crate::error::Result;
use crate::lexer::Kind;
use crate::reader::Reader;

impl Reader<'_> {
    /// A title replaces the one before. A statement goes on, so that it can take several lines.
    pub(super) fn wording(&mut self, is_title: bool, cursor: &mut Cursor) -> Result<()> {
        texts(cursor, if is_title { &mut self.model.title } else { &mut self.model.statement }, is_title)
    }

    pub(super) fn passage(&mut self, keyword: &'static str, cursor: &mut Cursor) -> Result<()> {
        let passages = &mut self.model.passages;
        // As with a title, the Chinese may have a line of its own.
        let untranslated = |last: &&mut Passage| last.keyword == keyword && last.text[1].is_none();
        if let Some(last) = passages.last_mut().filter(untranslated).filter(|_| cursor.is("zh")) {
            return texts(cursor, &mut last.text, true);
        }
        let due = match passages.last().map(|last| last.keyword) {
            None if keyword != "question" => &["question"][..],
            Some("question") if !matches!(keyword, "right" | "wrong") => &["right", "wrong"],
            _ => &[],
        };
        let mut text = [None, None];
        let read = texts(cursor, &mut text, true);
        passages.push(Passage { keyword, text });
        if due.is_empty() {
            return read;
        }
        cursor.at = 0;
        Err(cursor.expected(due))
    }

    pub(super) fn topic(&mut self, cursor: &mut Cursor) -> Result<()> {
        loop {
            self.model.topics.push(cursor.name()?.text.into());
            if !cursor.eat_sign(',') {
                return Ok(());
            }
        }
    }

    pub(super) fn difficulty(&mut self, cursor: &mut Cursor) -> Result<()> {
        const LEVELS: [&str; 3] = ["1", "2", "3"];
        let text = cursor.text(cursor.here());
        let level = LEVELS.iter().position(|&level| level == text).ok_or_else(|| cursor.expected(&LEVELS))?;
        cursor.at += 1;
        self.model.difficulty = Some(level as u8 + 1);
        Ok(())
    }
}

/// `en "…"`, `zh "…"` or both; or one text for both languages.
fn texts(cursor: &mut Cursor, texts: &mut [Option<String>; 2], replace: bool) -> Result<()> {
    loop {
        let languages = match cursor.word(0) {
            Some(_) if cursor.choice(&["en", "zh"])? == "en" => 0..1,
            Some(_) => 1..2,
            None => 0..2,
        };
        let Some(Kind::Text(text)) = cursor.peek(0).map(|token| &token.kind) else {
            return Err(cursor.expected(&["\"…\""]));
        };
        cursor.at += 1;
        for own in &mut texts[languages] {
            let own = own.get_or_insert_with(String::new);
            if replace {
                own.clear();
            } else if own.ends_with(|last: char| last < '\u{2e80}') {
                // Chinese runs on without a space.
                own.push(' ');
            }
            own.push_str(text);
        }
        if !cursor.is("en") && !cursor.is("zh") {
            return Ok(());
        }
    }
}
