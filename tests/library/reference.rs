//! Values that were published, or computed by a separate program in exact fractions.

use nimtris::*;

use crate::subtract_a_square::SubtractASquare;
use crate::support::*;

fn fraction(chance: &Chance) -> String {
    chance.fraction().unwrap().to_string()
}

fn fractions<G: Game>(
    first: &dyn Strategy<G>,
    second: &dyn Strategy<G>,
    starts: &Starts<G>,
) -> [String; 3] {
    let odds = odds(&Matchup::new(first, second, starts)).unwrap();
    Outcome::ALL.map(|outcome| fraction(odds.chance(outcome)))
}

/// Whether the player to move loses against best play: then no start is left to lose avoidably.
fn is_lost<G: Game>(position: G::Position) -> bool {
    audit::<G>(&Random, Seat::First, &Starts::one(position)).unwrap().avoidable_loss.is_none()
}

/// OEIS A061526 and A061221.
#[test]
fn tris_has_255168_games() {
    fn walk(board: Board, ply: usize, won_at: &mut [u32; 10], draws: &mut u32) {
        match Tris::ended(board) {
            Some(Value::Draw) => *draws += 1,
            Some(_) => won_at[ply] += 1,
            None => {
                for cell in Tris::legal(board).iter() {
                    walk(Tris::play(board, cell).unwrap(), ply + 1, won_at, draws);
                }
            }
        }
    }
    let (mut won_at, mut draws) = ([0; 10], 0);
    walk(Board::EMPTY, 0, &mut won_at, &mut draws);
    assert_eq!(won_at[5..], [1_440, 5_328, 47_952, 72_576, 81_792]);
    assert_eq!((draws, won_at.iter().sum::<u32>() + draws), (46_080, 255_168));
}

/// OpenSpiel's tests have the same counts.
#[test]
fn tris_has_5478_positions_of_which_4520_are_open() {
    assert_eq!((positions(&board()).len(), open_positions(&board()).len()), (5_478, 4_520));
}

#[test]
fn of_all_ways_to_fill_nine_cells_only_the_real_positions_parse() {
    let text = |code: u32| {
        (0..9).map(|cell| ['.', 'X', 'O'][(code / 3u32.pow(cell) % 3) as usize]).collect::<String>()
    };
    let mut parsed: Vec<Board> =
        (0..3u32.pow(9)).filter_map(|code| text(code).parse().ok()).collect();
    parsed.sort_by_key(|&board| Tris::code(board));
    assert_eq!(parsed, positions(&board()));
}

#[test]
fn tris_odds_are_the_known_fractions() {
    let odds = |first: &dyn Strategy<Tris>, second: &dyn Strategy<Tris>| {
        fractions(first, second, &board())
    };
    // The rec.puzzles archive gives this row.
    assert_eq!(odds(&Random, &Random), ["737/1260", "8/63", "121/420"]);
    assert_eq!(odds(&WeightedProduct, &Random), ["20311/22680", "37/405", "11/840"]);
    assert_eq!(odds(&Random, &WeightedProduct), ["703/11340", "233/945", "7841/11340"]);
    assert_eq!(odds(&WeightedProduct, &WeightedProduct), ["1177/3780", "139/270", "73/420"]);
    assert_eq!(odds(&Perfect, &Random), ["75257/77760", "2503/77760", "0"]);
    assert_eq!(odds(&Exploiter, &Random), ["191/192", "1/192", "0"]);
    assert_eq!(odds(&Random, &Exploiter), ["0", "79/945", "866/945"]);
    assert_eq!(odds(&Exploiter, &WeightedProduct), ["7/8", "1/8", "0"]);
}

