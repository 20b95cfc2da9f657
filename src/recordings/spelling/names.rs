//! What a column's name says that it holds.

use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use super::units::{self, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Pulse,
    Skin,
    HeartRate,
    Intervals,
    AccX,
    AccY,
    AccZ,
    /// The size of the acceleration, in one column.
    Movement,
    Contact,
    // With green as the pulse, these make a video frame's mean colour.
    Red,
    Blue,
    // A device's verdicts on its own readings.
    /// On the pulse or the skin.
    Status,
    /// Polar's, on the heart rate and the interval together.
    Blocker,
    HeartRateStatus,
    IntervalStatus,
    Time,
    /// The day that goes with a time of day.
    Date,
}

impl Role {
    pub const COUNT: usize = Self::Date as usize + 1;
    pub const SIGNALS: [Self; 5] = [
        Self::Pulse,
        Self::Skin,
        Self::HeartRate,
        Self::Intervals,
        Self::Movement,
    ];
    pub const AXES: [Self; 3] = [Self::AccX, Self::AccY, Self::AccZ];
    pub const COLOURS: [Self; 3] = [Self::Red, Self::Pulse, Self::Blue];

    pub fn is_motion(self) -> bool {
        Self::AXES.contains(&self) || self == Self::Movement
    }

    pub fn is_signal(self) -> bool {
        self <= Self::Movement
    }

    /// As `--column` spells it, for the signals that two columns may compete for.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Pulse => "pulse",
            Self::Skin => "skin",
            Self::HeartRate => "heart_rate",
            _ => "intervals",
        }
    }

    /// A signal that is scored, where movement only spoils a window.
    pub fn is_body(self) -> bool {
        self <= Self::Intervals
    }
}

/// Whole names, squashed, best first. Those after a `/` are vague: they mean the signal only when
/// nothing better is there.
const NAMES: [(Role, &str); 15] = [
    (
        Role::Time,
        "elapsed elapsedtime timeelapsed secondselapsed sensortimestamp timestamp time t datetime \
         timer ts unix unixtime unixtimestamp epoch epochtime utc zeit temps tiempo tijd \
         / datareceived",
    ),
    (Role::Date, "date datum"),
    (
        Role::Pulse,
        "ppg pleth bvp ppgraw ppggreen ppgclean plethysmogram photoplethysmogram \
         bloodvolumepulse pulsewave pulse puls / green ir infrared red pg",
    ),
    (
        Role::Skin,
        "eda gsr edaraw edaclean skinconductance gsrconductance conductance \
         electrodermalactivity galvanicskinresponse sc scl skin / ea",
    ),
    (
        Role::HeartRate,
        "hr heartrate bpm pulserate ppgrate herzfrequenz",
    ),
    (
        Role::Intervals,
        "rr ibi rri rrinterval rrintervals nn nni nninterval nnintervals ppi ppinterval \
         interbeatinterval interbeatintervals beatinterval beatintervals ibilist \
         / interval intervals duration",
    ),
    (
        Role::AccX,
        "accx accelx accelerationx accelerometerx xacc ax / x",
    ),
    (
        Role::AccY,
        "accy accely accelerationy accelerometery yacc ay / y",
    ),
    (
        Role::AccZ,
        "accz accelz accelerationz accelerometerz zacc az / z",
    ),
    (
        Role::Movement,
        "acc accel acceleration accmag accmagnitude movement",
    ),
    (Role::Contact, "contact skincontact sensorcontact"),
    (Role::Status, "ppgstatus status"),
    (Role::Blocker, "blocker blockerbit"),
    (Role::HeartRateStatus, "hrstatus heartratestatus"),
    (Role::IntervalStatus, "ibistatus ibistatuslist"),
];

/// Words that tell the role from inside a longer name, such as `Finger PPG 2`.
const WORDS: [(Role, &str); 6] = [
    (Role::Time, TIME_WORDS),
    (Role::HeartRate, "hr heartrate bpm"),
    (Role::Intervals, "rr ibi rri"),
    (Role::Pulse, "ppg pleth bvp pulse"),
    (Role::Skin, "eda gsr conductance"),
    (Role::Date, "date"),
];
const TIME_WORDS: &str = "time timestamp timestamps datetime phonetimestamp localtimestamp elapsed";

/// Words that make a column something worked out from a signal, and not the signal.
const DERIVED: &str = "status quality peak peaks onset onsets phasic tonic sd std max avg \
    average mean accuracy confidence flag valid count zone zones amplitude pressure transit rate \
    range temp temperature resting variability error rise recovery ambient";

const BRACKETS: [char; 3] = ['(', '[', '（'];
const RANK_OF_UNIT: usize = 50;
const RANK_OF_WORD: usize = 60;
pub const RANK_OF_VAGUE: usize = 100;

/// A role and its rank. Of two columns with one role, the lower rank wins.
pub type Meaning = (Role, usize);

pub fn meaning(name: &str) -> Option<Meaning> {
    // In `com.maker.heart_rate.min`, only the end says what the column is.
    if let Some((before, last)) = name.rsplit_once('.')
        && folded(before).starts_with("com.")
    {
        return meaning(last).filter(|&(_, rank)| rank != RANK_OF_UNIT);
    }
    let (words, whole) = (words(name), without_unit(name));
    let is_time_unit = units::duration_seconds(&whole).is_some_and(|seconds| seconds <= 60.0);
    let unnumbered = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    let (role, rank) = listed(&whole)
        .or(is_time_unit.then_some((Role::Time, RANK_OF_UNIT)))
        .or_else(|| Some(with_unit(&whole)?.0))
        .or_else(|| listed(unnumbered).filter(|&(_, rank)| rank < RANK_OF_VAGUE))
        .or_else(|| Some((by_word(&words)?, RANK_OF_WORD)))?;
    if role == Role::Pulse && words.iter().any(|word| units::is_bpm(word)) {
        return Some((Role::HeartRate, RANK_OF_WORD));
    }
    Some((role, rank))
}

