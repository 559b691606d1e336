// Real processes, on loopback.
#include <nlohmann/json.hpp>

#include "support/eventually.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

class Serve : public FolderTest {
protected:
    void serve(std::vector<std::string> arguments, const std::string& address = "127.0.0.1:0") {
        arguments.insert(arguments.begin(), {"serve", "--listen", address});
        server.emplace(folder(), std::move(arguments));
        const nlohmann::json first = nlohmann::json::parse(server->next_line());
        code = first.at("code");
        port = first.at("port");
    }
    static nlohmann::json state_in(const RunningGame::ExitResult& result) {
        EXPECT_EQ(result.status, 0) << result.output;
        const std::size_t start = ("\n" + result.output).rfind("\n{");
        return nlohmann::json::parse(
            result.output.substr(start, result.output.find('\n', start) - start));
    }

    std::optional<RunningGame> server;
    std::string code;
    int port = 0;
};

TEST_F(Serve, EveryMachineEndsWithTheSameStateAndAGuestsReplayPlays) {
    serve({"--mode", "endless", "--players", "3", "--ticks", "120"});
    RunningGame couch(folder(),
                      {"run", "--join", code, "--bot", "--players", "2", "--name", "Ann"});
    RunningGame other(folder(), {"run", "--join", code, "--bot", "--record", "guest.replay",
                                 "--address", fmt::format("localhost:{}", port)});
    const RunningGame::ExitResult served = server->finish();
    const nlohmann::json state = state_in(served);
    EXPECT_EQ(state.at("tick"), 120);
    EXPECT_THAT(served.output, HasSubstr("joined: \"Ann\""));
    for (RunningGame* const guest : {&couch, &other}) {
        nlohmann::json guests = state_in(guest->finish());
        EXPECT_EQ(guests.at("net").at("resyncs"), 0);
        EXPECT_GT(guests.at("net").at("bytes_in"), guests.at("net").at("bytes_out"));
        guests.erase("net");
        EXPECT_EQ(guests, state);
    }
    EXPECT_EQ(state_in(run({"replay", "guest.replay", "--verify"})).at("hash"), state.at("hash"));
}

TEST_F(Serve, AScriptPlaysItsOwnSeatAndCannotCheat) {
    write("room.tmx", room_with());
    serve({"room.tmx", "--players", "1"});
    const auto result = run({"run", "--join", code, "--script", "-"},
                            "move 1 0\nstep 60\nexpect players.0.x > 330\nexpect net.resyncs == 0\n"
                            "give coin 500\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, StartsWith("<stdin>:5: a guest in an online game cannot use give"));
}

TEST_F(Serve, AGuestWalksAndWaitsAndIsAnsweredButCannotReset) {
    write("room.tmx", room_with());
    serve({"room.tmx", "--players", "1"});
    const auto result =
        run({"run", "--join", code, "--script", "-", "--reply", "--ticks", "0"},
            "reset\nwalk_to 350 240\nstep until players.0.x > 340\nstate net.resyncs\n");
    EXPECT_THAT(result.output, StartsWith(R"({"ok": false, "error": "<stdin>:1: a guest)"));
    EXPECT_THAT(result.output,
                HasSubstr("}\n{\"ok\": true}\n{\"ok\": true}\n{\"ok\": true, \"value\": 0}\n"));
}

TEST_F(Serve, AGuestPlaysOnWhileItsScriptThinksAndItsLastCommandArrives) {
    write("room.tmx", room_with());
    serve({"room.tmx", "--players", "1"});
    RunningGame guest(folder(), {"run", "--join", code, "--script", "-", "--ticks", "0"});
    EXPECT_TRUE(eventually([&] {
        guest.write_input("state\n");
        return nlohmann::json::parse(guest.next_line()).at("tick") > 10;
    }));
    guest.write_input("keep 7");
    EXPECT_EQ(state_in(guest.finish()).at("players").at(0).at("keep"), 7);
}

TEST_F(Serve, ReturnsToItsLobbyAndTellsItsGuestsWhenItStops) {
    write("room.tmx", room_with());
    serve({"room.tmx", "--players", "1"});
    EXPECT_GE(state_in(run({"run", "--join", code, "--ticks", "5"})).at("tick"), 5);
    while (server->next_line() != "guest 1 left\n") {
    }
    RunningGame second(folder(), {"run", "--join", code, "--script", "-"});
    second.write_input("state\nstep 100000\n");
    EXPECT_THAT(second.next_line(), HasSubstr("\"net\""));

    const auto third = run({"run", "--join", code});
    EXPECT_EQ(third.status, 2);
    EXPECT_THAT(third.output, HasSubstr("the game is full"));
    server->end_with(SIGTERM);
    EXPECT_EQ(second.finish().status, 0);
}

TEST_F(Serve, BadInputIsReportedBeforeAnyoneWaits) {
    const auto bad_code = run({"run", "--join", "not a code"});
    EXPECT_EQ(bad_code.status, 2);
    EXPECT_THAT(bad_code.output, HasSubstr("the code cannot be used"));
    const auto bad_level = run({"serve", "missing.tmx", "--listen", "127.0.0.1:0"});
    EXPECT_EQ(bad_level.status, 2);
    EXPECT_THAT(bad_level.output, AllOf(HasSubstr("missing.tmx"), Not(HasSubstr("\"code\""))));

    serve({});
    const auto taken = run({"serve", "--listen", fmt::format("127.0.0.1:{}", port)});
    EXPECT_EQ(taken.status, 2);
    EXPECT_THAT(taken.output, HasSubstr(std::to_string(port)));
}

}  // namespace
}  // namespace gg::testing
