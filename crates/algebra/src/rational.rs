//! Fractions of 128-bit integers. An operation that would overflow gives `None`.

/// A fraction in lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rational {
    pub(crate) numerator: i128,
    pub(crate) denominator: i128,
}

impl Rational {
    pub(crate) const ONE: Rational = Rational::whole(1);

    pub(crate) const fn whole(numerator: i128) -> Self {
        Rational { numerator, denominator: 1 }
    }

    pub(crate) fn new(numerator: i128, denominator: i128) -> Option<Self> {
        if denominator == 0 || numerator == i128::MIN || denominator == i128::MIN {
            return None;
        }
        match gcd(numerator, denominator) * denominator.signum() {
            1 => Some(Rational { numerator, denominator }),
            common => Some(Rational { numerator: numerator / common, denominator: denominator / common }),
        }
    }

    pub fn numerator(self) -> i128 {
        self.numerator
    }

    pub fn denominator(self) -> i128 {
        self.denominator
    }

    pub fn value(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    pub(crate) fn integer(self) -> Option<i128> {
        (self.denominator == 1).then_some(self.numerator)
    }

    pub(crate) fn times(self, other: Self) -> Option<Self> {
        let a = Rational::new(self.numerator, other.denominator)?;
        let b = Rational::new(other.numerator, self.denominator)?;
        Some(Rational {
            numerator: times(a.numerator, b.numerator)?,
            denominator: times(a.denominator, b.denominator)?,
        })
    }

    pub(crate) fn over(self, other: Self) -> Option<Self> {
        self.times(Rational::new(other.denominator, other.numerator)?)
    }

    pub(crate) fn power(self, exponent: i32) -> Option<Self> {
        let step = if exponent < 0 { Rational::over } else { Rational::times };
        (0..exponent.unsigned_abs()).try_fold(Rational::ONE, |power, _| step(power, self))
    }

    /// The largest fraction of which both are whole multiples.
    pub(crate) fn common(self, other: Self) -> Option<Self> {
        let denominator =
            times(self.denominator / gcd(self.denominator, other.denominator), other.denominator)?;
        Some(Rational { numerator: gcd(self.numerator, other.numerator), denominator })
    }
}

/// A product that can be negated without overflow.
pub(crate) fn times(a: i128, b: i128) -> Option<i128> {
    // WebAssembly multiplies 64 bits in one instruction, and 128 in a slow routine.
    match (i32::try_from(a), i32::try_from(b)) {
        (Ok(a), Ok(b)) => Some((i64::from(a) * i64::from(b)).into()),
        _ => a.checked_mul(b).filter(|&product| product != i128::MIN),
    }
}

pub(crate) fn gcd(a: i128, b: i128) -> i128 {
    let (mut a, mut b) = (a.unsigned_abs(), b.unsigned_abs());
    while b > 1 {
        (a, b) = (b, a % b);
    }
    if b == 1 { 1 } else { a as i128 }
}

/// The square root of a perfect square.
pub(crate) fn exact_root(square: i128) -> Option<i128> {
    let root = libm::round(libm::sqrt(square as f64)) as i128;
    (times(root, root)? == square).then_some(root)
}
