//! Rules with parameters. The fixed values come from two separate programs.

use nimtris::*;
use proptest::prelude::{Just, ProptestConfig, any, prop, prop_oneof, proptest};
use proptest::strategy::Strategy as Cases;
use proptest::test_runner::RngSeed;

use crate::conformance::conforms;
use crate::support::*;

fn heap_game(take: &str, last: Last) -> Variant<HeapRules> {
    Variant::new(HeapRules::new(take.parse().unwrap(), last))
}

fn piles(take: Take, last: Last, sizes: &[u32]) -> Starts<Variant<PileRules>> {
    let rules = PileRules::new(take, last, sizes.len()).unwrap();
    Variant::new(rules).start(rules.piles(sizes).unwrap())
}

fn empty_board(rows: u32, columns: u32, line: u32) -> Starts<Variant<BoardRules>> {
    Variant::new(BoardRules::new(rows, columns, line).unwrap()).start(Marks::EMPTY)
}

fn fraction(chance: &Chance) -> String {
    chance.fraction().unwrap().to_string()
}

fn against_random<G: Game>(first: &dyn Strategy<G>, starts: &Starts<G>) -> [String; 3] {
    let odds = odds(&Matchup::new(first, &Random, starts)).unwrap();
    Outcome::ALL.map(|outcome| fraction(odds.chance(outcome)))
}

#[test]
fn one_heap_has_the_known_lost_heaps_and_odds() {
    let known: [(_, _, &[u32], _, _); 5] = [
        ("half", Last::Wins, &[2, 5, 11, 23], "1", "16471/32400"),
        ("1..3", Last::Loses, &[1, 5, 9, 13, 17, 21], "1451/1458", "193698712/387420489"),
        ("1..3", Last::Wins, &[4, 8, 12, 16, 20, 24], "1", "193721777/387420489"),
        ("1,3,4", Last::Wins, &[2, 7, 9, 14, 16, 21, 23], "55501/59049", "193159958/387420489"),
        ("2,3", Last::Loses, &[2, 3, 7, 8, 12, 13, 17, 18, 22, 23], "1", "19/32"),
    ];
    for (take, last, lost, perfect, random) in known {
        let game = heap_game(take, last);
        let smart = HeapSmart::new(game, 24);
        assert_eq!(smart.lost_heaps().strip_prefix(&[0]).unwrap_or(smart.lost_heaps()), lost);
        assert_eq!(against_random(&smart, &game.start(21))[0], perfect, "{take} {last}");
        assert_eq!(against_random(&Random, &game.start(21))[0], random, "{take} {last}");
    }
}

#[test]
fn piles_have_the_known_values_and_winning_moves() {
    let marienbad = piles(Take::ANY, Last::Loses, &[1, 3, 5, 7]);
    let perfect = PerfectPlay::new(&marienbad).unwrap();
    assert_eq!(against_random(&perfect, &marienbad)[0], "161905583263/163459296000");

    let winning_moves = |take: &str, last| -> Vec<(usize, u32)> {
        let start = piles(take.parse().unwrap(), last, &[3, 4, 5]).positions()[0];
        let best = Solver::<Variant<PileRules>>::new().best_moves(start);
        best.iter().map(|&best| start.rules().meaning(start.state(), best).unwrap()).collect()
    };
    assert_eq!(winning_moves("any", Last::Wins), [(0, 2)]);
    assert_eq!(winning_moves("1..3", Last::Loses), [(0, 3), (1, 2), (2, 2)]);
}

#[test]
fn three_by_four_has_the_known_positions_and_odds() {
    let starts = empty_board(3, 4, 3);
    assert_eq!(positions(&starts).len(), 111_973);
    assert_eq!(against_random(&Random, &starts), ["2774/4725", "1/33", "19886/51975"]);
    assert_eq!(
        against_random(&BoardWeightedProduct, &starts),
        ["14585897/14968800", "139/11340", "28489/2138400"]
    );
}

#[test]
fn priority_lists_have_the_known_odds_and_worst_cases() {
    let starts = empty_board(3, 3, 3);
    for (rules, wins, worst_cases) in [
        ("win,block", "20311/22680", ["7/15", "89/96"]),
        ("win,block,centre,corner", "553/576", ["0", "1"]),
        ("win,block,fork,block-fork", "7117/7560", ["8/21", "7/8"]),
        ("win,block,block-fork,centre,corner", "553/576", ["0", "0"]),
    ] {
        let priority: Priority = rules.parse().unwrap();
        let worst = |seat| fraction(&audit(&priority, seat, &starts).unwrap().worst_case_loss);
        assert_eq!(against_random(&priority, &starts)[0], wins, "{rules}");
        assert_eq!(Seat::BOTH.map(worst), worst_cases, "{rules}");
    }
}

#[test]
fn the_rules_of_place_pick_their_cells() {
    let game = Variant::new(BoardRules::default());
    let cells = |rule: &str, board: &str| -> Vec<u32> {
        let priority: Priority = rule.parse().unwrap();
        let position = game.position(game.rules().marks(board).unwrap());
        priority.choose(position).moves().map(Move::number).collect()
    };
    assert_eq!(cells("Opposite_Corner", "XO....X.."), [3, 9]);
    assert_eq!(cells("opposite-corner,side", "X...O...."), [2, 4, 6, 8]);
    assert_eq!(cells("center,corner", "....X...."), [1, 3, 7, 9]);
}

