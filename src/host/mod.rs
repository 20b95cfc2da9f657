//! The optional AI host.
