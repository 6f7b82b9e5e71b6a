//! Reads formulas for the tests, with every `*` written. `y` is the symbol that a test declares itself.

use virtual_work_algebra::{Algebra, Expr, Role, Symbol};

pub const SYMBOLS: [(&str, f64); 19] = [
    ("P1", 20.0),
    ("P2", 16.0),
    ("M", 48.0),
    ("W", 9.0),
    ("F", 7.0),
    ("q", 3.0),
    ("P", 11.0),
    ("Q", 13.0),
    ("k", 170.0),
    ("a", 0.3),
    ("b", 0.7),
    ("h", 1.9),
    ("r", 0.23),
    ("l", 1.1),
    ("mu", 0.21),
    ("x", 0.41),
    ("phi", 0.6),
    ("psi", 0.25),
    ("theta", 0.5),
];

pub fn algebra() -> Algebra {
    let algebra = Algebra::new();
    for (index, (name, value)) in SYMBOLS.into_iter().enumerate() {
        algebra.declare(name, if index < 9 { Role::Load } else { Role::Parameter }, value);
    }
    algebra
}

pub fn symbol(name: &str) -> Symbol {
    Symbol(SYMBOLS.iter().position(|symbol| symbol.0 == name).expect(name))
}

pub fn read(algebra: &Algebra, text: &str) -> Expr {
    let mut reader = Reader { algebra, rest: text };
    let expr = reader.sum();
    assert_eq!(reader.rest, "", "in {text}");
    expr
}

pub fn print(algebra: &Algebra, expr: Expr) -> String {
    algebra.form(expr).map_or("undefined".into(), |form| algebra.text(&form))
}

struct Reader<'a> {
    algebra: &'a Algebra,
    rest: &'a str,
}

impl Reader<'_> {
    fn take(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn sum(&mut self) -> Expr {
        let mut sum = self.product();
        loop {
            sum = match () {
                _ if self.take('+') => self.algebra.add(sum, self.product()),
                _ if self.take('-') => self.algebra.sub(sum, self.product()),
                _ => return sum,
            }
        }
    }

    fn product(&mut self) -> Expr {
        let mut product = self.power();
        loop {
            product = match () {
                _ if self.take('*') => self.algebra.mul(product, self.power()),
                _ if self.take('/') => self.algebra.div(product, self.power()),
                _ => return product,
            }
        }
    }

    fn power(&mut self) -> Expr {
        if self.take('-') {
            return self.algebra.neg(self.power());
        }
        let base = self.atom();
        if self.take('^') { self.algebra.pow(base, self.power()) } else { base }
    }

    fn atom(&mut self) -> Expr {
        let algebra = self.algebra;
        if self.take('(') {
            let inner = self.sum();
            assert!(self.take(')'));
            return inner;
        }
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '.').unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        match word {
            "pi" => algebra.pi(),
            "deg" => algebra.div(algebra.pi(), algebra.integer(180)),
            "sin" => algebra.sin(self.atom()),
            "cos" => algebra.cos(self.atom()),
            "tan" => algebra.tan(self.atom()),
            "cot" => algebra.powi(algebra.tan(self.atom()), -1),
            "asin" => algebra.asin(self.atom()),
            "acos" => algebra.acos(self.atom()),
            "atan" => algebra.atan(self.atom()),
            "sqrt" => algebra.sqrt(self.atom()),
            "exp" => algebra.exp(self.atom()),
            "ln" => algebra.ln(self.atom()),
            _ => match word.replace('.', "").parse() {
                Ok(digits) => {
                    algebra.decimal(digits, -(word.split_once('.').map_or(0, |x| x.1.len()) as i32))
                }
                Err(_) if word == "y" => algebra.symbol(Symbol(SYMBOLS.len())),
                Err(_) => algebra.symbol(symbol(word)),
            },
        }
    }
}
