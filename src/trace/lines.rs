//! The lines that a trace puts on paper.
