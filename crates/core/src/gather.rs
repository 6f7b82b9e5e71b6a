//! `collect`, in less code.
//!
//! The standard one estimates a length, takes the first item apart and steps through the rest. It does
//! so afresh for each iterator, which over hundreds of them would add a twentieth to the download.

use alloc::string::String;
use alloc::vec::Vec;

/// Makes a vector or a string of an iterator. In a hot loop, `collect` allocates less often.
pub trait Gather: Iterator + Sized {
    /// All the items, in order.
    fn gather<C: Collection<Self::Item>>(self) -> C {
        let mut all = C::default();
        self.for_each(|item| all.add(item));
        all
    }
}

impl<I: Iterator> Gather for I {}

pub trait Collection<T>: Default {
    fn add(&mut self, item: T);
}

impl<T> Collection<T> for Vec<T> {
    fn add(&mut self, item: T) {
        self.push(item);
    }
}

impl Collection<String> for String {
    fn add(&mut self, item: String) {
        self.push_str(&item);
    }
}

impl Collection<char> for String {
    fn add(&mut self, item: char) {
        self.push(item);
    }
}
