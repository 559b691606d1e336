#pragma once

#include "ui/screen.hpp"

// Which characters may be chosen, and which each seat has. The choices are kept in the settings.
namespace gg::ui {

// Characters are identified here by their place in the rules.
const Character& character_at(const UiContext& ctx, std::size_t index);
bool is_locked(const UiContext& ctx, const Character& character);
bool has_choice_of_characters(const UiContext& ctx);

// Returns the seat's last choice, or the default if that is locked or its mod is off.
std::size_t chosen_index(const UiContext& ctx, PlayerIndex seat);
const Character& chosen_character(const UiContext& ctx, PlayerIndex seat);

ChangeSettings choose_character(const UiContext& ctx, PlayerIndex seat, std::size_t index);
// Chooses the next or the previous character that is not locked.
ChangeSettings step_character(const UiContext& ctx, PlayerIndex seat, std::int32_t step);

std::string character_name(const UiContext& ctx, const Character& character);

}  // namespace gg::ui
