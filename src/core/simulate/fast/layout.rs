//! What the kernel needs of a compiled table.

/// One way to store a compiled table. The kernel is compiled once for each.
pub(super) trait Layout {
    /// A choice to be made, and whether a game ended on the way to it.
    type Transition: Copy;

    /// Whether some picks are left for [`correct`](Self::correct) to finish.
    const GUESSES: bool;

    /// The first choice of the first game.
    fn first_choice(&self) -> Self::Transition;
    /// The slot that a random word picks, or a note for [`correct`](Self::correct).
    fn pick(&self, transition: Self::Transition, word: u32) -> u32;
    /// Finishes the picks that `pick` could not make, given each one's word. There are at most 64.
    #[inline(always)]
    fn correct<const N: usize>(&self, _slots: &mut [u32; N], _words: &[u32; N]) {}
    /// Where a slot leads, in two halves. The kernel vectorises best if all its numbers have 32 bits.
    fn follow(&self, slot: u32) -> (u32, u32);
    /// The transition with these halves.
    fn join(halves: (u32, u32)) -> Self::Transition;
    /// The [code](super::transition::ending_code) of the game that has just ended, or 0.
    fn ending(transition: Self::Transition) -> u32;
}

/// The lanes, of at most 64, whose numbers pass a test. Those that fail it cost no branch.
#[inline(always)]
pub(super) fn lanes_where<const N: usize, F: Fn(u32) -> bool>(
    numbers: &[u32; N],
    test: F,
) -> impl Iterator<Item = usize> + use<N, F> {
    let mut found = 0u64;
    for (half, numbers) in numbers.chunks(32).enumerate() {
        let mut bits = 0u32;
        for (lane, &number) in numbers.iter().enumerate() {
            bits |= u32::from(test(number)) << lane;
        }
        found |= u64::from(bits) << (32 * half);
    }
    std::iter::from_fn(move || {
        let lane = if found == 0 { None } else { Some(found.trailing_zeros() as usize) };
        // Clears the lowest bit that is set.
        found &= found.wrapping_sub(1);
        lane
    })
}
