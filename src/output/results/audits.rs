//! The fields of audits, of their wrong moves, and of a claim's verdicts.

use crate::exact::{Audit, Chance, Fault, Mistake};
use crate::game::{Game, Move, Record};
use crate::kits::Kit;
use crate::output::columns::Columns;
use crate::output::field::Field;
use crate::study::{Finding, StartVerdict, Verification};
use crate::text::join;

/// One wrong move that an audit found.
pub(crate) struct WrongMove<'a, G: Game> {
    pub finding: &'a Finding<G>,
    pub mistake: &'a Mistake<G>,
    pub chosen: Move,
    pub fault: Fault,
}

impl<'a, G: Game> WrongMove<'a, G> {
    pub fn all_of(finding: &'a Finding<G>) -> impl Iterator<Item = Self> {
        let mistakes = finding.audit.iter().flat_map(|audit| &audit.mistakes);
        mistakes.flat_map(move |mistake| {
            let moves = mistake.wrong_moves.iter();
            moves.map(move |&(chosen, fault)| Self { finding, mistake, chosen, fault })
        })
    }
}

fn audit<G: Game>(finding: &Finding<G>) -> Option<&Audit<G>> {
    finding.audit.as_ref().ok()
}

fn losing_game<G: Game>(finding: &Finding<G>) -> Option<&Record<G>> {
    audit(finding)?.losing_game.as_ref()
}

/// A message of several lines, on one.
fn on_one_line(message: &str) -> String {
    join(message.lines().map(|line| join(line.split_whitespace(), " ")), " | ")
}

pub(crate) fn findings<G: Game>(kit: &dyn Kit<G>) -> Columns<'_, Finding<G>> {
    let setting = kit.setting(kit.starts());
    let mut columns = Columns::<Finding<G>>::new();
    columns.add_constant("game", setting.game.name);
    columns.add_text("strategy", |row| &row.label);
    columns.add_constant("heaps", Field::text(&setting.starts.field));
    columns.add_text("seat", |row| &row.seat);
    columns.add_sampling(|row| row.sampling);
    columns.add("verdict", |row| Field::text(row.verdict()));
    columns.add("start", |row| Some(kit.spell_position(losing_game(row)?.start())));
    columns.add("losing_game", |row| Some(Field::text(kit.spell_game(losing_game(row)?))));
    columns.add("mistake_ply", |row| Some(audit(row)?.mistake_ply? as u64));
    columns.add("mistakes", |row| Some(audit(row)?.positions_with_bad_move()));
    columns.add("illegal_moves", |row| Some(audit(row)?.positions_with_illegal_move()));
    columns.add("worst_case_loss_rate", |row| Some(audit(row)?.worst_case_loss.rate()));
    columns.add_fraction("worst_case_loss_fraction", |row| Some(&audit(row)?.worst_case_loss));
    columns.add("avoidable_loss_rate", |row| Some(audit(row)?.avoidable_loss.as_ref()?.rate()));
    columns.add("error", |row| Some(Field::text(on_one_line(&row.error()?.to_string()))));
    columns.add_constant_rules(&setting);
    columns.add("read_as", |row| row.read_as.as_ref().map(Field::text));
    columns.add("failure", |row| Some(Field::text(row.error()?.failure())));
    columns
        .add("failure_start", |row| Some(kit.spell_position(row.failure_game.as_ref()?.start())));
    columns.add("failure_position", |row| {
        Some(kit.spell_position(row.failure_game.as_ref()?.last_position()?))
    });
    columns
        .add("failure_game", |row| Some(Field::text(kit.spell_game(row.failure_game.as_ref()?))));
    columns
}

pub(crate) fn wrong_moves<'a, G: Game>(kit: &'a dyn Kit<G>) -> Columns<'a, WrongMove<'a, G>> {
    let mut columns = Columns::<WrongMove<G>>::new();
    columns.add_constant("game", kit.about().name);
    columns.add_text("strategy", |row| &row.finding.label);
    columns.add_text("seat", |row| &row.finding.seat);
    columns.add("position", |row| kit.spell_position(row.mistake.position));
    columns.add("move", |row| kit.spell_move(row.mistake.position, row.chosen));
    columns.add_text("fault", |row| &row.fault);
    columns.add("better_moves", |row| {
        Field::text(join(kit.spell_moves(row.mistake.position, &row.mistake.better_moves), " "))
    });
    columns.add_sampling(|row| row.finding.sampling);
    columns.add_constant_rules(&kit.setting(kit.starts()));
    columns
}

pub(crate) fn start_verdicts<'a, G: Game>(
    kit: &'a dyn Kit<G>,
    found: &'a Verification<G>,
) -> Columns<'a, StartVerdict<G>> {
    let mut columns = Columns::<StartVerdict<G>>::new();
    columns.add_constant("strategy", Field::text(&found.label));
    columns.add("heap", |row| kit.spell_position(row.start));
    columns.add("claimed_can_lose", |row| row.claimed_can_lose);
    columns.add("can_lose", StartVerdict::can_lose);
    columns.add("agrees", StartVerdict::agrees);
    columns.add_method(|_| found.sampling);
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
