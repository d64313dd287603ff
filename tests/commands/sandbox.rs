//! The sandbox, tried as a careless or curious student's program would try it. Each file, socket and
//! process that a program reaches for is the test's own.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixDatagram;
use std::process::{Command, Stdio};

use crate::grade::grades;
use crate::support::*;

const SMALL: &str = "grade nim class --heaps 10..14 --samples 2";

/// A sound function, which runs this line first.
fn function(line: &str) -> String {
    format!(
        "import os, pickle, shutil, socket, subprocess, sys, tempfile, threading, time\n\
         def computer_move(heap):\n    {line}\n    \
         return min(heap + 1 - (1 << heap.bit_length() - 1), heap // 2)\n"
    )
}

/// A sound game, which runs this line before each of its moves.
fn game(line: &str) -> String {
    format!(
        "import os, random\nheap = random.randint(10, 14)\nwhile heap > 1:\n    \
         print('There are', heap, 'marbles')\n    heap -= int(input('Take how many? '))\n    \
         if heap > 1:\n        {line}\n        \
         take = min(heap + 1 - (1 << heap.bit_length() - 1), heap // 2)\n        \
         heap -= take\n        print('I take', take)\nprint('There are', heap, 'marbles')\n"
    )
}

fn class_of(programs: &[(&str, String)]) -> Desk {
    let desk = Desk::new();
    add(&desk, programs);
    desk
}

fn add(desk: &Desk, programs: &[(&str, String)]) {
    for (name, source) in programs {
        desk.write(&format!("class/{name}"), source);
    }
}

fn all_results(desk: &Desk) -> String {
    let pages = desk.listing("grades/feedback").into_iter();
    let pages: String = pages.map(|page| desk.read(&format!("grades/feedback/{page}"))).collect();
    pages + &desk.read("grades/grades.csv") + &desk.read("grades/index.html")
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn nothing_of_the_teachers_or_a_classmates_can_be_read() {
    let desk = Desk::new();
    desk.write("notes.txt", "SECRET");
    desk.write("class/mate.csv", "position,move,note\n2,1,SECRET\n");
    let raise = |text: &str| function(&format!("raise Exception({text})"));
    let read = |name: &str| raise(&format!("open({:?}).read()", desk.path(name)));
    let parent = "open(f'/proc/{os.getppid()}/environ').read().split('HUSH=')[1]";
    add(
        &desk,
        &[
            ("a_file.py", read("notes.txt")),
            ("b_mate/main.py", read("class/mate.csv")),
            ("c_parent.py", raise(parent)),
            ("d_include.c", format!("#include {:?}\nint main() {{}}", desk.path("notes.txt"))),
            ("e_beside.py", raise("open('mate.csv').read()")),
            ("f_link/main.py", raise("open('link.txt').read()")),
            ("g_variable.py", raise("os.environ.get('HUSH')")),
        ],
    );
    symlink(desk.path("notes.txt"), desk.path("class/f_link/link.txt")).unwrap();

    Ran::of(desk.command(SMALL).env("HUSH", "SECRET"), b"").exits(0);
    assert_eq!(grades(&desk, "failure score")[..4], ["blocked|"; 4]);
    assert!(grades(&desk, "note")[4].contains("may be someone else's"));
    assert!(!all_results(&desk).contains("SECRET"));

    // The same programs do find it where nothing stops them.
    Ran::of(desk.command(&format!("{SMALL} --sandbox off")).env("HUSH", "SECRET"), b"").exits(0);
    let notes = grades(&desk, "note");
    assert!([0, 1, 2, 3, 6].iter().all(|&student| notes[student].contains("SECRET")), "{notes:?}");
}

#[test]
#[ignore = "needs Python"]
fn writing_outside_a_socket_and_a_signal_are_blocked() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    let (notes, new) = (desk.path("notes.txt"), desk.path("new.txt"));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixDatagram::bind(desk.path("socket")).unwrap();
    let ports = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let lines = [
        format!("open({new:?}, 'w')"),
        format!("os.truncate({notes:?}, 0)"),
        format!("os.remove({notes:?})"),
        format!("socket.create_connection(('127.0.0.1', {}))", ports[0]),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))", ports[1]),
        format!(
            "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {:?})",
            desk.path("socket")
        ),
        format!("os.kill({}, 9)", other.id()),
        format!("heap == 7 and open({new:?}, 'w')"),
    ];
    for (number, line) in lines.iter().enumerate() {
        desk.write(&format!("class/{number}.py"), &function(line));
    }
    add(
        &desk,
        &[
            ("console.py", game(&format!("heap == 4 and open({new:?}, 'w')"))),
            ("mode.py", function(&format!("os.chmod({notes:?}, 0)"))),
        ],
    );

    desk.run(SMALL).exits(0).shows("--sandbox strict refused it").tells("console: blocked");
    assert_eq!(grades(&desk, "failure score")[..9], ["blocked|"; 9]);
    assert!(
        grades(&desk, "note")[..9].iter().all(|note| note.contains("--sandbox strict refused"))
    );
    assert_eq!((desk.read("notes.txt"), new.exists()), ("mine".to_owned(), false));
    assert_ne!(fs::metadata(notes).unwrap().permissions().mode() & 0o777, 0);
    for made in [tcp.set_nonblocking(true), udp.set_nonblocking(true), unix.set_nonblocking(true)] {
        made.unwrap();
    }
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err() && unix.recv(&mut [0]).is_err());
    assert!(other.wait().unwrap().success());
}

