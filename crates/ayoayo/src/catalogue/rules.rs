//! The games, their options, and what can be wrong with a rule set's name.

crate::messages! {
    area "rules";
    unknown_name(name, names) = "no rule set is called {name}; there are {names}";
    unknown_option(game, option, options) = "{game} has no option {option}; it has {options}";
    bad_value(option, allowed, value) = "the option {option} takes {allowed}, not {value}";
    repeated_option(option) = "the option {option} is given twice";

    ayoayo() = "Ayoayo";
    jerin() = "Jerin";
    twos_and_threes() = "Twos and Threes";
    oware() = "Oware Abapa";
    awari() = "Awari";
    kalah() = "Kalah";
    endodoi() = "Endodoi";
    layli_goobalay() = "Layli Goobalay";

    about_ayoayo() = "Yoruba. Sow in relays and capture from the facing hole.";
    about_jerin() = "Yoruba; Nam-nam in Ghana. Sow in relays and capture fours.";
    about_twos_and_threes() = "Ayò to many Nigerians. One lap; capture twos and threes.";
    about_oware() = "Abapa or Warri: twos and threes as played in tournaments.";
    about_awari() = "Twos and threes to the last seed, as solved in 2002.";
    about_kalah() = "Sow through your store, and move again if you end there.";
    about_endodoi() = "Maasai. Relays with no skipped hole and no duty to feed.";
    about_layli_goobalay() = "Somali. Relays where three facing seeds make an uur.";

    about_empty_capture() = "Whether a last seed is captured when it faces an empty hole.";
    about_grand_slam() = "Whether a move may empty the opponent's row while another would not.";
    about_seeds() = "The seeds in each hole at the start.";
    about_skip() = "Which hole a lap passes over: its own, the move's first, or none.";
    about_skip_own_hole() = "Which hole a lap passes over: its own, or none.";
    about_take_last_seed() = "Whether a capture takes the last seed too.";
}
