//! Files are replaced whole or not at all.

use crate::support::*;

const ENDLESS: &str = "--games 1e15";

#[test]
fn the_extension_chooses_the_format_unless_one_is_given() {
    let desk = Desk::new();
    for (options, name, start) in [
        ("", "a.JSON", "[\n"),
        ("", "a.csv", "game,"),
        ("", "a.txt", "Nim"),
        ("--format csv", "b.json", "game,"),
    ] {
        assert_eq!(desk.run(&format!("odds nim --out {name} {options}")).exits(0).out, "");
        assert!(desk.read(name).starts_with(start), "{name}");
    }
}

#[test]
fn an_output_that_cannot_be_written_is_found_before_any_game() {
    let desk = Desk::new();
    desk.write("folder/index.html/in the way", "");
    desk.write("file", "");
    for line in [
        "simulate nim --out absent/a.csv",
        "verify --out folder",
        "report --out file",
        "report --out folder",
    ] {
        desk.run(&format!("{line} {ENDLESS}")).exits(4).tells("cannot write");
    }
    assert_eq!(desk.listing("."), ["file", "folder"]);
    assert_eq!(desk.listing("folder"), ["index.html"]);
}

#[test]
fn a_failed_run_leaves_the_earlier_file_and_no_litter() {
    let desk = Desk::new();
    desk.write("a.csv", "earlier");
    desk.run("simulate nim --per-game --first 'BOT(too-many)' --out a.csv").exits(3);
    desk.run("report --out new/report --games 1 --tris table:absent.csv").exits(2);
    assert_eq!(desk.listing("."), ["a.csv"]);
    assert_eq!(desk.read("a.csv"), "earlier");
}

#[test]
fn results_never_replace_the_strategy_that_they_are_about() {
    let desk = Desk::new();
    desk.write("mine.csv", "position,move\n2,1\n");
    for line in [
        "audit nim table:mine.csv",
        "odds nim --second table:mine.csv",
        "export nim 'bot:cat mine.csv'",
    ] {
        desk.run(&format!("{line} --heaps 2 --out ./mine.csv")).exits(2).tells("would replace it");
    }
    desk.run("odds nim --out mine.xlsx").exits(2).tells("spreadsheets open .csv");
    assert_eq!((desk.listing(".").len(), desk.read("mine.csv").lines().count()), (1, 2));
}

#[cfg(unix)]
mod on_unix {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn assert_only_the_earlier_page_is_there(desk: &Desk) {
        assert_eq!(desk.listing("reports"), ["index.html"]);
        assert_eq!(desk.read("reports/index.html"), "earlier");
    }

    #[test]
    fn ctrl_c_leaves_the_earlier_report() {
        crate::bots::stop_ignoring_interruptions();
        let desk = Desk::new();
        desk.write("reports/index.html", "earlier");
        let mut child = desk.command(&format!("report {ENDLESS}")).spawn().unwrap();
        wait_until("the files to be staged", || desk.listing("reports").len() > 1);
        send_signal("INT", &child.id().to_string());
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_only_the_earlier_page_is_there(&desk);
    }

