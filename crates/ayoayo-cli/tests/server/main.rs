//! `ayo serve`, over real sockets.

mod backup;
mod client;
mod clocks;
mod durability;
mod exclusion;
mod expiry;
mod health;
mod limits;
mod referee;
mod requests;
mod site;
mod slow_clients;
