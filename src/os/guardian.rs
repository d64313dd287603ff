//! A small shell that outlives us if we are killed, and then kills the programs that we started.
//!
//! It waits for the end of a pipe that only we hold open. It knows our programs by their variable
//! `TMPDIR`, which whatever they start inherits.

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::orphans;

/// It goes round again, since a program may start another meanwhile. `-ID` is a process group.
const SCRIPT: &str = r#"
read -r nothing
for round in 1 2 3 4 5 6 7 8 9; do
  found=$(grep -lsF "TMPDIR=$1/" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$found" ] || break
  for id in $found; do kill -s KILL -- "-$id" "$id"; done
done
"#;

pub(super) struct Guardian {
    shell: Child,
}

impl Guardian {
    /// It guards all the programs whose private folders are in this one.
    pub fn start(folder: &Path) -> io::Result<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "nimtris-guardian"]).arg(folder).current_dir("/");
        command.env_clear().env("PATH", "/usr/bin:/bin");
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // A signal to our whole group must leave it alive.
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { shell: orphans::start_spared(&mut command)? })
    }
}

impl Drop for Guardian {
    /// Waiting closes its pipe, so it also kills whatever has got away from a run.
    fn drop(&mut self) {
        let _ = self.shell.wait();
        orphans::stop_sparing(self.shell.id());
    }
}
