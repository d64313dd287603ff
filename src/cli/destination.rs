//! Where results go, and in what format.

use std::borrow::Borrow;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;

use super::exit::{Failure, Status};
use super::progress::PROGRESS;
use crate::output::{Columns, DataFormat, Dialect, write_rows};
use crate::players::{PlayerError, Roster, Spec};
use crate::system::{OutputFile, WriteError};

/// A long table for people is laid out this many rows at a time, so that memory stays bounded.
const PAGE: usize = 2_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Table,
    Csv,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum CsvDialect {
    Comma,
    Semicolon,
}

#[derive(clap::Args)]
pub(super) struct DialectArg {
    /// With semicolon, CSV has `;`, decimal commas and a byte-order mark, for spreadsheets set to
    /// Italian and most other European languages
    #[arg(long, value_name = "DIALECT", ignore_case = true, help_heading = "Output")]
    csv_dialect: Option<CsvDialect>,
}

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    /// The form of the results. Without this, the extension of --out decides
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write to this file, which is replaced whole or not at all
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    #[command(flatten)]
    dialect: DialectArg,
}

impl DialectArg {
    pub fn get(&self) -> Dialect {
        match self.csv_dialect {
            Some(CsvDialect::Semicolon) => Dialect::Semicolon,
            Some(CsvDialect::Comma) | None => Dialect::Comma,
        }
    }
}

impl OutputArgs {
    /// The players of these names, none of which the results may replace.
    pub fn players<G: Roster>(&self, names: &[impl AsRef<str>]) -> Result<Vec<Spec<G>>, Failure> {
        let specs = Spec::parse_all(names, &*PROGRESS)?;
        match specs.iter().find(|spec| self.out.as_ref().is_some_and(|out| spec.uses(out))) {
            Some(Spec { label, .. }) => Err(Failure::Usage(format!(
                "--out names a file of the strategy '{label}', and would replace it; choose another"
            ))),
            None => Ok(specs),
        }
    }

    pub fn open(&self, default: Format) -> Result<Results, Failure> {
        let extension = self.out.as_deref().and_then(Path::extension).and_then(|it| it.to_str());
        if let Some(workbook) =
            extension.filter(|it| ["xlsx", "xls", "ods"].contains(&&*it.to_lowercase()))
        {
            return Err(Failure::Usage(format!(
                "--out cannot write .{workbook}; spreadsheets open .csv"
            )));
        }
        let by_extension = extension.and_then(|it| Format::from_str(it, true).ok());
        let by_dialect = self.dialect.csv_dialect.map(|_| Format::Csv);
        let data = match self.format.or(by_extension).or(by_dialect).unwrap_or(default) {
            Format::Table => None,
            Format::Csv => Some(DataFormat::Csv(self.dialect.get())),
            Format::Json => Some(DataFormat::Json),
        };
        Ok(Results { destination: Destination::open(self.out.as_deref())?, data })
    }
}

/// A file, or else standard output.
pub(super) struct Destination(Option<OutputFile>);

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self, WriteError> {
        let path = path.filter(|&it| it != Path::new("-") && it != Path::new("/dev/stdout"));
        path.map(OutputFile::create).transpose().map(Self)
    }

    pub fn write_text(self, text: &str) -> Result<Status, Failure> {
        PROGRESS.clear();
        let paint = self.painter();
        self.write(|out| Ok(out.write_all(paint(text).as_bytes())?))
    }

    /// Keeps a text's colours only where they are wanted.
    fn painter(&self) -> fn(&str) -> String {
        match (&self.0, AutoStream::choice(&io::stdout())) {
            (Some(_), _) | (_, ColorChoice::Never) => |text| strip_str(text).to_string(),
            _ => str::to_owned,
        }
    }

    /// A reader that closes the pipe has had all that it wanted, so that is no failure.
    fn write(
        mut self,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<Status, Failure> {
        let mut stdout = Stdout { is_terminal: io::stdout().is_terminal() };
        let target: &mut dyn Write = self.0.as_mut().map_or(&mut stdout, |file| file);
        let mut buffered = BufWriter::with_capacity(1 << 16, target);
        let filled = fill(&mut buffered).and_then(|()| Ok(buffered.flush()?));
        drop(buffered);
        match (filled, self.0) {
            (Err(Failure::Io(error)), _) if error.kind() == ErrorKind::BrokenPipe => {}
            (Err(Failure::Io(error)), Some(file)) => return Err(file.error(error).into()),
            (Err(failure), _) => return Err(failure),
            (Ok(()), Some(file)) => OutputFile::commit_all(&[file])?,
            (Ok(()), None) => {}
        }
        Ok(Status::Done)
    }
}

pub(super) fn print(text: &str) -> Result<Status, Failure> {
    Destination(None).write_text(text)
}

/// Standard output, kept clear of the progress bar.
struct Stdout {
    is_terminal: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let write = || io::stdout().write_all(bytes).map(|()| bytes.len());
        if self.is_terminal { PROGRESS.aside(write) } else { write() }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// An open destination for a command's rows.
pub(super) struct Results {
    destination: Destination,
    /// `None` for a table for people.
    data: Option<DataFormat>,
}

impl Results {
    /// Writes the rows, or what `view` makes for people.
    pub fn write<T>(
        self,
        columns: &Columns<T>,
        rows: &[T],
        view: impl FnOnce() -> String,
    ) -> Result<Status, Failure> {
        match self.data {
            None => self.destination.write_text(&view()),
            Some(format) => self.write_data(format, columns, rows.iter().map(Ok)),
        }
    }

    /// As [`write`](Self::write), for more rows than memory should hold.
    pub fn stream<T>(
        self,
        columns: &Columns<T>,
        mut rows: impl Iterator<Item = Result<T, PlayerError>>,
        view: impl Fn(&[T]) -> String,
    ) -> Result<Status, Failure> {
        if let Some(format) = self.data {
            return self.write_data(format, columns, rows);
        }
        let paint = self.destination.painter();
        self.destination.write(|out| {
            let mut next_page = || rows.by_ref().take(PAGE).collect::<Result<Vec<T>, _>>();
            out.write_all(paint(&view(&next_page()?)).as_bytes())?;
            while let page @ [_, ..] = &next_page()?[..] {
                write!(out, "\n{}", paint(&view(page)))?;
            }
            Ok(())
        })
    }

    fn write_data<T>(
        self,
        format: DataFormat,
        columns: &Columns<T>,
        rows: impl Iterator<Item = Result<impl Borrow<T>, PlayerError>>,
    ) -> Result<Status, Failure> {
        let rows = rows.map(|row| row.map_err(Failure::from));
        self.destination.write(|out| write_rows(out, format, columns, rows))
    }
}
