//! Vectors as plain arrays, the form in which they cross to the drawing.

pub type Xyz = [f64; 3];

pub const ORIGIN: Xyz = [0.0; 3];

/// `a + k b`.
pub fn step(a: Xyz, b: Xyz, k: f64) -> Xyz {
    [a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]]
}

pub fn sub(a: Xyz, b: Xyz) -> Xyz {
    step(a, b, -1.0)
}

pub fn times(a: Xyz, k: f64) -> Xyz {
    step(ORIGIN, a, k)
}

pub fn dot(a: Xyz, b: Xyz) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Xyz, b: Xyz) -> Xyz {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub fn norm(a: Xyz) -> f64 {
    libm::sqrt(dot(a, a))
}

pub fn distance(a: Xyz, b: Xyz) -> f64 {
    norm(sub(a, b))
}

/// Zero if `a` has no direction.
pub fn unit(a: Xyz) -> Xyz {
    let length = norm(a);
    if length > 0.0 && length.is_finite() { times(a, 1.0 / length) } else { ORIGIN }
}

pub fn axis(index: usize) -> Xyz {
    let mut axis = ORIGIN;
    axis[index] = 1.0;
    axis
}

/// Turned a quarter counter-clockwise about z.
pub fn perp(a: Xyz) -> Xyz {
    [-a[1], a[0], 0.0]
}

/// The angle from +x, in the xy plane.
pub fn heading(a: Xyz) -> f64 {
    libm::atan2(a[1], a[0])
}

/// The least and the greatest corner of the box round some places.
pub fn corners(places: &mut dyn Iterator<Item = Xyz>) -> [Xyz; 2] {
    let grow = |[lo, hi]: [Xyz; 2], at: Xyz| {
        [[0, 1, 2].map(|i| lo[i].min(at[i])), [0, 1, 2].map(|i| hi[i].max(at[i]))]
    };
    places.fold([[f64::INFINITY; 3], [f64::NEG_INFINITY; 3]], grow)
}
