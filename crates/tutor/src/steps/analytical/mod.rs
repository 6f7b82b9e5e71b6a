//! Step 3 by the analytical method: vary the coordinates' formulas or, where there are none, the
//! constraint equations.

mod equations;

use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::Function;
use vw_core::Gather;
use vw_core::expr::Slot;
use vw_core::system::Load;
use vw_language::Dimension;

use super::kinematics::{Cause, Lever, Linkage, Quantity, Terms, Variations};
use super::page::Page;
use super::setting::Setting;
use super::wording::displacements as says;
use crate::notation::{Math, Role};

struct Analysis<'a, 's> {
    setting: &'a Setting<'s>,
    variations: Variations<'s>,
    /// For each spot, whether its coordinates are formulas in the q's.
    charted: Vec<bool>,
}

pub fn write<'s>(
    setting: &Setting<'s>,
    page: &mut Page,
    linkage: Linkage<'s>,
    wanted: &[&[Lever<'s>]],
) -> Variations<'s> {
    let variations = name_freedoms(linkage, wanted);
    let analysis = Analysis { setting, charted: charted(&variations.linkage), variations };
    let mut needed: Vec<Quantity> = Vec::new();
    for levers in wanted {
        extend(&mut needed, &analysis.variations.resolve(levers, false));
    }
    let (mut direct, solved): (Vec<Quantity>, Vec<Quantity>) =
        needed.iter().partition(|&&own| analysis.has_formula(own));
    let equations = if solved.iter().all(|&own| analysis.variations.is_alias(own)) {
        Vec::new()
    } else {
        analysis.equations(&needed)
    };
    for terms in equations.iter().flat_map(|equation| &equation.1) {
        let known = terms
            .iter()
            .copied()
            .filter(|term| analysis.has_formula(term.1) && !analysis.variations.is_zero(term.1));
        extend(&mut direct, &known.gather());
    }
    analysis.vary_formulas(page, &direct);
    analysis.solve_equations(page, equations, &solved);
    analysis.variations
}

fn extend(quantities: &mut Vec<Quantity>, terms: &Terms) {
    terms.iter().for_each(|term| {
        if !quantities.contains(&term.1) {
            quantities.push(term.1)
        }
    });
}

