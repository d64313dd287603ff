//! Every word of the pages, in English and Italian.

use crate::core::any_game::{AnyGame, Position};
use crate::core::error::FailureKind;
use crate::core::exact::{Mistake, Verdict};
use crate::core::game::{Move, Seat, Turn};
use crate::core::games::Mark;
use crate::grade::grades::{BadGame, Grade, Mode, Testing};
use crate::grade::mistakes::{MistakeKind, SharedMistake, WrongMove};
use crate::grade::score::{BEATABLE, BROKEN, SOUND};
use crate::kits::{Kit, Spelling};
use crate::players::Problem;
use crate::study::audit::CostlyMistake;
use crate::text::{Phrase, counted, join, list, percent_to, safe};

/// Of many moves that are equally good, the first few will do.
const MOST_MOVES: usize = 6;

/// Defines a function for each phrase that never changes.
macro_rules! fixed_phrases {
    ($($name:ident: $english:literal, $italian:literal;)*) => {
        $(pub(super) fn $name() -> Phrase {
            Phrase::new($english, $italian)
        })*
    };
}

fixed_phrases! {
    mode: "Mode", "Modalità";
    verdict: "Verdict", "Verdetto";
    not_announced: "not announced", "non annunciata";
    modes_rule:
        "Your program has several modes. It must be legal in all of them, and the best one is scored.",
        "Il tuo programma ha più modalità. Deve rispettare le regole in tutte, e conta la migliore.";
    program: "program", "programma";
    opponent: "opponent", "avversario";
    mistake_note: "the mistake", "l’errore";
    the_mistake: "The mistake", "L’errore";
    breaks_down_here:
        "This is the position in which your program gives no move.",
        "È in questa posizione che il tuo programma non dà una mossa.";
    the_message: "The message", "Il messaggio (in inglese)";
    what_to_do_if_unread:
        "Mend what the message names, or tell your teacher how your program is meant to be run.",
        "Correggi ciò che dice il messaggio, o spiega all’insegnante come va avviato il tuo \
         programma.";
    room_to_improve: "What could still be better", "Che cosa si può ancora migliorare";
    start_it:
        "Start your program, in a terminal in its folder:",
        "Avvia il tuo programma, in un terminale nella sua cartella:";
    type_these_lines:
        "Then type this, where ↵ is Enter. If your program draws at random, the game may differ.",
        "Poi scrivi questo, dove ↵ è Invio. Se il tuo programma estrae a sorte, la partita \
         può cambiare.";
    the_screen: "This is what the screen showed:", "Ecco che cosa mostrava lo schermo:";
    how_it_was_tested: "How it was tested", "Come è stato provato";
    standings: "Standings", "Classifica";
    shared_mistakes: "Mistakes that the class shares", "Gli errori più comuni";
    no_shared_mistake:
        "No two programs make the same kind of mistake.",
        "Non ci sono due programmi che fanno lo stesso tipo di errore.";
}

/// A figure, which Italian writes with a decimal comma.
pub(super) fn figure(text: String) -> Phrase {
    Phrase::new(text.clone(), text.replace('.', ","))
}

/// Tris under its usual rules needs no explaining.
pub(super) fn rules(kit: &dyn Kit) -> Phrase {
    let Some(coach) = kit.coach() else { return Phrase::same(kit.spell_rules()) };
    if kit.board(kit.starts().positions()[0]).is_none() {
        return coach.rules();
    }
    let cells = Phrase::new(
        "Cells count from 1, in reading order.",
        "Le caselle si contano da 1, in ordine di lettura.",
    );
    match coach.unusual_rules() {
        Some(rules) => rules.then(" ", cells),
        None => cells,
    }
}

pub(super) fn what_was_graded(kit: &dyn Kit, file: &str) -> Phrase {
    Phrase::new(format!("Handed in: {file}."), format!("Consegna: {file}.")).then(" ", rules(kit))
}

