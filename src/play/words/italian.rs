//! The texts in Italian.

use super::{Reason, Text};
use crate::game::Value;
use crate::games::{Nim, Tris};
use crate::play::Side::{Computer, Person};
use crate::players::Roster;
use crate::text::{join, list};

fn biglie(count: &u32) -> String {
    format!("{count} {}", if *count == 1 { "biglia" } else { "biglie" })
}

fn restano(count: &u32) -> String {
    format!("ne {} {count}", if *count == 1 { "resta" } else { "restano" })
}

fn modo(label: &str) -> String {
    match label {
        _ if label == Nim::CLASSIC.name => "in modo intelligente".into(),
        _ if label == Nim::RANDOM.name => "in modo stupido".into(),
        _ if label == Tris::RANDOM.name => "a caso".into(),
        _ => format!("con la strategia {label}"),
    }
}

pub(super) fn say(text: &Text) -> String {
    match text {
        Text::TypeForHelp => "Scrivi ? per un suggerimento, o q per uscire.".into(),
        Text::Seed(seed) => format!("Seed {seed}."),
        Text::GameNumber(number) => format!("Partita {number}."),
        Text::Starts(Person) => "Cominci tu.".into(),
        Text::Starts(Computer) => "Comincia il computer.".into(),
        Text::ComputerPlays(label) => format!("Il computer gioca {}.", modo(label)),
        Text::Picture(picture) => picture.clone(),
        Text::NoAnswer => "Non hai scritto nulla: serve un numero.".into(),
        Text::Unreadable => "Non riesco a leggere la risposta: serve un numero.".into(),
        Text::NotANumber => "Non è un numero: scrivilo in cifre.".into(),
        Text::NotWhole => "Serve un numero intero, fatto di sole cifre.".into(),
        Text::Result(Value::Win) => "Hai vinto!".into(),
        Text::Result(Value::Draw) => "È un pareggio.".into(),
        Text::Result(Value::Loss) => "Hai perso.".into(),
        Text::LostFromStart => {
            "La partita era persa in partenza: nessuna mossa ti avrebbe garantito la vittoria."
                .into()
        }
        Text::Score { person, computer, draws } => {
            let draws = draws.map(|draws| format!(", pareggi {draws}")).unwrap_or_default();
            format!("Punteggio: tu {person}, computer {computer}{draws}.")
        }
        Text::PlayAgain => "Vuoi giocare ancora? (s/n)".into(),
        Text::YesOrNo => "Rispondi sì o no.".into(),
        Text::Goodbye => "Grazie per aver giocato!".into(),

        Text::NimRules => "Nim: prendi almeno una biglia e al massimo metà del mucchio. Chi deve \
                           prendere l'ultima biglia perde."
            .into(),
        Text::HeapHas(count) => format!("Il mucchio ha {}.", biglie(count)),
        Text::Heap { marbles, picture } => format!("Mucchio: {}\n{picture}", biglie(marbles)),
        Text::HowMany { most: 1 } => "Quante ne prendi (solo 1)?".into(),
        Text::HowMany { most } => format!("Quante ne prendi (da 1 a {most})?"),
        Text::TooFew => "Troppo poche: devi prendere almeno 1 biglia.".into(),
        Text::TooMany { most } => format!("Troppe: puoi prendere al massimo {}.", biglie(most)),
        Text::Took { side: Person, taken, left } => {
            format!("Hai preso {}: {}.", biglie(taken), restano(left))
        }
        Text::Took { side: Computer, taken, left } => {
            format!("Il computer prende {}: {}.", biglie(taken), restano(left))
        }
        Text::LastMarble(Person) => "Devi prendere l'ultima biglia.".into(),
        Text::LastMarble(Computer) => "Il computer deve prendere l'ultima biglia.".into(),
        Text::TakeAndWin { take, leave: 1 } => {
            format!("Suggerimento: prendine {take}. Così lasci al computer l'ultima biglia.")
        }
        Text::TakeAndWin { take, leave } => format!(
            "Suggerimento: prendine {take}. Ne restano {leave}, una potenza di due meno uno. \
             Qualunque cosa faccia il computer, potrai lasciargli di nuovo un numero così, fino \
             ad arrivare a 1."
        ),
        Text::HeapIsLost(heap) => format!(
            "Suggerimento: {heap} è una potenza di due meno uno, quindi contro un avversario \
             perfetto ogni mossa perde. Prendine 1 e spera in un errore."
        ),
        Text::WrongTake { heap, taken, better } => format!(
            "Hai buttato via la partita quando c'erano {} e ne hai {} {taken}. Prendendone \
             {better} ne avresti {} {}, e avresti vinto.",
            biglie(heap),
            if *taken == 1 { "presa" } else { "prese" },
            if heap - better == 1 { "lasciata" } else { "lasciate" },
            heap - better
        ),

        Text::TrisRules => "Tris: vince chi mette tre simboli in fila.".into(),
        Text::YouAre(mark) => format!("Giochi con la {mark}."),
        Text::WhichCell(free) => format!("Quale casella ({})?", join(free, " ")),
        Text::NoSuchCell => "Questa casella non esiste: vanno da 1 a 9.".into(),
        Text::CellIsTaken(cell) => format!("La casella {cell} è già occupata."),
        Text::Marked { side: Person, cell } => format!("Hai scelto la casella {cell}."),
        Text::Marked { side: Computer, cell } => format!("Il computer sceglie la casella {cell}."),
        Text::Line(Person, cells) => format!("Hai fatto tris: {}.", join(cells, "-")),
        Text::Line(Computer, cells) => format!("Il computer ha fatto tris: {}.", join(cells, "-")),
        Text::BoardIsFull => "La griglia è piena.".into(),
        Text::BestCells(_, Reason::AllDraw) => {
            format!("Suggerimento: una casella vale l'altra. {}", because(Reason::AllDraw))
        }
        Text::BestCells(cells, reason) => {
            format!("Suggerimento: casella {}. {}", list(cells, "o"), because(*reason))
        }
        Text::WrongCell { nth, cell, better } => format!(
            "Hai buttato via la partita alla tua {nth}ª mossa, con la casella {cell}. Era meglio \
             la casella {}.",
            list(better, "o")
        ),

        Text::YourTurn => "Tocca a te.".into(),
        Text::Thinking => "Il computer sta pensando…".into(),
        Text::Keys => "Clic, 1-9, o frecce e Invio.  ? suggerimento  q esci".into(),
        Text::AnotherGame => "Vuoi giocare ancora?".into(),
        Text::Yes => "Sì (s)".into(),
        Text::No => "No (n)".into(),
        Text::WindowTooSmall => "La finestra è troppo piccola. Ingrandiscila, o premi q.".into(),
    }
}

fn because(reason: Reason) -> &'static str {
    match reason {
        Reason::CompletesLine => "Così fai tris.",
        Reason::TwoThreats => "Crei due minacce insieme, e il computer può pararne solo una.",
        Reason::ForcesWin => "Da lì puoi vincere, qualunque cosa faccia il computer.",
        Reason::Blocks => "Così blocchi il tris del computer.",
        Reason::KeepsDraw => "Ti assicuri il pareggio; con le altre il computer può vincere.",
        Reason::AllDraw => "Se nessuno sbaglia, portano tutte al pareggio.",
        Reason::AlreadyLost => {
            "Contro un avversario perfetto ogni mossa perde: spera in un errore."
        }
    }
}
