//! What the reader had to repair or leave out, gathered into a few sentences.

use std::collections::BTreeMap;

/// Something that may happen on many rows, and is told once with a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Trouble {
    #[error("Cells that are not numbers were read as gaps")]
    UnreadableCell,
    #[error("Lines that do not fit the header were left out")]
    UnreadableRow,
    #[error("Empty or NaN cells were read as gaps")]
    MissingValue,
    #[error("Empty rows were skipped, not counted as missing samples")]
    EmptyRow,
    #[error("Runs of empty rows were read as gaps")]
    EmptyRun,
    #[error("Rows with no readable time were left out")]
    NoTime,
    #[error("Rows with repeated time stamps were spread evenly to the next")]
    RepeatedStamp,
    #[error("Rows whose time stamps go backward were left out")]
    BackwardStamp,
    #[error("Rows with a time stamp far from their neighbours' were left out")]
    StrayStamp,
    #[error("The clock jumped backward, so later rows follow on after a 1 s gap")]
    ClockRestart,
    #[error("Readings that the device marked as bad were left out")]
    MarkedBad,
    #[error("Heart rates of 0, or outside 20–260 bpm, were read as gaps")]
    ImpossibleHeartRate,
    #[error("Missing intervals were read as gaps of one beat")]
    MissingInterval,
    #[error("Intervals that overlap earlier beats were left out")]
    OverlappingInterval,
    #[error("Batches of intervals share one time stamp, so their beats may be seconds off")]
    BatchedIntervals,
}

#[derive(Clone, Debug, Default)]
pub struct Notes {
    remarks: Vec<String>,
    /// Why columns were left out.
    pub left_out: Vec<String>,
    /// How often, and the first line.
    troubles: BTreeMap<Trouble, (u64, u64)>,
}

impl Notes {
    pub fn remark(&mut self, sentence: impl Into<String>) {
        self.remarks.push(sentence.into());
    }

    pub fn count(&mut self, trouble: Trouble, line: u64) {
        self.troubles.entry(trouble).or_insert((0, line)).0 += 1;
    }

    pub fn sentences(&self) -> Vec<String> {
        let left_out = self.left_out.iter().map(|why| format!("Left out: {why}."));
        let counted = |(trouble, &(count, line))| match trouble {
            // These are a device's habits rather than slips, so there is no one line to look at.
            &(Trouble::RepeatedStamp | Trouble::MarkedBad | Trouble::BatchedIntervals) => {
                format!("{trouble} ({count}).")
            }
            _ if count == 1 => format!("{trouble} (line {line})."),
            _ => format!("{trouble} ({count}, from line {line})."),
        };
        let remarks = self.remarks.iter().cloned().chain(left_out);
        remarks.chain(self.troubles.iter().map(counted)).collect()
    }
}