pub(super) fn short_verdict(verdict: Verdict, failure: Option<&Problem>, is_read: bool) -> Phrase {
    let has_hung = failure.is_some_and(|failure| failure.kind == FailureKind::TimedOut);
    let (english, italian) = match verdict {
        Verdict::Failed if !is_read => ("could not be read", "lettura non riuscita"),
        Verdict::Failed if has_hung => ("hangs", "si blocca"),
        Verdict::Failed => ("crashes", "va in errore"),
        Verdict::Illegal => ("illegal move", "mossa non valida"),
        Verdict::Mixed => ("beatable in some games", "battibile in alcune partite"),
        Verdict::Beatable => ("beatable", "battibile"),
        Verdict::Unfinished => ("no fault so far", "finora nessun errore"),
        Verdict::NoLossFound => ("never beaten", "mai battuto"),
        Verdict::Unbeatable => ("unbeatable", "imbattibile"),
    };
    Phrase::new(english, italian)
}

pub(super) fn verdict_sentence(grade: &Grade) -> Phrase {
    let has_hung = grade.failure().is_some_and(|failure| failure.kind == FailureKind::TimedOut);
    let (english, italian) = match grade.verdict() {
        Verdict::Failed if grade.modes.is_err() => (
            "We could not read your program, so we do not know how it plays.",
            "Non siamo riusciti a leggere il tuo programma, quindi non sappiamo come gioca.",
        ),
        Verdict::Failed if has_hung => (
            "Your program can hang: it does not finish its move in time.",
            "Il tuo programma può bloccarsi: non finisce la sua mossa in tempo.",
        ),
        Verdict::Failed => (
            "Your program can crash when it should move.",
            "Il tuo programma può andare in errore quando deve muovere.",
        ),
        Verdict::Illegal => (
            "Your program can make a move that the rules forbid.",
            "Il tuo programma può fare una mossa che le regole vietano.",
        ),
        Verdict::Mixed => (
            "Your program plays well in some games and can be beaten in others. If it has two \
             modes, print which one is playing, and the better one will be scored.",
            "Il tuo programma gioca bene in alcune partite e si fa battere in altre. Se ha due \
             modalità, stampa quale è in uso: così conterà la migliore.",
        ),
        Verdict::Beatable => (
            "Your program keeps to the rules, but it can lose a game that it need not lose.",
            "Il tuo programma rispetta le regole, ma può perdere una partita che poteva non perdere.",
        ),
        Verdict::Unfinished => (
            "We found no fault in your program, but we could not try all of it.",
            "Non abbiamo trovato errori nel tuo programma, ma non abbiamo potuto provarlo tutto.",
        ),
        Verdict::NoLossFound => (
            "Your program keeps to the rules, and we could not beat it unless it was lost from the \
             start.",
            "Il tuo programma rispetta le regole, e non siamo riusciti a batterlo se non in partite \
             perse in partenza.",
        ),
        Verdict::Unbeatable => (
            "Your table keeps to the rules, and nobody can beat it unless it is lost from the start.",
            "La tua tabella rispetta le regole, e nessuno può batterla se non in partite perse in \
             partenza.",
        ),
    };
    let sentence = Phrase::new(english, italian);
    match grade.deciding_mode().and_then(|mode| mode.name.as_ref()) {
        Some(name) => Phrase::new(format!("Mode “{name}”."), format!("Modalità «{name}»."))
            .then(" ", sentence),
        None => sentence,
    }
}

pub(super) fn score(grade: &Grade) -> Phrase {
    let Some(score) = grade.score() else {
        return Phrase::new(
            "There is no score yet. That does not mean that it is wrong.",
            "Non c’è ancora un punteggio. Non vuol dire che sia sbagliato.",
        );
    };
    let score = Phrase::new(
        format!("Score: {score} of {SOUND}."),
        format!("Punteggio: {score} su {SOUND}."),
    );
    let Some(rate) = grade.rate() else { return score };
    let before = Phrase::new(
        "Best moves, in the positions where the choice matters:",
        "Mosse migliori, nelle posizioni in cui la scelta conta:",
    );
    score.then(" ", sentence(before, figure(percent_to(0, rate.rate))))
}

pub(super) fn how_scores_are_made() -> Phrase {
    let beatable = (BEATABLE.lowest, BEATABLE.highest);
    let broken = (BROKEN.lowest, BROKEN.highest);
    Phrase::new(
        format!(
            "A program that is never beaten scores {SOUND}. One that can be beaten scores {} to {}, \
             and one that breaks the rules, crashes or hangs {} to {}: the more best moves, the \
             higher.",
            beatable.0, beatable.1, broken.0, broken.1
        ),
        format!(
            "Un programma mai battuto vale {SOUND}. Uno battibile vale da {} a {}, e uno che viola \
             le regole, va in errore o si blocca da {} a {}: più mosse migliori trova, più punti ha.",
            beatable.0, beatable.1, broken.0, broken.1
        ),
    )
}

