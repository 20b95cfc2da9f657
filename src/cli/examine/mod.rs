//! `polygraph-desk examine`.

mod report;

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::{Failure, print_json, print_line, tell};
use crate::base::text::{self, LineError, Lines};
use crate::content::strings::Strings;
use crate::desk::{Claim, Examination, Frozen, MAX_INPUT_BYTES, Refusal, SecondOpinion};

/// A line that has not ended by now may never end, so the file is given up.
const ENDLESS_LINE_BYTES: usize = 64 << 20;

const EXAMPLES: &str = r#"Examples:
  polygraph-desk examine "Dev is based"
  polygraph-desk examine '$POLY has nothing to hide' --json
  polygraph-desk examine --file claims.txt --json
  echo "Funds are safe" | polygraph-desk examine --file - --json --chart

A file may be UTF-8, UTF-16 or Windows-1252. Blank lines are skipped. A refused line is reported
(with --json, as {"claim", "error"}), the rest go on, and the exit status is 2.

JSON fields:
  claim        the text as given
  normalised   the text that the rule reads
  seed         its hash, which is also `number` in hex
  target       what the scores were aimed at; `total` decides
  scores       breath, skin and cardio for Q2, then for Q4, each from -3 to 3
  verdict      DI (deception indicated), INC (inconclusive) or NDI (no deception indicated)
  note         the examiner's remark
  second_opinion
               {claim, verdict}: the same claim, harmlessly changed, and the other verdict it gets;
               null when "poly" or "rug" rigged the test
  beats        the heartbeats, in seconds of chart
  chart_hash   a hash of the three pens' samples
  chart        with --chart: {rate, breath, skin, cardio}, samples from -1 to 1, up positive"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("claims").required(true))]
pub struct ExamineArgs {
    /// The claim, in quotes: 3 to 60 characters
    #[arg(group = "claims", allow_hyphen_values = true)]
    text: Option<OsString>,
    /// Examine each line of a file; - is standard input
    #[arg(long, value_name = "PATH", group = "claims")]
    file: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Add the three pens' samples to the JSON
    #[arg(long, requires = "json")]
    chart: bool,
}

pub fn run(args: &ExamineArgs) -> Result<(), Failure> {
    let text = args.text.as_deref().unwrap_or_default();
    if args.file.is_some() || text == "-" {
        return examine_lines(args.file.as_deref().unwrap_or(Path::new(text)), args);
    }
    let input = claim_argument(text)?;
    let claim = Claim::new(input).map_err(Failure::bad_input)?;
    print_examination(input, claim, args)
}

/// A claim may start with a hyphen, but a mistyped option must not be examined as one.
fn claim_argument(argument: &OsStr) -> Result<&str, Failure> {
    let text = argument.to_str().ok_or_else(|| {
        Failure::bad_input("the claim is not valid UTF-8; --file reads other encodings")
    })?;
    let is_like_option = text.strip_prefix("--").is_some_and(|name| {
        name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains(' ')
    });
    if is_like_option && !std::env::args_os().any(|argument| argument == "--") {
        let option = text.escape_debug();
        return Err(Failure::bad_input(format!(
            "examine has no option {option}; to examine that as a claim, put -- before it"
        )));
    }
    Ok(text)
}

/// A file of claims, one to a line: its name, for messages, and its lines. `-` is standard input.
pub fn open_claims(path: &Path) -> Result<(String, Lines<impl BufRead>), Failure> {
    let name = path.display().to_string();
    let (name, source, encoding): (_, Box<dyn Read>, _) = if name == "-" {
        ("standard input".to_owned(), Box::new(io::stdin()), None)
    } else {
        let file = File::open(path).map_err(|cause| Failure::unreadable(&name, cause))?;
        (name, Box::new(file), text::encoding_of_file(path))
    };
    let mut source = BufReader::with_capacity(text::PIECE_BYTES, source);
    if text::is_binary(source.fill_buf().unwrap_or_default()) {
        return Err(Failure::bad_input(format!("{name} {}", text::NOT_TEXT)));
    }
    let lines = Lines::new(text::reader(source, encoding), MAX_INPUT_BYTES);
    Ok((name, lines))
}

fn examine_lines(path: &Path, args: &ExamineArgs) -> Result<(), Failure> {
    let (name, mut lines) = open_claims(path)?;
    let (mut examined, mut refused) = (0_u64, 0_u64);
    while let Some(line) = lines.next() {
        let (claim, input) = match line {
            Ok(line) if line.chars().all(|c| c.is_whitespace() || c.is_control()) => continue,
            Ok(line) => (Claim::new(&line), line),
            Err(LineError::TooLong { start, .. }) => (Err(measure(&mut lines, &name)?), start),
            Err(LineError::Read(cause)) => return Err(Failure::unreadable(&name, cause)),
        };
        match claim {
            Ok(claim) => {
                if examined > 0 && !args.json {
                    print_line("\n")?;
                }
                print_examination(&input, claim, args)?;
                examined += 1;
            }
            Err(refusal) => {
                if args.json {
                    print_json(&json!({"claim": input, "error": refusal.to_string()}))?;
                }
                tell(&format!("{name}, line {}: {refusal}", lines.number()));
                refused += 1;
            }
        }
    }
    let claims = examined + refused;
    if claims == 0 {
        tell(&format!("{name} holds no claims"));
    }
    if refused > 0 {
        return Err(Failure::bad_input(format!("refused {refused} of {claims}")));
    }
    Ok(())
}

/// Finds how long an over-long line is, without holding it.
fn measure(lines: &mut Lines<impl BufRead>, name: &str) -> Result<Refusal, Failure> {
    let length = lines.measure_long_line(ENDLESS_LINE_BYTES);
    let length = length.map_err(|cause| Failure::unreadable(name, cause))?;
    length.map(Refusal::Oversized).ok_or_else(|| {
        Failure::bad_input(format!(
            "{name}, line {}: the limit is {MAX_INPUT_BYTES} bytes, and this has over \
             {ENDLESS_LINE_BYTES}; nothing after it was read",
            lines.number()
        ))
    })
}

/// An examination as one line of JSON. Its fields are a promise.
#[derive(Serialize)]
struct Examined<'a> {
    claim: &'a str,
    #[serde(flatten)]
    frozen: Frozen<'a>,
    note: String,
    second_opinion: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    chart: Option<ChartJson<'a>>,
}

#[derive(Serialize)]
struct ChartJson<'a> {
    rate: u32,
    breath: &'a VecDeque<f32>,
    skin: &'a VecDeque<f32>,
    cardio: &'a VecDeque<f32>,
}

fn print_examination(input: &str, claim: Claim, args: &ExamineArgs) -> Result<(), Failure> {
    let examination = Examination::of(claim);
    if !args.json {
        return print_line(report::write(&examination));
    }
    let trace = examination.trace();
    let [breath, skin, cardio] = trace.pens.each_ref().map(|pen| &pen.samples);
    let rate = trace.rate_hz as u32;
    let second_opinion = match SecondOpinion::of(&examination, Strings::english()) {
        SecondOpinion::Reworded { examination, .. } => json!({
            "claim": examination.claim.shown(),
            "verdict": examination.working.verdict().code(),
        }),
        SecondOpinion::Rigged { .. } => Value::Null,
    };
    print_json(&Examined {
        claim: input,
        frozen: Frozen::of(&examination, &trace),
        note: examination.note(Strings::english()),
        second_opinion,
        chart: args.chart.then_some(ChartJson {
            rate,
            breath,
            skin,
            cardio,
        }),
    })
}