/// Each motion's δq: its coordinate's, or else that of a point's coordinate or of an angle.
fn name_freedoms<'s>(mut linkage: Linkage<'s>, wanted: &[&[Lever<'s>]]) -> Variations<'s> {
    let (sheet, mut adopted) = (linkage.sheet, Vec::new());
    for motion in 0..linkage.motions.len() {
        let picked = match linkage.motions[motion].cause {
            Cause::Freedom(freedom) if freedom < sheet.model.coords.len() => continue,
            Cause::Freedom(freedom) => Some(sheet.mechanism.picked()[freedom - sheet.model.coords.len()]),
            _ => None,
        };
        let quantity = match picked
            .filter(|_| linkage.motions.len() > 1)
            .map(|column| sheet.mechanism.layout().columns[column])
        {
            Some(Slot::Axis(point, axis)) => Quantity::Along(point, axis.into()),
            Some(Slot::Turn(wheel)) => Quantity::Turn(linkage.links_of(wheel).next().unwrap_or(0)),
            None => {
                let quantity = match super::geometric::drivers(&linkage, wanted).first() {
                    Some(&Quantity::Size(spot)) => {
                        let size = |axis: usize| linkage.spots[spot].moves[0].0[axis].number().abs();
                        Quantity::Along(
                            spot,
                            (1..3).fold(0, |best, axis| if size(axis) > size(best) { axis } else { best }),
                        )
                    }
                    other => other.copied().unwrap_or(Quantity::Opening),
                };
                linkage.normalize(quantity, false);
                quantity
            }
        };
        adopted.push((quantity, motion));
    }
    let mut variations = Variations::new(linkage, false);
    adopted.into_iter().for_each(|(quantity, motion)| variations.adopt(quantity, motion));
    for link in 0..variations.linkage.links.len() {
        let turns = &variations.linkage.links[link].turns;
        let mut moved = (0..turns.len()).filter(|&motion| !turns[motion].is_zero());
        let angle = |motion: usize| {
            variations.linkage.motions[motion]
                .coord(sheet)
                .is_some_and(|coord| sheet.system.coords[coord].angle)
        };
        if let Some(motion) =
            moved.next().filter(|&motion| moved.next().is_none() && angle(motion) && turns[motion].is_one())
        {
            variations.aliases.push((Quantity::Turn(link), motion));
        }
    }
    variations
}

fn charted(linkage: &Linkage) -> Vec<bool> {
    let sheet = linkage.sheet;
    let by_coords = linkage.motions.iter().all(|motion| motion.coord(sheet).is_some());
    let points = sheet.system.points.len();
    let has_formula =
        |point: usize| by_coords && sheet.mechanism.layout().formulas[point * sheet.system.axes()].is_some();
    let carried = |link: usize| {
        !linkage.links[link].wheel
            && linkage.links[link].spots.iter().all(|&spot| spot >= points || has_formula(spot))
    };
    let slides = |spot: usize| linkage.sleeves.iter().any(|sleeve| sleeve.1 == spot);
    (0..linkage.spots.len())
        .map(|spot| {
            if spot < points {
                has_formula(spot)
            } else {
                !slides(spot) && linkage.links_at(spot).all(carried)
            }
        })
        .gather()
}

impl<'s> Analysis<'_, 's> {
    /// Two spots of a link that are apart and have formulas.
    fn line_of(&self, link: usize) -> Option<[usize; 2]> {
        let linkage = &self.variations.linkage;
        let mut spots = linkage.links[link].spots.iter().copied().filter(|&spot| self.charted[spot]);
        let first = spots.next()?;
        Some([first, spots.find(|&spot| !(linkage.spots[spot].at - linkage.spots[first].at).vanishes())?])
    }

    fn has_formula(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Along(spot, _) => self.charted[spot],
            Quantity::Turn(link) => self.line_of(link).is_some(),
            Quantity::Stretch(load) => {
                matches!(self.setting.sheet.system.loads[load], Load::Spring { ends, .. } if ends.iter().all(|&end| self.charted[end]))
            }
            _ => false,
        }
    }

    fn stated(&self, quantity: Quantity) -> Math {
        self.variations.name(quantity).equals(self.variations.in_freedoms(quantity))
    }

    fn vary_formulas(&self, page: &mut Page, quantities: &[Quantity]) {
        let (variations, sheet, lang) = (&self.variations, self.setting.sheet, self.setting.lang);
        let linkage = &variations.linkage;
        let coords = linkage.motions.iter().filter_map(|motion| motion.coord(sheet));
        let coords =
            lang.series(coords.map(|coord| Math::name(&sheet.model.coords[coord].name, 0.0).into()).gather());
        let mut begun = false;
        for &quantity in quantities {
            let (letter, part) = variations.letter(quantity);
            let position = match quantity {
                Quantity::Along(spot, axis) => linkage.spots[spot].at.0[axis],
                Quantity::Stretch(load) => match sheet.system.loads[load] {
                    Load::Spring { ends: [from, to], .. } => {
                        (linkage.spots[to].at - linkage.spots[from].at).length()
                    }
                    _ => continue,
                },
                _ => continue,
            };
            if !core::mem::replace(&mut begun, true) {
                page.say(says::COORDINATES, core::slice::from_ref(&coords));
            }
            let name = Math::letter(letter, position.number()).about(part, Role::Plain);
            page.show(vec![name.equals(sheet.measured(position, Dimension::LENGTH)), self.stated(quantity)]);
        }
        for &quantity in quantities {
            let Quantity::Turn(link) = quantity else { continue };
            let (name, [from, to]) = (linkage.link_name(link, lang), self.line_of(link).unwrap_or_default());
            let line = linkage.spots[to].at - linkage.spots[from].at;
            if variations.is_alias(quantity) {
                page.say(says::TURNS_BY, &[name, variations.name(quantity).into()]);
            } else if linkage.links[link]
                .turns
                .iter()
                .all(|&turn| sheet.is_constant(turn) && sheet.formula(turn).is_some())
            {
                page.say(says::TURNS_AS, &[name, self.stated(quantity).into()]);
            } else {
                let [x, y, _] = line.numbers();
                let angle = Math::letter(variations.letter(quantity).0, libm::atan2(y, x));
                let (function, slope) = if x.abs() > 1e-3 * y.abs() {
                    (Function::Tan, line.0[1] / line.0[0])
                } else {
                    (Function::Cot, line.0[0] / line.0[1])
                };
                page.say(says::ANGLE_OF, &[name, angle.clone().into()]);
                page.show(vec![Math::call(function, angle).equals(sheet.show(slope)), self.stated(quantity)]);
            }
        }
    }
}
