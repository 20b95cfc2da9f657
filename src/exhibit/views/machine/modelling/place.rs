//! Saying where things go.

use bevy::prelude::*;

pub fn at(x: f32, y: f32, z: f32) -> Transform {
    Transform::from_xyz(x, y, z)
}

/// Stands at one point, with its y axis towards another.
pub fn between(from: Vec3, towards: Vec3) -> Transform {
    let axis = (towards - from).normalize();
    Transform::from_translation(from).with_rotation(Quat::from_rotation_arc(Vec3::Y, axis))
}

/// Turns about a place's own axes, in degrees.
pub trait Rotate {
    /// About x: the top tips towards the visitor.
    fn pitched(self, degrees: f32) -> Self;
    /// About y: anticlockwise from above.
    fn turned(self, degrees: f32) -> Self;
    /// About z: the top tips to the left.
    fn rolled(self, degrees: f32) -> Self;
}

impl Rotate for Transform {
    fn pitched(self, degrees: f32) -> Self {
        self.with_rotation(self.rotation * Quat::from_rotation_x(degrees.to_radians()))
    }

    fn turned(self, degrees: f32) -> Self {
        self.with_rotation(self.rotation * Quat::from_rotation_y(degrees.to_radians()))
    }

    fn rolled(self, degrees: f32) -> Self {
        self.with_rotation(self.rotation * Quat::from_rotation_z(degrees.to_radians()))
    }
}

/// Evenly spaced points on a smooth curve. It cuts its guides' corners and never overshoots them,
/// so a cable that is guided along the desk does not dip into it.
pub fn curve(guides: &[[f32; 3]], spacing: f32) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = guides.iter().copied().map(Vec3::from).collect();
    let (first, last) = (points[0], points[points.len() - 1]);
    for _ in 0..5 {
        let cuts = points
            .windows(2)
            .flat_map(|pair| [0.25, 0.75].map(|share| pair[0].lerp(pair[1], share)));
        points = [first].into_iter().chain(cuts).chain([last]).collect();
    }
    let steps = (length_of(&points) / spacing).round().max(1.0);
    evenly_spaced(&points, steps as usize)
}

pub fn length_of(line: &[Vec3]) -> f32 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// The same line from end to end, in so many steps of one length.
pub fn evenly_spaced(line: &[Vec3], steps: usize) -> Vec<Vec3> {
    let (length, mut even, mut travelled) = (length_of(line), vec![line[0]], 0.0);
    for pair in line.windows(2) {
        let stretch = pair[0].distance(pair[1]);
        while even.len() < steps
            && let next = even.len() as f32 * length / steps as f32 - travelled
            && next <= stretch
        {
            even.push(pair[0].lerp(pair[1], next / stretch));
        }
        travelled += stretch;
    }
    even.extend(line.last());
    even
}

/// From one number to another, both included, in so many equal steps.
pub fn spread(from: f32, to: f32, steps: u8) -> impl DoubleEndedIterator<Item = f32> {
    (0..=steps).map(move |step| from.lerp(to, f32::from(step) / f32::from(steps)))
}
