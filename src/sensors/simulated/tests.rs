use super::*;

fn sitting(seed: u32, polls_per_second: u32) -> Vec<Sample> {
    let mut subject = Subject::new(seed);
    let mut samples = Vec::new();
    for poll in 0..=60 * polls_per_second {
        let seconds = f64::from(poll) / f64::from(polls_per_second);
        subject.poll(seconds, &mut samples);
        if poll % (20 * polls_per_second) == 0 {
            subject.cue(seconds, Cue::Question);
        }
    }
    samples
}

#[test]
fn the_seed_sets_the_samples_and_the_frame_rate_does_not() {
    assert!(sitting(3, 1) == sitting(3, 60));
    assert!(sitting(3, 1) != sitting(4, 1));
}
