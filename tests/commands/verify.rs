use crate::support::*;

#[test]
fn the_claim_holds_and_each_losing_heap_has_a_losing_game() {
    let found = rows("verify --games 1000");
    assert_eq!(found.len(), 91);
    let losing: Vec<_> = found.iter().filter(|row| row["can_lose"] == true).cloned().collect();
    assert_eq!(
        column(&losing, "heap losses_to_smart agrees"),
        ["15 1000 true", "31 1000 true", "63 1000 true"]
    );
    assert_eq!(fields(&losing[0], "loss_to_dumb_fraction losing_game"), "578/6615 1 7 1 3 1 1");
    assert_eq!(fields(&found[0], "losses_to_dumb losses_to_smart losing_game"), "0 0 null");
}

#[test]
fn wrong_claims_are_refuted_with_the_heaps_that_break_them() {
    for (options, objection) in [
        ("--heaps 10..127", "It can also lose from 127."),
        ("--heaps 2..100", "It can also lose from 3 and 7."),
        ("--losing 15,31", "It can also lose from 63."),
        ("--losing 15,20,31,63", "It cannot lose from 20."),
        ("--losing none", "It can lose from 15, 31 and 63."),
        ("--strategy dumb", "It can also lose from 10 to 14, 16 to 30, 32 to 62 and 64 to 100."),
    ] {
        let ran = run(&format!("verify --games 10 {options}")).exits(1).shows(objection);
        assert!(ran.out.starts_with("The claim is refuted") && ran.out.lines().count() <= 24);
    }
}

#[test]
fn the_verdict_does_not_rest_on_the_games() {
    run("verify --heaps 63 --games 10")
        .exits(0)
        .shows("From 63 the games were too few to show a loss to dumb")
        .shows("1 in 2,775")
        .tells("ignoring 15 and 31 of --losing");
}

#[test]
fn simulate_repeats_the_evidence() {
    let evidence = &rows("verify --heaps 15 --games 5000 --seed 4")[0];
    let repeated = &rows("simulate nim --first smart --heaps 15 --games 5000 --seed 4")[0];
    assert_eq!(evidence["losses_to_dumb"], repeated["second_wins"]);
}

#[test]
fn a_long_losing_game_wraps_but_the_chance_beside_it_does_not() {
    let shown = run("verify --heaps 1023 --losing none --games 1").exits(1).out;
    let row = shown.lines().find(|line| line.contains("! 1023")).unwrap();
    assert!(row.contains("1 in 783,317,613,036") && row.len() <= 80, "{shown}");
}
