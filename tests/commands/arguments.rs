use crate::support::*;

#[test]
fn bad_input_gets_status_2_and_a_message_that_names_it() {
    for (line, message) in [
        ("simulate nim --games 0", "'0' is too small, as the least is 1"),
        ("simulate nim --games -5", "'-5' is too small"),
        ("simulate nim --games 2.5", "'2.5' is not a whole number"),
        ("simulate nim --games 1.500k", "'1.500k' is ambiguous"),
        ("simulate nim --games 2e15", "past the limit of 1,000,000,000,000,000"),
        ("simulate nim --heaps 100..10", "reversed; write 10..100"),
        ("simulate nim --heaps ''", "'' is not a heap or a range"),
        ("simulate nim --heaps 0..5", "0 is not a heap"),
        ("simulate nim --heaps -3", "'-3' is not a heap"),
        ("simulate nim --heaps 10..1,000", "write '10..1000'"),
        ("simulate nim --heaps 1,000", "write 1000, not 1,000"),
        ("simulate nim --heaps 1000001", "past the limit of 1,000,000"),
        ("odds nim --heaps 2001", "heap 2001 is past this command's limit of 2,000"),
        ("verify --heaps 10..2001", "limit of 2,000"),
        ("audit nim smart --heaps 2001", "limit of 2,000"),
        ("report --heaps 2001", "limit of 2,000"),
        ("simulate tris --heaps 15", "--heaps 15 is for Nim"),
        ("odds tris --by-heap", "--by-heap is for Nim"),
        ("simulate tris --first smart", "'smart' is not a strategy for Tris; it plays Nim"),
        ("simulate nim --first smrat", "did you mean 'smart'? Nim has smart, dumb, perfect and"),
        ("odds nim --first noisy:5:smart", "chance '5' is not from 0 to 1; did you mean '5%'?"),
        ("odds nim --first noisy:101%:smart", "is not from 0 to 1; write one such as 5% or 0.05"),
        ("odds nim --first noisy:-0.1:smart", "'-0.1' is not from 0 to 1; write one such as"),
        ("odds nim --first noisy:smart:5%", "'smart' is not a chance"),
        ("odds nim --first noisy:1e-19:smart", "past the limit of 18 decimals"),
        ("odds nim --first noisy:5%", "needs both a chance and a strategy; write noisy:P:STRATEGY"),
        ("odds nim --first noisy:5%:smrat", "did you mean 'smart'?"),
        ("odds nim --first noisy:0:noisy:0:noisy:0:noisy:0:noisy:0:dumb", "limit of 4 layers"),
        ("odds nim --first noisy", "'noisy' needs a parameter"),
        ("odds nim --first mcts", "'mcts' needs a parameter; write mcts:N, such as mcts:1000"),
        ("odds nim --first mcts:0", "'0' is too small"),
        ("odds nim --first mcts:2M", "'2M' is past the limit of 1,000,000"),
        ("odds nim --first mcts:1.500k", "'1.500k' is ambiguous"),
        ("odds nim --first minimax:", "needs a parameter; write minimax:D"),
        ("odds nim --first minimax:2.5", "the depth '2.5' is not a whole number"),
        ("odds nim --first minimax:10001", "past the limit of 10,000"),
        ("odds nim --first minimax=4", "did you mean 'minimax:4'?"),
        ("odds nim --first minmax:4", "did you mean 'minimax'?"),
        ("odds nim --first smart:3", "smart takes none; write smart"),
        ("simulate nim --heaps 1000000 --first minimax:2", "use minimax:1 at most, or mcts:1000"),
        ("simulate nim --heaps 5000 --first noisy:5%:minimax:9", "use minimax:2 at most"),
        ("audit nim mine.txt", "put table: in front"),
        ("audit nim 'mine.py pick'", "put script: in front"),
        ("audit nim 'mine.py:pick --returns left'", "put script: in front"),
        ("audit nim 'python3 mine.py --hard'", "put bot: or console: in front"),
        ("audit nim =bot:x", "must have 1 to 255 characters"),
        ("audit nim \"bot:'open\"", "a quote that is never closed"),
        ("simulate nim --first table:none.csv", "none.csv: cannot be read"),
        ("simulate nim --threads 0", "from 1 to 1,024"),
        ("simulate nim --threads 100000", "'100000'"),
        ("simulate nim --seed -1", "a seed is a whole number"),
        ("simulate nim --move-timeout NaN", "a number of seconds"),
        ("replay nim --game-number 0", "'0' is too small"),
        ("replay nim", "--game-number"),
        ("simulate nim smart dumb", "with --first and --second"),
        ("simulate chess", "nim, tris"),
        ("simulate nim --games '\x1b[2J'", r"\u{1b}[2J"),
    ] {
        let desk = Desk::new();
        let ran = desk.run(line).exits(2).tells(message);
        assert!(
            ran.out.is_empty() && !ran.err.contains('\x1b') && desk.listing(".").is_empty(),
            "{line}"
        );
    }
}

