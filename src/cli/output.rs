//! Where results go, and in what format.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};

use super::arguments::{argument, flags_in};
use super::destination::{Content, Destination};
use super::progress::PROGRESS;
use crate::core::monitor::Monitor;
use crate::core::text::quoted;
use crate::study::Failure;
use crate::text::{Flag, Flags};
use crate::view::{DataFormat, DataWriter, Dialect, Page, Pages};

/// The name of the argument `--out`.
pub(super) const OUT: &str = "out";
const HEADING: &str = "Output";

const FORMAT: Flag = Flag::new(
    "format",
    "FORMAT",
    "The form of the results. Without this, the extension of --out decides",
)
.one_of(&["table", "csv", "json"])
.under(HEADING)
.rare();
pub(super) const CSV_DIALECT: Flag = Flag::new(
    "csv-dialect",
    "DIALECT",
    "With semicolon, CSV has `;`, decimal commas and a byte-order mark, for spreadsheets set to \
     Italian and most other European languages",
)
.one_of(&["comma", "semicolon"])
.under(HEADING)
.rare();

/// A long table for people is laid out this many rows at a time.
const PAGE_SIZE: usize = 2_000;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Format {
    Table,
    Csv,
    Json,
}

pub(super) struct Output {
    destination: Destination,
    /// `None` for a table for people.
    data: Option<DataFormat>,
}

/// The argument `--out`, whose value is a `FILE` or a `DIR`.
pub(super) fn out(value: &'static str, help: &'static str) -> Arg {
    Arg::new(OUT)
        .long(OUT)
        .value_name(value)
        .help(help)
        .help_heading(HEADING)
        .value_parser(clap::value_parser!(PathBuf))
}

pub(super) fn with_output(command: clap::Command) -> clap::Command {
    let file = out("FILE", "Write to this file, which is replaced whole or not at all");
    command.args([argument(&FORMAT), file, argument(&CSV_DIALECT)])
}

pub(super) fn dialect(flags: &Flags) -> Result<Dialect, String> {
    Ok(flags.choice(CSV_DIALECT, &[Dialect::Comma, Dialect::Semicolon])?.unwrap_or_default())
}

impl Output {
    /// `usual` is the format where no argument says otherwise.
    pub fn open(matches: &ArgMatches, usual: Format) -> Result<Self, Failure> {
        let flags = flags_in(matches, &[FORMAT, CSV_DIALECT]);
        let path = matches.get_one::<PathBuf>(OUT).map(PathBuf::as_path);
        let data = match format(&flags, path, usual)? {
            Format::Table => None,
            Format::Csv => Some(DataFormat::Csv(dialect(&flags)?)),
            Format::Json => Some(DataFormat::Json),
        };
        Ok(Self { destination: Destination::open(path)?, data })
    }

    /// Writes the pages that `fill` makes.
    pub fn write(
        self,
        fill: impl FnOnce(&mut Pages) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(format) = self.data else {
            return self.destination.write(Content::Text, |out| {
                let mut gap = "";
                let show = &mut |page: Page| {
                    write!(out, "{gap}{}", (page.text)())?;
                    gap = "\n";
                    Ok(())
                };
                fill(&mut Pages { size: PAGE_SIZE, show })
            });
        };
        self.destination.write(Content::Data, |out| {
            let mut writer = DataWriter::new(out, format);
            let show = &mut |page: Page| Ok(writer.write(page.header, page.rows)?);
            fill(&mut Pages { size: PAGE_SIZE, show })?;
            Ok(writer.finish()?)
        })
    }
}

fn format(flags: &Flags, path: Option<&Path>, usual: Format) -> Result<Format, String> {
    let extension =
        path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase();
    if ["xlsx", "xls", "ods"].contains(&extension.as_str()) {
        return Err(format!("--out cannot write .{extension}; spreadsheets open .csv"));
    }
    let formats = [Format::Table, Format::Csv, Format::Json];
    let by_extension = formats.into_iter().find(|format| format.to_string() == extension);
    if let Some(format) = flags.choice(FORMAT, &formats)?.or(by_extension) {
        return Ok(format);
    }

    let format = if flags.has(CSV_DIALECT) { Format::Csv } else { usual };
    if !["", "txt"].contains(&extension.as_str()) {
        let written = if format == Format::Csv { "CSV" } else { "a plain-text table for people" };
        PROGRESS.note(&format!(
            "{} names no format of this command, so the file holds {written}; the formats are \
             .txt, .csv and .json",
            quoted(&format!(".{extension}"))
        ));
    }
    Ok(format)
}
