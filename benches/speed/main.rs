//! All the benchmarks, in one program, so that every ratio comes from one run.
//!
//! Each checks its answer before it is timed.

mod baseline;
mod commands;
mod engines;
mod exact;
mod finders;
mod floor;
mod paired;
mod round_trip;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    if std::env::args().any(|argument| argument == round_trip::BE_THE_BOT) {
        return round_trip::be_the_bot();
    }
    if std::env::args().any(|argument| argument == paired::PAIRED) {
        return paired::print();
    }
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    finders::bench(&mut criterion);
    engines::bench(&mut criterion);
    exact::bench(&mut criterion);
    commands::bench(&mut criterion);
    round_trip::bench(&mut criterion);
    criterion.final_summary();
}
