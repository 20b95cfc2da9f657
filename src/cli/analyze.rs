//! `polygraph-desk analyze`.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::failed("analyze is not built yet"))
}
