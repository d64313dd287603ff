//! The verdict on a Nim claim, with the heaps that matter.

use super::{Grid, paragraph, sample_caveat, verdict};
use crate::output::figures::rarity;
use crate::study::{HeapVerdict, Verification};
use crate::text::{counted, grouped, join};

pub(crate) const MOST_ROWS: usize = 8;

pub(crate) fn verification(found: &Verification) -> String {
    let method = format!(
        "The verdict comes from a search over every reply. As evidence, it played {} from each \
         heap against dumb, and as many against smart (seed {}).",
        counted(found.games, "game"),
        found.seed
    );
    let closing: Vec<String> = found.safe_heaps().into_iter().chain(unseen_losses(found)).collect();
    let closing: String = closing.iter().map(|sentence| paragraph(sentence)).collect();
    let table = table(found, MOST_ROWS);
    let parts =
        [headline(found), paragraph(&method), table, closing, sample_caveat(found.sampling)];
    join(parts.into_iter().filter(|part| !part.is_empty()), "\n")
}

pub(crate) fn headline(found: &Verification) -> String {
    let word = match (found.holds(), found.sampling) {
        (true, None) => "The claim holds:",
        (true, Some(_)) => "The claim holds in this sample:",
        (false, _) => "The claim is refuted:",
    };
    let claim = paragraph(&format!("\"{}.\"", found.claim.about(&found.label)));
    let objections: String = found.objections().iter().map(|it| paragraph(it)).collect();
    format!("{}\n{claim}{objections}", verdict(found.holds(), word))
}

/// The heaps that break the claim, then those that it names.
pub(crate) fn table(found: &Verification, most_rows: usize) -> String {
    let mut rows = found.notable_heaps();
    if rows.is_empty() {
        return String::new();
    }
    rows.sort_by_key(|row| row.agrees());
    let mut grid =
        Grid::new([">heap", ">lost to dumb", ">exact chance", ">lost to smart", "a losing game"]);
    grid.wrap_last_column_only();
    for row in rows.iter().take(most_rows) {
        grid.row([
            format!("{}{}", if row.agrees() { "" } else { "! " }, row.heap),
            grouped(row.losses_to_dumb),
            row.loss_to_dumb.as_ref().map_or("-".to_owned(), |chance| rarity(chance.rate())),
            grouped(row.losses_to_smart),
            match &row.losing_game {
                None => "there is none".to_owned(),
                Some(game) if game.moves().is_empty() => "the last marble".to_owned(),
                Some(game) => game.to_string(),
            },
        ]);
    }
    let mut text = grid.to_string();
    if rows.len() > most_rows {
        text += &format!("  and {} more; the CSV lists every heap\n", rows.len() - most_rows);
    }
    if !found.holds() {
        text += "  ! marks a heap that breaks the claim\n";
    }
    text
}

/// Says where the search found a loss that the games did not show.
pub(crate) fn unseen_losses(found: &Verification) -> Option<String> {
    let is_unseen = |row: &HeapVerdict| row.can_lose() && row.losses_to_dumb == 0;
    let heaps = found.heaps_where(is_unseen)?;
    let first = found.heaps.iter().find(|row| is_unseen(row))?;
    let from = if heaps.is_single() { String::new() } else { format!("from {} ", first.heap) };
    let chance = first.loss_to_dumb.as_ref().map(|it| rarity(it.rate()));
    Some(format!(
        "From {} the games were too few to show a loss to dumb, though one is possible{}.",
        heaps.in_words("and"),
        chance.map(|chance| format!(": {from}its chance is {chance}")).unwrap_or_default()
    ))
}
