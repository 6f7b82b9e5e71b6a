//! A system set up for computation, and standing in some pose.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::{Cell, OnceCell};

use crate::Gather;
use crate::equations::{Action, Builder, Effort, Equations, Layout};
use crate::expr::{Binary, Graph, Input, Kinds, Node, Op, Slot, Tape};
use crate::kinematics::{Chart, Constraints, Corrector, Heading, Scale, assemble};
use crate::linear::copy;
use crate::statics::Rest;
use crate::system::{Joint, Load, Parameter, Question, Release, SectionForce, System};
use crate::{Fault, MAX_FREEDOMS, Part, State};

/// Where a system stands. Unlike a [`Displacement`](crate::Displacement), it is finite.
#[derive(Clone, Default)]
pub struct Pose {
    /// The value of each column of the [`Layout`].
    pub places: Vec<f64>,
    /// The generalized coordinates.
    pub coords: Vec<f64>,
    /// The time since the figure.
    pub time: f64,
    /// The angles that are followed past ±π.
    pub(crate) windings: Vec<f64>,
    /// If a drive has brought joints into line, the last pose that still showed the branch.
    pub(crate) approach: Option<Rc<Pose>>,
}

impl Pose {
    /// `clone_from` that keeps its buffers.
    #[inline(never)]
    pub(crate) fn copy(&mut self, other: &Self) {
        copy(&mut self.places, &other.places);
        copy(&mut self.coords, &other.coords);
        copy(&mut self.windings, &other.windings);
        (self.time, self.approach) = (other.time, other.approach.clone());
    }
}

/// All that does not change as a mechanism moves.
pub(crate) struct Frame {
    pub system: Rc<System>,
    pub givens: Vec<f64>,
    pub graph: Graph,
    pub layout: Layout,
    pub equations: Equations,
    pub scale: Scale,
    pub constraints: Constraints,
    pub chart: Chart,
    pub figure: Pose,
    pub figure_values: Vec<f64>,
    pub time: Node,
    pub unknowns: Vec<Node>,
    pub windings: Vec<Node>,
    pub winding_tape: Tape,
    pub spring_lengths: Vec<Node>,
    pub spring_tape: Tape,
    pub whole_tape: Tape,
    /// The equilibria, once a search over every pose has found them. A drag then need not search again.
    pub rests: OnceCell<Vec<Rest>>,
    /// The work done on this frame since a search last looked, in evaluations of the whole graph.
    pub labour: Cell<u32>,
    /// The multiplications in eliminating the Jacobian.
    pub elimination: f64,
}

/// A [`System`] with its equations written, in a pose that satisfies them. A clone is cheap.
#[derive(Clone)]
pub struct Mechanism {
    pub(crate) frame: Rc<Frame>,
    pub(crate) pose: Pose,
    /// The value of each node. Only the constants and the windings are kept up to date.
    pub(crate) values: Vec<f64>,
    pub(crate) corrector: Corrector,
    pub(crate) heading: Heading,
}

impl Mechanism {
    /// Assembles `system` as in its figure, and checks that each coordinate can move it.
    pub fn new(system: Rc<System>) -> Result<Self, Fault> {
        let givens = system.givens.iter().map(|given| given.value).gather();
        Self::build(system, givens, None)?.checked()
    }

    /// Another system with the same points and coordinates, brought to this one's givens and pose.
    pub fn with_system(&self, system: Rc<System>) -> Result<Self, Fault> {
        let mut mechanism = Self::build(system, self.frame.givens.clone(), Some(self))?;
        mechanism.follow(self);
        Ok(mechanism)
    }

    /// The same system with other givens, on the same assembly branch and as near as it gets to
    /// the same coordinates.
    pub fn with_givens(&self, givens: &[f64]) -> Result<Self, Fault> {
        let mut mechanism = self.refigured(givens)?.checked()?;
        mechanism.drive(&self.pose.coords);
        Ok(mechanism)
    }

    /// The same system in its figure for other givens.
    pub(crate) fn refigured(&self, givens: &[f64]) -> Result<Self, Fault> {
        Self::build(self.frame.system.clone(), givens.to_vec(), Some(self))
    }

