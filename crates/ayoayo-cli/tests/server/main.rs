//! `ayo serve`, over real sockets.

mod client;
mod clocks;
mod durability;
mod expiry;
mod limits;
mod referee;
mod site;
