//! Constraint Jacobians and the balance of virtual work for mechanisms, beams and trusses.

#![no_std]
