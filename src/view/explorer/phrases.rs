//! The explorer's words, in English and Italian. The script puts its own in place of `{0}` and `{1}`.

use serde_json::Value as Json;

use crate::text::{Language, Phrase};

/// The script's name for each, and then its two texts.
const WORDS: &[(&str, &str, &str)] = &[
    ("win", "win", "vince"),
    ("draw", "draw", "patta"),
    ("loss", "loss", "perde"),
    ("in", "{0} in {1}", "{0} in {1}"),
    ("first", "The first player", "Il primo giocatore"),
    ("second", "The second player", "Il secondo giocatore"),
    ("toMove", "{0} to move.", "{0} deve muovere."),
    ("hasWon", "{0} has won.", "{0} ha vinto."),
    ("isDraw", "It is a draw.", "È patta."),
    ("best-win", "With best play it wins in {0}.", "Giocando al meglio vince in {0}."),
    ("best-draw", "With best play it is a draw, in {0}.", "Giocando al meglio è patta, in {0}."),
    ("best-loss", "With best play it loses in {0}.", "Giocando al meglio perde in {0}."),
    ("ply", "1 ply", "1 mossa"),
    ("plies", "{0} plies", "{0} mosse"),
    ("undo", "Undo", "Indietro"),
    ("redo", "Redo", "Avanti"),
    ("restart", "New game", "Nuova partita"),
    ("letMove", "Let it move", "Falla muovere"),
    ("copy", "Copy link", "Copia il link"),
    ("copied", "The link is copied.", "Il link è copiato."),
    ("copyThis", "Copy this link:", "Copia questo link:"),
    ("strategy", "Strategy", "Strategia"),
    ("plays", "It plays", "Gioca"),
    ("plays-none", "when asked", "a richiesta"),
    ("plays-first", "first", "per prima"),
    ("plays-second", "second", "per seconda"),
    ("heap", "Starting heap", "Mucchio iniziale"),
    ("show", "Show values and chances", "Mostra valori e probabilità"),
    ("goTo", "Go to", "Vai a"),
    ("choose", "a losing game or a mistake…", "una sconfitta o un errore…"),
    ("noTours", "it makes no mistake here", "qui non fa errori"),
    ("tour-loss", "Shortest losing game, {0}", "La sconfitta più breve, {0}"),
    ("tour-illegal", "An illegal move, {0}", "Una mossa illegale, {0}"),
    (
        "tour-mistake",
        "Mistake that costs {1} points a game, {0}",
        "Errore che costa {1} punti a partita, {0}",
    ),
    ("moving-first", "moving first", "muovendo per prima"),
    ("moving-second", "moving second", "muovendo per seconda"),
    (
        "next",
        "Next comes {0}, which is a mistake. Better: {1}.",
        "Segue {0}, che è un errore. Meglio: {1}.",
    ),
    ("move", "Move", "Mossa"),
    ("gives", "Gives", "Esito"),
    ("illegal", "an illegal move", "una mossa illegale"),
    ("unknown", "unknown", "ignota"),
    (
        "neverSeen",
        "{0} was never seen in this position.",
        "{0} non è mai stata vista in questa posizione.",
    ),
    ("movesIllegally", "{0} makes an illegal move here.", "Qui {0} fa una mossa illegale."),
    ("mistake", "mistake", "errore"),
    ("take", "Take", "Prendi"),
    ("game", "The game", "La partita"),
    (
        "legend",
        "Each move shows what it gives the player who makes it, in how many plies, and how likely the strategy is to play it. A ply is one move by one player.",
        "Ogni mossa mostra l’esito per chi la gioca, in quante mosse dei due giocatori, e con quale probabilità la strategia la sceglie.",
    ),
    (
        "estimated",
        "Chances with ≈ come from a sample.",
        "Le probabilità con ≈ vengono da un campione.",
    ),
    (
        "keys",
        "Keys: 1 to 9 play, ← and → step through the game, and M lets the strategy move.",
        "Tasti: da 1 a 9 per giocare, ← e → per scorrere la partita, M per far muovere la strategia.",
    ),
    (
        "badLink",
        "Part of the link does not fit this game, and was left out.",
        "Una parte del link non è adatta a questo gioco, ed è stata ignorata.",
    ),
];

pub(super) fn words(language: Language) -> Json {
    WORDS
        .iter()
        .map(|&(name, english, italian)| (name, language.say(&Phrase::new(english, italian))))
        .collect()
}
