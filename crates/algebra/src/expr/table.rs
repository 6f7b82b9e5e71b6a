//! An append-only table in which equal items share one index.

use alloc::{rc::Rc, vec::Vec};
use core::cell::RefCell;
use core::hash::{BuildHasher, Hash};

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

pub(crate) struct Table<T> {
    items: RefCell<Vec<Rc<T>>>,
    /// Keyed by hash, so that tables of all types share one instance of the map's code.
    index: RefCell<HashMap<u32, u32, FxBuildHasher>>,
}

impl<T: Hash + Eq> Table<T> {
    pub fn new() -> Self {
        Table { items: RefCell::default(), index: RefCell::default() }
    }

    pub fn len(&self) -> u32 {
        self.items.borrow().len() as u32
    }

    pub fn get(&self, index: u32) -> Rc<T> {
        self.items.borrow()[index as usize].clone()
    }

    /// The item's index, or else the key under which it would go.
    pub fn find(&self, item: &T) -> Result<u32, u32> {
        let mut key = FxBuildHasher.hash_one(item) as u32;
        while let Some(&index) = self.index.borrow().get(&key) {
            if *self.items.borrow()[index as usize] == *item {
                return Ok(index);
            }
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    pub fn insert(&self, item: T) -> u32 {
        self.find(&item).unwrap_or_else(|key| {
            let index = self.len();
            self.items.borrow_mut().push(Rc::new(item));
            self.index.borrow_mut().insert(key, index);
            index
        })
    }
}
