//! The charts that need more than a result's fields: games, boards, strips, counts and standings.

use std::io;

use dashu_int::UBig;

use super::bars::Bars;
use super::boards::{self, Panel};
use super::drawing::{BLUE, Chart, PALE, Words, percent_figure, percent_in_chart};
use super::heat_map::{HeatMap, SEATS};
use super::strength::strength_against_time;
use super::tiles::{Tile, tiles};
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::{Census, Chance};
use crate::core::game::{Move, Outcome, Turn, Value};
use crate::core::text::grouped;
use crate::kits::{CellPicture, Kit};
use crate::study::audit::{CostlyMistake, Mistakes};
use crate::study::compare::Comparison;
use crate::study::lengths::PairLength;
use crate::study::pattern::{HEAPS_SHOWN, HeapPattern};
use crate::study::replay::Replay;
use crate::study::solve::{SolvedStart, Worth};
use crate::study::tournament::{Tournament, standings};
use crate::study::verify::{StartVerdict, Verification};
use crate::study::{Finding, Rows};
use crate::text::counted;
use crate::view::figures::large;
use crate::view::text::audit::{label_and_mode, lesson, mistakes};
use crate::view::text::framing::game_and_starts;
use crate::view::text::{compare, games, solve, theory};

const MOST_TILES: usize = 1_000;
const MOST_PANELS: usize = 6;
/// For a position with sentences under it.
const PANEL_WIDTH: i32 = 176;
const OUTCOMES: [&str; 3] = ["first wins", "draws", "second wins"];

/// None, if the fields say it all.
pub(in crate::view) fn of_rows(kit: &dyn Kit, rows: &Rows) -> io::Result<Vec<Chart>> {
    let game = game_and_starts(&kit.setting(kit.starts()));
    match rows {
        Rows::Turns(replay) => Ok(vec![replayed(kit, &game, replay)?]),
        Rows::SolvedStarts(starts) | Rows::SolvedMoves(starts) => {
            Ok(vec![solved(kit, &game, starts)?])
        }
        Rows::Pattern(found) => Ok(vec![pattern(found)?]),
        Rows::Lengths(rows) => rows
            .chunk_by(|a, b| a.pairing.has_same_players(&b.pairing))
            .map(|rows| lengths(&game, rows))
            .collect(),
        Rows::Counts(census) => counts(&game, census),
        Rows::Findings(findings) => audits(kit, &game, findings),
        Rows::WrongMoves(found) => costliest(kit, &game, found),
        Rows::Differences(found) => differences(kit, &game, found),
        Rows::Matchups(played) | Rows::Standings(played) => tournament(&game, played),
        Rows::Bench(rows) => Ok(vec![strength_against_time(kit.about(), rows)?]),
        Rows::Claim(found) => Ok(vec![claim(kit, &game, found)?]),
        _ => Ok(Vec::new()),
    }
}

fn replayed(kit: &dyn Kit, game: &str, replay: &Replay) -> io::Result<Chart> {
    let title = match replay.number {
        Some(number) => format!(
            "{game}: {} v {}, game {}",
            replay.pairing.first,
            replay.pairing.second,
            grouped(number)
        ),
        None => format!("{game}: one game, move by move"),
    };
    boards::game(
        kit,
        Words::new(title, games::result(kit, replay)),
        &Vec::from_iter(replay.record.turns()),
        |turn| {
            let judged = &replay.turns[turn.ply - 1];
            judged.fault.map(|_| judged.better_moves.clone())
        },
    )
}

fn strip(
    mut words: Words,
    subject: &str,
    all: impl ExactSizeIterator<Item = Tile>,
) -> io::Result<Chart> {
    if all.len() > MOST_TILES {
        words.subtitle += &format!(
            " These are the first {} of {}.",
            grouped(MOST_TILES as u64),
            grouped(all.len() as u64)
        );
    }
    tiles(words, subject, &Vec::from_iter(all.take(MOST_TILES)), None)
}

