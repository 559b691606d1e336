#include "cli/command_context.hpp"

#include "gfx/images.hpp"

namespace gg::cli {

AssetPaths CommandContext::assets() const {
    AssetPaths assets{.home = find_game_folder(), .files = &inputs_};
    for (const std::string& mod : options_.mods) add_mod(assets, mod);
    return assets;
}

void CommandContext::require_replaceable_png(const std::filesystem::path& path) const {
    gfx::require_replaceable_png(path);
    if (!inputs_.has_read(path)) return;
    throw InputError({path.string()},
                     "this image is one of the command's inputs, so it was not overwritten; choose "
                     "another name");
}

void CommandContext::save_png(SDL_Surface& image, const std::filesystem::path& path) const {
    require_replaceable_png(path);
    gfx::save_png(image, path);
}

}  // namespace gg::cli
