//! How far a translation has got. The English file is in the order to work in.

use crate::content::language;
use crate::content::strings::Strings;

/// How the comment begins that follows the sections which every visit to the Desk shows.
const DIVIDER: &str = "# All that a visit to the Desk must show";
const MOST_KEYS_NAMED: usize = 5;

pub fn progress(strings: &Strings) -> String {
    let code = strings.language_tag().escape_debug();
    if language::nearest(strings.language_tag(), language::codes()).is_some() {
        return format!(
            "It rewords `{code}`. For another language, set `language_tag` under [sitting.host]."
        );
    }
    let all = Strings::english().entries().count();
    let english = language::file_text(language::ENGLISH).unwrap_or_default();
    let place = |key: &str| english.find(&format!("\n[{}]", key.rsplit_once('.')?.0));
    let mut keys: Vec<_> = strings.untranslated.iter().map(String::as_str).collect();
    let left = keys.len();
    if left == 0 {
        return format!("All {all} keys are translated into `{code}`.");
    }
    keys.sort_by_cached_key(|key| place(key));
    // The first section is there only for the language's code.
    let is_shown = |key: &&str| !key.starts_with("sitting.") && place(key) < english.find(DIVIDER);
    let shown = keys.iter().copied().filter(is_shown).count();
    keys.retain(|key| shown == 0 || !key.starts_with("sitting.host."));
    let next = keys[..keys.len().min(MOST_KEYS_NAMED)].join(", ");
    format!(
        "In `{code}`, {left} of {all} keys are untranslated, and every visit to the Desk shows {shown} of those. Next: {next}."
    )
}
