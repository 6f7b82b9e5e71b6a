//! The named virtual displacements, δr_A, δx_A and δθ_AB, and sums of them.
//!
//! In the geometric method a name stands for a size, and the figure gives the sense. In the
//! analytical method it is signed, along an axis or counter-clockwise.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Part;

use vw_language::Dimension;

use super::Linkage;
use crate::notation::{Letter, Math, Role};
use crate::steps::AXES;
use crate::steps::sheet::{Value, Vector};
use crate::views::part_name;

#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    /// The size of a spot's displacement.
    Size(usize),
    /// A spot's displacement along an axis.
    Along(usize, usize),
    /// The rotation of a link.
    Turn(usize),
    /// The lengthening of the spring that is this load.
    Stretch(usize),
    /// How far the sleeve with this index in [`Linkage::sleeves`] slides along its body.
    Slide(usize),
    /// The opening of the release.
    Opening,
}

/// A term of a linear function of the displacements, such as the work of a unit force.
#[derive(Clone, Copy)]
pub enum Lever<'s> {
    /// A vector, times a spot's displacement.
    Pull(usize, Vector<'s>),
    /// A weight, times a link's counter-clockwise rotation.
    Turn(usize, Value<'s>),
    Own(Quantity, Value<'s>),
}

/// Σ coefficient × quantity.
pub type Terms<'s> = Vec<(Value<'s>, Quantity)>;

/// δ and a letter.
fn variation(letter: Letter, value: f64, part: String) -> Math {
    Math::differential("δ", letter, value).about(part, Role::Virtual)
}

pub struct Variations<'s> {
    pub linkage: Linkage<'s>,
    pub geometric: bool,
    /// For each motion, its δq, with an arbitrary value for the checks.
    pub freedoms: Vec<Math>,
    /// Quantities that are one of those.
    pub aliases: Vec<(Quantity, usize)>,
    /// For each spot, whether it is described by its components.
    pub split: Vec<bool>,
    /// For each spot, a link through it whose centre is known.
    pub carriers: Vec<Option<usize>>,
}

impl<'s> Variations<'s> {
    pub fn new(linkage: Linkage<'s>, geometric: bool) -> Self {
        let sheet = linkage.sheet;
        let freedom = |(index, motion): (usize, &super::Motion)| {
            let name = motion.coord(sheet).map_or("q", |coord| &sheet.model.coords[coord].name);
            let part = crate::steps::part("coord:", motion.coord(sheet).unwrap_or(0));
            variation(Letter::named(name), libm::sqrt(1.0 + 0.7 * index as f64), part)
        };
        let (freedoms, count) =
            (linkage.motions.iter().enumerate().map(freedom).gather(), linkage.spots.len());
        Self {
            linkage,
            geometric,
            freedoms,
            aliases: Vec::new(),
            split: vec![!geometric; count],
            carriers: vec![None; count],
        }
    }

    /// Takes a quantity that is 1 in this motion, and 0 in the others, for its δq.
    pub fn adopt(&mut self, quantity: Quantity, motion: usize) {
        let (letter, part) = self.letter(quantity);
        self.freedoms[motion] = variation(letter, self.freedoms[motion].value(), part);
        self.aliases.push((quantity, motion));
    }

    /// What a motion's δq measures.
    pub fn dimension(&self, motion: usize) -> Dimension {
        let sheet = self.linkage.sheet;
        match (self.linkage.motions[motion].coord(sheet), self.aliases.iter().find(|alias| alias.1 == motion))
        {
            (Some(coord), _) => sheet.model.coords[coord].dimension,
            (_, Some((Quantity::Turn(_), _))) => Dimension::NONE,
            _ => Dimension::LENGTH,
        }
    }

    pub fn is_alias(&self, quantity: Quantity) -> bool {
        self.aliases.iter().any(|alias| alias.0 == quantity)
    }

