//! What a drawing is given. Lengths are in metres, directions are unit vectors, and points, bodies,
//! joints and loads are referred to by their index. Labels are in the model language's notation.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

/// Declares types that cross to JavaScript.
macro_rules! shapes {
    ($($item:item)*) => {$(
        #[derive(Clone, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]

        $item
    )*};
}

shapes! {
    /// The system at its present pose.
    pub struct Scene {
        pub points: Vec<[f64; 3]>,
        pub bodies: Vec<SceneBody>,
        pub joints: Vec<SceneJoint>,
        pub loads: Vec<SceneLoad>,
        pub release: Option<SceneRelease>,
        pub centres: Vec<SceneCentre>,
    }

    /// A body through `points`. A wheel is centred on the first, and has a `radius` and a `turn` since the figure.
    pub struct SceneBody {
        #[cfg_attr(feature = "typescript", tsify(type = "\"rod\" | \"beam\" | \"plate\" | \"wheel\""))]
        pub kind: &'static str,
        pub points: Vec<usize>,
        pub radius: f64,
        pub turn: f64,
    }

    /// A constraint.
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum SceneJoint {
        Pin { point: usize },
        Roller { point: usize, along: [f64; 3] },
        Slider { point: usize, along: [f64; 3], friction: String },
        Clamp { point: usize, body: usize },
        Guide { point: usize, body: usize, along: [f64; 3] },
        Sleeve { point: usize, line: [usize; 2], carried: bool, friction: String },
        Weld { point: usize, bodies: Vec<usize> },
        /// Tied to the points `ends`, with straight `runs` between its `wraps`.
        Cord { ends: Vec<usize>, runs: Vec<[[f64; 3]; 2]>, wraps: Vec<SceneWrap> },
        /// The ground is to the right of `along`.
        Roll { body: usize, along: [f64; 3] },
        Mesh { bodies: [usize; 2] },
        /// A `constraint`, which the [`Survey`] gives a [`Guise`]. It pushes its `points` along `normals`.
        General { points: Vec<usize>, normals: Vec<[f64; 3]> },
    }

    /// A cord on a wheel, from the angle `from` through the counter-clockwise `sweep`.
    pub struct SceneWrap {
        pub body: usize,
        pub radius: f64,
        pub from: f64,
        pub sweep: f64,
    }

    /// A load, drawn in its assumed positive sense.
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum SceneLoad {
        /// A force midway between two `points`, which are the same unless it is a body's weight.
        Force { points: [usize; 2], direction: [f64; 3], label: String },
        Couple { body: usize, point: Option<usize>, ccw: bool, label: String },
        /// A distributed load, of these `intensities` at its two ends.
        Spread { points: [usize; 2], direction: [f64; 3], intensities: [f64; 2], projected: bool, labels: [String; 2] },
        Spring { points: [usize; 2], label: String },
        Coil { point: Option<usize>, body: usize, against: Option<usize>, label: String },
        Mass { point: usize, label: String },
        Inertia { body: usize, label: String },
    }

    /// The released constraint: the `part` that is cut or taken away, and what acts in its place.
    pub struct SceneRelease {
        pub label: String,
        #[cfg_attr(feature = "typescript", tsify(type = "\"support\" | \"member\" | \"hinge\" | \"section\""))]
        pub kind: &'static str,
        pub part: String,
        pub point: Option<usize>,
        pub efforts: Vec<SceneEffort>,
    }

    /// A force along `direction`, or else a couple. At a cut, `side` leads into the piece that it acts on.
    pub struct SceneEffort {
        pub at: [f64; 3],
        pub side: Option<[f64; 3]>,
        pub direction: Option<[f64; 3]>,
        pub ccw: bool,
    }

    /// The instantaneous centre of a body, where the normals to the displacements at `from` meet.
    pub struct SceneCentre {
        pub body: usize,
        pub at: [f64; 3],
        pub from: Vec<[f64; 3]>,
    }

    /// What does not change as the system moves. It costs many poses, so ask again only when a given changes.
    pub struct Survey {
        /// Samples of the range of motion, the present pose first.
        pub poses: Vec<SurveyPose>,
        /// For each point, whether it can move.
        pub moves: Vec<bool>,
        pub guises: Vec<Guise>,
        pub measures: Vec<Dimension>,
        pub releases: Vec<ReleaseOption>,
        pub labels: Vec<LabelHint>,
        /// The letter for instantaneous centres: one that the model does not use.
        pub centre: &'static str,
    }

    /// The `side` of a point that the model wants its letter on. With none, it has no letter.
    pub struct LabelHint {
        pub point: usize,
        pub side: Option<[f64; 3]>,
    }

    /// A pose, which is `declared` if it lies in a range that the model states.
    pub struct SurveyPose {
        pub points: Vec<[f64; 3]>,
        pub declared: bool,
    }

    /// What a `constraint` turns out to be.
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum Guise {
        /// A wire, or if `solid` the face of what lies to the right of `line`. It may be a circle round `centre`.
        /// The line is empty if another constraint has drawn it already.
        Curve { joint: usize, point: usize, line: Vec<[f64; 3]>, solid: bool, moving: bool, centre: Option<[f64; 3]> },
        /// A surface in space, as a `grid` of places in rows of equal length.
        Surface { joint: usize, point: usize, grid: Vec<Vec<[f64; 3]>> },
        /// The point keeps this distance from a line on a body, as the centre of a disc that rests on it.
        Disc { joint: usize, point: usize, radius: f64 },
        /// The point cannot move sideways.
        Skate { joint: usize, point: usize },
        /// The point advances along the axis through a wheel's centre as the wheel turns.
        Screw { joint: usize, point: usize, body: usize },
        /// Any other tie between points.
        Tie { joint: usize, points: Vec<usize> },
    }

    /// A length or an angle of the figure that a given, a coordinate or a plain number measures.
    /// A point that is left out is the origin.
    pub struct Dimension {
        pub label: String,
        /// The coordinate that it shows. If there is none, it holds only while it has its `value`.
        pub coord: Option<usize>,
        /// The value, or for a coordinate the multiple of it. Angles are counter-clockwise.
        pub value: f64,
        pub of: Extent,
    }

    /// What a [`Dimension`] measures.
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum Extent {
        /// The distance between two points, or its component along an `axis`.
        Length { from: Option<usize>, to: usize, axis: Option<usize> },
        Radius { body: usize },
        /// The angle at `vertex` from one ray to another.
        Angle { vertex: Option<usize>, from: Ray, to: Ray },
    }

    /// A side of an angle.
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum Ray {
        /// A fixed direction: this many quarter turns from +x.
        Axis { quarters: usize },
        /// Towards a point, or if `back` straight away from it.
        Point { point: usize, back: bool },
        /// The line of a force.
        Load { load: usize },
        /// The line of a track or a slope.
        Joint { joint: usize },
    }

    /// Something that can be released, by asking `question`. It is found on `part`, at `point` if it has one.
    pub struct ReleaseOption {
        pub part: String,
        pub point: Option<usize>,
        #[cfg_attr(
            feature = "typescript",
            tsify(type = "\"x\" | \"y\" | \"along x\" | \"along y\" | \"along z\" | \"normal\" | \"couple\" | \"tension\" | \"moment\" | \"shear\" | \"axial\"")
        )]
        pub force: &'static str,
        /// For a section, the direction in which it lies from the point.
        pub side: Option<[f64; 3]>,
        pub question: String,
    }
}
