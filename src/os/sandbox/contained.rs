//! A program that can be started in the sandbox any number of times, each time from the same files.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, io};

use super::caps::Cap;
use super::meter::Meter;
use super::private::{Budget, Plan, PrivateFolder};
use super::readable::Installation;
use super::{Level, Sandbox, confine};
use crate::os::cleanup::lock;
use crate::os::{ScratchFolder, real_path};

/// The only variables of ours that a program gets under `strict`.
const PASSED_ON: [&str; 6] = ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "JAVA_HOME"];

const PAUSE: Duration = Duration::from_millis(50);

const OWN_FOLDER: Budget = Budget { entries: 500, bytes: 16 << 20 };
/// A submission has been held to its limits already.
const WHOLE: Budget = Budget { entries: usize::MAX, bytes: u64::MAX };

/// The files that a program needs, besides those in the folder in which it runs.
#[derive(Default)]
pub(crate) struct Files<'a> {
    /// The folder of this file is its own too.
    pub script: Option<&'a Path>,
    /// A folder of ours that it may read.
    pub tools: Option<&'a Path>,
    /// Whether it writes into the submission itself, as a compiler does.
    pub builds: bool,
}

pub(crate) struct Contained {
    sandbox: Sandbox,
    program: PathBuf,
    arguments: Vec<OsString>,
    variables: BTreeMap<OsString, OsString>,
    /// Where it runs, or where the original of that is.
    folder: PathBuf,
    /// It is empty if the program runs among the files themselves.
    plan: Plan,
    readable: Vec<PathBuf>,
    built_folder: Option<PathBuf>,
    /// The folders that are left out of the paths in what it says.
    unsaid: Vec<PathBuf>,
    /// Private folders that earlier runs have left as they were.
    unchanged: Mutex<Vec<PrivateFolder>>,
    /// It keeps the guardian there between runs.
    _scratch: ScratchFolder,
}

/// One start of a program. Drop it after the program has been stopped.
pub(crate) struct Run {
    contained: Arc<Contained>,
    /// It is `None` only while this is dropped.
    private: Option<PrivateFolder>,
    meter: Arc<Meter>,
}

impl Sandbox {
    /// Of the command, its words, its folder and its added variables are used.
    pub fn contain(&self, command: &Command, files: Files) -> Result<Arc<Contained>, String> {
        self.check()?;
        let folder = real_path(command.get_current_dir().unwrap_or(Path::new(".")))
            .map_err(|error| format!("its folder cannot be read: {error}"))?;
        let own = self.own_folders(&folder, files.script);
        let mut plan = Plan::default();
        if !files.builds && (self.level != Level::Off || self.submission.is_some()) {
            for top in &own {
                plan.add(top, if self.submission.is_some() { WHOLE } else { OWN_FOLDER });
            }
            if self.level == Level::Writes && self.submission.is_none() {
                own.iter().for_each(|top| plan.add_neighbours(top));
            }
        }

        let program = PathBuf::from(command.get_program());
        // A program of the submission's own is never asked anything outside the sandbox.
        let is_own = self.submission.is_some() && own.iter().any(|top| program.starts_with(top))
            || program.is_relative() && program.components().count() > 1;
        let mut installation = Installation::default();
        if !is_own && (self.level == Level::Strict || self.submission.is_some()) {
            installation = Installation::of(&program);
        }
        let mut readable = Vec::new();
        if self.level == Level::Strict {
            readable = installation.readable(&self.secrets);
            readable.extend(own.iter().cloned().chain(files.tools.map(Path::to_owned)));
        }
        let mut unsaid: Vec<PathBuf> = files.tools.map(Path::to_owned).into_iter().collect();
        if let Some(submission) = &self.submission {
            unsaid.push(submission.clone());
            // `/` and `/usr` tell nothing about the user.
            let prefixes = installation.prefixes.iter().cloned();
            unsaid.extend(prefixes.filter(|prefix| prefix.components().count() > 2));
        }

        let scratch = ScratchFolder::create().map_err(|error| self.cannot_write(&error))?;
        scratch.guard().map_err(|error| {
            self.notice(&error);
            format!("cannot start /bin/sh, which guards the programs: {error}")
        })?;
        Ok(Arc::new(Contained {
            sandbox: self.clone(),
            program,
            arguments: command.get_args().map(OsString::from).collect(),
            variables: self.variables(command, &installation),
            folder,
            plan,
            readable,
            built_folder: self.submission.clone().filter(|_| files.builds),
            unsaid,
            unchanged: Mutex::default(),
            _scratch: scratch,
        }))
    }

    fn own_folders(&self, folder: &Path, script: Option<&Path>) -> Vec<PathBuf> {
        if let Some(submission) = &self.submission {
            return vec![submission.clone()];
        }
        let mut own = vec![folder.to_owned()];
        if let Some(Ok(script)) = script.map(|script| real_path(&folder.join(script))) {
            own.extend(script.parent().filter(|&parent| parent != folder).map(Path::to_owned));
        }
        own
    }