    /// What makes a quantity positive.
    fn sense(&self, quantity: Quantity) -> Value<'s> {
        let sized = self.geometric && matches!(quantity, Quantity::Turn(_) | Quantity::Slide(_));
        if sized { self.linkage.signed(quantity, 0).sign() } else { self.linkage.sheet.whole(1) }
    }

    pub fn value(&self, quantity: Quantity, motion: usize) -> Value<'s> {
        self.linkage.signed(quantity, motion) * self.sense(quantity)
    }

    pub fn is_zero(&self, quantity: Quantity) -> bool {
        (0..self.freedoms.len()).all(|motion| self.value(quantity, motion).is_zero())
    }

    pub fn letter(&self, quantity: Quantity) -> (Letter, String) {
        let Linkage { sheet, spots, links, sleeves, .. } = &self.linkage;
        let of_spot = |letter, spot: usize| {
            (Letter::indexed(letter, spots[spot].index.clone()), spots[spot].part.clone())
        };
        match quantity {
            Quantity::Size(spot) => of_spot("r", spot),
            Quantity::Along(spot, axis) => of_spot(AXES[axis], spot),
            Quantity::Turn(link) => {
                let long = |link: &usize| links[*link].bodies.len() > 1 || links[*link].ends.len() > 3;
                let number = || vec![Letter::upright(&(0..=link).filter(long).count().to_string())];
                let below = if long(&link) { number() } else { links[link].ends.clone() };
                (Letter::indexed("θ", below), self.linkage.link_part(link))
            }
            Quantity::Stretch(load) => {
                (crate::steps::forces::spring_length(sheet, load), part_name(Part::Load(load)))
            }
            Quantity::Slide(index) => {
                let relative = [&[Letter::upright("r")], &spots[sleeves[index].1].index[1..]].concat();
                (Letter::indexed("r", relative), part_name(Part::Joint(sleeves[index].0)))
            }
            Quantity::Opening => (Letter::named(sheet.free_letter(&["u", "w", "Δ"])), "release".into()),
        }
    }

    pub fn name(&self, quantity: Quantity) -> Math {
        if let Some(alias) = self.aliases.iter().find(|alias| alias.0 == quantity) {
            return self.freedoms[alias.1].clone();
        }
        let share =
            |(motion, freedom): (usize, &Math)| self.value(quantity, motion).number() * freedom.value();
        let (letter, part) = self.letter(quantity);
        variation(letter, self.freedoms.iter().enumerate().map(share).sum(), part)
    }

    /// A quantity in terms of the δq's.
    pub fn in_freedoms(&self, quantity: Quantity) -> Math {
        let term = |(motion, freedom): (usize, &Math)| {
            let (sheet, value) = (self.linkage.sheet, self.value(quantity, motion));
            let is_length =
                !matches!(quantity, Quantity::Turn(_)) && self.dimension(motion) == Dimension::NONE;
            if is_length { sheet.length(value) } else { sheet.show(value) }.times(freedom.clone())
        };
        Math::sum(self.freedoms.iter().enumerate().map(term).gather())
    }

    pub fn written(&self, terms: &[(Value<'s>, Quantity)]) -> Math {
        Math::sum(
            terms
                .iter()
                .map(|&(weight, quantity)| self.linkage.sheet.scaled(weight, self.name(quantity)))
                .gather(),
        )
    }

    /// Σ terms = 0, with the negative terms taken to the right.
    pub fn balanced(&self, terms: &Terms<'s>) -> Math {
        let is_negative = |term: &(Value, Quantity)| {
            let (negative, size) = self.linkage.sheet.show(term.0).unsigned();
            if size.has_sum() { term.0.number() < 0.0 } else { negative }
        };
        let first = terms.first().is_some_and(is_negative);
        let side = |same: bool| {
            let own = terms.iter().filter(|term| (is_negative(term) == first) == same);
            self.written(
                &own.map(|&(weight, quantity)| (if same == first { -weight } else { weight }, quantity))
                    .gather::<Vec<_>>(),
            )
        };
        side(true).equals(side(false))
    }

    /// Levers in named quantities, each of which comes once. Those that are zero are kept if `whole`.
    pub fn resolve(&self, levers: &[Lever<'s>], whole: bool) -> Terms<'s> {
        let mut terms = Terms::new();
        let mut add = |weight: Value<'s>, quantity| match terms.iter_mut().find(|term| term.1 == quantity) {
            Some(term) => term.0 = term.0 + weight,
            None => terms.push((weight, quantity)),
        };
        for lever in levers {
            match *lever {
                Lever::Pull(spot, weight) => match self.linkage.heading(spot).filter(|_| !self.split[spot]) {
                    None => (0..3).for_each(|axis| add(weight.0[axis], Quantity::Along(spot, axis))),
                    Some(heading) => match self.carrier(spot, heading, weight) {
                        Some(link) => {
                            let turn = Quantity::Turn(link);
                            add(weight.dot(self.linkage.spots[spot].moves[0]) / self.value(turn, 0), turn);
                        }
                        None => add(weight.dot(heading), Quantity::Size(spot)),
                    },
                },
                Lever::Turn(link, weight) => {
                    add(weight * self.sense(Quantity::Turn(link)), Quantity::Turn(link))
                }
                Lever::Own(quantity, weight) => add(weight * self.sense(quantity), quantity),
            }
        }
        terms.retain(|term| !term.0.is_zero() && (whole || !self.is_zero(term.1)));
        terms
    }

    /// The link about whose centre a moment arm reads better than the cosine of an awkward angle.
    fn carrier(&self, spot: usize, heading: Vector<'s>, weight: Vector<'s>) -> Option<usize> {
        let awkward = || {
            let sheet = self.linkage.sheet;
            let slanted = heading.0[..2].iter().all(|&part| !part.is_zero() && sheet.is_constant(part));
            slanted || heading.0.iter().any(|&part| !sheet.is_simple(part))
        };
        self.carriers[spot].filter(|_| !heading.cross(weight).is_zero() && awkward())
    }
}
