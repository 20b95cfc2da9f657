//! Lists the files of the built-in languages, so that adding a language is adding its files.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // RUSTFLAGS takes the place of the flag in .cargo/config.toml, and so does building from another folder.
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" && !features.contains("crt-static") {
        println!(
            "cargo::error=The program would not start on a new Windows. \
             Add `-C target-feature=+crt-static` to RUSTFLAGS."
        );
    }

    println!("cargo::rerun-if-changed=assets/strings");
    let mut codes = Vec::new();
    for entry in fs::read_dir("assets/strings")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let code = name
            .strip_suffix(".toml")
            .filter(|code| !code.starts_with('.'));
        codes.extend(code.map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    // A page fetches the strings of any language but English when they are wanted.
    let is_for_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let strings = array(&codes, |code| {
        (!is_for_page || code == "en").then(|| format!("/assets/strings/{code}.toml"))
    });
    let filter = array(&codes, |code| Some(format!("/assets/filter/{code}.txt")));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("strings.rs"), strings)?;
    Ok(fs::write(out.join("filter.rs"), filter)?)
}

/// The source of an array of each code, with its file's text or else an empty one.
fn array(codes: &[String], path_of: impl Fn(&str) -> Option<String>) -> String {
    let rows = codes.iter().map(|code| match path_of(code) {
        Some(path) => {
            format!("({code:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})))")
        }
        None => format!("({code:?}, \"\")"),
    });
    format!("[{}]", rows.collect::<Vec<_>>().join(", "))
}
