//! Has the adapter find out how to call a script's function.

use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{env, fs, path, thread};

use serde_json::Value;

use super::adapter::Adapter;
use super::name::Script;
use super::python::find_python;
use crate::core::error::FailureKind;
use crate::core::game::Seat;
use crate::kits::Kit;
use crate::os::ProcessGroup;
use crate::os::sandbox::{Contained, Files};
use crate::players::bot::{Launch, RULES_VARIABLE, StderrTail, as_told};
use crate::players::command_line::file_name;
use crate::players::{Loading, PlayerError};
use crate::text::{join, quoted, safe};

/// The adapter times its own trials. This is for a script that keeps it from doing so.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);
/// The search may also take this many times the limit for a move.
const SLOW_TRIALS: u32 = 10;
const LONGEST_DESCRIPTION: u64 = 1 << 16;

/// One way to call a script's function.
pub(in crate::players) struct Reading {
    /// The function and the options, as they would follow `script:FILE`.
    pub read_as: String,
    /// Starts the adapter as a bot.
    pub launch: Launch,
    /// A function may be written for one seat alone.
    pub seats: Vec<Seat>,
}

/// What the adapter found.
struct Description {
    words: Vec<String>,
    seats: Vec<Seat>,
}

/// Why no reading was found.
struct Refusal {
    kind: FailureKind,
    message: String,
}

impl Script {
    pub(in crate::players) fn read(
        &self,
        kit: &dyn Kit,
        label: &str,
        loading: Loading,
    ) -> Result<Reading, PlayerError> {
        let sandbox = &loading.options.sandbox;
        let file = self.existing_file().map_err(PlayerError::Input)?;
        let python = find_python().map_err(PlayerError::Input)?;
        let adapter = Adapter::shared(&python)
            .map_err(|error| PlayerError::Input(sandbox.cannot_write(&error)))?;
        let contain = |words: &[String], step: &str| {
            let mut command = adapter_command(&python, &adapter, &file, kit, loading);
            command.args(words).arg(step);
            let tools = Some(adapter.folder.path());
            let files = Files { script: Some(&file), tools, ..Files::default() };
            sandbox.contain(&command, files).map_err(PlayerError::Input)
        };

        let limit = LONGEST_SEARCH + SLOW_TRIALS * loading.options.move_timeout;
        let Description { words, seats } = describe(&contain(&self.words, "--describe")?, limit)
            .map_err(|refusal| {
                let message = format!("script '{label}': {}", refusal.message);
                PlayerError::in_sandbox(sandbox, label, refusal.kind, message)
            })?;
        let read_as = safe(&shell_words::join(&words));
        if words != self.words {
            loading.monitor.note(&format!("{label} is read as: {read_as}"));
        }
        if let [seat] = seats[..] {
            loading.monitor.note(&format!("{label} can only move {seat}"));
        }
        let launch = Launch::Script { program: contain(&words, "--as-given")?, _adapter: adapter };
        Ok(Reading { read_as, launch, seats })
    }

    /// Its absolute path.
    fn existing_file(&self) -> Result<PathBuf, String> {
        let name = quoted(&self.file.display().to_string());
        let unreadable = |error: io::Error| format!("cannot read the script {name}: {error}");
        // A pipe would never open.
        if !fs::metadata(&self.file).map_err(unreadable)?.is_file() {
            return Err(format!("the script {name} is not a file"));
        }
        fs::File::open(&self.file).map_err(unreadable)?;
        path::absolute(&self.file).map_err(unreadable)
    }
}

/// The adapter on a script, in the script's folder, with no function or option yet.
fn adapter_command(
    python: &str,
    adapter: &Adapter,
    script: &Path,
    kit: &dyn Kit,
    loading: Loading,
) -> Command {
    let mut command = Command::new(python);
    command.arg(adapter.start()).arg(format!("./{}", file_name(script)));
    command.current_dir(script.with_file_name("")).envs([
        (RULES_VARIABLE, kit.spell_rules()),
        ("NIMTRIS_GAME", kit.about().name.to_owned()),
        ("NIMTRIS_START", as_told(kit.largest_start())),
        ("NIMTRIS_MOVE_TIMEOUT", loading.options.move_timeout.as_secs_f64().to_string()),
        ("PYTHONUNBUFFERED", "1".to_owned()),
        // Else the order of a set of strings would differ from copy to copy.
        ("PYTHONHASHSEED", env::var("PYTHONHASHSEED").unwrap_or("0".to_owned())),
    ]);
    command
}

/// The reading that the adapter finds.
fn describe(adapter: &Arc<Contained>, limit: Duration) -> Result<Description, Refusal> {
    let cannot_start = |error: io::Error| {
        adapter.sandbox().notice(&error);
        Refusal {
            kind: FailureKind::NotLoaded,
            message: format!("Python could not start: {error}"),
        }
    };
    let run = adapter.new_run().map_err(cannot_start)?;
    let (group, pipes) = ProcessGroup::start_in(&run).map_err(cannot_start)?;
    drop(pipes.stdin);
    let stderr = StderrTail::follow(pipes.stderr).map_err(cannot_start)?;

    let (sender, receiver) = mpsc::channel();
    let read_line = move || {
        let mut line = String::new();
        // A failed read leaves the line unfinished, which is then no description.
        let _ = BufReader::new(pipes.stdout.take(LONGEST_DESCRIPTION)).read_line(&mut line);
        let _ = sender.send(line);
    };
    thread::Builder::new().spawn(read_line).map_err(cannot_start)?;
    let line = run.wait_for(limit, |pause| receiver.recv_timeout(pause).ok());
    drop(group);

    if let Some(cap) = run.cap() {
        return Err(Refusal { kind: FailureKind::Crashed, message: format!("it {cap}") });
    }
    let Some(line) = line else {
        let message = format!("it was still being tried after {} s", limit.as_secs());
        return Err(Refusal { kind: FailureKind::TimedOut, message });
    };
    let Ok(description) = serde_json::from_str::<Value>(&line) else {
        let said =
            stderr.finish(Instant::now() + Duration::from_millis(500)).last_lines(Some(&run));
        let message = format!("Python stopped while it was being tried\n  {}", join(said, "\n  "));
        return Err(Refusal { kind: FailureKind::NotLoaded, message });
    };
    read_description(&description)
        .map_err(|refusal| Refusal { message: run.with_own_paths(&refusal.message), ..refusal })
}

fn read_description(description: &Value) -> Result<Description, Refusal> {
    if let Some(words) = description["read_as"].as_array() {
        let words = words.iter().filter_map(Value::as_str).map(str::to_owned).collect();
        let named = description["seats"].as_array().cloned().unwrap_or_default();
        let mut seats = vec![Seat::First, Seat::Second];
        seats.retain(|seat| named.contains(&seat.to_string().into()));
        return Ok(Description { words, seats });
    }
    let kind = match description["failure"].as_str() {
        Some("not-loaded") => FailureKind::NotLoaded,
        Some("crashed") => FailureKind::Crashed,
        Some("timed-out") => FailureKind::TimedOut,
        _ => FailureKind::NotUnderstood,
    };
    let lines = description["message"].as_str().unwrap_or("it was not understood").lines();
    Err(Refusal { kind, message: join(lines.map(safe), "\n") })
}
