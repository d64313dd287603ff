//! Tables as learners save them.
