//! The rooms of `src/` import only from those below them, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

/// From the lowest up.
const ROOMS: [&str; 12] = [
    "core", "text", "os", "kits", "players", "study", "view", "play", "report", "grade", "cli",
    "python",
];

fn assert_imports_none_of(path: &Path, higher_rooms: &[&str]) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            assert_imports_none_of(&entry.unwrap().path(), higher_rooms);
        }
        return;
    }
    let source = fs::read_to_string(path).unwrap();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for room in higher_rooms {
            assert!(!line.contains(&format!("crate::{room}::")), "{}: {line}", path.display());
        }
    }
}

#[test]
fn no_room_imports_from_a_higher_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&source).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), ROOMS.len());
    for (floor, room) in ROOMS.iter().enumerate() {
        assert_imports_none_of(&source.join(room), &ROOMS[floor + 1..]);
    }
}