#[test]
fn the_default_rules_give_the_games_of_nim_and_tris() {
    let run = Run::new(20_000).seed(5);
    let nim = Variant::new(HeapRules::default());
    let (smart, starts) = (HeapSmart::new(nim, 100), nim.starts(1..=100).unwrap());
    assert_eq!(
        simulate(&Matchup::new(&smart, &Random, &starts), &run),
        simulate(&Matchup::new(&Smart, &Random, &heaps("1..100")), &run)
    );
    assert_eq!(
        simulate(&Matchup::new(&Random, &BoardWeightedProduct, &empty_board(3, 3, 3)), &run),
        simulate(&Matchup::new(&Random, &WeightedProduct, &board()), &run)
    );
}

#[test]
fn each_family_of_rules_conforms() {
    conforms(&heap_game("2,5,70", Last::Wins).starts(1..=90).unwrap());
    conforms(&heap_game("1..3", Last::Loses).starts(1..=20).unwrap());
    // From every position, so that each seat has starts that it need not lose.
    for starts in
        [piles(Take::HALF, Last::Wins, &[2, 5, 4]), piles(Take::ANY, Last::Loses, &[2, 70])]
    {
        conforms(&Starts::<Variant<PileRules>>::new(starts.open_positions()).unwrap());
    }
    conforms(&empty_board(2, 4, 3));
}

#[test]
fn positions_under_different_rules_do_not_mix() {
    let [wins, loses] = [Last::Wins, Last::Loses].map(|last| heap_game("1..3", last).position(4));
    assert!(Starts::<Variant<HeapRules>>::new([wins, loses]).is_none());
    let mut solver = Solver::<Variant<HeapRules>>::new();
    assert_eq!([solver.value(wins), solver.value(loses)], [Value::Loss, Value::Win]);
    assert!(std::ptr::eq(wins.rules(), heap_game("1,2,3", Last::Wins).rules()));
}

fn any_take() -> impl Cases<Value = Take> {
    prop_oneof![
        Just(Take::HALF),
        Just(Take::ANY),
        (1..5u32, 0..5u32).prop_map(|(least, more)| Take::range(least..=least + more).unwrap()),
        prop::collection::vec(1..9u32, 1..4).prop_map(|amounts| Take::list(amounts).unwrap()),
    ]
}

fn any_last() -> impl Cases<Value = Last> {
    any::<bool>().prop_map(|wins| if wins { Last::Wins } else { Last::Loses })
}

/// Both engines play the same games, the odds sum to 1, and perfect play cannot be beaten.
fn assert_sound<G: Game>(starts: &Starts<G>) {
    let perfect = PerfectPlay::new(starts).unwrap();
    let (matchup, run) = (Matchup::new(&Lopsided, &perfect, starts), Run::new(2_500));
    assert_eq!(simulate(&matchup, &run), simulate(&matchup, &run.engine(Engine::Plain)));
    let odds = odds(&matchup).unwrap();
    let sum: f64 = Outcome::ALL.iter().map(|&outcome| odds.chance(outcome).rate()).sum();
    assert!((sum - 1.0).abs() < 1e-15);
    for seat in Seat::BOTH {
        let found = audit(&perfect, seat, starts).unwrap();
        assert!(found.verdict == Verdict::Unbeatable && found.mistakes.is_empty());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_heap_rules_are_sound_and_smart_is_perfect(take in any_take(), last in any_last()) {
        let game = Variant::new(HeapRules::new(take, last));
        let starts = game.starts(1..=30).unwrap();
        assert_sound(&starts);
        let (smart, mut solver) = (HeapSmart::new(game, 30), Solver::<Variant<HeapRules>>::new());
        for heap in starts.open_positions() {
            assert_eq!(Vec::from_iter(smart.choose(heap).moves()), solver.best_moves(heap));
        }
        assert_eq!(take.to_string().parse(), Ok(take));
    }

    #[test]
    fn any_piles_are_sound(
        take in any_take(),
        last in any_last(),
        sizes in prop::collection::vec(1..6u32, 1..4),
    ) {
        assert_sound(&piles(take, last, &sizes));
    }

    #[test]
    fn any_small_board_is_sound(rows in 1..3u32, columns in 1..5u32, line in 1..5u32) {
        assert_sound(&empty_board(rows, columns, line.min(rows.max(columns))));
        assert_sound(&empty_board(columns, rows, line.min(rows.max(columns))));
    }

    /// The player to move loses where the exclusive or of the piles is 0. If the last marble loses,
    /// that is reversed once no pile has more than one.
    #[test]
    fn a_solution_agrees_with_boutons_theorem(
        last in any_last(),
        sizes in prop::collection::vec(1..8u32, 1..5),
    ) {
        let starts = piles(Take::ANY, last, &sizes);
        let solution = Solution::new(&starts).unwrap();
        for position in positions(&starts) {
            let sizes: Vec<u32> = position.rules().sizes(position.state()).collect();
            let is_balanced = sizes.iter().fold(0, |sum, size| sum ^ size) == 0;
            let is_reversed = last == Last::Loses && sizes.iter().all(|&size| size <= 1);
            let value = if is_balanced != is_reversed { Value::Loss } else { Value::Win };
            assert_eq!(solution.value(position), Some(value), "{position}");
        }
    }
}
