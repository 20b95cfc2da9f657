//! The mark of a rubber stamp.

use super::{Area, Canvas, Face, Lettering};
use crate::base::palette::{CLEAR, Colour};
use crate::base::random::Mulberry32;

/// A stamp's width over its height.
pub const STAMP_ASPECT: f32 = 2.9;

/// Words in a double border, unevenly inked, on a clear ground `width` pixels wide.
pub fn stamp(words: &str, colour: Colour, width: u32) -> Canvas {
    let (wide, tall) = (width as f32, width as f32 / STAMP_ASPECT);
    let mut canvas = Canvas::new(width, tall as u32, CLEAR);
    let border = Area::new(0.0, 0.0, wide, tall).inset(tall * 0.05);
    canvas.frame(border, tall * 0.11, tall * 0.052, colour);
    canvas.frame(border.inset(tall * 0.07), tall * 0.05, tall * 0.016, colour);

    let words = words.to_uppercase();
    let room = wide * 0.84;
    // Accents on capitals need room above each line.
    let (size, leading, middle) = if words.is_ascii() {
        (0.38, 0.82, 0.29)
    } else {
        (0.34, 0.98, 0.36)
    };
    let full = Lettering::new(Face::TypewriterBold, tall * size, colour)
        .tracked(0.03)
        .centred()
        .bold();
    let gaps = words.match_indices(' ').map(|(at, _)| at);
    let lines = match gaps.min_by_key(|at| at.abs_diff(words.len() / 2)) {
        Some(at) => vec![&words[..at], &words[at + 1..]],
        None => vec![words.as_str()],
    };
    let lettering = lines
        .iter()
        .fold(full, |lettering, line| lettering.fitted(line, room));
    for (index, line) in lines.iter().enumerate() {
        let row = index as f32 - (lines.len() - 1) as f32 / 2.0;
        let baseline = tall / 2.0 + lettering.size * (middle + row * leading);
        canvas.text(line, [wide / 2.0, baseline], lettering);
    }
    wear(&mut canvas);
    canvas
}

/// Thins the ink in broad patches, and leaves specks where the rubber missed the paper.
fn wear(canvas: &mut Canvas) {
    let [width, _] = canvas.size();
    for (index, pixel) in (0..).zip(canvas.pixmap.data_mut().chunks_exact_mut(4)) {
        if pixel[3] == 0 {
            continue;
        }
        let [x, y] = [index % width, index / width].map(|pixels| pixels as f32 / width as f32);
        let pressure = mottle(x * 7.0, y * 7.0);
        let speck = mottle(x * 150.0, y * 150.0) + 0.35 * pressure;
        let keep = (0.84 + 0.16 * pressure) * ((speck - 0.16) * 7.0).clamp(0.15, 1.0);
        for channel in pixel {
            *channel = (f32::from(*channel) * keep) as u8;
        }
    }
}

/// Value noise from 0 to 1.
fn mottle(x: f32, y: f32) -> f32 {
    let corner = |right: u32, down: u32| {
        Mulberry32::new((x as u32 + right) * 7919 + (y as u32 + down) * 104_729).draw() as f32
    };
    let row = |down| corner(0, down) + (corner(1, down) - corner(0, down)) * x.fract();
    row(0) + (row(1) - row(0)) * y.fract()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::palette::BLACK;

    #[test]
    fn an_accent_touches_neither_the_line_above_nor_the_border() {
        let mark = stamp("Ññ ññ", BLACK, 1000);
        let rows = mark.rgba().as_chunks::<4>().0.chunks(1000);
        let inked: Vec<bool> = rows
            .map(|row| row[300..700].iter().any(|pixel| pixel[3] > 0))
            .collect();
        let bands = inked.chunk_by(PartialEq::eq).filter(|band| band[0]);
        // Each of the two borders twice, and two lines of letters under their tildes.
        assert_eq!(bands.count(), 8);
    }
}
