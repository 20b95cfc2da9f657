//! The Desk's sheet.
