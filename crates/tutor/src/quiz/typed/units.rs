//! Units, by symbol or by name in either language, and in any case.

use alloc::string::String;

use vw_language::{Dimension, Unit};

use super::letters::is_blank;
use super::{Kind, spelled};

/// Each group is a unit of the model language, then its other names.
const NAMES: &str = "m meters metres meter metre 米|cm 厘米|mm 毫米|inch in inches 英寸|ft feet foot 英尺|N newtons newton 牛顿 牛|kN|kgf 千克力 公斤力|lb lbs lbf pounds pound 磅|kip kips|kg 千克 公斤|s 秒|rad rads radians radian 弧度|° deg degs degrees degree 度|J joules joule 焦耳 焦";
/// Each group is a prefix, then its other names.
const PREFIXES: [(&str, f64); 4] =
    [("k kilo 千", 1e3), ("M mega 兆", 1e6), ("c centi", 1e-2), ("m milli", 1e-3)];

/// The group whose longest name the letters start with, and the length of that name.
fn longest(letters: &[char], group: &str) -> usize {
    group.split(' ').filter_map(|name| spelled(letters, name)).fold(0, |most, found| most.max(found.0))
}

fn simple(letters: &[char]) -> Option<(Unit, Dimension, usize)> {
    let group = NAMES.split('|').max_by_key(|group| longest(letters, group))?;
    let length = Some(longest(letters, group)).filter(|&length| length > 0)?;
    let (unit, dimension) = Unit::named(group.split(' ').next()?)
        .unwrap_or((Unit { symbol: "J".into(), factor: 1.0 }, Dimension::MOMENT));
    Some((unit, dimension, length))
}

fn prefixed(letters: &[char]) -> Option<(Unit, Dimension, usize)> {
    let with_prefix = |&(names, factor): &(&str, f64)| {
        let length = longest(letters, names);
        let (unit, dimension, rest) = simple(&letters[length..])?;
        // A lone m or M before another unit is the metre, except in MN.
        let metre = length == 1 && letters[0].eq_ignore_ascii_case(&'m') && !letters.starts_with(&['M', 'N']);
        (length > 0 && !metre && unit.factor == 1.0 && unit.symbol.len() == 1).then(|| {
            (Unit { symbol: [&names[..1], &unit.symbol].concat(), factor }, dimension, length + rest)
        })
    };
    PREFIXES.iter().find_map(with_prefix).or_else(|| simple(letters))
}

/// The power that the letters start with, as `^2`, `^(-1)`, `2` or `-2`, and its length.
fn power(letters: &[char]) -> (i32, usize) {
    let mut at = letters.iter().take_while(|&&letter| letter == '_').count();
    let mut eat = |letter| {
        let found = letters.get(at) == Some(&letter);
        at += usize::from(found);
        found
    };
    let raised = eat('^');
    let (bracket, minus) = (raised && eat('('), eat('-'));
    let digit = ('1'..='4').position(&mut eat);
    let closed = !bracket || eat(')');
    let ends = raised || letters.get(at).is_none_or(|&next| is_blank(next) || next == ')');
    match digit {
        Some(digit) if closed && ends => ((digit as i32 + 1) * if minus { -1 } else { 1 }, at),
        _ => (1, 0),
    }
}

/// The unit that the letters start with, made of `most` simple ones at most, and its length.
pub fn unit(letters: &[char], most: usize) -> Option<(Kind, usize)> {
    let (mut symbol, mut factor, mut dimension) = (String::new(), 1.0, Dimension::NONE);
    let mut end = 0;
    for _ in 0..most {
        let (mut at, mut sign) = (end, 1);
        if end == 0 && letters.starts_with(&['1', '/']) {
            at += 1;
        }
        let mut joined = false;
        loop {
            match letters.get(at) {
                Some(' ' | '_') => {}
                Some('*' | '.' | '-') if end > 0 && !joined => joined = true,
                Some('/' | '每') if !joined => (joined, sign) = (true, -1),
                _ => break,
            }
            at += 1;
        }
        let squared = ["平方", "二次方"].iter().find_map(|word| spelled(&letters[at..], word));
        at += squared.map_or(0, |found| found.0);
        let Some((own, measures, length)) = prefixed(&letters[at..]) else { break };
        let (power, raised) = if squared.is_some() { (2, 0) } else { power(&letters[at + length..]) };
        let power = sign * power;
        symbol.push_str(match (end, power < 0) {
            (0, true) => "1/",
            (0, false) => "",
            (_, true) => "/",
            _ => "·",
        });
        symbol.push_str(&own.symbol);
        symbol.push_str(["", "²", "³", "⁴"][power.unsigned_abs() as usize - 1]);
        factor *= libm::pow(own.factor, power.into());
        (dimension, end) = (dimension.times(measures, power), at + length + raised);
    }
    (end > 0).then_some((Kind::Measured(Unit { symbol, factor }, dimension), end))
}