pub(super) fn the_game(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Failed | Verdict::Illegal => {
            Phrase::new("A game that leads there", "Una partita in cui succede")
        }
        _ => Phrase::new("A game that it loses", "Una partita che perde"),
    }
}

pub(super) fn who_begins(kit: &dyn Kit, game: &BadGame) -> Phrase {
    let who = match game.seat {
        Seat::First => Phrase::new("Your program moves first", "Comincia il tuo programma"),
        Seat::Second => Phrase::new("The opponent moves first", "Comincia l’avversario"),
    };
    let piles = kit.piles(game.record.start());
    let start = join(&piles, " + ");
    if piles.is_empty() {
        return who.then("", Phrase::same(".".to_owned()));
    }
    who.then("", Phrase::new(format!(", with {start} marbles."), format!(", con {start} biglie.")))
}

/// Moves as alternatives, after "to": `take 3 or 5`, `play cell 4`.
fn to_move(kit: &dyn Kit, position: Position, moves: &[Move]) -> Phrase {
    let spelled = kit.spell_moves(position, &moves[..moves.len().min(MOST_MOVES)]);
    let (english, italian) = (list(&spelled, "or"), list(&spelled, "o"));
    match (&kit.piles(position)[..], moves) {
        ([], _) => {
            Phrase::new(format!("play cell {english}"), format!("giocare nella casella {italian}"))
        }
        (&[heap], &[taken]) if position.play(taken).is_some() => {
            let left = heap - taken.number();
            Phrase::new(
                format!("take {english}, leaving {left}"),
                format!("prenderne {italian}, lasciandone {left}"),
            )
        }
        ([_], _) => Phrase::new(format!("take {english}"), format!("prenderne {italian}")),
        _ => Phrase::new(format!("play {english}"), format!("giocare {italian}")),
    }
}

fn sentence(beginning: Phrase, end: Phrase) -> Phrase {
    beginning.then(" ", end).then("", Phrase::same(".".to_owned()))
}

/// Why a move is illegal, if it is, and what would be better.
fn remedy(kit: &dyn Kit, position: Position, wrong: Move, better: &[Move]) -> Phrase {
    let advice = if better.len() == position.legal().len() as usize && better.len() > 1 {
        Phrase::new("Any legal move will do here.", "Qui va bene qualunque mossa valida.")
    } else {
        sentence(Phrase::new("It is better to", "È meglio"), to_move(kit, position, better))
    };
    match position.play(wrong) {
        Some(_) => advice,
        None => match kit.coach() {
            Some(coach) => coach.refusal(position, wrong).then(" ", advice),
            None => advice,
        },
    }
}

pub(super) fn mistake(kit: &dyn Kit, turn: &Turn<AnyGame>, better: &[Move]) -> Phrase {
    let beginning = Phrase::new(
        format!("At move {}, in this position, your program chooses to", turn.ply),
        format!("Alla mossa {}, in questa posizione, il tuo programma sceglie di", turn.ply),
    );
    let mut text = sentence(beginning, to_move(kit, turn.position, &[turn.chosen]));
    if turn.position.play(turn.chosen).is_some() {
        let result = Phrase::new(
            "From there the opponent can force a win.",
            "Da lì l’avversario può forzare la vittoria.",
        );
        text = text.then(" ", result);
    }
    text.then(" ", remedy(kit, turn.position, turn.chosen, better))
}

pub(super) fn what_to_mend_first() -> Phrase {
    Phrase::new("What to mend first", "Che cosa correggere per primo")
}

