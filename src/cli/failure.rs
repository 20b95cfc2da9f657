//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io;

#[derive(Debug)]
pub struct Failure {
    pub status: u8,
    /// Empty when the cause has been told already.
    pub message: String,
}

impl Failure {
    /// The work could not be done: status 1.
    pub fn failed(cause: impl Display) -> Self {
        Self {
            status: 1,
            message: cause.to_string(),
        }
    }

    /// Bad input or usage: status 2.
    pub fn bad_input(cause: impl Display) -> Self {
        Self {
            status: 2,
            message: cause.to_string(),
        }
    }

    pub fn unreadable(name: &str, cause: impl Display) -> Self {
        Self::bad_input(format!("cannot read {name}: {cause}"))
    }

    /// Standard output could not be written. A reader that has had enough, like `head`, is no fault.
    pub fn output(cause: io::Error) -> Self {
        if cause.kind() == io::ErrorKind::BrokenPipe {
            return Self {
                status: 0,
                message: String::new(),
            };
        }
        Self::failed(format!("cannot write the output: {cause}"))
    }
}
