//! What must be known of a Java file to compile and start it.

#[derive(Default)]
pub(super) struct JavaSource {
    pub package: Option<String>,
    pub public_class: Option<String>,
    pub main_class: Option<String>,
}

impl JavaSource {
    pub fn read(source: &str) -> Self {
        let code = without_comments_and_strings(source);
        let spaced = code.replace('{', " { ").replace('}', " } ").replace('(', " ( ");
        let words: Vec<&str> =
            spaced.split(|c: char| c.is_whitespace() || ";<".contains(c)).collect();
        let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();

        let mut found = Self::default();
        let (mut depth, mut is_public, mut class) = (0, false, None);
        for pair in words.windows(2) {
            match (pair[0], pair[1]) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                ("package", name) if depth == 0 => found.package = Some(name.to_owned()),
                ("public", _) if depth == 0 => is_public = true,
                ("class" | "interface" | "enum" | "record", name) if depth == 0 => {
                    class = Some(name.to_owned());
                    let is_a_name = name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
                    if std::mem::take(&mut is_public) && is_a_name {
                        found.public_class.clone_from(&class);
                    }
                }
                ("void", "main") if depth == 1 => found.main_class.clone_from(&class),
                _ => {}
            }
        }
        found
    }
}

fn without_comments_and_strings(mut rest: &str) -> String {
    let mut code = String::new();
    while let Some(symbol) = rest.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let Some((opening, closing)) = pairs.into_iter().find(|pair| rest.starts_with(pair.0))
        else {
            code.push(symbol);
            rest = &rest[symbol.len_utf8()..];
            continue;
        };
        rest = &rest[opening.len()..];
        while !rest.is_empty() && !rest.starts_with(closing) {
            let mut symbols = rest.chars();
            if symbols.next() == Some('\\') && opening == closing {
                symbols.next();
            }
            rest = symbols.as_str();
        }
        rest = rest.strip_prefix(closing).unwrap_or(rest);
        code.push(' ');
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_of_a_java_file_are_found_past_comments_and_strings() {
        let source = r#"// public class Old {
            package school.nim;
            class Heap { String s = "} \" public class No {"; char c = '{'; }
            /* void main */ public final class Game<T> {
                static class Inner {}
                public static void main(String[] a) {}
            }"#;
        let found = JavaSource::read(source);
        assert_eq!(found.package.as_deref(), Some("school.nim"));
        assert_eq!(found.public_class.as_deref(), Some("Game"));
        assert_eq!(found.main_class.as_deref(), Some("Game"));
    }
}
