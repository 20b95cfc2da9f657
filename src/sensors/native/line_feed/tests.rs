use std::fmt::Write;
use std::io::Cursor;
use std::sync::mpsc::channel;

use super::*;
use crate::recordings::{self, Recording};
use crate::sensors::{self, SensorChoice};
use crate::signal::{Mark, MarkKind, Pipeline, Reading};

/// Polls at 20 frames a second of the sitting's time, and checks that nothing comes early.
fn play(sensor: &mut dyn Sensor) -> Vec<Sample> {
    let (mut samples, mut now_seconds) = (Vec::new(), 0.0);
    while sensor.status() != Status::Ended {
        sensor.poll(now_seconds, &mut samples);
        assert!(
            samples
                .iter()
                .rev()
                .take(1)
                .all(|last| last.seconds <= now_seconds)
        );
        // Until the first sample, a thread may still be at work.
        now_seconds += if samples.is_empty() { 0.0 } else { 0.05 };
        assert!(now_seconds < 600.0, "{:?}", sensor.status());
    }
    samples
}

fn simulated(seconds: f64) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut subject = sensors::open(&SensorChoice::Simulated, &SensorOptions::default()).unwrap();
    subject.poll(seconds, &mut samples);
    samples
}

fn beats(samples: impl IntoIterator<Item = Sample>) -> Vec<f64> {
    let mut pipeline = Pipeline::default();
    for sample in samples {
        pipeline.push(sample);
    }
    pipeline.beats().to_vec()
}

#[test]
fn a_file_piped_to_the_exhibit_is_played_at_its_own_pace() {
    let mut table = "time,ppg\n".to_owned();
    for Sample { seconds, reading } in simulated(30.0) {
        if let Reading::Pulse(counts) = reading {
            writeln!(table, "{seconds},{counts}").unwrap();
        }
    }
    let file = Recording::from_bytes(
        "a.csv",
        table.clone().into(),
        &recordings::ReadOptions::default(),
    );
    let expected = beats(file.unwrap().map(Result::unwrap));

    let (running, over) = channel::<()>();
    let mut reader = FeedReader::new(&SensorOptions::default()).unwrap();
    let worker = Worker::spawn("test", move |outbox| {
        reader.read_to_end(Cursor::new(table), outbox, || true);
        drop(running);
    });
    over.recv().unwrap_err();
    let played = beats(play(&mut LineFeed::new(worker, &SensorOptions::default())));
    assert!(expected.len() > 25 && played.len() == expected.len());
    let shift = played[0] - expected[0];
    assert!(
        played
            .iter()
            .zip(expected)
            .all(|(live, file)| (live - shift - file).abs() < 1e-3)
    );
}

#[test]
fn a_replay_gives_the_saved_samples_and_marks_on_time() {
    let samples = simulated(20.0);
    let marks = [Mark {
        seconds: 3.0,
        kind: MarkKind::Question,
        label: "Tea?".into(),
    }];
    let saved = recordings::write(
        &samples,
        &marks,
        Some(1.0..2.0),
        SkinSite::Fingers,
        crate::signal::CardHeart::default(),
    );
    let mut replay = sensors::replay(
        recordings::Recording::from_bytes(
            "a.csv",
            saved.into(),
            &recordings::ReadOptions::default(),
        )
        .unwrap(),
        &SensorOptions::default(),
    );
    let file = replay.recording().unwrap();
    assert_eq!((file.marks(), file.rest()), (&marks[..], Some(1.0..2.0)));
    assert_eq!(replay.skin_site(), SkinSite::Fingers);
    assert!(play(replay.as_mut()) == samples);
}

#[test]
fn what_comes_between_visits_is_thrown_away() {
    let (rows, to_send) = channel();
    let (done, confirmed) = channel();
    let shared = Worker::spawn("test", move |outbox| {
        for row in to_send {
            outbox.send(Event::Data(row));
            done.send(()).unwrap();
        }
    });
    let send = |row: u8| {
        rows.send(row).unwrap();
        confirmed.recv().unwrap();
    };
    let first_visit = shared.resume();
    send(1);
    drop(first_visit);
    send(2);
    let second_visit = shared.resume();
    send(3);
    assert!(matches!(second_visit.next(0.0), Some((_, Event::Data(3)))));
    assert!(second_visit.next(0.0).is_none());
}

#[test]
fn a_port_that_floods_and_is_unplugged_is_not_live() {
    let (running, over) = channel::<()>();
    let worker = Worker::spawn("test", move |outbox| {
        outbox.send(Event::Connected("port".into()));
        for second in 0..3000 {
            let sample = |row| Sample {
                seconds: f64::from(second) + f64::from(row) / 100.0,
                reading: Reading::Pulse(f64::from(row)),
            };
            outbox.send(Event::Data((0..100).map(sample).collect()));
        }
        outbox.send(Event::Fault(Fault::Unplugged, "gone".into()));
        drop(running);
    });
    over.recv().unwrap_err();
    let (mut feed, mut samples) = (LineFeed::new(worker, &SensorOptions::default()), Vec::new());
    for frame in 0..600 {
        feed.poll(5.0 + 0.05 * f64::from(frame), &mut samples);
        assert!(frame < 2 || feed.status() != Status::Live);
    }
    assert!(samples.iter().all(|sample| sample.seconds < 5.2));
}
