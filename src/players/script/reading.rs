//! Has the adapter find out how to call a script's function.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fs, path, thread};

use serde_json::Value;

use super::adapter::write_adapter;
use super::name::Script;
use super::python::find_python;
use crate::core::error::FailureKind;
use crate::core::game::Seat;
use crate::kits::Kit;
use crate::os::{ProcessGroup, ScratchFolder};
use crate::players::bot::{Launch, StderrTail, as_told};
use crate::players::command_line::{CommandLine, file_name};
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
        let mut launch = self.launch(kit, loading).map_err(PlayerError::Input)?;
        let limit = LONGEST_SEARCH + SLOW_TRIALS * loading.options.move_timeout;
        let Description { words, seats } =
            describe(&launch, &self.words, &kit.spell_rules(), limit).map_err(|refusal| {
                let message = format!("script '{label}': {}", refusal.message);
                PlayerError::Bot { label: label.to_owned(), message, kind: refusal.kind }
            })?;
        let read_as = safe(&shell_words::join(&words));
        if words != self.words {
            loading.monitor.note(&format!("{label} is read as: {read_as}"));
        }
        if let [seat] = seats[..] {
            loading.monitor.note(&format!("{label} can only move {seat}"));
        }
        launch.command_line.arguments.extend_from_slice(&words);
        launch.command_line.arguments.push("--as-given".to_owned());
        launch.shown = format!("script:{}", Self { file: self.file.clone(), words });
        Ok(Reading { read_as, launch, seats })
    }

    /// The adapter on this script, in the script's folder, with no function or option yet.
    fn launch(&self, kit: &dyn Kit, loading: Loading) -> Result<Launch, String> {
        let name = quoted(&self.file.display().to_string());
        let unreadable = |error: io::Error| format!("cannot read the script {name}: {error}");
        if !fs::metadata(&self.file).map_err(unreadable)?.is_file() {
            return Err(format!("the script {name} is not a file"));
        }
        let file = path::absolute(&self.file).map_err(unreadable)?;
        let program = find_python()?;

        let unwritable = |error| format!("cannot write the adapter to a temporary folder: {error}");
        let files = ScratchFolder::create().map_err(unwritable)?;
        let adapter = write_adapter(files.path()).map_err(unwritable)?;

        let script = file_name(&file);
        let arguments = vec![adapter.display().to_string(), format!("./{script}")];
        Ok(Launch {
            command_line: CommandLine { program, arguments },
            folder: file.parent().map(path::Path::to_owned),
            variables: vec![
                ("NIMTRIS_GAME", kit.about().name.to_owned()),
                ("NIMTRIS_START", as_told(kit.largest_start())),
                ("NIMTRIS_MOVE_TIMEOUT", loading.options.move_timeout.as_secs_f64().to_string()),
                // Else the order of a set of strings would differ from copy to copy.
                ("PYTHONHASHSEED", env::var("PYTHONHASHSEED").unwrap_or("0".to_owned())),
            ],
            is_script: true,
            shown: format!("script:{self}"),
            _files: Some(files),
        })
    }
}

/// The reading that the adapter finds, given the words that the user wrote.
fn describe(
    launch: &Launch,
    words: &[String],
    rules: &str,
    limit: Duration,
) -> Result<Description, Refusal> {
    let cannot_start = |error: io::Error| Refusal {
        kind: FailureKind::NotLoaded,
        message: format!("Python could not start: {error}"),
    };
    let mut command = launch.command(rules);
    command.args(words).arg("--describe");
    let (group, pipes) = ProcessGroup::start(command).map_err(cannot_start)?;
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
    let line = receiver.recv_timeout(limit);
    drop(group);

    let Ok(line) = line else {
        let message = format!("it was still being tried after {} s", limit.as_secs());
        return Err(Refusal { kind: FailureKind::TimedOut, message });
    };
    let Ok(description) = serde_json::from_str::<Value>(&line) else {
        let said = stderr.finish(Instant::now() + Duration::from_millis(500)).last_lines();
        let message = format!("Python stopped while it was being tried\n  {}", join(said, "\n  "));
        return Err(Refusal { kind: FailureKind::NotLoaded, message });
    };
    read_description(&description)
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
