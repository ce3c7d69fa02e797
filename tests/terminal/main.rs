//! The real binary, driven through a pseudo-terminal.
#![cfg(unix)]

mod colours;
mod games;
mod home;
mod keys;
mod leaving;
#[cfg(target_os = "linux")]
mod limits;
mod mouse;
mod plain;
#[cfg(target_os = "linux")]
mod process;
mod pty;
mod saving;
mod secrets;
mod sharing;
mod sizes;
mod slow;
mod suspending;
mod unfit;
#[cfg(target_os = "linux")]
mod waiting;
mod window;
