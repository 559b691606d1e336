#include "ui/characters/character_choice.hpp"

namespace gg::ui {

const Character& character_at(const UiContext& ctx, std::size_t index) {
    return require_character(ctx.rules(), ctx.rules().characters.names()[index]);
}

bool is_locked(const UiContext& ctx, const Character& character) {
    return character.id != kDefaultCharacter &&
           ctx.menu_data->locked_characters.contains(character.id);
}

bool has_choice_of_characters(const UiContext& ctx) {
    return step_character(ctx, 0, 1).settings.characters[0] != chosen_character(ctx, 0).id;
}

std::size_t chosen_index(const UiContext& ctx, PlayerIndex seat) {
    const std::vector<std::string>& ids = ctx.rules().characters.names();
    const auto index_of = [&](std::string_view id) {
        return static_cast<std::size_t>(std::find(ids.begin(), ids.end(), id) - ids.begin());
    };
    const std::size_t last = index_of(ctx.settings->characters[seat]);
    const bool is_usable = last < ids.size() && !is_locked(ctx, character_at(ctx, last));
    return is_usable ? last : index_of(kDefaultCharacter);
}

const Character& chosen_character(const UiContext& ctx, PlayerIndex seat) {
    return character_at(ctx, chosen_index(ctx, seat));
}

ChangeSettings choose_character(const UiContext& ctx, PlayerIndex seat, std::size_t index) {
    ChangeSettings change{*ctx.settings};
    change.settings.characters[seat] = character_at(ctx, index).id;
    return change;
}

ChangeSettings step_character(const UiContext& ctx, PlayerIndex seat, std::int32_t step) {
    const std::size_t count = ctx.rules().characters.names().size();
    std::size_t index = wrap_index(chosen_index(ctx, seat), step, count);
    while (is_locked(ctx, character_at(ctx, index))) index = wrap_index(index, step, count);
    return choose_character(ctx, seat, index);
}

std::string character_name(const UiContext& ctx, const Character& character) {
    return display_name(ctx.rules(), "character", character.id);
}

}  // namespace gg::ui
