//! All that the overlay remembers. It is in egui's memory, where any widget can reach it, and goes with the visitor.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{Context, Id};

/// The one value of its type. `change` must not use the context, which is locked meanwhile.
pub fn with<T, R>(context: &Context, change: impl FnOnce(&mut T) -> R) -> R
where
    T: Clone + Default + Send + Sync + 'static,
{
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// Values by name, each with the pass that last asked for it.
type Kept<T> = HashMap<Id, (T, u64)>;

/// Makes a value once, and again only after a frame has gone by without it.
pub fn kept<T: Clone + Send + Sync + 'static>(
    context: &Context,
    name: Id,
    make: impl FnOnce() -> T,
) -> T {
    let pass = context.cumulative_pass_nr();
    let found = with(context, |all: &mut Kept<T>| {
        all.retain(|_, (_, used)| *used + 2 >= pass);
        all.remove(&name)
    });
    let value = found.map_or_else(make, |(value, _)| value);
    with(context, |all: &mut Kept<T>| {
        all.insert(name, (value.clone(), pass))
    });
    value
}

/// Whether something was off screen until this frame. Call it on each frame that shows it.
pub fn has_just_appeared(context: &Context, name: Id) -> bool {
    let mut is_new = false;
    kept(context, name, || is_new = true);
    is_new
}

/// The number of the visitor that all this belongs to.
#[derive(Clone, Default)]
struct Owner(u32);

/// Undo history, scroll positions and focus must not pass to the next visitor.
pub fn forget_last_visitor(context: &Context, visitor: u32) {
    if with(context, |Owner(number)| *number != visitor) {
        context.memory_mut(|memory| {
            memory.data.clear();
            memory.stop_text_input();
        });
        with(context, |Owner(number)| *number = visitor);
    }
}
