//! What the first lines say about the columns, where their names leave it open.

use super::{Layout, Parsed, shape};
use crate::recordings::fault::cited;
use crate::recordings::input::{self, Line};
use crate::recordings::spelling::cells::{Cutter, Grid};
use crate::recordings::spelling::names::{self, Role};
use crate::recordings::spelling::numbers::Style;
use crate::recordings::spelling::stamps::Stamp;

/// A sample's number comes early in its row.
const COUNTER_COLUMNS: usize = 4;

impl Layout {
    /// Settles the columns and how each spells its numbers, and gives the lines as they then read.
    pub fn learn_from(&mut self, head: &[Line]) -> Vec<Parsed> {
        let grid = Grid::new(self.separator, input::texts(head));
        self.add_anonymous_pulse(|index| shape::could_be_pulse(&grid.numbers(index)));
        if head.iter().all(|line| line.arrival_seconds.is_none()) {
            self.add_clocks(&grid);
        }
        self.choose_among_rivals(&grid);
        // Counting the rows instead would hurry the heart wherever some were lost.
        let is_counter = |&index: &usize| shape::counts(&grid.numbers(index));
        if let Some(index) = self.may_count().into_iter().find(is_counter) {
            self.remove(Role::Time);
            self.add(index, Role::Time);
            self.counter_hz = self.options.rate_hz;
        }
        for column in &mut self.columns {
            column.style = Style::of(grid.column(column.index));
        }
        let mut cutter = Cutter::new(self.separator);
        let parse = |line| self.parse(&mut cutter, line);
        head.iter().map(parse).collect()
    }

    /// Whether [`Self::learn_from`] needs a few beats to go on.
    pub fn needs_beats(&self) -> bool {
        !self.passed_over.is_empty() || !self.may_count().is_empty()
    }

    /// Beside a device's own figures, a column such as `Signal` may be the pulse.
    pub fn add_anonymous_pulse(&mut self, is_pulse: impl Fn(usize) -> bool) {
        let is_wanted = (self.has(Role::HeartRate) || self.has(Role::Intervals))
            && !(self.has(Role::Pulse) || self.options.declines(Role::Pulse));
        let is_open = |index| self.is_free(index) && names::is_anonymous(&self.names[index]);
        if let Some(index) =
            (0..self.names.len()).find(|&at| is_wanted && is_open(at) && is_pulse(at))
        {
            self.add(index, Role::Pulse);
        }
    }

    /// Where no name says time, takes a column that holds dates, times of day or Unix times.
    fn add_clocks(&mut self, grid: &Grid) {
        let moment = |index: usize| {
            let stamp = Stamp::lone(grid.column(index).next().filter(|_| self.is_free(index))?)?;
            let is_clock = matches!(stamp, Stamp::Clock(..));
            Some((index, stamp.date().or(is_clock.then_some(stamp))?))
        };
        let Some((index, stamp)) = (0..self.names.len()).find_map(moment) else {
            return;
        };
        let is_timed =
            self.has_time() || self.options.rate_hz.is_some() || self.has(Role::Intervals);
        let time = self.column(Role::Time);
        if time.is_some_and(|time| names::squashed(&time.name).starts_with("sensor")) {
            self.phone_start = Some(stamp);
        } else if !is_timed && !self.options.declines(Role::Time) {
            self.add(index, Role::Time);
        }
    }

    /// Of two columns named for one signal, takes the one that holds it.
    fn choose_among_rivals(&mut self, grid: &Grid) {
        let mut losers = Vec::new();
        for (role, mut rival) in std::mem::take(&mut self.passed_over) {
            let merit = |index| shape::merit(&grid.numbers(index), role == Role::Pulse);
            let taken = self.column(role).map_or(rival, |column| column.index);
            if merit(rival) > 2.0 * merit(taken) + 0.1 {
                self.remove(role);
                self.add(std::mem::replace(&mut rival, taken), role);
            }
            losers.push((role, rival));
        }
        for (role, loser) in losers {
            let read = self.column(role).map_or("", |column| &column.name);
            let (read, loser, flag) = (cited(read), cited(&self.names[loser]), role.flag());
            self.notes.remark(format!(
                "Column {read} was read, and not {loser}; --column {flag}=NAME chooses."
            ));
        }
    }

    /// The columns that could be the sample's number.
    fn may_count(&self) -> Vec<usize> {
        let is_open = self.options.rate_hz.is_some()
            && !(self.options.declines(Role::Time) || self.has(Role::Intervals));
        let could = |&index: &usize| match self.column(Role::Time) {
            Some(time) => time.index == index && time.unit.is_none(),
            None => self.is_free(index) && !self.has_time(),
        };
        let early = 0..self.names.len().min(COUNTER_COLUMNS);
        early.filter(|index| is_open && could(index)).collect()
    }
}
