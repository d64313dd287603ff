//! What the kernel needs of a compiled table.

/// One way to store a compiled table. The kernel is compiled once for each.
pub(super) trait Layout {
    /// A choice to be made, and whether a game ended on the way to it.
    type Transition: Copy;
    /// A choice that has been made.
    type Slot: Copy;

    /// The first choice of the first game.
    fn first_choice(&self) -> Self::Transition;
    /// The slot that a random word picks.
    fn pick(&self, transition: Self::Transition, word: u32) -> Self::Slot;
    /// Where that slot leads.
    fn follow(&self, slot: Self::Slot) -> Self::Transition;
    /// The [code](super::transition::ending_code) of the game that has just ended, or 0.
    fn ending(transition: Self::Transition) -> u32;
}
