//! Paragraphs for a terminal.

/// `text` after `lead`, broken between words to fit `columns`, with later lines indented to match.
pub fn hanging(lead: &str, text: &str, columns: usize) -> String {
    let width = |text: &str| text.chars().count();
    let room = columns.saturating_sub(width(lead));
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + width(word) < room => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lead.to_owned() + &lines.join(&format!("\n{}", " ".repeat(width(lead))))
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_fill_the_columns_and_hang_under_the_text() {
        let wrapped = super::hanging("– ", "one two three immeasurable", 9);
        assert_eq!(wrapped, "– one two\n  three\n  immeasurable");
    }
}
