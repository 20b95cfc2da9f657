use std::path::Path;

use super::*;

const RELEASE_1_0: &str = include_str!("../../../tests/kiosk/release-1.0-strings.toml");

#[test]
fn each_built_in_file_is_whole_has_no_problems_and_gives_its_code() {
    assert!(
        ["en", "de", "es", "fr"]
            .map(language::file_text)
            .iter()
            .all(Option::is_some)
    );
    for code in language::codes() {
        let mut strings = Strings::default();
        let problems = lay_over(&mut strings, code, language::file_text(code).unwrap());
        assert_eq!(problems, []);
        assert_eq!(strings.language_tag(), code);
        let keys = Strings::english().entries().map(|(key, _)| key);
        let lacking: Vec<_> = keys.filter(|key| strings.list(key).is_empty()).collect();
        assert!(lacking.is_empty(), "{code}: {lacking:?}");
    }
}

#[test]
fn a_file_in_a_built_in_language_takes_what_it_lacks_from_that_one() {
    let beneath = |tag: &str| language_beneath(&format!("{TAG_KEY} = '{tag}'"), "es");
    assert_eq!(["de", "fr-CA", "cy"].map(beneath), ["de", "fr", "es"]);
    assert_eq!(language_beneath("kiosk.begin = 'Hola'", "es"), "es");
}

#[test]
fn a_sentence_of_several_keys_waits_until_all_are_translated() {
    let parts = ["desk.sheet.cut_off", "desk.totals."];
    let sentence = |text: &str| {
        let mut file = Document::parse("nl.toml", text);
        let strings = over(built_in("en"), &mut file);
        assert_eq!(file.into_problems(), []);
        let words = strings.for_sentence(&parts);
        words.fill(parts[0], &[("totals", &words.get("desk.totals.or_more"))])
    };
    let tag = "sitting.host.language_tag = 'nl'\noverlay.thousands = ' '\n";
    let outer = "desk.sheet.cut_off = 'Bij {totals}'\n";
    let inner = "[desk.totals]\nor_less = '{high} of minder'\nbetween = '{low} tot {high}'\nor_more = '{low} of meer'";
    let english = "Given for a total of {low} or more";
    assert_eq!(sentence(&[tag, outer].concat()), english);
    assert_eq!(sentence(&[tag, inner].concat()), english);
    assert_eq!(sentence(&[tag, outer, inner].concat()), "Bij {low} of meer");
    // A rewording is in one language anyway.
    assert_eq!(sentence(outer), "Bij {low} or more");
}

#[test]
fn each_fault_is_named_with_its_line_and_the_rest_apply() {
    let text = "[kiosk]\nbegin = 'Touchez'\nbegun = 'x'\nstart_over = 4\nlower = '{mot}'\n\
                    claims = []\n[kiosk.staff]\nlocked = 'Attendez'\n[kiosk.keyboard]\nletters = [\n'azerty',\n'']";
    let mut strings = built_in("en");
    let problems = lay_over(&mut strings, "fr.toml", text);
    let messages: Vec<_> = problems.iter().map(Problem::to_string).collect();
    assert_eq!(
        messages,
        [
            "fr.toml, line 3: unknown key `kiosk.begun`; did you mean `begin`?",
            "fr.toml, line 4: `kiosk.start_over` must be a text in quotes, not 4",
            "fr.toml, line 5: `kiosk.lower` has the unknown blank `{mot}`; it takes none",
            "fr.toml, line 6: `kiosk.claims` must hold at least one text",
            "fr.toml, line 8: `kiosk.staff.locked` lacks the blank {seconds}",
            "fr.toml, line 12: item 2 of `kiosk.keyboard.letters` is empty; leave it out to keep the built-in words",
        ]
    );
    let mut expected = built_in("en");
    expected.set("kiosk.begin".into(), Wording::Text("Touchez".into()));
    assert_eq!(strings, expected);
}

