//! Printing a card's face and back.

use tiny_skia::{Path, PathBuilder, Transform};

use crate::base::palette::{BLACK, CLEAR, Colour, PENCIL, RED, VIOLET};
use crate::chair::{Card, Suit};
use crate::print::{Area, Canvas, Face, Lettering};

/// A card's height over its width, as in a poker deck.
pub const CARD_ASPECT: f32 = 1.4;

const STOCK: Colour = Colour::hex(0xFD_FA_F1);
/// Cards are drawn 100 units wide, about their centre.
const BLANK: Area = Area::new(-50.0, -70.0, 100.0, 140.0);

impl Card {
    /// The face, `width` pixels wide, on a clear ground.
    pub fn face(self, width: u32) -> Canvas {
        blank(width, |canvas| {
            for turn in [0.0, 180.0] {
                canvas.within(Transform::from_rotate(turn), |canvas| self.corner(canvas));
            }
            if self.rank == 1 {
                self.pip(canvas, [0.0, 0.0], 26.0);
                return;
            }
            for [across, down] in pip_places(self.rank) {
                // The lower half reads from the other side of the table.
                let size = if down > 0.0 { -10.6 } else { 10.6 };
                self.pip(canvas, [across * 19.5, down * 44.0], size);
            }
        })
    }

    /// The back that every card shares, `width` pixels wide.
    pub fn back(width: u32) -> Canvas {
        blank(width, |canvas| {
            canvas.block(BLANK.inset(6.0), 3.0, VIOLET);
            canvas.frame(BLANK.inset(9.0), 2.0, 0.7, STOCK);
            for column in -4..=4_i8 {
                for row in -6..=6_i8 {
                    let [x, y] = [f32::from(column) * 8.4, f32::from(row) * 8.9];
                    let lozenge = [
                        [0.0, -4.45],
                        [4.2, 0.0],
                        [0.0, 4.45],
                        [-4.2, 0.0],
                        [0.0, -4.45],
                    ];
                    let lozenge = lozenge.map(|[across, down]| [x + across, y + down]);
                    canvas.line(&lozenge, 0.45, STOCK.faded(0.55));
                }
            }
            canvas.disc([0.0, 0.0], 21.0, STOCK);
            canvas.disc([0.0, 0.0], 19.5, VIOLET);
            let mark = Lettering::new(Face::TypewriterBold, 34.0, STOCK).centred();
            canvas.text("?", [0.0, 10.0], mark);
        })
    }

    fn corner(self, canvas: &mut Canvas) {
        let index = Lettering::new(Face::Sans, 19.0, self.ink())
            .tracked(-0.07)
            .centred()
            .bold();
        canvas.text(&self.index(), [-39.8, -51.5], index);
        self.pip(canvas, [-39.5, -42.0], 5.4);
    }

    /// A negative size prints the pip upside down.
    fn pip(self, canvas: &mut Canvas, [x, y]: [f32; 2], size: f32) {
        let path = pip_outline(self.suit);
        let placed = Transform::from_row(size, 0.0, 0.0, size, x, y);
        canvas.within(placed, |canvas| canvas.fill(path.as_ref(), self.ink()));
    }

    fn ink(self) -> Colour {
        match self.suit {
            Suit::Hearts | Suit::Diamonds => RED,
            Suit::Spades | Suit::Clubs => BLACK,
        }
    }
}

fn blank(width: u32, print: impl FnOnce(&mut Canvas)) -> Canvas {
    let (wide, tall) = (width as f32, width as f32 * CARD_ASPECT);
    let mut canvas = Canvas::new(width, tall.ceil() as u32, CLEAR);
    let scale = wide / BLANK.width;
    let centred = Transform::from_row(scale, 0.0, 0.0, scale, wide / 2.0, tall / 2.0);
    canvas.within(centred, |canvas| {
        canvas.block(BLANK.inset(0.5), 8.0, STOCK);
        canvas.frame(BLANK.inset(0.5), 8.0, 0.8, PENCIL.faded(0.7));
        print(canvas);
    });
    canvas
}

/// A suit's mark, about two units tall, centred on the origin with y down.
fn pip_outline(suit: Suit) -> Option<Path> {
    let mut path = PathBuilder::new();
    match suit {
        Suit::Hearts => lobes(&mut path, 0.0, 1.0),
        Suit::Spades => {
            lobes(&mut path, -0.2, -0.84);
            stem(&mut path);
        }
        Suit::Clubs => {
            for [x, y] in [[0.0, -0.56], [-0.52, 0.2], [0.52, 0.2]] {
                path.push_circle(x, y, 0.44);
            }
            path.push_circle(0.0, 0.0, 0.26);
            stem(&mut path);
        }
        Suit::Diamonds => {
            path.move_to(0.0, -1.05);
            path.quad_to(0.33, -0.46, 0.8, 0.0);
            path.quad_to(0.33, 0.46, 0.0, 1.05);
            path.quad_to(-0.33, 0.46, -0.8, 0.0);
            path.quad_to(-0.33, -0.46, 0.0, -1.05);
            path.close();
        }
    }
    path.finish()
}

/// A heart, moved down by `shift` and stretched by `tall`; a negative `tall` makes a spade's blade.
fn lobes(path: &mut PathBuilder, shift: f32, tall: f32) {
    // Every part of a mark must wind the same way, or their overlaps would print as holes.
    let (x, y) = (|x: f32| x * tall.signum(), |y: f32| shift + y * tall);
    path.move_to(0.0, y(-0.5));
    for [x1, y1, x2, y2, x3, y3] in [
        [0.1, -1.1, 0.92, -1.14, 0.92, -0.42],
        [0.92, 0.06, 0.26, 0.46, 0.0, 1.0],
        [-0.26, 0.46, -0.92, 0.06, -0.92, -0.42],
        [-0.92, -1.14, -0.1, -1.1, 0.0, -0.5],
    ] {
        path.cubic_to(x(x1), y(y1), x(x2), y(y2), x(x3), y(y3));
    }
    path.close();
}

fn stem(path: &mut PathBuilder) {
    path.move_to(0.05, 0.1);
    path.quad_to(0.06, 0.8, 0.36, 1.0);
    path.line_to(-0.36, 1.0);
    path.quad_to(-0.06, 0.8, -0.05, 0.1);
    path.close();
}

/// The standard layout of a rank's pips, each from −1 to 1 across and down the card's field.
fn pip_places(rank: u8) -> Vec<[f32; 2]> {
    const THIRD: f32 = 1.0 / 3.0;
    let (sides, middle): (&[f32], &[f32]) = match rank {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0]),
        10 => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD]),
        _ => (&[], &[0.0]),
    };
    let sides = sides.iter().flat_map(|&down| [[-1.0, down], [1.0, down]]);
    sides
        .chain(middle.iter().map(|&down| [0.0, down]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rank_has_as_many_pips_as_it_says() {
        for rank in 1..=10 {
            assert_eq!(pip_places(rank).len(), usize::from(rank));
        }
    }
}
