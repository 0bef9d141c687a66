use crate::common::{Dialogue, assert_has, json, output};

fn best_move(text: &str) -> &str {
    text.split("bestmove ").nth(1).unwrap().split_whitespace().next().unwrap()
}

#[test]
fn it_introduces_itself_and_plays_every_rule_set() {
    let mut engine = Dialogue::start("uci");
    assert_has(&engine.say("uci").until("uciok"), "option name Rules type string default ayoayo");
    for rules in json("rules")["rule_sets"].as_array().unwrap() {
        let rules = rules["rules"].as_str().unwrap();
        engine.say(&format!(
            "setoption name Rules value {rules}\nsetoption name OwnBook value false"
        ));
        let text = engine.say("position startpos moves A\ngo depth 5").until("bestmove");
        let expected = json(&format!("best --rules {rules} --moves A --depth 5 --no-book"));
        assert_eq!(best_move(&text), expected["move"]);
        for word in ["info depth 5 score cp ", " nodes ", " time ", " pv "] {
            assert_has(&text, word);
        }
    }
}

#[test]
fn moves_may_be_joined_or_spaced_and_follow_a_position() {
    let answer = |position: &str| {
        best_move(&output("uci --rules oware", &format!("position {position}\ngo depth 6")))
            .to_owned()
    };
    let reached = json("show --rules oware --moves FfB")["position"].as_str().unwrap().to_owned();
    let expected = answer(&format!("fen {reached}"));
    assert!(expected.chars().all(char::is_lowercase));
    assert_eq!(answer("startpos moves FfB"), expected);
    assert_eq!(answer("fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves F f B"), expected);
    assert_eq!(answer("fen 1-0-0-0-0-0-1-0-0-0-0-0-25-21-S"), "0000");
}

#[test]
fn it_answers_while_thinking() {
    let mut engine = Dialogue::start("uci --rules oware");
    for (go, ending) in [("go infinite", "stop"), ("go ponder movetime 1", "ponderhit")] {
        engine.say(go).until("info depth 3");
        assert!(!engine.say("isready").until("readyok").contains("bestmove"));
        assert_eq!(best_move(&engine.say(ending).until("bestmove")).len(), 1);
    }
    engine.say("go wtime 60 btime 9999999 winc 0 binc 0 movestogo 5").until("bestmove");
    engine.say("go infinite\nquit").until("bestmove");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn bad_input_is_reported_and_changes_nothing() {
    let mut engine = Dialogue::start("uci");
    engine.say("position startpos moves B");
    for (line, cause) in [
        ("position startpos moves BbBaAdB", "never end"),
        ("position fen 4-4", "15 parts"),
        ("position", "the form is"),
        ("setoption name Rules value chess", "no rule set is called 'chess'"),
        ("setoption name Hash value 0", "Hash is 1 to"),
        ("setoption name Colour value red", "no option 'Colour'"),
        ("go depth deep", "depth needs a number"),
        ("dance", "no command 'dance'"),
    ] {
        assert_has(&engine.say(line).until("info string error"), cause);
    }
    let text = engine.say("go depth 3").until("bestmove");
    assert_eq!(best_move(&text), json("best --moves B --depth 3")["move"]);
}
