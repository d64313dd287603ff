//! `nimtris grade`
