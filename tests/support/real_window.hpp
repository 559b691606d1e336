#pragma once

#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "support/eventually.hpp"
#include "support/saved_session.hpp"

namespace gg::testing {

// A shell command that runs beside the test, and is ended with it.
class Child {
public:
    explicit Child(const std::string& command) {
        std::array<std::string, 3> screen_text{"/bin/sh", "-c", "exec " + command};
        std::array<char*, 4> arguments{screen_text[0].data(), screen_text[1].data(),
                                       screen_text[2].data(), nullptr};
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

    std::string output_of(const std::string& command) const {
        const std::filesystem::path answer = scratch.folder() / "answer";
        Child(fmt::format("{} >'{}' 2>&1", command, answer.string())).wait();
        return read_text(answer);
    }

    // Leaves the pointer there.
    std::string window_at(int x, int y) const {
        const std::string text =
            output_of(fmt::format("xdotool mousemove {} {} getmouselocation", x, y));
        return text.substr(text.find("window:"));
    }

    void start(const std::string& arguments = "") {
        program.emplace(
            fmt::format("'{}' {} --profile '{}'", GG_PROGRAM, arguments, profile().string()));
        on_window("windowfocus --sync");
    }

    // Each screenshot proves that the game has handled all earlier input, and drawn a frame.
    void let_frames_pass(int count) {
        for (int frame = 0; frame < count; ++frame) {
            xdotool("key F12");
            ++screenshots;
            ASSERT_TRUE(eventually([&] {
                return disk().list_files(profile() / "screenshots", ".png").size() == screenshots;
            }));
        }
    }

    Game saved_game(Mode mode) const {
        SavedSession saved(profile());
        saved.resume_latest(mode);
        return saved.session.game();
    }
    std::filesystem::path profile() const { return scratch.folder() / "profile"; }

    Scratch scratch;
    std::optional<Child> server;
    std::optional<Child> program;
    std::size_t screenshots = 0;
};

// The same under a window manager, which frames the window and gives it the focus.
class ManagedWindow : public RealWindow {
protected:
    void SetUp() override {
        RealWindow::SetUp();
        if (IsSkipped() || HasFatalFailure()) return;
        if (Child("sh -c 'command -v openbox && command -v xprop' >/dev/null").wait() != 0)
            GTEST_SKIP() << "needs openbox and xprop";
        const std::filesystem::path ready = scratch.folder() / "ready";
        manager.emplace(
            fmt::format("env -u XDG_CONFIG_HOME -u XDG_CACHE_HOME HOME='{}' openbox --sm-disable "
                        "--startup \"touch '{}'\" >/dev/null 2>&1",
                        scratch.folder().string(), ready.string()));
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(ready); }));
    }

    // The window is smaller than the screen, and in its middle.
    bool pointer_can_leave() const {
        return output_of("xdotool mousemove 999 300 getmouselocation").starts_with("x:999 ");
    }
    std::string play_a_room() const {
        return fmt::format("play '{}'", scratch.write("room.tmx", room_with()).string());
    }

    std::optional<Child> manager;
};

}  // namespace gg::testing
