//! Exact work on boards with 13 to 16 free cells. The slow tests are named `four_by_four`.

use nimtris::{
    BoardRules, ExploitingPlay, Marks, Matchup, Odds, Outcome, PerfectPlay, Random, Seat, Solution,
    Starts, Strategy, Value, Variant, Verdict, audit, odds,
};

type BoardGame = Variant<BoardRules>;

fn empty_board(rows: u32, columns: u32, line: u32) -> Starts<BoardGame> {
    Variant::new(BoardRules::new(rows, columns, line).unwrap()).start(Marks::EMPTY)
}

fn against_random(first: &dyn Strategy<BoardGame>, starts: &Starts<BoardGame>) -> Odds {
    odds(&Matchup::new(first, &Random, starts)).unwrap()
}

#[test]
fn the_number_of_threads_changes_no_bit() {
    let starts = empty_board(1, 13, 3);
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| against_random(&Random, &starts))
    };
    assert_eq!(on_threads(1), on_threads(5));
}

#[test]
fn a_large_board_has_no_fractions_and_a_chance_of_0_for_what_cannot_happen() {
    let odds = against_random(&Random, &empty_board(1, 13, 7));
    assert!(odds.chance(Outcome::FirstWins).rate() > 0.0);
    assert_eq!(odds.chance(Outcome::SecondWins).rate(), 0.0);
    assert_eq!(odds.chance(Outcome::Draw).fraction(), None);
}

#[test]
#[ignore = "takes some seconds"]
fn four_by_four_has_the_reference_values_and_odds() {
    for (line, value, chances) in [
        (3, Value::Win, [0.587628720486, 0.001398601399, 0.410972678116]),
        (4, Value::Draw, [0.316590076590, 0.416161616162, 0.267248307248]),
    ] {
        let starts = empty_board(4, 4, line);
        assert_eq!(Solution::new(&starts).unwrap().value(starts.positions()[0]), Some(value));
        let odds = against_random(&Random, &starts);
        for (outcome, expected) in Outcome::ALL.into_iter().zip(chances) {
            assert!((odds.chance(outcome).rate() - expected).abs() < 1e-12, "{line} {outcome}");
        }
    }
}

#[test]
#[ignore = "takes some seconds"]
fn four_by_four_is_never_lost_by_perfect_play_and_most_often_won_by_the_exploiter() {
    let starts = empty_board(4, 4, 4);
    let perfect = PerfectPlay::new(&starts).unwrap();
    let exploiter = ExploitingPlay::new(&starts).unwrap();
    for strategy in [&perfect as &dyn Strategy<BoardGame>, &exploiter] {
        let found = audit(strategy, Seat::Second, &starts).unwrap();
        assert_eq!((found.verdict, found.mistakes.len()), (Verdict::Unbeatable, 0));
        assert_eq!(found.worst_case_loss.rate(), 0.0);
    }
    let wins = |strategy| against_random(strategy, &starts).chance(Outcome::FirstWins).rate();
    assert!(wins(&exploiter) > wins(&perfect));
}
