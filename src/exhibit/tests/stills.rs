//! The still pictures: when they are taken, and what they cost in memory.

use crate::exhibit::bench::{PeakTargetBytes, targets_plugin};
use crate::exhibit::display::Ready;
use crate::exhibit::examination::{GraphicsQuality, Options, timeline};
use crate::exhibit::tour::Exhibit;

const SIZE: [u32; 2] = [480, 270];

fn drawn(quality: GraphicsQuality) -> Exhibit {
    let options = Options {
        size: Some(SIZE),
        quality: Some(quality),
        ..Options::default()
    };
    Exhibit::drawn(options, 10.0)
}

#[test]
fn no_cut_of_a_test_shows_a_draft_and_an_unforeseen_one_soon_clears() {
    let mut exhibit = drawn(GraphicsQuality::Low);
    exhibit.wait(3.0);
    exhibit.examine("Dev is based");
    for frame in 0..(10.0 * timeline::OVER) as u32 {
        assert!(exhibit.get::<Ready>().is_sharp(), "{frame}");
        exhibit.step(1);
    }
    exhibit.tap("More");
    exhibit.tap("The machine");
    assert!(!exhibit.get::<Ready>().is_sharp());
    exhibit.wait(3.0);
    assert!(exhibit.get::<Ready>().is_sharp());
}

#[test]
fn high_quality_holds_no_more_for_each_pixel_than_150_mb_allows_at_1080p() {
    let mut exhibit = drawn(GraphicsQuality::High);
    targets_plugin(&mut exhibit.app);
    exhibit.keep_drawing();
    exhibit.wait(3.0);
    exhibit.examine("Dev is based");
    // The camera glides back while the close-up's pieces are being taken.
    exhibit.wait(1.5);
    exhibit.tap("New claim");
    exhibit.wait(4.0);
    // The picture that stands in for the window takes 4 bytes.
    let for_each_pixel = exhibit.get::<PeakTargetBytes>().get() / (SIZE[0] * SIZE[1]) - 4;
    assert!(
        (56..=150_000_000 / (1920 * 1080)).contains(&for_each_pixel),
        "{for_each_pixel}"
    );
}
