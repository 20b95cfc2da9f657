//! The layout audit: what is wrong with the screen on show, looked at from top to bottom by swiping.

use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui::{Rect, pos2, vec2};

use super::Exhibit;
use super::lettering::{PaintedLine, PaintedLines};
use crate::desk::Claim;
use crate::desk::edition::Truth;
use crate::exhibit::display::{Control, Controls, Layout, TARGET};
use crate::exhibit::examination::{Mode, Stamping, Venue, Visitor, Words};

const SMALLEST_TYPE_PIXELS: f32 = 10.0;

/// Each is a kind of fault, and the words that it befell.
pub type Flaws = BTreeSet<(&'static str, String)>;

/// A line or a control passes if it is whole at any point in the scrolling, whatever its figures read by then.
#[derive(Default)]
struct Sightings {
    flaws: Flaws,
    whole: BTreeMap<(&'static str, String), bool>,
}

/// Leaves the screen scrolled back to its top.
pub fn audit(exhibit: &mut Exhibit) -> Flaws {
    let mut seen = Sightings::default();
    loop {
        seen.look_at_type(exhibit);
        seen.look_at_controls(exhibit);
        seen.look_under_lens(exhibit);
        (seen.flaws).extend(uncorrected(exhibit).map(|claims| ("no FALSE", claims)));
        if !exhibit.swipe(true) {
            break;
        }
    }
    let scrollers = &exhibit.get::<Controls>().scrollers;
    let has_more = scrollers.iter().any(|scroller| scroller.hidden[1] >= 1.0);
    seen.note("unreachable", "the end of a list", has_more);
    while exhibit.swipe(false) {}
    let never_whole = seen.whole.into_iter().filter(|(_, was_whole)| !was_whole);
    seen.flaws.extend(never_whole.map(|(flaw, _)| flaw));
    seen.flaws
}

impl Sightings {
    fn note(&mut self, kind: &'static str, words: &str, is_so: bool) {
        if is_so {
            self.flaws.insert((kind, words.to_owned()));
        }
    }

    /// A flaw of this kind, unless the thing is whole at some time.
    fn sight(&mut self, kind: &'static str, words: String, is_whole: bool) {
        *self.whole.entry((kind, words)).or_default() |= is_whole;
    }

    fn look_at_type(&mut self, exhibit: &Exhibit) {
        let (lines, layout) = (&exhibit.get::<PaintedLines>().0, exhibit.get::<Layout>());
        let shown = |line: &PaintedLine| line.rect.intersect(line.clip);
        for (index, line) in lines.iter().enumerate() {
            let words = line.text.trim();
            // The marks on the strip ride in and out of it with the paper.
            if line.clip == layout.paper() {
                continue;
            }
            self.note("elided", words, line.is_elided);
            let pixels = line.size * layout.zoom;
            self.note("tiny", words, pixels < SMALLEST_TYPE_PIXELS);
            let is_whole = line.clip.intersect(layout.screen).contains_rect(line.rect);
            self.sight("clipped", words.replace(char::is_numeric, ""), is_whole);
            let mut shared = lines[index + 1..]
                .iter()
                .map(|other| shown(other).intersect(shown(line)));
            let is_overlapped =
                line.is_covered || shared.any(|both| both.shrink(1.0).is_positive());
            let is_shown = shown(line).is_positive();
            self.note("overlapped", words, is_shown && is_overlapped);
        }
    }

    /// In a browser, the page lays its own elements over the room that is named for them.
    fn look_under_lens(&mut self, exhibit: &Exhibit) {
        let (controls, layout) = (exhibit.get::<Controls>(), exhibit.get::<Layout>());
        let Some(room @ [.., height]) = controls.lens else {
            return;
        };
        let lens = rect(room).shrink(1.0);
        for line in &exhibit.get::<PaintedLines>().0 {
            let shown = line.rect.intersect(line.clip) * layout.zoom;
            self.note("under the lens", &line.text, shown.intersects(lens));
        }
        self.note("small", "the lens", height < TARGET);
    }

    fn look_at_controls(&mut self, exhibit: &Exhibit) {
        let (controls, layout) = (exhibit.get::<Controls>(), exhibit.get::<Layout>());
        let machine = exhibit.get::<Words>().get("machine.stage");
        let reach = (layout.reach * layout.zoom).expand(1.0);
        let listed = controls.buttons.iter().chain(&controls.field);
        let all: Vec<_> = listed.filter(|control| control.label != machine).collect();
        for (index, control) in all.iter().enumerate() {
            let (label, bounds) = (&control.label, rect(control.rect));
            self.note("small", label, bounds.size().min_elem() < TARGET);
            let is_in_reach = reach.contains_rect(bounds);
            self.sight("unreachable", label.clone(), control.visible && is_in_reach);
            let others = all[index + 1..].iter();
            let mut others = others.filter(|other| other.visible && other.id != control.id);
            let shared =
                |other: &Control| in_view(other, controls).intersect(in_view(control, controls));
            let is_crowded = others.any(|other| shared(other).size().min_elem() > 2.0);
            self.note("overlapped", label, control.visible && is_crowded);
        }
    }
}

/// A row of a list may have a sliver beyond the list's edge, which is neither seen nor pressed.
fn in_view(control: &Control, controls: &Controls) -> Rect {
    let whole = rect(control.rect);
    let mut lists = controls.scrollers.iter().map(|list| rect(list.rect));
    let list = lists.find(|list| list.contains(whole.center()));
    list.map_or(whole, |list| whole.intersect(list))
}

fn rect([left, top, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

/// Nothing false may be left standing. Gives the false claims that can be read now, in words or by their
/// stamp on the P-7, if there are fewer tapes than those.
pub fn uncorrected(exhibit: &Exhibit) -> Option<String> {
    let (visitor, screen) = (exhibit.get::<Visitor>(), exhibit.get::<Layout>().screen);
    let words = exhibit.get::<Words>();
    let translation = &exhibit.get::<Venue>().languages[visitor.language];
    let lines = exhibit.get::<PaintedLines>().0.iter();
    let readable: Vec<String> = lines
        .filter(|line| line.clip.intersect(screen).contains_rect(line.rect) && !line.is_covered)
        .map(|line| line.text.trim().to_lowercase())
        .collect();
    let tape = words.get(Truth::False.key()).to_lowercase();
    let tapes = readable.iter().filter(|line| **line == tape).count();
    let all_words = readable.join(" ");

    let examined = (visitor.desk.test.as_ref()).map(|test| &test.examination.claim);
    let is_stamped = Stamping::of(visitor).is_some_and(|stamping| stamping.has_landed());
    let stamped = examined.filter(|_| is_stamped && visitor.mode == Mode::Desk);
    let laid = (translation.tiles.as_ref()).and_then(|tiles| tiles.claim(visitor.desk.tiles));
    let rows = visitor.desk.board.rows().iter().map(|row| &row.claim);
    let is_false = |claim: &&Claim| {
        (translation.facts.of(claim)).is_some_and(|fact| fact.truth == Truth::False)
    };
    let mut on_show: Vec<&str> = (rows.chain(examined).chain(&laid).filter(is_false))
        .filter(|&claim| {
            Some(claim) == stamped || all_words.contains(&claim.shown().to_lowercase())
        })
        .map(Claim::shown)
        .collect();
    on_show.sort_unstable();
    on_show.dedup();
    (on_show.len() > tapes).then(|| on_show.join(", "))
}
