//! Numbers, with a decimal point or comma, grouped digits, an exponent or a fraction character.

use alloc::string::String;

use super::{Kind, Query, Tree};

const FRACTIONS: &str = "½12⅓13⅔23¼14¾34⅕15⅖25⅗35⅘45⅙16⅚56⅛18⅜38⅝58⅞78⅐17⅑19";

fn digits_at(letters: &[char], at: usize) -> usize {
    letters.iter().skip(at).take_while(|letter| letter.is_ascii_digit()).count()
}

fn fraction(letter: char) -> Option<Tree> {
    let mut rest = FRACTIONS.chars().skip_while(|&own| own != letter || own.is_ascii());
    let mut next = || rest.next().map(|digit| Tree::whole(digit as u32 % 16));
    next()?;
    Some(next()?.over(next()?))
}

pub fn starts_number(letters: &[char]) -> bool {
    digits_at(letters, usize::from(letters.first() == Some(&'.'))) > 0
        || letters.first().copied().and_then(fraction).is_some()
}

/// The number that the letters start with, and its length.
pub fn number(letters: &[char]) -> Result<(Tree, usize), Query> {
    if let Some(fraction) = letters.first().copied().and_then(fraction) {
        return Ok((fraction, 1));
    }
    let (mut text, mut value, mut at) = (String::new(), 0.0, 0);
    let (mut places, mut grouped) = (None::<i32>, false);
    while let Some(&letter) = letters.get(at) {
        let run = digits_at(letters, at + 1);
        let leads = places.is_none() && value > 0.0 && (grouped || at <= 3);
        let thousands = leads && run == 3;
        match letter {
            '0'..='9' => {
                text.push(letter);
                (value, places) =
                    (10.0 * value + f64::from(letter as u8 - b'0'), places.map(|count| count + 1));
            }
            ' ' | '\'' if thousands => {}
            ' ' if run > 0 && run <= 3 && places.is_some_and(|count| count > 0 && count % 3 == 0) => {
                // `3.333 1/m` has a unit there.
                if letters.get(at + run + 1) == Some(&'/') {
                    break;
                }
            }
            ',' if thousands => {
                let goes_on =
                    matches!(letters.get(at + 4), Some(',' | '.')) && digits_at(letters, at + 5) > 0;
                if !grouped && !goes_on {
                    return Err(Query("comma", letters[..at + 4].iter().collect()));
                }
            }
            '.' | ',' if places.is_none() && (run > 0 || letter == '.') => {
                text.push_str(if at == 0 { "0." } else { "." });
                places = Some(0);
            }
            _ => break,
        }
        grouped |= thousands && places.is_none() && !letter.is_ascii_digit();
        at += 1;
    }
    let mut tree = Tree::leaf(Kind::Number(value / libm::pow(10.0, places.unwrap_or(0).into()), text));

    let sign = usize::from(matches!(letters.get(at + 1), Some('+' | '-')));
    let run = digits_at(letters, at + 1 + sign);
    if matches!(letters.get(at), Some('e' | 'E')) && run > 0 {
        let power = number(&letters[at + 1 + sign..][..run])?.0.signed(letters[at + 1] == '-');
        (tree, at) = (tree.times(Tree::of(Kind::Power, Tree::whole(10), power)), at + 1 + sign + run);
    } else if let Some(fraction) = letters.get(at).copied().and_then(fraction) {
        (tree, at) = (tree.plus(fraction), at + 1);
    }
    Ok((tree, at))
}

/// The minutes and seconds that the letters start with, in degrees, and their length.
pub fn minutes(letters: &[char]) -> (f64, usize) {
    let (mut degrees, mut at) = (0.0, 0);
    for (marks, parts) in [("'分", 60.0), ("\"秒", 3600.0)] {
        let start = at + usize::from(letters.get(at) == Some(&' '));
        match letters.get(start..).filter(|rest| starts_number(rest)).map(number) {
            Some(Ok((tree, length)))
                if letters.get(start + length).is_some_and(|&mark| marks.contains(mark)) =>
            {
                (degrees, at) = (degrees + tree.value(&[]) / parts, start + length + 1);
            }
            _ => break,
        }
    }
    (degrees, at)
}
