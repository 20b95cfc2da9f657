//! Visits to the Chair in the real window: the first minute on a sensor, and a whole card game.

#![cfg(all(feature = "exhibit", target_os = "linux"))]
#![expect(clippy::unwrap_used, reason = "a test may fail by panicking")]

mod window;

use std::fs::Permissions;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use window::{Desktop, Running, Window, button, shows};

/// Waits for a button, having anything that was spoilt on the way shown again.
fn sit_until(window: &mut Window, label: &str) {
    const AGAIN: [&str; 2] = ["Show it again", "Ask again"];
    let offer = |screen: &Value| {
        AGAIN
            .into_iter()
            .find(|again| button(screen, again).is_some())
    };
    loop {
        window.wait_until(label, |screen| {
            button(screen, label).is_some() || offer(screen).is_some()
        });
        let Some(again) = offer(&window.screen) else {
            return;
        };
        window.click(again);
        window.wait_until("the next showing", |screen| shows(screen, " left"));
    }
}

fn saved(folder: &Path, extension: &str) -> PathBuf {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut found = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    found.next().unwrap()
}

/// Sends a fingertip's pulse as it happens, at about 66 beats a minute until the task begins,
/// and then faster, until the lead is gone.
fn pulse(mut lead: impl Write, started: Instant, task: &OnceLock<Duration>) -> Option<()> {
    lead.write_all(b"time_ms,ppg\n").ok()?;
    let mut beats = 0.0;
    (0..u32::MAX).try_for_each(|row| {
        let now = Duration::from_millis(20) * row;
        std::thread::sleep(now.saturating_sub(started.elapsed()));
        let since = task
            .get()
            .map_or(0.0, |at| now.saturating_sub(*at).as_secs_f64());
        // A real heart sways with each breath.
        let sway = 0.03 * (1.5 * now.as_secs_f64()).sin();
        beats += 0.02 * 1.1 * (1.0 + sway + 0.2 * (since / 5.0).min(1.0));
        let phase = 7.5 * f64::fract(beats);
        let wave = 500.0 + 400.0 * phase * phase * (-phase).exp();
        writeln!(lead, "{},{wave:.1}", now.as_millis()).ok()
    })
}

#[test]
fn in_the_kiosk_a_finger_on_a_wired_sensor_has_its_result_in_two_presses_and_a_minute() {
    let desktop = Desktop::new([800, 480]);
    let port = desktop.home().join("ttyACM0");
    let settings = format!(
        "timeouts.idle_seconds = 600\nchair.sensor = '{}'",
        port.display()
    );
    std::fs::write(desktop.home().join("kiosk.toml"), settings).unwrap();
    let task = OnceLock::new();
    std::thread::scope(|scope| {
        let mut lead = Command::new("/usr/bin/python3")
            .args(["-c", include_str!("sensors/pty_lead.py")])
            .arg(&port)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map(Running)
            .unwrap();
        let mut said = BufReader::new(lead.0.stdout.take().unwrap()).lines();
        assert_eq!(said.next().unwrap().unwrap(), "plugged");
        let mut window = desktop.open(&["--kiosk", "--config", "kiosk.toml"]);
        window.click("Touch to begin");

        // From the Desk, these are all the presses that there are.
        for label in ["Chair", "I agree"] {
            window.click(label);
        }
        window.wait_for("Rest a fingertip on the sensor");
        let (wire, started, task) = (lead.0.stdin.take().unwrap(), Instant::now(), &task);
        scope.spawn(move || pulse(wire, started, task));
        window.wait_for("Keep still, and breathe");
        window.wait_for("keep doubling");
        task.get_or_init(|| started.elapsed());
        window.wait_for("The pens jumped, and nobody told a lie");
        // The signal runs by the wall's clock, however slowly the frames come.
        let signal_seconds = started.elapsed().as_secs_f64();
        println!("the result came after {signal_seconds:.0} s of signal");
        assert!(signal_seconds <= 60.0);
        assert!(shows(&window.screen, "sped up from 6"), "{}", window.screen);
        assert!(!window.screen.to_string().contains("ttyACM0"));
        window.click("On to the games");
        window.wait_for("Sit back");
    });
}

