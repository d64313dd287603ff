//! The strategies with parameters that fit any game, in words.

/// A strategy that every game has, and that takes a parameter after a colon.
pub(crate) struct GeneralStrategy {
    pub name: &'static str,
    /// What follows the colon, as a list of strategies shows it.
    pub placeholder: &'static str,
    pub example: &'static str,
    pub rule: &'static str,
}

pub(crate) const GENERAL_STRATEGIES: [GeneralStrategy; 3] = [NOISY, MINIMAX, MCTS];

pub(super) const NOISY: GeneralStrategy = GeneralStrategy {
    name: "noisy",
    placeholder: "P:STRATEGY",
    example: "noisy:5%:perfect",
    rule: "With chance P, such as 5% or 0.05, any legal move; else STRATEGY's move. Any strategy \
           fits inside, a table or a bot too.",
};

pub(super) const MINIMAX: GeneralStrategy = GeneralStrategy {
    name: "minimax",
    placeholder: "D",
    example: "minimax:4",
    rule: "Look D plies (moves by either player) ahead, its own move included, and count a game \
           that is still open there as a draw. Any of the best moves, with no liking for quick wins.",
};

pub(super) const MCTS: GeneralStrategy = GeneralStrategy {
    name: "mcts",
    placeholder: "N",
    example: "mcts:1000",
    rule: "Monte Carlo tree search (UCT): play N random games from the position, more of them after \
           the moves that do well, and make the move that was tried most. Exact work samples it, as \
           it does a bot.",
};

impl GeneralStrategy {
    /// `minimax:D`
    pub fn usage(&self) -> String {
        format!("{}:{}", self.name, self.placeholder)
    }

    /// How to write it, for the end of an error message.
    pub(super) fn advice(&self) -> String {
        format!("write {}, such as {}", self.usage(), self.example)
    }
}
