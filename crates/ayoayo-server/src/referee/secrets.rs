//! Game ids and seat tokens.

use sha2::{Digest, Sha256};

use crate::refusal::{Answer, Refusal};

/// Five bits each, with none that is easily misread for another.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const ID_LETTERS: usize = 12;

fn letters(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

pub fn random<const BYTES: usize>() -> Answer<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(Refusal::unavailable)?;
    Ok(bytes)
}

pub fn new_id() -> Answer<String> {
    Ok(letters(&random::<ID_LETTERS>()?))
}

/// 160 random bits.
pub fn new_secret() -> Answer<String> {
    Ok(letters(&random::<32>()?))
}

/// The token for a retry key. Working it out afresh lets a retry have it again with nothing stored.
pub fn token_for_key(salt: &str, key: &str) -> String {
    letters(&Sha256::new().chain_update(salt).chain_update(key).finalize())
}

pub fn hash(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}
