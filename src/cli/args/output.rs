//! Where results go, and in what format.

use std::path::PathBuf;

use clap::ValueEnum;

use crate::cli::destination::Destination;
use crate::cli::exit::Failure;
use crate::cli::progress::PROGRESS;
use crate::cli::writer::ResultWriter;
use crate::core::monitor::Monitor;
use crate::text::quoted;
use crate::view::{DataFormat, Dialect};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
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
pub(crate) struct DialectArg {
    /// With semicolon, CSV has `;`, decimal commas and a byte-order mark, for spreadsheets set to
    /// Italian and most other European languages
    #[arg(long, value_name = "DIALECT", ignore_case = true, help_heading = "Output")]
    csv_dialect: Option<CsvDialect>,
}

#[derive(clap::Args)]
pub(crate) struct OutputArgs {
    /// The form of the results. Without this, the extension of --out decides
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// Write to this file, which is replaced whole or not at all
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(super) out: Option<PathBuf>,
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
    /// `usual` is the format where no argument says otherwise.
    pub fn open(&self, usual: Format) -> Result<ResultWriter, Failure> {
        let data = match self.format(usual)? {
            Format::Table => None,
            Format::Csv => Some(DataFormat::Csv(self.dialect.get())),
            Format::Json => Some(DataFormat::Json),
        };
        Ok(ResultWriter::new(Destination::open(self.out.as_deref())?, data))
    }

    fn format(&self, usual: Format) -> Result<Format, Failure> {
        let extension = self.extension();
        if ["xlsx", "xls", "ods"].contains(&extension.as_str()) {
            let refusal = format!("--out cannot write .{extension}; spreadsheets open .csv");
            return Err(Failure::Usage(refusal));
        }
        if let Some(format) = self.format {
            return Ok(format);
        }
        if let Ok(format) = Format::from_str(&extension, true) {
            return Ok(format);
        }
        let format = if self.dialect.csv_dialect.is_some() { Format::Csv } else { usual };
        if !["", "txt"].contains(&extension.as_str()) {
            let written =
                if format == Format::Csv { "CSV" } else { "a plain-text table for people" };
            PROGRESS.note(&format!(
                "{} names no format of this command, so the file holds {written}; the formats are \
                 .txt, .csv and .json",
                quoted(&format!(".{extension}"))
            ));
        }
        Ok(format)
    }

    /// In lower case, and empty if there is none.
    fn extension(&self) -> String {
        match self.out.as_ref().and_then(|path| path.extension()) {
            Some(extension) => extension.to_string_lossy().to_lowercase(),
            None => String::new(),
        }
    }
}
