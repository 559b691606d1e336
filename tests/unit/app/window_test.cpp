// The real program in a real window, on an X server of the test's own.
#include "app/desktop/window.hpp"

#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "autoplay/saving.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "support/playtest.hpp"
#include "ui/glyphs.hpp"

namespace gg::testing {
namespace {

// The limit only keeps a failing test from hanging.
bool eventually(const std::function<bool()>& is_so) {
    constexpr int kMostLooks = 3000;
    for (int look = 0; look < kMostLooks; ++look) {
        if (is_so()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

// A shell command that runs beside the test, and is ended with it.
class Child {
public:
    explicit Child(const std::string& command) {
        std::array<std::string, 3> words{"/bin/sh", "-c", "exec " + command};
        std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
        if (posix_spawn(&id_, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0)
            throw std::runtime_error("cannot run " + command);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { terminate(); }

    pid_t id() const { return id_; }
    // Each returns its exit status, or -1 if a signal killed it.
    int wait() {
        int status = 0;
        if (!eventually([&] { return waitpid(id_, &status, WNOHANG) != 0; })) {
            kill(id_, SIGKILL);
            waitpid(id_, &status, 0);
        }
        id_ = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    int terminate() {
        if (id_ == 0) return -1;
        kill(id_, SIGTERM);
        return wait();
    }

private:
    pid_t id_ = 0;
};

class RealWindow : public ::testing::Test {
protected:
    void SetUp() override {
        if (Child(
                "sh -c 'command -v Xvfb && command -v xdotool && command -v setxkbmap' >/dev/null")
                .wait() != 0)
            GTEST_SKIP() << "needs Xvfb, xdotool and setxkbmap";
        const std::filesystem::path number = scratch.write("display", "");
        // With none of the machine's fonts, which SDL's message box needs and ours must not.
        server.emplace(fmt::format(
            "Xvfb -displayfd 3 -noreset -screen 0 1000x600x24 -fp built-ins -nolisten tcp "
            "3>'{}' 2>/dev/null",
            number.string()));
        ASSERT_TRUE(eventually([&] { return read_text(number).ends_with('\n'); }));
        SDL_setenv("DISPLAY", fmt::format(":{}", trimmed(read_text(number))).c_str(), 1);
        SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    static void xdotool(const std::string& arguments) {
        ASSERT_EQ(Child("xdotool " + arguments + " >/dev/null").wait(), 0) << arguments;
    }
    static void on_window(const std::string& action) {
        xdotool("search --sync --onlyvisible --name '^Grave Goods$' " + action);
    }

    // Leaves the pointer there.
    std::string window_at(int x, int y) const {
        const std::filesystem::path answer = scratch.folder() / "window";
        Child(fmt::format("xdotool mousemove {} {} getmouselocation >'{}'", x, y, answer.string()))
            .wait();
        const std::string text = read_text(answer);
        return text.substr(text.find("window:"));
    }

    void start(const std::string& arguments = "") {
        program.emplace(
            fmt::format("'{}' {} --profile '{}'", GG_PROGRAM, arguments, profile().string()));
        on_window("windowfocus --sync");
    }

    // Each screenshot proves that the game has heard all that was sent before, and drawn a frame.
    void let_frames_pass(int count) {
        for (int frame = 0; frame < count; ++frame) {
            xdotool("key F12");
            ++screenshots;
            ASSERT_TRUE(eventually(
                [&] { return files_in(profile() / "screenshots", ".png").size() == screenshots; }));
        }
    }

    Game saved_game(Mode mode) const {
        store::Keeper keeper(profile());
        autoplay::Session session{.library = shipped_library()};
        autoplay::keep_with(session, keeper);
        autoplay::resume_game(session, mode);
        return session.game;
    }
    std::filesystem::path profile() const { return scratch.folder() / "profile"; }

    Scratch scratch;
    std::optional<Child> server;
    std::optional<Child> program;
    std::size_t screenshots = 0;
};

TEST_F(RealWindow, StartRebindAKeyPlayQuitStartAgainAndContinue) {
    start();
    xdotool("key Up Up Up Return");                    // Options
    xdotool("key Up Up Return");                       // Keys and buttons
    xdotool("key Down Down Down Return l");            // Move right
    xdotool("key Escape Escape Prior Return Return");  // Night shift, Start
    xdotool("keydown l");
    let_frames_pass(3);
    xdotool("key Escape keyup l key Up Return");  // Quit
    ASSERT_EQ(program->wait(), 0);
    const Game first = saved_game(Mode::Night);
    EXPECT_EQ(first.scene.players[0].controls.move, (Vec2{1, 0}));

    start();
    xdotool("key Return keydown l");
    // A game's replay begins with its first tick.
    ASSERT_TRUE(eventually([&] { return files_in(profile() / "replays", ".replay").size() == 2; }));
    let_frames_pass(3);
    ASSERT_EQ(program->terminate(), 0);
    const Game second = saved_game(Mode::Night);
    EXPECT_EQ(second.seed, first.seed);
    EXPECT_GT(second.tick, first.tick);
    EXPECT_EQ(second.scene.players[0].controls.move, (Vec2{1, 0}));
}

TEST_F(RealWindow, TheShotGoesWhereThePointerIsInAScaledOrLetterboxedWindow) {
    // The camera is held in the map's corner, where the frame's pixels are the map's.
    std::string room = room_with();
    const std::string_view middle = R"(x="320" y="240")";
    room.replace(room.find(middle), middle.size(), R"(x="60" y="60")");
    const std::string level = scratch.write("corner.tmx", room).string();

    // In 720 x 585 the frame fits 1.5 times, or once with a border all round.
    for (const auto& [scaling, pointer] :
         {std::pair{"fit", "150 180"}, std::pair{"whole", "220 217"}}) {
        scratch.write("profile/settings.txt", fmt::format("scaling = {}", scaling));
        start("play '" + level + "'");
        on_window("windowmove 0 0 windowsize --sync 720 585");
        let_frames_pass(1);
        xdotool(fmt::format("mousemove {}", pointer));
        let_frames_pass(3);
        ASSERT_EQ(program->terminate(), 0);
        EXPECT_LE(distance(saved_game(Mode::Level).scene.players[0].aim_point, {100, 70}), 1.0f)
            << scaling;
    }
}

TEST_F(RealWindow, KeysAreLabelledAsOnTheKeyboardsLayout) {
    for (const auto& [layout, label] : {std::pair{"fr", "ZQSD"}, std::pair{"ru", "ЦФЫВ"}}) {
        ASSERT_EQ(Child(fmt::format("setxkbmap {}", layout)).wait(), 0);
        const app::Window window("layout", {.graphics_card = false});
        const view::Canvas canvas(window.renderer(), asset_roots(shipped_library()));
        Playtest game;
        const view::Decor decor;
        const ui::Shown shown{.moment = {game.scene(), game.stage(), decor},
                              .game = game.session.game};
        EXPECT_EQ(ui::glyph_of(canvas, shown, "move", ui::Device::Keyboard).cap, label);
    }
}

TEST_F(RealWindow, WithoutTheGraphicsCardNoOpenGlIsLoaded) {
    scratch.write("profile/settings.txt", "graphics_card = off");
    start();
    let_frames_pass(1);
    std::ifstream maps(fmt::format("/proc/{}/maps", program->id()));
    const std::string loaded{std::istreambuf_iterator<char>(maps), {}};
    EXPECT_NE(loaded.find("libSDL2"), std::string::npos);
    EXPECT_EQ(loaded.find("libGL"), std::string::npos);
}

TEST_F(RealWindow, AnErrorAtLaunchShowsInABoxAndOnStandardError) {
    const std::filesystem::path errors = scratch.folder() / "errors";
    const std::string desktop = window_at(0, 0);
    // With no zenity either, on which SDL falls back.
    program.emplace(fmt::format("env PATH=/nowhere '{}' play missing.tmx --profile '{}' 2>'{}'",
                                GG_PROGRAM, profile().string(), errors.string()));
    ASSERT_TRUE(eventually([&] { return window_at(500, 210) != desktop; }));
    EXPECT_THAT(read_text(errors), ::testing::HasSubstr("missing.tmx"));
    on_window("windowfocus --sync");
    xdotool("key Return");
    EXPECT_EQ(program->wait(), 2);
}

}  // namespace
}  // namespace gg::testing
