//! The exhibit against a real sound server, which comes late, dies and comes back.

#![cfg(all(feature = "exhibit", target_os = "linux"))]
#![expect(clippy::unwrap_used, reason = "a test may fail by panicking")]

mod window;

use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

use window::{Desktop, Running, Window, eventually, shows};

fn hears_the_test(desktop: &Desktop, window: &mut Window) {
    eventually("the test sound", || {
        let mut command = desktop.command("parec");
        command.args([
            "--device=null.monitor",
            "--format=s16le",
            "--channels=1",
            "--rate=8000",
            "--latency-msec=50",
        ]);
        let mut recorder = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .unwrap();
        window.click("Test the sound");
        let mut seconds = vec![0; 32_000];
        recorder
            .0
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut seconds)
            .ok()?;
        seconds
            .as_chunks()
            .0
            .iter()
            .any(|sample| i16::from_le_bytes(*sample) > 500)
            .then_some(())
    });
}

fn has_a_sound_thread(program: &Running) -> bool {
    let mut threads = fs::read_dir(format!("/proc/{}/task", program.0.id())).unwrap();
    threads.any(|thread| {
        fs::read_to_string(thread.unwrap().path().join("comm"))
            .is_ok_and(|name| name.starts_with("cpal"))
    })
}

#[test]
fn it_says_so_idles_and_plays_again() {
    let desktop = Desktop::new([640, 800]);
    desktop.wire_sound();
    fs::write(desktop.home().join("kiosk.toml"), "staff.hold_seconds = 1").unwrap();
    let mut command = desktop.command(env!("CARGO_BIN_EXE_polygraph-desk"));
    command.args(["--kiosk", "--config", "kiosk.toml"]);
    let log = desktop.home().join("log");
    let mut window = desktop.open_by(command.stderr(fs::File::create(&log).unwrap()));
    desktop.xdotool(&["mousemove", "3", "3", "mousedown", "1"]);
    window.wait_for("Version");
    desktop.xdotool(&["mouseup", "1"]);

    for _ in 0..2 {
        window.wait_for("No sound device");
        eventually("the sound's thread end", || {
            (!has_a_sound_thread(&window.program)).then_some(())
        });
        let server = desktop.sound_server();
        window.wait_until("a device", |screen| {
            shows(screen, "Version") && !shows(screen, "No sound device")
        });
        hears_the_test(&desktop, &mut window);
        assert!(has_a_sound_thread(&window.program));
        // A server that only falters is waited for.
        let losses = || {
            fs::read_to_string(&log)
                .unwrap()
                .matches("runs silent")
                .count()
        };
        let before = losses();
        for signal in ["-STOP", "-CONT"] {
            let kill = format!("kill {signal} {}", server.0.id());
            let sent = desktop.command("sh").args(["-c", &kill]).status();
            assert!(sent.unwrap().success());
            std::thread::sleep(Duration::from_millis(1500));
        }
        hears_the_test(&desktop, &mut window);
        assert_eq!(losses(), before);
    }
    let log = fs::read_to_string(log).unwrap();
    assert!(
        log.contains("plays again") && log.lines().count() < 30,
        "{log}"
    );
}
