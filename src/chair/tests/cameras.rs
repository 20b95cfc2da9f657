//! Real fingertips on real phones' cameras. `--nocapture` prints how long each took.

use std::path::Path;

use super::*;

#[test]
#[ignore = "needs ../shared/recordings"]
fn most_fingers_on_a_camera_have_their_result_within_a_minute() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/recordings/phone");
    let is_in_time = |person: &u8| {
        let file = SensorChoice::File(folder.join(format!("{person:02}/PPG.csv")));
        let mut visitor = Sitter::on(Source::Sensor(file), ChairSetup::default(), 1);
        visitor.act(GameAction::MoveTheNeedle);
        let seconds = visitor
            .wait_for(|step| matches!(step, Step::Needle(NeedleStep::Result) | Step::Over(_)));
        println!("{person}: {:?} after {seconds:.0} s", visitor.step());
        seconds < 55.0
    };
    // The other three are too rough for a valid window through much of their first 20 s.
    assert!((1..=21).step_by(2).filter(is_in_time).count() >= 8);
}
