#include "app/states/online_state.hpp"

#include <algorithm>

#include "net/protocol/messages.hpp"

namespace gg::app {

render::LocalSeats OnlineState::local_seats() const {
    return own_member() ? net::seat_set(own_member()->seats) : render::LocalSeats{};
}

void OnlineState::enter(Frontend& frontend) {
    PlayState::enter(frontend);
    frontend_ = &frontend;
    session().set_player_input(*this);
}

// Under a menu the players stand still, because its keys are also theirs.
void OnlineState::poll(const Simulation& simulation, Input& input) {
    frontend_->device_input.poll(simulation, input);
    if (frontend_->players_have_control()) return;
    for (Controls& controls : input.controls) controls = {.aim = controls.aim};
}

void OnlineState::update(Frontend& frontend) {
    if (!own_member()) return;
    std::vector<PlayerIndex> seats = own_member()->seats;
    input::Seating& seating = frontend.devices.seating();
    if (joining_device_ && seats.size() > seating.seats().size())
        seating.add(seats.back(), *std::exchange(joining_device_, std::nullopt));
    if (leaving_seat_ && !local_seats()[*leaving_seat_])
        seating.remove(*std::exchange(leaving_seat_, std::nullopt));
    // A couch's seats arrive one at a time, and its devices keep their order meanwhile.
    if (seats.size() < seating.seats().size() && seats.size() < own_member()->characters.size())
        return;
    std::sort(seats.begin(), seats.end());
    seating.match_players(seats);
}

void OnlineState::execute(const ui::Request& request, Frontend& /*frontend*/) {
    if (!own_member()) return;
    if (const auto* const command = std::get_if<Command>(&request)) {
        if (const auto* const own = std::get_if<PlayerCommand>(command)) send_command(*own);
    }
    if (const auto* const joining = std::get_if<ui::JoinGame>(&request)) {
        std::vector<std::string> characters = own_member()->characters;
        if (std::ssize(characters) < kMaxPlayers) characters.push_back(joining->character);
        joining_device_ = joining->device;
        set_characters(std::move(characters));
    }
    const auto* const leaving = std::get_if<ui::LeaveGame>(&request);
    if (leaving && local_seats()[leaving->player]) {
        leaving_seat_ = leaving->player;
        release_seat(leaving->player);
    }
}

bool OnlineState::confines_pointer() const {
    return PlayState::confines_pointer() && frontend_->players_have_control() &&
           local_seats().any();
}

}  // namespace gg::app
