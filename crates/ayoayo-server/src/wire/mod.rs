//! The JSON that clients send and receive, as docs/api.md describes it.
//!
//! The web app's copy of these types, web/src/generated/server.ts, is made from them.

mod competition;
mod competition_requests;
mod encoded;
mod game;
mod requests;
mod responses;

pub use competition::{CompetitionView, NextView};
pub use competition_requests::{
    BoardsRequest, ClaimRequest, CompetitionChange, CompetitionCreated, EnterRequest, Entered,
    Found, Pass, Passes, PhoneRequest, ResultRequest, Role, RosterRequest, RoundRequest,
    TermsRequest,
};
pub use encoded::Encoded;
pub use game::OnlineGameView;
pub use requests::{
    ActionRequest, ClockSettings, CreateRequest, GreetingRequest, JoinRequest, MoveRequest,
    SeatMessage, SideChoice, SolveQuery, TablesQuery,
};
pub use responses::{
    Challenges, Created, ErrorBody, Health, Joined, ProvedValues, Seated, ServerInfo, TableValues,
};

#[cfg(test)]
mod typescript {
    use ayoayo::typescript::Module;

    use super::*;

    #[test]
    fn the_web_apps_types_and_messages_are_up_to_date() {
        let mut module = Module::beside_library();
        module.add_type::<ActionRequest>();
        module.add_type::<CreateRequest>();
        module.add_type::<GreetingRequest>();
        module.add_type::<JoinRequest>();
        module.add_type::<MoveRequest>();

        module.add_type::<Challenges>();
        module.add_type::<Created>();
        module.add_type::<ErrorBody>();
        module.add_type::<OnlineGameView>();
        module.add_type::<Joined>();
        module.add_type::<ProvedValues>();
        module.add_type::<Seated>();
        module.add_type::<ServerInfo>();

        module.add_type::<BoardsRequest>();
        module.add_type::<ClaimRequest>();
        module.add_type::<CompetitionChange>();
        module.add_type::<EnterRequest>();
        module.add_type::<crate::competition::PlayerChange>();
        module.add_type::<PhoneRequest>();
        module.add_type::<ResultRequest>();
        module.add_type::<RosterRequest>();
        module.add_type::<RoundRequest>();

        module.add_type::<CompetitionCreated>();
        module.add_type::<CompetitionView>();
        module.add_type::<Entered>();
        module.add_type::<Found>();
        module.add_type::<NextView>();
        module.add_type::<Passes>();
        module.add_type::<Role>();

        module.add_messages(crate::catalogue::TEMPLATES);
        module.add_messages(crate::catalogue::competitions::TEMPLATES);
        module.assert_saved_as(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../web/src/generated/server.ts"
        ));
    }
}
