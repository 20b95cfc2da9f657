//! What the commands write: results on standard output, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use textwrap::{Options, WordSplitter};

use super::Failure;
use crate::base::direction::steers_direction;

/// Writes a line to standard output.
pub fn print_line(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(Failure::output)
}

/// Prints the value on one line, whatever text of a user's it holds. It also escapes what JSON
/// allows bare, but a terminal would obey or a script would split lines at.
pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(value).map_err(Failure::failed)?;
    let mut line = String::new();
    for c in json.chars() {
        match c {
            ' '..='~' => line.push(c),
            _ if c.is_control() || steers_direction(c) || matches!(c, '\u{2028}' | '\u{2029}') => {
                line.extend(["\\u", &format!("{:04x}", u32::from(c))]);
            }
            _ => line.push(c),
        }
    }
    print_line(line)
}

/// Writes a message to standard error.
pub fn tell(message: &str) {
    // With standard error gone too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "polygraph-desk: {message}");
}

/// `text` after `lead`, broken between words to fit `columns`, with later lines indented to match.
pub fn hanging(lead: &str, text: &str, columns: usize) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = Options::new(columns)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_fill_the_columns_and_hang_under_the_text() {
        let wrapped = super::hanging("– ", "one two three --skin-site", 9);
        assert_eq!(wrapped, "– one two\n  three\n  --skin-site");
    }
}
