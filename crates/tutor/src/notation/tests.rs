use alloc::vec;

use vw_algebra::Function;

use super::{Format, Math, Role};

fn sin(angle: Math) -> Math {
    Math::call(Function::Sin, angle)
}

#[test]
fn sets_names_with_greek_letters_and_subscripts() {
    let cases = [
        ("phi", "φ", "\\varphi "),
        ("P1", "P₁", "P_{1}"),
        ("theta_S", "θ_S", "\\theta _{S}"),
        ("Q_psi", "Q_ψ", "Q_{\\psi }"),
        ("M_ring", "M_ring", "M_{\\mathrm{ring}}"),
        ("R1y", "R_1y", "R_{1y}"),
        ("ab", "ab", "\\mathit{ab}"),
        ("F_拉", "F_拉", "F_{\\text{拉}}"),
    ];
    for (name, text, latex) in cases {
        let name = Math::name(name, 0.0);
        assert_eq!([name.write(Format::Text), name.write(Format::Latex)], [text, latex]);
    }
}

#[test]
fn brackets_follow_from_the_nesting() {
    let [a, b, phi] = ["a", "b", "phi"].map(|name| Math::name(name, 1.0));
    let difference = a.clone().minus(b.clone());
    let cases = [
        (a.clone().minus(difference.clone()), "a − (a − b)", "a - (a - b)"),
        (difference.clone().over(Math::whole(2).times(b.clone())), "(a − b)/(2b)", "\\frac{a - b}{2 b}"),
        (a.clone().over(b.clone()).times(phi.clone()), "(a/b) φ", "\\frac{a}{b} \\varphi "),
        (difference.clone().squared(), "(a − b)²", "(a - b)^{2}"),
        (sin(phi.clone()).squared().times(a.clone()), "sin² φ · a", "\\sin^{2} \\varphi  \\cdot a"),
        (sin(difference), "sin(a − b)", "\\sin(a - b)"),
        (Math::product(vec![a.signed(true), b.signed(true), Math::whole(3)]), "a b · 3", "a b \\cdot 3"),
        (Math::number(-1.5e-7), "−1.5 × 10⁻⁷", "-1.5 \\times 10^{-7}"),
    ];
    for (math, text, latex) in cases {
        assert_eq!([math.write(Format::Text), math.write(Format::Latex)], [text, latex]);
    }
}

#[test]
fn a_term_knows_its_part_and_text_stays_text() {
    let term = Math::name("<b>&", 1.0).about("load:1".into(), Role::Force);
    assert_eq!(
        term.write(Format::MathMl),
        "<mrow data-part=\"load:1\" class=\"force\"><mi mathvariant=\"normal\">&lt;b>&amp;</mi></mrow>"
    );
}

#[test]
fn a_relation_is_checked_as_it_is_printed() {
    let half = || sin(Math::name("phi", 30_f64.to_radians()));
    assert!(half().equals(Math::whole(1).over(Math::whole(2))).holds());
    assert!(!half().equals(Math::number(0.5001)).holds());
    assert!(!half().equals(Math::whole(1).over(Math::whole(0))).holds());
    assert!(!half().then('>', Math::whole(1)).holds());
}
