//! A Unix system on which Parlor has no way to confine a program.

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};

use anyhow::{Result, bail};

pub fn execute(
    _readable: &[OsString],
    _has_children: bool,
    _program: &OsStr,
    _arguments: &[OsString],
) -> Result<Infallible> {
    bail!("this system has no way to do it")
}
