//! The fields of audits, of their wrong moves, and of a claim's verdicts.

use crate::core::any_game::Position;
use crate::core::exact::Chance;
use crate::core::game::Move;
use crate::kits::Kit;
use crate::players::Knowledge;
use crate::study::audit::WeighedMove;
use crate::study::compare::Difference;
use crate::study::verify::{StartVerdict, Verification};
use crate::study::{Basis, Finding};
use crate::text::join;
use crate::view::brief;
use crate::view::columns::{Columns, Field};

/// A message of several lines, on one.
fn on_one_line(message: &str) -> String {
    join(message.lines().map(|line| join(line.split_whitespace(), " ")), " | ")
}

pub(crate) fn findings(kit: &dyn Kit) -> Columns<'_, Finding> {
    let setting = kit.setting(kit.starts());
    let mut columns = Columns::<Finding>::with_brief(&brief::FINDINGS);
    columns.add_constant("game", setting.game.name);
    columns.add_text("strategy", |row| &row.label);
    // A console's games begin where it likes.
    let heaps = Field::text(&setting.starts.field);
    columns
        .add("heaps", move |row| if row.played().is_some() { Field::Empty } else { heaps.clone() });
    columns.add_text("seat", |row| &row.seat);
    add_basis(&mut columns, |row| row);
    columns.add_text("verdict", |row| &row.verdict);
    columns.add("start", |row| Some(kit.spell_position(row.losing_game()?.start())));
    columns.add("losing_game", |row| Some(Field::text(kit.spell_game(row.losing_game()?))));
    columns.add("mistake_ply", |row| Some(row.mistake_ply? as u64));
    columns.add("mistakes", |row| Some(row.counts?.with_bad_move));
    columns.add("illegal_moves", |row| Some(row.counts?.with_illegal_move));
    columns.add("worst_case_loss_rate", |row| row.worst_case_loss.as_ref().map(Chance::rate));
    columns.add_fraction("worst_case_loss_fraction", |row| row.worst_case_loss.as_ref());
    columns.add("avoidable_loss_rate", |row| row.avoidable_loss.as_ref().map(Chance::rate));
    columns.add("error", |row| Some(Field::text(on_one_line(&row.error.as_ref()?.to_string()))));
    columns.add_constant_rules(&setting);
    columns.add("read_as", |row| row.read_as.as_ref().map(Field::text));
    columns.add("failure", |row| Some(Field::text(row.error.as_ref()?.failure())));
    columns.add("failure_start", |row| Some(kit.spell_position(row.failure_game()?.start())));
    columns.add("failure_position", |row| {
        Some(kit.spell_position(row.failure_game()?.last_position()?))
    });
    columns.add("failure_game", |row| Some(Field::text(kit.spell_game(row.failure_game()?))));
    columns.add("mode", |row| row.mode.as_ref().map(Field::text));
    columns.add("coverage", |row| row.played()?.coverage);
    columns.add("games", |row| Some(row.played()?.games));
    columns.add("unread_games", |row| Some(row.played()?.unread_games));
    columns
        .add("typed", |row| Some(Field::text(row.played()?.transcript.as_ref()?.typed.join("\n"))));
    columns.add("transcript", |row| Some(Field::text(&row.played()?.transcript.as_ref()?.text)));
    columns.add("missed_wins", |row| Some(row.counts?.with_missed_win));
    columns
}

/// Whether the row is exact, sampled or played, and how it was sampled.
fn add_basis<'a, Row: 'a>(columns: &mut Columns<'a, Row>, of: fn(&Row) -> &Finding) {
    columns.add("method", move |row| match of(row).basis {
        Basis::Chances(knowledge) => Field::text(knowledge),
        Basis::Played(_) => Field::text("played"),
    });
    columns.add("samples", move |row| Some(of(row).sampling()?.samples));
    columns.add("seed", move |row| Some(Field::text(of(row).sampling()?.seed)));
}

pub(crate) fn wrong_moves<'a>(kit: &'a dyn Kit) -> Columns<'a, WeighedMove<'a>> {
    let mut columns = Columns::<WeighedMove>::with_brief(&brief::WRONG_MOVES);
    columns.add_constant("game", kit.about().name);
    columns.add("strategy", |row| Field::text(&row.finding.label));
    columns.add("seat", |row| Field::text(row.finding.seat));
    columns.add("position", |row| kit.spell_position(row.mistake.position));
    columns.add("move", |row| kit.spell_move(row.mistake.position, row.chosen));
    columns.add_text("fault", |row| &row.fault);
    columns.add("better_moves", |row| {
        Field::text(join(kit.spell_moves(row.mistake.position, &row.mistake.better_moves), " "))
    });
    add_basis(&mut columns, |row| row.finding);
    columns.add_constant_rules(&kit.setting(kit.starts()));
    columns.add("mode", |row| row.finding.mode.as_ref().map(Field::text));
    columns.add("chance", |row| row.chance);
    columns.add("cost", WeighedMove::cost);
    columns
}

pub(crate) fn differences(kit: &dyn Kit) -> Columns<'_, Difference> {
    let mut columns = Columns::<Difference>::with_brief(&brief::DIFFERENCES);
    columns.add_constant("game", kit.about().name);
    columns.add_constant("rules", Field::text(kit.spell_rules()));
    columns.add_text("seat", |row| &row.seat);
    columns.add("position", |row| kit.spell_position(row.position));
    for (side, name) in ["a_moves", "b_moves"].into_iter().enumerate() {
        columns
            .add(name, move |row| Field::text(with_chances(kit, row.position, &row.moves[side])));
    }
    columns.add("a_error", |row| row.errors[0]);
    columns.add("b_error", |row| row.errors[1]);
    columns.add("better", |row| row.better.map_or("neither", |side| ["a", "b"][side]));
    columns
}

/// `1 3 7` where they are equally likely, and otherwise `1=0.75 3=0.25`.
fn with_chances(kit: &dyn Kit, position: Position, moves: &[(Move, f64)]) -> String {
    let is_even = moves.iter().all(|(_, chance)| *chance == moves[0].1);
    let spell = |&(chosen, chance): &(Move, f64)| {
        let chosen = kit.spell_move(position, chosen);
        if is_even { chosen.to_string() } else { format!("{chosen}={}", chance as f32) }
    };
    join(moves.iter().map(spell), " ")
}

pub(crate) fn start_verdicts<'a>(
    kit: &'a dyn Kit,
    found: &'a Verification,
) -> Columns<'a, StartVerdict> {
    let mut columns = Columns::<StartVerdict>::with_brief(&brief::CLAIM);
    columns.add_constant("strategy", Field::text(&found.label));
    columns.add("heap", |row| kit.spell_position(row.start));
    columns.add("claimed_can_lose", |row| row.claimed_can_lose);
    columns.add("can_lose", StartVerdict::can_lose);
    columns.add("agrees", StartVerdict::agrees);
    columns.add_method(|_| found.sampling.map_or(Knowledge::Exact, Knowledge::Sampled));
    columns.add_constant("seed", Field::text(found.seed));
    columns.add_constant("games", found.games);
    columns.add("losses_to_dumb", |row| row.losses_to_dumb);
    columns.add("losses_to_smart", |row| row.losses_to_smart);
    columns.add("loss_to_dumb_exact", |row| row.loss_to_dumb.as_ref().map(Chance::rate));
    columns.add_fraction("loss_to_dumb_fraction", |row| row.loss_to_dumb.as_ref());
    columns.add("losing_game", |row| Some(Field::text(kit.spell_game(row.losing_game.as_ref()?))));
    columns.add_constant("rules", Field::text(kit.spell_rules()));
    columns
}
