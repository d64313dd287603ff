//! Finds a Python to run the adapter with.

use std::collections::BTreeMap;
use std::env;
use std::process::{Command, Stdio};
use std::sync::{Mutex, OnceLock};

use crate::os::cleanup::lock;
use crate::players::command_line::CommandLine;
use crate::text::{list, quoted};

const VARIABLE: &str = "NIMTRIS_PYTHON";

/// In the order in which they are tried. `py` is the launcher on Windows.
const USUAL_NAMES: [&str; 3] = ["python3", "python", "py"];

/// Prints the interpreter's own path, unless it is too old. That path skips wrappers, which are
/// slow to start, and holds in any folder.
const ASK_FOR_PATH: &str = "import sys; assert sys.version_info >= (3, 9); \
                            sys.stdout.buffer.write(sys.executable.encode())";

/// The interpreter that has imported the Python package, if one has.
static CALLER: OnceLock<String> = OnceLock::new();

/// Scripts then run with this interpreter, which has the packages that the user has installed.
#[cfg(feature = "python")]
pub(crate) fn set_usual_python(path: String) {
    CALLER.get_or_init(|| path);
}

/// The path of a Python that is new enough.
pub(crate) fn find_python() -> Result<String, String> {
    // Remembered, also because clearing away a bot on another thread would kill a trial run.
    static FOUND: Mutex<BTreeMap<String, Result<String, String>>> = Mutex::new(BTreeMap::new());

    let named = env::var(VARIABLE).unwrap_or_default();
    lock(&FOUND).entry(named.clone()).or_insert_with(|| search(&named)).clone()
}

fn search(named: &str) -> Result<String, String> {
    if !named.trim().is_empty() {
        return path_of(&CommandLine::parse(VARIABLE, named)?).ok_or_else(|| {
            format!("{VARIABLE} is {}, which does not start Python 3.9 or later", quoted(named))
        });
    }
    let mut names = CALLER.get().map(String::as_str).into_iter().chain(USUAL_NAMES);
    let usual = names
        .find_map(|name| path_of(&CommandLine { program: name.to_owned(), arguments: Vec::new() }));
    usual.ok_or_else(|| {
        format!(
            "a script needs Python 3.9 or later, and none was found as {}; install it, or set \
             {VARIABLE} to its path",
            list(USUAL_NAMES, "or")
        )
    })
}

/// Runs it, since on Windows `python` may be only a link to the store.
fn path_of(python: &CommandLine) -> Option<String> {
    let mut command = Command::new(&python.program);
    command.args(&python.arguments).args(["-I", "-c", ASK_FOR_PATH]).stdin(Stdio::null());
    let output = command.output().ok()?;
    if !output.status.success() || output.stdout.is_empty() {
        return None;
    }
    String::from_utf8(output.stdout).ok()
}