pub(super) fn costly_mistake(kit: &dyn Kit, one: &CostlyMistake) -> Phrase {
    let (Mistake { position, wrong_moves, better_moves }, seat) = (&one.mistake, one.seat);
    let (chance, wrong) = (percent_to(1, one.chance), wrong_moves[0].0);
    let (alike, simile) = if one.positions > 1 {
        (" or in a symmetric position", " o in una posizione simmetrica")
    } else {
        ("", "")
    };
    let beginning = Phrase::new(
        format!(
            "Moving {seat} against random play, your program goes wrong here{alike} in {chance} of games. It may choose to"
        ),
        format!(
            "Muovendo per {} contro chi gioca a caso, il tuo programma sbaglia qui{simile} nel {} delle partite. Può scegliere di",
            ["primo", "secondo"][seat as usize],
            chance.replace('.', ",")
        ),
    );
    sentence(beginning, to_move(kit, *position, &[wrong]))
        .then(" ", remedy(kit, *position, wrong, better_moves))
}

pub(super) fn missed_win(kit: &dyn Kit, wrong: &WrongMove, better: &[Move]) -> Phrase {
    let beginning = Phrase::new(
        "It costs no points, but here your program can let a win slip, by choosing to",
        "Non costa punti, ma qui il tuo programma può lasciarsi sfuggire la vittoria, scegliendo di",
    );
    sentence(beginning, to_move(kit, wrong.position, &[wrong.chosen]))
        .then(" ", remedy(kit, wrong.position, wrong.chosen, better))
}

pub(super) fn see_it(verdict: Verdict) -> Phrase {
    if verdict >= Verdict::Unfinished {
        return Phrase::new("Repeat the test", "Ripeti la prova");
    }
    Phrase::new("See it happen", "Come vederlo succedere")
}

pub(super) fn save_as(name: &str) -> Phrase {
    Phrase::new(format!("Save the code as {name}."), format!("Salva il codice come {name}."))
}

pub(super) fn audit_it(mode: &Mode) -> Phrase {
    match mode.testing {
        Testing::Console { .. } => Phrase::new(
            "With nimtris installed, this plays it again and again, and shows any fault:",
            "Se hai nimtris, questo comando ci gioca molte partite, e mostra ogni errore:",
        ),
        _ => Phrase::new(
            "With nimtris installed, type this in a terminal, in the folder of your file:",
            "Se hai nimtris, scrivi questo in un terminale, nella cartella del tuo file:",
        ),
    }
}

pub(super) fn play_it(moves: &[Spelling]) -> Phrase {
    if moves.is_empty() {
        return Phrase::new(
            "Or let it begin a game against you:",
            "Oppure fagli cominciare una partita contro di te:",
        );
    }
    let moves = join(moves, ", ");
    Phrase::new(
        format!("Or be the opponent yourself, and make these moves: {moves}."),
        format!("Oppure fai tu l’avversario, con queste mosse: {moves}."),
    )
}

pub(super) fn basis(mode: &Mode) -> Phrase {
    let function = safe(mode.method.words.first().map_or("", String::as_str));
    let how = match mode.testing {
        Testing::Table => Phrase::new(
            "Your table was searched for every game that any opponent can play against it.",
            "Sono state esaminate tutte le partite che un avversario può giocare contro la tua \
             tabella.",
        ),
        Testing::Function { .. } if mode.verdict == Verdict::Failed => Phrase::new(
            "Your function was called in one position after another, until it failed.",
            "La tua funzione è stata chiamata in una posizione dopo l’altra, fino al problema.",
        ),
        Testing::Function { samples: Some(0), .. } => Phrase::new(
            "The time ran out before your function had been called in every position.",
            "Il tempo è scaduto prima di aver chiamato la tua funzione in ogni posizione.",
        ),
        Testing::Function { samples: None, .. } => Phrase::new(
            format!(
                "Your function {function} was called in each position to which any opponent can \
                 lead it, once for each way in which its random draws can fall."
            ),
            format!(
                "La tua funzione {function} è stata chiamata in ogni posizione in cui un avversario \
                 può portarla, una volta per ogni esito delle sue estrazioni casuali."
            ),
        ),
        Testing::Function { samples: Some(samples), .. } => Phrase::new(
            format!(
                "Your function {function} was called {} in each position to which any opponent can \
                 lead it.",
                counted(samples, "time")
            ),
            format!(
                "La tua funzione {function} è stata chiamata {samples} {} in ogni posizione in cui \
                 un avversario può portarla.",
                if samples == 1 { "volta" } else { "volte" }
            ),
        ),
        Testing::Console { games, .. } => Phrase::new(
            format!(
                "Your program was played as a person would play it, and the score rests on the moves \
                 that it made. Games played: {games}."
            ),
            format!(
                "Abbiamo giocato contro il tuo programma come farebbe una persona, e il punteggio \
                 si basa sulle mosse che ha fatto. Partite giocate: {games}."
            ),
        ),
    };
    let seat = match mode.seats[..] {
        [Seat::First] => Phrase::new("It always moved first.", "Ha sempre mosso per primo."),
        [Seat::Second] => Phrase::new("It always moved second.", "Ha sempre mosso per secondo."),
        _ => return how,
    };
    how.then(" ", seat)
}