/// With no portal on the desktop, the picker is `zenity`. This one answers once its file exists.
#[test]
fn a_recording_comes_in_by_the_file_picker_which_holds_up_no_frame() {
    let desktop = Desktop::new([1280, 720]);
    let (zenity, file) = (
        desktop.home().join("zenity"),
        desktop.home().join("picked.csv"),
    );
    let script = "#!/bin/sh\ntouch asked\nuntil [ -e picked.csv ] || [ ! -e zenity ]; do sleep 0.2; done\necho \"$PWD/picked.csv\"\n";
    std::fs::write(&zenity, script).unwrap();
    std::fs::set_permissions(&zenity, Permissions::from_mode(0o755)).unwrap();
    let mut window = desktop.open_by(
        (desktop.command(env!("CARGO_BIN_EXE_polygraph-desk")))
            .args(["--sensor", "simulated"])
            .env(
                "PATH",
                format!("{}:/usr/bin:/bin", desktop.home().display()),
            )
            .env_remove("DBUS_SESSION_BUS_ADDRESS"),
    );
    window.click("Open a recording");
    window::eventually("the picker", || {
        desktop.home().join("asked").exists().then_some(())
    });
    window.click("The science");
    window.wait_for("Emotion is not guilt");
    std::fs::write(file, format!("ppg\n{}", "512\n498\n".repeat(200))).unwrap();
    window.wait_for("How many rows make one second?");
    window.click("100");
    window.wait_for("The pens are drawing the recording");
}

#[test]
fn a_card_game_ends_in_a_sheet_and_a_recording_that_analyze_scores_the_same() {
    let desktop = Desktop::new([1280, 720]);
    let mut window = desktop.open(&["--sensor", "simulated"]);
    window.wait_for("Not a medical device");
    window.click("Watch a demonstration");
    window.wait_for("Simulated subject, not a person");
    window.click("Fast-forward");
    window.click("On to the games");
    window.click("Fast-forward");
    window.wait_for("Warm-up 1");
    window.click("Fast-forward");
    sit_until(&mut window, "Guess the card");
    window.click("Guess the card");
    window.click("Show the cards");
    window.click("Fast-forward");
    sit_until(&mut window, "Reveal the card");
    window.click("Reveal the card");
    window.wait_for("The machine guessed");
    window.click("The details");
    window.wait_for("d = ");
    let result = window.screen.clone();
    window.click("Close");

    window.click("Save the sheet");
    window.wait_for(".png");
    let sheet = saved(desktop.home(), "png");
    assert_eq!(image::image_dimensions(sheet).unwrap(), (1200, 760));
    window.click("Save the recording");
    window.wait_for("-simulated.csv");

    let analysed = desktop
        .command(env!("CARGO_BIN_EXE_polygraph-desk"))
        .args(["analyze", "--json"])
        .arg(saved(desktop.home(), "csv"))
        .output()
        .unwrap();
    let analysis: Value = serde_json::from_slice(&analysed.stdout).unwrap();
    let d = analysis["card_test"]["d"].as_f64().unwrap();
    let digits = format!("{:.2}. Chance alone", d.abs());
    assert!(shows(&result, &digits), "{digits} in {result}");

    let texts = result["texts"].as_array().unwrap().iter();
    let listed: Vec<u64> = texts
        .filter_map(|text| text.as_str()?.parse().ok())
        .collect();
    let windows = analysis["windows"].as_array().unwrap().iter().rev();
    let indexes: Vec<u64> = windows
        .filter(|scored| scored["kind"] != "buffer" && scored["kind"] != "task")
        .filter_map(|scored| scored["index"].as_u64())
        .collect();
    assert!(indexes.len() >= 18);
    assert_eq!(listed, indexes);
    let changes = analysis["windows"][0]["changes"].as_array().unwrap();
    assert!(!changes.is_empty(), "the task is not in the recording");
}
