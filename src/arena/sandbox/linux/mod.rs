//! Confinement on Linux: Landlock guards the files, and seccomp everything else.

mod calls;

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{Signal, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

/// An older kernel applies what it knows, and seccomp makes up for the rest.
const LANDLOCK: ABI = ABI::V5;

pub fn execute(
    readable: &[OsString],
    has_children: bool,
    program: &OsStr,
    arguments: &[OsString],
) -> Result<Infallible> {
    // Root could otherwise lift its own limits.
    let none = CapabilitySets {
        effective: CapabilitySet::empty(),
        permitted: CapabilitySet::empty(),
        inheritable: CapabilitySet::empty(),
    };
    set_capabilities(None, none)?;
    set_parent_process_death_signal(Some(Signal::KILL))?;
    let everything = AccessFs::from_all(LANDLOCK);
    let status = Ruleset::default()
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules([".", "/dev/null"], everything))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "this Linux does not have Landlock, which came with version 5.13, or has it turned off"
    );
    calls::restrict(has_children)?;
    Err(Command::new(program).args(arguments).exec().into())
}