fn solved(kit: &dyn Kit, game: &str, starts: &[SolvedStart]) -> io::Result<Chart> {
    let tile = |name: String, worth: Worth, remark| Tile {
        name,
        remark,
        value: Some(worth.value),
        is_framed: false,
    };
    let start = match starts {
        [only] if !only.moves.is_empty() => only,
        _ => {
            let all = starts
                .iter()
                .map(|start| tile(start.position.to_string(), start.worth, String::new()));
            return strip(
                Words::new(
                    format!("{game}: who wins"),
                    "Each tile is a start, with best play from there.",
                ),
                "the player to move",
                all,
            );
        }
    };
    let unit = if start.worth.plies.is_some() { " Lengths are in plies." } else { "" };
    let words =
        Words::new(format!("{game}: what each move gives"), solve::verdict(kit, start) + unit);
    let of_move = |&(chosen, worth): &(Move, Worth)| {
        tile(
            kit.spell_move(start.position, chosen).to_string(),
            worth,
            solve::value_and_plies(worth),
        )
    };
    let Some(board) = kit.board(start.position) else {
        return strip(words, "the move", start.moves.iter().map(of_move));
    };
    let cell = |cell: &CellPicture| match start
        .moves
        .iter()
        .find(|(chosen, _)| chosen.number() == cell.number)
    {
        Some(free) => of_move(free),
        None => Tile { name: cell.symbol(), remark: String::new(), value: None, is_framed: false },
    };
    tiles(words, "the move", &Vec::from_iter(board.cells.iter().map(cell)), Some(board.columns))
}

fn pattern(found: &HeapPattern) -> io::Result<Chart> {
    let period = found.period().map_or(0..0, |period| period.start..period.start + period.length);
    let mut subtitle = theory::in_words(found) + " Each tile is a heap, over its nim-value.";
    if !period.is_empty() {
        subtitle +=
            &format!(" The framed ones are one period of {}.", grouped(period.len() as u64));
    }
    let tile = |heap: u32| Tile {
        name: heap.to_string(),
        remark: found.theory.values.of(heap).to_string(),
        value: Some(if found.theory.is_lost(&[heap]) { Value::Loss } else { Value::Win }),
        is_framed: period.contains(&heap),
    };
    let end = (period.end + period.len() as u32).max(HEAPS_SHOWN + 1);
    strip(
        Words::new(format!("Nim ({}): won and lost heaps", found.rules), subtitle),
        "the player to move",
        (0..end).map(tile),
    )
}

fn claim(kit: &dyn Kit, game: &str, found: &Verification) -> io::Result<Chart> {
    let tile = |verdict: &StartVerdict| Tile {
        name: kit.spell_position(verdict.start).to_string(),
        remark: String::new(),
        value: Some(if verdict.can_lose() { Value::Loss } else { Value::Win }),
        is_framed: !verdict.agrees(),
    };
    let subtitle = if found.holds() {
        "The claim holds."
    } else {
        "The claim is wrong about the framed starts."
    };
    strip(
        Words::new(format!("{game}: where {} can lose, moving first", found.label), subtitle),
        "at worst it",
        found.verdicts.iter().map(tile),
    )
}

fn lengths(game: &str, rows: &[PairLength]) -> io::Result<Chart> {
    let (pairing, last) = (&rows[0].pairing, rows[rows.len() - 1].length.plies);
    let mut bars = Vec::from_iter((0..=last).map(|plies| (plies.to_string(), [0.0; 3])));
    for PairLength { length, .. } in rows {
        bars[length.plies as usize].1 = length.by_outcome.each_ref().map(Chance::rate);
    }
    let mut subtitle = format!("{game}: {} (first) v {} (second).", pairing.first, pairing.second);
    if trim_unseen(&mut bars) {
        subtitle += &format!(" Longer games, of up to {last} plies, are too rare to show.");
    }
    Bars { parts: OUTCOMES, measure: "share of games", bars }
        .by_ply(Words::new("How long games last", subtitle), true)
}

