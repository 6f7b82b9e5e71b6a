//! Results read as they do in print.

mod support;

use support::{algebra, print, read, symbol};
use virtual_work_algebra::{Algebra, Expr, Role};

/// Each line is `input => output`, or one formula that must come back as it is.
fn check(lines: &str, operation: fn(&Algebra, Expr) -> Expr) {
    let mut faults = String::new();
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (input, expected) = line.split_once(" => ").unwrap_or((line, line));
        let algebra = algebra();
        let printed = print(&algebra, operation(&algebra, read(&algebra, input)));
        if printed != expected {
            faults += &format!("\n{input}\n  gives {printed}\n  not   {expected}");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_books_results_come_back_unchanged() {
    check(
        "Q*tan(phi)
        2*W*cot(theta)
        P1/2 + 11*P2/8 + 11*M/96
        k*a^2*sin(theta)*(1 - cos(theta))/cos(theta)^3
        F*r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
        W*r*cos(phi)/2 + F*r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
        -(P1 + P2)*a*sin(phi)
        q*l^2/(2*h) + P/2
        P*(a + h)*sqrt(a^2 + h^2)/(3*a*h)
        P*(cot(phi) - mu)
        (W + F/2)*cot(phi)
        atan(2*F/(P1 + 2*P2))
        M*(b^2 + r^2 + 2*b*r*sin(phi))/(r*(r + b*sin(phi)))
        2*pi*M/h
        P*a/(a + b)
        P*(l - a)/l
        P/sqrt(3)
        P*sin(35*pi/180)
        P*cos(55*pi/180)
        P*sin(phi + psi)/cos(psi)
        W*tan(phi - psi)
        P + Q*sin(phi - psi)^2
        k*(1.2*cos(theta) - 0.5)
        P*l*sin(2*theta)
        P*cos(2*theta)/sin(theta)
        P*(1 + cos(theta)^2)
        a^2 + (b^2 - a^2)*sin(phi)^2
        0.45*k*sin(theta)
        k*(l - 0.3)
        P*sqrt(x^2 + 0.09)
        P*x/(a^2 + x^2)^(3/2)
        M/2.1336
        10485775*P/2097152
        W*exp(mu*theta)",
        |_, expr| expr,
    );
}

#[test]
fn identities_are_used() {
    check(
        "sin(phi)^2 + cos(phi)^2 - 1 => 0
        sin(2*phi) - 2*sin(phi)*cos(phi) => 0
        cos(phi) - 1 + 2*sin(phi/2)^2 => 0
        sin(3*phi) - 3*sin(phi) + 4*sin(phi)^3 => 0
        sin(phi)/sin(phi/2) => 2*cos(phi/2)
        cos(phi)^2/(1 + sin(phi)) => 1 - sin(phi)
        (a^2 - b^2)/(a + b) => a - b
        (a^3 + 3*a^2*b + 3*a*b^2 + b^3)/(a + b)^2 => a + b
        cos(180*deg + phi) => -cos(phi)
        sin(150*deg) => 1/2
        4*sin(15*deg) => sqrt(6) - sqrt(2)
        cos(35*deg) - sin(55*deg) => 0
        2/(1 + sqrt(3)) => sqrt(3) - 1
        sqrt(6)*sqrt(2) => 2*sqrt(3)
        sqrt(4 - 2*sqrt(3)) => sqrt(3) - 1
        sqrt(a^2 - 2*a*b + b^2) => b - a
        sqrt((l*cos(phi) - a)^2 + (l*sin(phi) - a*tan(phi))^2) => l - a/cos(phi)
        sqrt(2*l^2 - 2*l^2*cos(theta)) => 2*l*sin(theta/2)
        atan(cos(phi)/sin(phi)) => pi/2 - phi
        atan(sqrt(3)) => pi/3
        asin(sin(phi)) => phi
        cos(atan(a/h)) => h/sqrt(a^2 + h^2)
        ln(exp(x)) => x
        (a^(1/3))^5 => a*a^(2/3)
        l*((a/l)^(1/3))^3 - a => 0",
        |_, expr| expr,
    );
}

#[test]
fn derivatives() {
    check(
        "r*cos(phi) + sqrt(l^2 - r^2*sin(phi)^2) => -r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
        a*tan(phi) => a/cos(phi)^2
        atan(phi/a) => a/(a^2 + phi^2)
        phi^mu => mu*phi^mu/phi
        a*b => 0",
        |algebra, expr| algebra.derivative(expr, symbol("phi")),
    );
}

#[test]
fn what_has_no_value_is_undefined() {
    check(
        "1/(a - a) => undefined
        0*(1/0) => undefined
        sqrt(a - b) => undefined
        tan(90*deg) => undefined
        99^99 => undefined
        sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(x))))))))))))) => undefined
        (a + b + h + r + l + 1)^40 + 1 => undefined",
        |_, expr| expr,
    );
}

#[test]
fn work_is_limited() {
    let algebra = algebra();
    algebra.allow(50);
    assert_eq!(read(&algebra, "(a + b + h)^5 + 1"), Expr::UNDEFINED);
    assert_eq!(algebra.work_left(), 0);
    algebra.allow(100_000);
    assert_eq!(print(&algebra, read(&algebra, "(a + b)^2 - a^2 - b^2")), "2*a*b");
}

#[test]
fn linear_forms() {
    let algebra = algebra();
    let loads = [symbol("P"), symbol("Q")];
    let (coefficients, rest) = algebra.linear(read(&algebra, "(P*a + (Q - W)*b)/(a + b)"), &loads).unwrap();
    let printed = [coefficients[0], coefficients[1], rest].map(|expr| print(&algebra, expr));
    assert_eq!(printed, ["a/(a + b)", "b/(a + b)", "-W*b/(a + b)"]);
    assert!(algebra.linear(read(&algebra, "P*Q"), &loads).is_none());
}

#[test]
fn equations_are_solved_on_the_figures_branch() {
    for (equation, root) in [
        ("P*y - W*a", "W*a/P"),
        ("k*y^2 - P", "-sqrt(P/k)"),
        ("P*sin(y) - F*cos(y)", "atan(F/P)"),
        ("P*sin(y) - F*cos(y)", "atan(F/P) - pi"),
        ("P*sin(y) + F*cos(y)", "-atan(F/P)"),
        ("sin(y)*(k*l*cos(y) - P)", "-acos(P/(k*l))"),
        ("sin(y)*(k*l*cos(y) - P)", "0"),
        ("k*y - P*l*sin(y)", "0"),
        ("k*l*sin(y) - P", "pi - asin(P/(k*l))"),
        ("l*sin(y)^3 - a", "asin((a/l)^(1/3))"),
        ("l*sin(y)^3 - a*cos(y)^3", "atan((a/l)^(1/3))"),
        ("k*sin(y/2) - P", "2*asin(P/k)"),
        ("P*y/sqrt(y^2 + h^2) - F", "F*h/sqrt(P^2 - F^2)"),
        ("P*sin(y) + Q*cos(y) - F", "asin(F/sqrt(P^2 + Q^2)) - atan(Q/P)"),
    ] {
        let algebra = algebra();
        let y = algebra.declare("y", Role::Parameter, algebra.value(read(&algebra, root)));
        let solved = algebra.solve(read(&algebra, equation), y).expect(equation);
        assert_eq!(print(&algebra, solved), root, "for {equation}");
    }
}
