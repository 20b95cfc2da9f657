//! `scripts/package`, and what comes out of its files when they are unpacked.

#![cfg(all(feature = "exhibit", target_os = "linux"))]
#![expect(clippy::unwrap_used, reason = "a test may fail by panicking")]

use std::path::Path;
use std::process::Command;

const PACKAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/package");
const PROGRAM: &str = env!("CARGO_BIN_EXE_polygraph-desk");
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn run(folder: &Path, line: &[&str]) -> String {
    let mut command = Command::new(line[0]);
    // Compressing would take most of the time.
    command.env("DPKG_DEB_COMPRESSOR_TYPE", "none");
    let output = command.current_dir(folder).args(&line[1..]).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{line:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn make(folder: &Path, kind: &str) -> String {
    run(folder, &[PACKAGE, "--out", ".", "--program", PROGRAM, kind])
}

#[test]
fn the_tarball_holds_a_stripped_program_that_runs_and_its_licences() {
    let folder = tempfile::tempdir().unwrap();
    let tarball = make(folder.path(), "tarball");
    run(folder.path(), &["tar", "-xf", &tarball]);
    let unpacked = Path::new(tarball.trim_end_matches(".tar.gz"));
    let program = unpacked.join("polygraph-desk");
    let line = [program.to_str().unwrap(), "examine", "Dev is based"];
    assert!(run(unpacked, &line).contains("517F-8401"));
    assert!(!run(unpacked, &["readelf", "--sections", "polygraph-desk"]).contains(".symtab"));
    let licences = std::fs::read_to_string(unpacked.join("licences.txt")).unwrap();
    for words in ["SIL OPEN FONT LICENSE", "==> bevy v", "Apache License"] {
        assert!(licences.contains(words), "{words}");
    }
}

#[test]
fn the_deb_holds_or_asks_for_all_that_its_kiosk_needs() {
    let is_debian = Path::new("/etc/debian_version").exists();
    assert!(
        is_debian,
        "only Debian can make the package; elsewhere, pass --skip the_deb"
    );
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let deb = make(root, "deb");
    run(root, &["dpkg-deb", "--raw-extract", &deb, "tree"]);
    let read = |path: &str| std::fs::read_to_string(root.join("tree").join(path)).unwrap();

    let field = |name| run(root, &["dpkg-deb", "--field", &deb, name]);
    assert_eq!(field("Version"), VERSION);
    for package in ["libasound2", "bluez", "dbus", "udev", "xinit"] {
        assert!(field("Depends").contains(package), "{package}");
    }
    for kept in [
        "etc/polygraph-desk/kiosk.toml",
        "etc/polygraph-desk/session",
    ] {
        assert!(read("DEBIAN/conffiles").contains(kept), "{kept}");
    }
    let unit = read("lib/systemd/system/polygraph-desk.service");
    // Settling waits only for the devices that the trigger has announced.
    for (setting, wait) in [
        ("After=", "systemd-udev-trigger.service"),
        ("ExecStartPre=", "udevadm settle"),
    ] {
        let waits = |line: &str| line.starts_with(setting) && line.contains(wait);
        assert!(unit.lines().any(waits), "{wait}");
    }
    let started = unit
        + &read("etc/polygraph-desk/session")
        + &read("usr/share/applications/polygraph-desk.desktop");
    let paths: Vec<_> = (started.split([' ', '=', ':', '\n']))
        .filter(|word| word.starts_with("/usr") || word.starts_with("/etc"))
        .filter(|path| path.contains("polygraph"))
        .collect();
    assert!(paths.contains(&"/usr/bin/polygraph-desk"), "{paths:?}");
    for path in paths {
        assert!(root.join(format!("tree{path}")).is_file(), "{path}");
    }
}

#[test]
fn a_wrong_request_is_named_before_anything_is_built() {
    for (arguments, cause) in [
        (&["rpm"][..], "no 'rpm'"),
        (&["--out"], "--out needs a path"),
        (&["--site", "src", "site"], "src has no index.html"),
        (&["--program", "/bin/true"], "is not polygraph-desk"),
    ] {
        let output = Command::new(PACKAGE).args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
