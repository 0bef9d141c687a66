//! `ayo serve`, over real sockets.

mod backup;
mod client;
mod clocks;
mod competitions;
mod durability;
mod exclusion;
mod expiry;
mod health;
mod invitations;
mod limits;
mod proofs;
mod referee;
mod requests;
mod site;
mod slow_clients;
