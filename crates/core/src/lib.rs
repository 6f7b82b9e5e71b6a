//! Constraint Jacobians and the balance of virtual work.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

pub mod expr;
pub mod system;
