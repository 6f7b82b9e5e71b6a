//! Reports, figures and worked solutions for a Virtual Work model, in English and Chinese.

#![no_std]
