#include "settings/settings_file.hpp"
#include "ui/screens/menus.hpp"
#include "unit/ui/online_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class OnlineMenus : public OnlineUiTest {
protected:
    void expect_fits(std::string_view what, int rows) {
        for (const bool large : {false, true}) {
            chosen.large_text = large;
            std::set<std::string> faults;
            for (int row = 0; row < rows; ++row) {
                faults.merge(faults_in(drawn()));
                press(ui::UiEvent::Down);
            }
            EXPECT_THAT(faults, ::testing::IsEmpty()) << what << (large ? ", in larger text" : "");
        }
    }

    void expect_every_screen_fits() {
        enter_lobby(0);
        view->roster.members.push_back(
            {.id = 3, .name = "Dot", .status = net::MemberStatus::Waiting});
        expect_fits("host's lobby", 8);
        open(ui::invite_screen());
        for (int result = 0; result < 5; ++result) {
            const auto step = static_cast<online::StepResult>(result % 4);
            view->invitation = {"code", 47470, step, step, step, result == 4, step};
            expect_fits("invite", 1);
        }
        enter_lobby(2);
        expect_fits("guest's lobby", 3);
        view->reply_code = "reply";
        for (const auto stage : {ui::OnlineStage::Connecting, ui::OnlineStage::AwaitingConsent,
                                 ui::OnlineStage::Downloading}) {
            view->stage = stage;
            expect_fits("waiting", 1);
        }
        view->stage = ui::OnlineStage::Failed;
        view->can_save = true;
        for (std::size_t kind = 0; kind < net::kFailureKindNames.size(); ++kind) {
            view->failure = {static_cast<net::FailureKind>(kind), "what went wrong"};
            expect_fits(net::kFailureKindNames[kind], 3);
        }
        open(ui::online_screen());
        expect_fits("online", 6);
        open(ui::name_screen());
        expect_fits("name", 1);
        enter_game(0);
        open(ui::pause_screen());
        expect_fits("pause", 9);
    }
};

TEST_F(OnlineMenus, NothingListensUntilTheLobbyIsOpened) {
    menu_data.in_progress = {{.mode = Mode::Endless}};
    open(ui::title_screen());
    choose({"Online"});
    EXPECT_THAT(shown(), AllOf(HasSubstr("router"), HasSubstr(chosen.stun_server)));
    choose({"Host a game", "Endless"});
    EXPECT_THAT(shown(), Not(HasSubstr("Continue")));
    EXPECT_TRUE(sent.empty());

    choose({"Open the lobby"});
    ASSERT_EQ(sent.size(), 1U);
    EXPECT_EQ(find_request<ui::HostGame>(sent).value().config.mode, Mode::Endless);
}

TEST_F(OnlineMenus, ASavedOnlineGameIsContinuedByHosting) {
    menu_data.online_games = {{.mode = Mode::Night, .id = "abc"}};
    open(ui::online_screen());
    choose({"Host a game", "Continue: Night shift"});
    EXPECT_EQ(find_request<ui::HostGame>(sent).value().saved_game, "abc");
}

TEST_F(OnlineMenus, TheNetworkIsSearchedOnlyWhileItsListIsOpen) {
    open(ui::online_screen());
    choose({"Join on this network"});
    EXPECT_TRUE(find_request<ui::BrowseLan>(sent));
    press(ui::UiEvent::Back);
    EXPECT_TRUE(find_request<ui::LeaveOnline>(sent));
    EXPECT_EQ(screens.size(), 1U);
}

TEST_F(OnlineMenus, AGameOfAnotherVersionIsListedButCannotBeJoined) {
    open(ui::online_screen());
    choose({"Join to", "Join on this network"});
    view = {
        .version = "1.2.0",
        .lan_games = {{.name = "Old", .version = "1.1.0"}, {.name = "Ann", .version = "1.2.0"}}};
    choose({"Old"});
    EXPECT_THAT(shown(), AllOf(HasSubstr("1.1.0"), HasSubstr("1.2.0")));
    EXPECT_FALSE(find_request<ui::JoinLanGame>(sent));

    choose({"Ann"});
    EXPECT_TRUE(find_request<ui::JoinLanGame>(sent).value().as_spectator);
    EXPECT_FALSE(find_request<ui::LeaveOnline>(sent));
}

TEST_F(OnlineMenus, ANameIsSpeltWithAGamepad) {
    open(ui::online_screen());
    choose({"Your name"});
    for (const auto kind :
         {ui::UiEvent::Accept, ui::UiEvent::Down, ui::UiEvent::Right, ui::UiEvent::Accept,
          ui::UiEvent::Accept, ui::UiEvent::Erase, ui::UiEvent::Back})
        press(kind);
    EXPECT_EQ(chosen.name, "AO");
}

TEST_F(OnlineMenus, KeysThatTypeDoNotAlsoWorkTheNameScreen) {
    open(ui::online_screen());
    choose({"Your name"});
    for (const char32_t character : std::u32string_view(U"Zoë \u202Epp has a long name")) {
        send({.kind = ui::UiEvent::Pause, .is_typing = true});
        send({.kind = ui::UiEvent::Text, .amount = static_cast<std::int32_t>(character)});
    }
    press(ui::UiEvent::Accept);
    EXPECT_EQ(chosen.name, "Zoë pp has a lon");
    EXPECT_EQ(screens.size(), 1U);
}

TEST_F(OnlineMenus, TheHostStartsOnlyWhenEveryoneIsReady) {
    enter_lobby(0);
    choose({"Start"});
    EXPECT_TRUE(sent.empty());
    view->roster.members[2].is_ready = true;
    choose({"Start"});
    EXPECT_TRUE(find_request<ui::StartOnlineGame>(sent));
}