/// The role of a name that is not vague.
pub fn plain_role(name: &str) -> Option<Role> {
    let (role, rank) = meaning(name)?;
    (rank < RANK_OF_VAGUE).then_some(role)
}

/// The signal that a file's name speaks of.
pub fn file_role(stem: &str) -> Option<Role> {
    plain_role(stem).filter(|role| role.is_signal())
}

/// The unit in a name such as `Time (ms)`, `rr_s` or `millis`.
pub fn unit(name: &str, role: Role) -> Option<Unit> {
    let mut parts = name.split(BRACKETS).map(squashed);
    let whole = parts.next()?;
    // The `s` of `timestamps` is a plural, so a bare suffix must be longer.
    let suffix = with_unit(&whole).filter(|(_, word)| word.len() > 1);
    let words = words(name).into_iter().rev();
    let mut places = parts
        .chain(words)
        .chain(suffix.map(|(_, word)| word.into()));
    units::fraction(role, name).or_else(|| places.find_map(|word| units::named(role, &word)))
}

/// The signal that a flag names.
pub fn signal(word: &str) -> Option<Role> {
    let (role, _) = listed(&squashed(word))?;
    (role <= Role::Contact || role == Role::Time).then_some(role)
}

/// A mark's kind or a skin site, by the word that the JSON has for it.
pub fn variant<T: DeserializeOwned>(cell: &str) -> Option<T> {
    serde_json::from_value(squashed(cell).into()).ok()
}

/// Whether a file's name, or an axis's, speaks of a compass or a gyroscope. `G` is gauss.
pub fn is_not_acceleration(stem: &str, axis: &str) -> bool {
    let words = words(&format!("{stem} {axis}"));
    let says = |start: &str| words.iter().any(|word| word.starts_with(start));
    let others = ["magn", "gyr", "compass", "gauss", "dps"];
    let has_other_unit = axis.contains("[G]") || squashed(axis).ends_with("ut");
    !says("acc") && (has_other_unit || others.into_iter().any(says))
}

/// The places of red, green and blue, where a table has all three.
pub fn colours(names: &[String]) -> Option<[usize; 3]> {
    let place = |colour: &str| {
        names.iter().position(|name| {
            let mut words = words(name);
            words.retain(|word| !["mean", "avg", "average", "channel"].contains(&&**word));
            words == [colour] || words == [&colour[..1]]
        })
    };
    Some([place("red")?, place("green")?, place("blue")?])
}

/// A name that says nothing, like `value`, leaving the file's name to say it.
pub fn is_anonymous(name: &str) -> bool {
    let name = without_unit(name);
    [
        "value", "values", "signal", "wave", "data", "raw", "channel0",
    ]
    .contains(&&*name)
}

/// Squashed, and cut short at any bracket.
pub fn without_unit(name: &str) -> String {
    squashed(name.split(BRACKETS).next().unwrap_or(name))
}

fn listed(name: &str) -> Option<Meaning> {
    NAMES.iter().find_map(|&(role, names)| {
        let place = |list: &str| list.split_whitespace().position(|known| known == name);
        let (plain, vague) = names.split_once('/').unwrap_or((names, ""));
        Some((
            role,
            place(plain).or_else(|| Some(RANK_OF_VAGUE + place(vague)?))?,
        ))
    })
}

/// A listed name with its unit run on, such as `rrms`, and that unit.
fn with_unit(name: &str) -> Option<(Meaning, &str)> {
    const LONGEST_NAME: usize = 24;
    name.char_indices().take(LONGEST_NAME).find_map(|(at, _)| {
        let found = units::is_unit(&name[at..]).then(|| listed(&name[..at]))??;
        units::named(found.0, &name[at..]).map(|_| (found, &name[at..]))
    })
}

fn by_word(words: &[String]) -> Option<Role> {
    let spaced = format!(" {} ", words.join(" "));
    let spaced = spaced
        .replace(" heart rate ", " hr ")
        .replace(" pulse rate ", " hr ");
    let has = |word| spaced.split(' ').any(|own| own == word);
    let has_any = |list: &'static str| list.split(' ').any(has);
    let axes = [(Role::AccX, "x"), (Role::AccY, "y"), (Role::AccZ, "z")];
    let is_axis = has_any("acc accel acceleration accelerometer");
    let table: &[_] = if is_axis { &axes } else { &WORDS };
    let found = table.iter().find(|(_, list)| has_any(list));
    found.filter(|_| !has_any(DERIVED)).map(|&(role, _)| role)
}

fn words(name: &str) -> Vec<String> {
    let spaced = folded(name).replace(|c: char| !c.is_alphanumeric(), " ");
    spaced.split_whitespace().map(String::from).collect()
}

/// In lower case, with only its letters and digits: `Heart_Rate ` is `heartrate`.
pub fn squashed(name: &str) -> String {
    let mut folded = folded(name);
    folded.retain(char::is_alphanumeric);
    folded
}

fn folded(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let lower: String = name.nfkc().flat_map(char::to_lowercase).collect();
    lower.replace('μ', "u").replace('ω', "ohm")
}
