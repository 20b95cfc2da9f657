//! However the real program ends, every visit is on disk afterwards.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use crate::window::{Desktop, Window, button, eventually};

const SETTINGS: &str = "[staff]\npin = '2580'\nhold_seconds = 2\n[timeouts]\nidle_seconds = 600\n\
    [reports]\nfigures = 'figures.csv'\n";
/// What the system sends a program that writes past its limit on the size of a file.
const SIGXFSZ: i32 = 25;

fn museum() -> Desktop {
    let desktop = Desktop::new([960, 540]);
    fs::write(desktop.home().join("kiosk.toml"), SETTINGS).unwrap();
    desktop
}

fn open(desktop: &Desktop) -> Window<'_> {
    // Under `nohup` the tests would pass an ignored SIGHUP on to it.
    let mut kiosk = desktop.command("env");
    kiosk.args(["--default-signal=HUP", env!("CARGO_BIN_EXE_polygraph-desk")]);
    // For `kill_at_next_write`, no other file may be written: the graphics driver's cache, the tests' own log,
    // or one that ALSA's plugins make at each search for a sound device.
    kiosk
        .env("MESA_SHADER_CACHE_DISABLE", "true")
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .stderr(Stdio::null());
    desktop.open_by(kiosk.args(["--kiosk", "--config", "kiosk.toml"]))
}

fn begin_visit(window: &mut Window) {
    window.click("Touch to begin");
    window.wait_until("a visit", |screen| button(screen, "Start over").is_some());
}

fn whole_visit(window: &mut Window) {
    begin_visit(window);
    window.click("Start over");
    window.wait_until("its end", |screen| {
        button(screen, "Touch to begin").is_some()
    });
}

fn ending(window: &mut Window) -> ExitStatus {
    eventually("the program end", || window.program.0.try_wait().unwrap())
}

fn stop(window: &mut Window, signal: &str) -> ExitStatus {
    let kill = format!("kill -s {signal} {}", window.program.0.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    ending(window)
}

/// The system then kills it 40 bytes into the next file that it writes.
fn kill_at_next_write(window: &Window) {
    let id = window.program.0.id().to_string();
    let mut limit = Command::new("prlimit");
    let limited = limit
        .args(["--pid", &id, "--fsize=40", "--core=0"])
        .status();
    assert!(limited.unwrap().success());
}

fn visits(desktop: &Desktop, name: &str) -> u64 {
    let text = fs::read_to_string(desktop.home().join(name)).unwrap_or_default();
    let cells = text
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(2).unwrap());
    cells.map(|cell| cell.parse::<u64>().unwrap()).sum()
}

/// The names of the files in a folder that begin with `text`.
fn files_opening_with(folder: &Path, text: &str) -> Vec<String> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.is_file() && fs::read(path).unwrap().starts_with(text.as_bytes()))
        .map(|path| path.file_name().unwrap().to_string_lossy().into_owned())
        .collect()
}

#[test]
fn each_signal_closes_it_in_order_with_the_visit_in_hand_filed() {
    let desktop = museum();
    for (signal, expected) in [("TERM", 2), ("INT", 4), ("HUP", 6)] {
        let mut window = open(&desktop);
        whole_visit(&mut window);
        begin_visit(&mut window);
        assert!(stop(&mut window, signal).success(), "{signal}");
        assert_eq!(visits(&desktop, "figures.csv"), expected, "{signal}");
    }
}

#[test]
fn the_visit_in_hand_is_filed_when_the_x_server_is_stopped_first() {
    let desktop = museum();
    let mut window = open(&desktop);
    begin_visit(&mut window);
    // To the program this is the server going: it closes the connection that owns the window.
    desktop.xdotool(&["search", "--name", "Polygraph Desk", "windowkill"]);
    assert!(!ending(&mut window).success());
    assert_eq!(visits(&desktop, "figures.csv"), 1);
}

#[test]
fn a_kill_in_the_middle_of_a_write_spoils_no_file_and_leaves_no_copy_of_the_pin() {
    let desktop = museum();
    let settings = desktop.home().join("kiosk.toml");
    fs::set_permissions(&settings, PermissionsExt::from_mode(0o600)).unwrap();
    let mut window = open(&desktop);
    whole_visit(&mut window);
    desktop.xdotool(&["mousemove", "10", "10", "mousedown", "1"]);
    window.wait_for("PIN");
    desktop.xdotool(&["mouseup", "1", "key", "2", "5", "8", "0", "Return"]);
    window.wait_for("Volume");
    kill_at_next_write(&window);
    window.click("Turn up: Volume");
    assert_eq!(ending(&mut window).signal(), Some(SIGXFSZ));
    assert_eq!(fs::read_to_string(&settings).unwrap(), SETTINGS);
    assert_eq!(
        files_opening_with(desktop.home(), "[staff]"),
        ["kiosk.toml"]
    );
    assert_eq!(visits(&desktop, "figures.csv"), 1);

    let mut window = open(&desktop);
    whole_visit(&mut window);
    begin_visit(&mut window);
    kill_at_next_write(&window);
    window.click("Start over");
    assert_eq!(ending(&mut window).signal(), Some(SIGXFSZ));
    assert_eq!(
        files_opening_with(desktop.home(), "format,"),
        ["figures.csv"]
    );
    assert_eq!(visits(&desktop, "figures.csv"), 2);
}

#[test]
fn no_visit_is_lost_to_a_spreadsheets_save() {
    let desktop = museum();
    let path = desktop.home().join("figures.csv");
    let saved = |date| {
        let rows = include_str!("figures-1.csv").lines().take(2);
        let text = rows.collect::<Vec<_>>().join("\r\n");
        text.replace(',', ";").replace("2030-03-04", date)
    };
    let in_doubt = saved("03/04/2025");
    fs::write(&path, &in_doubt).unwrap();
    let mut window = open(&desktop);
    whole_visit(&mut window);
    stop(&mut window, "TERM");
    assert_eq!(fs::read_to_string(&path).unwrap(), in_doubt);
    assert_eq!(visits(&desktop, "figures-continued.csv"), 1);

    let mut window = open(&desktop);
    fs::write(&path, saved("30/12/2025")).unwrap();
    begin_visit(&mut window);
    stop(&mut window, "TERM");
    assert_eq!(visits(&desktop, "figures.csv"), 3 + 2);
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .contains("\n1,2025-12-30,3,")
    );
    assert_eq!(
        files_opening_with(desktop.home(), "format,"),
        ["figures.csv"]
    );
}
