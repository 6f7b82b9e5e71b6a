//! Exact expressions and their simplification.

#![no_std]
