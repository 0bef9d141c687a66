//! Game ids, and the secrets that hold a game's seats.

use std::fmt;

use sha2::{Digest, Sha256};

/// Five bits a letter, with no letter that is easily misread for another.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// 60 bits: short enough for a link, and too many to guess.
const ID_LETTERS: usize = 12;
/// 160 bits.
const SECRET_LETTERS: usize = 32;

/// Names a game in links. Whoever knows it may watch the game, or take its free seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub String);

impl GameId {
    pub fn random() -> Result<GameId, getrandom::Error> {
        random_letters::<ID_LETTERS>().map(GameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A bearer token: the secret that holds a seat. It has no `Debug`, so that no log can print it.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn random() -> Result<Token, getrandom::Error> {
        random_letters::<SECRET_LETTERS>().map(Token)
    }

    /// The token for a client's retry key. A client whose answer was lost sends the same key, and
    /// gets the same token, though the server has stored neither.
    pub fn for_retry_key(salt: &Salt, key: &str) -> Token {
        let digest = Sha256::new().chain_update(&salt.0).chain_update(key).finalize();
        Token(letters(&digest))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash(format!("{:x}", Sha256::digest(&self.0)))
    }
}

/// All that the server keeps of a token: its SHA-256, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TokenHash(pub String);

/// A game's own secret, which makes one retry key give a different token in each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salt(pub String);

impl Salt {
    pub fn random() -> Result<Salt, getrandom::Error> {
        random_letters::<SECRET_LETTERS>().map(Salt)
    }
}

fn random_letters<const COUNT: usize>() -> Result<String, getrandom::Error> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)?;
    Ok(letters(&bytes))
}

/// One letter for each byte.
fn letters(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored games depend on both formulas. The values are from Python's `hashlib`.
    #[test]
    fn a_retry_key_and_a_token_always_hash_alike() {
        let token = Token::for_retry_key(&Salt("salt".into()), "key");
        assert_eq!(token.0, "kgqaf8hxftyc3wcra2qpssvjrwk5kzt2");
        assert_eq!(
            token.hash().0,
            "b956a0434b7d29083c0bbd42683468bd77302fee22889663bd0c33ae4f710ae9"
        );
    }
}
