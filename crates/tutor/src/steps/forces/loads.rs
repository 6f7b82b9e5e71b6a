//! The model's loads as forces: springs written out, and distributed loads by their resultants.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Part;
use vw_core::equations::{Action, Effort};
use vw_core::expr::{Binary, Op};
use vw_core::system::{Arm, Load, Sense};
use vw_language::Dimension;

use super::{Force, christen, ordinal, says, spring_length};
use crate::notation::{Letter, Math, Role};
use crate::steps::kinematics::{Lever, Linkage, Quantity};
use crate::steps::page::Phrase;
use crate::steps::setting::Setting;
use crate::steps::sheet::{CONSTANT, Row, Value, Vector};
use crate::views::part_name;

/// A force between the points of a link.
struct Resultant<'s> {
    force: Force<'s>,
    load: usize,
    link: usize,
    at: Vector<'s>,
    direction: Vector<'s>,
    /// Whether it stands for a triangle of load.
    peaked: bool,
}

impl<'s> Setting<'s> {
    pub(super) fn loads(&self, linkage: &mut Linkage<'s>) -> Vec<Force<'s>> {
        let sheet = self.sheet;
        let (mut forces, mut resultants) = (Vec::new(), Vec::<Resultant>::new());
        for effort in &sheet.mechanism.equations().efforts {
            let mut force = self.blank(effort);
            match (&sheet.system.loads[effort.load], effort.action) {
                (&Load::Force { point, .. }, Action::Force { direction, .. }) => {
                    let direction = sheet.direction(direction);
                    force.levers.push(Lever::Pull(point, direction));
                    let details = [
                        self.sized(&force, Dimension::FORCE),
                        linkage.spot_name(point),
                        self.direction(direction),
                    ];
                    force.story = self.lang.phrase(says::FORCE, &details);
                }
                (load, Action::Force { at, direction }) => {
                    let (at, direction) = (sheet.position(at), sheet.direction(direction));
                    let Some(link) = effort.body.and_then(|body| linkage.link_under(body, at)) else {
                        continue;
                    };
                    let uniform =
                        matches!(load, Load::Distributed { intensity: [first, last], .. } if first == last);
                    // The engine gives a triangle's resultant as half a product.
                    let peaked =
                        matches!(sheet.mechanism.graph().op(effort.magnitude), Op::Binary(Binary::Div, ..));
                    match resultants.last_mut() {
                        // The engine also parts a load at the sections of other questions.
                        Some(last)
                            if uniform
                                && last.load == effort.load
                                && last.link == link
                                && !force.size.vanishes() =>
                        {
                            let size = last.force.size + force.size;
                            last.at = (last.at * last.force.size + at * force.size) / size;
                            sheet.accumulate(&mut last.force.linear, sheet.whole(1), &force.linear);
                            (last.force.size, last.force.named) = (size, size);
                        }
                        _ => resultants.push(Resultant {
                            force,
                            load: effort.load,
                            link,
                            at,
                            direction,
                            peaked,
                        }),
                    }
                    continue;
                }
                (&Load::Couple { body, at, sense, .. }, _) => {
                    let sign = sheet.whole(if sense == Sense::Ccw { 1 } else { -1 });
                    let link = linkage.link_holding(body, at);
                    force.levers.extend(link.map(|link| Lever::Turn(link, sign)));
                    let on = link.map_or(linkage.spot_name(at.unwrap_or(0)), |link| {
                        linkage.link_name(link, self.lang)
                    });
                    force.story = self.lang.phrase(
                        says::COUPLE,
                        &[self.sized(&force, Dimension::MOMENT), on, self.sense(sign.number())],
                    );
                }
                (&Load::Spring { ends, rest, .. }, Action::Spring { length, stiffness }) => {
                    let number = ordinal(sheet, effort.load, &|load| matches!(load, Load::Spring { .. }));
                    let name;
                    (force.named, name) =
                        christen(sheet, &["F_s", &number].concat(), force.size, &force.part);
                    let length = sheet.node(length, Dimension::LENGTH);
                    let letter = Math::Name(vec![spring_length(sheet, effort.load)], length.number());
                    let stiffness = sheet.node(stiffness, Dimension::FORCE_PER_LENGTH);
                    let rest =
                        self.natural(sheet.node(rest, Dimension::LENGTH), length, force.size, stiffness);
                    let law = sheet.show(stiffness).times(letter.clone().minus(sheet.show(rest)));
                    force.story = self.lang.phrase(
                        says::SPRING,
                        &[sheet.points(&ends).into(), name.clone().into(), letter.clone().into()],
                    );
                    force.definitions = vec![
                        letter.equals(sheet.measured(length, Dimension::LENGTH)),
                        name.equals(law).equals(sheet.measured(force.size, Dimension::FORCE)),
                    ];
                    force.levers.push(Lever::Own(Quantity::Stretch(effort.load), sheet.whole(-1)));
                }
                (&Load::Coil { on, against, .. }, _) => {
                    self.coil(linkage, &mut force, effort.load, on, against)
                }
                _ => continue,
            }
            forces.push(force);
        }
        let count = resultants.len();
        for (index, resultant) in resultants.into_iter().enumerate() {
            forces.push(self.resultant(
                linkage,
                resultant,
                &if count > 1 { (index + 1).to_string() } else { "".into() },
            ));
        }
        forces
    }

    /// A natural length as it is written, unless that follows the pose: then as it was in the figure.
    fn natural(
        &self,
        written: Value<'s>,
        length: Value<'s>,
        pull: Value<'s>,
        stiffness: Value<'s>,
    ) -> Value<'s> {
        if stiffness.vanishes() { written } else { length - pull / stiffness }
    }