/// Drops a long tail of bars that would be under a pixel high, and says whether there was one.
fn trim_unseen(bars: &mut Vec<(String, [f64; 3])>) -> bool {
    let seen = bars
        .iter()
        .rposition(|(_, parts)| parts.iter().sum::<f64>() > 1e-5)
        .map_or(0, |last| last + 1);
    let has_tail = seen + 10 < bars.len();
    if has_tail {
        bars.truncate(seen);
    }
    has_tail
}

fn counts(game: &str, census: &Census) -> io::Result<Vec<Chart>> {
    let positions = census.by_ply.iter().map(|ply| {
        (ply.ply.to_string(), [ply.distinct as f64, (ply.positions - ply.distinct) as f64, 0.0])
    });
    let positions = Bars {
        parts: ["distinct", "symmetric to one of those", ""],
        measure: "positions",
        bars: positions.collect(),
    };
    let in_all = format!(
        "{game}: {} in all, and {} distinct ones.",
        grouped(census.positions),
        grouped(census.distinct)
    );

    let all: UBig = census.by_ply.iter().flat_map(|ply| &ply.games).sum();
    let share = |games: &UBig| (games * 1_000_000_000u32 / &all).to_f64().value() / 1e9;
    let games =
        census.by_ply.iter().map(|ply| (ply.ply.to_string(), ply.games.each_ref().map(share)));
    let games =
        Bars { parts: OUTCOMES, measure: "share of all possible games", bars: games.collect() };
    Ok(vec![
        positions.by_ply(Words::new("Positions, by ply", in_all), false)?,
        games.by_ply(
            Words::new(
                "Games, by the ply at which they end",
                format!("{game}: {} in all.", large(&all, 30)),
            ),
            true,
        )?,
    ])
}

fn audits(kit: &dyn Kit, game: &str, findings: &[Finding]) -> io::Result<Vec<Chart>> {
    let (mut charts, mut bars) = (Vec::new(), Vec::new());
    for finding in findings {
        let name =
            format!("{}, moving {}: {}", label_and_mode(finding), finding.seat, finding.verdict);
        if let Some(loss) = finding.worst_case_loss.as_ref().map(Chance::rate) {
            let sampled = if finding.sampling().is_some() { ", from a sample" } else { "" };
            bars.push((format!("{name}{sampled}"), [1.0 - loss, 0.0, loss]));
        }
        if let Some(record) = finding.game.as_ref().filter(|record| !record.moves().is_empty()) {
            let what = lesson(kit, finding)
                .unwrap_or_else(|| "It breaks down after these moves.".to_owned());
            let fatal = finding.fatal_mistake();
            let better = |turn: &Turn<AnyGame>| {
                fatal
                    .filter(|(fatal, _)| fatal.ply == turn.ply)
                    .map(|(_, mistake)| mistake.better_moves.clone())
            };
            charts.push(boards::game(
                kit,
                Words::new(name, format!("{game}. {what}")),
                &Vec::from_iter(record.turns()),
                better,
            )?);
        }
    }
    if !bars.is_empty() {
        let bars =
            Bars { parts: ["it wins or draws", "", "it loses"], measure: "share of games", bars };
        charts.push(bars.across(Words::new(
            "Against the best opponent",
            format!("{game}. Starts that are already lost count too."),
        ))?);
    }
    Ok(charts)
}

/// A position with sentences under it.
fn panel(
    kit: &dyn Kit,
    position: Position,
    wrong: Vec<Move>,
    better: &[Move],
    remarks: Vec<String>,
) -> Panel {
    let heading = kit
        .board(position)
        .map_or(position.to_string(), |board| format!("{} to move", board.to_move));
    Panel { heading, position, played: None, wrong, better: better.to_vec(), remarks }
}

