#pragma once

#include <string>

#include "core/net_address.hpp"
#include "net/transport/secret.hpp"
#include "sim/modes/mode.hpp"

// Plain data for the menus, about finding a game and being found.
namespace gg::online {

enum class StepResult { Skipped, Trying, Worked, Failed };

// What a host has tried so that friends can reach it.
struct InvitationStatus {
    std::string code{};  // empty until the steps below have ended
    std::uint16_t port = 0;
    StepResult local_network = StepResult::Skipped;   // it is listed there
    StepResult port_mapping = StepResult::Skipped;    // the router says that it opened the port
    StepResult public_address = StepResult::Skipped;  // a STUN server said what it is
    // The router is itself behind another.
    bool is_behind_strict_nat = false;
    // It is Trying while the host sends to the address in a guest's reply code.
    StepResult reply_code = StepResult::Skipped;
};

// A game that answered on the local network.
struct LanGame {
    NetAddress address{};
    net::Secret secret{};   // it only lets a joiner ask the host for consent
    std::string name{};     // the host's, after clean_name
    std::string version{};  // likewise
    Mode mode = Mode::Night;
    std::int32_t players = 0;
    bool has_started = false;
};

}  // namespace gg::online