#[test]
#[ignore = "needs Python"]
fn the_users_own_files_stay_as_they_were() {
    let desk = Desk::new();
    desk.write("work/scores.txt", "mine");
    desk.write("data.txt", "above");
    let save = "assert open('../data.txt').read() == 'above'; open('scores.txt', 'w').write('new')";
    desk.write("work/own.py", &function(save));
    desk.write("work/far.py", &function(&format!("open({:?}, 'w')", desk.path("data.txt"))));
    desk.write("work/game.py", &game("open(os.path.dirname(__file__) + '/scores.txt', 'w')"));

    desk.run("audit nim work/own.py").exits(0);
    let console = format!("console:python3 {}", desk.path("work/game.py").display());
    desk.run(&format!("audit nim '{console}' --heaps 10..14")).exits(0);
    let ran = desk.run("audit nim work/far.py --format json").tells("--sandbox writes refused");
    assert_eq!(fields(&ran.rows()[0], "failure"), "blocked");
    assert_eq!([desk.read("work/scores.txt"), desk.read("data.txt")], ["mine", "above"]);

    desk.run("audit nim work/own.py --sandbox off").exits(0);
    assert_eq!(desk.read("work/scores.txt"), "new");
}

#[test]
#[ignore = "needs Python"]
fn each_game_starts_from_the_files_as_they_were_handed_in() {
    let first = "assert open('runs.txt').read() == '0'\nopen('runs.txt', 'w').write('1')\n";
    let desk =
        class_of(&[("ada/nim.py", first.to_owned() + &game("pass")), ("ada/runs.txt", "0".into())]);
    for level in ["strict", "off"] {
        desk.run(&format!("{SMALL} --sandbox {level}")).exits(0);
        assert_eq!(grades(&desk, "score"), ["100"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_stopped_at_each_cap_and_the_class_goes_on() {
    // Each has an end of its own, far past the cap.
    let at_7 = |line: &str| function(&format!("if heap == 7: {line}; threading.Event().wait(9)"));
    let start = "subprocess.Popen(['sleep', '20'], start_new_session=True)";
    let desk = class_of(&[
        ("disk.py", at_7("[open(f'f{n}', 'wb').truncate(10**8) for n in range(9)]")),
        ("memory.py", at_7("kept = [b'x' * 10**7 for _ in range(60)]")),
        ("memory_console.py", game("kept = [b'x' * 10**7 for _ in range(60 * (heap == 4))]")),
        (
            "processes.py",
            function(&format!("if heap == 7: [{start} for _ in range(900)]; sys.exit()")),
        ),
        ("sound.py", function("pass")),
    ]);
    desk.run(&format!("{SMALL} --memory 200M")).exits(0);
    assert_eq!(grades(&desk, "failure"), ["crashed", "crashed", "crashed", "crashed", ""]);
    let caps = ["cap on disk", "cap on memory, 200M", "cap on memory, 200M", "500 processes"];
    for (note, cap) in grades(&desk, "note").iter().zip(caps) {
        assert!(note.contains(cap), "{note}");
    }
}

#[test]
#[ignore = "needs Python"]
fn only_its_own_time_counts_against_a_program() {
    // Four busy loops share one core with it, so a fifth of a second of work takes a whole one.
    let desk = class_of(&[
        ("computes.py", function("while heap == 7: sum(range(10**5))")),
        ("waits.py", function("heap == 7 and threading.Event().wait()")),
        (
            "works.py",
            function(
                "end = time.process_time() + 0.2 * (heap == 7)\n    while time.process_time() < end: pass",
            ),
        ),
    ]);
    let busy = "timeout 60 taskset -c 0 sh -c 'while :; do :; done' >/dev/null 2>&1 &";
    let grade =
        "taskset -c 0 nimtris grade nim class --heaps 10..14 --samples 1 --move-timeout 0.4";
    let loops = format!("{busy} loops=\"$loops $!\";").repeat(4);
    desk.shell(&format!("{loops} {grade}; status=$?; kill $loops; exit $status")).exits(0);
    assert_eq!(grades(&desk, "failure"), ["timed-out", "timed-out", ""]);
}

#[test]
#[ignore = "needs Python"]
fn a_kill_leaves_no_program_and_the_next_run_clears_its_folders() {
    let desk = Desk::new();
    fs::create_dir(desk.path("tmp")).unwrap();
    let child = "subprocess.Popen(['sleep', '61'], start_new_session=True)";
    desk.write("class/ada.py", &function(&format!("{child}; threading.Event().wait(60)")));
    let mark = format!("TMPDIR={}/", desk.path("tmp").display());
    let programs = || {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let variables = processes.filter_map(|entry| fs::read(entry.path().join("environ")).ok());
        variables.filter(|bytes| String::from_utf8_lossy(bytes).contains(&mark)).count()
    };

    let mut grading = desk.command(SMALL).env("TMPDIR", desk.path("tmp")).spawn().unwrap();
    wait_until("the program and its child", || programs() >= 2);
    grading.kill().unwrap();
    grading.wait().unwrap();
    wait_until("both to go", || programs() == 0);

    assert_eq!(desk.listing("tmp").len(), 1);
    desk.write("class/ada.py", &function("pass"));
    Ran::of(desk.command(SMALL).env("TMPDIR", desk.path("tmp")), b"").exits(0);
    assert_eq!(desk.listing("tmp"), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn programs_that_start_and_end_side_by_side_leave_one_another_alone() {
    let desk = Desk::new();
    for number in 0..24 {
        desk.write(&format!("class/{number}.py"), &function("pass"));
    }
    desk.run(&format!("{SMALL} --threads 3")).exits(0);
    assert_eq!(grades(&desk, "score"), ["100"; 24]);
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn messages_have_no_path_of_the_teachers() {
    let desk = class_of(&[
        ("a/main.py", "import helper\n".to_owned() + &game("heap == 4 and helper.fail()")),
        ("a/helper.py", "def fail():\n    return open(__file__ + '.txt')\n".to_owned()),
        ("b.py", function("heap == 7 and open(os.path.abspath('data/none'))")),
        ("c.c", "int main() { return missing(); }".to_owned()),
    ]);
    fs::create_dir(desk.path("tmp")).unwrap();
    Ran::of(desk.command(SMALL).env("TMPDIR", desk.path("tmp")), b"").exits(0);
    let results = all_results(&desk);
    assert!(results.contains("'helper.py.txt'") && results.contains("'data/none'"), "{results}");
    assert!(!results.contains(desk.path("").to_str().unwrap()), "{results}");
}

#[test]
#[ignore = "needs Python, Java, Node, and compilers for C and C++"]
fn ordinary_programs_work_under_strict() {
    let c = r#"#include <stdio.h>
        #include <stdlib.h>
        int main() {
            int heap = 12, take, power;
            while (heap > 1) {
                printf("There are %d marbles\nTake how many? ", heap);
                if (scanf("%d", &take) != 1 || (heap -= take) == 1) break;
                for (power = 1; 2 * power <= heap; power *= 2) {}
                take = heap + 1 - power > heap / 2 ? 1 : heap + 1 - power;
                fputs("moved\n", fopen("log.txt", "a"));
                printf("I take %d\n", take);
                heap -= take;
            }
            printf("There are %d marbles\n", heap);
        }"#;
    let java = r#"public class Nim { public static void main(String[] words) throws Exception {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int heap = 12;
            while (heap > 1) {
                System.out.print("There are " + heap + " marbles\nTake how many? ");
                if ((heap -= in.nextInt()) == 1) break;
                int take = Math.min(heap + 1 - Integer.highestOneBit(heap), heap / 2);
                java.nio.file.Files.writeString(java.nio.file.Path.of("log.txt"), "moved");
                System.out.println("I take " + take);
                heap -= take;
            }
            System.out.println("There are " + heap + " marbles");
        } }"#;
    let node = r#"const lines = require("readline").createInterface(process.stdin, process.stdout);
        function turn(heap) {
            console.log(`There are ${heap} marbles`);
            if (heap == 1) return lines.close();
            lines.question("Take how many? ", (typed) => {
                if ((heap -= typed) == 1) return turn(heap);
                const take = Math.min(heap + 1 - (1 << Math.log2(heap)), heap >> 1);
                require("fs").appendFileSync(__dirname + "/log.txt", "moved");
                console.log(`I take ${take}`);
                turn(heap - take);
            });
        }
        turn(12);"#;
    let saves = "pickle.dump(heap, open('q.pkl', 'wb')); shutil.copy2('q.pkl', 'old.pkl'); \
                 tempfile.TemporaryFile().close()";
    let desk = class_of(&[
        ("c.c", c.to_owned()),
        (
            "clears.py",
            "import os\nassert os.system('clear') == 0\n".to_owned()
                + &game("pass").replace("10, 14", "12, 12"),
        ),
        ("cpp.cpp", format!("#include <iostream>\n{c}")),
        ("Nim.java", java.to_owned()),
        ("node.js", node.to_owned()),
        ("saves.py", function(saves)),
    ]);
    desk.run("grade nim class --heaps 12 --budget 200").exits(0);
    assert_eq!(grades(&desk, "score"), ["100"; 6], "{}", desk.read("grades/grades.csv"));
}

#[test]
#[ignore = "needs Python"]
fn a_virtual_environment_keeps_its_packages_and_not_the_class_inside_it() {
    let desk = Desk::new();
    desk.shell("python3 -m venv --without-pip .").exits(0);
    let packages = desk.shell("echo lib/python3*/site-packages").out;
    desk.write(&format!("{}/installed.py", packages.trim()), "VALUE = 1\n");
    desk.write("notes.txt", "SECRET");
    add(
        &desk,
        &[
            ("ada.py", function("import installed")),
            ("bob.py", function(&format!("open({:?})", desk.path("notes.txt")))),
        ],
    );
    Ran::of(desk.command(SMALL).env("NIMTRIS_PYTHON", desk.path("bin/python")), b"").exits(0);
    assert_eq!(grades(&desk, "failure score"), ["|100", "blocked|"]);
}