fn costliest(kit: &dyn Kit, game: &str, found: &Mistakes) -> io::Result<Vec<Chart>> {
    let mut charts = Vec::new();
    for weighed in found.each().filter(|weighed| !weighed.finding.mistakes.is_empty()) {
        let of = |one: &CostlyMistake| {
            panel(
                kit,
                one.mistake.position,
                one.wrong_moves(),
                &one.mistake.better_moves,
                mistakes::sentences(kit, one),
            )
        };
        let panels = Vec::from_iter(weighed.costliest(kit).iter().take(MOST_PANELS).map(of));
        let title = format!(
            "The costliest mistakes of {}, moving {}",
            label_and_mode(weighed.finding),
            weighed.finding.seat
        );
        let subtitle =
            format!("{game}, against {}. A win is 1 point, and a draw a half.", found.opponent);
        charts.push(boards::draw(kit, Words::new(title, subtitle), &panels, PANEL_WIDTH)?);
    }
    Ok(charts)
}

fn differences(kit: &dyn Kit, game: &str, found: &Comparison) -> io::Result<Vec<Chart>> {
    let mut panels = Vec::new();
    for one in found.by_weight(kit).into_iter().take(MOST_PANELS) {
        let wrong = one
            .moves
            .iter()
            .flatten()
            .map(|&(chosen, _)| chosen)
            .filter(|chosen| !one.best_moves.contains(chosen));
        panels.push(panel(
            kit,
            one.position,
            wrong.collect(),
            &one.best_moves,
            compare::lines(kit, one, found.knowledge.sampling()),
        ));
    }
    if panels.is_empty() {
        return Ok(Vec::new());
    }
    let title = format!("Where {} (a) and {} (b) differ", found.labels[0], found.labels[1]);
    let subtitle = format!(
        "{game}. Of {}, these matter most.",
        counted(found.differences.len() as u64, "position")
    );
    Ok(vec![boards::draw(kit, Words::new(title, subtitle), &panels, PANEL_WIDTH)?])
}

fn tournament(game: &str, played: &Tournament) -> io::Result<Vec<Chart>> {
    let (mut bars, mut order) = (Vec::new(), Vec::new());
    let mut ranked = standings(played);
    ranked.sort_by_key(|standing| standing.rank);
    for standing in ranked {
        order.extend(played.labels.iter().position(|label| *label == standing.label));
        if let Some(score) = standing.score() {
            let score = standing
                .exact_score()
                .map_or(format!("score {}", percent_in_chart(score)), |exact| {
                    format!("exact score {}", percent_in_chart(exact))
                });
            let shares = [standing.wins, standing.draws, standing.losses]
                .map(|games| games as f64 / standing.games() as f64);
            bars.push((format!("{}. {}: {score}", standing.rank, standing.label), shares));
        }
    }
    let score = |first, second| {
        let tally = &played.matchup(first, second).tally;
        Some(tally.rate(Outcome::FirstWins) + tally.rate(Outcome::Draw) / 2.0)
    };
    let labels = Vec::from_iter(order.iter().map(|&index| played.labels[index].clone()));
    let grid = HeatMap {
        axes: SEATS,
        rows: labels.clone(),
        columns: labels,
        values: order
            .iter()
            .map(|&first| order.iter().map(|&second| score(first, second)).collect())
            .collect(),
        range: [0.0, 1.0],
        colours: &[PALE, BLUE],
        figure: percent_figure,
        is_narrow: false,
    };
    let subtitle = format!("{game}. A win scores 1, and a draw a half.");
    let mut charts = vec![
        grid.draw(Words::new("The first mover's score in each matchup, in percent", &subtitle))?,
    ];
    if !bars.is_empty() {
        charts.insert(
            0,
            Bars { parts: ["wins", "draws", "losses"], measure: "share of its games", bars }
                .across(Words::new("Standings", subtitle))?,
        );
    }
    Ok(charts)
}