    fn variables(
        &self,
        command: &Command,
        installation: &Installation,
    ) -> BTreeMap<OsString, OsString> {
        let mut variables: BTreeMap<OsString, OsString> = env::vars_os().collect();
        if self.level == Level::Strict {
            variables.retain(|name, _| PASSED_ON.iter().any(|passed| name == passed));
            if let Some(base) = &installation.user_base {
                variables.insert("PYTHONUSERBASE".into(), base.into());
            }
        }
        // A cache would be thrown away with the private folder, and keep that from being used again.
        variables.insert("PYTHONDONTWRITEBYTECODE".into(), "1".into());
        for (name, value) in command.get_envs() {
            variables.insert(name.into(), value.unwrap_or_default().into());
        }
        variables
    }
}

impl Contained {
    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// Lays out the files for one start.
    pub fn new_run(self: &Arc<Self>) -> io::Result<Run> {
        let unchanged = lock(&self.unchanged).pop();
        let private = match unchanged {
            Some(private) => private,
            None => PrivateFolder::create(&self.plan).map_err(|error| {
                if crate::os::limits::is_shortage(&error) {
                    return error;
                }
                io::Error::other(self.sandbox.cannot_write(&error))
            })?,
        };
        let folders = [private.path().to_owned()].into_iter().chain(self.built_folder.clone());
        let meter = Meter::new(&self.sandbox, folders.collect(), &private.temporary())?;
        Ok(Run { contained: Arc::clone(self), private: Some(private), meter })
    }
}

impl Run {
    fn private(&self) -> &PrivateFolder {
        self.private.as_ref().expect("it is taken only by `drop`")
    }

    /// It sets every variable that the program is to have.
    pub fn command(&self) -> Command {
        let (contained, private) = (&*self.contained, self.private());
        // An absolute path to one of its own files must lead to the copy.
        let moved = |word: &Path| match real_path(word) {
            Ok(file)
                if word.is_absolute() && !word.is_symlink() && contained.plan.copies(&file) =>
            {
                private.place_of(&file)
            }
            _ => word.to_owned(),
        };
        let mut command = Command::new(moved(&contained.program));
        command.args(contained.arguments.iter().map(|word| moved(Path::new(word))));
        if contained.plan.is_empty() {
            command.current_dir(&contained.folder);
        } else {
            command.current_dir(private.place_of(&contained.folder));
        }
        command.env_clear().envs(&contained.variables).env("TMPDIR", private.temporary());
        // A shell trusts this variable, and would go back to the original folder.
        command.env_remove("PWD");
        if contained.sandbox.level == Level::Strict {
            command.env("HOME", private.temporary());
        }
        command
    }

    /// Calls `start` under the sandbox's rules. That starts the [command](Self::command), as the
    /// leader of a process group, and gives its id too.
    pub(in crate::os) fn start<T: Send>(
        &self,
        terminal: Option<&Path>,
        start: impl FnOnce() -> io::Result<(T, u32)> + Send,
    ) -> io::Result<T> {
        let contained = &*self.contained;
        let mut writable = vec![self.private().path()];
        writable.extend(contained.built_folder.as_deref());
        if let Some(terminal) = terminal {
            writable.extend([terminal, Path::new("/dev/tty")]);
        }
        let (started, leader) =
            confine::confined(contained.sandbox.level, &contained.readable, &writable, start)?;
        self.meter.begin(leader);
        Ok(started)
    }

    pub fn cap(&self) -> Option<Cap> {
        self.meter.cap()
    }

    pub fn processor_time(&self) -> Duration {
        self.meter.processor_time()
    }

    /// Looks whether it is asleep. If so, this much time is [counted](Sandbox::time_used) against it.
    pub fn count_if_asleep(&self, time: Duration) -> bool {
        let is_asleep = !self.meter.is_busy();
        if is_asleep {
            self.contained.sandbox.count_time(time);
        }
        is_asleep
    }

    /// Calls `poll`, which waits for the time that it is given, until that has an answer or the program has
    /// computed and slept for longer than the limit.
    pub fn wait_for<T>(&self, limit: Duration, poll: impl Fn(Duration) -> Option<T>) -> Option<T> {
        let mut asleep = Duration::ZERO;
        while self.processor_time().max(asleep) < limit {
            if let Some(answer) = poll(PAUSE) {
                return Some(answer);
            }
            if !self.meter.is_busy() {
                asleep += PAUSE;
            }
        }
        None
    }

    /// What it said, with its paths as its author knows them.
    pub fn with_own_paths(&self, said: &str) -> String {
        let private = self.private();
        let mut said = said.replace(&*private.files().to_string_lossy(), "");
        for folder in self.contained.unsaid.iter().map(PathBuf::as_path).chain([private.path()]) {
            let folder = folder.to_string_lossy();
            said = said.replace(&format!("{folder}{MAIN_SEPARATOR}"), "").replace(&*folder, ".");
        }
        said
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.meter.end();
        let Some(private) = self.private.take() else { return };
        self.contained.sandbox.check_room(private.path());
        if private.is_unchanged() {
            lock(&self.contained.unchanged).push(private);
        }
    }
}
