//! The lines that the examiner speaks, as `assets/voice/lines.toml` lists them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::strings::{Strings, Wording};

const LIST: &str = include_str!("../../../assets/voice/lines.toml");

#[derive(Clone, Serialize, Deserialize)]
pub struct SpokenLine {
    /// Its strings key, then its place in a list or its card's rank. A recording is named so.
    pub name: String,
    pub words: String,
    pub slot_seconds: f32,
}

#[derive(Deserialize)]
struct Reel {
    seconds: f32,
    keys: Vec<String>,
}

pub fn spoken_lines(strings: &Strings) -> Vec<SpokenLine> {
    // The tests hold the list to being readable.
    let reels: BTreeMap<String, Reel> = toml::from_str(LIST).unwrap_or_default();
    let mut lines = Vec::new();
    for (key, wording) in strings.entries() {
        let holds_key = |reel: &&Reel| reel.keys.iter().any(|spoken| spoken == key);
        let Some(reel) = reels.values().find(holds_key) else {
            continue;
        };
        let mut add = |name, words| {
            lines.push(SpokenLine {
                name,
                words,
                slot_seconds: reel.seconds,
            });
        };
        match wording {
            Wording::List(texts) => {
                for (place, words) in (1..).zip(texts) {
                    add(format!("{key}.{place}"), words.clone());
                }
            }
            Wording::Text(suit) if suit.contains("{rank}") => {
                let card = |rank: &str| suit.replace("{rank}", rank);
                // The one ace is the card that opens a round.
                if key == "sitting.card.spades" {
                    add(format!("{key}.ace"), card(strings.get("sitting.card.ace")));
                }
                for rank in 2..=10 {
                    add(format!("{key}.{rank}"), card(&rank.to_string()));
                }
            }
            Wording::Text(words) => add(key.to_owned(), words.clone()),
        }
    }
    // Lines with the same words share a clip, so it must fit them all.
    for other in lines.clone() {
        for line in lines.iter_mut().filter(|line| line.words == other.words) {
            line.slot_seconds = line.slot_seconds.min(other.slot_seconds);
        }
    }
    lines
}
