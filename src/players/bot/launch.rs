//! All that it takes to start a copy of a bot.

use std::path::PathBuf;
use std::process::Command;

use crate::os::ScratchFolder;
use crate::players::command_line::CommandLine;

pub(in crate::players) struct Launch {
    pub command_line: CommandLine,
    /// Where it runs, if not in our own folder.
    pub folder: Option<PathBuf>,
    /// Added to its environment.
    pub variables: Vec<(&'static str, String)>,
    /// Whether it is the built-in adapter, whose user knows nothing of the protocol.
    pub is_script: bool,
    /// How messages give the command.
    pub shown: String,
    /// Files that the command needs, which last as long as this does.
    pub _files: Option<ScratchFolder>,
}

impl Launch {
    /// A command that the user gave, to be run as it is.
    pub fn of_bot(command_line: CommandLine) -> Self {
        let shown = command_line.to_string();
        Self {
            command_line,
            folder: None,
            variables: Vec::new(),
            is_script: false,
            shown,
            _files: None,
        }
    }

    /// `rules` is for the variable `NIMTRIS_RULES`.
    pub fn command(&self, rules: &str) -> Command {
        let mut command = Command::new(&self.command_line.program);
        command.args(&self.command_line.arguments);
        command.env("PYTHONUNBUFFERED", "1").env("NIMTRIS_RULES", rules);
        command.envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
