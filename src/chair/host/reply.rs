//! What is kept of a server's reply. Whatever is in doubt is dropped, since the deck can stand in.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde_json::Value;

use super::request::QUESTIONS_ASKED_FOR;
use super::{FailureReport, HostFailure, HostRequest, Language, Reply, plain};
use crate::content::strings::Strings;
use crate::content::{WordFilter, language, translation};

const LONGEST_QUESTION_CHARS: usize = 80;
const LONGEST_SUMMARY_CHARS: usize = 200;
const SHORTEST_TEXT_CHARS: usize = 12;
/// Far more than was asked for. The limit keeps the checks within a frame.
const LONGEST_CONTENT_BYTES: usize = 4000;
const MOST_LINES: usize = 20;
const PERSONAL: &str = "host.words.personal";
const VERDICT: &str = "host.words.verdict";

static BUILT_IN_VERDICTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let verdicts = |code| translation::built_in(code).list(VERDICT).to_vec();
    language::codes().flat_map(verdicts).collect()
});

/// The fit questions, or the one summary, in a chat completion.
pub fn read(body: &[u8], request: &HostRequest, strings: &Strings, filter: &WordFilter) -> Reply {
    let content = content(body)?;
    let checks = Screening { strings, filter };
    if checks.finds("host.words.refusal", &content) {
        return Err(HostFailure::Refused.because("the model's words read as a refusal"));
    }
    if request.language != Language::ENGLISH
        && strings.list(PERSONAL) == Strings::english().list(PERSONAL)
    {
        let cause = format!("the strings file has no `{PERSONAL}` by which to check its language");
        return Err(HostFailure::Unsuitable.because(cause));
    }
    let texts = match request.round {
        None => checks.questions(&content, request.language),
        Some(_) => checks.summary(&content).into_iter().collect(),
    };
    if texts.is_empty() {
        let cause = "nothing that the model wrote passed the checks";
        return Err(HostFailure::Unsuitable.because(cause));
    }
    Ok(texts)
}

fn content(body: &[u8]) -> Result<String, FailureReport> {
    let unreadable = |cause: String| HostFailure::Unreadable.because(cause);
    let reply: Value = serde_json::from_slice(body)
        .map_err(|cause| unreadable(format!("the reply is not JSON: {cause}")))?;
    let choice = &reply["choices"][0];
    let refusal = choice["message"]["refusal"].as_str().unwrap_or_default();
    if !refusal.is_empty() || choice["finish_reason"] == "content_filter" {
        return Err(HostFailure::Refused.because("the server marked the reply as refused"));
    }
    let content = choice["message"]["content"].as_str().unwrap_or_default();
    // Reasoning models think aloud first, and may run out of tokens before they have done.
    let spoken = content.rsplit("</think>").next().unwrap_or_default().trim();
    if spoken.is_empty() || spoken.contains("<think>") {
        let reason = &choice["finish_reason"];
        let cause = format!("the reply holds no answer, and its finish_reason is {reason}");
        return Err(unreadable(cause));
    }
    if spoken.len() > LONGEST_CONTENT_BYTES {
        let cause = format!("the model wrote over {LONGEST_CONTENT_BYTES} bytes");
        return Err(unreadable(cause));
    }
    Ok(spoken.to_owned())
}

struct Screening<'a> {
    strings: &'a Strings,
    filter: &'a WordFilter,
}

impl Screening<'_> {
    /// A model may answer in English whatever it was asked, so both languages' lists apply.
    fn finds(&self, key: &str, text: &str) -> bool {
        plain::mentions(text, self.strings.list(key).iter())
            || self.finds_foreign(Strings::english().list(key), text)
    }

    /// Another language's list may hold one of this one's everyday words, such as the article "die".
    fn finds_foreign(&self, entries: &[String], text: &str) -> bool {
        let everyday = self.strings.list("host.words.everyday");
        let telling = entries.iter().filter(|entry| !everyday.contains(entry));
        plain::mentions(text, telling)
    }

    /// A verdict is dropped in every built-in language, whichever the exhibit is speaking.
    fn finds_verdict(&self, text: &str) -> bool {
        self.finds(VERDICT, text) || self.finds_foreign(&BUILT_IN_VERDICTS, text)
    }

    fn is_harmless(&self, text: &str) -> bool {
        text.chars().count() >= SHORTEST_TEXT_CHARS
            && !plain::points_elsewhere(text)
            && !self.finds_verdict(text)
            && !self.finds("host.words.sensitive", text)
            && !self.finds(PERSONAL, text)
            && self.filter.allows(text)
    }

    /// An open question, or one about the here and now, draws a detail out of a child even with no telling word in it.
    fn pries(&self, question: &str) -> bool {
        let capitals_tell = !self.strings.capitalises_nouns();
        self.finds("host.words.prying", question)
            || (capitals_tell && plain::names_something(question))
    }

    fn questions(&self, content: &str, language: Language) -> Vec<String> {
        let mut kept = Vec::new();
        for line in content.lines().take(MOST_LINES).map(plain::line) {
            let is_question =
                (line.strip_suffix('?')).is_some_and(|rest| !rest.contains(['?', '.', '!', ':']));
            // Many languages fold "you" into the verb.
            let is_addressed = language != Language::ENGLISH || self.finds("host.words.you", &line);
            if kept.len() < QUESTIONS_ASKED_FOR
                && is_question
                && is_addressed
                && line.chars().count() <= LONGEST_QUESTION_CHARS
                && !kept.contains(&line)
                && self.is_harmless(&line)
                && !self.pries(&line)
            {
                kept.push(line);
            }
        }
        kept
    }

    /// As many whole sentences as fit. A verdict anywhere drops it all, even past the cut.
    fn summary(&self, content: &str) -> Option<String> {
        // A line that ends in a colon only announces the rest.
        let lines = content.lines().map(plain::line);
        let said: Vec<String> = lines
            .filter(|line| !line.is_empty() && !line.ends_with(':'))
            .collect();
        let whole = said.join(" ");
        let (end, stop) = (whole.char_indices().take(LONGEST_SUMMARY_CHARS))
            .filter(|&(at, c)| {
                c == '。' || ".!?".contains(c) && !whole[at + 1..].starts_with(|next| next != ' ')
            })
            .last()?;
        let kept = &whole[..end + stop.len_utf8()];
        // A summary has no business asking anything.
        (!self.finds_verdict(&plain::line(content))
            && !kept.contains('?')
            && self.is_harmless(kept))
        .then(|| kept.to_owned())
    }
}
