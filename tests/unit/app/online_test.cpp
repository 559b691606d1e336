// The whole app as a host and as a guest, on loopback.
#include <nlohmann/json.hpp>

#include "platform/network/udp_socket.hpp"
#include "support/app_fixture.hpp"
#include "support/real_window.hpp"

namespace gg::testing {
namespace {

using ::testing::HasSubstr;

class OnlineApp : public AppTest {
protected:
    OnlineApp() {
        options = {.online = {.listen = parse_address("127.0.0.1:0", 0)}, .seed = 1};
        launch();
    }

    static std::string clipboard() { return gfx::Owned<char>(SDL_GetClipboardText()).get(); }

    // The other machine is in this process, and runs a frame after each of the window's.
    void run_frame() {
        frame();
        now += 1.0 / kTicksPerSecond;
        if (host) {
            host_endpoint->update(now, std::nullopt);
            host->receive(now);
            host->step();
            host->flush(now);
        }
        if (guest) {
            guest->receive(now);
            guest->step(now);
            guest->flush(now);
        }
    }
    void run_frames(int count) {
        for (int done = 0; done < count; ++done) run_frame();
    }
    bool run_until(const std::function<bool()>& is_done) {
        return eventually([&] {
            run_frame();
            return is_done();
        });
    }

    void add_guest(const std::string& code) {
        const online::Invite invite = online::decode_invite(code);
        guest.emplace(guest_endpoint.emplace(invite, ""), other,
                      net::GuestOptions{.addresses = invite.addresses,
                                        .secret = invite.secret,
                                        .name = "Ann",
                                        .choice = {{""}, true}},
                      now);
        ASSERT_TRUE(run_until([&] { return !guest->roster().members.empty(); }));
    }
    void host_endless(VirtualPad* pad = nullptr) {
        choose({"Online", "Host a game", "Endless", "Open the lobby", "Copy code"}, pad);
        add_guest(clipboard());
        choose({"Start"}, pad);
        ASSERT_TRUE(run_until([&] { return other.has_game() && other.game().tick > 5; }));
    }
    void join_endless() {
        host_endpoint.emplace(online::HostEndpointOptions{options.online.listen});
        host.emplace(*host_endpoint,
                     net::HostOptions{.name = "Bob", .characters = {""}, .uses_threads = false});
        host_endpoint->set_secrets(host->lobby().code_secret(), host->lobby().lan_secret());
        run_frame();
        SDL_SetClipboardText(("  " + host_endpoint->status().code + "\n").c_str());
        choose({"Online", "Join with a copied code"});
        ASSERT_TRUE(
            run_until([&] { return application->online()->stage == ui::OnlineStage::Lobby; }));
        choose({"Ready"});
        ASSERT_TRUE(run_until([&] { return host->roster().is_ready(); }));
        start_other_game();
    }
    void start_other_game() {
        host->fill_setup(other.setup());
        other.progress().set_online_run(OnlineRun{"run"});
        other.start_mode();
        host->start_game(other);
        ASSERT_TRUE(run_until([&] { return is_in_state<app::GuestState>() && game().tick > 5; }));
    }

