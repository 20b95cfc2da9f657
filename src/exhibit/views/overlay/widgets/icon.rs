//! Small line drawings for buttons.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Sound,
    Muted,
    Pause,
    Play,
    Fast,
    Close,
    Go,
    Back,
    Minus,
    Plus,
    Lens,
    Erase,
    Up,
    Down,
    Again,
}

impl Icon {
    /// Its strokes, in points from its centre.
    fn strokes(self) -> &'static [&'static [[f32; 2]]] {
        const SPEAKER: &[[f32; 2]] = &[
            [-9.0, -3.0],
            [-5.5, -3.0],
            [-0.5, -7.0],
            [-0.5, 7.0],
            [-5.5, 3.0],
            [-9.0, 3.0],
            [-9.0, -3.0],
        ];
        match self {
            Self::Sound => &[
                SPEAKER,
                &[[3.0, -3.5], [4.2, -1.3], [4.2, 1.3], [3.0, 3.5]],
                &[[6.0, -7.0], [8.0, -3.8], [8.8, 0.0], [8.0, 3.8], [6.0, 7.0]],
            ],
            Self::Muted => &[
                SPEAKER,
                &[[3.5, -3.0], [9.5, 3.0]],
                &[[3.5, 3.0], [9.5, -3.0]],
            ],
            Self::Pause => &[&[[-3.5, -7.0], [-3.5, 7.0]], &[[3.5, -7.0], [3.5, 7.0]]],
            Self::Play => &[&[
                [-4.5, 0.0],
                [-4.5, -7.0],
                [7.0, 0.0],
                [-4.5, 7.0],
                [-4.5, 0.0],
            ]],
            Self::Fast => &[
                &[[-7.5, -6.5], [-1.0, 0.0], [-7.5, 6.5]],
                &[[0.5, -6.5], [7.0, 0.0], [0.5, 6.5]],
            ],
            Self::Close => &[&[[-7.0, -7.0], [7.0, 7.0]], &[[-7.0, 7.0], [7.0, -7.0]]],
            Self::Go | Self::Back | Self::Up | Self::Down => &[
                &[[-8.0, 0.0], [7.5, 0.0]],
                &[[1.5, -6.5], [8.0, 0.0], [1.5, 6.5]],
            ],

            Self::Minus => &[&[[-7.0, 0.0], [7.0, 0.0]]],
            Self::Plus => &[&[[-7.0, 0.0], [7.0, 0.0]], &[[0.0, -7.0], [0.0, 7.0]]],
            Self::Lens => &[
                &[
                    [2.5, 2.5],
                    [-2.0, 4.3],
                    [-6.5, 2.5],
                    [-8.3, -2.0],
                    [-6.5, -6.5],
                    [-2.0, -8.3],
                    [2.5, -6.5],
                    [4.3, -2.0],
                    [2.5, 2.5],
                ],
                &[[2.5, 2.5], [8.0, 8.0]],
            ],
            Self::Erase => &[&[
                [0.0, -6.0],
                [9.0, -6.0],
                [9.0, 6.0],
                [-4.0, 6.0],
                [-10.0, 0.0],
                [-4.0, -6.0],
                [0.0, -6.0],
            ]],
            Self::Again => &[
                &[
                    [-7.0, -2.9],
                    [-5.0, -5.6],
                    [-1.9, -7.2],
                    [1.9, -7.2],
                    [5.3, -5.3],
                    [7.2, -1.9],
                    [7.2, 1.9],
                    [5.3, 5.3],
                    [1.9, 7.2],
                    [-1.9, 7.2],
                    [-5.3, 5.3],
                    [-6.8, 3.0],
                ],
                &[[-7.5, -8.0], [-7.5, -2.4], [-1.9, -2.4]],
            ],
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        // The arrows are one drawing, turned.
        let right = match self {
            Self::Back => Vec2::LEFT,
            Self::Up => Vec2::UP,
            Self::Down => Vec2::DOWN,
            _ => Vec2::RIGHT,
        };
        for stroke in self.strokes() {
            let place = |&[x, y]: &[f32; 2]| centre + right * x - right.rot90() * y;
            let points = stroke.iter().map(place).collect();
            painter.add(Shape::line(points, Stroke::new(1.8, colour)));
        }
    }
}
