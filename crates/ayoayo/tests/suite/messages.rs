//! Errors as ids with arguments, with no English left in an argument.

use ayoayo::message::Argument;
use ayoayo::{Hole, Message, Position, Rules, Side};

/// The ids of a message and of all that are inside it, and every piece of plain text, in order.
fn pieces(message: &Message) -> Vec<String> {
    let mut found = vec![message.id().to_owned()];
    for (_, argument) in message.arguments() {
        found.extend(pieces_of_argument(argument));
    }
    found
}

fn pieces_of_argument(argument: &Argument) -> Vec<String> {
    match argument {
        Argument::Message(message) => pieces(message),
        Argument::List(items) => items.iter().flat_map(pieces_of_argument).collect(),
        other => vec![other.to_string()],
    }
}

#[test]
fn the_values_of_an_option_are_a_list_that_can_be_worded() {
    let error = "ayoayo,skip=all".parse::<Rules>().unwrap_err();
    assert_eq!(error.to_string(), "the option skip takes lap, move or none, not 'all'");
    let expected = ["rules.bad_value", "skip", "common.either", "lap", "move", "none", "'all'"];
    assert_eq!(pieces(&error.message()), expected);
}

#[test]
fn the_place_of_a_bad_count_is_a_message_too() {
    let cases = [
        ("4-x-4-4-4-4-4-4-4-4-4-4-0-0-S", ["position.hole", "B"]),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-x-S", ["position.store", "common.north"]),
        ("6/x 0 0 S 1", ["position.hole_of_row", "common.south"]),
    ];
    for (text, [place, owner]) in cases {
        let error = Position::parse(Rules::default(), text).unwrap_err();
        assert_eq!(pieces(&error.message()), ["position.not_seeds", place, owner, "'x'", "72"]);
    }
}

#[test]
fn holes_and_sides_read_what_they_print_and_refuse_the_rest() {
    for hole in Hole::ALL {
        assert_eq!(hole.to_string().parse(), Ok(hole));
    }
    for side in Side::ALL {
        assert_eq!(side.to_string().parse(), Ok(side));
        assert_eq!(side.name().parse(), Ok(side));
    }
    for text in ["", "G", "AB", " A", "1"] {
        let error = text.parse::<Hole>().unwrap_err();
        assert!(error.to_string().starts_with(&format!("'{text}' is not a hole")));
    }
    assert_eq!("east".parse::<Side>().unwrap_err().message().id(), "position.not_a_side");
}
