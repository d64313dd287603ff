//! `nimtris._native`, the extension module of the Python package.
//!
//! A study runs on threads of its own, which never touch Python. The thread that called it stays
//! free to call the user's functions, show progress and notice Ctrl-C. A [`link::Link`] joins the
//! two sides.

mod answer;
mod callable;
mod caller;
mod failure;
mod link;
mod position;
mod request;
mod rows;
mod weights;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

use self::failure::Trouble;
use self::link::Link;
use self::request::{Given, Texts, given, help_of, study_called};
use self::rows::Answered;
use crate::core::monitor::Silent;
use crate::kits::{game_called, rule_flags};
use crate::text::Flag;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    // An embedded Python may have no executable.
    if let Ok(path) = module.py().import("sys")?.getattr("executable")?.extract() {
        crate::players::set_usual_python(path);
    }
    module.add_class::<position::PyPosition>()?;
    module.add_class::<Answered>()?;
    module.add_function(wrap_pyfunction!(position_of, module)?)?;
    module.add_function(wrap_pyfunction!(check_game, module)?)?;
    module.add_function(wrap_pyfunction!(flags_of, module)?)?;
    module.add_function(wrap_pyfunction!(run_study, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}

/// Raises `InputError` if there is no such game, or its rules are wrong.
#[pyfunction]
fn check_game(py: Python<'_>, game: &str, flags: Texts) -> PyResult<()> {
    let kit = game_called(game).and_then(|game| game.kit(&given(&rule_flags(), &flags), &Silent));
    kit.map(drop).map_err(|why| Trouble::Input(why).into_exception(py))
}

/// The position that is spelt so, or with no text the only start.
#[pyfunction]
fn position_of(
    py: Python<'_>,
    game: &str,
    flags: Texts,
    text: Option<&str>,
) -> PyResult<position::PyPosition> {
    let kit = game_called(game).and_then(|game| game.kit(&given(&rule_flags(), &flags), &Silent));
    let found = kit.and_then(|kit| match (text, kit.starts().positions()) {
        (Some(text), _) => kit.read_position(text),
        (None, &[start]) => Ok(start),
        (None, _) => Err(format!(
            "this game has several starts; name one, as in game.position({})",
            kit.largest_start()
        )),
    });
    found.map(position::PyPosition).map_err(|why| Trouble::Input(why).into_exception(py))
}

/// Each flag of the study with this name: its name, whether it is a switch, and its help.
#[pyfunction]
fn flags_of(py: Python<'_>, study: &str) -> PyResult<Vec<(&'static str, bool, String)>> {
    let study = study_called(study).map_err(|why| Trouble::Input(why).into_exception(py))?;
    let describe = |flag: &Flag| (flag.name, flag.value.is_none(), help_of(flag));
    Ok(study.all_flags().iter().map(describe).collect())
}

/// Runs the study with this name, and gives its rows. A seat that was not named is `None`.
#[pyfunction]
fn run_study(
    study: &str,
    game: &str,
    flags: Texts,
    varied: Vec<(String, request::Values)>,
    players: Vec<Option<Given>>,
    host: &Bound<'_, PyAny>,
) -> PyResult<Answered> {
    let (link, receiver) = Link::new();
    let request = request::request(study, game, &flags, varied, &players, &link);
    let request = request.map_err(|failure| Trouble::from(failure).into_exception(host.py()))?;
    caller::run_on_threads(host, request, link, receiver)
}

/// Runs the `nimtris` command, and gives its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = crate::cli::run_with_arguments(&arguments);
        // A Rust program does this as it ends. There is nowhere left to report a failure.
        let _ = std::io::stdout().flush();
        status
    })
}
