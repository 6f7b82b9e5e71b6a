//! What the steps say, in English and in Chinese.

#[rustfmt::skip]
pub mod answers;
#[rustfmt::skip]
pub mod displacements;
#[rustfmt::skip]
pub mod forces;
#[rustfmt::skip]
pub mod system;

use crate::messages::Wording;

pub const SYSTEM: Wording = ["The system", "研究对象"];
pub const FORCES: Wording = ["The active forces", "主动力"];
pub const DISPLACEMENTS: Wording = ["The virtual displacements", "虚位移之间的关系"];
pub const EQUATION: Wording = ["The equation of virtual work", "虚功方程"];
pub const WORK: Wording = ["The virtual work", "虚功"];
pub const SOLUTION: Wording = ["The solution", "求解"];

pub const AND: Wording = [" and ", "、"];
pub const COMMA: Wording = [", ", "、"];
pub const CLAUSE: Wording = [", ", "，"];
pub const WHEEL: Wording = ["wheel {0}", "轮 {0}"];
pub const AND_SO_ON: Wording = ["…", "……"];
