//! A file, or else standard output.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anstream::StripStream;

use super::progress::PROGRESS;
use crate::os::{OutputFile, WriteError};
use crate::study::Failure;

pub(crate) struct Destination(Option<OutputFile>);

#[derive(Clone, Copy)]
pub(super) enum Content {
    /// Text for people, whose colours are kept only where they are wanted.
    Text,
    Data,
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self, WriteError> {
        match path {
            Some(path) if path != Path::new("-") && path != Path::new("/dev/stdout") => {
                Ok(Self(Some(OutputFile::create(path)?)))
            }
            _ => Ok(Self(None)),
        }
    }

    pub fn write_text(self, text: &str) -> Result<(), Failure> {
        PROGRESS.clear();
        self.write(Content::Text, |out| Ok(out.write_all(text.as_bytes())?))
    }

    /// A reader that closes the pipe has had all that it wanted, so that is no failure.
    pub(super) fn write(
        mut self,
        content: Content,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, self.writer(content));
        let filled = fill(&mut out).and_then(|()| Ok(out.flush()?));
        drop(out);
        match (filled, self.0) {
            (Ok(()), Some(file)) => Ok(OutputFile::commit_all(vec![file])?),
            (Err(Failure::Io(error)), _) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            (Err(Failure::Io(error)), Some(file)) => Err(file.error(error).into()),
            (filled, _) => filled,
        }
    }

    fn writer(&mut self, content: Content) -> Box<dyn Write + '_> {
        match (&mut self.0, content) {
            (Some(file), Content::Text) => Box::new(StripStream::new(file as &mut dyn Write)),
            (Some(file), Content::Data) => Box::new(file),
            // This stream strips colours in a pipe, and switches them on in a Windows console.
            (None, Content::Text) => Box::new(ClearOfProgress::new(anstream::stdout())),
            (None, Content::Data) => Box::new(ClearOfProgress::new(io::stdout())),
        }
    }
}

pub(super) fn print(text: &str) -> Result<(), Failure> {
    Destination(None).write_text(text)
}

/// Standard output, which takes the progress bar off the screen while it writes.
struct ClearOfProgress<W> {
    stdout: W,
    is_terminal: bool,
}

impl<W> ClearOfProgress<W> {
    fn new(stdout: W) -> Self {
        Self { stdout, is_terminal: io::stdout().is_terminal() }
    }
}

impl<W: Write> Write for ClearOfProgress<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            PROGRESS.aside(|| self.stdout.write_all(bytes))?;
        } else {
            self.stdout.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}
