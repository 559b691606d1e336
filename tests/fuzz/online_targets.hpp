#pragma once

#include <string>
#include <string_view>
#include <vector>

// The targets for all that arrives from another machine.
namespace gg::fuzz {

// A datagram from anyone, a pasted code, and a packet or a message from someone with the secret.
void run_packet(std::string_view input);
std::vector<std::string> packet_seeds();
// A guest's messages to a host that is playing.
void run_guest_messages(std::string_view input);
std::vector<std::string> guest_message_seeds();
// A host's messages to a guest that has its game.
void run_host_messages(std::string_view input);
std::vector<std::string> host_message_seeds();
// The joining data, before it is compressed.
void run_world(std::string_view input);
std::vector<std::string> world_seeds();

}  // namespace gg::fuzz
