use crate::support::*;

#[test]
fn the_terminal_shows_the_losing_game_its_mistake_and_the_better_moves() {
    run("audit tris weighted-product --seat second")
        .exits(1)
        .shows("A shortest losing game: 1 2 3 4 5 9 7")
        .shows("[O]. .")
        .shows("mistake At ply 4, cell 4 turns a drawn position into a lost one. Better: 5.");
}

#[test]
fn losses_from_lost_starts_leave_a_strategy_unbeatable() {
    let names = "seat verdict worst_case_loss_fraction avoidable_loss_rate losing_game";
    assert_eq!(
        column(&rows("audit nim smart"), names),
        ["first unbeatable 3/91 0.0 null", "second unbeatable 88/91 0.0 null"]
    );
    assert!(rows("audit nim smart --heaps 15 --seat first")[0]["avoidable_loss_rate"].is_null());
}

#[test]
fn a_crash_is_told_once_with_a_shortest_game_that_leads_there() {
    let command = "audit tris 'BOT(crash-at OX..X....)' --samples 1";
    let rows = run(&format!("{command} --format json")).exits(3).rows();
    assert_eq!(
        column(&rows, "seat failure failure_start failure_position failure_game"),
        ["first crashed null null null", "second crashed ......... OX..X.... 2 1 5"]
    );
    let ran = run(command).shows("It crashed in position OX..X...., moving second");
    assert_eq!(ran.out.matches("failed").count(), 1);
    assert_eq!(ran.err.matches("crashed").count(), 1);

    let rows = run("audit nim 'BOT(crash-at 5)' --heaps 9,20 --seat first --format json").rows();
    assert_eq!(column(&rows, "failure_start failure_game"), ["9 1 3"]);
}

#[test]
fn mistakes_lists_each_wrong_move() {
    let found =
        run("audit nim dumb --heaps 6 --seat first --mistakes --format json").exits(1).rows();
    assert_eq!(
        column(&found, "position move fault better_moves"),
        ["4 2 win-to-loss 1", "6 1 win-to-loss 3", "6 2 win-to-loss 3"]
    );
    let none = run("audit tris perfect --mistakes --format csv").exits(0).out;
    assert!(
        none.starts_with("game,strategy,seat,position,move,fault,") && none.lines().count() == 1
    );
}

#[test]
fn a_failed_audit_does_not_read_as_free_of_mistakes() {
    let ran = run("audit tris table:absent.csv --mistakes --seat first").exits(2);
    assert_eq!(ran.out, "Tris: absent, moving first\n  The audit failed.\n");
}

#[test]
fn a_class_is_audited_to_the_end_and_the_highest_status_is_given() {
    let desk = Desk::new();
    desk.write("broken.csv", "position,move\nx,1\n");
    desk.write("cheat.csv", "position,move\n12,7\n");
    let class = "smart table:broken.csv table:cheat.csv 'ada=BOT(too-many)'";
    let options = "--heaps 12 --seat first --format json";
    desk.run(&format!("audit nim {class} {options}")).exits(2).tells("broken.csv line 2");

    let found = desk.run(&format!("audit nim 'bob=BOT(text)' {class} {options}")).exits(3).rows();
    assert_eq!(
        column(&found, "strategy verdict losing_game mistake_ply illegal_moves"),
        [
            "bob failed null null null",
            "smart unbeatable null null 0",
            "broken failed null null null",
            "cheat illegal 7 1 1",
            "ada illegal 7 1 1",
        ]
    );
    assert!(fields(&found[0], "error").contains(r"came back: '=cmd() \u{1b}[2J'"));
}

#[test]
fn a_bot_is_never_called_unbeatable() {
    let found = rows("audit nim 'BOT(lowest)' --heaps 4 --seat first --samples 3 --seed 8");
    let names = "verdict method samples seed worst_case_loss_fraction";
    assert_eq!(fields(&found[0], names), "no-loss-found sampled 3 8 null");
}

#[test]
fn a_sampled_worst_case_is_shown_as_rough_and_said_to_err_low() {
    let ran = run("audit nim 'BOT(random)' smart --heaps 20 --seat first").exits(1);
    let ran = ran.shows("beats it in about 9").shows("the worst case may err low");
    assert!(!ran.out.contains("about 0"), "{}", ran.out);
    run("odds nim --first 'BOT(random)' --heaps 20").shows("first wins about ");
}

#[test]
fn throwing_away_a_win_that_the_opponent_handed_over_is_beatable() {
    let command = "audit nim dumb --heaps 15 --seat first";
    let rows = run(&format!("{command} --format json")).exits(1).rows();
    // The opponent leaves it 4, from which taking 1 would win.
    assert_eq!(
        column(&rows, "verdict start losing_game mistake_ply avoidable_loss_rate"),
        ["beatable 15 7 4 2 1 3 null"]
    );
    run(command).shows("even after the opponent has handed it the game");
}
