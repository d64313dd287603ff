//! From a source file to a command that plays its game, by way of a compiler if it needs one.

use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use which::which_global;

use super::Problem;
use super::candidates::{has_main, is_test};
use super::copy::{CopiedFile, ScratchCopy};
use super::file_kind::{FileKind, source_of};
use super::java_source::JavaSource;
use crate::core::error::FailureKind;
use crate::os::ProcessGroup;
use crate::os::sandbox::{Files, Sandbox};
use crate::players::command_line::file_name;
use crate::players::{CommandLine, find_python, sandbox_failure};
use crate::text::{clipped, decoded, join, safe};

const COMPILED: &str = "program";
const LONGEST_BUILD: Duration = Duration::from_secs(120);
/// How much of a compiler's complaints is read, and how much is shown.
const KEPT_BYTES: u64 = 1 << 14;
const SHOWN_LINES: usize = 8;

/// Builds the program, and gives the command that starts it in the folder of its file.
pub(crate) fn build(
    copy: &ScratchCopy,
    file: &CopiedFile,
    sandbox: &Sandbox,
) -> Result<(Recipe, CommandLine), Problem> {
    let path = copy.path_of(file);
    let folder = path.parent().unwrap_or(copy.root());
    let unwritable = |error: io::Error| {
        sandbox.notice(&error);
        Problem::not_loaded(format!("it cannot be made ready to run: {error}"))
    };
    let mut recipe = match file.kind {
        FileKind::Python => interpreted("python3", &path),
        FileKind::JavaScript => interpreted("node", &path),
        FileKind::Notebook => {
            let script = path.with_extension("py");
            fs::write(&script, code_of_notebook(&path)).map_err(unwritable)?;
            Recipe { save_as: Some(file_name(&script)), ..interpreted("python3", &script) }
        }
        FileKind::C => compiled("cc", file),
        FileKind::Cpp => compiled("c++", file),
        FileKind::Java => java(copy, file).map_err(unwritable)?,
        _ => {
            let why = "no command is known that runs it; write one after console";
            return Err(Problem::not_loaded(why.to_owned()));
        }
    };
    if !recipe.compile.is_empty() {
        // Alone first, since another file may be another exercise, and may not compile.
        if let Err(problem) = compile(&recipe.compile, folder, sandbox) {
            let helpers = helpers(copy, file);
            if helpers.is_empty() {
                return Err(problem);
            }
            let libraries = recipe.compile.pop_if(|word| word == "-lm");
            recipe.compile.extend(helpers.into_iter().chain(libraries));
            compile(&recipe.compile, folder, sandbox)?;
        }
        if file.kind != FileKind::Java {
            make_executable(&folder.join(COMPILED)).map_err(unwritable)?;
        }
    }
    let command = command_in(folder, &recipe.run).map_err(Problem::not_loaded)?;
    Ok((recipe, command))
}

/// Finds the program that the first word names.
pub(crate) fn command_in(folder: &Path, words: &[String]) -> Result<CommandLine, String> {
    let program = match words[0].as_str() {
        "python3" => find_python()?,
        own if own.starts_with("./") => folder.join(&own[2..]).display().to_string(),
        tool if Path::new(tool).is_absolute() || which_global(tool).is_ok() => tool.to_owned(),
        tool => return Err(not_installed(tool)),
    };
    Ok(CommandLine { program, arguments: words[1..].to_vec() })
}

fn not_installed(tool: &str) -> String {
    format!("it needs {}, which is not installed here; install that, and try again", safe(tool))
}

fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).to_vec()
}

/// A file's name that no program can take for an option.
fn argument(path: &Path) -> String {
    let name = path.display().to_string();
    if name.starts_with(['-', '@']) { format!("./{name}") } else { name }
}

fn interpreted(tool: &str, script: &Path) -> Recipe {
    Recipe { run: words([tool, &argument(Path::new(&file_name(script)))]), ..Recipe::default() }
}

/// Without the lines that only a notebook understands, such as `%time` and `!pip`.
fn code_of_notebook(path: &Path) -> String {
    let notebook: Value = serde_json::from_str(&source_of(path)).unwrap_or_default();
    let mut code = String::new();
    for cell in notebook["cells"].as_array().into_iter().flatten() {
        if cell["cell_type"] == "code" {
            let source = &cell["source"];
            let parts = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
            let text: String = parts.iter().filter_map(Value::as_str).collect();
            // A cell that begins with `%%bash` or the like is no Python.
            if !text.starts_with("%%")
                || text.starts_with("%%time")
                || text.starts_with("%%capture")
            {
                code += &text;
                code.push('\n');
            }
        }
    }
    let lines = code.lines().map(|line| line.strip_prefix("%time ").unwrap_or(line));
    join(lines.filter(|line| !line.starts_with(['%', '!'])), "\n") + "\n"
}

/// The files in its language, in its folder or below, in which no program starts.
fn helpers(copy: &ScratchCopy, file: &CopiedFile) -> Vec<String> {
    let folder = file.relative.parent().unwrap_or(Path::new(""));
    let mut helpers = Vec::new();
    for other in &copy.files {
        if let Ok(from_folder) = other.relative.strip_prefix(folder)
            && other.kind == file.kind
            && other.relative != file.relative
            && !is_test(other)
            && !has_main(copy, other)
        {
            helpers.push(argument(from_folder));
        }
    }
    helpers
}