    /// The same without writing the equations again, if they are sure to hold and no clone shares them.
    /// Their gaps may then be misplaced, so it serves only to test for equilibrium. After a failure
    /// it serves for nothing.
    pub(crate) fn retune(&mut self, givens: &[f64]) -> Option<()> {
        let frame = Rc::get_mut(&mut self.frame)?;
        let system = &*frame.system;
        let shaped = system.space
            || system.points.iter().any(|point| point.near)
            || system.joints.iter().any(|joint| matches!(joint, Joint::Mesh { .. }))
            || system.loads.iter().any(|load| matches!(load, Load::Distributed { .. }));
        (!shaped).then_some(())?;
        let (places, scale, values) = assemble(&frame.graph, system, &frame.layout, givens, None).ok()?;
        let holds = |&(node, first): &(Node, f64)| values[node.index()] >= 1e-3 * first;
        frame.equations.premises.iter().all(holds).then_some(())?;
        (frame.givens, frame.scale, frame.figure.places) = (givens.to_vec(), scale, places);
        frame.figure.windings = frame.windings.iter().map(|node| values[node.index()]).gather();
        (self.values, frame.figure_values) = (values.clone(), values);
        frame.count(8);
        self.reset();
        self.check_figure().and_then(|()| self.pick_freedoms()).ok()
    }

    fn build(system: Rc<System>, givens: Vec<f64>, previous: Option<&Self>) -> Result<Self, Fault> {
        if system.coords.len() > MAX_FREEDOMS {
            return Err(Fault::TooManyFreedoms);
        }
        let graph = system.graph.clone();
        let layout = Layout::new(&graph, &system);
        let (places, scale, _) = assemble(&graph, &system, &layout, &givens, previous)?;
        let node = |input| graph.input(input).node;
        let inputs = layout.columns.iter().map(|&slot| node(Input::Place(slot))).gather();
        let time = node(Input::Time);
        let unknowns = (0..system.unknowns).map(|unknown| node(Input::Unknown(unknown))).gather();
        let mut chart = Chart::new(&graph, &system, &layout);

        let input = figure_inputs(&system, &layout, &givens, &places);
        let (equations, values) = Builder::new(&graph, &system, &layout, &input, scale.size).finish()?;
        drop(input);
        let constraints = Constraints::new(&graph, &equations.rows, inputs, Kinds::PLACE | Kinds::TIME);
        chart.find_followers(&constraints);

        let moving = Kinds::PLACE | Kinds::COORD | Kinds::TIME;
        let winds =
            |&node: &Node| matches!(graph.op(node), Op::Binary(Binary::Arg, ..)) && graph.uses(node, moving);
        let windings: Vec<Node> = graph.nodes().filter(winds).gather();
        let figure = Pose {
            places,
            coords: system.coords.iter().map(|coord| coord.value).gather(),
            time: 0.0,
            approach: None,
            windings: windings.iter().map(|node| values[node.index()]).gather(),
        };
        let length = |effort: &Effort| match effort.action {
            Action::Spring { length, .. } if effort.body.is_none() => Some(length),
            _ => None,
        };
        let spring_lengths: Vec<Node> = equations.efforts.iter().filter_map(length).gather();
        let frame = Frame {
            spring_tape: Tape::new(&graph, &spring_lengths, moving),
            spring_lengths,
            winding_tape: Tape::new(&graph, &windings, moving),
            whole_tape: Tape::whole(&graph, moving | Kinds::UNKNOWN),
            rests: OnceCell::new(),
            labour: Cell::new(60),
            elimination: 0.0,
            figure: figure.clone(),
            figure_values: values.clone(),
            system,
            givens,
            graph,
            layout,
            equations,
            scale,
            constraints,
            chart,
            time,
            unknowns,
            windings,
        };
        let corrector = Corrector::new(&frame.constraints);
        let mut mechanism =
            Self { frame: Rc::new(frame), pose: figure, values, corrector, heading: Heading::default() };
        mechanism.check_figure()?;
        mechanism.pick_freedoms()?;
        Ok(mechanism)
    }

    fn check_figure(&mut self) -> Result<(), Fault> {
        let Equations { rows, efforts, .. } = &self.frame.equations;
        let defined =
            |entries: &[(usize, Node)]| entries.iter().all(|entry| self.values[entry.1.index()].is_finite());
        let rows = rows.iter().filter(|row| !defined(&row.gradient) || !defined(&[(0, row.residual)]));
        let efforts = efforts.iter().filter(|effort| !defined(&effort.covector));
        if let Some(part) =
            rows.map(|row| row.source).chain(efforts.map(|effort| Part::Load(effort.load))).next()
        {
            return Err(Fault::Undefined(part));
        }
        let unmet = self.unmet();
        if unmet.is_empty() { Ok(()) } else { Err(Fault::Unmet(unmet)) }
    }

    /// The system.
    pub fn system(&self) -> &System {
        &self.frame.system
    }

