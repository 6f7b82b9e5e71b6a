//! The model's loads as forces: springs written out, and distributed loads by their resultants.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Part;
use vw_core::equations::{Action, Effort};
use vw_core::expr::{Binary, Node, Op};
use vw_core::system::{Arm, Load, Sense};
use vw_language::Dimension;

use super::{Force, christen, ordinal, says, spring_length};
use crate::notation::{Letter, Math, Role};
use crate::steps::kinematics::{Lever, Linkage, Quantity};
use crate::steps::page::Phrase;
use crate::steps::setting::Setting;
use crate::steps::sheet::{CONSTANT, Row, Vector};
use crate::views::part_name;

/// A force between the points of a link.
struct Resultant<'s> {
    force: Force<'s>,
    load: usize,
    link: usize,
    at: Vector<'s>,
    direction: Vector<'s>,
    /// Uniform, triangular, or both together.
    shape: usize,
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
                (_, Action::Force { at, direction }) => {
                    let (at, direction) = (sheet.position(at), sheet.direction(direction));
                    let Some(link) = effort.body.and_then(|body| linkage.link_under(body, at)) else {
                        continue;
                    };
                    // The engine gives a triangle's resultant as half a product.
                    let shape =
                        matches!(sheet.mechanism.graph().op(effort.magnitude), Op::Binary(Binary::Div, ..))
                            .into();
                    resultants.push(Resultant { force, load: effort.load, link, at, direction, shape });
                    continue;
                }
                (&Load::Couple { body, at, sense, .. }, _) => {
                    let sign = sheet.whole(if sense == Sense::Ccw { 1 } else { -1 });
                    let (link, levers) = linkage.turning(body, at, sign).unzip();
                    force.levers.extend(levers.into_iter().flatten());
                    let on = link.map_or(linkage.spot_name(at.unwrap_or(0)), |link| {
                        linkage.link_name(link, self.lang)
                    });
                    force.story = self.lang.phrase(
                        says::COUPLE,
                        &[self.sized(&force, Dimension::MOMENT), on, self.sense(sign.number())],
                    );
                }
                (&Load::Spring { ends, rest, .. }, Action::Spring { length, stiffness }) => {
                    self.linear_spring(&mut force, effort.load, ends, [length, stiffness, rest])
                }
                (&Load::Coil { on, against, .. }, _) => {
                    self.coil(linkage, &mut force, effort.load, on, against)
                }
                _ => continue,
            }
            forces.push(force);
        }
        let resultants = self.gathered(resultants);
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

    /// The engine also parts a load at the sections of other questions. On one link, such parts are joined again.
    fn gathered(&self, resultants: Vec<Resultant<'s>>) -> Vec<Resultant<'s>> {
        let same = |a: &Resultant, b: &Resultant| (a.load, a.link) == (b.load, b.link);
        let parted: Vec<bool> = (resultants.chunk_by(same))
            .flat_map(|group| {
                group
                    .iter()
                    .map(move |_| !matches!(group, [Resultant { shape: 0, .. }, Resultant { shape: 1, .. }]))
            })
            .gather();
        let mut gathered: Vec<Resultant> = Vec::new();
        for (own, parted) in resultants.into_iter().zip(parted) {
            match gathered.last_mut() {
                Some(last)
                    if parted && same(last, &own) && !(last.force.size + own.force.size).vanishes() =>
                {
                    let size = last.force.size + own.force.size;
                    last.at = (last.at * last.force.size + own.at * own.force.size) / size;
                    self.sheet.accumulate(&mut last.force.linear, self.sheet.whole(1), &own.force.linear);
                    (last.force.size, last.force.named, last.shape) =
                        (size, size, if last.shape + own.shape == 0 { 0 } else { 2 });
                }
                _ => gathered.push(own),
            }
        }
        gathered
    }

    fn linear_spring(
        &self,
        force: &mut Force<'s>,
        load: usize,
        ends: [usize; 2],
        [length, stiffness, rest]: [Node; 3],
    ) {
        let sheet = self.sheet;
        let (length, stiffness) =
            (sheet.node(length, Dimension::LENGTH), sheet.node(stiffness, Dimension::FORCE_PER_LENGTH));
        // The natural length is that of the figure, even if it is written with a coordinate.
        let rest = if stiffness.vanishes() {
            sheet.node(rest, Dimension::LENGTH)
        } else {
            length - force.size / stiffness
        };
        let pulls = force.turn_as_it_acts();
        let number = ordinal(sheet, load, &|load| matches!(load, Load::Spring { .. }));
        let name;
        (force.named, name) = christen(sheet, &["F_s", &number].concat(), force.size, &force.part);
        let letter = Math::letters(vec![spring_length(sheet, load)], length.number());
        let strain = if pulls.is_one() {
            letter.clone().minus(sheet.length(rest))
        } else {
            sheet.length(rest).minus(letter.clone())
        };
        let details = [sheet.points(&ends).into(), name.clone().into(), letter.clone().into()];
        force.story = self.lang.phrase(says::SPRING[usize::from(!pulls.is_one())], &details);
        force.definitions = vec![
            letter.equals(sheet.measured(length, Dimension::LENGTH)),
            name.equals(sheet.show(stiffness).times(strain))
                .equals(sheet.measured(force.size, Dimension::FORCE)),
        ];
        force.levers.push(Lever::Own(Quantity::Stretch(load), -pulls));
    }

    fn blank(&self, effort: &Effort) -> Force<'s> {
        let sheet = self.sheet;
        let turns = matches!(sheet.system.loads[effort.load], Load::Couple { .. } | Load::Coil { .. });
        let size = sheet.node(effort.magnitude, if turns { Dimension::MOMENT } else { Dimension::FORCE });
        let shares = (0..sheet.system.unknowns).map(|unknown| (unknown, sheet.share(size, unknown)));
        let mut linear: Row = shares.filter(|share| !share.1.is_zero()).gather();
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

        let wound = force.turn_as_it_acts();
        let [first, second] = [(Some(on), -wound), (against, wound)].map(|(arm, weight)| {
            let (link, levers) = linkage.turning(arm?.body, at, weight)?;
            force.levers.extend(levers);
            Some(link)
        });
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
        let (sheet, Resultant { mut force, load, link, at, direction, shape }) = (self.sheet, resultant);
        let named =
            |spot: &usize| *spot < sheet.system.points.len() && (linkage.spots[*spot].at - at).is_zero();
        let known = linkage.links[link].spots.iter().copied().find(named);
        let letter = Letter::named(&[sheet.free_letter(&["K", "G", "S", "Z"]), number].concat());
        let spot = known.unwrap_or_else(|| linkage.attach(link, at, letter, force.part.clone()));
        force.levers.push(Lever::Pull(spot, direction));
        let on = linkage.link_name(link, self.lang);
        match sheet.system.loads[load] {
            Load::Distributed { stretch, .. } => {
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
                    linkage.spots[*spot].part != force.part
                        && offset.cross(along).vanishes()
                        && offset.dot(along).number() > 0.0
                };
                let spots = &linkage.links[link].spots;
                let from = Some(stretch[0])
                    .filter(|start| spots.contains(start))
                    .or(spots.iter().copied().find(behind))
                    .unwrap_or(stretch[0]);

                let details = [
                    name.clone().into(),
                    on,
                    linkage.spot_name(spot),
                    self.direction(direction),
                    self.lang.word(says::SHAPES[shape]),
                ];
                force.story = self.lang.phrase(says::RESULTANT, &details);
                force.definitions = vec![name.equals(sheet.measured(force.size, Dimension::FORCE))];
                if known.is_none() {
                    let distance = (at - linkage.spots[from].at).length();
                    let letters =
                        vec![linkage.spots[from].letter.clone(), linkage.spots[spot].letter.clone()];
                    force.definitions.push(
                        Math::letters(letters, distance.number())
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
