//! The overlay's building blocks, in the exhibit's style.

mod button;
mod button_rows;
mod card;
mod dialog;
mod fact;
mod icon;
mod lesson;
mod printed;
mod prose;
mod qr_code;
mod question_card;
mod scroll;
mod stock;
mod tape;
mod text;
mod typeset;

pub use button::{Button, Tone, focus_ring};
pub use button_rows::{button_grid, button_row, buttons, grid};
pub use card::{card, card_heading, head_rule, loose_card, row, rule, slip};
pub use dialog::{Dialog, modal};
pub use fact::fact_why;
pub use icon::Icon;
pub use lesson::lesson;
pub use printed::{WHOLE_TEXTURE, printed, stamp};
pub use prose::{numbered, side_by_side};
pub use qr_code::qr_code;
pub use question_card::{Asked, question};
pub use scroll::scroll;
pub use stock::{flat_stock, shadow, stock};
pub use tape::{tape_beside, taped};
pub use text::{body, caption, heading, paragraph, place, small, warning};
pub use typeset::{TypeStyle, Typeset, sans, typed, typed_bold, typed_size_across};
