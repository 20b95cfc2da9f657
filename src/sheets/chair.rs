//! The Chair's sheet.
