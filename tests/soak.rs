//! A short soak, which catches a leak in the exhibit or one that it provokes in the driver.

#![cfg(all(feature = "exhibit", target_os = "linux"))]

mod window;

#[test]
fn a_hundred_visits_leave_nothing_behind() {
    let desktop = window::Desktop::new([640, 480]);
    desktop.wire_sound();
    let _server = desktop.sound_server();
    let mut program = desktop.command(env!("CARGO_BIN_EXE_polygraph-desk"));
    let output = program
        .args(["bench", "--soak", "100", "--json"])
        .output()
        .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let growth = |name: &str| {
        report["at_end"][name].as_f64().unwrap() - report["after_warm_up"][name].as_f64().unwrap()
    };
    assert_eq!(report["visits"], 100);
    assert!(
        growth("entities") <= 0.0 && growth("assets") <= 0.0,
        "{report}"
    );
    // The pages of files come and go, and the heap settles a few MB apart. A leak of 100 kB a visit is more.
    assert!(growth("own_mb") < 10.0, "{report}");
    assert_eq!(report["had_sound"], true);
    for covered in [
        "desk_sheets",
        "chair_sheets",
        "language_switches",
        "attract_shots",
    ] {
        assert!(report[covered].as_u64().unwrap() > 0, "{report}");
    }
}
