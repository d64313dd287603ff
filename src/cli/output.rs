//! Where results go, and in what format.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};

use super::arguments::{argument, flags_in};
use super::destination::{Content, Destination};
use super::progress::PROGRESS;
use crate::core::monitor::Monitor;
use crate::core::text::quoted;
use crate::study::{Failure, Sweep};
use crate::text::{Flag, Flags};
use crate::view::{Answerer, DataFormat, DataWriter, Dialect, Page, Pages, Sheet, Whole};

/// The name of the argument `--out`.
pub(super) const OUT: &str = "out";
const HEADING: &str = "Output";

pub(crate) const FORMAT: Flag = Flag::new(
    "format",
    "FORMAT",
    "The form of the results: svg is a chart, and html a page. Without this, the extension of --out decides",
)
.one_of(&["table", "csv", "json", "svg", "html"])
.under(HEADING)
.rare();
pub(crate) const CSV_DIALECT: Flag = Flag::new(
    "csv-dialect",
    "DIALECT",
    "With semicolon, CSV has `;`, decimal commas and a byte-order mark, for spreadsheets set to \
     Italian and most other European languages",
)
.one_of(&["comma", "semicolon"])
.under(HEADING)
.rare();

pub(super) const OPEN: Flag = Flag::switch("open", "Show the page in the browser").under(HEADING);

/// The extensions of files that are neither text nor written by us, and what serves in their place.
const FOREIGN: [(&[&str], &str); 3] = [
    (&["xlsx", "xls", "ods", "parquet"], "spreadsheets open .csv"),
    (
        &["png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps"],
        "a chart is .svg, which documents and browsers take",
    ),
    (
        &["pdf", "doc", "docx", "odt", "pptx"],
        "a browser prints the page .html, and documents take the chart .svg",
    ),
];

/// A chart or a page needs all its rows in memory.
const MOST_PICTURED_ROWS: usize = 200_000;

/// A long table for people is laid out this many rows at a time.
const PAGE_SIZE: usize = 2_000;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
    Svg,
    Html,
}

pub(crate) struct Output {
    destination: Destination,
    format: Format,
    dialect: Dialect,
    /// The file to show in the browser.
    to_open: Option<PathBuf>,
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
    let file = out("FILE", "Write to this file: .csv, .json, a chart as .svg, or a page as .html");
    command.args([argument(&FORMAT), file, argument(&OPEN), argument(&CSV_DIALECT)])
}

pub(super) fn dialect(flags: &Flags) -> Result<Dialect, String> {
    Ok(flags.choice(CSV_DIALECT, &[Dialect::Comma, Dialect::Semicolon])?.unwrap_or_default())
}

impl Output {
    /// `usual` is the format where no argument says otherwise.
    pub(super) fn open(matches: &ArgMatches, usual: Format) -> Result<Self, Failure> {
        let flags = flags_in(matches, &[FORMAT, CSV_DIALECT, OPEN]);
        Self::new(&flags, matches.get_one::<PathBuf>(OUT).map(PathBuf::as_path), usual)
    }

    pub fn new(flags: &Flags, path: Option<&Path>, usual: Format) -> Result<Self, Failure> {
        let format = format(flags, path, usual)?;
        let to_open = path.filter(|path| {
            flags.has(OPEN)
                && *path != Path::new("-")
                && [Format::Svg, Format::Html].contains(&format)
        });
        if flags.has(OPEN) && to_open.is_none() {
            return Err("--open shows a page or a chart; give --out FILE.html or FILE.svg"
                .to_owned()
                .into());
        }
        Ok(Self {
            format,
            dialect: dialect(flags)?,
            to_open: to_open.map(Path::to_owned),
            destination: Destination::open(path)?,
        })
    }

    /// Writes the rows of each combination, which `answer` gives.
    pub(super) fn write_sweep(self, sweep: &Sweep, answer: Answerer) -> Result<(), Failure> {
        if let Format::Svg | Format::Html = self.format {
            return self.write_whole(&Whole::of_sweep(
                sweep,
                &*PROGRESS,
                MOST_PICTURED_ROWS,
                answer,
            )?);
        }
        self.write(|pages| pages.of_sweep(sweep, &*PROGRESS, answer))
    }

    /// Writes the pages that `fill` makes. Text, CSV and JSON go out as they come.
    pub(super) fn write(
        self,
        fill: impl FnOnce(&mut Pages) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let format = match self.format {
            Format::Csv => DataFormat::Csv(self.dialect),
            Format::Json => DataFormat::Json,
            Format::Svg | Format::Html => {
                return self.write_whole(&Whole::of_pages(Sheet::new(), MOST_PICTURED_ROWS, fill)?);
            }
            Format::Table => {
                return self.destination.write(Content::Text, |out| {
                    let mut gap = "";
                    let show = &mut |page: Page| {
                        write!(out, "{gap}{}", (page.text)())?;
                        gap = "\n";
                        Ok(())
                    };
                    fill(&mut Pages { size: PAGE_SIZE, show })
                });
            }
        };
        self.destination.write(Content::Data, |out| {
            let mut writer = DataWriter::new(out, format);
            let show = &mut |page: Page| Ok(writer.write_page(page)?);
            fill(&mut Pages { size: PAGE_SIZE, show })?;
            Ok(writer.finish()?)
        })
    }

    pub fn write_whole(self, whole: &Whole) -> Result<(), Failure> {
        let text = match self.format {
            Format::Html => whole.html()?,
            Format::Svg => whole.svg()?.ok_or_else(|| {
                "this result has nothing to draw; .html gives its table as a page".to_owned()
            })?,
            Format::Table | Format::Csv | Format::Json => {
                return self.write(|pages| pages.of_whole(whole));
            }
        };
        self.destination.write(Content::Data, |out| Ok(out.write_all(text.as_bytes())?))?;
        if let Some(file) = &self.to_open {
            show_in_browser(file);
        }
        Ok(())
    }
}

/// The page is written, so a machine with no browser is worth only a note.
pub(super) fn show_in_browser(file: &Path) {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    if let Err(error) = opener::open_browser(&file) {
        PROGRESS.note(&format!(
            "no browser could be started for {}: {error}",
            quoted(&file.display().to_string())
        ));
    }
}

/// In lower case.
pub(super) fn extension(path: Option<&Path>) -> String {
    path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase()
}

fn format(flags: &Flags, path: Option<&Path>, usual: Format) -> Result<Format, String> {
    let extension = extension(path).replace("html", "htm").replace("htm", "html");
    let formats = [Format::Table, Format::Csv, Format::Json, Format::Svg, Format::Html];
    let by_extension = formats.into_iter().find(|format| format.to_string() == extension);
    if let Some(format) = flags.choice(FORMAT, &formats)?.or(by_extension) {
        return Ok(format);
    }
    if let Some((_, instead)) =
        FOREIGN.iter().find(|(extensions, _)| extensions.contains(&extension.as_str()))
    {
        return Err(format!("--out cannot write .{extension}; {instead}"));
    }

    let format = if flags.has(CSV_DIALECT) { Format::Csv } else { usual };
    if !["", "txt"].contains(&extension.as_str()) {
        let written = if format == Format::Csv { "CSV" } else { "a plain-text table for people" };
        PROGRESS.note(&format!(
            "{} names no format of this command, so the file holds {written}; the formats are \
             .txt, .csv, .json, .svg and .html",
            quoted(&format!(".{extension}"))
        ));
    }
    Ok(format)
}