pub(super) fn class_title(kit: &dyn Kit) -> Phrase {
    let game = kit.about().title;
    Phrase::new(format!("{game}: how the class plays"), format!("{game}: come gioca la classe"))
}

pub(super) fn class_in_numbers(grades: &[Grade]) -> Phrase {
    let scored = || grades.iter().filter(|grade| grade.score().is_some());
    let count = |is_counted: fn(Verdict) -> bool| {
        scored().filter(|grade| is_counted(grade.verdict())).count()
    };
    let groups = [
        ("Submissions", "Consegne", grades.len()),
        ("Never beaten", "Mai battuti", count(|verdict| verdict >= Verdict::Unfinished)),
        (
            "Beatable",
            "Battibili",
            count(|verdict| matches!(verdict, Verdict::Mixed | Verdict::Beatable)),
        ),
        (
            "Illegal move, crash or hang",
            "Mossa non valida, errore o blocco",
            count(|verdict| verdict <= Verdict::Illegal),
        ),
        ("No score", "Senza punteggio", grades.len() - scored().count()),
        ("To review", "Da rivedere", grades.iter().filter_map(Grade::review).count()),
    ];
    let groups = groups.iter().filter(|(_, _, number)| *number > 0);
    Phrase::new(
        join(groups.clone().map(|(english, _, number)| format!("{english}: {number}.")), " "),
        join(groups.map(|(_, italian, number)| format!("{italian}: {number}.")), " "),
    )
}

pub(super) fn standings_columns() -> [Phrase; 4] {
    [("Rank", "Posto"), ("Student", "Nome"), ("Score", "Punti"), ("Best moves", "Mosse migliori")]
        .map(|(english, italian)| Phrase::new(english, italian))
}

/// At least two of the `programs` make it.
pub(super) fn kind_of_mistake(mistake: &SharedMistake, programs: usize) -> Phrase {
    let (english, italian) = match mistake.kind {
        MistakeKind::Illegal => ("make a move that the rules forbid", "fanno una mossa vietata"),
        MistakeKind::MissesWinInOne => {
            ("miss a win in one move", "non vedono una vittoria in una mossa")
        }
        MistakeKind::AllowsWinInOne => (
            "let the opponent win with its next move",
            "lasciano vincere l’avversario alla mossa dopo",
        ),
        MistakeKind::GivesAwayDraw => (
            "walk into a trap that loses some moves later",
            "cadono in una trappola che fa perdere qualche mossa dopo",
        ),
        MistakeKind::GivesAwayWin => {
            ("give away a game that was won", "buttano via una partita già vinta")
        }
    };
    let students = mistake.students;
    Phrase::new(
        format!("{students} of {programs} programs {english}"),
        format!("{students} programmi su {programs} {italian}"),
    )
}

pub(super) fn example(
    kit: &dyn Kit,
    wrong: &WrongMove,
    students: usize,
    better: &[Move],
) -> Phrase {
    let mut beginning = if students == 1 {
        Phrase::new("One program errs here, choosing to", "Qui sbaglia un programma, scegliendo di")
    } else {
        Phrase::new(
            format!("{students} programs err here, for example by choosing to"),
            format!("Qui sbagliano {students} programmi, per esempio scegliendo di"),
        )
    };
    if let Some(board) = kit.board(wrong.position) {
        let marks = board.cells.iter().filter(|cell| cell.mark.is_some()).count();
        let mover = if marks.is_multiple_of(2) { Mark::X } else { Mark::O };
        let turn = Phrase::new(format!("{mover} is to move."), format!("Tocca a {mover}."));
        beginning = turn.then(" ", beginning);
    }
    sentence(beginning, to_move(kit, wrong.position, &[wrong.chosen]))
        .then(" ", remedy(kit, wrong.position, wrong.chosen, better))
}
