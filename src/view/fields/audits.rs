//! The fields of audits, of their wrong moves, and of a claim's verdicts.

use crate::core::exact::{Chance, Fault, Mistake};
use crate::core::game::{Game, Move};
use crate::kits::Kit;
use crate::study::{AuditRow, Finding, StartVerdict, Verification};
use crate::text::join;
use crate::view::columns::Columns;
use crate::view::field::Field;

/// One wrong move that an audit found.
pub(crate) struct WrongMove<'a, G: Game> {
    pub finding: AuditRow<'a, G>,
    pub mistake: &'a Mistake<G>,
    pub chosen: Move,
    pub fault: Fault,
}

impl<'a, G: Game> WrongMove<'a, G> {
    pub fn all_of(finding: AuditRow<'a, G>) -> impl Iterator<Item = Self> {
        finding.mistakes().iter().flat_map(move |mistake| {
            let moves = mistake.wrong_moves.iter();
            moves.map(move |&(chosen, fault)| Self { finding, mistake, chosen, fault })
        })
    }
}

/// A message of several lines, on one.
fn on_one_line(message: &str) -> String {
    join(message.lines().map(|line| join(line.split_whitespace(), " ")), " | ")
}

/// For audits of strategies alone.
pub(crate) fn findings<G: Game>(kit: &dyn Kit<G>) -> Columns<'_, Finding<G>> {
    audit_columns(kit, |finding| AuditRow::Strategy(finding))
}

pub(crate) fn audit_rows<'a, G: Game>(kit: &'a dyn Kit<G>) -> Columns<'a, AuditRow<'a, G>> {
    audit_columns(kit, |row| *row)
}

fn audit_columns<'a, G: Game, Row: 'a>(
    kit: &'a dyn Kit<G>,
    of: fn(&Row) -> AuditRow<'_, G>,
) -> Columns<'a, Row> {
    let setting = kit.setting(kit.starts());
    let mut columns = Columns::<Row>::new();
    columns.add_constant("game", setting.game.name);
    columns.add("strategy", move |row| Field::text(of(row).label()));
    // A console's games begin where it likes.
    let heaps = Field::text(&setting.starts.field);
    columns.add("heaps", move |row| of(row).strategy().map(|_| heaps.clone()));
    columns.add("seat", move |row| Field::text(of(row).seat()));
    add_method(&mut columns, of);
    columns.add("verdict", move |row| Field::text(of(row).verdict()));
    columns.add("start", move |row| Some(kit.spell_position(of(row).losing_game()?.start())));
    columns
        .add("losing_game", move |row| Some(Field::text(kit.spell_game(of(row).losing_game()?))));
    columns.add("mistake_ply", move |row| Some(of(row).mistake_ply()? as u64));
    columns.add("mistakes", move |row| Some(of(row).mistake_counts()?.0));
    columns.add("illegal_moves", move |row| Some(of(row).mistake_counts()?.1));
    columns.add("worst_case_loss_rate", move |row| Some(of(row).audit()?.worst_case_loss.rate()));
    columns.add_fraction("worst_case_loss_fraction", move |row| {
        Some(&of(row).audit()?.worst_case_loss)
    });
    columns.add("avoidable_loss_rate", move |row| {
        Some(of(row).audit()?.avoidable_loss.as_ref()?.rate())
    });
    columns.add("error", move |row| Some(Field::text(on_one_line(&of(row).error()?.to_string()))));
    columns.add_constant_rules(&setting);
    columns.add("read_as", move |row| of(row).read_as().map(Field::text));
    columns.add("failure", move |row| Some(Field::text(of(row).error()?.failure())));
    columns
        .add("failure_start", move |row| Some(kit.spell_position(of(row).failure_game()?.start())));
    columns.add("failure_position", move |row| {
        Some(kit.spell_position(of(row).failure_game()?.last_position()?))
    });
    columns
        .add("failure_game", move |row| Some(Field::text(kit.spell_game(of(row).failure_game()?))));
    columns.add("mode", move |row| of(row).console()?.mode.as_ref().map(Field::text));
    columns.add("coverage", move |row| of(row).console()?.coverage);
    columns.add("games", move |row| Some(of(row).console()?.games));
    columns.add("unread_games", move |row| Some(of(row).console()?.unread_games));
    columns.add("typed", move |row| {
        Some(Field::text(of(row).console()?.transcript.as_ref()?.typed.join("\n")))
    });
    columns.add("transcript", move |row| {
        Some(Field::text(&of(row).console()?.transcript.as_ref()?.text))
    });
    columns
}

/// Whether the row is exact, sampled or played, and how it was sampled.
fn add_method<'a, G: Game, Row: 'a>(
    columns: &mut Columns<'a, Row>,
    of: fn(&Row) -> AuditRow<'_, G>,
) {
    columns.add("method", move |row| match of(row) {
        AuditRow::Console(_) => "played",
        AuditRow::Strategy(finding) if finding.sampling.is_some() => "sampled",
        AuditRow::Strategy(_) => "exact",
    });
    columns.add("samples", move |row| Some(of(row).sampling()?.samples));
    columns.add("seed", move |row| Some(Field::text(of(row).sampling()?.seed)));
}

pub(crate) fn wrong_moves<'a, G: Game>(kit: &'a dyn Kit<G>) -> Columns<'a, WrongMove<'a, G>> {
    let mut columns = Columns::<WrongMove<G>>::new();
    columns.add_constant("game", kit.about().name);
    columns.add("strategy", |row| Field::text(row.finding.label()));
    columns.add("seat", |row| Field::text(row.finding.seat()));
    columns.add("position", |row| kit.spell_position(row.mistake.position));
    columns.add("move", |row| kit.spell_move(row.mistake.position, row.chosen));
    columns.add_text("fault", |row| &row.fault);
    columns.add("better_moves", |row| {
        Field::text(join(kit.spell_moves(row.mistake.position, &row.mistake.better_moves), " "))
    });
    add_method(&mut columns, |row| row.finding);
    columns.add_constant_rules(&kit.setting(kit.starts()));
    columns.add("mode", |row| row.finding.console()?.mode.as_ref().map(Field::text));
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
