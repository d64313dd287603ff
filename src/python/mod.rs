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
mod options;
mod players;
mod position;
mod rows;
mod studies;
mod weights;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

use self::options::{GameArgument, Options};
use self::rows::Rows;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<position::Position>()?;
    module.add_function(wrap_pyfunction!(check_game, module)?)?;
    module.add_function(wrap_pyfunction!(run_study, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}

/// Raises `InputError` if there is no such game.
#[pyfunction]
fn check_game(py: Python<'_>, game: GameArgument) -> PyResult<()> {
    game.check().map_err(|failure| failure.into_exception(py))
}

/// Runs the study with this name, and gives its rows.
#[pyfunction]
fn run_study(
    name: &str,
    game: GameArgument,
    options: Options,
    host: &Bound<'_, PyAny>,
) -> PyResult<Rows> {
    let (name, threads) = (name.to_owned(), options.threads());
    let threads = threads.map_err(|failure| failure.into_exception(host.py()))?;
    caller::run_on_threads(host, threads, move || studies::run(&name, &game, &options))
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