    /// The system's graph, with the nodes of the layout and the equations added.
    pub fn graph(&self) -> &Graph {
        &self.frame.graph
    }

    /// The columns, and the points as formulas.
    pub fn layout(&self) -> &Layout {
        &self.frame.layout
    }

    /// The constraint equations and the loads' work.
    pub fn equations(&self) -> &Equations {
        &self.frame.equations
    }

    /// The present values of the givens.
    pub fn givens(&self) -> &[f64] {
        &self.frame.givens
    }

    /// The extent of the figure: the diagonal of a box round it.
    pub fn size(&self) -> f64 {
        self.frame.scale.size
    }

    /// Where the system stands now.
    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    /// Where it stands in the figure.
    pub fn figure(&self) -> &Pose {
        &self.frame.figure
    }

    /// A node's value in the figure: that of a track's direction or a wheel's radius, for one.
    #[inline(never)]
    pub fn in_figure(&self, node: Node) -> f64 {
        self.frame.figure_values[node.index()]
    }

    /// The x, y and z of a point, from a pose's places or a displacement's components.
    #[inline(never)]
    pub fn point(&self, columns: &[f64], point: usize) -> [f64; 3] {
        let axes = self.system().axes();
        [0, 1, 2].map(|axis| if axis < axes { columns[point * axes + axis] } else { 0.0 })
    }

    /// Returns to a pose that this mechanism has been in.
    #[inline(never)]
    pub fn restore(&mut self, pose: &Pose) {
        self.pose.copy(pose);
        self.heading.forget();
        self.load_windings();
    }

    /// Returns to the figure.
    #[inline(never)]
    pub fn reset(&mut self) {
        self.restore(&self.frame.clone().figure);
    }

    pub(crate) fn load_windings(&mut self) {
        scatter(&mut self.values, &self.frame.windings, &self.pose.windings);
    }

    /// The Jacobian and the loads in this pose. Unknowns left out of `unknowns` are zero.
    pub fn state(&self, unknowns: &[f64]) -> State<'_> {
        let mut values = self.values.clone();
        self.frame.count(1);
        self.frame.load_pose(&mut values, &self.pose);
        scatter(&mut values, &self.frame.unknowns, unknowns);
        self.frame.whole_tape.run(&mut values);
        State::new(self, values)
    }

    /// How much of a question's gap goes with a displacement of the whole figure's size.
    pub(crate) fn gap_unit(&self, question: usize) -> f64 {
        match self.system().questions[question] {
            Question::Release(Release::ReactionCouple { .. } | Release::Section(_, SectionForce::Moment)) => {
                1.0
            }
            _ => self.size(),
        }
    }

    /// How much of a coordinate goes with a displacement of the whole figure's size.
    #[inline(never)]
    pub fn unit_of(&self, coord: usize) -> f64 {
        let Parameter { angle, .. } = self.system().coords[coord];
        if angle { 1.0 } else { self.frame.chart.units[coord] }
    }
}

impl Frame {
    #[inline(never)]
    pub fn load_pose(&self, values: &mut [f64], pose: &Pose) {
        scatter(values, &self.constraints.inputs, &pose.places);
        scatter(values, &self.chart.inputs, &pose.coords);
        values[self.time.index()] = pose.time;
    }

    /// The sources of these rows, each once.
    #[inline(never)]
    pub fn sources(&self, rows: &mut dyn Iterator<Item = usize>) -> Vec<Part> {
        let mut marked = vec![false; self.equations.rows.len()];
        rows.for_each(|row| marked[row] = true);
        let rows = self.equations.rows.iter().zip(marked).filter(|pair| pair.1);
        let mut parts: Vec<Part> = rows.map(|pair| pair.0.source).gather();
        parts.dedup();
        parts
    }
}

#[inline(never)]
pub(crate) fn scatter(values: &mut [f64], nodes: &[Node], numbers: &[f64]) {
    for at in 0..nodes.len().min(numbers.len()) {
        values[nodes[at].index()] = numbers[at];
    }
}

/// The inputs in a figure whose columns are at `places`.
pub(crate) fn figure_inputs<'a>(
    system: &'a System,
    layout: &'a Layout,
    givens: &'a [f64],
    places: &'a [f64],
) -> impl Fn(Input) -> f64 + 'a {
    move |input| match input {
        Input::Given(given) => givens[given],
        Input::Coord(coord) | Input::Start(coord) => system.coords[coord].value,
        Input::Place(slot @ Slot::Axis(..)) | Input::Near(slot) => places[layout.column(slot)],
        _ => 0.0,
    }
}
