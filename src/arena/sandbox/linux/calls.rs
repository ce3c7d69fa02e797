//! The system calls that a bot may make. Any other fails as if the kernel were too old for it, so
//! a new one is safe unseen, and C libraries fall back on those whose arguments can be checked.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use anyhow::Result;
use nix::libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files. Landlock decides which.
    SYS_chdir, SYS_close, SYS_close_range, SYS_copy_file_range, SYS_dup, SYS_dup3, SYS_faccessat,
    SYS_faccessat2, SYS_fadvise64, SYS_fchdir, SYS_fdatasync, SYS_flock, SYS_fstat, SYS_fstatfs,
    SYS_fsync, SYS_ftruncate, SYS_getcwd, SYS_getdents64, SYS_linkat, SYS_lseek, SYS_mkdirat,
    SYS_newfstatat, SYS_pread64, SYS_preadv, SYS_pwrite64, SYS_pwritev, SYS_read, SYS_readlinkat,
    SYS_readv, SYS_renameat2, SYS_sendfile, SYS_statfs, SYS_statx, SYS_symlinkat, SYS_umask,
    SYS_unlinkat, SYS_write, SYS_writev, RENAMEAT,
    // Waiting, and talking to itself.
    SYS_clock_nanosleep, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_futex,
    SYS_getpeername, SYS_getsockname, SYS_getsockopt, SYS_nanosleep, SYS_pipe2, SYS_ppoll,
    SYS_pselect6, SYS_recvfrom, SYS_recvmsg, SYS_sched_yield, SYS_sendmsg, SYS_sendto,
    SYS_setsockopt, SYS_shutdown, SYS_timerfd_create, SYS_timerfd_settime, SYS_wait4, SYS_waitid,
    // Memory.
    SYS_brk, SYS_madvise, SYS_membarrier, SYS_mincore, SYS_mprotect, SYS_mremap, SYS_msync,
    SYS_munmap,
    // Its own signals and timers.
    SYS_getitimer, SYS_restart_syscall, SYS_rt_sigaction, SYS_rt_sigpending, SYS_rt_sigprocmask,
    SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_setitimer, SYS_sigaltstack,
    SYS_timer_create, SYS_timer_delete, SYS_timer_settime,
    // Starting and ending.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_rseq, SYS_set_robust_list, SYS_set_tid_address,
    // Facts.
    SYS_capget, SYS_clock_getres, SYS_clock_gettime, SYS_getcpu, SYS_getegid, SYS_geteuid,
    SYS_getgid, SYS_getgroups, SYS_getpid, SYS_getppid, SYS_getrandom, SYS_getresgid, SYS_getresuid,
    SYS_getrusage, SYS_gettid, SYS_gettimeofday, SYS_getuid, SYS_sched_getaffinity, SYS_sysinfo,
    SYS_times, SYS_uname, SYS_getpgid, SYS_getsid, SYS_getpriority, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
];

/// The older forms, which Arm never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD_ALLOWED: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait,
    SYS_getdents, SYS_getpgrp, SYS_getrlimit, SYS_link, SYS_lstat, SYS_mkdir, SYS_pause, SYS_pipe,
    SYS_poll, SYS_readlink, SYS_rename, SYS_rmdir, SYS_select, SYS_setrlimit, SYS_stat, SYS_symlink,
    SYS_time, SYS_unlink,
];
#[cfg(target_arch = "x86_64")]
const OLD_FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
#[cfg(target_arch = "aarch64")]
const OLD_ALLOWED: &[c_long] = &[];
#[cfg(target_arch = "aarch64")]
const OLD_FORKS: &[c_long] = &[];

/// These are missing from `libc` on some systems.
const RENAMEAT: c_long = if cfg!(target_arch = "x86_64") {
    264
} else {
    38
};
const SET_OWNER_EXTENDED: c_int = 15;
const SOCKET_KIND: u64 = 0xf;

/// For each call, when it is meant: always, or if any of these rules holds.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

