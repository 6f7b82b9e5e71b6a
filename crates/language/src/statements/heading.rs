//! What a model says of itself: `title`, `statement`, `topic` and `difficulty`.

use alloc::string::String;

use crate::cursor::Cursor;
use crate::error::Result;
use crate::lexer::Kind;
use crate::reader::Reader;

impl Reader<'_> {
    /// A title replaces the one before. A statement goes on, so that it can take several lines.
    pub(super) fn wording(&mut self, is_title: bool, cursor: &mut Cursor) -> Result<()> {
        let languages = match cursor.word(0) {
            Some(_) if cursor.choice(&["en", "zh"])? == "en" => 0..1,
            Some(_) => 1..2,
            None => 0..2,
        };
        let Some(Kind::Text(text)) = cursor.peek(0).map(|token| &token.kind) else {
            return Err(cursor.expected(&["\"…\""]));
        };
        cursor.at += 1;
        let texts = if is_title { &mut self.model.title } else { &mut self.model.statement };
        for own in &mut texts[languages] {
            let own = own.get_or_insert_with(String::new);
            if is_title {
                own.clear();
            } else if own.ends_with(|last: char| last < '\u{2e80}') {
                // Chinese runs on without a space.
                own.push(' ');
            }
            own.push_str(text);
        }
        Ok(())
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