#[test]
fn a_list_of_the_wrong_length_is_named_and_the_built_in_one_stays() {
    let mut strings = built_in("en");
    let text = "[sitting.neutral]\n\nquestions = ['Is it day?']";
    let problems = lay_over(&mut strings, "w.toml", text);
    assert_eq!(
        problems.iter().map(Problem::to_string).collect::<Vec<_>>(),
        ["w.toml, line 3: `sitting.neutral.questions` must hold 3 texts, not 1"]
    );
    assert_eq!(&strings, Strings::english());
}

/// A key that is gone and not retired, or whose blanks have changed, would be a problem.
#[test]
fn every_key_of_release_1_0_is_current_with_the_same_blanks_or_retired() {
    let problems = lay_over(&mut Strings::default(), "release 1.0", RELEASE_1_0);
    let told: Vec<_> = problems.iter().map(Problem::to_string).collect();
    assert!(told.is_empty(), "see assets/strings/retired.txt: {told:#?}");
}

#[test]
fn no_built_in_file_holds_a_retired_key() {
    for code in language::codes() {
        let mut file = Document::parse(code, language::file_text(code).unwrap());
        let held: Vec<_> = retired()
            .filter(|key| file.get(key, |_| Ok(())).is_some())
            .collect();
        assert!(held.is_empty(), "{code}: {held:?}");
    }
}

/// The text of a file, or of all in a folder, without the tests and the tour.
fn source(path: &Path) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if path
        .file_stem()
        .is_some_and(|stem| stem == "tests" || stem == "tour")
    {
        return String::new();
    }
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .map(|entry| source(&entry.unwrap().path()))
            .collect();
    }
    let text = std::fs::read_to_string(path).unwrap_or_default();
    text.split("#[cfg(test)]\nmod tests {").take(1).collect()
}

#[test]
fn every_key_that_the_code_names_is_in_the_file() {
    let keys: Vec<&str> = Strings::english().entries().map(|(key, _)| key).collect();
    let is_key_like = |text: &&str| {
        text.chars()
            .all(|c| c.is_ascii_lowercase() || "._".contains(c))
            && text.split_once('.').is_some_and(|(table, _)| {
                keys.iter().any(|key| key.split('.').next() == Some(table))
            })
            && !matches!(text.rsplit('.').next(), Some("rs" | "toml" | "wgsl"))
    };
    // The settings have sections called `chair` and `host` too.
    let settings = source("src/kiosk/settings".as_ref());
    let code = source("src".as_ref());
    let is_setting = |text: &&str| settings.contains(&format!("\"{text}\""));
    let named = code.split('"').filter(is_key_like);
    let named: Vec<&str> = named.filter(|text| !is_setting(text)).collect();
    assert!(named.len() > 200);
    let missing: Vec<_> = named
        .iter()
        .filter(|&name| !keys.iter().any(|key| key.starts_with(name)))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_key_in_the_file_is_used() {
    let code = source("src".as_ref());
    let named: BTreeSet<&str> = code.split('"').collect();
    let page = ["web/src", "web/site", "src/exhibit/platform/web"]
        .map(|path| source(path.as_ref()))
        .concat();
    let is_used = |key: &str| match key.rsplit_once('.') {
        _ if named.contains(key) => true,
        // The code names a part of the machine or a suspect, and adds these endings to it.
        Some((part, "name" | "line" | "why")) => named.contains(part),
        Some(("page", name)) => [
            format!("words.{name}"),
            format!("{{{{{name}}}}}"),
            format!("\"{name}\""),
        ]
        .iter()
        .any(|mention| page.contains(mention)),
        _ => false,
    };
    let keys = Strings::english().entries().map(|(key, _)| key);
    let unused: Vec<_> = keys.filter(|key| !is_used(key)).collect();
    assert!(
        unused.is_empty(),
        "delete these, and list any that was released in assets/strings/retired.txt: {unused:?}"
    );
}