    fn blank(&self, effort: &Effort) -> Force<'s> {
        let sheet = self.sheet;
        let turns = matches!(sheet.system.loads[effort.load], Load::Couple { .. } | Load::Coil { .. });
        let size = sheet.node(effort.magnitude, if turns { Dimension::MOMENT } else { Dimension::FORCE });
        let shares = (0..sheet.system.unknowns).map(|unknown| (unknown, sheet.share(size, unknown)));
        let mut linear: Row = shares.filter(|share| !share.1.is_zero()).collect();
        let rest = size - sheet.sum(&mut linear.iter().map(|share| share.1 * self.sought[share.0].symbol));
        linear.push((CONSTANT, rest));
        let (part, story) = (part_name(Part::Load(effort.load)), Phrase::Row(Vec::new()));
        Force {
            part,
            role: Role::Force,
            named: size,
            size,
            linear,
            levers: Vec::new(),
            applied: true,
            story,
            definitions: Vec::new(),
        }
    }

    /// A force's name, or its number with the unit.
    fn sized(&self, force: &Force<'s>, dimension: Dimension) -> Phrase {
        self.sheet.measured(force.size, dimension).about(force.part.clone(), force.role).into()
    }

    fn coil(&self, linkage: &Linkage<'s>, force: &mut Force<'s>, load: usize, on: Arm, against: Option<Arm>) {
        let (sheet, at) = (self.sheet, self.sheet.system.coil_point(on, against));
        let [first, second] = [Some(on), against].map(|arm| linkage.link_holding(arm?.body, at));
        // It is drawn the way that it acts, so that its moment reads as a positive amount.
        let wound = force.size.sign();
        force.size = force.size * wound;
        force.linear.iter_mut().for_each(|entry| entry.1 = entry.1 * wound);
        force.levers.extend(first.map(|link| Lever::Turn(link, -wound)));
        force.levers.extend(second.map(|link| Lever::Turn(link, wound)));
        let number = ordinal(sheet, load, &|load| matches!(load, Load::Coil { .. }));
        let name;
        (force.named, name) = christen(sheet, &["M_s", &number].concat(), force.size, &force.part);
        let link = |link: Option<usize>| {
            link.map_or(linkage.spot_name(at.unwrap_or(0)), |link| linkage.link_name(link, self.lang))
        };
        let details = [name.clone().into(), link(first), self.sense(-wound.number()), link(second)];
        force.story =
            self.lang.phrase(if second.is_some() { says::COIL_BETWEEN } else { says::COIL }, &details);
        force.definitions = vec![name.equals(sheet.measured(force.size, Dimension::MOMENT))];
    }

    fn resultant(&self, linkage: &mut Linkage<'s>, resultant: Resultant<'s>, number: &str) -> Force<'s> {
        let (sheet, Resultant { mut force, load, link, at, direction, peaked }) = (self.sheet, resultant);
        let named =
            |spot: &usize| *spot < sheet.system.points.len() && (linkage.spots[*spot].at - at).is_zero();
        let known = linkage.links[link].spots.iter().copied().find(named);
        let letter = Letter::named(&[sheet.free_letter(&["K", "G", "S", "Z"]), number].concat());
        let spot = known.unwrap_or_else(|| linkage.attach(link, at, letter, force.part.clone()));
        force.levers.push(Lever::Pull(spot, direction));
        let on = linkage.link_name(link, self.lang);
        match sheet.system.loads[load] {
            Load::Distributed { stretch, intensity, .. } => {
                let name;
                (force.named, name) = christen(
                    sheet,
                    &[sheet.free_letter(&["Q", "W", "R", "T"]), number].concat(),
                    force.size,
                    &force.part,
                );
                // The nearest point of the link behind the resultant, along the load.
                let along = linkage.spots[stretch[1]].at - linkage.spots[stretch[0]].at;
                let behind = |spot: &usize| {
                    let offset = at - linkage.spots[*spot].at;
                    *spot < sheet.system.points.len()
                        && offset.cross(along).vanishes()
                        && offset.dot(along).number() > 0.0
                };
                let spots = &linkage.links[link].spots;
                let from = Some(stretch[0])
                    .filter(|start| spots.contains(start))
                    .or(spots.iter().copied().find(behind))
                    .unwrap_or(stretch[0]);
                let whole = intensity[0] == intensity[1];
                let details = [
                    name.clone().into(),
                    on,
                    linkage.spot_name(spot),
                    self.direction(direction),
                    self.lang.word(says::SHAPES[usize::from(peaked)]),
                ];
                force.story =
                    self.lang.phrase(if whole { says::RESULTANT } else { says::RESULTANT_OF_PART }, &details);
                force.definitions = vec![name.equals(sheet.measured(force.size, Dimension::FORCE))];
                if known.is_none() {
                    let distance = (at - linkage.spots[from].at).length();
                    let letters =
                        vec![linkage.spots[from].letter.clone(), linkage.spots[spot].letter.clone()];
                    force.definitions.push(
                        Math::Name(letters, distance.number())
                            .equals(sheet.measured(distance, Dimension::LENGTH)),
                    );
                }
            }
            Load::Weight { between, .. } => {
                let details = [
                    self.sized(&force, Dimension::FORCE),
                    sheet.points(&between).into(),
                    linkage.spot_name(spot),
                ];
                force.story = self.lang.phrase(says::WEIGHT, &details);
            }
            _ => {}
        }
        force
    }
}
