//! Which column is which, by their names.

use crate::recordings::notes::Notes;
use crate::recordings::spelling::cells::Separator;
use crate::recordings::spelling::names::{self, RANK_OF_VAGUE, Role};
use crate::recordings::spelling::numbers::Style;
use crate::recordings::spelling::stamps::Stamp;
use crate::recordings::spelling::units::Unit;
use crate::recordings::{ReadFault, ReadOptions};

#[derive(Clone, Debug)]
pub struct Column {
    pub index: usize,
    pub role: Role,
    pub name: String,
    /// The unit that is declared, and the one that the values bear out, once there are any.
    pub unit: Option<Unit>,
    pub scale: Option<Unit>,
    pub style: Style,
    /// The user or the format says what it is, so its values get no vote.
    pub certain: bool,
    /// Its name alone is too little to go on.
    pub vague: bool,
}

impl Column {
    /// People write `pulse` and `hr` alike for a wave and for a heart rate.
    pub fn may_be_either(&self) -> bool {
        !self.certain
            && (self.role == Role::HeartRate || names::squashed(&self.name).starts_with("puls"))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub separator: Separator,
    /// Empty for a format that fixes its columns.
    pub names: Vec<String>,
    /// At most one for each role.
    pub columns: Vec<Column>,
    pub options: ReadOptions,
    pub notes: Notes,
    /// Where a preamble gives it: the moment that the file counts its times from.
    pub stated_start: Option<Stamp>,
    /// A sensor's own clock keeps the best time, but marks and other files go by the phone's.
    pub(super) phone_start: Option<Stamp>,
    /// Columns whose names lost to another's, for the same signal.
    pub(super) passed_over: Vec<(Role, usize)>,
    /// The rate given, where the time column only numbers the samples.
    pub(super) counter_hz: Option<f64>,
    /// Rows a second, once that is known.
    pub(super) row_rate_hz: Option<f64>,
    /// The rows are a camera's frames.
    pub(super) is_camera: bool,
    /// Its heart rates are too far apart to score.
    pub has_sparse_rates: bool,
    /// More rows could still change what the columns are taken to hold.
    pub is_tentative: bool,
}

impl Layout {
    fn empty(separator: Separator, names: Vec<String>, options: &ReadOptions) -> Self {
        Self {
            separator,
            names,
            options: options.clone(),
            ..Self::default()
        }
    }

    /// For a format that fixes its columns.
    pub fn fixed(separator: Separator, roles: &[Role], options: &ReadOptions) -> Self {
        let mut layout = Self::empty(separator, Vec::new(), options);
        for (index, &role) in roles.iter().enumerate() {
            layout.add(index, role).certain = true;
        }
        layout
    }

    /// `stem` is the file's name, which may tell what a column called `value` or `x` holds.
    pub fn named(
        separator: Separator,
        names: Vec<String>,
        options: &ReadOptions,
        stem: &str,
    ) -> Result<Self, ReadFault> {
        let mut layout = Self::empty(separator, names, options);
        for choice in options.chosen_columns().rev() {
            let index = layout.find(&choice.name)?;
            if !layout.has(choice.role) {
                layout.add(index, choice.role).certain = true;
            }
        }
        layout.add_colours();
        layout.add_by_name(stem);
        if !layout.columns.iter().any(|column| column.role.is_signal()) {
            layout.names.pop_if(|name| name.is_empty());
            return Err(ReadFault::no_signal(layout.names));
        }
        Ok(layout)
    }

