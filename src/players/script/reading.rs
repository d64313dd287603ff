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
use crate::os::sandbox::{Contained, Files, Sandbox};
use crate::players::bot::{Launch, RULES_VARIABLE, StderrTail, as_told};
use crate::players::command_line::file_name;
use crate::players::error::{Answer, AnswerKind, OpenQuestion};
use crate::players::{Loading, PlayerError};
use crate::text::{join, quoted, safe};

/// The adapter times its own trials. This is for a script that keeps it from doing so.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);
/// The search may also take this many times the limit for a move.
const SLOW_TRIALS: u32 = 10;
const LONGEST_DESCRIPTION: u64 = 1 << 16;
/// The search is begun again without a position that ends Python, up to so many times.
const MOST_FATAL_POSITIONS: usize = 4;

/// One way to call a script's function.
#[derive(Clone)]
pub(in crate::players) struct Reading {
    /// The function and the options, as they would follow `script:FILE`.
    pub read_as: String,
    /// Starts the adapter as a bot.
    pub launch: Launch,
    /// A function may be written for one seat alone.
    pub seats: Vec<Seat>,
    pub doubts: Vec<String>,
}

/// What the adapter found.
struct Description {
    words: Vec<String>,
    seats: Vec<Seat>,
    doubts: Vec<String>,
}

/// Why no reading was found.
struct Refusal {
    kind: FailureKind,
    message: String,
    /// If the message is a question: the kind of its answers, and the words of each.
    answers: Option<(AnswerKind, Vec<Vec<String>>)>,
    /// The position that was being tried, if Python ended there.
    fatal_position: Option<String>,
}

impl Refusal {
    fn new(kind: FailureKind, message: String) -> Self {
        Self { kind, message, answers: None, fatal_position: None }
    }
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
        let contain = |words: &[String], step: &str, fatal: &[String]| {
            let mut command = adapter_command(&python, &adapter, &file, kit, loading);
            command.args(words).arg(step).env("NIMTRIS_FATAL", fatal.join(" "));
            let tools = Some(adapter.folder.path());
            let files = Files { script: Some(&file), tools, ..Files::default() };
            sandbox.contain(&command, files).map_err(PlayerError::Input)
        };

        let limit = LONGEST_SEARCH + SLOW_TRIALS * loading.options.move_timeout;
        let (given, mut fatal) = (self.with_words(&loading.options.script_words).words, Vec::new());
        let Description { words, seats, doubts } = loop {
            match describe(&contain(&given, "--describe", &fatal)?, limit) {
                Ok(description) => break description,
                Err(Refusal { fatal_position: Some(position), .. })
                    if fatal.len() < MOST_FATAL_POSITIONS =>
                {
                    fatal.push(position)
                }
                Err(refusal) => return Err(self.error(refusal, label, sandbox)),
            }
        };
        let read_as = safe(&shell_words::join(&words));
        if words != self.words {
            loading.monitor.note(&format!("{label} is read as: {read_as}"));
        }
        if let [seat] = seats[..] {
            loading.monitor.note(&format!("{label} can only move {seat}"));
        }
        let launch =
            Launch::Script { program: contain(&words, "--as-given", &[])?, _adapter: adapter };
        for doubt in &doubts {
            loading.monitor.note(&format!("{label}: {doubt}"));
        }
        Ok(Reading { read_as, launch, seats, doubts })
    }

    fn error(&self, refusal: Refusal, label: &str, sandbox: &Sandbox) -> PlayerError {
        let text = format!("script '{label}': {}", refusal.message);
        let Some((kind, all_words)) = refusal.answers else {
            return PlayerError::in_sandbox(sandbox, label, refusal.kind, text);
        };
        let (mut message, mut answers) = (text.clone(), Vec::new());
        for words in all_words {
            let to_type = safe(&self.how_to_type(&words));
            message += &format!("\n    {to_type}");
            answers.push(Answer { words, to_type });
        }
        let question = Some(Box::new(OpenQuestion { text, kind, answers }));
        PlayerError::Bot { label: label.to_owned(), message, kind: refusal.kind, question }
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
        Refusal::new(FailureKind::NotLoaded, format!("Python could not start: {error}"))
    };
    let run = adapter.new_run().map_err(cannot_start)?;
    let (group, pipes) = ProcessGroup::start_in(&run).map_err(cannot_start)?;
    drop(pipes.stdin);
    let stderr = StderrTail::follow(pipes.stderr).map_err(cannot_start)?;

    let (sender, receiver) = mpsc::channel();
    let read_line = move || sender.send(last_line(pipes.stdout));
    thread::Builder::new().spawn(read_line).map_err(cannot_start)?;
    let line = run.wait_for(limit, |pause| receiver.recv_timeout(pause).ok());
    drop(group);

    if let Some(cap) = run.cap() {
        return Err(Refusal::new(FailureKind::Crashed, format!("it {cap}")));
    }
    let Some(line) = line else {
        let message = format!("it was still being tried after {} s", limit.as_secs());
        return Err(Refusal::new(FailureKind::TimedOut, message));
    };
    let Ok(description @ Value::Object(_)) = serde_json::from_str(&line) else {
        let said =
            stderr.finish(Instant::now() + Duration::from_millis(500)).last_lines(Some(&run));
        let message = format!("Python stopped while it was being tried\n  {}", join(said, "\n  "));
        let fatal_position = Some(line.trim().to_owned()).filter(|line| !line.is_empty());
        return Err(Refusal { fatal_position, ..Refusal::new(FailureKind::NotLoaded, message) });
    };
    read_description(&description)
        .map_err(|refusal| Refusal { message: run.with_own_paths(&refusal.message), ..refusal })
}

/// The adapter writes each position that it tries, and at last its description.
fn last_line(pipe: impl Read) -> String {
    let (mut pipe, mut last) = (BufReader::new(pipe), String::new());
    while !last.starts_with('{') {
        let mut line = String::new();
        if !matches!((&mut pipe).take(LONGEST_DESCRIPTION).read_line(&mut line), Ok(1..)) {
            break;
        }
        last = line;
    }
    last
}

fn read_description(description: &Value) -> Result<Description, Refusal> {
    if description["read_as"].is_array() {
        let (named, mut seats) = (texts(&description["seats"]), Seat::BOTH.to_vec());
        seats.retain(|seat| named.contains(&seat.to_string()));
        let doubts = texts(&description["doubts"]).iter().map(|doubt| safe(doubt)).collect();
        return Ok(Description { words: texts(&description["read_as"]), seats, doubts });
    }
    let kind = match description["failure"].as_str() {
        Some("not-loaded") => FailureKind::NotLoaded,
        Some("crashed") => FailureKind::Crashed,
        Some("timed-out") => FailureKind::TimedOut,
        _ => FailureKind::NotUnderstood,
    };
    let kind_of_answers = match description["kind"].as_str() {
        Some("levels") => AnswerKind::Levels,
        Some("functions") => AnswerKind::Functions,
        _ => AnswerKind::Readings,
    };
    let offers = description["offers"].as_array();
    let answers = offers.map(|offers| (kind_of_answers, offers.iter().map(texts).collect()));
    let lines = description["message"].as_str().unwrap_or("it was not understood").lines();
    Err(Refusal { answers, ..Refusal::new(kind, join(lines.map(safe), "\n")) })
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect()
}