/// Each kind of refusal has its own error, by which the report tells a bot what stopped it.
pub fn restrict(has_children: bool) -> Result<()> {
    let network = Calls::from([(SYS_socket, vec![])]);
    let refused = refused(has_children)?;
    let mut allowed = partly_allowed()?;
    let whole = ALLOWED.iter().chain(OLD_ALLOWED).chain(OLD_FORKS);
    let left_to_others = network.keys().chain(refused.keys());
    allowed.extend(whole.chain(left_to_others).map(|&call| (call, vec![])));

    let error = |number: c_int| SeccompAction::Errno(number.unsigned_abs());
    // The last filter forbids adding another.
    for (calls, otherwise, action) in [
        (network, SeccompAction::Allow, error(ENETDOWN)),
        (refused, SeccompAction::Allow, error(EPERM)),
        (allowed, error(ENOSYS), SeccompAction::Allow),
    ] {
        let filter = SeccompFilter::new(calls, otherwise, action, ARCH.try_into()?)?;
        apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}

/// Others would change a file that is open only for reading, or undo the confinement.
fn partly_allowed() -> Result<Calls> {
    let requests = [
        TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ];
    let requests = requests.map(|request| when(1, Eq, request as c_int));
    let options = [PR_SET_NAME, PR_GET_NAME].map(|option| when(0, Eq, option));
    Ok(Calls::from([
        (SYS_ioctl, requests.into_iter().collect::<Result<_>>()?),
        (SYS_prctl, options.into_iter().collect::<Result<_>>()?),
    ]))
}

/// These are allowed unless a rule holds.
fn refused(has_children: bool) -> Result<Calls> {
    let own = rustix::process::getpid().as_raw_pid();
    let has = |index, flags: c_int| when(index, MaskedEq(flags as u64), flags);
    // Early Landlock lets a file be emptied by opening it for anything but writing.
    let empties = |index| -> Result<Vec<SeccompRule>> {
        let mask = MaskedEq((O_ACCMODE | O_TRUNC) as u64);
        Ok(vec![
            when(index, mask.clone(), O_RDONLY | O_TRUNC)?,
            when(index, mask, O_WRONLY | O_RDWR | O_TRUNC)?,
        ])
    };
    let lacks_thread_flag = condition(0, MaskedEq(CLONE_THREAD as u64), 0)?;
    let new_processes = if has_children {
        // The supervisor counts only the children that it traces and that end with SIGCHLD.
        let signal_bits = (0..8).map(|bit| 1 << bit);
        let mut rules = vec![has(0, CLONE_UNTRACED)?, has(0, CLONE_NEWUSER)?];
        for bit in signal_bits {
            let differs = condition(0, MaskedEq(bit as u64), !SIGCHLD & bit)?;
            rules.push(SeccompRule::new(vec![lacks_thread_flag.clone(), differs])?);
        }
        rules
    } else {
        vec![SeccompRule::new(vec![lacks_thread_flag])?]
    };
    let signal_owners = [F_SETOWN, SET_OWNER_EXTENDED, F_SETLEASE].map(|job| when(1, Eq, job));
    let mut calls = Calls::from([
        (SYS_clone, new_processes),
        (SYS_kill, vec![when(0, Ne, own)?]),
        (SYS_tkill, vec![when(0, Ne, own)?]),
        (SYS_tgkill, vec![when(0, Ne, own)?]),
        (SYS_prlimit64, vec![when(0, Ne, 0)?]),
        (SYS_fcntl, signal_owners.into_iter().collect::<Result<_>>()?),
        (SYS_openat, empties(2)?),
        // The limit on memory does not count what is shared.
        (SYS_mmap, vec![has(3, MAP_SHARED | MAP_ANONYMOUS)?]),
        // A datagram can be sent to any address.
        (
            SYS_socketpair,
            vec![
                when(0, Ne, AF_UNIX)?,
                when(1, MaskedEq(SOCKET_KIND), SOCK_DGRAM)?,
                when(1, MaskedEq(SOCKET_KIND), SOCK_RAW)?,
            ],
        ),
    ]);
    let always = [
        SYS_setsid,
        SYS_setpgid,
        SYS_truncate,
        SYS_fchmod,
        SYS_fchmodat,
    ];
    calls.extend(always.map(|call| (call, vec![])));
    #[cfg(target_arch = "x86_64")]
    calls.extend([(SYS_open, empties(1)?), (SYS_chmod, vec![])]);
    if !has_children {
        calls.extend(OLD_FORKS.iter().map(|&call| (call, vec![])));
    }
    Ok(calls)
}

fn when(argument: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompRule> {
    let condition = condition(argument, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn condition(argument: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompCondition> {
    let value = value.cast_unsigned().into();
    let length = SeccompCmpArgLen::Dword;
    Ok(SeccompCondition::new(argument, length, comparison, value)?)
}
