//! Products of sines and cosines as sums of single ones: this finds sin 2θ and cos(φ - ψ).

use alloc::{vec, vec::Vec};

use super::Printer;
use crate::expr::{Base, Expr, Kind};
use crate::polynomial::{AtomId, Monomial, Polynomial};
use crate::rational::times;

/// A term with more sines and cosines than this would turn into too many.
const MAX_DEGREE: u16 = 4;

/// `coefficient × rest × sin or cos(Σ multiples[i] × angle i)`.
#[derive(Clone)]
struct Wave {
    rest: Monomial,
    multiples: Vec<i8>,
    sine: bool,
    coefficient: i128,
}

impl Printer<'_> {
    /// Replaces each sum that is a single wave, and sin θ cos θ, by that wave.
    pub(super) fn contract(&self, expr: Expr) -> Expr {
        let algebra = self.algebra;
        algebra.map_factors(expr, &|base| {
            let own = algebra.base(base);
            match base {
                Base::Sum(_) => {
                    let polynomial = algebra.polynomial(base);
                    let single = self.waves(&polynomial).filter(|waves| waves.0.len() == 1);
                    single.map_or(own, |(wave, scale)| algebra.mul(algebra.term(wave.0[0]), scale))
                }
                Base::Atom(atom) => match algebra.kind(atom) {
                    Kind::Sin(angle)
                        if self.exponent(expr, base) == self.exponent(expr, Base::Atom(atom + 1)) =>
                    {
                        let double = algebra.sin(algebra.mul(algebra.integer(2), angle));
                        algebra
                            .div(double, algebra.mul(algebra.integer(2), algebra.base(Base::Atom(atom + 1))))
                    }
                    _ => own,
                },
            }
        })
    }

    /// The polynomial with at most one sine or cosine in each term, and the number that multiplies it.
    /// `None` if it is like that already, or would grow.
    pub(super) fn waves(&self, polynomial: &Polynomial) -> Option<(Polynomial, Expr)> {
        let algebra = self.algebra;
        let is_wave = |atom| algebra.wave(atom).is_some();
        let degree =
            |monomial: &Monomial| monomial.powers().filter(|own| is_wave(own.0)).map(|own| own.1).sum();
        let highest: u16 = polynomial.0.iter().map(|term| degree(&term.0)).max()?;
        if !(2..=MAX_DEGREE).contains(&highest) {
            return None;
        }
        let mut angles: Vec<(AtomId, Expr)> =
            polynomial.atoms().into_iter().filter_map(|a| algebra.wave(a)).collect();
        angles.dedup();
        let mut total: Vec<Wave> = Vec::new();
        for (monomial, coefficient) in &polynomial.0 {
            let mut waves = vec![Wave {
                rest: monomial.lowered(&|atom, exponent| if is_wave(atom) { 0 } else { exponent }),
                multiples: vec![0; angles.len()],
                sine: false,
                coefficient: times(*coefficient, 1 << highest)? >> degree(monomial),
            }];
            for (index, &(sine, _)) in angles.iter().enumerate() {
                for atom in [sine, sine + 1] {
                    for _ in 0..monomial.degree(atom) {
                        waves = waves.iter().flat_map(|wave| wave.times(index, atom == sine)).collect();
                    }
                }
            }
            algebra.work.spend(waves.len() * (total.len() + 4))?;
            for wave in waves {
                wave.add_to(&mut total)?;
            }
        }
        total.retain(|wave| wave.coefficient != 0);
        if total.len() > polynomial.len() {
            return None;
        }
        let scale = algebra.ratio(1, 1 << highest);
        if let Some(half) = as_square(&total) {
            let wave = self.wave_atom(&half, &angles)?;
            let square = wave.times(&wave, &algebra.work)?;
            return Some((
                Polynomial::default().plus(&square, (half.rest, half.coefficient), &algebra.work)?,
                scale,
            ));
        }
        let mut result = Polynomial::default();
        for wave in total {
            let (wave, term) = (self.wave_atom(&wave, &angles)?, (wave.rest, wave.coefficient));
            result = result.plus(&wave, term, &algebra.work)?;
        }
        Some((result, scale))
    }

    fn wave_atom(&self, wave: &Wave, angles: &[(AtomId, Expr)]) -> Option<Polynomial> {
        let algebra = self.algebra;
        let multiple = |(&n, angle): (&i8, &(AtomId, Expr))| algebra.mul(algebra.integer(n.into()), angle.1);
        let angle = algebra.sum(&wave.multiples.iter().zip(angles).map(multiple).collect::<Vec<_>>());
        if angle.is_zero() {
            return Some(if wave.sine { Polynomial::default() } else { Polynomial::constant(1) });
        }
        // A difference of angles is written so as to be positive in the figure.
        let flip = wave.multiples.iter().any(|&multiple| multiple < 0) && algebra.value(angle) < 0.0;
        let sine = algebra.sine_atom(if flip { algebra.neg(angle) } else { angle })?;
        let sign = if flip && wave.sine { -1 } else { 1 };
        Some(Polynomial(vec![(Monomial::power(sine + AtomId::from(!wave.sine), 1)?, sign)]))
    }
}

/// 1 ± cos 2A is twice the square of cos A or sin A. Returns that wave, with the square's coefficient.
fn as_square(waves: &[Wave]) -> Option<Wave> {
    let [first, second] = waves else { return None };
    let is_constant = |wave: &Wave| wave.multiples.iter().all(|&multiple| multiple == 0);
    let (constant, double) = if is_constant(first) { (first, second) } else { (second, first) };
    let fits = is_constant(constant)
        && (double.rest, double.sine, double.coefficient.abs())
            == (constant.rest, false, constant.coefficient.abs())
        && double.multiples.iter().all(|multiple| multiple % 2 == 0);
    Some(Wave {
        rest: double.rest,
        multiples: double.multiples.iter().map(|multiple| multiple / 2).collect(),
        sine: double.coefficient != constant.coefficient,
        coefficient: times(constant.coefficient, 2).filter(|_| fits)?,
    })
}

impl Wave {
    /// Twice the product with the sine or cosine of one angle.
    fn times(&self, angle: usize, sine: bool) -> [Wave; 2] {
        [1, -1].map(|step| {
            let mut wave = self.clone();
            wave.multiples[angle] += step;
            wave.sine ^= sine;
            if sine && self.sine == (step > 0) {
                wave.coefficient = -wave.coefficient;
            }
            wave
        })
    }

    fn add_to(mut self, waves: &mut Vec<Wave>) -> Option<()> {
        let sign = self.multiples.iter().find(|&&multiple| multiple != 0).map_or(0, |first| first.signum());
        self.multiples.iter_mut().for_each(|multiple| *multiple *= sign);
        if self.sine {
            self.coefficient *= i128::from(sign);
        }
        let like = |own: &&mut Wave| {
            own.rest == self.rest && own.multiples == self.multiples && own.sine == self.sine
        };
        match waves.iter_mut().find(like) {
            Some(own) => own.coefficient = own.coefficient.checked_add(self.coefficient)?,
            None => waves.push(self),
        }
        Some(())
    }
}