    double now = 0.0;
    Session other{shipped_assets(), {.mode = Mode::Endless}};
    std::optional<online::HostEndpoint> host_endpoint;
    std::optional<net::Host> host;
    std::optional<online::GuestEndpoint> guest_endpoint;
    std::optional<net::Guest> guest;
};

TEST_F(OnlineApp, NothingIsOnlineUntilThePlayerHostsOrJoins) {
    choose({"Online", "Host a game", "Endless"});
    EXPECT_EQ(application->online(), nullptr);
    choose({"Open the lobby"});
    EXPECT_NE(application->online(), nullptr);
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(application->online(), nullptr);
}

TEST_F(OnlineApp, AGamepadHostsAndNoMenuOrSettingOrWindowStopsTime) {
    VirtualPad pad;
    frame();
    host_endless(&pad);
    EXPECT_THAT(screen_text(), HasSubstr("Ann"));
    const auto ticks_in = [&](int frames) {
        const std::int32_t before = game().tick;
        run_frames(frames);
        return game().tick - before;
    };
    frame({focus_lost()});
    EXPECT_EQ(ticks_in(10), 10);
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(ticks_in(10), 10);
    const std::int32_t before_stall = game().tick;
    application->run_frame(0.5);
    EXPECT_EQ(game().tick, before_stall + 30);

    choose({"Pause for all"});
    EXPECT_EQ(ticks_in(10), 0);
    guest->pause(net::PauseAction::Resume);
    run_frames(3);
    EXPECT_EQ(ticks_in(10), 10);
}

TEST_F(OnlineApp, AnOnlineGameHasItsOwnSaveAndIsContinuedByHosting) {
    choose({"Endless", "Start"});
    run_frames(5);
    tap({SDL_SCANCODE_ESCAPE});
    choose({"Title screen"});
    tap({SDL_SCANCODE_ESCAPE});
    host_endless();
    const std::int32_t tick = game().tick;
    launch();
    run_frames(3);
    EXPECT_EQ(guest->failure().value().kind, net::FailureKind::HostLeft);
    guest.reset();
    const ui::MenuData& data = application->frontend().menu_data;
    ASSERT_EQ(data.in_progress.size(), 1U);
    ASSERT_EQ(data.online_games.size(), 1U);

    choose({"Online", "Host a game"});
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    choose({"Start"});
    ASSERT_TRUE(is_in_state<app::HostState>());
    EXPECT_GE(game().tick, tick);
    EXPECT_TRUE(scene().players.at(1).absent());
}

TEST_F(OnlineApp, AGuestPlaysItsOwnSeatAndFollowsTheHostToTheLobbyAndBack) {
    join_endless();
    const Vec2 start = other.game().scene.players[1].position;
    frame({key_down(SDL_SCANCODE_D)});
    run_frames(20);
    frame({key_up(SDL_SCANCODE_D)});
    EXPECT_GT(other.game().scene.players[1].position.x, start.x + 10);
    EXPECT_EQ(application->frontend().presentation.vfx().camera.local_seats, 0b10U);

    host->end_game();
    ASSERT_TRUE(run_until([&] { return is_in_state<app::TitleState>(); }));
    EXPECT_THAT(screen_text(), HasSubstr("Bob"));
    start_other_game();
    EXPECT_FALSE(application->frontend().has_menu_open());
}

TEST_F(OnlineApp, WhenTheHostLeavesAGuestHostsTheSameGameFromItsOwnSeat) {
    join_endless();
    const std::int32_t tick = other.game().tick;
    host->lobby().close();
    host->flush(now + 1.0);
    host.reset();
    ASSERT_TRUE(run_until([&] { return application->online()->failure.has_value(); }));
    EXPECT_THAT(screen_text(), HasSubstr("The host has left"));
    wait(5);
    choose({"Host it now", "Copy code"});
    add_guest(clipboard());
    choose({"Start"});
    ASSERT_TRUE(run_until([&] { return game().tick > tick + 5; }));
    EXPECT_THAT(guest->seats(), ::testing::ElementsAre(0));
    EXPECT_EQ(application->state().local_seats(), 0b10U);
}

TEST_F(OnlineApp, AClipboardWithoutACodeIsExplained) {
    SDL_SetClipboardText("see you at eight");
    choose({"Online", "Join with a copied code"});
    EXPECT_THAT(screen_text(), HasSubstr("That is not a code"));
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_THAT(screen_text(), HasSubstr("Join with a copied code"));
}

TEST_F(ManagedWindow, TwoWindowsPlayOneGameThoughTheHostsIsMinimised) {
    xdotool("mousemove 0 0");
    const std::filesystem::path output = scratch.write("output", "");
    const std::filesystem::path replay = scratch.folder() / "guest.replay";
    start(fmt::format("{} --host --listen 127.0.0.1:0 >'{}'", play_a_room(), output.string()));
    ASSERT_TRUE(eventually([&] { return read_text(output).ends_with('\n'); }));
    xdotool("key Return");
    let_frames_pass(2);
    on_window("windowminimize --sync");

    const std::filesystem::path guests_profile = scratch.folder() / "guest";
    Child guest(fmt::format("'{}' play --join {} --bot --profile '{}' --record '{}'", GG_PROGRAM,
                            nlohmann::json::parse(read_text(output)).at("code").get<std::string>(),
                            guests_profile.string(), replay.string()));
    // A second of the game is enough for the guest to have been given its seat.
    ASSERT_TRUE(eventually([&] {
        try {
            return persistence::Replay(read_bytes(replay), {}).ticks() >= kTicksPerSecond;
        } catch (const InputError&) {
            return false;
        }
    }));
    EXPECT_EQ(program->terminate(), 0);
    EXPECT_EQ(guest.terminate(), 0);

    const Game hosts = saved_game(Mode::Level);
    ASSERT_EQ(hosts.scene.players.size(), 2U);
    EXPECT_THAT(output_of(fmt::format("'{}' replay '{}' --verify", GG_PROGRAM, replay.string())),
                HasSubstr(fmt::format("{:016x}", hash_of(hosts))));
}

}  // namespace
}  // namespace gg::testing