#[test]
fn names_ignore_case_and_have_aliases() {
    let names = |line: &str| fields(&rows(line)[0], "game first second");
    assert_eq!(names("odds NIM --first Intelligente --second random"), "nim smart dumb");
    assert_eq!(names("odds tic-tac-toe --second Weighted_Product"), "tris random weighted-product");
}

#[test]
fn a_drawn_seed_is_short_and_repeats_the_run() {
    let drawn = rows("simulate nim --first dumb --games 10k --seed random");
    let seed = fields(&drawn[0], "seed");
    assert!(seed.len() <= 9);
    assert_eq!(rows(&format!("simulate nim --first dumb --games 10k --seed {seed}")), drawn);
}

#[test]
fn every_command_has_examples_completions_and_a_place_in_the_manual() {
    let overview = run("").exits(0).shows("Where to begin: nimtris report").out;
    let groups = overview.split_once("Usage:").unwrap().1.split_once("Options:").unwrap().0;
    let commands: Vec<&str> = groups
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert_eq!(commands.len(), 19);

    let (manual, completions) = (run("man").exits(0).out, run("completions fish").exits(0).out);
    for command in commands {
        let help = run(&format!("{command} --help")).exits(0).out;
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("nimtris {command}")));
        assert!(manual.contains(&format!(".SH NIMTRIS {}\n", command.to_uppercase())));
        assert!(completions.contains(&format!("-a \"{command}\"")));
        assert!(include_str!("../../docs/commands.md").contains(&format!("nimtris {command}")));
    }
}

#[test]
fn the_short_help_leaves_the_rarer_flags_to_the_long_one() {
    let short = run("audit -h").exits(0).shows("--seat").shows("--help has all the options");
    assert!(!short.out.contains("--move-timeout"));
    run("audit --help").exits(0).shows("--move-timeout");
    run("help audit").exits(0).shows("--move-timeout");
}

#[test]
fn a_comma_that_may_mark_thousands_is_refused_or_noted() {
    for (options, meant) in [
        ("--heaps 1..1,500 --losing 1", "1..1500"),
        ("--heaps 7,10-1,200", "7,10-1200"),
        ("--heaps 1,500..=2,000", "1500..=2000"),
        ("--losing 1..1,023", "1..1023"),
    ] {
        run(&format!("verify {options}")).exits(2).tells(&format!("write '{meant}'"));
    }
    for (heaps, read_as, other) in
        [("1,500", "1|500", "1500"), ("10..20,127", "10..20|127", "10..20127")]
    {
        let ran = run(&format!("odds nim --heaps {heaps} --format json")).exits(0);
        assert_eq!(ran.rows()[0]["heaps"], read_as);
        ran.tells(&format!("if the comma marks thousands, write '{other}'"));
    }
    for plain_list in ["15,31,63,127", "1..1,50", "'1..1, 500'", "'1|500'"] {
        assert_eq!(run(&format!("odds nim --heaps {plain_list}")).exits(0).err, "");
    }
}

#[test]
fn a_name_is_suggested_only_when_it_is_near() {
    for (name, meant) in [("weighted", "weighted-product"), ("prefect", "perfect"), ("dum", "dumb")]
    {
        run(&format!("odds tris --first {name}"))
            .exits(2)
            .tells(&format!("did you mean '{meant}'?"));
    }
    for name in ["alphazero", "greedy", "x"] {
        let ran =
            run(&format!("odds tris --first {name}")).exits(2).tells("Tris has weighted-product");
        assert!(!ran.err.contains("did you mean"), "{}", ran.err);
    }
}
