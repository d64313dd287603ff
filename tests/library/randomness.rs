//! Played games vary exactly as chance says. The long form of each check is ignored by default:
//! `cargo test --release --test library -- --ignored --nocapture`.

use nimtris::*;

use crate::support::*;

/// Chance passes this many standard errors about once in 16,000 checks.
const LIMIT: f64 = 4.0;

fn check(what: &str, standard_errors: f64) {
    println!("{what}: {standard_errors:+.2}");
    assert!(standard_errors.abs() < LIMIT, "{what} is off by {standard_errors} standard errors");
}

fn pairs_match_their_odds(games: u64) {
    fn pair<G: Game>(first: Named<G>, second: Named<G>, starts: &Starts<G>, run: Run) {
        let matchup = Matchup::new(first.1, second.1, starts);
        let (tally, odds) = (simulate(&matchup, &run).unwrap(), odds(&matchup).unwrap());
        for outcome in Outcome::ALL {
            let what = format!("{} v {}, {outcome}", first.0, second.0);
            check(&what, deviation(tally, outcome, odds.chance(outcome).rate()));
        }
    }
    let run = |seed| Run::new(games).seed(seed);
    pair(NIM[0], NIM[1], &heaps("10..100"), run(1));
    pair(NIM[1], NIM[1], &heaps("10..100"), run(2));
    pair(NIM[0], NIM[1], &heaps(if games > 1 << 30 { "255" } else { "63" }), run(3));
    pair(TRIS[0], TRIS[1], &board(), run(4));
    pair(TRIS[1], TRIS[1], &board(), run(5));
    pair(TRIS[1], TRIS[2], &board(), run(6));
}

fn first_win_deviation<G: Game>(matchup: &Matchup<G>, run: Run) -> f64 {
    let chance = odds(matchup).unwrap().chance(Outcome::FirstWins).rate();
    deviation(simulate(matchup, &run).unwrap(), Outcome::FirstWins, chance)
}

/// Their mean, their variance and their correlation with near neighbours.
fn look_independent(what: &str, deviations: &[f64]) {
    let root = (deviations.len() as f64).sqrt();
    check(&format!("{what}, mean"), deviations.iter().sum::<f64>() / root);
    let excess: f64 = deviations.iter().map(|deviation| deviation * deviation - 1.0).sum();
    check(&format!("{what}, variance"), excess / root / 2f64.sqrt());
    for lag in [1, 2, 64] {
        let products: f64 = deviations.iter().zip(&deviations[lag..]).map(|(a, b)| a * b).sum();
        check(&format!("{what}, lag {lag}"), products / ((deviations.len() - lag) as f64).sqrt());
    }
}

fn neighbours_are_unrelated(count: u64, games: u64) {
    let starts = heaps("10..30");
    let matchup = Matchup::new(&Random, &Random, &starts);
    let by_seed = (0..count).map(|seed| first_win_deviation(&matchup, Run::new(games).seed(seed)));
    look_independent("neighbouring seeds", &by_seed.collect::<Vec<_>>());

    let by_heap = (10..10 + count).map(|heap| {
        let starts = heaps(&heap.to_string());
        first_win_deviation(&Matchup::new(&Random, &Random, &starts), Run::new(games))
    });
    look_independent("neighbouring heaps", &by_heap.collect::<Vec<_>>());
}

#[test]
fn two_million_games_match_the_odds() {
    pairs_match_their_odds(2_000_000);
}

#[test]
#[ignore = "takes a minute or two"]
fn ten_billion_games_match_the_odds() {
    pairs_match_their_odds(10_000_000_000);
}

#[test]
fn neighbouring_seeds_and_heaps_are_unrelated() {
    neighbours_are_unrelated(200, 32_000);
}

#[test]
#[ignore = "takes a minute or two"]
fn neighbouring_seeds_and_heaps_are_unrelated_in_long_runs() {
    neighbours_are_unrelated(1_000, 10_000_000);
}

#[test]
fn intervals_cover_the_exact_value_95_times_in_100() {
    const RUNS: u64 = 2_000;
    let starts = heaps("15");
    let matchup = Matchup::new(&Smart, &Random, &starts);
    let covers = |&seed: &u64| {
        let tally = simulate(&matchup, &Run::new(2_000).seed(seed).engine(Engine::Plain)).unwrap();
        tally.interval(Outcome::SecondWins).contains(578.0 / 6615.0)
    };
    let (covered, runs) = ((0..RUNS).filter(covers).count() as f64, RUNS as f64);
    check("coverage", (covered - 0.95 * runs) / (runs * 0.95 * 0.05).sqrt());
}
