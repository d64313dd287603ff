//! What the reader has to say about a file: an error, or a note.

#[derive(Debug)]
pub(super) struct Remark {
    pub line: Option<usize>,
    pub text: String,
}

impl Remark {
    pub fn on_line(line: usize, text: impl Into<String>) -> Self {
        Self { line: Some(line), text: text.into() }
    }

    pub fn on_file(text: impl Into<String>) -> Self {
        Self { line: None, text: text.into() }
    }

    /// The whole message, which begins with the file's name and the line.
    pub fn message(self, file_name: &str) -> String {
        match self.line {
            Some(line) => format!("{file_name} line {line}: {}", self.text),
            None => format!("{file_name}: {}", self.text),
        }
    }
}
