//! The rules that the kernel enforces: Landlock's on files and signals, and seccomp's on the rest.
//!
//! Both bind the thread that asks for them, and all that it starts. So a program is started by a
//! thread that has first confined itself, and that then ends.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use super::Level;

/// The first version of Landlock that confines signals. It came with Linux 6.12.
const LANDLOCK: ABI = ABI::V6;

/// Calls that reach the network, or leave something behind in the kernel.
#[rustfmt::skip]
const REFUSED: &[i64] = &[
    libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_msgget, libc::SYS_semget, libc::SYS_mq_open, libc::SYS_keyctl, libc::SYS_add_key,
    libc::SYS_request_key, libc::SYS_setpriority,
];

/// Landlock does not guard a file's mode, owner, times or attributes. Copying a file sets them, so
/// these calls are not refused, but do nothing. The numbers are calls that `libc` does not yet name.
#[rustfmt::skip]
const IGNORED: &[i64] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    452, 463, 466, 469,
];
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const IGNORED_TOO: &[i64] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_TOO: &[i64] = &[];

/// On x86-64, each call has a second number, with this bit set.
const X32_BIT: i64 = 1 << 30;

type Failed = Box<dyn Error + Send + Sync>;

/// Fails with what the system lacks.
pub(super) fn check_strict() -> Result<(), String> {
    on_a_thread(|| confine_strictly(&[], &[])).map_err(|error| error.to_string())?.map_err(|_| {
        "it needs Landlock and seccomp, as Linux has them from version 6.12".to_owned()
    })
}

/// Calls `start` under the rules of this level.
pub(super) fn confined<T: Send>(
    level: Level,
    readable: &[PathBuf],
    writable: &[&Path],
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    on_a_thread(|| {
        let confined = match level {
            Level::Strict => confine_strictly(readable, writable),
            Level::Writes => confine_writes(writable),
            Level::Off => Ok(()),
        };
        confined.map_err(|error| io::Error::other(format!("it could not be confined: {error}")))?;
        start()
    })?
}

fn on_a_thread<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, work)?;
        Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// It does what this kernel can, which may be nothing. Devices and shared memory are nobody's files.
fn confine_writes(writable: &[&Path]) -> Result<(), Failed> {
    let write = AccessFs::from_write(ABI::V3);
    Ruleset::default()
        .handle_access(write)?
        .create()?
        .add_rules(path_beneath_rules(writable, write))?
        .add_rules(path_beneath_rules(["/dev/shm"], write))?
        .add_rules(path_beneath_rules(["/dev"], AccessFs::WriteFile))?
        .restrict_self()?;
    Ok(())
}

fn confine_strictly(readable: &[PathBuf], writable: &[&Path]) -> Result<(), Failed> {
    strict_ruleset()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(LANDLOCK)))?
        .add_rules(path_beneath_rules(["/dev/null", "/dev/zero"], AccessFs::from_all(LANDLOCK)))?
        .restrict_self()?;

    // Root's special rights would get round some of the rules.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;

    let mut refused = always(REFUSED);
    // A pair of datagram sockets could send to any other. Limits may be set only on oneself.
    let is_datagram = SeccompCmpOp::MaskedEq(0b110);
    refused.insert(libc::SYS_socketpair, when(1, is_datagram, libc::SOCK_DGRAM as u64)?);
    refused.insert(libc::SYS_prlimit64, when(0, SeccompCmpOp::Ne, 0)?);
    filter(refused, libc::EACCES as u32)?;
    filter(always(&[IGNORED, IGNORED_TOO].concat()), 0)
}

/// Fails unless the kernel can enforce all of it.
fn strict_ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()
}

type Calls = BTreeMap<i64, Vec<SeccompRule>>;

fn always(calls: &[i64]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn when(argument: u8, test: SeccompCmpOp, value: u64) -> Result<Vec<SeccompRule>, Failed> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    Ok(vec![SeccompRule::new(vec![condition])?])
}

/// Makes these calls return at once, with this error number.
fn filter(mut calls: Calls, error: u32) -> Result<(), Failed> {
    let architecture = TargetArch::try_from(std::env::consts::ARCH)?;
    if architecture == TargetArch::x86_64 {
        calls.extend(calls.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));
    }
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, SeccompAction::Errno(error), architecture)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
