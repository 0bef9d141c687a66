//! Every sentence that the server says to a client, in English. See [`ayoayo::message`].

pub mod competitions;

ayoayo::messages! {
    area "server";

    // Seats and names.
    no_such_game() = "there is no such game; an invitation that nobody takes expires, as does a \
        game with no move";
    seats_taken() = "both seats are taken";
    unknown_token() = "that token is for no seat of this game";
    empty_retry_key() = "a retry key cannot be empty";
    name_too_long(limit) = "a name is over the limit of {limit} characters";
    control_in_name() = "a name has a control character";
    layout_control_in_name(code_point) =
        "a name has a control character, {code_point}, which changes how text is laid out";

    // Play.
    bad_time_control(per_move, total, increment) = "a clock has per_move (1 to {per_move} \
        seconds), or total (1 to {total}) and increment (0 to {increment})";
    no_opponent() = "the other player has not joined yet";
    game_over() = "the game is over";
    game_not_over() = "the game is not over";
    not_your_turn() = "it is not your turn";
    not_a_hole() = "a move is a hole's letter, A to F or a to f";
    illegal_move(hole, reason) = "{hole} cannot be played: {reason}";
    too_many_moves(limit) = "the game is at the limit of {limit} moves";
    stale_move() = "that move is stale: the game is not where it was";
    stale_action() = "that request is stale: the game is not where it was";
    nothing_to_take_back() = "you have no move to take back";
    no_takebacks() = "this game has no takebacks";
    no_rematches() = "a competition begins its own games";
    already_joined() = "the other player has joined, so the invitation cannot be cancelled";
    start_is_over() = "the game is over in that position";
    no_challenges() = "this server lists no open challenges";
    greeted_too_soon(seconds) = "greetings must be {seconds} seconds apart";

    // The form of a request. A `cause` is the parser's own English.
    no_such_address() = "there is nothing at this address";
    wrong_method() = "that method is not for this address";
    no_token() = "this needs the header Authorization: Bearer TOKEN";
    body_too_slow() = "the body came too slowly";
    body_broken() = "the body was cut short, or its chunks are malformed";
    body_not_an_object() = "the body is not a JSON object";
    bad_body(cause) = "the body is wrong: {cause}";
    bad_query(cause) = "{cause}";
    unknown_field(field) = "the unknown field {field} was ignored";
    more_unknown_fields() = "more unknown fields were ignored";
    with_warning(error, warning) = "{error}; {warning}";
    other_site() = "another site's page cannot act here";
    unknown_origin(origin) = "another site's page cannot act here; if {origin} is this server's \
        address, give it as --public-url";

    // Limits.
    bytes(bytes) = "{bytes} bytes";
    kibibytes(kibibytes, bytes) = "{kibibytes} KiB ({bytes} bytes)";
    body_too_large(limit) = "the body is over the limit of {limit}";
    too_many_connections(limit) = "the server is at the limit of {limit} connections";
    too_many_client_connections(limit) = "this client is at the limit of {limit} connections";
    too_many_games(limit, minutes) = "this client is at the limit of {limit} new games an hour; \
        try again in {minutes} minutes";

    // Proofs.
    no_solving() = "this server proves no positions";
    no_tables_for(rules) = "this server has no tables for {rules}, so it cannot prove the position";
    solver_busy() = "the server is busy with other proofs; try again in a moment";
    too_many_proofs(limit) = "this client is at the limit of {limit} proofs at once";
    too_much_solving(seconds, minutes) = "this client is at the limit of {seconds} seconds of \
        proving an hour; try again in {minutes} minutes";

    // WebSockets.
    not_a_websocket() = "this address is for a WebSocket";
    bad_socket_message(limit) = "the message is over the limit of {limit}, or is broken";
    pings_unanswered() = "pings went unanswered";

    // The server's own troubles.
    disk_full() = "the server's storage has failed, and nothing was changed; its disk is full";
    storage_failed() =
        "the server's storage has failed, and nothing was changed; its log gives the cause";
    storage_not_answering() = "the server's storage is not answering";
    damaged_tables() = "the server's tables are damaged; its log names the file";
    stopping() = "the server is stopping";
    internal_error() = "the server has failed; its log gives the cause";
}

/// A size in bytes, and in KiB too if that is a whole number.
pub(crate) fn size(count: usize) -> ayoayo::Message {
    if count.is_multiple_of(1024) { kibibytes(count / 1024, count) } else { bytes(count) }
}
