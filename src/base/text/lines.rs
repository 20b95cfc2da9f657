//! Lines of bounded length, from a file or a pipe.

use std::io::{self, BufRead};

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// Told as soon as the limit is passed. Reading may go on, from the line after.
    #[error("line {number} is longer than {limit_bytes} bytes")]
    TooLong {
        number: u64,
        limit_bytes: usize,
        /// The line as far as the limit.
        start: String,
    },
    /// After a timeout, reading may go on, and nothing of the line is lost.
    #[error(transparent)]
    Read(#[from] io::Error),
}

/// The lines of UTF-8 text, without their LF, CRLF or lone CR.
///
/// A line is given as soon as its first ending byte has come, and no more than the limit is held.
pub struct Lines<R> {
    source: R,
    limit_bytes: usize,
    line: Vec<u8>,
    number: u64,
    after_cr: bool,
    in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R, limit_bytes: usize) -> Self {
        Self {
            source,
            limit_bytes,
            line: Vec::new(),
            number: 0,
            after_cr: false,
            in_long_line: false,
        }
    }

    /// The number of the line last given, counting from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// After [`LineError::TooLong`], passes the rest of that line and gives its whole length in
    /// bytes, or `None` if it has not ended within `give_up_bytes`.
    pub fn measure_long_line(&mut self, give_up_bytes: usize) -> io::Result<Option<usize>> {
        let mut length = self.limit_bytes;
        while self.in_long_line && length <= give_up_bytes {
            let (count, ending) = line_part(self.source.fill_buf()?);
            self.in_long_line = count > 0 && ending.is_none();
            self.pass(count, ending);
            length = length.saturating_add(count);
        }
        Ok((!self.in_long_line).then_some(length))
    }

    fn pass(&mut self, count: usize, ending: Option<u8>) {
        self.source.consume(count + usize::from(ending.is_some()));
        self.after_cr = ending == Some(b'\r');
    }

    fn take_line(&mut self) -> String {
        self.number += 1;
        let text = String::from_utf8_lossy(&self.line).into_owned();
        self.line.clear();
        text
    }

    fn read_line(&mut self) -> Result<Option<String>, LineError> {
        self.measure_long_line(usize::MAX)?;
        loop {
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if bytes.is_empty() {
                return Ok((!self.line.is_empty()).then(|| self.take_line()));
            }
            let (count, ending) = line_part(bytes);
            let room = self.limit_bytes - self.line.len();
            self.line.extend_from_slice(&bytes[..count.min(room)]);
            if count > room {
                self.pass(room, None);
                self.in_long_line = true;
                return Err(LineError::TooLong {
                    start: self.take_line(),
                    number: self.number,
                    limit_bytes: self.limit_bytes,
                });
            }
            let completes_crlf = self.after_cr && count == 0 && ending == Some(b'\n');
            self.pass(count, ending);
            if ending.is_some() && !completes_crlf {
                return Ok(Some(self.take_line()));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}

/// How many of the bytes belong to the current line, and the byte that ends it if that has come.
fn line_part(bytes: &[u8]) -> (usize, Option<u8>) {
    let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
    end.map_or((bytes.len(), None), |end| (end, Some(bytes[end])))
}
