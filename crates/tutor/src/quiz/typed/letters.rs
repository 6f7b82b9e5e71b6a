//! Makes one character of all that are typed for it, and plain text of LaTeX.

use alloc::vec::Vec;

use vw_language::{plain, superscript};

/// Each group is a character, then its other spellings. The longer of two that start alike comes first.
/// A Chinese keyboard gives `……` for `^`, `——` for `_` and `、` for `/`.
const SPELLINGS: &str = r"° ^\circ ^{\circ} \circ \degree ^° ^o ᵒ |^ ** ˆ ∧ ︿ |_ —— |/ \div 除以 、 ∶ : ： |* \cdot \times \ast 乘以 乘 ∗ ✕ ✖ ⨯ ∘ ‧ |+ 加 |- 减 负 ― ‒ ﹣ ー |± \pm +/- |√ \sqrt 根号 ✓ |∞ \infty |= \approx \simeq \in ≈ ≃ ≅ ∈ == ~= 等于 |< \leqslant \leq \le <= ≤ ≦ ⩽ |> \geqslant \geq \ge >= ≥ ≧ ⩾ |… \ldots \dots \sim ... .. ~ ～ 〜 至 到 |; ； ∪ 或 |φ \varphi ф Ф ø Ø ∅ ⌀ ɸ |θ \vartheta |ε \varepsilon |Δ ∆ △ |l \ell ℓ |h ℎ |( [ ［ 【 〔 〖 「 ｛ \{ |) ] ］ 】 〕 〗 」 ｝ \} |' ′ |";
/// What only sets the type, or introduces the answer.
const SILENT: &str = r"\left \right \bigg \Bigg \big \Big \displaystyle \quad \, \; \! \: \( \) \[ \] $ ` 答： 答: 解： 约为 约";
/// What takes braces that are not brackets.
const WRAPPERS: &str = r"_{ \mathrm{ \mathit{ \text{ \operatorname{ \mathbf{ {\rm";

/// `ranged` is whether the answer is a range, in which dots are not a power.
pub fn letters(text: &str, ranged: bool) -> Vec<char> {
    let text = text.replace("……", if ranged { "…" } else { "^" }).replace(" to ", "…");
    let (mut rest, mut letters) = (&text[..], Vec::new());
    // What each open brace closes with.
    let mut braces: Vec<char> = Vec::new();
    let mut raised = false;
    while let Some(first) = rest.chars().next() {
        let found = |list: &'static str| {
            list.split(' ').find(|spelling| !spelling.is_empty() && rest.starts_with(spelling))
        };
        let group = |group: &'static str| {
            let (letter, others) = group.split_once(' ')?;
            Some((found(others)?, letter.chars().next()?))
        };
        let high = match first {
            '⁻' => Some('-'),
            _ => superscript(first).map(|digit| char::from(b'0' + digit as u8)),
        };
        // ¹¹⁄₈ is a fraction.
        let numerator = rest.trim_start_matches(|own| superscript(own).is_some()).starts_with('⁄');
        if (high.is_some() && !numerator) != raised {
            raised = !raised;
            letters.extend(if raised { &['^', '('][..] } else { &[')'] });
        }
        let (length, letter) = if first.is_ascii_alphanumeric() || first == ' ' {
            (1, first)
        } else if let Some(silent) = found(SILENT) {
            (silent.len(), ' ')
        } else if let Some(wrapper) = found(WRAPPERS) {
            braces.push(if first == '_' { ' ' } else { '_' });
            (wrapper.len(), '_')
        } else if let Some((spelling, letter)) = SPELLINGS.split('|').find_map(group) {
            (spelling.len(), letter)
        } else {
            let letter = match first {
                '{' => {
                    braces.push(')');
                    '('
                }
                '}' => braces.pop().unwrap_or(')'),
                '\\' | '\n' | '\r' | '\u{2061}'..='\u{2064}' => ' ',
                _ => high.unwrap_or_else(|| plain(upright(first))),
            };
            (first.len_utf8(), letter)
        };
        letters.push(letter);
        rest = &rest[length..];
    }
    letters.extend(raised.then_some(')'));
    while letters.last().is_some_and(|last| " _.;".contains(*last)) {
        letters.pop();
    }
    letters
}

/// A formula that is copied from a page comes in Unicode's mathematical alphabets.
fn upright(letter: char) -> char {
    let code = letter as u32;
    let plain = match code {
        0x1D400..=0x1D6A3 => match (code - 0x1D400) % 52 {
            index @ ..26 => 0x41 + index,
            index => 0x61 + index - 26,
        },
        0x1D6A8..=0x1D7C9 => match (code - 0x1D6A8) % 58 {
            index @ ..26 => 0x391 + index,
            index @ ..51 => 0x3B1 + index - 26,
            53 => 'θ' as u32,
            _ => 'φ' as u32,
        },
        _ => code,
    };
    char::from_u32(plain).unwrap_or(letter)
}

/// Outside a name, an underscore is only a space.
pub fn is_blank(letter: char) -> bool {
    letter == ' ' || letter == '_'
}

pub fn trimmed(mut letters: &[char]) -> &[char] {
    while let [' ' | '_', rest @ ..] | [rest @ .., ' ' | '_'] = letters {
        letters = rest;
    }
    letters
}
