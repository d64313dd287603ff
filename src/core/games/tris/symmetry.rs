//! The turns and reflections that map a board onto itself.

use super::board_rules::BoardRules;

/// For each symmetry but the identity, and each byte of a board's code: where that byte's bits go.
pub(crate) struct Symmetries(Vec<Vec<[u64; 256]>>);

impl Symmetries {
    pub fn of(rules: &BoardRules) -> Self {
        let (rows, columns, cells) = (rules.rows(), rules.columns(), rules.cells());
        let mut symmetries = Vec::new();
        // The three bits of a symmetry's number say: upside down, mirrored, transposed.
        for symmetry in 1..if rows == columns { 8 } else { 4 } {
            let image_of_bit = |bit: u32| {
                let (mark, cell) = (bit / cells, bit % cells);
                let (row, column) = (cell / columns, cell % columns);
                let row = if symmetry & 1 != 0 { rows - 1 - row } else { row };
                let column = if symmetry & 2 != 0 { columns - 1 - column } else { column };
                let (row, column) = if symmetry & 4 != 0 { (column, row) } else { (row, column) };
                1u64 << (mark * cells + row * columns + column)
            };
            let table_from = |first: u32| {
                std::array::from_fn(|byte| {
                    let bits = (first..(first + 8).min(2 * cells))
                        .filter(|bit| byte >> (bit - first) & 1 == 1);
                    bits.map(image_of_bit).sum()
                })
            };
            symmetries.push((0..2 * cells).step_by(8).map(table_from).collect());
        }
        Self(symmetries)
    }

    /// The lowest code among a board's images.
    #[inline]
    pub fn canonical(&self, code: u64) -> u64 {
        let mut lowest = code;
        for tables in &self.0 {
            let bytes = tables.iter().zip(code.to_le_bytes());
            lowest = lowest.min(bytes.map(|(table, byte)| table[usize::from(byte)]).sum());
        }
        lowest
    }
}
