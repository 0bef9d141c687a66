//! The JSON that clients send and receive, as docs/api.md describes it.
//!
//! The web app's copy of these types, web/src/generated/server.ts, is made from them.

mod game;
mod requests;
mod responses;

pub use game::OnlineGameView;
pub use requests::{
    ActionRequest, ClockSettings, CreateRequest, JoinRequest, MoveRequest, SideChoice, TablesQuery,
};
pub use responses::{Created, ErrorBody, Health, Joined, Seated, ServerInfo, TableValues};

#[cfg(test)]
mod typescript {
    use ayoayo::typescript::Module;

    use super::*;

    #[test]
    fn the_web_apps_types_and_messages_are_up_to_date() {
        let mut module = Module::beside_library();
        module.add_type::<ActionRequest>();
        module.add_type::<CreateRequest>();
        module.add_type::<JoinRequest>();
        module.add_type::<MoveRequest>();

        module.add_type::<Created>();
        module.add_type::<ErrorBody>();
        module.add_type::<OnlineGameView>();
        module.add_type::<Joined>();
        module.add_type::<Seated>();
        module.add_type::<ServerInfo>();
        module.add_type::<TableValues>();

        module.add_messages(crate::catalogue::TEMPLATES);
        module.assert_saved_as(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../web/src/generated/server.ts"
        ));
    }
}
