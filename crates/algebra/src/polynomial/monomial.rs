//! Products of powers of atoms, packed so that they need no allocation.

/// The index of an atom: a symbol, a sine, a root or the like.
pub(crate) type AtomId = u16;

const SLOTS: usize = 16;
const EXPONENT_BITS: u16 = 6;
const MAX_EXPONENT: u16 = (1 << EXPONENT_BITS) - 1;
pub(crate) const MAX_ATOMS: usize = 1 << (16 - EXPONENT_BITS);

/// Each slot holds an atom above its exponent, latest atom first, and unused slots are zero. The derived
/// order is therefore the lexicographic order of monomials, which multiplication preserves.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Monomial([u16; SLOTS]);

impl Monomial {
    pub const ONE: Monomial = Monomial([0; SLOTS]);

    pub fn power(atom: AtomId, exponent: u16) -> Option<Self> {
        let mut slots = [0; SLOTS];
        if exponent > 0 {
            slots[0] = atom << EXPONENT_BITS | exponent;
        }
        (exponent <= MAX_EXPONENT).then_some(Monomial(slots))
    }

    pub fn is_one(&self) -> bool {
        self.0[0] == 0
    }

    pub fn powers(&self) -> impl Iterator<Item = (AtomId, u16)> {
        self.0.iter().take_while(|&&slot| slot != 0).map(|slot| (slot >> EXPONENT_BITS, slot & MAX_EXPONENT))
    }

    pub fn degree(&self, atom: AtomId) -> u16 {
        self.powers().find(|power| power.0 == atom).map_or(0, |power| power.1)
    }

    /// The same atoms with other exponents, which must be no greater.
    pub fn lowered(&self, exponent: &dyn Fn(AtomId, u16) -> u16) -> Self {
        let mut slots = [0; SLOTS];
        let mut used = 0;
        for (atom, old) in self.powers() {
            let new = exponent(atom, old);
            if new > 0 {
                slots[used] = atom << EXPONENT_BITS | new;
                used += 1;
            }
        }
        Monomial(slots)
    }

    pub fn without(&self, atom: AtomId) -> Self {
        self.lowered(&|other, exponent| if other == atom { 0 } else { exponent })
    }

    pub fn over(&self, divisor: &Self) -> Option<Self> {
        let divides = divisor.powers().all(|(atom, exponent)| self.degree(atom) >= exponent);
        divides.then(|| self.lowered(&|atom, exponent| exponent - divisor.degree(atom)))
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut slots = [0; SLOTS];
        let (mut i, mut j) = (0, 0);
        // The last slot stays zero, and ends every monomial.
        for slot in &mut slots {
            let (a, b) = (self.0[i], other.0[j]);
            if a == 0 && b == 0 {
                return Some(Monomial(slots));
            } else if a != 0 && b != 0 && a >> EXPONENT_BITS == b >> EXPONENT_BITS {
                if (a & MAX_EXPONENT) + (b & MAX_EXPONENT) > MAX_EXPONENT {
                    return None;
                }
                (*slot, i, j) = (a + (b & MAX_EXPONENT), i + 1, j + 1);
            } else if a > b {
                (*slot, i) = (a, i + 1);
            } else {
                (*slot, j) = (b, j + 1);
            }
        }
        None
    }
}
