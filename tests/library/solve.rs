//! Solved games, the strategies that come from them, and how long games last.

use nimtris::*;

use crate::support::{board, heaps, open_positions};

fn assert_same_choices<G: Game>(a: &dyn Strategy<G>, b: &dyn Strategy<G>, starts: &Starts<G>) {
    for position in open_positions(starts) {
        assert!(a.choose(position).weights().eq(b.choose(position).weights()), "in {position}");
    }
}

#[test]
fn perfect_play_is_perfect_in_the_built_in_games() {
    let (nim, tris) = (heaps("600"), board());
    assert_same_choices(&PerfectPlay::new(&nim).unwrap(), &Perfect, &nim);
    assert_same_choices(&PerfectPlay::new(&tris).unwrap(), &Perfect, &tris);
}

#[test]
fn exploiting_play_is_the_exploiter_in_the_built_in_games() {
    let (nim, tris) = (heaps("600"), board());
    assert_same_choices(&ExploitingPlay::new(&nim).unwrap(), &Exploiter, &nim);
    assert_same_choices(&ExploitingPlay::new(&tris).unwrap(), &Exploiter, &tris);
}
