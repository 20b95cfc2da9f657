//! `polygraph-desk config`.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::failed("config is not built yet"))
}
