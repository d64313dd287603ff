//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes a country's domain as a hint. With a Western one it prefers Windows-1252, in
/// which a few accented names could as well be Czech or Latvian.
const WESTERN_EUROPE: &[u8] = b"it";

/// The text, in the encoding that its byte-order mark names, or else in the likeliest one.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(bytes);
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn one_name_is_enough_to_tell_the_encoding() {
        for (name, encoding) in [
            ("Hélène", UTF_8),
            ("Hélène", WINDOWS_1252),
            ("Anaïs", WINDOWS_1252),
            ("Calì", WINDOWS_1252),
            ("Иван Петров", WINDOWS_1251),
            ("王小明", GBK),
        ] {
            let row = format!("{name};class/{name}.csv\r\n");
            assert_eq!(decoded(&encoding.encode(&row).0), row);
        }
    }
}
