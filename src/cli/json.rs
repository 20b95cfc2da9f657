//! JSON that is safe to print, whatever text of a user's it holds.

use serde::Serialize;

use crate::base::direction::steers_direction;

/// The value on one line, without the line's end. It also escapes what JSON allows bare, but a
/// terminal would obey or a script would split lines at.
pub fn line(value: &impl Serialize) -> serde_json::Result<String> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        match c {
            ' '..='~' => line.push(c),
            _ if c.is_control() || steers_direction(c) || matches!(c, '\u{2028}' | '\u{2029}') => {
                line.extend(["\\u", &format!("{:04x}", u32::from(c))]);
            }
            _ => line.push(c),
        }
    }
    Ok(line)
}