TEST_F(OnlineMenus, TheHostAdmitsAtOnceButIsAskedBeforeRemoving) {
    enter_lobby(0);
    view->roster.members.push_back({.id = 5, .name = "Dot", .status = net::MemberStatus::Waiting});
    choose({"Admit Dot", "Remove someone", "Cyd"});
    EXPECT_EQ(find_request<ui::AdmitMember>(sent).value().id, 5);
    EXPECT_FALSE(find_request<ui::RemoveMember>(sent));
    choose({"Yes, remove them"});
    EXPECT_EQ(find_request<ui::RemoveMember>(sent).value().id, 2);
    EXPECT_EQ(screens.size(), 1U);
}

TEST_F(OnlineMenus, AGuestStepsPastCharactersThatTheyHaveNotUnlocked) {
    menu_data.locked_characters = {{"miser", "clocking_off"}};
    enter_lobby(2);
    move_to("Character");
    press(ui::UiEvent::Right);
    EXPECT_THAT(find_request<ui::SetLocalPlayers>(sent).value().characters,
                ::testing::ElementsAre("medium"));

    view->roster.game.is_continued = true;
    EXPECT_THAT(shown(), Not(HasSubstr("Character")));
}

TEST_F(OnlineMenus, TheReplyCodeIsOfferedEvenIfTheRouterSaysThatThePortIsOpen) {
    enter_lobby(0);
    view->invitation.port_mapping = online::StepResult::Worked;
    choose({"Invite friends", "Copy code", "Paste reply code"});
    EXPECT_THAT(shown(), HasSubstr("ask for their reply code"));
    EXPECT_EQ(find_request<ui::CopyText>(sent).value().text, "the code");
    EXPECT_TRUE(find_request<ui::PasteReplyCode>(sent));
}

TEST_F(OnlineMenus, EveryFailureSaysWhatHappened) {
    const Strings& strings = game.context().rules.strings;
    for (const std::string_view kind : net::kFailureKindNames) {
        EXPECT_TRUE(strings.has(fmt::format("online.failure.{}", kind))) << kind;
        EXPECT_TRUE(strings.has(fmt::format("online.failure.{}.words", kind))) << kind;
    }
    enter_lobby(1);
    view->stage = ui::OnlineStage::Failed;
    view->failure = {net::FailureKind::WrongVersion, "0.9.1"};
    EXPECT_THAT(shown(), AllOf(HasSubstr("0.9.1"), HasSubstr("1.2.0")));
}

TEST_F(OnlineMenus, AButtonMeantForTheFightDoesNotThrowTheGameAway) {
    enter_game(1);
    view->stage = ui::OnlineStage::Failed;
    view->can_save = true;
    open(ui::online_session_screen());
    press(ui::UiEvent::Accept);
    screens.back()->update(1.0f);
    press(ui::UiEvent::Back);
    EXPECT_TRUE(sent.empty());
    choose({"No, go back", "Host it now"});
    EXPECT_TRUE(find_request<ui::SaveOnlineGame>(sent).value().hosts_again);
}

TEST_F(OnlineMenus, ScreensOutlastTheConnection) {
    for (const auto& screen :
         {ui::invite_screen(), ui::online_players_screen(), ui::online_session_screen()}) {
        open(screen);
        EXPECT_THAT(shown(), HasSubstr("Not connected"));
        press(ui::UiEvent::Back);
    }
    ASSERT_EQ(sent.size(), 1U);
    EXPECT_TRUE(find_request<ui::LeaveOnline>(sent));
}

TEST_F(OnlineMenus, TextFromAnotherMachineStaysText) {
    enter_lobby(0);
    view->roster.game.title = "menu.quit";
    view->roster.game.characters.push_back({"witch", "Witch"});
    view->roster.members[0].name = "";
    view->roster.members[1].name = "{count} %s <b>";
    view->roster.members[2].characters = {"witch"};
    view->roster.members.push_back({.id = 3});
    EXPECT_THAT(shown(), AllOf(HasSubstr("{count} %s <b>"), HasSubstr("menu.quit"),
                               HasSubstr("Witch"), HasSubstr("Player 1"), HasSubstr("Spectator")));
    choose({"Remove someone", "{count} %s <b>"});
    EXPECT_THAT(shown(), HasSubstr("{count} %s <b> will have to leave"));
}

TEST_F(OnlineMenus, NoTextLeavesItsBoxInAnyLanguageOrSize) {
    expect_every_screen_fits();
    const Scratch language;
    language.write("text/pseudo.xml", pseudo_string_table());
    game.session.assets().mods = {language.folder()};
    game.run("mode night 1");
    game.vfx = render::make_vfx_state(game.scene(), game.context());
    expect_every_screen_fits();
}

TEST(OnlineSettings, TheNameAndTheServerComeBack) {
    const Scratch scratch;
    for (const settings::Settings& written :
         {settings::Settings{.name = "#1 = Zoë", .stun_server = "[::1]:3478"},
          settings::Settings{.stun_server = ""}}) {
        const std::filesystem::path path = scratch.write("settings.txt", "");
        write_settings(path, written);
        EXPECT_EQ(settings::read_settings(path).settings, written);
    }
}

TEST(OnlineSettings, AnOlderFileGetsOnlyTheMarkBindingsThatAreFree) {
    const Scratch scratch;
    const settings::Slots mark =
        settings::read_settings(scratch.write("settings.txt", "key.dodge = C\n"))
            .settings.bindings[settings::InputAction::Mark];
    EXPECT_EQ(name_of(mark[settings::FirstKey]), "none");
    EXPECT_EQ(name_of(mark[settings::OnGamepad]), "leftstick");
}

}  // namespace
}  // namespace gg::testing