    /// The status of a run that is sent the signal, and whether it wrote its result.
    #[cfg(target_os = "linux")]
    fn after_signal(wrapper: &str, signal: &str) -> (i32, bool) {
        let desk = Desk::new();
        // The table is a pipe, so the run waits until the signal has been sent. The pause gives
        // the signal time to act.
        let script = format!(
            "mkfifo t.csv
             {wrapper} nimtris simulate nim --heaps 2 --games 1 --second table:t.csv --out a.csv &
             exec 3> t.csv
             kill -{signal} $!
             case '{wrapper}' in
                 *default*) ;;
                 *) sleep 0.2; (printf 'position,move\\n2,1\\n' >&3); exec 3>&- ;;
             esac
             wait $!"
        );
        (desk.shell(&script).status, desk.listing(".") != ["t.csv"])
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_signal_interrupts_a_run_unless_it_was_inherited_as_ignored() {
        for signal in ["INT", "TERM", "QUIT", "HUP"] {
            let heeded = after_signal(&format!("env --default-signal={signal}"), signal);
            assert_eq!(heeded, (130, false), "{signal}");
            let ignored = after_signal(&format!("env --ignore-signal={signal}"), signal);
            assert_eq!(ignored, (0, true), "{signal}");
        }
        assert_eq!(after_signal("nohup", "HUP"), (0, true));
    }

    /// The test stands in for another report, which is putting its files in place.
    #[test]
    fn a_report_waits_for_another_that_is_replacing_the_same_files() {
        let desk = Desk::new();
        desk.write("reports/index.html", "earlier");
        let folder = fs::File::open(desk.path("reports")).unwrap();
        folder.lock().unwrap();

        let child = desk.command("report --games 10").spawn().unwrap();
        let is_written = |name: &String| !desk.read(&format!("reports/{name}")).is_empty();
        wait_until("the files to be written", || {
            let names = desk.listing("reports");
            names.len() > 1 && names.iter().all(is_written)
        });
        // Time for a report that does not wait to do its harm.
        std::thread::sleep(std::time::Duration::from_millis(500));
        assert_eq!(desk.read("reports/index.html"), "earlier");

        drop(folder);
        assert!(child.wait_with_output().unwrap().status.success());
        assert_ne!(desk.read("reports/index.html"), "earlier");
        assert!(desk.listing("reports").iter().all(|name| !name.starts_with('.')));
    }

    #[test]
    fn running_out_of_room_leaves_the_earlier_report() {
        let desk = Desk::new();
        desk.write("reports/index.html", "earlier");
        desk.shell("ulimit -f 8; nimtris report --games 10")
            .exits(4)
            .tells("cannot write reports/");
        assert_only_the_earlier_page_is_there(&desk);
    }

    #[test]
    fn a_symbolic_link_is_written_through_and_modes_are_kept() {
        let desk = Desk::new();
        let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
        desk.write("real/old.csv", "earlier");
        fs::set_permissions(desk.path("real/old.csv"), fs::Permissions::from_mode(0o640)).unwrap();
        for name in ["old.csv", "new.csv"] {
            symlink(format!("real/{name}"), desk.path(name)).unwrap();
            desk.shell(&format!("umask 022; nimtris odds nim --out {name}")).exits(0);
            assert!(
                desk.path(name).is_symlink()
                    && desk.read(&format!("real/{name}")).starts_with("game,")
            );
        }
        assert_eq!([mode("real/old.csv"), mode("real/new.csv")], [0o640, 0o644]);
    }

    #[test]
    fn a_stream_that_the_shell_opened_is_appended_to() {
        let desk = Desk::new();
        desk.write("log", "earlier\n");
        desk.shell("nimtris odds nim --format csv --out /dev/stdout >> log").exits(0);
        desk.shell("nimtris odds tris --format csv --out /dev/fd/3 3>> log").exits(0);
        let log = desk.read("log");
        assert!(log.starts_with("earlier\ngame,") && log.lines().count() == 7, "{log}");
    }

    #[test]
    fn a_closed_pipe_ends_the_run_quietly() {
        for format in ["table", "csv", "json"] {
            let line = format!("nimtris simulate nim --per-game {ENDLESS} --format {format}");
            let ran = Desk::new().shell(&format!("({line}; echo $? >&2) | head -n 3"));
            assert_eq!((ran.out.lines().count(), ran.err.as_str()), (3, "0\n"));
        }
    }
}

#[test]
fn an_extension_that_names_no_format_gets_a_note_on_what_was_written() {
    let desk = Desk::new();
    for name in ["a.dat", "a.TSV"] {
        desk.run(&format!("odds nim --out {name}")).exits(0).tells("holds a plain-text table");
    }
    desk.run("export nim smart --out a.tsv").exits(0).tells("holds CSV");
    for options in ["a.txt", "a", "a.tsv --format csv"] {
        assert_eq!(desk.run(&format!("odds nim --out {options}")).exits(0).err, "");
    }
}
