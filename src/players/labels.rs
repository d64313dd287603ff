//! Gives each player of a command a label of its own.

use super::error::PlayerError;
use super::source::Source;
use super::spec::Spec;
use crate::core::monitor::Monitor;
use crate::kits::About;
use crate::text::safe;

/// A player that is named twice is listed once. Where two players want the same label, a built-in
/// strategy keeps it, or else the earlier one, and the other gets a number.
pub(crate) fn parse_players(
    game: &About,
    names: &[impl AsRef<str>],
    monitor: &dyn Monitor,
) -> Result<Vec<Spec>, PlayerError> {
    let mut specs: Vec<Spec> = Vec::new();
    for name in names {
        let spec = Spec::parse(game, name.as_ref()).map_err(PlayerError::Input)?;
        if !specs.contains(&spec) {
            note_label_inside_noise(&spec, monitor);
            specs.push(spec);
        }
    }
    for index in 0..specs.len() {
        if must_give_way(&specs, index) {
            let label = numbered(&specs, &specs[index].label);
            let source = safe(&specs[index].source.to_string());
            monitor.note(&format!("{source} is shown as {label}; LABEL= in front names it"));
            specs[index].label = label;
        }
    }
    Ok(specs)
}

/// `noisy:5%:mine=smart` is `smart` with a long label, which may not be what was meant.
fn note_label_inside_noise(spec: &Spec, monitor: &dyn Monitor) {
    let is_noisy = matches!(spec.source, Source::Noisy { .. });
    if !is_noisy && spec.label.to_lowercase().starts_with("noisy:") {
        monitor.note(&format!(
            "{} is only a label here, and adds no noise; for that, write LABEL=noisy:P:STRATEGY",
            spec.label
        ));
    }
}

fn must_give_way(specs: &[Spec], index: usize) -> bool {
    let spec = &specs[index];
    let keeps_the_label = |(place, other): (usize, &Spec)| {
        other.label == spec.label && (place < index || other.is_built_in())
    };
    !spec.is_built_in() && specs.iter().enumerate().any(keeps_the_label)
}

/// The first of `q-2`, `q-3`, … that nobody has.
fn numbered(specs: &[Spec], label: &str) -> String {
    let mut number = 2;
    loop {
        let candidate = format!("{label}-{number}");
        if specs.iter().all(|spec| spec.label != candidate) {
            return candidate;
        }
        number += 1;
    }
}
