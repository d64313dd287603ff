//! The fields of `bench`.

use crate::kits::Kit;
use crate::study::bench::{BenchRow, StrategyKind};
use crate::text::join;
use crate::view::brief;
use crate::view::columns::{Columns, Field};

pub(crate) fn bench_rows(kit: &dyn Kit, seed: u64) -> Columns<'_, BenchRow> {
    let setting = kit.setting(kit.starts());
    let mut columns = Columns::<BenchRow>::with_brief(&brief::BENCH);
    columns.add_constant("game", setting.game.name);
    columns.add_text("strategy", |row| &row.label);
    columns.add_constant("heaps", Field::text(&setting.starts.field));
    columns.add_constant("seed", Field::text(seed));

    columns.add("ns_per_move", |row| Some(rounded(row.figures()?.time.median.value)));
    columns.add("ns_per_move_low", |row| Some(rounded(row.figures()?.time.median.interval?.low)));
    columns.add("ns_per_move_high", |row| Some(rounded(row.figures()?.time.median.interval?.high)));
    columns.add("slowest_ns", |row| Some(rounded(row.figures()?.time.slowest_ns)));
    columns.add("slowest_position", |row| {
        Some(kit.spell_position(row.figures()?.time.slowest_position))
    });
    columns.add("setup_ms", |row| Some(row.figures()?.setup.as_micros() as f64 / 1e3));
    columns.add("moves_timed", |row| Some(row.figures()?.time.moves));
    columns.add("batches", |row| Some(row.figures()?.time.batches));
    columns.add("includes_pipe", |row| Some(row.figures()?.kind == StrategyKind::Bot));

    columns.add("best_move_rate", |row| Some(row.figures()?.best_moves?.rate));
    columns.add("best_move_method", |row| {
        Some(if row.figures()?.best_moves?.is_exact { "exact" } else { "sampled" })
    });
    columns.add("best_move_positions", |row| Some(row.figures()?.best_moves?.positions));
    columns.add("best_move_answers", |row| Some(row.figures()?.best_moves?.answers));
    columns.add("score_v_random", |row| Some(row.figures()?.score?.mean));
    columns.add("score_method", |row| {
        Some(if row.figures()?.score?.games.is_some() { "played" } else { "exact" })
    });
    columns.add("score_games", |row| row.figures()?.score?.games);

    columns.add("error", |row| {
        let message = row.measured.as_ref().err()?.to_string();
        Some(Field::text(join(message.lines().map(str::trim), " | ")))
    });
    columns.add_constant_rules(&setting);
    columns
}

/// To a hundredth of a nanosecond, since further digits are noise.
fn rounded(nanoseconds: f64) -> f64 {
    (nanoseconds * 100.0).round() / 100.0
}
