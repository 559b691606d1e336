#include "audio/engine/mod_sounds.hpp"

#include <fmt/format.h>

#include "audio/engine/decode.hpp"

namespace gg::audio {
namespace {

void require_total_length(const std::vector<AudioFile>& files, std::string_view group,
                          int max_minutes) {
    double seconds = 0.0;
    for (const AudioFile& file : files) {
        seconds += length_seconds(file);
        if (seconds <= max_minutes * 60.0) continue;
        throw InputError(file.named_at,
                         fmt::format("with this file, {} last more than the limit of {} minutes",
                                     group, max_minutes));
    }
}

}  // namespace

void validate_mod_sounds(const SoundCatalog& catalog, const std::filesystem::path& game_root) {
    constexpr int kMaxEffectMinutes = 60;
    constexpr int kMaxLayerMinutes = 120;
    const std::string game_folder = (game_root / "sounds").string();
    const auto add_if_from_mod = [&](std::vector<AudioFile>& files, const AudioFile& file) {
        if (!file.named_at.file.starts_with(game_folder)) files.push_back(file);
    };

    for (const auto& [id, music] : catalog.music) {
        std::vector<AudioFile> layers;
        for (const MusicLayer& layer : music.layers) add_if_from_mod(layers, layer.file);
        require_total_length(layers, "the layers of this music", kMaxLayerMinutes);
    }
    std::vector<AudioFile> effects;
    for (const auto& [id, sound] : catalog.sounds) {
        for (const AudioFile& take : sound.takes) add_if_from_mod(effects, take);
    }
    require_total_length(effects, "the mods' effects", kMaxEffectMinutes);
    for (const AudioFile& effect : effects) require_decodable(effect);
}

}  // namespace gg::audio
