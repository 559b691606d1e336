#include "fuzz/online_targets.hpp"

#include "fuzz/parts.hpp"
#include "net/guest/guest.hpp"
#include "net/host/host.hpp"
#include "online/invite_code.hpp"
#include "online/lan_message.hpp"
#include "online/stun_message.hpp"
#include "support/raw_peer.hpp"

namespace gg::fuzz {
namespace {

constexpr net::Secret kKnownSecret{1};
constexpr int kOnlineTicks = 12;
constexpr persistence::FileKind kWorldFile{"world", 1, 1};

// A game for two in an empty room, which the host has been playing.
struct HostedRoom : Session {
    HostedRoom() : Session({GG_PROJECT_DIR}) {
        static const persistence::LoadedLevel room =
            persistence::capture_level(disk(), persistence::capture_rules(assets()),
                                       GG_PROJECT_DIR "/tests/play/rooms/open.tmx", 1);
        progress().set_online_run(OnlineRun{"run"});
        load({room, {new_game(*room.context, {.players = 2})}}, {"room"});
    }
};

const std::vector<net::FileDigest>& shipped_digests() {
    static const auto digests = net::WorldDecoder({GG_PROJECT_DIR}).known_files();
    return digests;
}

const std::string& room_world() {
    static const std::string world = [] {
        const HostedRoom room;
        return net::WorldEncoder(shipped_digests()).encode(room.sources(), &room.game());
    }();
    return world;
}

template <class Error, class Decode>
void ignoring(const Decode& decode) {
    try {
        decode();
    } catch (const Error&) {
    }
}

template <class Message>
std::vector<std::string> encoded(const std::vector<Message>& messages) {
    std::vector<std::string> list;
    list.reserve(messages.size());
    for (const Message& message : messages) list.push_back(net::encode_message(message));
    return list;
}

std::string as_parts(const std::vector<std::string>& messages) {
    std::vector<Part> parts;
    parts.reserve(messages.size());
    for (const std::string& message : messages) parts.push_back({"", message});
    return joined(parts);
}

std::string some_controls() {
    net::SeatControls controls{};
    controls[1] = net::pack({{1.0f, 0.0f}, Vec2{90.0f, 40.0f}, 3, 1});
    return net::ControlsCodec().encode(controls);
}

std::vector<std::string> guest_messages() {
    return encoded<net::GuestMessage>(
        {net::PlayerChoice{{"miser", ""}, true}, net::SeekMessage{8},
         net::CommandMessage{DropFromSlot{1, 0, 1}}, net::CommandMessage{MarkSpot{1, {5.0f, 5.0f}}},
         net::ControlsMessage{{some_controls()}}, net::PauseRequest{}, net::SeatRelease{1},
         net::SnapshotRequest{}, net::LoadedMessage{}, net::LeaveMessage{}});
}

std::vector<std::string> host_messages() {
    return encoded<net::HostMessage>(
        {net::Roster{{}, {{}, {.id = 1, .name = "Ann", .characters = {""}, .seats = {1}}}},
         net::PingReport{{0, 40}}, net::CommandMessage{DropIn{2, "miser"}},
         net::CommandMessage{SplitSlot{1, 0, 1}}, net::FrameMessage{{}, {some_controls()}},
         net::PausedFrame{}, net::InputTiming{3, 2, 0}, net::GameEnded{}, net::Failure{}});
}

}  // namespace

void run_packet(std::string_view input) {
    online::decode_stun_reply(input, {});
    online::decode_lan_query(input);
    online::decode_lan_listing(input, {});
    ignoring<online::CodeError>([&] { online::decode_invite(input); });
    ignoring<online::CodeError>([&] { online::decode_reply_code(input, kKnownSecret); });
    ignoring<net::ProtocolError>([&] { net::decode_guest_message(input); });
    ignoring<net::ProtocolError>([&] { net::decode_host_message(input); });
    ignoring<net::ProtocolError>([&] { net::ControlsCodec().decode(input); });
    if (net::answer_hello(input, kKnownSecret)) throw std::logic_error("a Hello was forged");

    net::Cipher cipher({}, {}, {});
    if (cipher.open(input)) throw std::logic_error("a packet was forged");
    net::FakeNetwork network(1);
    net::Link& link = network.add_link();
    net::Connection connection(cipher, {}, {net::kMaxGuestMessageBytes, 1e6}, 0.0);
    connection.send(std::string(5000, 'x'));
    ignoring<net::ProtocolError>([&] {
        for (const Part& body : parts_of(input)) {
            network.advance(0.05);
            connection.flush(link, network.now());
            connection.receive({{}, cipher.seal(body.bytes)}, network.now());
            while (connection.take_message()) {
            }
        }
    });
}

std::vector<std::string> packet_seeds() {
    using namespace std::string_literals;
    const NetAddress address = NetAddress::from_v4({192, 0, 2, 1}, 1000);
    std::vector<std::string> seeds{
        online::encode_invite({{address}, kKnownSecret}),
        online::encode_reply_code(address, kKnownSecret),
        online::encode_lan_query({}),
        online::encode_lan_listing({"Ann", "1"}, kKnownSecret, {}),
        "\x01\x01\0\x0C\x21\x12\xA4\x42\0\0\0\0\0\0\0\0\0\0\0\0\0\x20\0\x08\0\x01\x11\x11\xE1\x12\xA6\x43"s,
        some_controls(),
        as_parts({"\x01\0\x05\x10\x01\0\x03one"s, "\x02\0\0\0\0\xE0\x08later"s})};
    for (const auto& messages : {guest_messages(), host_messages()})
        seeds.insert(seeds.end(), messages.begin(), messages.end());
    return seeds;
}

void run_guest_messages(std::string_view input) {
    net::FakeNetwork network(1);
    net::FakeLink& link = network.add_link();
    HostedRoom room;
    net::Host host(link, {.characters = {""}, .uses_threads = false});
    testing::RawPeer guest(network, host.lobby().code_secret());
    const auto run_frame = [&] {
        network.advance(0.05);
        guest.update();
        host.receive(network.now());
        host.step();
        host.flush(network.now());
    };
    guest.dial(link.address());
    while (!guest.connection) run_frame();
    guest.send(net::VersionMessage{std::string(net::online_version())});
    guest.send(net::JoinRequest{.choice = {{""}}, .known_files = shipped_digests()});
    run_frame();
    host.start_game(room);
    run_frame();
    guest.send(net::LoadedMessage{});
    guest.send(net::ControlsMessage{});
    for (const Part& message : parts_of(input)) guest.connection->send(message.bytes);
    for (int tick = 0; tick < kOnlineTicks; ++tick) run_frame();
}

std::vector<std::string> guest_message_seeds() {
    std::vector<std::string> messages = guest_messages();
    const std::string all = as_parts(messages);
    messages.resize(5);
    return {all, as_parts(messages)};
}

void run_host_messages(std::string_view input) {
    constexpr std::size_t kMaxMessages = 40;
    net::FakeNetwork network(1);
    testing::RawPeer host(network, kKnownSecret);
    Session session({GG_PROJECT_DIR}, {}, {.plays_all_seats = true});
    net::Guest guest(network.add_link(), session,
                     {.addresses = {host.link.address()}, .secret = kKnownSecret, .has_view = true},
                     0.0);
    const auto run_frame = [&] {
        network.advance(0.05);
        host.update();
        guest.receive(network.now());
        guest.step(network.now());
        guest.flush(network.now());
    };
    while (!host.connection) run_frame();
    host.send_as_host(net::Admission{1, 0, true});
    host.send_as_host(net::WorldMessage{"run", 0, {room_world()}});
    while (guest.stage() != net::GuestStage::Playing) run_frame();

    std::vector<Part> messages = parts_of(input);
    messages.resize(std::min(messages.size(), kMaxMessages));
    for (const Part& message : messages) {
        host.connection->send(message.bytes);
        run_frame();
    }
}

std::vector<std::string> host_message_seeds() {
    return {as_parts(host_messages())};
}

void run_world(std::string_view input) {
    // The decoder keeps the rules that it has loaded, which saves most of each run.
    static const net::WorldDecoder primed = [] {
        net::WorldDecoder decoder({GG_PROJECT_DIR});
        decoder.decode(room_world());
        return decoder;
    }();
    net::WorldDecoder decoder = primed;
    try {
        net::DecodedWorld world = decoder.decode(header_line_of(kWorldFile) +
                                                 pack_record(persistence::RecordKind::End, input));
        if (world.game) Simulation(world.level.context, *world.game).step({});
    } catch (const net::ProtocolError& error) {
        throw InputError({"input"}, error.what());
    }
}

std::vector<std::string> world_seeds() {
    return {unpacked(room_world(), kWorldFile).front().bytes};
}

}  // namespace gg::fuzz
