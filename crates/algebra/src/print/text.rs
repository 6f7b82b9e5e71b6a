//! Plain text in the model language, with every `*` written and angles in radians.

use alloc::string::String;

use super::Form;
use crate::expr::Algebra;

/// How tightly a form holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Power,
    Atom,
}

impl Algebra {
    /// Such as `Q*tan(phi)`.
    pub fn text(&self, form: &Form) -> String {
        let mut text = String::new();
        self.write(&mut text, "", form, Binding::Sum);
        text
    }

    fn write(&self, text: &mut String, prefix: &str, form: &Form, needed: Binding) {
        let own = match form {
            Form::Sum(_) | Form::Negative(_) => Binding::Sum,
            Form::Product(_) | Form::Quotient(..) | Form::Degrees(_) => Binding::Product,
            Form::Power(..) => Binding::Power,
            _ => Binding::Atom,
        };
        text.push_str(prefix);
        if own < needed {
            return self.call(text, "", form);
        }
        match form {
            Form::Number(number) => text.push_str(&number.text()),
            Form::Degrees(number) => text.push_str(&(number.text() + "*pi/180")),
            Form::Symbol(symbol) => text.push_str(&self.name(*symbol)),
            Form::Pi => text.push_str("pi"),
            Form::Negative(inner) => self.write(text, "-", inner, Binding::Product),
            Form::Sum(terms) => {
                for (index, term) in terms.iter().enumerate() {
                    match term {
                        _ if index == 0 => self.write(text, "", term, Binding::Sum),
                        Form::Negative(inner) => self.write(text, " - ", inner, Binding::Product),
                        _ => self.write(text, " + ", term, Binding::Sum),
                    }
                }
            }
            Form::Product(factors) => {
                for (index, factor) in factors.iter().enumerate() {
                    self.write(text, if index == 0 { "" } else { "*" }, factor, Binding::Product);
                }
            }
            Form::Quotient(above, below) => {
                self.write(text, "", above, Binding::Product);
                self.write(text, "/", below, Binding::Power);
            }
            Form::Power(base, exponent) => {
                self.write(text, "", base, Binding::Atom);
                self.write(text, "^", exponent, Binding::Atom);
            }
            Form::Root(inner) => self.call(text, "sqrt", inner),
            Form::Function(function, inner) => self.call(text, function.name(), inner),
        }
    }

    fn call(&self, text: &mut String, name: &str, argument: &Form) {
        text.push_str(name);
        self.write(text, "(", argument, Binding::Sum);
        text.push(')');
    }
}
