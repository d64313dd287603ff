//! All that it takes to start a copy of a bot.

use std::io;
use std::process::Command;
use std::sync::Arc;

use crate::os::sandbox::{Contained, Run, Sandbox};
use crate::os::{Pipes, ProcessGroup};
use crate::players::command_line::CommandLine;
use crate::players::script::Adapter;

#[derive(Clone)]
pub(in crate::players) enum Launch {
    /// A command that the user gave, to be run as it is.
    Bot(CommandLine),
    /// The built-in adapter on a script, whose user knows nothing of the protocol.
    Script { program: Arc<Contained>, _adapter: Arc<Adapter> },
}

/// For a bot and a console alike.
pub(in crate::players) const RULES_VARIABLE: &str = "NIMTRIS_RULES";

impl Launch {
    /// A script has a run in the sandbox too.
    pub(super) fn start(&self, rules: &str) -> io::Result<(ProcessGroup, Pipes, Option<Arc<Run>>)> {
        match self {
            Self::Bot(command_line) => {
                let mut command = Command::new(&command_line.program);
                command.args(&command_line.arguments);
                command.env("PYTHONUNBUFFERED", "1").env(RULES_VARIABLE, rules);
                let (group, pipes) = ProcessGroup::start(command)?;
                Ok((group, pipes, None))
            }
            Self::Script { program, .. } => {
                let run = program.new_run()?;
                let (group, pipes) = ProcessGroup::start_in(&run)?;
                Ok((group, pipes, Some(Arc::new(run))))
            }
        }
    }

    pub(super) fn sandbox(&self) -> Option<&Sandbox> {
        if let Self::Script { program, .. } = self { Some(program.sandbox()) } else { None }
    }
}
