//! Every kind of constraint row and of effort, against finite differences.
//!
//! The test is here, and not in the core, so that its systems can be written as text.

use vw_core::Mechanism;
use vw_core::equations::{Action, Condition, Covector, Target};
use vw_core::expr::{Input, Node, Slot};

const LINKAGE: &str = "
    coord phi = 35 deg
    point O = (0.1, 0.2)
    point A = O + polar(1, phi)
    point B near (3, 0.7)
    point C near (2, 2)
    point D near O + 2.5 (A - O)
    point E near (0.3, 3)
    point F near (1.2, 4)
    point G near (2, 5.5)
    point H near (3.1, 6)
    rod O A
    rod A B length 2.5
    plate A C E
    beam E F G
    beam G H
    weld G
    pin O
    slider B angle 20 deg friction 0.3
    sleeve D on O A friction 0.1
    constraint D.y^2 + sin(D.x) <= 4
    force 2 at D along C - A
    force 3 at B angle 2 phi
    weight 4 on F G
    couple 5 at F cw
    load 1 .. 3 on E F along perp(F - E)
    load 2 .. 0 on F G down projected
    spring C H stiffness 7 rest 1
    coil 3 on A B against O A rest 10 deg
    mass 2 at C
    inertia 1 on A C
    find R = reaction B angle 70 deg
    find S = reaction D up
    find T = tension C H
    find X = hinge A on A C angle 25 deg
    find M = moment after F
    find V = shear before G
    find N = axial before F
    find k = delta A B cw per phi";

const WHEELS: &str = "
    point O = (0.1, 0.2)
    point P = O + polar(3, 20 deg)
    point Q = P + polar(0.5, 70 deg)
    point K = O + (0.3, 0.4)
    point A = (-3, 4)
    point B = (7, -3)
    point C = (8, -1)
    point D = (9, 1)
    wheel O radius 1 with K
    wheel P radius 2
    wheel Q radius 2.5
    rod B C
    rod C D
    roll O angle 10 deg
    mesh O P
    mesh P Q
    cord A ccw O radius 0.5 cw P to B
    guide B C angle 15 deg
    clamp D
    constraint A.x exp(A.y/9) = -3 exp(4/9) + turn(Q) + t
    couple 2 on wheel P ccw
    coil 3 on wheel O rest 10 deg
    find T = tension O P
    find F = reaction O angle 40 deg
    find G = reaction B cw
    find H = reaction D ccw
    find X = hinge P on wheel P up";

const SPACE: &str = "
    point A = (0.1, 0.2, 0.3)
    point B = (2, 0.5, 0.1)
    point C = (1, 2, 0.7)
    point D = (0.7, 0.9, 2)
    point E = (3, 3, 3)
    point F = (D + E)/2
    point G = A + 0.3 (B - A)
    plate A B C D
    rod D F E
    pin A
    slider E along (1, 2, 3)
    sleeve G on A B
    force 2 at F along C - B
    load 1 .. 2 on D E down projected
    spring B E stiffness 3 rest 1
    find R = reaction E up
    find H = hinge D on D E along (1, 1, 0)";

const STEP: f64 = 1e-6;

fn mechanism(text: &str) -> Mechanism {
    let (model, errors) = virtual_work_language::read(text);
    assert_eq!(errors, []);
    Mechanism::new(model.unwrap().system).unwrap()
}

/// Every node in a pose a little off the constraints, with one column or gap moved by `step`.
fn values(mechanism: &Mechanism, column: usize, step: f64) -> Vec<f64> {
    let (layout, places) = (mechanism.layout(), &mechanism.figure().places);
    let place = |slot: Slot| places[layout.column(slot)];
    let input = |input| {
        let moved = if layout.column_of(input) == Some(column) { step } else { 0.0 };
        match input {
            Input::Place(slot) => place(slot) + 0.01 * (layout.column(slot) as f64).sin() + moved,
            Input::Gap(_) => moved,
            Input::Near(slot) => place(slot),
            Input::Coord(coord) | Input::Start(coord) => mechanism.pose().coords[coord],
            Input::Given(given) => mechanism.givens()[given],
            Input::Unknown(_) | Input::Rate(_) | Input::Time => 0.0,
        }
    };
    let mut values = Vec::new();
    mechanism.graph().evaluate(&mut values, &input);
    values
}

#[test]
fn rows_and_efforts_are_derivatives() {
    let mut conditions = Vec::new();
    for text in [LINKAGE, WHEELS, SPACE] {
        let mechanism = mechanism(text);
        let (equations, width) = (mechanism.equations(), mechanism.layout().columns.len());
        assert!(!equations.targets.iter().any(|target| matches!(target, Target::Refused(_))));
        conditions.extend(equations.rows.iter().map(|row| std::mem::discriminant(&row.condition)));
        for column in 0..width + equations.targets.len() {
            let [before, here, after] = [-STEP, 0.0, STEP].map(|step| values(&mechanism, column, step));
            let value = |node: Node| here[node.index()];
            let slope = |node: Node| (after[node.index()] - before[node.index()]) / (2.0 * STEP);
            let check = |covector: &Covector, expected: f64, what: String| {
                let entry =
                    covector.iter().find(|entry| entry.0 == column).map_or(0.0, |entry| value(entry.1));
                assert!((entry - expected).abs() < 1e-6, "{what}, column {column}: {entry} for {expected}");
            };
            for row in &equations.rows {
                check(&row.gradient, slope(row.residual), format!("{:?} {:?}", row.source, row.condition));
            }
            for effort in &equations.efforts {
                let travel = match effort.action {
                    Action::Force { at, direction } => {
                        (0..3).map(|axis| value(direction[axis]) * slope(at[axis])).sum()
                    }
                    Action::Couple { angle } => slope(angle),
                    Action::Spring { length, .. } => -slope(length),
                };
                check(&effort.covector, value(effort.magnitude) * travel, format!("load {}", effort.load));
            }
        }
    }
    use Condition::*;
    for kind in [Distance(0, 0), Carried(0, 0), Fixed(0, 0), OnLine(0), Rotation(0), NoSlip, Run(0), General]
    {
        assert!(conditions.contains(&std::mem::discriminant(&kind)), "no {kind:?} was tested");
    }
}

#[test]
fn a_row_on_rates_is_the_derivative_of_the_row_on_positions() {
    let quantity = "A.x^2 sqrt(A.y) + tan(A.x)/ln(A.y) + asin(A.x) acos(A.y/3) + atan(A.x) A.y^A.x + arg(A)";
    let text = |x: f64, y: f64, rest: &str| format!("point A = ({x}, {y})\nforce {quantity} at A up\n{rest}");
    let at = |x, y| {
        let mechanism = mechanism(&text(x, y, ""));
        mechanism.in_figure(mechanism.equations().efforts[0].magnitude)
    };
    let slopes = [at(0.4 + STEP, 2.0) - at(0.4 - STEP, 2.0), at(0.4, 2.0 + STEP) - at(0.4, 2.0 - STEP)];
    let mechanism = mechanism(&text(0.4, 2.0, &format!("constraint rate({quantity}) = 0")));
    let state = mechanism.state(&[]);
    assert_eq!(state.jacobian.row(0).len(), 2);
    for &(column, entry) in state.jacobian.row(0) {
        assert!((entry - slopes[column] / (2.0 * STEP)).abs() < 1e-6);
    }
}
