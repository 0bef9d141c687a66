//! Ids and codes, and the secrets that hold seats.

use std::fmt;

use sha2::{Digest, Sha256};

/// Five bits a letter, with no letter that is easily misread for another.
const ALPHABET: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// 60 bits: short enough for a link, and too many to guess.
const ID_LETTERS: usize = 12;
/// 160 bits.
const SECRET_LETTERS: usize = 32;
/// With no vowel, a code on a school's projector spells no word.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
/// 28 bits: few enough to type, so guesses must be limited.
const CODE_LETTERS: usize = 6;

/// Names a game in links. Whoever knows it may watch the game, or take its free seat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub String);

impl GameId {
    pub fn random() -> Result<GameId, getrandom::Error> {
        random_letters::<ID_LETTERS>().map(GameId)
    }

    pub fn derived(salt: &Salt, counter: u32) -> GameId {
        GameId(letters(&salt.derive(counter)[..ID_LETTERS], ALPHABET))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Names a competition in links. Whoever knows it may watch, and may enter while entries are open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CompetitionId(pub String);

impl CompetitionId {
    pub fn random() -> Result<CompetitionId, getrandom::Error> {
        random_letters::<ID_LETTERS>().map(CompetitionId)
    }
}

impl fmt::Display for CompetitionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A few letters to type: a competition's join code, or a player's pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(pub String);

impl Code {
    pub fn random() -> Result<Code, getrandom::Error> {
        Ok(Code(letters(&random_bytes::<CODE_LETTERS>()?, CODE_ALPHABET)))
    }

    pub fn derived(salt: &Salt, counter: u32) -> Code {
        Code(letters(&salt.derive(counter)[..CODE_LETTERS], CODE_ALPHABET))
    }

    /// People type codes in either case, and with spaces or hyphens.
    pub fn as_typed(text: &str) -> Code {
        Code(
            text.replace(|letter: char| letter.is_whitespace() || letter == '-', "").to_uppercase(),
        )
    }
}

/// A bearer token: the secret that holds a seat or an organiser's role. It has no `Debug`,
/// so that no log can print it.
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
        Token(letters(&digest, ALPHABET))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash(format!("{:x}", Sha256::digest(&self.0)))
    }
}

/// All that the server keeps of a token: its SHA-256, in hexadecimal. The default is no token's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TokenHash(pub String);

/// A game's or a competition's own secret, which makes one retry key give a different token
/// in each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salt(pub String);

impl Salt {
    pub fn random() -> Result<Salt, getrandom::Error> {
        random_letters::<SECRET_LETTERS>().map(Salt)
    }

    /// Bytes that cannot be guessed, for code that draws no random numbers. The salt comes last,
    /// so that no retry key gives the same digest.
    fn derive(&self, counter: u32) -> [u8; 32] {
        Sha256::new().chain_update(counter.to_be_bytes()).chain_update(&self.0).finalize().into()
    }
}

fn random_letters<const COUNT: usize>() -> Result<String, getrandom::Error> {
    Ok(letters(&random_bytes::<COUNT>()?, ALPHABET))
}

fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT], getrandom::Error> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}

/// One letter for each byte.
fn letters(bytes: &[u8], alphabet: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(alphabet[usize::from(byte) % alphabet.len()])).collect()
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
