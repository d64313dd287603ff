//! A game that breaks its `COUNTS_DOWN` promise gets an error or the right answer.
//!
//! The right answer is that of the same rules without the promise.

use std::fmt::Debug;

use nimtris::*;

use crate::support::*;

/// How a game of taking 1 to 5 counters departs from the promise.
trait Twist: Copy + Debug + 'static {
    fn after(counters: u32, chosen: u32) -> u32 {
        counters - chosen
    }
    fn code(counters: u32) -> u64 {
        counters.into()
    }
}

#[derive(Clone, Copy, Debug)]
struct Counters<T, const PROMISED: bool>(T);

impl<T: Twist, const PROMISED: bool> Game for Counters<T, PROMISED> {
    type Position = u32;

    const COUNTS_DOWN: bool = PROMISED;

    fn code(counters: u32) -> u64 {
        T::code(counters)
    }
    fn ended(counters: u32) -> Option<Value> {
        (counters == 0).then_some(Value::Loss)
    }
    fn legal(counters: u32) -> Moves {
        Moves::range(1..=counters.min(5))
    }
    fn play_unchecked(counters: u32, chosen: Move) -> u32 {
        T::after(counters, chosen.number())
    }
}

/// The odds, two tallies and an audit, as text, since an audit's type names its game.
fn answers<G: Game<Position = u32>>(starts: &[u32]) -> [Result<String, Error>; 4] {
    let starts = Starts::<G>::new(starts.iter().copied()).unwrap();
    let matchup = Matchup::new(&Random, &Random, &starts);
    let uneven = Matchup::new(&Lopsided, &Random, &starts);
    let run = Run::new(10_000);
    [
        odds(&matchup).map(|odds| format!("{odds:?}")),
        simulate(&matchup, &run).map(|tally| format!("{tally:?}")),
        simulate(&uneven, &run).map(|tally| format!("{tally:?}")),
        audit(&Random, Seat::First, &starts).map(|found| format!("{found:?}")),
    ]
}

/// Fails at a wrong answer, and returns the errors.
fn errors<T: Twist>() -> Vec<Error> {
    let mut errors = Vec::new();
    for starts in [vec![12], vec![20], (0..=20).collect()] {
        let right = answers::<Counters<T, false>>(&starts);
        for (answer, right) in answers::<Counters<T, true>>(&starts).into_iter().zip(right) {
            match answer {
                Ok(answer) => assert_eq!(answer, right.unwrap(), "from {starts:?}"),
                Err(error) => errors.push(error),
            }
        }
    }
    errors
}

#[test]
fn a_game_that_keeps_its_promise_gets_the_right_answers() {
    #[derive(Clone, Copy, Debug)]
    struct Honest;
    impl Twist for Honest {}
    assert_eq!(errors::<Honest>(), []);
}

#[test]
fn a_move_that_raises_the_code_gives_no_wrong_answer() {
    /// Swaps the codes of 10 and 15.
    #[derive(Clone, Copy, Debug)]
    struct Raising;
    impl Twist for Raising {
        fn code(counters: u32) -> u64 {
            match counters {
                10 => 15,
                15 => 10,
                _ => counters.into(),
            }
        }
    }
    // Only from 12 can a code be above that of every start.
    let errors = errors::<Raising>();
    assert_eq!(errors.len(), 4);
    assert!(errors.iter().all(|error| matches!(error, Error::NoProgress { .. })));
}

#[test]
fn moves_in_reverse_order_get_the_right_answers() {
    #[derive(Clone, Copy, Debug)]
    struct Reversed;
    impl Twist for Reversed {
        fn after(counters: u32, chosen: u32) -> u32 {
            counters - (counters.min(5) + 1 - chosen)
        }
    }
    assert_eq!(errors::<Reversed>(), []);
}

#[test]
fn inner_moves_out_of_order_get_the_right_answers() {
    #[derive(Clone, Copy, Debug)]
    struct Swapped;
    impl Twist for Swapped {
        fn after(counters: u32, chosen: u32) -> u32 {
            match (counters, chosen) {
                (11, 2) => 8,
                (11, 3) => 9,
                _ => counters - chosen,
            }
        }
    }
    assert_eq!(errors::<Swapped>(), []);
}

#[test]
fn an_inner_move_outside_the_window_gets_the_right_answers() {
    #[derive(Clone, Copy, Debug)]
    struct Shortcut;
    impl Twist for Shortcut {
        fn after(counters: u32, chosen: u32) -> u32 {
            if (counters, chosen) == (11, 3) { 0 } else { counters - chosen }
        }
    }
    assert_eq!(errors::<Shortcut>(), []);
}

#[test]
fn needlessly_large_codes_give_no_wrong_answer() {
    #[derive(Clone, Copy, Debug)]
    struct Times<const FACTOR: u64>;
    impl<const FACTOR: u64> Twist for Times<FACTOR> {
        fn code(counters: u32) -> u64 {
            u64::from(counters) * FACTOR
        }
    }
    assert_eq!(errors::<Times<10>>(), []);
    let errors = errors::<Times<{ u64::MAX / 20 }>>();
    assert!(errors.iter().all(|error| matches!(error, Error::TooLarge { .. })));
}

/// Nim's rules from another crate, whose promise must therefore be checked.
#[derive(Clone, Copy, Debug)]
struct OwnNim;

impl Game for OwnNim {
    type Position = u32;

    const COUNTS_DOWN: bool = true;

    fn code(marbles: u32) -> u64 {
        marbles.into()
    }
    fn ended(marbles: u32) -> Option<Value> {
        (marbles == 1).then_some(Value::Loss)
    }
    fn legal(marbles: u32) -> Moves {
        Moves::range(1..=marbles / 2)
    }
    fn play_unchecked(marbles: u32, taken: Move) -> u32 {
        marbles - taken.number()
    }
}

/// There are 500 billion moves, so a check of each would not end in time.
#[test]
fn checking_the_promise_does_not_hold_up_a_huge_heap() {
    let run = Run::new(1_500_000);
    let own = simulate(&Matchup::new(&Random, &Random, &Starts::<OwnNim>::one(1_000_000)), &run);
    assert_eq!(own, simulate(&Matchup::new(&Random, &Random, &heaps("1000000")), &run));
}
