//! The exhibit in a web page.

/// Opens the exhibit in the page.
#[must_use]
pub fn run_in_page() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
