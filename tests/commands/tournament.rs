use crate::support::*;

#[test]
fn each_row_has_its_own_seed_and_simulate_repeats_it() {
    let all = rows("tournament tris --games 3000");
    let mut seeds = column(&all, "seed");
    seeds.sort();
    seeds.dedup();
    assert!(seeds.len() == 16 && seeds.iter().all(|seed| seed.len() <= 9));

    let row = &all[1];
    assert_eq!(fields(row, "first second"), "weighted-product random");
    let again = format!(
        "simulate tris --first weighted-product --games 3000 --seed {}",
        fields(row, "seed")
    );
    assert_eq!(&rows(&again)[0], row);
    assert_eq!(&rows("tournament tris random weighted-product --games 3000")[2], row);
}

#[test]
fn standings_sum_both_seats_and_leave_out_games_against_itself() {
    let line = "tournament tris random perfect --games 1000";
    let (matchups, standings) = (rows(line), rows(&format!("{line} --standings")));
    let wins =
        matchups[1]["second_wins"].as_u64().unwrap() + matchups[2]["first_wins"].as_u64().unwrap();
    assert_eq!(
        column(&standings, "strategy games wins draws losses"),
        [
            format!("perfect 2000 {wins} {} 0", 2000 - wins),
            format!("random 2000 0 {} {wins}", 2000 - wins)
        ]
    );
    assert_eq!(standings[0]["score"], (wins + 2000) as f64 / 4000.0);
}

#[test]
fn a_score_without_games_is_empty_and_one_of_all_draws_has_an_interval() {
    assert_eq!(
        fields(&rows("tournament nim smart --standings --games 1")[0], "games score score_low"),
        "0 null null"
    );
    let drawn = &rows("tournament tris perfect exploiter --standings --games 100")[0];
    assert!(drawn["score_low"].as_f64().unwrap() < 0.5 && drawn["score"] == 0.5);
}

#[test]
fn one_bot_lowers_the_default_for_every_matchup() {
    let matchups = rows("tournament nim smart 'BOT(random)' --heaps 2");
    assert_eq!(column(&matchups, "games"), ["10000"; 4]);
}

#[test]
fn a_bot_that_fails_drops_out_and_the_others_results_are_whole() {
    let options = "--heaps 10..12 --games 50 --threads 1 --format json";
    for bot in ["crash", "too-many", "twice"] {
        for standings in ["", "--standings"] {
            let line =
                |bad| format!("tournament nim smart {bad} 'BOT(random)' {options} {standings}");
            let ran = run(&line(format!("'bad=BOT({bot})'"))).exits(3).tells("error: bot 'bad'");
            assert_eq!(ran.err.matches("error:").count(), 1);
            assert_eq!(ran.out, run(&line(String::new())).exits(0).out);
        }
    }
    run("tournament nim smart 'bad=BOT(text)'").exits(3).shows("Left out, having failed: bad.");
}

#[test]
fn copies_of_a_strategy_share_their_exact_score_and_their_rank() {
    let line = "tournament nim a=smart dumb b=smart c=smart --games 1000 --standings";
    let standings = rows(line);
    assert_eq!(column(&standings, "rank method"), ["1 exact", "1 exact", "1 exact", "4 exact"]);
    assert_eq!(standings[0]["score_exact"], standings[2]["score_exact"]);
    assert_ne!(standings[0]["score"], standings[2]["score"]);
    let scores = standings.iter().map(|row| row["score_exact"].as_f64().unwrap());
    assert!((scores.sum::<f64>() - 2.0).abs() < 1e-12);
}

#[test]
fn with_a_live_bot_the_played_score_ranks() {
    let standings = rows("tournament nim 'bot=BOT(random)' smart --games 50 --standings");
    assert_eq!(
        column(&standings, "strategy rank score_exact method samples"),
        ["smart 1 null played null", "bot 2 null played null"]
    );
}

#[test]
fn a_sample_never_passes_for_exact_but_equal_bots_share_a_rank() {
    let line = "tournament nim smart 'a=BOT(random)' 'b=BOT(random)' --heaps 10..20 --games 1000 \
                --sampled --samples 4";
    let matchups = rows(line);
    assert_eq!(fields(&matchups[0], "method samples"), "exact null");
    assert_eq!(column(&matchups[1..], "method samples first_win_exact"), ["sampled 4 null"; 8]);
    assert_eq!(
        column(&rows(&format!("{line} --standings")), "rank score_exact method"),
        ["1 null sampled", "2 null sampled", "2 null sampled"]
    );
    run(line).exits(0).shows("This rests on a sample");
}

#[test]
fn a_bot_that_fails_while_it_is_sampled_drops_out() {
    let options = "--heaps 10..12 --games 50 --threads 1 --sampled --format json";
    let line = |bad: &str| format!("tournament nim smart {bad} 'BOT(random)' {options}");
    let without = run(&line("")).exits(0).out;
    for bot in ["crash", "too-many", "twice"] {
        let ran = run(&line(&format!("'bad=BOT({bot})'"))).exits(3).tells("error: bot 'bad'");
        assert_eq!(ran.out, without);
    }
}

#[test]
fn many_live_bots_bring_a_note_about_sampling() {
    let bots = "'a=BOT(random)' 'b=BOT(random)' 'c=BOT(random)' 'd=BOT(random)'";
    run(&format!("tournament nim {bots} --heaps 4 --games 1")).exits(0).tells("--sampled");
}

#[test]
fn a_game_too_large_to_solve_is_played_by_those_who_can_and_is_not_sampled() {
    let standings = rows("tournament tris --board 5x5 --line 4 --games 100 --standings");
    assert_eq!(
        column(&standings, "strategy rank method"),
        ["weighted-product 1 played", "random 2 played"]
    );
    run("tournament tris --board 5x5 random mcts:5 --sampled").exits(2).tells("too large for");
}

#[test]
fn the_built_in_strategies_all_play_a_board_that_is_solved_on_several_threads() {
    let standings = rows("tournament tris --board 1x13 --line 2 --games 10 --standings");
    let mut labels = column(&standings, "strategy");
    labels.sort();
    assert_eq!(labels, ["exploiter", "perfect", "random", "weighted-product"]);
}

#[test]
#[ignore = "needs Python"]
fn a_script_that_cannot_be_read_drops_out_of_a_tournament_and_a_report() {
    let desk = Desk::new();
    desk.write("bad.py", "def move(heap:\n");
    let options = "--heaps 10..12 --games 50";
    for sampled in ["", "--sampled"] {
        let line = format!("tournament nim smart bad.py dumb {options} {sampled} --format json");
        let ran = desk.run(&line).exits(3).tells("error: script 'bad'");
        assert_eq!(ran.err.matches("error: script").count(), 1);
        assert_eq!(ran.rows(), rows(&format!("tournament nim smart dumb {options}")));
    }
    desk.run(&format!("report --nim bad.py {options}")).exits(3).shows("1 failed");
    assert!(desk.read("reports/index.html").contains("bad"));
}
