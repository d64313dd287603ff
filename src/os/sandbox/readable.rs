//! What `strict` lets a program read besides its own files: the system's folders, and its language's
//! installation.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use crate::os::ProcessGroup;
use crate::os::cleanup::lock;

/// Of `/proc`, only what tells of no process.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store", "/snap",
    "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm",
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/sys/vm",
    "/dev/random", "/dev/urandom",
];

/// What an installation has beside `bin`. Its folder may hold more, as `~/.local` does.
#[rustfmt::skip]
const INSTALLED: &[&str] = &[
    "bin", "lib", "lib64", "libexec", "include", "conf", "jmods", "release", "ssl", "pyvenv.cfg",
    "share/terminfo", "share/zoneinfo", "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu",
];

/// Prints where Python is installed, the user's folder of packages, and each place to import from.
const ASK_PYTHON: &str = "import os, site, sys; \
    paths = [sys.executable, sys.base_prefix, site.getuserbase(), *filter(None, sys.path)]; \
    sys.stdout.buffer.write(os.fsencode('\\n'.join(paths)))";

#[derive(Clone, Default)]
pub(super) struct Installation {
    /// The folders that hold a `bin`.
    pub prefixes: Vec<PathBuf>,
    packages: Vec<PathBuf>,
    /// Where `pip install --user` puts things. Python could not find it from a private home.
    pub user_base: Option<PathBuf>,
}

impl Installation {
    pub fn of(program: &Path) -> Self {
        static KNOWN: Mutex<BTreeMap<PathBuf, Installation>> = Mutex::new(BTreeMap::new());

        lock(&KNOWN).entry(program.to_owned()).or_insert_with(|| Self::find(program)).clone()
    }

    fn find(program: &Path) -> Self {
        let mut installation = Self::default();
        let Ok(program) = which::which_global(program) else { return installation };
        installation.add_prefixes_of(&program);
        if program.file_name().unwrap_or_default().to_string_lossy().starts_with("python")
            && let Ok(answer) = ask_python(&program)
            && let [executable, prefix, user_base, packages @ ..] =
                &answer.lines().map(PathBuf::from).collect::<Vec<_>>()[..]
        {
            installation.add_prefixes_of(executable);
            installation.prefixes.push(prefix.clone());
            installation.user_base = Some(user_base.clone());
            installation.packages = packages.to_vec();
        }
        installation
    }

    /// A virtual environment's program is a link into another installation, and it needs both.
    fn add_prefixes_of(&mut self, program: &Path) {
        for program in [program.to_owned()].into_iter().chain(program.canonicalize()) {
            self.prefixes.extend(program.ancestors().nth(2).map(Path::to_owned));
        }
    }

    /// With the system's folders, and without the secrets.
    pub fn readable(&self, secrets: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
        paths.extend(self.packages.iter().cloned());
        for prefix in &self.prefixes {
            paths.extend(INSTALLED.iter().map(|name| prefix.join(name)));
        }
        let mut readable = Vec::new();
        for path in paths {
            if let Ok(real) = path.canonicalize()
                && !readable.iter().any(|known| real.starts_with(known))
            {
                add_without(secrets, real, &mut readable);
            }
        }
        readable
    }
}

/// It imports nothing from the current folder.
fn ask_python(python: &Path) -> io::Result<String> {
    let mut command = Command::new(python);
    command.args(["-E", "-c", ASK_PYTHON]).current_dir("/");
    let (_group, mut pipes) = ProcessGroup::start(command)?;
    let mut answer = String::new();
    pipes.stdout.read_to_string(&mut answer)?;
    Ok(answer)
}

/// A rule covers all that is below its path. So a folder with a secret in it is added entry by entry.
fn add_without(secrets: &[PathBuf], path: PathBuf, readable: &mut Vec<PathBuf>) {
    if !secrets.iter().any(|secret| secret.starts_with(&path)) {
        readable.push(path);
    } else if !secrets.contains(&path) {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if !entry.path().is_symlink() {
                add_without(secrets, entry.path(), readable);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_cut_out_of_the_folder_that_holds_it() {
        let top = tempfile::tempdir().unwrap();
        let path = |name| top.path().join(name);
        for folder in ["src/class/ada", "src/linux", "lib"] {
            fs::create_dir_all(path(folder)).unwrap();
        }
        let mut readable = Vec::new();
        add_without(&[path("src/class")], top.path().to_owned(), &mut readable);
        readable.sort();
        assert_eq!(readable, [path("lib"), path("src/linux")]);
    }
}