#[test]
fn weighted_product_can_be_beaten_in_both_seats() {
    for (seat, worst_case, plies) in [(Seat::First, "7/15", 8), (Seat::Second, "89/96", 7)] {
        let found = audit(&WeightedProduct, seat, &board()).unwrap();
        assert_eq!(
            (found.verdict, fraction(&found.worst_case_loss).as_str()),
            (Verdict::Beatable, worst_case)
        );
        let game = found.losing_game.unwrap();
        assert_eq!(game.moves().len(), plies);
        assert_eq!(game.outcome(), Some(Outcome::of(seat, Value::Loss)));

        let mistake = game.turns().nth(found.mistake_ply.unwrap() - 1).unwrap();
        assert_eq!(mistake.seat, seat);
        assert!(
            Strategy::<Tris>::choose(&Perfect, mistake.position)
                .moves()
                .all(|cell| cell != mistake.chosen)
        );
    }
}

#[test]
fn nim_odds_are_the_known_values() {
    let starts = heaps("10..100");
    assert_eq!(fractions(&Smart, &Smart, &starts), ["88/91", "0", "3/91"]);
    let known: [(&dyn Strategy<Nim>, &dyn Strategy<Nim>, f64); 3] = [
        (&Smart, &Random, 0.998_947_252_383_019_4),
        (&Random, &Smart, 0.005_734_730_265_180_013),
        (&Random, &Random, 0.500_573_887_561_178_6),
    ];
    for (first, second, rate) in known {
        let odds = odds(&Matchup::new(first, second, &starts)).unwrap();
        assert_eq!(odds.chance(Outcome::FirstWins).rate(), rate);
    }
}

#[test]
fn losses_to_dumb_from_lost_heaps_are_the_known_fractions() {
    for (heap, smart, exploiter) in [
        ("3", "1", "1"),
        ("7", "4/9", "1/3"),
        ("15", "578/6615", "1/21"),
        ("31", "72071687/8939180250", "1/315"),
        ("63", "30298988420550789931/84067922331397654650000", "1/9765"),
    ] {
        assert_eq!(fractions(&Smart, &Random, &heaps(heap))[2], smart);
        assert_eq!(fractions(&Exploiter, &Random, &heaps(heap))[2], exploiter);
    }
    assert_eq!(fractions(&Exploiter, &Random, &heaps("127"))[2], "1/615195");
    for (heap, rate) in [("127", "7.93e-6"), ("255", "8.66e-8")] {
        let odds = odds(&Matchup::new(&Smart, &Random, &heaps(heap))).unwrap();
        assert_eq!(format!("{:.2e}", odds.chance(Outcome::SecondWins).rate()), rate);
    }
}

#[test]
fn smart_loses_first_only_from_15_31_63() {
    let can_lose = |heap: &u32| {
        let found = audit(&Smart, Seat::First, &heaps(&heap.to_string())).unwrap();
        found.worst_case_loss.rate() > 0.0
    };
    assert_eq!((10..=100).filter(can_lose).collect::<Vec<_>>(), [15, 31, 63]);
}

/// The zeros of OEIS A025480.
#[test]
fn lost_nim_heaps_are_powers_of_two_less_one() {
    let lost = (1..=130).filter(|&heap| is_lost::<Nim>(Heap::new(heap).unwrap()));
    assert_eq!(lost.collect::<Vec<_>>(), [1, 3, 7, 15, 31, 63, 127]);
}

/// OEIS A030193.
#[test]
fn lost_heaps_of_subtract_a_square_are_the_published_ones() {
    let lost = (0..=40).filter(|&heap| is_lost::<SubtractASquare>(heap));
    assert_eq!(lost.collect::<Vec<_>>(), [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
}

#[test]
fn a_fractions_parts_may_be_larger_than_64_bits() {
    let odds = odds(&Matchup::new(&Smart, &Random, &heaps("63"))).unwrap();
    let loss = odds.chance(Outcome::SecondWins).fraction().unwrap();
    assert_eq!(format!("{}/{}", loss.numerator(), loss.denominator()), loss.to_string());
    assert!(loss.numerator() > Natural::from(u64::MAX) && loss.numerator().to_u64().is_none());

    let draw = odds.chance(Outcome::Draw).fraction().unwrap();
    assert_eq!((draw.numerator().to_u64(), draw.denominator().to_u64()), (Some(0), Some(1)));
}