fn compiled(tool: &str, file: &CopiedFile) -> Recipe {
    let main = argument(Path::new(&file_name(&file.relative)));
    let compile = words([tool, "-w", "-o", COMPILED, &main, "-lm"]);
    Recipe { save_as: None, compile, run: vec![format!("./{COMPILED}")] }
}

fn java(copy: &ScratchCopy, file: &CopiedFile) -> io::Result<Recipe> {
    save_java_as_utf_8(copy)?;
    let path = copy.path_of(file);
    let source = JavaSource::read(&source_of(&path));
    let own_name = file_name(&path);
    let stem = own_name.rsplit_once('.').map_or(own_name.as_str(), |(stem, _)| stem);

    // Java wants a public class in a file of its name, which handing in often changes.
    let name = source.public_class.map_or(own_name.clone(), |class| class + ".java");
    let save_as = (name != own_name).then(|| name.clone());
    if save_as.is_some() && !path.with_file_name(&name).exists() {
        fs::copy(&path, path.with_file_name(&name))?;
    }
    let mut compile = words(["javac", "-d", "classes"]);
    let mut class = source.main_class.unwrap_or(stem.to_owned());
    if let Some(package) = source.package {
        let top = vec![".."; package.split('.').count()].join("/");
        compile.extend(words(["-sourcepath", &top]));
        class = format!("{package}.{class}");
    }
    compile.push(argument(Path::new(&name)));
    Ok(Recipe { save_as, compile, run: words(["java", "-cp", "classes", &class]) })
}

/// javac reads all of a program's files in one encoding, and refuses a byte-order mark.
fn save_java_as_utf_8(copy: &ScratchCopy) -> io::Result<()> {
    for file in &copy.files {
        if file.kind == FileKind::Java {
            let path = copy.path_of(file);
            fs::write(&path, decoded(&fs::read(&path)?))?;
        }
    }
    Ok(())
}

/// In the sandbox, a compiler cannot change a file's mode.
fn make_executable(program: &Path) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    #[cfg(not(unix))]
    let _ = program;
    Ok(())
}

fn compile(words: &[String], folder: &Path, sandbox: &Sandbox) -> Result<(), Problem> {
    run_compiler(words, folder, sandbox).map_err(|message| {
        let (kind, message) = sandbox_failure(sandbox, FailureKind::NotLoaded, message);
        Problem { kind, message }
    })
}

fn run_compiler(words: &[String], folder: &Path, sandbox: &Sandbox) -> Result<(), String> {
    let tool = &words[0];
    which_global(tool).map_err(|_| not_installed(tool))?;
    let mut command = Command::new(tool);
    command.args(&words[1..]).current_dir(folder);
    if tool == "javac" {
        // Only the copy is known to be in UTF-8, so the author's recipe does not say so.
        command.args(["-encoding", "UTF-8"]);
    }
    let cannot_start = |error: io::Error| {
        sandbox.notice(&error);
        format!("{tool} could not start: {error}")
    };
    let compiler = sandbox.contain(&command, Files { builds: true, ..Files::default() })?;
    let run = compiler.new_run().map_err(cannot_start)?;
    let (group, pipes) = ProcessGroup::start_in(&run).map_err(cannot_start)?;
    drop(pipes.stdin);
    let mut stderr = pipes.stderr;
    let read_complaints = move || {
        let mut kept = Vec::new();
        // A failed read only shortens the message. The rest is drained, so that the compiler ends.
        let _ = (&mut stderr).take(KEPT_BYTES).read_to_end(&mut kept);
        let _ = io::copy(&mut stderr, &mut io::sink());
        kept
    };
    let complaints = thread::Builder::new().spawn(read_complaints).map_err(cannot_start)?;
    let status = run.wait_for(LONGEST_BUILD, |pause| group.wait_for_exit(Instant::now() + pause));
    drop(group);
    if let Some(cap) = run.cap() {
        return Err(format!("{tool} {cap}"));
    }

    match status {
        None => Err(format!("{tool} was still compiling it after {} s", LONGEST_BUILD.as_secs())),
        Some(status) if status.success() => Ok(()),
        Some(_) => {
            let complaints = complaints.join().unwrap_or_default();
            let complaints =
                run.with_own_paths(&String::from_utf8_lossy(&complaints)).replace('\t', "    ");
            let lines = complaints.lines().take(SHOWN_LINES).map(|line| safe(&clipped(line, 200)));
            Err(format!("{tool} cannot compile it:\n  {}", join(lines, "\n  ")))
        }
    }
}

/// How to start a program, as its author could do it too.
#[derive(Clone, Default)]
pub(crate) struct Recipe {
    /// The name under which the code must be saved first, if that is not its own.
    pub save_as: Option<String>,
    /// The compiler's command, if there is one.
    pub compile: Vec<String>,
    pub run: Vec<String>,
}
