//! Reads the text of a Virtual Work model.

#![no_std]
