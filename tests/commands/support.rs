use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const NIMTRIS: &str = env!("CARGO_BIN_EXE_nimtris");

/// In a folder with a space in its name, as users have them.
pub static BOT_PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/bot_program.rs");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("my bots");
    let program = folder.join(format!("testbot{}", std::env::consts::EXE_SUFFIX));
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&program) < changed(&source) {
        // Built aside and renamed, in case tests run in several processes.
        fs::create_dir_all(&folder).unwrap();
        let aside = TempDir::new_in(&folder).unwrap();
        let built = aside.path().join("testbot.exe");
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        assert!(
            rustc
                .arg("--edition=2024")
                .arg(&source)
                .arg("-o")
                .arg(&built)
                .status()
                .unwrap()
                .success()
        );
        fs::rename(built, &program).unwrap();
    }
    program
});

/// Splits as a shell would. In a word, `BOT(arguments)` stands for the test bot.
pub fn words(line: &str) -> Vec<String> {
    let expand = |word: String| match word.split_once("BOT(") {
        Some((label, rest)) => {
            format!("{label}bot:'{}' {}", BOT_PROGRAM.display(), rest.trim_end_matches(')'))
        }
        None => word,
    };
    shell_words::split(line).unwrap().into_iter().map(expand).collect()
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(unix)]
pub fn send_signal(name: &str, process: &str) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -{name} {process}")]).output().unwrap().status.success()
}

/// An empty folder in which to run commands.
pub struct Desk(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(line: &str) -> Ran {
    Desk::new().run(line)
}

pub fn rows(line: &str) -> Vec<Value> {
    Desk::new().rows(line)
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a copy of this folder, under this name.
    pub fn with_copy(folder: &str, name: &str) -> Self {
        let desk = Self::new();
        for entry in walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap) {
            let copy = desk.path(name).join(entry.path().strip_prefix(folder).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(copy).unwrap();
            } else {
                fs::copy(entry.path(), copy).unwrap();
            }
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn listing(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn prepare(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("LC_ALL", "C");
        command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.prepare(NIMTRIS);
        command.args(words(line));
        command
    }

    /// A line for the shell, with `nimtris` on its path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ran {
        let folder = Path::new(NIMTRIS).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        Ran::of(self.prepare("sh").env("PATH", path).args(["-c", line]), b"")
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), b"")
    }

    /// The rows of a command that succeeds.
    pub fn rows(&self, line: &str) -> Vec<Value> {
        self.run(&format!("{line} --format json")).exits(0).rows()
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        // A program that has finished need not read all of its input.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    /// Standard output has the text, however its lines were wrapped.
    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        assert!(unwrapped(&self.out).contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn tells(self, text: &str) -> Self {
        assert!(unwrapped(&self.err).contains(text), "no {text:?} in:\n{}", self.err);
        self
    }

    pub fn rows(&self) -> Vec<Value> {
        serde_json::from_str(&self.out).unwrap()
    }
}

pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Some fields of a row, as `a b c`.
pub fn fields(row: &Value, names: &str) -> String {
    let field = |name| match row.get(name).unwrap_or_else(|| panic!("no {name} in {row}")) {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    names.split(' ').map(field).collect::<Vec<_>>().join(" ")
}

/// Those fields of every row.
pub fn column(rows: &[Value], names: &str) -> Vec<String> {
    rows.iter().map(|row| fields(row, names)).collect()
}

pub const TALLY: &str = "games first_wins draws second_wins";
