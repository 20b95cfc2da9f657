//! The Desk's cards, act by act.

mod board;
mod choose;
mod field;
pub mod more;
mod question;
mod report;
mod second_opinion;
mod tiles;
mod verdict;

use super::Screen;
use crate::exhibit::examination::Act;

pub fn show(screen: &Screen) {
    let desk = &screen.visitor.desk;
    match (&desk.test, desk.act()) {
        (None, _) if screen.is_attracting() => choose::invite(screen),
        (None, _) => choose::show(screen),
        (Some(test), act) => {
            if act == Act::Test {
                question::show(screen, test);
            } else {
                verdict::show(screen, test);
            }
            field::beside_test(screen);
        }
    }
}
