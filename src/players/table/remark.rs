//! What the reader has to say about a file: an error, or a note.

#[derive(Clone, Debug)]
pub(super) struct Remark {
    pub line: Option<usize>,
    pub text: String,
    /// The modules to import, and Python that converts the file whose name is in `source`.
    python: Option<(&'static str, String)>,
}

impl Remark {
    pub fn on_line(line: usize, text: impl Into<String>) -> Self {
        Self { line: Some(line), text: text.into(), python: None }
    }

    pub fn on_file(text: impl Into<String>) -> Self {
        Self { line: None, text: text.into(), python: None }
    }

    pub fn with_python(self, modules: &'static str, code: &str) -> Self {
        Self { python: Some((modules, code.to_owned())), ..self }
    }

    /// The whole message, which begins with the file's name and the line.
    pub fn message(self, file_name: &str) -> String {
        let sentence = match self.line {
            Some(line) => format!("{file_name} line {line}: {}", self.text),
            None => format!("{file_name}: {}", self.text),
        };
        let Some((modules, code)) = self.python else { return sentence };
        // A JSON string is a Python string too. The code is not indented, so that it can be pasted.
        let source = serde_json::Value::from(file_name);
        format!("{sentence}:\n\nimport {modules}\nsource = {source}\n{code}")
    }
}
