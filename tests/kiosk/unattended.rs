//! The kiosk under a stand-in for systemd, with things going wrong around it.

use std::fs::{self, File};
use std::os::unix::net::UnixDatagram;
use std::path::Path;
use std::time::Duration;

use crate::window::{Desktop, Running};

struct Supervised {
    program: Running,
    socket: UnixDatagram,
}

impl Supervised {
    fn start(desktop: &Desktop, settings: &str, log: &Path) -> Self {
        fs::write(desktop.home().join("kiosk.toml"), settings).unwrap();
        let address = desktop.home().join("notify");
        let socket = UnixDatagram::bind(&address).unwrap();
        socket
            .set_read_timeout(Some(Duration::from_mins(3)))
            .unwrap();
        let mut command = desktop.command(env!("CARGO_BIN_EXE_polygraph-desk"));
        command
            .args(["--kiosk", "--config", "kiosk.toml"])
            .env("NOTIFY_SOCKET", address);
        let program = Running(command.stderr(File::create(log).unwrap()).spawn().unwrap());
        let kiosk = Self { program, socket };
        assert_eq!(kiosk.next_message(), "READY=1");
        kiosk
    }

    fn next_message(&self) -> String {
        let mut message = [0; 64];
        let length = self.socket.recv(&mut message).unwrap();
        String::from_utf8_lossy(&message[..length])
            .trim()
            .to_owned()
    }

    /// Twice from now on, so that whole frames have been drawn since whatever was just done to it.
    fn feeds_the_watchdog(&self) {
        self.socket.set_nonblocking(true).unwrap();
        while self.socket.recv(&mut [0; 64]).is_ok() {}
        self.socket.set_nonblocking(false).unwrap();
        assert_eq!(
            [self.next_message(), self.next_message()],
            ["WATCHDOG=1"; 2]
        );
    }
}

#[test]
fn it_survives_a_missing_display_and_its_own_going_away() {
    let desktop = Desktop::new([800, 480]);
    let log = desktop.home().join("log");
    let mut kiosk = Supervised::start(&desktop, "display.monitor = 'HDMI-9'", &log);
    assert!(
        fs::read_to_string(&log)
            .unwrap()
            .contains("no display \"HDMI-9\"")
    );
    for change in ["--off", "--mode 800x480"] {
        let mut xrandr = desktop.command("xrandr");
        xrandr
            .args(["--fb", "800x480", "--output", "screen"])
            .args(change.split(' '));
        assert!(xrandr.status().unwrap().success());
        kiosk.feeds_the_watchdog();
    }
    let window = ["search", "--name", "Polygraph Desk"];
    let geometry = desktop
        .command("xdotool")
        .args(window)
        .arg("getwindowgeometry")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&geometry.stdout).contains("800x480"));

    desktop.xdotool(&[&window[..], &["windowfocus"]].concat());
    desktop.xdotool(&["key", "Escape", "ctrl+q", "alt+F4"]);
    kiosk.feeds_the_watchdog();
    desktop.xdotool(&["key", "ctrl+alt+shift+q"]);
    let status = (0..600).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        kiosk.program.0.try_wait().unwrap()
    });
    assert!(status.unwrap().success());
}

#[test]
fn it_opens_with_a_broken_file_and_no_room_to_log_that() {
    let desktop = Desktop::new([640, 360]);
    Supervised::start(&desktop, "[sound", Path::new("/dev/full")).feeds_the_watchdog();
}
