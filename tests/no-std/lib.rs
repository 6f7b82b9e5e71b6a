//! A program has one panic handler. If any crate below brought in std, and so std's handler, this would not compile.

#![no_std]

extern crate vw_algebra;
extern crate vw_core;
extern crate vw_language;
extern crate vw_tutor;

#[cfg(feature = "bare")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
