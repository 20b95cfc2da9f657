//! The Desk: claims, the rule, the chart, the note and the board.
