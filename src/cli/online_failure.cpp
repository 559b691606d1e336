#include "cli/online_failure.hpp"

#include <fmt/format.h>

#include "net/protocol/version.hpp"

namespace gg::cli {

std::string describe_failure(const net::Failure& failure) {
    using net::FailureKind;
    switch (failure.kind) {
        case FailureKind::WrongVersion:
            return fmt::format("the host has version {}, and this is {}; use the same on both",
                               failure.detail, net::online_version());
        case FailureKind::Full:
            return "the game is full; try again when someone has left, or watch with --spectate";
        case FailureKind::Declined:
            return "the host did not let this machine in; ask for the code";
        case FailureKind::Removed:
            return "the host removed this machine; ask for the new code";
        case FailureKind::HostLeft:
            return "the host has left; ask for a new code";
        case FailureKind::BadData:
            return fmt::format("the game cannot go on: {}; check the host's version and mods",
                               failure.detail);
        case FailureKind::NoAnswer:
            return "no answer from the host; check that the code is its newest, and that its UDP "
                   "port can be reached";
        case FailureKind::HostLost:
            return "the host stopped answering; check the connection, and join again";
        case FailureKind::BadCode:
            return fmt::format("the code cannot be used: {}; copy all of it again", failure.detail);
        case FailureKind::NoSocket:
            return fmt::format("cannot open a UDP port: {}", failure.detail);
    }
    return {};
}

}  // namespace gg::cli