    pub fn column(&self, role: Role) -> Option<&Column> {
        self.columns.iter().find(|column| column.role == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    pub fn has_time(&self) -> bool {
        self.has(Role::Time) || self.has(Role::Date)
    }

    /// In order, with the three axes as one.
    pub fn signals(&self) -> Vec<Role> {
        let has = |role: &Role| self.has(*role) || (role.is_motion() && self.has(Role::AccX));
        Role::SIGNALS.into_iter().filter(has).collect()
    }

    /// A column with no unit yet has shown only zeros, which are the same in any.
    pub(super) fn scale(&self, role: Role) -> Option<Unit> {
        Some(self.column(role)?.scale.unwrap_or(Unit::Times(0.0)))
    }

    /// A Galaxy Watch's tables all say when the phone received each row.
    pub(super) fn is_galaxy(&self) -> bool {
        self.has_name("datareceived")
    }

    fn has_name(&self, squashed: &str) -> bool {
        (self.names.iter()).any(|name| names::squashed(name) == squashed)
    }

    pub(super) fn is_free(&self, index: usize) -> bool {
        self.columns.iter().all(|column| column.index != index)
    }

    pub(super) fn add(&mut self, index: usize, role: Role) -> &mut Column {
        let name = self.names.get(index).cloned();
        let name = name.unwrap_or_else(|| (index + 1).to_string());
        self.columns.push_mut(Column {
            index,
            role,
            unit: self.options.unit(role).or_else(|| names::unit(&name, role)),
            scale: None,
            style: Style::Decimal,
            name,
            certain: false,
            vague: false,
        })
    }

    pub(super) fn remove(&mut self, role: Role) -> Option<Column> {
        let place = self.columns.iter().position(|column| column.role == role)?;
        Some(self.columns.remove(place))
    }

    fn find(&self, wanted: &str) -> Result<usize, ReadFault> {
        let squashed = names::squashed(wanted);
        let place = |spelt: fn(&str) -> String, wanted: &str| {
            (self.names.iter()).position(|name| !wanted.is_empty() && spelt(name) == wanted)
        };
        place(str::to_owned, wanted)
            .or_else(|| place(names::squashed, &squashed))
            .or_else(|| place(names::without_unit, &squashed))
            .or_else(|| (0..self.names.len()).find(|index| wanted.parse() == Ok(index + 1)))
            .ok_or_else(|| ReadFault::NoSuchColumn {
                wanted: wanted.to_owned(),
                found: self.names.clone(),
            })
    }

    fn add_colours(&mut self) {
        let is_pulse = |name: &String| names::plain_role(name) == Some(Role::Pulse);
        if let Some(places) = names::colours(&self.names)
            && !(self.has(Role::Pulse) || self.names.iter().any(is_pulse))
            && !self.options.declines(Role::Pulse)
            && places.iter().all(|&index| self.is_free(index))
        {
            for (index, role) in places.into_iter().zip(Role::COLOURS) {
                self.add(index, role);
            }
        }
    }

    fn add_by_name(&mut self, stem: &str) {
        let file_role = names::file_role(stem);
        let candidate = |(index, name): (usize, &String)| {
            let by_file = || {
                Some((
                    file_role.filter(|_| names::is_anonymous(name))?,
                    RANK_OF_VAGUE,
                ))
            };
            let (role, rank) = names::meaning(name).or_else(by_file)?;
            let is_open = self.is_free(index) && !self.options.declines(role);
            is_open.then(|| (role, rank, names::squashed(name), index))
        };
        let mut found: Vec<_> = self
            .names
            .iter()
            .enumerate()
            .filter_map(candidate)
            .collect();
        // By name rather than position, so that the order of the columns changes nothing.
        found.sort();
        let has_clear_signal = self.columns.iter().any(|column| column.role.is_body())
            || (found.iter()).any(|&(role, rank, ..)| role.is_body() && rank < RANK_OF_VAGUE);
        let has_axes = (Role::AXES.iter()).all(|axis| found.iter().any(|(role, ..)| role == axis));
        for (role, rank, _, index) in found {
            let vague = rank >= RANK_OF_VAGUE
                && !(role.is_motion() && has_axes && file_role == Some(Role::Movement));
            let is_unfounded = match role {
                // Elsewhere a column called `status` may mean anything.
                Role::Status => !self.is_galaxy() && !self.has_name("skinconductance"),
                _ if role.is_motion() => vague && !has_axes,
                _ => vague && role.is_body() && has_clear_signal,
            };
            // A bare `x`, `y` and `z` may be another sensor's, however like gravity their size is.
            let is_other_sensor = (vague && role.is_motion() && self.options.unit(role).is_none())
                && names::is_not_acceleration(stem, &self.names[index]);
            match self.column(role) {
                _ if is_unfounded => {}
                None if is_other_sensor => self.add(index, role).unit = Some(Unit::Uncalibrated),
                None => self.add(index, role).vague = vague,
                Some(taken) if role.is_body() && !taken.certain => {
                    self.passed_over.push((role, index));
                }
                Some(_) => {}
            }
        }
    }
}
