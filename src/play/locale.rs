//! The language that the user's settings ask for.

use crate::text::Language;

pub(crate) fn language_of_locale() -> Language {
    let locale = sys_locale::get_locale().unwrap_or_default().to_lowercase();
    if locale.split(['-', '_']).next() == Some("it") && !translations_are_off() {
        Language::Italian
    } else {
        Language::English
    }
}

/// `LC_ALL=C` asks for untranslated messages, whatever `LANGUAGE` says.
fn translations_are_off() -> bool {
    for variable in ["LC_ALL", "LC_MESSAGES"] {
        let locale = std::env::var(variable).unwrap_or_default();
        if !locale.is_empty() {
            return matches!(locale.split('.').next(), Some("C" | "POSIX"));
        }
    }
    false
}
